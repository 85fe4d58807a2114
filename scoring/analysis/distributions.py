"""Student's t, the studentized range, and roots.

SciPy's studentized range takes its tail as 1 less the rest, and so loses small p-values. A test
shows that, and holds this one to SciPy's values elsewhere.
"""

from collections.abc import Callable
from functools import lru_cache
from math import log, sqrt

import numpy as np
from scipy import optimize, special

from scoring.analysis.plan import ALPHA


def t_critical(df: float, alpha: float = ALPHA) -> float:
    return float(special.stdtrit(df, 1 - alpha / 2))


def t_two_sided(t: float, df: float) -> float:
    return float(2 * special.stdtr(df, -abs(t)))


def root(rising: Callable[[float], float], low: float, high: float) -> float:
    """Where a rising function crosses 0, or the nearer end."""
    if rising(low) >= 0:
        return low
    return high if rising(high) <= 0 else optimize.brentq(rising, low, high)


def range_tail(q: float, groups: int, df: float) -> float:
    """P(Q > q). The trapezoid rule converges fast on these smooth, vanishing integrands."""
    one_pair = t_two_sided(q / sqrt(2), df)
    if groups == 2:
        return one_pair
    # Outer integral: t = log(s), where s² is chi-squared over df.
    ends = [log(2 * f(df / 2, 1e-18) / df) / 2 for f in (special.gammaincinv, special.gammainccinv)]
    t = np.linspace(ends[0], ends[1], max(64, int((ends[1] - ends[0]) / 0.06)))
    weights = np.exp(df * (t - np.expm1(2 * t) / 2))
    # Inner integral: z is the largest of the group means.
    z = np.arange(-7, 11, 0.15)
    largest = groups * np.exp(-z * z / 2) / sqrt(2 * np.pi) * special.ndtr(z) ** (groups - 1)
    far = np.minimum(special.ndtr(z - q * np.exp(t)[:, None]) / special.ndtr(z), 1 - 1e-16)
    tails = -np.expm1((groups - 1) * np.log1p(-far)) @ largest * 0.15
    # Beyond the grid's reach, one pair's p and Bonferroni's bound it.
    most = min(1, one_pair * groups * (groups - 1) / 2)
    return float(np.clip(tails @ weights / weights.sum(), one_pair, most))


@lru_cache(1024)
def range_critical(groups: int, df: float) -> float:
    low, high = (t_critical(df, ALPHA / pairs) for pairs in (1, groups * (groups - 1) / 2))
    return root(lambda q: log(ALPHA / range_tail(q, groups, df)), low * sqrt(2), high * sqrt(2))
