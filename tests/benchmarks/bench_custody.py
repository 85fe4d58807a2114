"""How late stimuli reach a waiting client while staff score, export or copy a large study.

One more subject sits a training that brings a mail every 50 ms, and sends a form after each.
Give the path of another installation's `radar` to measure that one.
"""

import gc
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests import tiny
from tests.benchmarks.load import percentile
from tests.benchmarks.simulated import RADAR, SIZES
from tests.served import Served

SPACING, MAILS = 0.05, 2400
FORM = {"values": {"text": "lamp"}}
JOBS = {
    "at rest": lambda staff: time.sleep(5),
    "scoring": lambda staff: staff.post("/staff/get_scores", json={}),
    "report": lambda staff: staff.get("/reports/report.html"),
    "verify": lambda staff: staff.post("/staff/verify_logs", json={}),
    "export": lambda staff: staff.post("/staff/export", json={}),
    "archive": lambda staff: staff.post("/staff/archive", json={}),
    "withdraw": lambda staff: staff.post("/staff/withdraw", json={"subject": "S001"}),
}


class ServedBy(Served):
    def __init__(self, radar, folder):
        super().__init__(folder)
        self.radar = radar

    def launch(self):
        command = [self.radar, "serve", self.folder, "--port", "0"]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)


def simulated(radar, folder):
    for command, *options in (
        ("init", "--no-training", "--seed", "1"),
        ("enroll", "--count", str(SIZES[-1])),
        ("simulate",),
    ):
        subprocess.run([radar, command, folder, *options], check=True, stdout=subprocess.DEVNULL)
    return folder


def watch(client, start):
    """Seconds from each mail's due time until the client has heard of it, and of each action."""
    # The session's clock, on ours. Only the quickest of these replies' way back is left out.
    readings = [(client.get("/status").json(), time.perf_counter()) for _ in range(20)]
    zero, seen = min(now - status["time"] for status, now in readings), readings[-1][0]["stimuli"]
    late, waits, running = [], [], start()
    while not late or not running.done():
        count = client.get("/status", params={"wait": 5, "stimuli": seen}).json()["stimuli"]
        assert count > seen, "the mail has run out"
        late += [time.perf_counter() - zero - n * SPACING for n in range(seen + 1, count + 1)]
        sent = client.post("/forms/order", json=FORM).raise_for_status()
        waits.append(sent.elapsed.total_seconds())
        seen = count
    if reply := running.result():
        assert reply.is_success, reply.text
    return late, waits


def figures(seconds):
    shown = median(seconds), percentile(seconds, 0.99), max(seconds)
    return "".join(f"{each * 1000:7.1f}" for each in shown)


def main(radar=RADAR):
    mails = [
        {"id": f"n{n}", "at": round(n * SPACING, 2), "mail": tiny.mail("News")}
        for n in range(1, MAILS + 1)
    ]
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        folder = simulated(radar, Path(scratch) / "study")
        tiny.written(folder / "busy", timed_at=500, reply_after=500, stimuli=mails)
        print(f"{SIZES[-1]} simulated subjects; in ms, the median, p99 and worst")
        # This process's own pauses must not pass for the server's.
        gc.disable()
        with ServedBy(radar, folder) as served, served.client(served.token) as staff:
            served.staff("configure", settings={"training": "busy"})
            staff.timeout = 600
            for name, job in JOBS.items():
                (card,) = served.staff("enroll", count=1, condition="TC3", purpose="test")
                served.staff("start_session", subject=card["subject"])
                with served.client(card["token"]) as client:
                    began = time.perf_counter()
                    late, waits = map(figures, watch(client, partial(pool.submit, job, staff)))
                took = time.perf_counter() - began
                print(f"  {name:9}{took:5.1f} s   lateness{late}   an action{waits}", flush=True)
                served.staff("end_session", subject=card["subject"])


if __name__ == "__main__":
    main(*sys.argv[1:])
