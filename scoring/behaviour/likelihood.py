"""Which model is closer to the people, and does any beat a baseline with no theory in it?"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log

import numpy as np
from scipy import stats

from scoring.behaviour.equivalence import paired, sd
from scoring.behaviour.model import Samples

BASELINE = "baseline: the other people"
# No prediction is taken as sharper than this share of the people's SD, or one miss is infinite.
SHARPEST = 0.1


@dataclass(frozen=True)
class Likelihood:
    model: str
    log_likelihood: float  # less one for each parameter that was fitted to these people
    log10_against_best: float
    log10_against_baseline: float


def likelihoods(
    people: Samples, models: Mapping[str, Samples], fitted: Mapping[str, float] | None = None
) -> list[Likelihood]:
    """Best first. Measures count as independent and roughly normal.

    The baseline predicts each person from the mean and spread of the others.
    """
    totals = {BASELINE: sum(_baseline(values) for values, _ in paired(people, people).values())}
    for name, model in models.items():
        total = sum(
            _density(ours, theirs.mean(), sd(theirs), len(theirs))
            for ours, theirs in paired(people, model).values()
        )
        totals[name] = total - (fitted or {}).get(name, 0)
    best, baseline = max(totals.values()), totals[BASELINE]
    return [
        Likelihood(name, total, (total - best) / log(10), (total - baseline) / log(10))
        for name, total in sorted(totals.items(), key=lambda pair: -pair[1])
    ]


def _baseline(people: np.ndarray) -> float:
    n, gaps = len(people), people - people.mean()
    squares = np.maximum(0, gaps @ gaps - gaps**2 * n / (n - 1))
    return _density(people, people.mean() - gaps / (n - 1), np.sqrt(squares / (n - 2)), n - 1)


def _density(
    people: np.ndarray, mean: float | np.ndarray, spread: float | np.ndarray, n: int
) -> float:
    """The log density of the people under Student's t, which predicts one more of n values."""
    if not sd(people):
        return 0.0
    scale = np.maximum(spread, SHARPEST * sd(people)) * np.sqrt(1 + 1 / n)
    return float(stats.t.logpdf(people, n - 1, mean, scale).sum())
