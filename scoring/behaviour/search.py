"""Global search in the unit cube for the point whose residuals are least."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from scipy import optimize
from scipy.interpolate import RBFInterpolator
from scipy.stats import qmc
from threadpoolctl import threadpool_limits

from ontology.files.errors import InputError

Method = Literal["evolution", "annealing"]
# From points, one a row, to their residuals, one row each.
Residuals = Callable[[np.ndarray], np.ndarray]

ROUNDS = 4
# The cost of a surface grows with the cube of its points.
MAX_SURFACE_POINTS = 2000


def rmse(residuals: np.ndarray) -> np.ndarray:
    return np.sqrt(np.mean(residuals**2, axis=-1))


def search(
    residuals: Residuals, size: int, method: Method, budget: int, rng: np.random.Generator
) -> np.ndarray:
    """The best of about `budget` points."""

    def loss(points: np.ndarray) -> np.ndarray:
        # A point at which the model gives no answer is worse than any other.
        return np.nan_to_num(rmse(residuals(points)), nan=1e100)

    cube = [(0, 1)] * size
    if method == "annealing":
        return optimize.dual_annealing(
            lambda point: loss(point[None])[0],
            cube,
            maxfun=budget,
            maxiter=budget,
            no_local_search=True,
            seed=rng,
        ).x
    population = int(np.clip(budget // 40, 8, max(20, 4 * size)))
    return optimize.differential_evolution(
        lambda columns: loss(columns.T),
        cube,
        init=qmc.LatinHypercube(size, seed=rng).random(population),
        maxiter=max(1, budget // population - 1),
        tol=1e-4,
        polish=False,  # a gradient of noise leads nowhere
        vectorized=True,
        updating="deferred",
        seed=rng,
    ).x


def search_surface(
    residuals: Residuals, size: int, method: Method, budget: int, rng: np.random.Generator
) -> np.ndarray:
    """Search a smooth surface through `budget` noisy points, laid ever closer round the best.

    Each residual gets its own surface. Noise averages out of those, but would bias one of RMSE.
    """
    best, tried, found = np.full(size, 0.5), [], []
    for step in range(ROUNDS):
        reach = 0.5 * 0.65**step
        low, high = np.maximum(0, best - reach), np.minimum(1, best + reach)
        design = qmc.LatinHypercube(size, seed=rng).random(budget // ROUNDS)
        tried.append(low + (high - low) * design)
        found.append(residuals(tried[-1]))
        points, values = np.vstack(tried), np.vstack(found)
        answered = np.isfinite(values).all(1)
        if answered.sum() <= 2 * (size + 1):
            raise InputError("the model gives every measure at too few points; narrow the ranges")
        # On matrices this small, threads only wait for each other when the cores are busy.
        with threadpool_limits(1):
            best = _lowest(_smooth(points[answered], values[answered]), best, method, rng)
    return best


def _smooth(points: np.ndarray, values: np.ndarray) -> RBFInterpolator:
    """The surface whose smoothing best predicts points that were held out."""
    folds = np.arange(len(points)) % 4

    def surface(rows: np.ndarray, smoothing: float) -> RBFInterpolator:
        return RBFInterpolator(points[rows], values[rows], kernel="cubic", smoothing=smoothing)

    def error(smoothing: float) -> float:
        return sum(
            np.sum((surface(folds != k, smoothing)(points[folds == k]) - values[folds == k]) ** 2)
            for k in range(4)
        )

    return surface(folds >= 0, min(np.logspace(-4, 1, 6), key=error))


def _lowest(
    surface: RBFInterpolator, last: np.ndarray, method: Method, rng: np.random.Generator
) -> np.ndarray:
    starts = (search(surface, len(last), method, 1500, rng), last)
    # The surface has no noise, so a gradient can finish the search.
    ends = [
        optimize.least_squares(lambda point: surface(point[None])[0], start, bounds=(0, 1))
        for start in starts
    ]
    return min(ends, key=lambda end: end.cost).x
