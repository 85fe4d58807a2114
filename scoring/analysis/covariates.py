"""Linear models with more than the condition: ANCOVA, and exploratory factors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from scoring.analysis.anova import NO_VARIANCE
from scoring.analysis.contrasts import estimate, judged
from scoring.analysis.plan import Contrast
from scoring.analysis.results import Adjustment, Factor, FTest, Interval, Undefined
from scoring.analysis.units import Cell, groups_of, method_for, sum_of_squares

MAX_CATEGORIES = 20


def ancova(
    cells: Sequence[Cell],
    values: np.ndarray,
    covariates: pd.DataFrame,
    contrasts: Sequence[Contrast],
    year: str,
    withheld: str | None,
) -> Adjustment:
    """Unit means of the score, on the condition and the unit means of the covariates."""
    values = np.where(covariates.notna().all(axis=1), values, np.nan)
    groups = groups_of(cells, values)
    names, n = list(covariates), sum(len(group.values) for group in groups)
    try:
        if len(groups) < 2:
            raise Undefined("fewer than two conditions have both scores and covariates")
        terms = _terms(covariates, cells, values)
        conditions = np.repeat(np.eye(len(groups)), [group.n for group in groups], axis=0)
        slopes = [
            np.concatenate([group.means for group in groups_of(cells, terms[name].to_numpy())])
            for name in terms
        ]
        design = np.column_stack([conditions, *slopes])
        pooled = method_for(groups) == "pooled"
        if not pooled and min(group.n for group in groups) < 3:
            raise Undefined("with unlike conditions, each needs at least three units")
        fit = _fit(np.concatenate([group.means for group in groups]), design, robust=not pooled)
    except Undefined as reason:
        return Adjustment(names, n, reason=str(reason))

    column = np.eye(design.shape[1])
    at = {group.condition: column[index] for index, group in enumerate(groups)}
    contrasts = [c for c in contrasts if c.condition in at and c.against in at]
    tests = [fit.t_test(at[c.condition] - at[c.against]) for c in contrasts]
    estimates = [
        estimate(t.effect.item(), t.sd.item(), fit.df_resid, "pooled" if pooled else "welch")
        for t in tests
    ]
    ends = np.column_stack([fit.params, fit.conf_int()])[len(groups) :].tolist()
    return Adjustment(
        names,
        n,
        _f_test(fit, np.diff(column[: len(groups)], axis=0)),
        {name: Interval(*row) for name, row in zip(terms, ends, strict=True)},
        judged(contrasts, estimates, year, withheld),
    )


def factor(cells: Sequence[Cell], values: np.ndarray, name: str, levels: pd.Series) -> Factor:
    """Compare subjects who share a cohort (or else a condition) but differ in this factor."""
    values = np.where(levels.notna(), values, np.nan)
    try:
        terms = _terms(levels.to_frame(name), cells, values)
        parts = []
        for cell in cells:
            columns = [values, *terms.to_numpy().T]
            part = pd.DataFrame(np.column_stack([cell.subject_values(c) for c in columns]))
            stratum = np.zeros_like(cell.units) if cell.unit == "subject" else cell.units
            parts.append(part.set_axis(stratum).dropna())
        # Centring within each stratum stands in for a column of the design for each.
        centred = np.vstack([part - part.groupby(level=0).transform("mean") for part in parts])
        fit = _fit(centred[:, 0], centred[:, 1:], absorbed=sum(p.index.nunique() for p in parts))
        return Factor(name, _f_test(fit, np.eye(terms.shape[1])))
    except Undefined as reason:
        return Factor(name, None, str(reason))


def _terms(columns: pd.DataFrame, cells: Sequence[Cell], values: np.ndarray) -> pd.DataFrame:
    """Numbers as they are and categories as indicators, on the rows that take part."""
    rows = np.concatenate([cell.rows for cell in cells])
    used = columns.iloc[rows[~np.isnan(values[rows])]]
    for name in used:
        if used[name].nunique() < 2:
            raise Undefined(f"{name} does not vary")
        if used[name].dtype.kind != "f" and used[name].nunique() > MAX_CATEGORIES:
            raise Undefined(f"{name} has more than {MAX_CATEGORIES} categories")
    return pd.get_dummies(used, prefix_sep=": ", drop_first=True, dtype=float).reindex(
        columns.index
    )


def _fit(values: np.ndarray, design: np.ndarray, robust: bool = False, absorbed: int = 0) -> Any:
    from statsmodels.regression.linear_model import OLS

    if (spare := len(design) - design.shape[1] - absorbed) < 1:
        raise Undefined("there are too few units for this many terms")
    lengths = np.linalg.norm(design, axis=0)
    if not lengths.all() or np.linalg.matrix_rank(design / lengths) < design.shape[1]:
        raise Undefined("it cannot be told apart from the conditions or cohorts")
    model = OLS(values, design)
    model.df_resid = spare
    fit = model.fit(cov_type="HC3" if robust else "nonrobust", use_t=True)
    if not sum_of_squares(fit.resid / 1000, values):
        raise Undefined(NO_VARIANCE)
    return fit


def _f_test(fit: Any, hypothesis: np.ndarray) -> FTest:
    test = fit.f_test(hypothesis)
    return FTest(float(test.fvalue), int(test.df_num), int(test.df_denom), float(test.pvalue))
