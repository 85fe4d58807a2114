"""The reference planner's time and gap, and the conference's repairs and leaves, small and large.

The large conference is FOSDEM 2021, or the programme named on the command line.
"""

import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from scenarios.checks.play import play
from scenarios.checks.reference import with_reference
from scenarios.conference.domain import DOMAIN
from scenarios.conference.planner.steps import plan
from scenarios.engine.actor import SUBJECT
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from scenarios.format.scenario import Scenario
from scoring.case import Case
from scoring.outputs import Outputs
from scoring.tree.score import score
from tests.conftest import SHARED_DATA

SUBJECTS = 120


def timed(work, *arguments):
    began = perf_counter()
    return work(*arguments), perf_counter() - began


def repair_times(scenario):
    """How long each next repair takes to find, for a subject who has read all the news."""
    run = Run(scenario)
    for length in scenario.about.sessions:
        run.start_session()
        run.wait_until(length)
        run.end_session(length)
    run.start_session()
    for change in scenario.key.changes.values():
        run.state.known.apply(change.facts)
    times, repairs = [], DOMAIN.repairer()
    while len(times) < 300:
        repair, seconds = timed(lambda: next(iter(repairs(run.state.known)), None))
        times.append(seconds)
        if repair is None:
            break
        for action in repair.actions:
            run.act(SUBJECT, action, 10.0 * len(times))
    return times


def measure(name, scenario):
    count = len(Case(scenario.key, Outputs("", ())).asked.of("Gathering"))
    found, seconds = timed(plan, scenario)
    print(f"{name}: {count} gatherings, {len(scenario.truth.of('Room'))} rooms")
    print(f"  planner: {seconds:.2f} s, value {found.value:.4f}, gap {found.gap:.2%}")
    times = repair_times(scenario)
    print(f"  next repair: median {1000 * median(times):.1f} ms, worst {1000 * max(times):.1f} ms")
    given = (scenario.contents.tree, scenario.key, play(scenario, found.steps).outputs())
    each = median(timed(score, *given, None, scenario.leaves)[1] for _ in range(15))
    print(
        f"  scoring: {SUBJECTS * each:.2f} s for {SUBJECTS} subjects, "
        f"{1e6 * each / count:.0f} microseconds a gathering"
    )
    return seconds


def main():
    flagship = load_scenario("lost-building")
    plan(flagship)  # Loading the solver is not planning.
    small = measure("flagship", flagship)
    programme = Path(sys.argv[1]) if sys.argv[1:] else SHARED_DATA / "schedules" / "fosdem_2021.xml"
    if not programme.exists():
        print(f"{programme} is absent, so no large conference was planned")
        return
    large = measure(
        programme.name, Scenario(with_reference(DOMAIN.importer(programme, 1).contents))
    )
    print(f"the large plan takes {large / small:.1f} times as long (the aim is at most 20)")


if __name__ == "__main__":
    main()
