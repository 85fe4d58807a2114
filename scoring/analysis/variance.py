"""Descriptives, and how the variance divides among conditions, cohorts and subjects."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from scipy import special

from scoring.analysis import welch
from scoring.analysis.distributions import root, t_critical
from scoring.analysis.means import pooled_error
from scoring.analysis.plan import ALPHA
from scoring.analysis.results import FTest, Icc, Interval, Shares, Summary, Undefined
from scoring.analysis.units import Group
from scoring.analysis.welch import Ends


def summaries(
    groups: Sequence[Group], pooled: bool, ends: Ends, offset: float = 0
) -> dict[str, Summary]:
    """A mean's interval rests on its own condition's error, unless the tests pool them."""
    return {g.condition: _summary(g, groups if pooled else None, ends, offset) for g in groups}


def _summary(group: Group, family: Sequence[Group] | None, ends: Ends, offset: float) -> Summary:
    values, centre = group.values, group.mean + offset
    try:
        variance, df = pooled_error(family or [group])
        skew = 0.0 if family else welch.skewness(group.mean, sqrt(variance), ends)
        worth = max(1, float(welch.degrees(np.array(df), df, skew)))
        reach = t_critical(worth) * sqrt(variance / group.n)
    except Undefined:
        reach = 0
    # A mean of shares cannot lie outside 0 to 1. Other ends, such as a reference, can be passed.
    low, high = (0.0, 1.0) if ends == (-offset, 1 - offset) else welch.UNBOUNDED
    return Summary(
        n=len(values),
        mean=float(values.mean()) + offset,
        sd=float(values.std(ddof=1)) if len(values) > 1 else None,
        median=float(np.median(values)) + offset,
        min=float(values.min()) + offset,
        max=float(values.max()) + offset,
        unit=group.unit,
        units=group.n,
        unit_mean=centre,
        ci_low=max(low, centre - reach) if reach else None,
        ci_high=min(high, centre + reach) if reach else None,
    )


def eta_squared(test: FTest) -> Interval:
    """The conditions' share of the variance of unit means, with its noncentral F interval."""
    total, explained = test.df1 + test.df2 + 1, test.F * test.df1
    value = explained / (explained + test.df2)
    if explained > 1e8:  # beyond the reach of the noncentral F
        return Interval(value)

    def end(tail: float) -> float:
        def excess(shift: float) -> float:
            return tail - np.nan_to_num(special.ncfdtr(test.df1, test.df2, shift, test.F))

        shift = root(excess, 0, 10 * explained + 100)
        return float(shift / (shift + total))

    return Interval(value, end(1 - ALPHA / 2), end(ALPHA / 2))


def icc(groups: Sequence[Group]) -> Icc | None:
    """How alike the subjects of a cohort are, for cohorts nested in these groups."""
    groups = [group for group in groups if group.unit == "cohort"]
    df_cohort = sum(group.n - 1 for group in groups)
    df_within = sum(len(group.values) - group.n for group in groups)
    ss_within = sum(group.ss_within for group in groups)
    if not df_cohort or not df_within or not ss_within:
        return None
    ms_cohort = (
        sum(float(np.sum(g.sizes * (g.means - g.values.mean()) ** 2)) for g in groups) / df_cohort
    )
    ms_within = ss_within / df_within
    n0 = sum(len(g.values) - float(g.sizes @ g.sizes) / len(g.values) for g in groups) / df_cohort

    if n0 <= 1 + 1e-9:  # the only cohorts that can be compared have one subject each
        return None

    def of(ratio: float) -> float:
        return float((ratio - 1) / (ratio + n0 - 1))

    def slope(share: float) -> float:
        """The derivative of the REML deviance, with the subjects' variance profiled out."""
        # Sums and not dot products, for which waking BLAS's threads costs more than the work.
        trace, squares, change = 0.0, ss_within, 0.0
        for group in groups:
            weights = 1 / (share / (1 - share) + 1 / group.sizes)
            gaps = group.means - np.average(group.means, weights=weights)
            trace += weights.sum() - np.sum(weights**2) / weights.sum()
            squares += np.sum(weights * gaps**2)
            change += np.sum((weights * gaps) ** 2)
        return float(trace - (df_cohort + df_within) * change / squares)

    ratio = ms_cohort / ms_within
    low, high = (ratio / special.fdtri(df_cohort, df_within, q) for q in (1 - ALPHA / 2, ALPHA / 2))
    reml = root(slope, 0.0, 1 - 1e-12)
    return Icc(of(ratio), of(low), of(high), reml, ms_cohort, ms_within, df_cohort, df_within, n0)


def shares(groups: Sequence[Group], alike: Icc | None) -> Shares | None:
    """Variance components by the method of moments. One that comes out negative counts as 0."""
    spare, units = sum(group.n - 1 for group in groups), sum(group.n for group in groups)
    if len(groups) < 2 or not spare or len({group.unit for group in groups}) > 1:
        return None
    counts, means, ss = np.array([(group.n, group.mean, group.ss) for group in groups]).T
    between = counts @ (means - np.average(means, weights=counts)) ** 2
    errors = np.where(counts > 1, ss / np.maximum(1, counts - 1), ss.sum() / spare)
    conditions = max(0.0, float(between - (1 - counts / units) @ errors)) / units
    subjects = sum(group.subject_variance * (group.n - 1) for group in groups) / spare
    cohorts = None
    if alike:
        cohorts, subjects = max(0, (alike.ms_cohort - alike.ms_within) / alike.n0), alike.ms_within
    elif groups[0].unit == "cohort" and any(len(group.values) > group.n for group in groups):
        cohorts, subjects = subjects, 0.0
    if not (total := conditions + (cohorts or 0) + subjects):
        return None
    return Shares(
        conditions / total, None if cohorts is None else cohorts / total, subjects / total
    )
