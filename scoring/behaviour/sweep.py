"""Map the whole region of parameters in which a model is equivalent to the people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from ontology.files.errors import InputError
from scoring.behaviour.equivalence import LEAST_VALUES, Margins, Verdict, compare
from scoring.behaviour.model import Evaluate, Parameters, Samples, Seeds, evaluate_all, samples_of

MAX_POINTS = 100_000


@dataclass(frozen=True)
class SweepPoint:
    parameters: Parameters
    verdict: Verdict
    p: float
    worst: str


@dataclass(frozen=True)
class Extent:
    """How far the good region reaches along one parameter."""

    low: float
    high: float
    at_edge: bool  # it may go on beyond the grid


@dataclass(frozen=True)
class Sweep:
    grid: Mapping[str, Sequence[float]]
    points: list[SweepPoint]
    good: int
    region: dict[str, Extent]


def sweep(
    evaluate: Evaluate,
    people: Samples,
    grid: Mapping[str, Sequence[float]],
    margins: Margins | None = None,
    runs: int = 100,
    seed: int = 0,
) -> Sweep:
    """Test every point of the grid on the same seeds."""
    if not 0 < (size := prod(map(len, grid.values()))) <= MAX_POINTS:
        raise InputError(f"a sweep takes 1 to {MAX_POINTS:,} points, not {size:,}")
    if runs < LEAST_VALUES:
        raise InputError(f"a test needs {LEAST_VALUES} or more runs at each point")
    settings = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    seeds = Seeds(seed).take(runs)
    results = evaluate_all(evaluate, [(at, seeds) for at in settings])
    points = [
        _test(people, samples_of(found), margins, at)
        for at, found in zip(settings, results, strict=True)
    ]
    good = [point.parameters for point in points if point.verdict == "equivalent"]
    region = {}
    for name, values in grid.items() if good else ():
        low, high = min(found[name] for found in good), max(found[name] for found in good)
        region[name] = Extent(low, high, low == min(values) or high == max(values))
    return Sweep(grid, points, len(good), region)


def _test(people: Samples, model: Samples, margins: Margins | None, at: Parameters) -> SweepPoint:
    # At an extreme the model may never do what a measure counts. That is no fault of the sweep.
    for name in people:
        if len(model.get(name, ())) < LEAST_VALUES:
            return SweepPoint(at, "different", 1.0, f"lack of {name}")
    found = compare(people, model, margins)
    return SweepPoint(at, found.verdict, found.p, f"{found.worst.aspect} of {found.worst.measure}")
