"""Generated crises: how many pass the check, and how well matched pairs agree.

The defaults take a minute or two. The full measurement takes far longer:
python -m tests.benchmarks.bench_generator --seeds 50 --pairs 5 --subjects 400
"""

import argparse
from statistics import fmean, median, stdev
from time import perf_counter

from harness.simulation.runner import scores_alone
from harness.workflows.match import match_difficulty
from scenarios.checks.fairness import check
from scenarios.checks.reference import with_reference
from scenarios.conference.generator.drawing import generate
from scenarios.format.folder import FLAGSHIP, load_scenario
from scenarios.format.scenario import Scenario
from scenarios.format.soundness import mistakes

TARGETS = ("lost-building", "lost-day", "surge", "failed-vendor", "lost-building")


def seeds(flagship, count):
    times, gaps, costs, passed = [], [], [], 0
    for seed in range(1, count + 1):
        start = perf_counter()
        scenario = Scenario(with_reference(generate(flagship, 100 + seed)))
        times.append(perf_counter() - start)
        report = check(scenario, flagship)
        faults = [*mistakes(scenario), *report.problems, *report.warnings]
        passed += not faults
        gaps.append(report.nodes["schedule"].reference - report.nodes["schedule"].floor)
        costs.append(max(one.cost for one in report.perturbations))
        if faults:
            print(f"{scenario.about.name}: {faults}", flush=True)
    print(
        f"{passed} of {count} seeds pass the check with no warning; reference - floor on the "
        f"schedule {min(gaps):.2f} to {max(gaps):.2f}; dearest perturbation {max(costs):.3f}; "
        f"median {median(times):.2f} s to draw and plan one",
        flush=True,
    )


def pairs(flagship, count, subjects):
    fresh, known = [f"fresh/{number}" for number in range(subjects)], {}
    for seed, name in enumerate(TARGETS[:count], 1):
        other, start = load_scenario(name), perf_counter()
        match = match_difficulty(flagship, other, seed)
        seconds = perf_counter() - start
        known[name] = known.get(name) or scores_alone(other, fresh)
        ours = scores_alone(Scenario(match.contents), fresh)
        gaps = [a - b for a, b in zip(ours, known[name], strict=True)]
        print(
            f"{name} and {match.contents.scenario.name}: "
            f"floor {match.found.floor - match.target.floor:+.3f}, "
            f"reference {match.found.reference - match.target.reference:+.3f}, "
            f"mean of {subjects} fresh simulated subjects {fmean(gaps):+.3f} "
            f"(SE {stdev(gaps) / subjects**0.5:.3f}; {name} {fmean(known[name]):.3f}); "
            f"{'matched' if match.close else 'not matched'} in {seconds:.0f} s",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--pairs", type=int, default=1, choices=range(len(TARGETS) + 1))
    parser.add_argument("--subjects", type=int, default=40)
    given, flagship = parser.parse_args(), load_scenario(FLAGSHIP)
    if given.seeds:
        seeds(flagship, given.seeds)
    pairs(flagship, given.pairs, given.subjects)


if __name__ == "__main__":
    main()
