"""Other tests of the same question, and checks of what the ANOVA assumes."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy import stats

from scoring.analysis.means import pooled_error
from scoring.analysis.results import Check, Crowding, Method, Undefined
from scoring.analysis.units import Group, shared_blocks

PERMUTATIONS = 9_999
MAX_SHUFFLED = 2_000  # units; with more, the F test needs no such check
MAX_SHAPIRO = 5_000  # beyond this its p-value is not accurate

Test = Callable[[Sequence[Group]], Any]  # gives one of SciPy's results


def other_tests(groups: Sequence[Group], method: Method, seed: int) -> list[Check]:
    if method == "within":  # none of these allows for the period
        return []
    if method == "paired":
        return [_check("Permutation within pairs", groups, lambda g: _shuffled(g, seed, True))]
    df = len(groups) - 1
    return [
        _check("Kruskal-Wallis", groups, _kruskal, df),
        _check("Permutation", groups, lambda g: _shuffled(g, seed, False)),
    ]


def assumptions(groups: Sequence[Group], method: Method) -> list[Check]:
    if method == "within":
        return []
    df, spare = len(groups) - 1, sum(len(group.values) - 1 for group in groups)
    return [
        _check("Normal errors (Shapiro-Wilk)", groups, lambda g: _shapiro(g, method == "paired")),
        _check("Equal variances (Bartlett)", groups, _bartlett, df),
        _check("Equal spread of subjects (Brown-Forsythe)", groups, _levene, df, spare),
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


def _check(name: str, groups: Sequence[Group], test: Test, *df: int) -> Check:
    try:
        if len(groups) < 2:
            raise Undefined("fewer than two conditions have scores")
        pooled_error(groups)
        with np.errstate(all="ignore"):
            found = test(groups)
        if not np.isfinite(found.statistic):
            raise Undefined("the scores vary too little")
        df1, df2, *_ = *df, None, None
        return Check(name, float(found.statistic), df1, df2, float(found.pvalue))
    except Undefined as reason:
        return Check(name, reason=str(reason))


def _kruskal(groups: Sequence[Group]) -> Any:
    # SciPy ranks by merging, which takes half the time on groups that are in order already.
    return stats.kruskal(*(np.sort(group.means) for group in groups))


def _shuffled(groups: Sequence[Group], seed: int, paired: bool) -> Any:
    """Shuffle units among conditions. The sum of squares between them orders shuffles as F does."""
    if sum(group.n for group in groups) > MAX_SHUFFLED:
        raise Undefined(f"not needed with over {MAX_SHUFFLED:,} units")
    samples = list(shared_blocks(groups).T) if paired else [group.means for group in groups]
    if min(map(len, samples)) < 2:
        raise Undefined("it needs two units in every condition")
    centre = np.concatenate(samples).mean()
    return stats.permutation_test(
        [sample - centre for sample in samples],
        lambda *parts, axis: sum(part.sum(axis) ** 2 / part.shape[axis] for part in parts),
        permutation_type="samples" if paired else "independent",
        n_resamples=PERMUTATIONS,
        batch=1_000,
        alternative="greater",
        random_state=np.random.default_rng(seed),
    )


def _shapiro(groups: Sequence[Group], paired: bool) -> Any:
    if paired:
        if not len(means := shared_blocks(groups)):
            raise Undefined("no unit has every condition")
        errors = (means - means.mean(0) - means.mean(1, keepdims=True) + means.mean()).ravel()
    else:
        errors = np.concatenate([group.means - group.mean for group in groups if group.n > 1])
    if not 3 <= len(errors) <= MAX_SHAPIRO or not errors.std():
        raise Undefined(f"it needs 3 to {MAX_SHAPIRO:,} units that vary")
    return stats.shapiro(errors / errors.std())


def _bartlett(groups: Sequence[Group]) -> Any:
    """On unit means. Tests on deviations from the median fail with three units a condition."""
    if not all(group.ss for group in groups):
        raise Undefined("a condition has one unit, or units that do not vary")
    return stats.bartlett(*(group.means for group in groups))


def _levene(groups: Sequence[Group]) -> Any:
    # Two scores are equally far from their median, which leaves only rounding as the error.
    if max(len(group.values) for group in groups) < 3:
        raise Undefined("it needs more than two subjects in a condition")
    return stats.levene(*(group.values for group in groups))
