"""An R script that repeats the main tests, with the scores inside it."""

import json
from collections.abc import Iterable

import numpy as np

from harness.reports.findings import Findings
from harness.reports.page import render
from scoring.analysis.plan import HYPOTHESES
from scoring.analysis.sample import Sample


def r_script(findings: Findings) -> str:
    values, rows = findings.scores.numbers("score")[0], []
    for year in findings.analysis.years:
        sample = Sample(findings.scores, year.year, findings.plan)
        for cell in sample.cells:
            own = cell.subject_values(sample.values(values))
            for unit, score in zip(cell.units.tolist(), own.tolist(), strict=True):
                block = "NA" if cell.blocks is None else f"{cell.unit}{cell.blocks[unit]}"
                if not np.isnan(score):
                    rows.append((year.year, cell.condition, unit + 1, block, score))
    years, conditions, units, blocks, scores = zip(*rows, strict=True) if rows else [()] * 5
    contrasts, two_way = findings.plan.contrasts or HYPOTHESES, findings.analysis.two_way
    return str(
        render(
            "analysis.R",
            simulated=findings.analysis.simulated,
            years=_vector(years),
            conditions=_vector(conditions),
            units=_vector(units),
            blocks=_vector(blocks),
            scores=_vector(scores),
            order=_vector(year.year for year in findings.analysis.years),
            methods=_vector(year.method for year in findings.analysis.years),
            names=_vector(contrast.name for contrast in contrasts),
            firsts=_vector(contrast.condition for contrast in contrasts),
            seconds=_vector(contrast.against for contrast in contrasts),
            two_way=bool(two_way and two_way.type2 and two_way.method == "pooled"),
        )
    )


def _vector(values: Iterable[object]) -> str:
    """JSON's strings and numbers are also R's, so a label cannot become code."""
    texts = [json.dumps(value, ensure_ascii=False) for value in values]
    lines = (", ".join(texts[at : at + 10]) for at in range(0, len(texts), 10))
    return "c(" + ",\n    ".join(lines) + ")"
