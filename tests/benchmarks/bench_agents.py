"""The virtual clock beside ARE, and logged calls beside Inspect AI."""

import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness.simulation.batches import run_batch
from harness.simulation.simulation import Trial, simulate
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario
from tests import tiny
from tests.benchmarks.peers import run_script

HERE, BODY = "tests.benchmarks.bench_agents", "x" * 400


def correspondent(client):
    for _ in range(100):
        client.wait()
        client.wait()
        client.read_mail(id=client.list_mail(limit=10).items[0].id)
        client.send_mail(to=[tiny.BOSS], subject="Re", body=BODY)


def ten_calls(client):
    for _ in range(10):
        client.list_todos()


def timed(work, repeats):
    seconds = []
    for _ in range(repeats + 1):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return median(seconds[1:])


def compare(what, ours, peer, theirs, target):
    ratio = theirs / ours
    verdict = "met" if ratio >= target else "MISSED"
    print(f"{what}: {ours * 1000:.1f} ms; {peer} {theirs * 1000:.0f} ms")
    print(f"  {ratio:.1f} times as fast; the target of {target} is {verdict}", flush=True)


def virtual_clock():
    mails = [{"id": f"n{n}", "at": 18 * n, "mail": tiny.mail(f"{n}", BODY)} for n in range(1, 201)]
    about = {"name": "mails", "title": "Mails", "sessions": [4200]}
    scenario = Scenario(
        Contents.model_validate({"scenario": about, "stimuli": mails, "tree": tiny.TREE})
    )

    def once():
        run = simulate(scenario, Trial("1", agent=f"{HERE}:correspondent"))
        assert not run.faults
        assert (len(run.state.delivered), sum(e.kind == "acted" for e in run.events)) == (200, 300)

    theirs = median(run_script("are", "virtual"))
    compare("200 timed mails and 300 calls", timed(once, 9), "ARE", theirs, 10)


def logged_calls():
    scenario, trials = tiny.scenario(), {"agent": Trial("", agent=f"{HERE}:ten_calls")}

    def once(workers):
        with TemporaryDirectory() as folder:
            batch = run_batch([scenario], trials, range(30), Path(folder), workers=workers)
        assert sum(result.actions for _, result in batch.runs) == 300

    theirs = median(run_script("inspect"))
    # By default each batch starts its own workers, and each of them imports the agent.
    for workers, where in ((None, "by default"), (0, "with --workers 0")):
        ours = timed(partial(once, workers), 9)
        compare(f"30 runs of 10 logged calls, {where}", ours, "Inspect AI", theirs, 20)


def main():
    # First, while this process has not imported the agents, just as `radar simulate` has not.
    logged_calls()
    virtual_clock()


if __name__ == "__main__":
    main()
