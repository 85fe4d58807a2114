"""The long fault runs: 120 subjects with assistants through a crash, then 200 kills."""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tests.benchmarks.load import verdict
from tests.faults import new_study, outage, working
from tests.served import Served


def run(subjects, kills, between):
    draw = Random(kills)
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(new_study(Path(folder)), "--no-mail") as server,
        working([server], subjects, pause=subjects / 240) as work,
    ):
        for _ in range(kills):
            time.sleep(draw.uniform(*between))
            with outage(work):
                server.kill()
                server.start()
    error = max((worked - work.expected for worked in work.worked), key=abs)
    print(f"{subjects} subjects with assistants, {kills} kills: every log verifies,")
    print(f"  {len(work.answers):,} acknowledged actions are in once, stimuli once and in order")
    met = verdict(abs(error) <= 2)
    print(f"  working time is off by {error:+.2f} s of {work.expected:.0f} in all (2 s: {met})")


if __name__ == "__main__":
    run(120, 1, (10, 10))
    run(12, int(sys.argv[1]) if sys.argv[1:] else 200, (0, 1))
