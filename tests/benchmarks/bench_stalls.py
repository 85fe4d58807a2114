"""How long a neighbour waits while one subject sends the largest input through each door.

The neighbour saves notes without pause. Like a stimulus, that needs the event loop and a commit.
"""

import base64
import json
import multiprocessing
import random
import sys
import tempfile
import time
from pathlib import Path

import httpx

from harness.study.folder import create_study
from tests import tiny
from tests.harness.mail.desks import Desk, letter
from tests.served import Served

REPEATS = 3
MCP = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
# Most of a template's allowance of work.
LOOPS = "{% for a in form.text %}{% for b in 'xxxx' %}{{ b|upper }}{% endfor %}{% endfor %}"


def neighbour(url, token, longest):
    with httpx.Client(headers={"Authorization": f"Bearer {token}"}, timeout=120) as client:
        while True:
            start = time.perf_counter()
            client.put(f"{url}/api/v1/notes", json={"text": "x"}).raise_for_status()
            longest.value = max(longest.value, time.perf_counter() - start)
            time.sleep(0.002)


def inputs():
    """Each is a function of a new subject, which prepares and gives the step to time."""
    data = random.Random(0).randbytes(24_000_000)
    coded = {
        "name": "a",
        "content_type": "application/pdf",
        "base64": base64.b64encode(data).decode(),
    }
    large = {"to": tiny.BOSS, "attachments": [coded]}
    attached = letter()
    attached.add_attachment(data[:7_500_000], "application", "pdf", filename="a.pdf")
    attached = attached.as_bytes().replace(b"\n", b"\r\n")
    head = b"Content-Type: multipart/mixed; boundary=b\r\n\r\n"

    def post(path, body):
        body = json.dumps(body).encode()

        def prepare(desk):
            client = desk.server.client(desk.token)
            return lambda: (
                client.post(desk.server.url + path, content=body, headers=MCP).status_code
            )

        return prepare

    def get(path):
        def prepare(desk):
            client = desk.server.client(desk.token)
            return lambda: client.get(desk.server.url + path).status_code

        return prepare

    def tool(name, **arguments):
        call = {"name": name, "arguments": arguments}
        return post("/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})

    def smtp(message):
        def prepare(desk):
            client = desk.smtp()
            client.mail("you@example.org"), client.rcpt(tiny.BOSS)
            return lambda: client.data(message)[0]

        return prepare

    def imap(command, before=b""):
        def prepare(desk):
            connection = desk.imap("Sent").socket()

            def say():
                connection.sendall(before + b"a " + command + b"\r\n")
                return (
                    next(line for line in connection.makefile("rb") if line[:2] == b"a ")
                    .split()[1]
                    .decode()
                )

            return say

        return prepare

    def after(first, then):
        return lambda desk: (first(desk)(), then(desk))[1]

    rest = post("/api/v1/mail", large)
    text = {"name": "a", "content_type": "text/plain", "text": "Größe " * 2_000_000}
    wordy = post("/api/v1/mail", {"to": tiny.BOSS, "attachments": [text]})
    lines = post("/api/v1/mail", {"to": tiny.BOSS, "body": "a\n" * 499_000})
    tags = "".join(f"<b a={n}>" for n in range(700))
    tangled = post("/api/v1/mail", {"to": tiny.BOSS, "html": f"<p>{tags}</p>" + "<p>x" * 700})
    return {
        "nothing": lambda desk: lambda: time.sleep(0.5),
        "REST, 32 MB": rest,
        "REST, reading it": after(rest, get("/api/v1/mail/m2")),
        "REST, searching 12 MB": after(wordy, get("/api/v1/mail-search?query=x")),
        "a page with tangled HTML": after(tangled, get("/workstation/views/mail/m2")),
        "MCP, 32 MB": tool("send_mail", **large),
        "MCP, reading it": after(rest, tool("read_mail", id="m2")),
        "MCP, 199,000 values": tool("list_mail", **{str(n): 0 for n in range(199_000)}),
        "SMTP, 10 MB attached": smtp(attached),
        "SMTP, 10 MB of short lines": smtp(b"\r\n" + b"a\r\n" * 3_400_000),
        "SMTP, 10 MB of parts": smtp(head + b"--b\r\nContent-Type: a/b\r\n\r\n" * 40_000),
        "IMAP APPEND, 10 MB": after(
            smtp(attached), imap(b"APPEND Sent {%d+}\r\n%s" % (len(attached), attached))
        ),
        "IMAP FETCH, 32 MB": after(rest, imap(b"FETCH 1 BODY[]")),
        "IMAP FETCH, 10 times": after(rest, imap(b"FETCH 1 (%s)" % (b"BODY[] " * 10))),
        "IMAP FETCH, 499,000 lines": after(lines, imap(b"FETCH 1 BODY[]")),
        "IMAP SEARCH, 20 keys": after(wordy, imap(b"SEARCH" + b" TEXT gr" * 20)),
        "IMAP, 64 KB of numbers": imap(b"FETCH 1%s FLAGS" % (b",1" * 32_000)),
        "IMAP, 64 KB of words": imap(b"SEARCH" + b' ""' * 21_000),
        "IMAP, 20,000 at once": imap(b"NOOP", before=b"b NOOP\r\n" * 20_000),
        "a form with a slow template": post(
            "/api/v1/forms/order", {"values": {"text": "x" * 12_000}}
        ),
    }


def main():
    with tempfile.TemporaryDirectory() as scratch:
        scenario = tiny.written(
            Path(scratch, "tiny"), sessions=(3600, 600), timed_at=3000, reply_after=3000
        )
        forms = scenario / "forms.yaml"
        forms.write_text(
            forms.read_text("utf-8").replace("{{ form.text }}", LOOPS.replace("'", "''")), "utf-8"
        )
        create_study(Path(scratch, "study"), scenario, training=None, cohort_size=1).close()
        with Served(Path(scratch, "study")) as server:
            longest = multiprocessing.Value("d")
            given = server.url, Desk(server).token, longest
            probe = multiprocessing.Process(target=neighbour, args=given, daemon=True)
            probe.start()
            print(f"{'ms, the least of ' + str(REPEATS):30}{'takes':>8}{'longest wait':>14}")
            for name, prepare in inputs().items():
                if not name.startswith(tuple(sys.argv[1:]) or ""):
                    continue
                times, waits = [], []
                for _ in range(REPEATS):
                    step = prepare(Desk(server))
                    time.sleep(0.2)
                    longest.value, start = 0, time.perf_counter()
                    answer = step()
                    times.append(time.perf_counter() - start)
                    time.sleep(0.05)
                    waits.append(longest.value)
                    if times[-1] > 5:
                        break
                print(
                    f"{name:30}{min(times) * 1000:8.0f}{min(waits) * 1000:14.0f}  {answer}",
                    flush=True,
                )
            assert probe.is_alive()
            probe.kill()


if __name__ == "__main__":
    main()
