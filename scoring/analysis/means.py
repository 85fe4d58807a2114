"""Comparing the means of groups of units, which are independent or else paired in blocks."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from msgspec.structs import replace
from scipy import special
from statsmodels.stats.oneway import anova_generic

from scoring.analysis import welch
from scoring.analysis.comparison import NO_VARIANCE, Comparison
from scoring.analysis.regression import Regression, Rows
from scoring.analysis.results import FTest, Method, Undefined
from scoring.analysis.units import Group
from scoring.analysis.welch import UNBOUNDED, Ends, HypothesisResult


class PooledError(NamedTuple):
    variance: float
    df: int


def too_few(groups: Sequence[Group]) -> str | None:
    if single := [group for group in groups if group.n < 2]:
        names = list(dict.fromkeys(group.condition for group in single))
        who = f"{' and '.join(names)} {'has' if len(names) == 1 else 'each have'}"
        who = "each condition has" if len(single) == len(groups) > 1 else who
        unit = single[0].unit
        return f"{who} only one {unit}, so its effect cannot be told apart from that {unit}'s"
    return None


def pooled_error(groups: Sequence[Group]) -> PooledError:
    df, ss = sum(group.n - 1 for group in groups), sum(group.ss for group in groups)
    if not df or not ss:
        raise Undefined(NO_VARIANCE if df else too_few(groups))
    return PooledError(ss / df, df)


def rows_of(groups: Sequence[Group]) -> Rows:
    """A row for each unit. Those of one block count as one person's."""
    kinds = [f"{g.unit}" if g.blocks is not None else at for at, g in enumerate(groups)]
    counts = [group.n for group in groups]
    blocks = np.concatenate([np.arange(g.n) if g.blocks is None else g.blocks for g in groups])
    kind = np.repeat([kinds.index(each) for each in kinds], counts)
    codes = pd.factorize(blocks * len(groups) + kind)[0]
    values = np.concatenate([group.means for group in groups])
    return Rows(values, np.repeat(range(len(groups)), counts), codes, codes)


def linked(groups: Sequence[Group]) -> bool:
    """Whether two or more blocks each hold several of these groups."""
    blocked = [group for group in groups if group.blocks is not None]
    return len(blocked) > 1 and (np.bincount(rows_of(blocked).persons) > 1).sum() > 1


class Means(Comparison):
    """A contrast rests on the groups that it names. Only if `pooled` do others lend their error."""

    def __init__(self, groups: Mapping[Any, Group], pooled: bool = False, ends: Ends = UNBOUNDED):
        self.groups, self.pooled, self.ends = list(groups.values()), pooled, ends
        self.means = {key: group.mean for key, group in groups.items()}
        self.method = "paired" if linked(self.groups) else "pooled" if pooled else "welch"

    def classical(self) -> "Means":
        return Means(dict(zip(self.means, self.groups, strict=True)), True, self.ends)

    def solve(self, hypothesis: np.ndarray) -> tuple[HypothesisResult, Method]:
        used = self.pooled | (np.abs(hypothesis).max(0) > 1e-9)
        groups, hypothesis = list(compress(self.groups, used)), hypothesis[:, used]
        if not self.pooled and (reason := too_few(groups)):
            raise Undefined(reason)
        if self.method == "paired" and linked(groups):
            blocks = Regression(range(len(groups)), rows_of(groups), {}, "paired", self.pooled)
            return blocks.solve(hypothesis)
        counts, means, ss = np.array([(group.n, group.mean, group.ss) for group in groups]).T
        if self.pooled:
            error, q = pooled_error(groups), len(hypothesis)
            gaps, spread = hypothesis @ means, hypothesis * error.variance / counts @ hypothesis.T
            ratio = gaps @ np.linalg.solve(spread, gaps) / q
            p = special.fdtrc(q, error.df, ratio)
            return HypothesisResult(gaps[0], np.sqrt(spread[0, 0]), ratio, error.df, p), "pooled"
        if not ss.any():
            raise Undefined(NO_VARIANCE)
        if np.linalg.matrix_rank(hypothesis * ss @ hypothesis.T) < len(hypothesis):
            raise Undefined("the scores do not vary within two or more of the conditions")
        return welch.of_means(hypothesis, counts, means, ss / (counts - 1), self.ends), "welch"

    def test(self, hypothesis: np.ndarray) -> FTest:
        found = super().test(hypothesis)
        return self._with_ss(found) if self.method == "pooled" else found

    def overall(self) -> FTest:
        if self.method != "pooled" or len(self.groups) < 2:
            return super().overall()
        error = pooled_error(self.groups)
        counts, means = np.array([(group.n, group.mean) for group in self.groups]).T
        found = anova_generic(means, error.variance, counts, use_var="equal")
        test = FTest(float(found.statistic), len(means) - 1, error.df, float(found.pvalue))
        return self._with_ss(test)

    def _with_ss(self, test: FTest) -> FTest:
        return replace(test, ss=test.F * test.df1 * pooled_error(self.groups).variance)
