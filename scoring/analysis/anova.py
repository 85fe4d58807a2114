"""Analysis of variance on the means of independent units."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import special
from statsmodels.stats.oneway import anova_generic

from scoring.analysis.distributions import root
from scoring.analysis.plan import ALPHA
from scoring.analysis.results import Effects, FTest, Interval, Method, TwoWay, Undefined
from scoring.analysis.units import Group, method_for, shared_blocks, sum_of_squares

FEW = 6  # units in a group, below which Welch's approximation fails
NO_VARIANCE = "the scores do not vary within conditions, so there is no error to test against"


class Error(NamedTuple):
    variance: float
    df: int


def f_test(ss: float, df: int, error: Error) -> FTest:
    ratio = float(max(0, ss) / df / error.variance)
    return FTest(ratio, df, error.df, float(special.fdtrc(df, error.df, ratio)), float(ss))


def too_few(groups: Sequence[Group]) -> str | None:
    if single := [group for group in groups if group.n < 2]:
        names = list(dict.fromkeys(group.condition for group in single))
        who = f"{' and '.join(names)} {'has' if len(names) == 1 else 'have'}"
        who = "each condition has" if len(single) == len(groups) > 2 else who
        unit = single[0].unit
        return f"{who} only one {unit}, so its effect cannot be told apart from that {unit}'s"
    return None


def pooled_error(groups: Sequence[Group]) -> Error:
    df, ss = sum(group.n - 1 for group in groups), sum(group.ss for group in groups)
    if not df or not ss:
        raise Undefined(NO_VARIANCE if df else too_few(groups))
    return Error(ss / df, df)


def block_error(means: np.ndarray) -> Error:
    """What is left of a blocks × conditions table once both effects are taken out."""
    left = means - means.mean(0) - means.mean(1, keepdims=True) + means.mean()
    df = (len(means) - 1) * (means.shape[1] - 1)
    if not (ss := sum_of_squares(left, means)):
        raise Undefined(
            "every pair differs by the same amount, so there is no error to test against"
        )
    return Error(ss / df, df)


def ss_between(groups: Sequence[Group]) -> float:
    counts, means = np.array([(group.n, group.mean) for group in groups]).T
    return float(counts @ (means - np.average(means, weights=counts)) ** 2)


def one_way(groups: Sequence[Group], method: Method) -> FTest:
    if len(groups) < 2:
        raise Undefined("fewer than two conditions have scores")
    if method == "welch":
        return welch_test(groups, _differences(len(groups)))
    if method == "paired":
        means = shared_blocks(groups)
        ss = len(means) * ((means.mean(0) - means.mean()) ** 2).sum()
        return f_test(ss, len(groups) - 1, block_error(means))
    error = pooled_error(groups)
    counts, means = np.array([(group.n, group.mean) for group in groups]).T
    found = anova_generic(means, error.variance, counts, use_var="equal")
    return FTest(
        float(found.statistic), len(groups) - 1, error.df, float(found.pvalue), ss_between(groups)
    )


def welch_test(groups: Sequence[Group], hypothesis: np.ndarray) -> FTest:
    """Johansen's test that `hypothesis @ means` is 0. For one factor it is Welch's ANOVA."""
    if reason := too_few(groups):
        raise Undefined(reason)
    counts, means, ss = np.array([(group.n, group.mean, group.ss) for group in groups]).T
    weighted = hypothesis * (ss / (counts - 1) / counts)
    spread, q = weighted @ hypothesis.T, len(hypothesis)
    if np.linalg.matrix_rank(spread) < q:
        raise Undefined("the scores do not vary within two or more of the conditions")
    leverage = (weighted * np.linalg.solve(spread, hypothesis)).sum(0)
    a = float((leverage**2 / (counts - 1)).sum())
    wald = hypothesis @ means @ np.linalg.solve(spread, hypothesis @ means)
    ratio, df = float(wald / (q + 2 * a - 6 * a / (q + 2))), q * (q + 2) / (3 * a)
    if q == 1 or counts.min() >= FEW:
        return FTest(ratio, q, df, float(special.fdtrc(q, df, ratio)))
    # With three cohorts a condition, the F distribution rejects a true null one time in nine.
    # Draw the statistic's own distribution instead.
    normal, scatter = _draws(tuple(counts))
    variances = ss / (counts - 1) / counts
    gaps = (normal * np.sqrt(variances)) @ hypothesis.T
    spreads = (hypothesis * (variances * scatter)[:, None]) @ hypothesis.T
    walds = (gaps * np.linalg.solve(spreads, gaps[..., None])[..., 0]).sum(1)
    return FTest(ratio, q, df, float((walds >= wald).sum() + 1) / (len(walds) + 1), bootstrap=True)


@lru_cache(16)
def _draws(counts: tuple[float, ...]) -> tuple[np.ndarray, np.ndarray]:
    """Standardised means and variances of groups of these sizes. The same on every run."""
    shape = (max(199, min(1_999, 10**7 // len(counts) ** 2)), len(counts))
    random, dfs = np.random.default_rng(0), np.array(counts) - 1
    return random.normal(size=shape), random.chisquare(dfs, shape) / dfs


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


def two_way(years: Mapping[str, Sequence[Group]], welch: bool) -> TwoWay:
    """Condition × year, from the cell means."""
    conditions = list(dict.fromkeys(g.condition for groups in years.values() for g in groups))
    cells = {(c, y): g for c in conditions for y in years for g in years[y] if g.condition == c}
    groups = list(cells.values())
    if len(conditions) < 2:
        return TwoWay(reason="there is only one condition")
    method: Method = "pooled" if method_for(groups, welch) == "pooled" else "welch"
    means = np.array([group.mean for group in groups])
    counts = np.array([group.n for group in groups])
    by_condition = np.array([[c == name for name in conditions] for c, _ in cells], float)
    by_year = np.array([[y == name for name in years] for _, y in cells], float)
    additive = np.hstack([by_condition, by_year])

    def test(hypothesis: np.ndarray) -> FTest | None:
        if not len(hypothesis):
            return None
        if method == "welch":
            return welch_test(groups, hypothesis)
        gap = hypothesis @ means
        ss = gap @ np.linalg.solve(hypothesis / counts @ hypothesis.T, gap)
        return f_test(ss, len(hypothesis), pooled_error(groups))

    def beyond(model: np.ndarray, smaller: np.ndarray) -> np.ndarray:
        """The contrasts of cell means that `model` fits and `smaller` does not."""
        scale = np.sqrt(counts)[:, None]
        model, smaller = model * scale, smaller * scale
        left = model - smaller @ np.linalg.lstsq(smaller, model)[0]
        basis, sizes, _ = np.linalg.svd(left, full_matrices=False)
        return (basis[:, sizes > 1e-8 * scale.max()] * scale).T

    try:
        interaction = test(beyond(np.eye(len(groups)), additive))
        type2 = Effects(
            test(beyond(additive, by_year)), test(beyond(additive, by_condition)), interaction
        )
        if empty := [f"{c} in {y}" for y in years for c in conditions if (c, y) not in cells]:
            reason = (
                f"there are no scores for {', '.join(empty[:6])}, so type III main effects do "
                "not exist; type II tests are given instead"
            )
            return TwoWay(None, None, interaction, type2, method, reason)
        main = (test(_differences(f.shape[1]) @ f.T) for f in (by_condition, by_year))
        return TwoWay(next(main), next(main), interaction, type2, method)
    except Undefined as reason:
        return TwoWay(method=method, reason=str(reason))


def _differences(levels: int) -> np.ndarray:
    return np.diff(np.eye(levels), axis=0)
