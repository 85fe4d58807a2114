"""Differences between conditions: planned, pairwise, standardised and equivalent."""

from collections.abc import Sequence
from itertools import combinations
from math import exp, lgamma, sqrt

import numpy as np
from msgspec.structs import asdict, replace
from scipy import special
from statsmodels.stats.multitest import multipletests

from scoring.analysis.anova import NO_VARIANCE, block_error, pooled_error, too_few
from scoring.analysis.distributions import range_critical, range_tail, t_critical, t_two_sided
from scoring.analysis.plan import ALPHA, Contrast
from scoring.analysis.results import (
    Equivalence,
    Estimate,
    Hypothesis,
    Interval,
    Method,
    Pair,
    Undefined,
    Verdict,
)
from scoring.analysis.units import Group, method_for, shared_blocks, sum_of_squares

MAX_PAIRWISE = 30  # conditions


def estimate(diff: float, se: float, df: float, method: Method = "pooled") -> Estimate:
    reach = t_critical(df) * se
    p = t_two_sided(diff / se, df)
    return Estimate(
        diff=diff, ci_low=diff - reach, ci_high=diff + reach, p=p, se=se, df=df, method=method
    )


def compare(
    groups: Sequence[Group], weights: Sequence[int], family: Sequence[Group], method: Method
) -> Estimate:
    """A weighted sum of group means. Only a pooled `family` lends its error to it."""
    diff = sum(weight * group.mean for weight, group in zip(weights, groups, strict=True))
    if method_for(groups) == "paired":
        method = "paired"
    elif method == "paired":
        method = "welch"
    try:
        if method == "paired":
            means = shared_blocks(groups)
            gaps = means @ np.array(weights)
            diff, df = float(gaps.mean()), len(gaps) - 1.0
            variance = sum_of_squares(gaps - diff, means) / df / len(gaps)
        elif method == "pooled":
            error = pooled_error(family)
            variance, df = error.variance * sum(1 / group.n for group in groups), error.df
        else:
            if reason := too_few(groups):
                raise Undefined(reason)
            parts = [group.ss / (group.n - 1) / group.n for group in groups]
            if variance := sum(parts):
                shares = zip(parts, groups, strict=True)
                df = 1 / sum((part / variance) ** 2 / (group.n - 1) for part, group in shares)
        if not variance:
            raise Undefined(NO_VARIANCE)
    except Undefined as why:
        return Estimate(diff=diff, method=method, reason=str(why))
    return estimate(diff, sqrt(variance), df, method)


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """Holm's step-down adjustment. A test that could not be made still counts in the family."""
    adjusted = multipletests([1 if p is None else p for p in ps], method="holm")[1] if ps else ()
    return [None if p is None else float(q) for p, q in zip(ps, adjusted, strict=True)]


def verdict(diff: float, p: float | None, reason: str | None) -> Verdict:
    if reason or p is None:
        return "withheld"
    return "undecided" if p >= ALPHA else "supported" if diff > 0 else "contradicted"


def judged(
    contrasts: Sequence[Contrast], estimates: Sequence[Estimate], year: str, withheld: str | None
) -> list[Hypothesis]:
    """One family of hypotheses, with Holm's adjustment and a verdict on each."""
    hypotheses = []
    for contrast, found, p in zip(
        contrasts, estimates, holm([e.p for e in estimates]), strict=True
    ):
        reason = found.reason or withheld
        hypotheses.append(
            Hypothesis(
                **asdict(replace(found, p=p, reason=reason)) | vars(contrast),
                year=year,
                p_unadjusted=found.p,
                verdict=verdict(found.diff, p, reason),
            )
        )
    return hypotheses


def planned(
    groups: Sequence[Group],
    contrasts: Sequence[Contrast],
    method: Method,
    year: str = "",
    withheld: str | None = None,
) -> list[Hypothesis]:
    """The planned contrasts whose two conditions have scores."""
    named = {group.condition: group for group in groups}
    contrasts = [c for c in contrasts if c.condition in named and c.against in named]
    pairs = [(named[c.condition], named[c.against]) for c in contrasts]
    estimates = [compare(pair, (1, -1), groups, method) for pair in pairs]
    estimates = [
        replace(found, reason=found.reason or too_few(pair))
        for found, pair in zip(estimates, pairs, strict=True)
    ]
    return [
        replace(hypothesis, hedges_g=hedges_g(hypothesis, groups if method == "pooled" else pair))
        for hypothesis, pair in zip(
            judged(contrasts, estimates, year, withheld), pairs, strict=True
        )
    ]


def hedges_g(found: Estimate, groups: Sequence[Group]) -> Interval | None:
    """The difference in standard deviations of subjects, whatever the unit of the test.

    `groups` are those whose error the test used: with any others, the interval makes no sense.
    """
    spare = sum(group.n - 1 for group in groups)
    if not found.se or not found.df or not spare:
        return None
    variance = sum(group.subject_variance * (group.n - 1) for group in groups) / spare
    if not variance:
        return None
    # Satterthwaite's degrees of freedom for the sum of the two parts of the variance.
    between = sum(group.ss for group in groups) / spare / variance
    within_df = sum(len(group.values) - group.n for group in groups)
    df = 1 / (between**2 / spare + ((1 - between) ** 2 / within_df if within_df else 0))
    if df <= 1:
        return None
    unbiased = exp(lgamma(df / 2) - lgamma((df - 1) / 2)) / sqrt(df / 2)
    g = unbiased * found.diff / sqrt(variance)
    from_means = t_critical(found.df) * unbiased * found.se / sqrt(variance)
    reach = sqrt(from_means**2 + (float(special.ndtri(1 - ALPHA / 2)) * g) ** 2 / (2 * df))
    return Interval(g, g - reach, g + reach)


def tukey(groups: Sequence[Group], method: Method) -> list[Pair]:
    """Every pair: Tukey-Kramer on a pooled or block error, and otherwise Games-Howell."""
    if len(groups) > MAX_PAIRWISE:
        return []
    means = shared_blocks(groups)
    pairs = []
    for (i, a), (j, b) in combinations(enumerate(groups), 2):
        found = compare((b, a), (1, -1), groups, method)
        if method == "paired" and found.se:
            try:
                error = block_error(means)
                diff = float((means[:, j] - means[:, i]).mean())
                found = estimate(diff, sqrt(2 * error.variance / len(means)), error.df, method)
            except Undefined as why:
                found = Estimate(diff=found.diff, method=method, reason=str(why))
        if found.se and found.df:
            scale = found.se / sqrt(2)
            reach = range_critical(len(groups), found.df) * scale
            p = range_tail(abs(found.diff) / scale, len(groups), found.df)
            found = replace(found, ci_low=found.diff - reach, ci_high=found.diff + reach, p=p)
        pairs.append(Pair(**asdict(found), a=a.condition, b=b.condition))
    return pairs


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
