"""100 subjects chat with a hosted model: what the harness adds to the wait for the first token.

Each subject makes the requests of an open pane. The provider sends its first token after 0.5 s,
and 60 in all at 30 a second. Its own delay, which it states in that token, is taken off.
"""

import asyncio
import json
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from harness.study.conditions import Assistant, Condition
from tests import tiny
from tests.benchmarks.load import Connection, percentile, verdict
from tests.benchmarks.studies import served
from tests.providers import MockProvider, Reply

SUBJECTS = int(sys.argv[1]) if sys.argv[1:] else 100
QUESTIONS, READING = 5, (5, 15)
# An answer that takes longer ends the benchmark.
PATIENCE = 90


def tokens(request):
    time.sleep(0.5)
    yield f"{time.monotonic() - request.time:.4f} "
    for _ in range(59):
        time.sleep(1 / 30)
        yield "word "


async def get(connection, path):
    assert await connection.request("GET", path) == 200, connection.body
    return json.loads(connection.body)


class Pane:
    async def open(self, port, token):
        self.address, status = (port, token), await Connection.open(port, token)
        self.version = (await get(status, "/workstation/views/reply"))["version"]
        self.following = asyncio.create_task(self.follow(status))
        return self

    async def follow(self, connection):
        position = -1
        while True:
            status = await get(connection, f"/api/v1/status?wait=10&position={position}")
            position = status["position"]
            await get(connection, "/workstation/views/desk")

    async def reply(self):
        shown = await get(self.replies, f"/workstation/views/reply?seen={self.version}")
        self.version = shown["version"]
        return shown["text"]

    async def ask(self):
        return await asyncio.wait_for(self._ask(), PATIENCE)

    async def _ask(self):
        actions, self.replies = [await Connection.open(*self.address) for _ in range(2)]
        began = time.time()
        sent = actions.request("POST", "/api/v1/chat", '{"text": "What should I do next?"}')
        while not (text := await self.reply()):
            pass
        added = self.replies.arrived - began - float(text.split()[0])
        while await self.reply() is not None:
            pass
        assert await sent == 200
        for connection in (actions, self.replies):
            connection.transport.close()
        return added


async def converse(number, pane, questions):
    random, waits = Random(number), []
    await asyncio.sleep(random.uniform(0, READING[1]))
    for left in reversed(range(questions)):
        waits.append(await pane.ask())
        await asyncio.sleep(random.uniform(*READING) if left else 0)
    return waits


def usage(pid):
    """CPU seconds and proportional megabytes of a process and its descendants, on Linux."""
    folder = Path(f"/proc/{pid}")
    seconds = sum(map(int, (folder / "stat").read_text().split()[13:15])) / 100
    size = int((folder / "smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024
    children = [c for each in folder.glob("task/*/children") for c in each.read_text().split()]
    return [sum(each) for each in zip((seconds, size), *map(usage, children), strict=True)]


async def settled(pid):
    """The CPU seconds used so far, once under a third of a core is in use."""
    for _ in range(PATIENCE // 5):
        before, _ = usage(pid)
        await asyncio.sleep(5)
        if (after := usage(pid)[0]) - before < 5 / 3:
            break
    return after


def show(title, waits):
    middle, worst = median(waits) * 1000, percentile(waits, 0.99) * 1000
    print(f"{title}: median {middle:.0f} ms, p99 {worst:.0f} ms; {verdict(worst < 100)}")


async def chat(server, subjects):
    panes = [await Pane().open(server.port, token) for token in subjects]
    # The assistants start while people read their instructions.
    seconds = await settled(server.process.pid)
    print(f"{len(panes)} subjects; CPU to start the server and the assistants: {seconds:.0f} s")
    for title, questions in (("Their first question", 1), ("Conversing", QUESTIONS)):
        before, _ = usage(server.process.pid)
        waits = await asyncio.gather(*(converse(*each, questions) for each in enumerate(panes)))
        show(title, [wait for each in waits for wait in each])
        after, size = usage(server.process.pid)
        each = (after - before) / questions / len(panes) * 1000
        print(f"  CPU for a question and its reply: {each:.0f} ms; memory: {size:.0f} MB")
    show("All in the same instant", await asyncio.gather(*(pane.ask() for pane in panes)))


if __name__ == "__main__":
    provider = MockProvider(lambda request: provider.requests.clear() or Reply(tokens(request)))
    multiprocessing.get_context("fork").Process(target=provider.serve_forever, daemon=True).start()
    assistant = Assistant(**provider.options(only_when_asked=True))
    contents, conditions = (
        tiny.contents(sessions=(3600, 600)),
        {"TC3": Condition(assistant=assistant)},
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder), contents, SUBJECTS, conditions=conditions) as (server, subjects),
    ):
        server.staff("start_session", cohort=server.staff("list_subjects")[0]["cohort"])
        asyncio.run(chat(server, subjects))
