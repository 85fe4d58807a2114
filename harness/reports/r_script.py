"""An R script that repeats the main tests, with the scores inside it."""

import json
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd

from harness.reports.findings import Findings
from harness.reports.page import render
from scoring.analysis import crossed, periods, welch
from scoring.analysis.comparison import differences
from scoring.analysis.one_year import YearAnalysis
from scoring.analysis.regression import RARE
from scoring.analysis.results import Hypothesis, Year
from scoring.analysis.sample import Sample

# A name, the family within which Holm's adjustment is made, the cells, and their weights.
Test = tuple[str, str, Sequence[str], np.ndarray]


def r_script(findings: Findings) -> str:
    years = list(zip(findings.samples, findings.analysis.years, strict=True))
    rows = pd.concat([_rows(findings, sample) for sample, _ in years], ignore_index=True)
    for name in ("person", "unit"):
        rows[name] = pd.factorize(rows[name])[0]
    tests = [test for sample, year in years for test in _tests(findings, sample, year)]
    if not any(sample.within for sample in findings.samples):
        tests += _over_years(findings)
    return str(
        render(
            "analysis.R",
            simulated=findings.analysis.simulated,
            pooled=str(findings.year.pooled).upper(),
            ends=_vector(map(float, findings.measure.ends)).replace("Infinity", "Inf"),
            tests=list(map(_written, tests)),
            columns={name: _vector(rows[name].tolist()) for name in rows},
            mild=welch.MILD,
            marked=welch.MARKED,
            cost=welch.COST,
            few=welch.FEW,
            rare=RARE,
        )
    )


def _cell(condition: str, year: str) -> str:
    return f"{condition} in {year}" if year else condition


def _rows(findings: Findings, sample: Sample) -> pd.DataFrame:
    """A row for each subject, or for each run where subjects have periods. Nobody is named."""
    analysis = YearAnalysis(findings.scores, sample, findings.measure, findings.plan)
    values = analysis.tested(analysis.values)
    summed = analysis.baseline.sum(axis=1).reindex(range(len(values)), fill_value=0)
    baseline = np.where(np.isnan(values), np.nan, summed)
    if sample.within and not np.isnan(values).all():
        at, runs, _ = periods.runs_of(sample.labels, sample.cells, values, sample.families)
        rows = periods.shared_labels(sample.labels, at, sample.families).assign(
            case_family=-1 if runs.families is None else runs.families,
            condition=sample.labels["condition"].to_numpy()[at],
            person=[f"{sample.year} {person}" for person in runs.persons],
            unit=[f"{sample.year} {unit}" for unit in runs.units],
            run=pd.Series(runs.periods).rank(method="first").astype(int),
            score=values[at],
            baseline=baseline[at],
        )
    else:
        parts = [pd.DataFrame(columns=["condition", "person", "unit", "score", "baseline"])]
        for cell in sample.cells:
            own, blocks = _cell(cell.condition, sample.year), cell.blocks
            units = [
                f"{own} {unit}" if blocks is None else f"{cell.unit}{blocks[unit]}"
                for unit in cell.units
            ]
            part = pd.DataFrame({"condition": cell.condition, "person": units, "unit": units})
            part["score"], part["baseline"] = map(cell.subject_values, (values, baseline))
            parts.append(part)
        rows = pd.concat(parts).dropna().assign(period=-1, scenario=-1, case_family=-1, run=0)
    cells = [_cell(condition, sample.year) for condition in rows.pop("condition")]
    return rows.assign(year=sample.year, cell=cells)


def _contrast(found: Hypothesis, name: str, family: str, signs: dict[str, int]) -> Test:
    cells = {_cell(c, y): sign * w for y, sign in signs.items() for c, w in found.weights.items()}
    return name, family, list(cells), np.array([list(cells.values())])


def _tests(findings: Findings, sample: Sample, year: Year) -> Iterator[Test]:
    """Those that the report could make."""
    cells = [_cell(condition, year.year) for condition in year.conditions]
    if year.anova:
        name = _cell("overall", year.year)
        yield name, name, cells, differences(len(cells))
    for found in year.hypotheses:
        if found.se:
            yield _contrast(found, _cell(found.name, year.year), year.year, {year.year: 1})
    if any(effect.p is not None for effect in year.effects):
        split, levels = crossed.crossing(findings.scores, sample, findings.plan)
        terms = crossed.hypotheses(list(year.conditions), levels) if split is sample else {}
        for effect, weights in zip(year.effects, terms.values(), strict=False):
            if effect.p is not None:
                name = _cell(effect.term, year.year)
                yield name, name, cells, weights


def _over_years(findings: Findings) -> Iterator[Test]:
    analysis = findings.analysis
    for gain in analysis.gains:
        if gain.se:
            family, signs = f"gains {gain.year} {gain.primary}", {gain.year: 1, gain.since: -1}
            yield _contrast(gain, _cell(f"gain {gain.name}", gain.year), family, signs)
    if analysis.two_way and analysis.two_way.condition:
        years = [year.year for year in analysis.years if year.conditions]
        cells = [_cell(condition, year) for condition in analysis.conditions for year in years]
        sizes = len(analysis.conditions), len(years)
        for name in ("condition", "year", "condition:year"):
            parts = [
                differences(size) if factor in name else np.ones((1, size)) / size
                for factor, size in zip(("condition", "year"), sizes, strict=True)
            ]
            yield name, name, cells, np.kron(*parts)


def _written(test: Test) -> dict[str, str]:
    name, family, cells, weights = test
    parts = {
        "name": [name],
        "family": [family],
        "cells": cells,
        "weights": weights.ravel().tolist(),
    }
    return {label: _vector(values) for label, values in parts.items()}


def _vector(values: Iterable[object]) -> str:
    """JSON's strings and numbers are also R's, so a label cannot become code."""
    texts = [json.dumps(value, ensure_ascii=False) for value in values]
    lines = (", ".join(texts[at : at + 10]) for at in range(0, len(texts), 10))
    return "c(" + ",\n    ".join(lines) + ")"
