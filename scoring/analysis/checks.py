"""Other tests of the same question, and checks of what the ANOVA assumes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from scoring.analysis.anova import NO_VARIANCE, one_way, pooled_error
from scoring.analysis.results import Check, Crowding, Method, Undefined
from scoring.analysis.units import Group, shared_blocks

PERMUTATIONS = 9_999
MAX_SHUFFLED = 2_000  # units; with more, the F test needs no such check
MAX_SHAPIRO = 5_000  # beyond this its p-value is not accurate

Found = tuple[float, float | None, float | None, float]  # statistic, df1, df2, p


def other_tests(groups: Sequence[Group], method: Method, seed: int) -> list[Check]:
    if method == "paired":
        tests = {"Permutation within pairs": lambda: _permutation(groups, seed, paired=True)}
    else:
        tests = {
            "Welch's ANOVA": lambda: _anova(groups, "welch"),
            "Kruskal-Wallis": lambda: _kruskal(groups),
            "Permutation": lambda: _permutation(groups, seed, paired=False),
        }
    return [_check(name, groups, test) for name, test in tests.items()]


def assumptions(groups: Sequence[Group], method: Method) -> list[Check]:
    return [
        _check("Normal errors (Shapiro-Wilk)", groups, lambda: _shapiro(groups, method)),
        _check("Equal variances (Bartlett)", groups, lambda: _bartlett(groups)),
        _check("Equal spread of subjects (Brown-Forsythe)", groups, lambda: _levene(groups)),
    ]


def crowding(groups: Sequence[Group], floor: float, ceiling: float) -> list[Crowding]:
    """The share of each condition within 2% of the scale from either end."""
    near = (ceiling - floor) / 50
    return [
        Crowding(
            group.condition,
            float((group.values <= floor + near).mean()),
            float((group.values >= ceiling - near).mean()),
        )
        for group in groups
        if near > 0
    ]


def _check(name: str, groups: Sequence[Group], test: Callable[[], Found]) -> Check:
    try:
        if len(groups) < 2:
            raise Undefined("fewer than two conditions have scores")
        pooled_error(groups)
        return Check(name, *test())
    except Undefined as reason:
        return Check(name, reason=str(reason))


def _anova(groups: Sequence[Group], method: Method) -> Found:
    test = one_way(groups, method)
    return test.F, test.df1, test.df2, test.p


def _kruskal(groups: Sequence[Group]) -> Found:
    values = np.concatenate([group.means for group in groups])
    _, which, ties = np.unique(values, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - (ties - 1) / 2)[which] - (len(values) + 1) / 2
    counts = np.array([group.n for group in groups])
    sums = np.add.reduceat(ranks, np.cumsum(counts) - counts)
    h = float((len(values) - 1) * (sums**2 / counts).sum() / (ranks**2).sum())
    return h, len(groups) - 1, None, float(special.chdtrc(len(groups) - 1, h))


def _permutation(groups: Sequence[Group], seed: int, paired: bool) -> Found:
    """Shuffle units among conditions. The sum of squares between them orders shuffles as F does."""
    if sum(group.n for group in groups) > MAX_SHUFFLED:
        raise Undefined(f"not needed with over {MAX_SHUFFLED:,} units")
    values = shared_blocks(groups) if paired else np.concatenate([g.means for g in groups])
    values = values - values.mean()
    counts = np.array([len(values) if paired else group.n for group in groups])

    def between(rows: np.ndarray) -> np.ndarray:
        sums = rows.sum(1) if paired else np.add.reduceat(rows, np.cumsum(counts) - counts, 1)
        return (sums**2 / counts).sum(1)

    random, seen, extreme = np.random.default_rng(seed), float(between(values[None])[0]), 0
    for _ in range(9):
        copies = np.broadcast_to(values, (PERMUTATIONS // 9, *values.shape))
        extreme += int((between(random.permuted(copies, axis=-1)) >= seen * (1 - 1e-12)).sum())
    test = one_way(groups, "paired" if paired else "pooled")
    return test.F, None, None, (extreme + 1) / (PERMUTATIONS + 1)


def _shapiro(groups: Sequence[Group], method: Method) -> Found:
    if method == "paired":
        means = shared_blocks(groups)
        errors = (means - means.mean(0) - means.mean(1, keepdims=True) + means.mean()).ravel()
    else:
        errors = np.concatenate([group.means - group.mean for group in groups if group.n > 1])
    if not 3 <= len(errors) <= MAX_SHAPIRO:
        raise Undefined(f"it needs 3 to {MAX_SHAPIRO:,} units")
    if not errors.std():
        raise Undefined(NO_VARIANCE)
    from scipy.stats import shapiro

    found = shapiro(errors / errors.std())
    return float(found.statistic), None, None, float(found.pvalue)


def _bartlett(groups: Sequence[Group]) -> Found:
    """On unit means. Tests on deviations from the median fail with three units a condition."""
    if not all(group.ss for group in groups):
        raise Undefined("a condition has one unit, or units that do not vary")
    error, df1 = pooled_error(groups), len(groups) - 1
    dfs, ss = np.array([(group.n - 1, group.ss) for group in groups]).T
    correction = 1 + ((1 / dfs).sum() - 1 / error.df) / (3 * df1)
    statistic = max(0.0, float(dfs @ np.log(error.variance * dfs / ss) / correction))
    return statistic, df1, None, float(special.chdtrc(df1, statistic))


def _levene(groups: Sequence[Group]) -> Found:
    spreads = [replace(g, means=np.abs(g.values - np.median(g.values))) for g in groups]
    return _anova(spreads, "pooled")
