"""What every design offers: an estimate of any contrast, and a joint test of several."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np

from scoring.analysis.distributions import t_critical, t_two_sided
from scoring.analysis.results import Estimate, FTest, Method, Undefined
from scoring.analysis.units import Group
from scoring.analysis.welch import HypothesisResult

NO_VARIANCE = "the scores do not vary within conditions, so there is no error to test against"


def estimate(diff: float, se: float, df: float, method: Method = "welch") -> Estimate:
    reach = t_critical(df) * se
    p = t_two_sided(diff / se, df)
    return Estimate(
        diff=diff, ci_low=diff - reach, ci_high=diff + reach, p=p, se=se, df=df, method=method
    )


def as_test(found: HypothesisResult, df1: int) -> FTest:
    return FTest(float(found.F), df1, float(found.df2), float(found.p), None, bool(found.corrected))


def differences(levels: int) -> np.ndarray:
    """The hypothesis that all are equal. Each row is one level less the next."""
    return -np.diff(np.eye(levels), axis=0)


class Comparison(ABC):
    """A hypothesis is a matrix with a row for each contrast and a column for each of `means`."""

    means: Mapping[Hashable, float]  # as they stand, with nothing allowed for
    groups: Sequence[Group]  # the scores behind them
    method: Method

    @abstractmethod
    def solve(self, hypothesis: np.ndarray) -> tuple[HypothesisResult, Method]:
        """Raises Undefined where the scores allow no test."""

    @abstractmethod
    def classical(self) -> "Comparison":
        """The same, assuming equal variances."""

    def test(self, hypothesis: np.ndarray) -> FTest:
        return as_test(self.solve(hypothesis)[0], len(hypothesis))

    def overall(self) -> FTest:
        if len(self.means) < 2:
            raise Undefined("fewer than two conditions have scores")
        return self.test(differences(len(self.means)))

    def estimate(self, weights: Mapping[Any, float]) -> Estimate:
        try:
            found, method = self.solve(np.array([[weights.get(key, 0.0) for key in self.means]]))
        except Undefined as why:
            diff = sum(weight * self.means[key] for key, weight in weights.items())
            return Estimate(diff=diff, method=self.method, reason=str(why))
        return estimate(float(found.diff), float(found.se), float(found.df2), method)
