"""Factorial designs: main effects and interactions, as contrasts of the cells' means."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations, product

import numpy as np
import pandas as pd
from msgspec.structs import asdict

from scoring.analysis.comparison import Comparison, differences
from scoring.analysis.plan import Contrast, Plan
from scoring.analysis.results import Effect, Undefined
from scoring.analysis.sample import Sample
from scoring.analysis.scores import Scores

MAX_CELLS = 200


def crossing(scores: Scores, sample: Sample, plan: Plan) -> tuple[Sample, pd.DataFrame]:
    """The sample with its conditions split by the factors, and each part's level of each."""
    rows = np.sort(np.concatenate([cell.rows for cell in sample.cells]))
    factors = pd.DataFrame({name: scores.text(name) for name in plan.crossed})
    for name in factors:
        if (blank := factors[name].iloc[rows] == "").any():
            raise Undefined(f"{scores.subjects[blank.idxmax()]} has no {name}")
        if factors[name].iloc[rows].nunique() < 2:
            raise Undefined(f"{name} has only one level")
    names = scores.labels["condition"].astype(str)
    if (factors.iloc[rows].groupby(names).nunique() > 1).any(axis=None):
        names = names.str.cat(factors, sep="/")
        if names.iloc[rows].nunique() > MAX_CELLS:
            raise Undefined(f"the factors make more than {MAX_CELLS} cells")
        split = replace(scores, labels=scores.labels.assign(condition=pd.Categorical(names)))
        whole, sample = sample, Sample(split, sample.year, plan)
        if not sample.within and not plan.paired and _units(sample) > _units(whole):
            raise Undefined(
                "a factor changes within a cohort or a subject; if subjects were assigned one by "
                "one use --unit subject, and if each had several cells add a period column"
            )
    cells = factors.iloc[rows].set_axis(names.iloc[rows]).groupby(level=0, sort=False).first()
    # In a study's table the rows' order is the draw's, which must not decide an effect's sign.
    places = {name: -place for place, name in enumerate(plan.declared)}
    return sample, cells.loc[sorted(cells.index, key=lambda name: places.get(name, 0))]


def _units(sample: Sample) -> int:
    return sum(cell.units.max() + 1 for cell in sample.cells if cell.blocks is None)


def hypotheses(keys: Sequence[Hashable], cells: pd.DataFrame) -> dict[tuple[str, ...], np.ndarray]:
    """Each term's. Every combination of levels weighs the same, whatever its size."""
    levels = {name: list(cells[name].unique()) for name in cells}
    had = [tuple(cells.loc[key]) for key in keys]
    for combination in product(*levels.values()):
        if combination not in had:
            which = " with ".join(map("{} {}".format, levels, combination))
            raise Undefined(f"there are no scores for {which}, so the factors are not crossed")
    member = np.array([[c == each for each in had] for c in product(*levels.values())], float)
    found = {}
    for term in (t for size in range(len(levels)) for t in combinations(levels, size + 1)):
        parts = [
            differences(len(own)) if name in term else np.full((1, len(own)), 1 / len(own))
            for name, own in levels.items()
        ]
        found[term] = reduce(np.kron, parts) @ (member / member.sum(1, keepdims=True))
    return found


def effects(comparison: Comparison, cells: pd.DataFrame) -> list[Effect]:
    terms = hypotheses(list(comparison.means), cells)
    return [_effect(comparison, weights, cells[list(term)]) for term, weights in terms.items()]


def contrasts(comparison: Comparison, cells: pd.DataFrame) -> list[list[Contrast]]:
    """Those that make up each effect."""
    keys = [str(key) for key in comparison.means]
    return [
        [
            Contrast("", "", "", (*((k, w) for k, w in zip(keys, row, strict=True) if w),))
            for row in rows
        ]
        for rows in hypotheses(keys, cells).values()
    ]


def _effect(comparison: Comparison, hypothesis: np.ndarray, factors: pd.DataFrame) -> Effect:
    term = ":".join(factors)
    try:
        test = comparison.test(hypothesis)
    except Undefined as reason:
        return Effect(term, reason=str(reason))
    fields = {name: value for name, value in asdict(test).items() if name != "ss"}
    if len(hypothesis) == 1:
        one = comparison.estimate(dict(zip(comparison.means, hypothesis[0], strict=True)))
        sides = [" − ".join(factors[name].unique()) for name in factors]
        fields["contrast"] = " × ".join(f"({s})" for s in sides) if len(sides) > 1 else sides[0]
        fields |= {name: getattr(one, name) for name in ("diff", "se", "ci_low", "ci_high")}
    return Effect(term, **fields)
