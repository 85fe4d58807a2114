"""Models with more than the condition: covariates, and exploratory factors."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from scoring.analysis.contrasts import unadjusted
from scoring.analysis.plan import Contrast
from scoring.analysis.regression import Regression, Rows, indicators
from scoring.analysis.results import Adjustment, Factor, Interval, Undefined
from scoring.analysis.sample import Sample
from scoring.analysis.welch import Ends

MAX_CATEGORIES = 20


def complete(values: np.ndarray, covariates: pd.DataFrame) -> np.ndarray:
    """The values of those whose covariates are all known."""
    return np.where(covariates.notna().all(axis=1), values, np.nan)


def terms_of(columns: pd.DataFrame, values: np.ndarray) -> pd.DataFrame:
    """Numbers as they are and categories as indicators, on the rows that have a value."""
    used = columns[~np.isnan(values)]
    for name in used:
        if used[name].nunique() < 2:
            raise Undefined(f"{name} does not vary")
        if used[name].dtype.kind != "f" and used[name].nunique() > MAX_CATEGORIES:
            raise Undefined(f"{name} has more than {MAX_CATEGORIES} categories")
    return pd.get_dummies(used, prefix_sep=": ", drop_first=True, dtype=float).reindex(
        columns.index
    )


def ancova(
    sample: Sample,
    values: np.ndarray,
    ends: Ends,
    covariates: pd.DataFrame,
    contrasts: Sequence[Contrast],
) -> Adjustment:
    """The design's own comparison, with the covariates added. No p is adjusted yet."""
    values = complete(values, covariates)
    names, n = list(covariates), sample.subjects(values)
    try:
        if len(sample.groups(values)) < 2:
            raise Undefined("fewer than two conditions have both scores and covariates")
        terms = terms_of(covariates, values)
        model = sample.regression(values, ends, terms)
        hypotheses = unadjusted(model, contrasts, sample.year, sample.withheld)
        if not any(hypothesis.se for hypothesis in hypotheses):
            model.overall()
    except Undefined as reason:
        return Adjustment(names, n, reason=str(reason))
    slopes, test = _slopes(model, terms), None
    with suppress(Undefined):
        test = model.overall()
    return Adjustment(names, n, test, slopes, hypotheses)


def _slopes(model: Regression, names: Iterable[str]) -> dict[str, Interval]:
    slopes = {}
    for name in names:
        with suppress(Undefined):
            slope = model.slope(name)
            slopes[name] = Interval(slope.diff, slope.ci_low, slope.ci_high)
    return slopes


def factor(sample: Sample, values: np.ndarray, name: str, levels: pd.Series) -> Factor:
    """Compare subjects who share a cohort (or else a condition) but differ in this factor."""
    values = complete(values, levels.to_frame())
    try:
        terms = terms_of(levels.to_frame(name), values)
        parts = []
        for at, cell in enumerate(sample.cells):
            columns = [values, *terms.to_numpy().T]
            part = pd.DataFrame(np.column_stack([cell.subject_values(c) for c in columns]))
            seats = np.zeros_like(cell.units) if cell.unit == "subject" else cell.units
            who = sample.labels["subject"].array.codes[cell.rows[cell.first]]
            parts.append(part.assign(seat=seats * len(sample.cells) + at, who=who).dropna())
        table = pd.concat(parts)
        seats, who, scores = (table.pop(column).to_numpy() for column in ("seat", "who", 0))
        each = np.arange(len(table))
        rows = Rows(scores, np.zeros_like(each), each, who if sample.repeated else each)
        cohorts, own = {"cohorts": indicators(seats)}, table.to_numpy()
        test = Regression([""], rows, cohorts | {name: own}, pooled=sample.pooled).term(name)
        singly = cohorts | dict(zip(terms, own.T[..., None], strict=True))
        slopes = _slopes(Regression([""], rows, singly, pooled=sample.pooled), terms)
        return Factor(name, test, slopes=slopes)
    except Undefined as reason:
        return Factor(name, None, str(reason))
