"""Fit a noisy model to observed means, then judge it on seeds that the search never saw."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf, nan

import numpy as np

from ontology.files.errors import InputError
from ontology.vocabulary import did_you_mean
from scoring.behaviour.model import Bounds, Evaluate, Measures, Seeds, evaluate_all, samples_of
from scoring.behaviour.search import MAX_SURFACE_POINTS, Method, rmse, search, search_surface
from scoring.behaviour.separability import separability

# Slopes are taken over this share of a range, either way: a short step would measure noise.
STEP = 0.1


@dataclass(frozen=True)
class Effort:
    method: Method = "evolution"
    surface: bool = False
    points: int = 400  # that the search may try
    runs: int = 10  # at each point
    fresh_runs: int = 200
    seed: int = 0


@dataclass(frozen=True)
class Fit:
    parameters: dict[str, float]
    uncertainty: dict[str, float]  # roughly one standard error
    rmse: float  # on fresh seeds
    search_rmse: float | None  # on the search's own seeds, which flatter it
    observed: dict[str, float]
    predicted: dict[str, float]
    undetermined: list[str]
    inseparable: list[list[str]]
    at_bound: list[str]
    runs: int
    fresh: dict[str, list[float]]  # the fresh runs' values, for a test of equivalence


class _Problem:
    """The model seen from the unit cube."""

    def __init__(
        self, evaluate: Evaluate, observed: Measures, bounds: Bounds, errors: Measures | None
    ):
        self.evaluate, self.observed, self.bounds = evaluate, observed, bounds
        self.low, self.high = np.array(list(bounds.values()), float).T
        self.target = np.array(list(observed.values()), float)
        self.scale = np.array([errors[name] if errors else 1.0 for name in observed])
        self.runs = 0

    def named(self, values: np.ndarray) -> dict[str, float]:
        return dict(zip(self.bounds, values.tolist(), strict=True))

    def parameters(self, point: np.ndarray) -> dict[str, float]:
        return self.named(np.clip(self.low + point * (self.high - self.low), self.low, self.high))

    def run(
        self, points: np.ndarray, seeds: Sequence[list[int]]
    ) -> Iterator[dict[str, list[float]]]:
        self.runs += sum(map(len, seeds))
        jobs = list(zip(map(self.parameters, points), seeds, strict=True))
        return map(samples_of, evaluate_all(self.evaluate, jobs))

    def residuals(self, samples: Mapping[str, list[float]]) -> np.ndarray:
        means = [sum(v) / len(v) if (v := samples.get(name)) else nan for name in self.observed]
        return (np.array(means) - self.target) / self.scale

    def at(self, points: np.ndarray, seeds: Sequence[list[int]]) -> np.ndarray:
        return np.array([self.residuals(samples) for samples in self.run(points, seeds)])

    def whole(self, point: np.ndarray, seeds: list[int]) -> dict[str, list[float]]:
        """The runs' values, which must cover every observed measure."""
        (samples,) = self.run(point[None], [seeds])
        for name in self.observed:
            if name not in samples:
                raise InputError(f"the model gives no {name!r}{did_you_mean(name, samples)}")
        return samples

    def slopes(self, point: np.ndarray, seeds: list[int]) -> np.ndarray:
        steps = np.eye(len(point)) * STEP
        up, down = np.minimum(1, point + steps), np.maximum(0, point - steps)
        above, below = np.split(self.at(np.vstack([up, down]), [seeds] * 2 * len(point)), 2)
        return np.nan_to_num((above - below).T / (up - down).diagonal())


def fit(
    evaluate: Evaluate,
    observed: Measures,
    bounds: Bounds,
    effort: Effort | None = None,
    errors: Measures | None = None,
) -> Fit:
    """Minimise the RMSE of the model's means.

    `errors` are the standard errors of the observed means. With them the RMSE is in standard
    errors, so measures in different units weigh alike.
    """
    effort = effort or Effort()
    _check(observed, bounds, effort, errors)
    problem, seeds = _Problem(evaluate, observed, bounds, errors), Seeds(effort.seed)
    common = seeds.take(effort.runs)
    problem.whole(np.full(len(bounds), 0.5), common)

    def residuals(points: np.ndarray) -> np.ndarray:
        # A direct search compares points on the same seeds; a surface averages over new ones.
        return problem.at(
            points, [seeds.take(effort.runs) if effort.surface else common for _ in points]
        )

    find, rng = search_surface if effort.surface else search, np.random.default_rng(common[0])
    best = find(residuals, len(bounds), effort.method, effort.points, rng)
    fresh = problem.whole(best, seeds.take(effort.fresh_runs))
    misfit = problem.residuals(fresh)

    # How far a mean may be off: by its standard error where known, and at least by the misfit.
    spare = len(observed) if errors else max(1, len(observed) - len(bounds))
    least = 1.0 if errors else 0.01 * (problem.target.std() or abs(problem.target[0]) or 1)
    noise = max(least, float(np.sqrt(misfit @ misfit / spare)))
    each = max(effort.runs, effort.fresh_runs // 10)
    found = separability(*(problem.slopes(best, seeds.take(each)) / noise for _ in range(2)))
    names = list(bounds)
    return Fit(
        parameters=problem.parameters(best),
        uncertainty=problem.named(found.sds * (problem.high - problem.low)),
        rmse=float(rmse(misfit)),
        search_rmse=None if effort.surface else float(rmse(residuals(best[None])[0])),
        observed=dict(observed),
        predicted={name: float(np.mean(fresh[name])) for name in observed},
        undetermined=[names[i] for i in found.free],
        inseparable=[[names[i] for i in group] for group in found.tied],
        at_bound=[name for name, at in zip(names, best, strict=True) if not 0.01 < at < 0.99],
        runs=problem.runs,
        fresh=fresh,
    )


def _check(observed: Measures, bounds: Bounds, effort: Effort, errors: Measures | None) -> None:
    if not observed or not bounds:
        raise InputError("a fit needs at least one observed mean and one parameter to vary")
    for name, (low, high) in bounds.items():
        if not -inf < low < high < inf:
            raise InputError(f"the range of {name} must run from low to high, not {low} to {high}")
    for name, mean in observed.items():
        if not -inf < mean < inf or (errors and not 0 < errors.get(name, 0) < inf):
            raise InputError(
                f"{name} needs a mean, and a standard error above 0 if others have one"
            )
    if min(effort.runs, effort.fresh_runs, effort.points) < 1:
        raise InputError("the numbers of points and runs must be 1 or more")
    least = 12 * (len(bounds) + 1)
    if effort.surface and not least <= effort.points <= MAX_SURFACE_POINTS:
        sizes = f"{least} to {MAX_SURFACE_POINTS:,} points"
        raise InputError(f"a surface over {len(bounds)} parameters takes {sizes}")
