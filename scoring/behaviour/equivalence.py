"""Is a model equivalent to the people? On every measure's mean and spread, or not at all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import exp, inf, isfinite, log, sqrt
from typing import Literal

import numpy as np
from scipy.stats import fisher_exact

from ontology.files.errors import InputError
from ontology.vocabulary import did_you_mean
from scoring.analysis.comparison import estimate
from scoring.analysis.contrasts import equivalence
from scoring.analysis.plan import ALPHA
from scoring.behaviour.model import Samples

LEAST_VALUES = 3
# "different" is shown to lie outside the margin; "undecided" needs more people or more runs.
Verdict = Literal["equivalent", "undecided", "different"]


@dataclass(frozen=True)
class Margins:
    """What counts as close enough. Choose it before looking at the model."""

    sds: float = 1.0  # between the means, in standard deviations of the people
    spread: float = 2.0  # the factor between the standard deviations, either way
    # For some measures instead of `sds`: the bounds of model − people, in the measure's units.
    absolute: Mapping[str, tuple[float, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not (0 < self.sds < inf and 1 < self.spread < inf):
            raise InputError("the margin must be above 0, and the factor for the spread above 1")
        for name, (low, high) in self.absolute.items():
            if not low < high:
                raise InputError(f"the margin of {name} must run from low to high")


@dataclass(frozen=True)
class EquivalenceCheck:
    """The mean is compared as model − people, the spread as model / people."""

    measure: str
    aspect: Literal["mean", "spread"]
    people: float
    model: float
    margin: tuple[float, float]
    interval: tuple[float, float] | None  # 90%, which two one-sided tests at 5% amount to
    p: float
    verdict: Verdict


@dataclass(frozen=True)
class ModelTest:
    verdict: Verdict
    p: float  # the largest: every check must pass, so none needs adjusting
    worst: EquivalenceCheck
    checks: list[EquivalenceCheck]


def compare(people: Samples, model: Samples, margins: Margins | None = None) -> ModelTest:
    """Test whether each measure's mean and spread are equivalent in the model and in people."""
    margins = margins or Margins()
    for name in margins.absolute.keys() - people.keys():
        raise InputError(f"there is no measure {name!r}{did_you_mean(name, people)}")
    checks = []
    for name, (ours, theirs) in paired(people, model).items():
        checks += [_mean(name, ours, theirs, margins), _spread(name, ours, theirs, margins.spread)]
    worst = max(checks, key=lambda check: (check.verdict == "different", check.p))
    return ModelTest(worst.verdict, max(check.p for check in checks), worst, checks)


def paired(people: Samples, model: Samples) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """The values of both, for each measure of the people."""
    if not people:
        raise InputError("the people have no measures")
    for name in people:
        if name not in model:
            raise InputError(f"the model lacks the measure {name!r}{did_you_mean(name, model)}")
        for who, values in (("people", people[name]), ("model's runs", model[name])):
            if len(values) < LEAST_VALUES or not all(map(isfinite, values)):
                raise InputError(f"{name} needs numbers from {LEAST_VALUES} or more of the {who}")
    return {name: (np.array(people[name], float), np.array(model[name], float)) for name in people}


def sd(values: np.ndarray) -> float:
    # Rounding leaves equal values a tiny variance.
    return float(values.std(ddof=1)) if np.ptp(values) else 0.0


def _mean(name: str, people: np.ndarray, model: np.ndarray, margins: Margins) -> EquivalenceCheck:
    reach = margins.sds * sd(people)
    margin = margins.absolute.get(name, (-reach, reach))
    parts = [sd(values) ** 2 / len(values) for values in (people, model)]
    if name not in margins.absolute and reach:
        # A margin in the people's SDs is itself an estimate.
        parts[0] += reach**2 * _log_sd_variance(len(people), _kurtosis(people))
    means = float(people.mean()), float(model.mean())
    gap = 0.0 if np.isclose(*means, rtol=1e-12, atol=0) else means[1] - means[0]
    interval, p, verdict = _within(gap, parts, (people, model), margin)
    if verdict == "different" and margin == (0, 0) and sd(model):
        verdict = _beside(people[0], people, model)
    return EquivalenceCheck(name, "mean", *means, margin, interval, p, verdict)


def _spread(name: str, people: np.ndarray, model: np.ndarray, factor: float) -> EquivalenceCheck:
    sds, margin = (sd(people), sd(model)), (1 / factor, factor)
    if not all(sds):
        same = not any(sds)
        constant = model[0] if sds[0] else people[0]
        verdict: Verdict = "equivalent" if same else _beside(constant, people, model)
        return EquivalenceCheck(name, "spread", *sds, margin, None, 0.0 if same else 1.0, verdict)
    # The F test fails with heavy tails, so allow for kurtosis, as Bonett (2006) does.
    both = (people, model)
    kurtosis = float(np.average([_kurtosis(v) for v in both], weights=[len(v) for v in both]))
    parts = [_log_sd_variance(len(values), kurtosis) for values in both]
    bounds = (-log(factor), log(factor))
    (low, high), p, verdict = _within(log(sds[1] / sds[0]), parts, both, bounds)
    return EquivalenceCheck(name, "spread", *sds, margin, (exp(low), exp(high)), p, verdict)


def _beside(constant: float, *samples: np.ndarray) -> Verdict:
    """One sample is constant, perhaps by chance: test how often each departs from that value."""
    departures = [~np.isclose(values, constant) for values in samples]
    table = [[each.sum(), len(each) - each.sum()] for each in departures]
    return "different" if fisher_exact(table).pvalue < ALPHA else "undecided"


def _kurtosis(values: np.ndarray) -> float:
    """Never below the normal's: small samples understate it."""
    return max(3.0, float(np.mean(((values - values.mean()) / values.std()) ** 4)))


def _log_sd_variance(n: int, kurtosis: float) -> float:
    return (kurtosis - (n - 3) / n) / (4 * (n - 1))


def _within(
    gap: float, parts: list[float], samples: tuple[np.ndarray, ...], margin: tuple[float, float]
) -> tuple[tuple[float, float], float, Verdict]:
    """Two one-sided Welch tests, given each sample's part of the variance of the gap."""
    (low, high), variance = margin, sum(parts)
    shares = [
        (part / variance) ** 2 / (len(v) - 1)
        for part, v in zip(parts, samples, strict=True)
        if part
    ]
    found = equivalence(estimate(gap, sqrt(variance), 1 / sum(shares)), *margin) if shares else None
    if found is None:
        inside = low <= gap <= high
        return (gap, gap), 0.0 if inside else 1.0, "equivalent" if inside else "different"
    outside = found.ci90_high < low or found.ci90_low > high
    verdict: Verdict = "equivalent" if found.equivalent else "different" if outside else "undecided"
    return (found.ci90_low, found.ci90_high), found.p, verdict
