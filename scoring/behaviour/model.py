"""What fitting, sweeps and tests ask of a model: measures, for given parameters and seeds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Any

import numpy as np

Parameters = Mapping[str, float]
Bounds = Mapping[str, tuple[float, float]]
# One run, such as one simulated person. A measure that a run lacks is left out or NaN.
Measures = Mapping[str, float]
Samples = Mapping[str, Sequence[float]]
Evaluate = Callable[[Parameters, Sequence[int]], Sequence[Measures]]
Job = tuple[Parameters, Sequence[int]]


@dataclass(frozen=True)
class Runs:
    """Makes an `Evaluate` of a function `model(parameters, rng)` that does one run."""

    model: Callable[[Parameters, np.random.Generator], Measures]

    def __call__(self, parameters: Parameters, seeds: Sequence[int]) -> list[Measures]:
        return [self.model(parameters, np.random.default_rng(seed)) for seed in seeds]


def evaluate_all(evaluate: Evaluate, jobs: Sequence[Job]) -> Iterable[Sequence[Measures]]:
    """An `Evaluate` that spreads its work over cores offers `many`, to take all jobs at once."""
    many = getattr(evaluate, "many", None)
    return many(jobs) if many else (evaluate(*job) for job in jobs)


def samples_of(runs: Iterable[Mapping[str, Any]]) -> dict[str, list[float]]:
    """From measures by run to values by measure."""
    samples = defaultdict(list)
    for run in runs:
        for name, value in run.items():
            if value is not None and isfinite(value):
                samples[name].append(float(value))
    return dict(samples)


class Seeds:
    """Hands out seeds that it has not given before, so fresh runs are truly fresh."""

    def __init__(self, seed: int):
        self._next = int(np.random.default_rng(abs(seed)).integers(2**30))

    def take(self, count: int) -> list[int]:
        self._next += count
        return list(range(self._next - count, self._next))


@dataclass(frozen=True)
class Holding:
    """An `Evaluate` with some parameters held at set values."""

    evaluate: Evaluate
    held: Parameters

    def __call__(self, parameters: Parameters, seeds: Sequence[int]) -> Sequence[Measures]:
        return self.evaluate({**self.held, **parameters}, seeds)

    def many(self, jobs: Sequence[Job]) -> Iterable[Sequence[Measures]]:
        return evaluate_all(self.evaluate, [({**self.held, **p}, seeds) for p, seeds in jobs])
