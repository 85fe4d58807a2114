"""The long fault runs: 120 subjects with assistants through a crash, then 200 kills."""

import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from tests.benchmarks.load import verdict
from tests.faults import kill_at_random, new_study, working
from tests.served import Served


def run(subjects, kills, settle):
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(new_study(Path(folder)), "--no-mail") as server,
        working([server], subjects, pause=subjects / 240) as work,
    ):
        time.sleep(settle)
        kill_at_random(server, work, kills)
    error = max(work.errors, key=abs)
    worst = max((later - earlier for earlier, later in pairwise(work.drift)), key=abs)
    print(f"{subjects} subjects with assistants, {kills} kills: every log verifies,")
    print(f"  {len(work.answers):,} acknowledged actions are in once, stimuli once and in order")
    met = verdict(max(abs(error), abs(worst)) <= 2)
    print(f"  working time is off by {worst:+.2f} s at the worst kill,")
    print(f"  and by {error:+.2f} s of {work.length:.0f} in all (2 s: {met})", flush=True)


if __name__ == "__main__":
    run(120, 1, 10)
    run(12, int(sys.argv[1]) if sys.argv[1:] else 200, 0)
