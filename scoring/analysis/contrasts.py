"""Differences between conditions: planned, pairwise, standardised and equivalent."""

from collections.abc import Sequence
from itertools import combinations
from math import exp, lgamma, sqrt
from typing import TypeVar

import numpy as np
from msgspec.structs import asdict, replace
from scipy import special

from scoring.analysis.comparison import Comparison
from scoring.analysis.distributions import range_critical, range_tail, t_critical
from scoring.analysis.means import too_few
from scoring.analysis.plan import ALPHA, Contrast
from scoring.analysis.results import Equivalence, Estimate, Hypothesis, Interval, Pair, Verdict
from scoring.analysis.units import Group

H = TypeVar("H", bound=Hypothesis)
MAX_PAIRWISE = 30  # conditions


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """Holm's step-down adjustment. A test that could not be made still counts in the family.

    statsmodels' own collects the whole process's garbage at every call, which took longer than
    the rest of an analysis. A test shows that, and holds this one to its values.
    """
    filled = np.array([1 if p is None else p for p in ps], float)
    order = filled.argsort()
    filled[order] = np.maximum.accumulate(filled[order] * np.arange(len(ps), 0, -1))
    return [None if p is None else min(1.0, float(q)) for p, q in zip(ps, filled, strict=True)]


def verdict(diff: float, p: float | None, reason: str | None) -> Verdict:
    if reason or p is None:
        return "withheld"
    return "undecided" if p >= ALPHA else "supported" if diff > 0 else "contradicted"


def judged(contrast: Contrast, found: Estimate, year: str, withheld: str | None) -> Hypothesis:
    reason = found.reason or withheld
    return Hypothesis(
        **asdict(replace(found, reason=reason)),
        name=contrast.name,
        condition=contrast.condition,
        against=contrast.against,
        weights=contrast.weights,
        year=year,
        p_unadjusted=found.p,
        verdict=verdict(found.diff, found.p, reason),
    )


def as_family(hypotheses: Sequence[H]) -> list[H]:
    """With Holm's adjustment, and the verdicts that follow from it."""
    ps = holm([found.p_unadjusted for found in hypotheses])
    return [
        replace(found, p=p, verdict=verdict(found.diff, p, found.reason))
        for found, p in zip(hypotheses, ps, strict=True)
    ]


def unadjusted(
    comparison: Comparison, contrasts: Sequence[Contrast], year: str, withheld: str | None = None
) -> list[Hypothesis]:
    """Each of the contrasts whose conditions all have scores, as if it were the only one."""
    named, hypotheses = {group.condition: group for group in comparison.groups}, []
    for contrast in contrasts:
        if contrast.weights.keys() <= named.keys():
            own = [named[name] for name in contrast.weights]
            found = comparison.estimate(contrast.weights)
            pooled = found.method == "pooled"
            g = hedges_g(found, comparison.groups if pooled else own, pooled)
            hypothesis = judged(contrast, found, year, too_few(own) or withheld)
            hypotheses.append(replace(hypothesis, hedges_g=g))
    return hypotheses


def hedges_g(found: Estimate, groups: Sequence[Group], pooled: bool) -> Interval | None:
    """The difference in standard deviations of subjects, whatever the unit of the test.

    `groups` are those whose error the test used: with any others, the interval makes no sense.
    Unless they are pooled, each one's variance counts the same, so that g does not depend on
    which of them is the larger.
    """
    groups = [group for group in groups if group.n > 1]
    if not found.se or not found.df or not groups:
        return None
    spare, ss, whole, inner = np.array(
        [(g.n - 1, g.ss, g.subject_variance, len(g.values) - g.n) for g in groups]
    ).T
    weights = spare / spare.sum() if pooled else np.full(len(groups), 1 / len(groups))
    if not (variance := float(weights @ whole)):
        return None
    # Satterthwaite's degrees of freedom, for the parts between and within each group's units.
    shares = weights * np.array([ss / spare, whole - ss / spare]) / variance
    dfs = np.array([spare, inner])
    if pooled:
        shares, dfs = shares.sum(1), dfs.sum(1)
    if (df := 1 / float((shares**2 / np.maximum(dfs, 1)).sum())) <= 1.001:
        return None
    unbiased = exp(lgamma(df / 2) - lgamma((df - 1) / 2)) / sqrt(df / 2)
    g = unbiased * found.diff / sqrt(variance)
    from_means = t_critical(found.df) * unbiased * found.se / sqrt(variance)
    reach = sqrt(from_means**2 + (float(special.ndtri(1 - ALPHA / 2)) * g) ** 2 / (2 * df))
    return Interval(g, g - reach, g + reach)


def pairs(comparison: Comparison) -> list[Pair]:
    """Every pair: Games-Howell, which on a pooled error is Tukey-Kramer."""
    names, found = list(map(str, comparison.means)), []
    for a, b in combinations(names, 2) if len(names) <= MAX_PAIRWISE else ():
        pair = comparison.estimate({b: 1, a: -1})
        if pair.se and pair.df:
            scale = pair.se / sqrt(2)
            reach = range_critical(len(names), pair.df) * scale
            p = range_tail(abs(pair.diff) / scale, len(names), pair.df)
            pair = replace(pair, ci_low=pair.diff - reach, ci_high=pair.diff + reach, p=p)
        found.append(Pair(**asdict(pair), a=a, b=b))
    return found


def equivalence(found: Estimate, low: float, high: float) -> Equivalence | None:
    """Two one-sided tests: that the difference is above `low`, and that it is below `high`."""
    if not found.se or not found.df:
        return None
    lower = float(special.stdtr(found.df, (low - found.diff) / found.se))
    upper = float(special.stdtr(found.df, (found.diff - high) / found.se))
    p, reach = max(lower, upper), t_critical(found.df, 2 * ALPHA) * found.se
    return Equivalence(
        low, high, lower, upper, p, found.diff - reach, found.diff + reach, p < ALPHA
    )
