"""Learning curves, fitted to each subject and to their mean, which need not agree."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log
from typing import Literal

import numpy as np
from scipy import special

from ontology.files.errors import InputError

Law = Literal["power", "exponential"]
Points = Sequence[tuple[float, float]]  # (trial, value), trials counted from 1
LAWS: tuple[Law, ...] = ("power", "exponential")
LEAST_TRIALS = 5
# A trial enters the mean when this share of subjects has it; the last few would bend the curve.
SHARED_BY = 0.8
# The likelihood ratio from which one law counts as better than the other.
CLEAR = 10


@dataclass(frozen=True)
class Curve:
    """asymptote + gain × trial^−rate, or asymptote + gain × e^(−rate × (trial − 1))."""

    law: Law
    asymptote: float
    gain: float
    rate: float
    rmse: float
    r_squared: float

    def at(self, trials: np.ndarray) -> np.ndarray:
        return self.asymptote + self.gain * np.exp(-self.rate * _practice(self.law, trials))


@dataclass(frozen=True)
class Learner:
    trials: int
    power: Curve
    exponential: Curve
    better: Law | None  # None when neither fits better than no change at all
    log_ratio: float  # of the likelihoods; above 0 favours the power law


@dataclass(frozen=True)
class Learning:
    subjects: dict[str, Learner]
    too_short: list[str]
    mean_points: Points
    mean: Learner | None
    remark: str | None


def fit_learner(points: Points) -> Learner:
    trials, values = np.array(points, float).reshape(-1, 2).T
    n = len(trials)
    if len(set(trials)) < LEAST_TRIALS or trials.min() < 1:
        raise InputError(f"a curve needs {LEAST_TRIALS} or more trials, counted from 1")
    power, exponential = (_fit(law, trials, values) for law in LAWS)
    best = min(power, exponential, key=lambda curve: curve.rmse)
    # An F test of the two parameters that a curve adds to a level line.
    unexplained = max(1e-300, 1 - best.r_squared)
    changes = special.fdtrc(2, n - 3, best.r_squared / 2 / (unexplained / (n - 3))) < 0.05
    floor = 1e-6 * values.std() or 1.0
    log_ratio = n * log(max(floor, exponential.rmse) / max(floor, power.rmse))
    return Learner(n, power, exponential, best.law if changes else None, log_ratio)


def fit_learning(subjects: Mapping[str, Points]) -> Learning:
    long = {name: p for name, p in subjects.items() if len(dict(p)) >= LEAST_TRIALS}
    learners = {name: fit_learner(points) for name, points in long.items()}
    by_trial: dict[float, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for name, points in long.items():
        for trial, value in points:
            by_trial[trial][name].append(value)
    points = sorted(
        (trial, sum(sum(own) / len(own) for own in values.values()) / len(values))
        for trial, values in by_trial.items()
        if len(values) >= SHARED_BY * len(long)
    )
    mean = fit_learner(points) if len(points) >= LEAST_TRIALS else None
    short = [name for name in subjects if name not in long]
    return Learning(learners, short, points, mean, _remark(mean, list(learners.values())))


def _remark(mean: Learner | None, learners: list[Learner]) -> str | None:
    if mean is None or mean.better is None:
        return None
    other = LAWS[1 - LAWS.index(mean.better)]
    votes = Counter(learner.better for learner in learners)
    evidence = sum(learner.log_ratio for learner in learners if learner.better)
    against = -evidence if mean.better == "power" else evidence
    if votes[other] > votes[mean.better] and against > log(CLEAR):
        return (
            f"Averaging misleads here: the mean curve follows the {mean.better} law, but "
            f"{votes[other]} of the {len(learners) - votes[None]} subjects who change follow the "
            f"{other} law better. Describe the individuals, not their mean."
        )
    if votes[None] > len(learners) / 2:
        return (
            f"The mean curve changes with practice, but {votes[None]} of {len(learners)} subjects "
            "show no clear change of their own, so its shape says little about any of them."
        )
    return None


def _practice(law: Law, trials: np.ndarray) -> np.ndarray:
    return np.log(trials) if law == "power" else trials - 1


def _fit(law: Law, trials: np.ndarray, values: np.ndarray) -> Curve:
    """Given the rate the rest is linear, so search the rate alone, on ever finer grids."""
    practice = _practice(law, trials)
    start, centred = practice.min(), values - values.mean()
    since = practice - start
    # From nearly straight to over after the first trial, short of overflowing at trial 1.
    low, high = 1e-3 / since.max(), min(20 / since[since > 0].min(), 500 / max(start, 1e-9))
    for _ in range(5):
        rates = np.exp(np.linspace(log(low), log(high), 41))
        shapes = np.exp(-np.outer(rates, since))
        levels = shapes.mean(1)
        shapes -= levels[:, None]
        products = shapes @ centred
        gains = products / (shapes * shapes).sum(1)
        at = int(np.argmax(gains * products))
        low, high = rates[max(at - 1, 0)], rates[min(at + 1, 40)]
    error, total = float(np.mean((centred - gains[at] * shapes[at]) ** 2)), float(values.var())
    return Curve(
        law,
        float(values.mean() - gains[at] * levels[at]),
        float(gains[at] * np.exp(rates[at] * start)),
        float(rates[at]),
        error**0.5,
        max(0.0, 1 - error / total) if np.ptp(values) else 0.0,
    )
