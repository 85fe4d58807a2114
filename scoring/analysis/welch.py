"""Tests that pool no variances: Welch's t, his ANOVA, and Johansen's general form of both.

They are the textbook tests except where those reject too often, which is with very few units and
with skewed scores. There the degrees of freedom are lowered. Leading axes of an array are
separate studies, so that a simulation runs this same code on thousands at once.
"""

from typing import Any, NamedTuple

import numpy as np
from scipy import special

FEW = 5  # degrees of freedom in a group, below which Welch's F distribution fails
# Skewness up to the first is left alone, and from the second on it counts in full.
MILD, MARKED = 0.6, 0.9
COST = 1.25  # of skewness² / n, in 1 / df; with the two above, chosen by simulation
Ends = tuple[float, float]
UNBOUNDED: Ends = (-np.inf, np.inf)


class HypothesisResult(NamedTuple):
    """`diff` and `se` are those of the hypothesis's first row."""

    diff: Any
    se: Any
    F: Any
    df2: Any
    p: Any
    corrected: Any = False  # p is from Hotelling's approximation, not from F and df2


def skewness(mean: Any, sd: Any, ends: Ends) -> Any:
    """That of a beta distribution with this mean and SD between the ends of the scale.

    A sample's own skewness is no guide: the samples that mislead a test are those that happen to
    miss the long tail.
    """
    below, above = (sd / np.maximum(gap, 1e-100) for gap in (mean - ends[0], ends[1] - mean))
    return 2 * (below - above) / (1 + below * above)


def degrees(dfs: np.ndarray, fewest: float, skews: Any = 0.0) -> Any:
    """What each group's variance is worth.

    A small group that varies little by chance hands its share of the error to the large ones, and
    would borrow their degrees of freedom. So the smallest group limits them all: beside 3 units
    a group counts for 2, beside 4 for 6, and beside 8 for 42.

    Skew fattens the tails of t by about skewness² / n, as few degrees of freedom do by 1 / df.
    """
    counted = np.clip((np.abs(skews) - MILD) / (MARKED - MILD), 0, 1)
    limited = np.minimum(dfs, fewest * max(1, fewest - 1))
    return 1 / (1 / limited + COST * counted * np.square(skews) / (dfs + 1))


def f_test(
    wald: Any, q: int, loads: Any, dfs: np.ndarray, fewest: float, skews: Any = 0.0
) -> tuple[Any, Any, Any, Any]:
    """F, df2, p and whether p was corrected, for a Wald statistic on `q` contrasts.

    `loads` are the squares of the groups' shares of the error.
    """
    worth = degrees(dfs, fewest, skews)
    a = (loads / worth).sum(-1)
    # Two units say next to nothing of their variance, and are safe only beside another two.
    if fewest < 1.2 and dfs.sum() > 2.4:
        a = np.maximum(a, 1)
    elif fewest == 2 and len(dfs) > 4:  # nor may three borrow from a crowd of other groups
        a = np.maximum(a, 1 / 4)
    df = np.maximum(1, q * (q + 1) / (2 * a) - q + 1)
    hotelling = wald * df / (q * (df + q - 1))
    cautious = special.fdtrc(q, df, hotelling)
    if q == 1 or len(dfs) == 1:  # Welch's t, or Hotelling's own test
        return hotelling, df, cautious, False
    ratio, df2 = wald / (q + 2 * a - 6 * a / (q + 2)), q * (q + 2) / (3 * a)
    p = special.fdtrc(q, df2, ratio)
    doubtful = (fewest < max(FEW, q + 1) - 1e-6) | np.any(np.abs(np.atleast_1d(skews)) > MILD, -1)
    return ratio, df2, np.where(doubtful, np.maximum(p, cautious), p), doubtful


def of_means(
    hypothesis: np.ndarray, counts: np.ndarray, means: Any, variances: Any, ends: Ends = UNBOUNDED
) -> HypothesisResult:
    """Test that `hypothesis @ means` is 0, for independent groups of `counts` units."""
    weighted = hypothesis * (variances / counts)[..., None, :]
    gaps, spread = means @ hypothesis.T, weighted @ hypothesis.T
    solved = np.linalg.inv(spread)
    shares = (weighted * (solved @ hypothesis)).sum(-2)
    wald = np.einsum("...i,...ij,...j", gaps, solved, gaps)
    skews = skewness(means, np.sqrt(variances), ends)
    test = f_test(wald, len(hypothesis), shares**2, counts - 1, counts.min() - 1, skews)
    return HypothesisResult(gaps[..., 0], np.sqrt(spread[..., 0, 0]), *test)
