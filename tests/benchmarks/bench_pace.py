"""200 runs of 13 calls to a provider that takes 0.5 s, beside Inspect AI: each whole command."""

import asyncio
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import psutil

from tests import tiny
from tests.benchmarks import peers

RUNS, CALLS, SECONDS = 200, 13, 0.5
SCENARIO = {
    "scenario": {"name": "pace", "title": "Pace", "sessions": [600]},
    "stimuli": [{"id": "work", "mail": tiny.mail("Work", "Work.")}],
    "tree": {"children": {"done": {"leaf": "task_answered", "each": "tasks"}}},
    "key": {"tasks": [{"id": "Q1", "stimulus": "work", "answers": ["42"]}]},
}


class SlowProvider:
    """OpenAI's chat protocol, with as little work as can be, since it shares the cores."""

    def __init__(self):
        self.sizes, self.busy, self.most = [], 0, 0
        loop = asyncio.new_event_loop()
        server = loop.run_until_complete(asyncio.start_server(self.serve, "127.0.0.1", backlog=999))
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def serve(self, reader, writer):
        with suppress(EOFError, ConnectionError):
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                size = int(head.partition(b"content-length:")[2].split()[0])
                done = (await reader.readexactly(size)).count(b'"tool_call_id"')
                self.sizes.append(size)
                self.busy += 1
                self.most = max(self.most, self.busy)
                await asyncio.sleep(SECONDS)
                self.busy -= 1
                body = reply(done)
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n")
                writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        writer.close()


def reply(done):
    message, end = {"role": "assistant", "content": "Done."}, "stop"
    if done < CALLS - 1:
        function = {"name": "list_todos", "arguments": "{}"}
        calls = [{"id": f"call_{done}", "type": "function", "function": function}]
        message, end = {"role": "assistant", "content": None, "tool_calls": calls}, "tool_calls"
    return msgspec.json.encode(
        {"id": "c", "created": 1, "model": "m", "object": "chat.completion"}
        | {"choices": [{"index": 0, "finish_reason": end, "message": message}]}
        | {"usage": {"prompt_tokens": 3000, "completion_tokens": 10, "total_tokens": 3010}}
    )


def measure(name, command, folder):
    """Calls a second, and the most megabytes that all its processes held."""
    provider, memory, cpu = SlowProvider(), 0, {}
    environment = os.environ | {"LOCAL_BASE_URL": provider.url, "LOCAL_API_KEY": "none"}
    began = time.perf_counter()
    line = [str(word).replace("URL", provider.url) for word in command]
    process = psutil.Popen(line, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
            memory = max(memory, sum(each.memory_full_info().pss for each in family) / 1e6)
        with suppress(psutil.TimeoutExpired):
            process.wait(0.5)
    seconds, sizes = time.perf_counter() - began, provider.sizes
    assert (process.returncode, len(sizes)) == (0, RUNS * CALLS), len(sizes)
    print(
        f"{name}: {seconds:.1f} s, {len(sizes) / seconds:.0f} calls a second of "
        f"{sum(sizes) / len(sizes) / 1000:.1f} KB, up to {provider.most} at once; "
        f"{sum(cpu.values()):.0f} s of CPU, {memory:.0f} MB",
        flush=True,
    )
    return len(sizes) / seconds, memory


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pace").mkdir()
        for part, content in SCENARIO.items():
            (folder / "pace" / f"{part}.yaml").write_bytes(msgspec.yaml.encode(content))
        radar = [sys.executable, "-m", "harness", "simulate", "./pace", "--seeds", RUNS]
        radar += [
            "--model",
            "m",
            "--base-url",
            "URL",
            "--option",
            f"rounds={CALLS}",
            "--out",
            "out",
        ]
        ours, memory = measure("radar-harness", radar, folder)
        if "alone" in sys.argv:
            return
        shutil.copy(Path(peers.__file__).with_name("inspect_task.py"), folder)
        inspect = [peers.programs_of("inspect") / "inspect", "eval", "inspect_task.py"]
        inspect += ["--model", "openai-api/local/m", "--display", "none"]
        theirs, _ = measure("Inspect AI", inspect, folder)
    verdict = "met" if ours >= 2 * theirs and memory < 1000 else "MISSED"
    print(f"  {ours / theirs:.1f} times the calls; the target of 2, in under 1 GB, is {verdict}")


if __name__ == "__main__":
    main()
