"""The long fault runs: the flagship with 120 subjects through a crash, 200 kills, and
kills among several workers."""

import sys
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

from harness.study.events import Incident
from harness.study.folder import Study, create_study
from scenarios.format.folder import FLAGSHIP, load_scenario, write_scenario
from scenarios.format.models import Stimulus
from tests import tiny
from tests.benchmarks.load import percentile, verdict
from tests.faults import kill_at_random, new_study, working
from tests.postgres import cluster
from tests.served import Served, Worker

SECONDS = 40


def ordinary_case(folder):
    """With a mail every 5 s added, which each of the 60 hosted assistants reads."""
    contents = load_scenario(FLAGSHIP).contents
    news = [Stimulus(id=f"n{at}", at=at, mail=tiny.mail("News")) for at in range(5, 300, 5)]
    busier = contents.model_copy(update={"stimuli": (*contents.stimuli, *news)})
    write_scenario(busier, folder / "scenario")
    create_study(folder / "study", folder / "scenario", training=None).close()
    with (
        Served(folder / "study") as server,
        working([server], 120, 2, ("TC1", "TC2", "TC3", "TC4"), forms=False) as work,
    ):
        time.sleep(SECONDS)
        kill_at_random(server, work, 1)
        restarted = time.time()
        time.sleep(SECONDS)
    report("the flagship, 120 subjects in TC1 to TC4, one kill", work)
    with closing(Study(folder / "study")) as study:
        assert [each.cause for each in study.state.all(Incident)] == ["restart"]
        logs = [(s, list(study.logs.events(s.id))) for s in study.state.subjects.values()]
    for subject, events in logs:
        back = any(e.actor == "assistant" and e.wall_time > restarted for e in events)
        assert back == (subject.sequence != "TC3"), subject.id
    print("  every assistant worked on after it, and none had a fault")


def many_kills(folder, kills):
    with Served(new_study(folder), "--no-mail") as server, working([server], 12) as work:
        kill_at_random(server, work, kills)
    report(f"12 subjects with assistants, {kills} kills", work)


def killed_workers(folder, kills):
    """The others go on, so the clocks should never stop."""
    draw = Random(kills)
    with cluster() as postgres:
        study = new_study(folder, database=postgres.new_database())
        with Served(study) as first, Worker(study) as second, Worker(study) as third:
            workers = [first, second, third]
            with working(workers, 12) as work:
                for worker in draw.choices(workers, k=kills):
                    time.sleep(draw.uniform(0, 1))
                    worker.kill()
                    worker.start()
    report(f"three workers on PostgreSQL, {kills} kills", work)


def report(what, work):
    print(f"{what}: every log verifies,")
    print(f"  {len(work.answers):,} acknowledged actions are in once, stimuli once and in order")
    error, steps = max(work.errors, key=abs), [b - a for a, b in pairwise(work.drift)]
    worst = max([error, *steps], key=abs)
    each = f", {max(steps, key=abs):+.2f} s at the worst kill" if steps else ""
    print(f"  working time is off by {error:+.2f} s of {work.length:.0f}{each}", end=" ")
    print(f"(2 s: {verdict(abs(worst) <= 2)})")
    late = percentile(work.lateness, 0.99)
    print(f"  stimuli were delivered {late * 1000:.0f} ms late at p99", flush=True)


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    for run, *given in ((ordinary_case,), (many_kills, kills), (killed_workers, kills // 5)):
        with tempfile.TemporaryDirectory() as folder:
            run(Path(folder), *given)
