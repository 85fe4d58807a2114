"""Everything that the reports say, worked out from a series of evaluations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pandas as pd

from harness.reports.evaluation import Evaluation
from ontology.files.errors import InputError
from scoring.analysis.analyze import analyze, samples_of
from scoring.analysis.measure import Measured
from scoring.analysis.one_year import compare_measures
from scoring.analysis.plan import HYPOTHESES, Plan
from scoring.analysis.results import Analysis, Measure, Year
from scoring.analysis.sample import Sample
from scoring.analysis.scores import LABELS, OUTCOMES, RANGE, UPTIME, Scores, scores_of, year_order

RUN = ("subject", "condition", "period")  # whichever of these a table has say whose its rows are
MAX_ANSWERS = 8  # a question with more kinds of answer is free text, which can name its writer


@dataclass(frozen=True, eq=False)
class Findings:
    """All but `evaluations`, `analysis` and `scores` describe the latest evaluation."""

    evaluations: Sequence[Evaluation]
    analysis: Analysis
    scores: Scores
    plan: Plan
    samples: Sequence[Sample]  # one for each year
    measure: Measured
    subjects: pd.DataFrame  # subject, condition, unit, status, period, score
    nodes: list[Measure]
    sessions: list[Measure]
    questions: list[Measure]
    answers: pd.DataFrame  # counts of each question's choices, by condition
    notes: list[str]

    @property
    def latest(self) -> Evaluation:
        return self.evaluations[-1]

    @property
    def year(self) -> Year:
        return self.analysis.years[-1]


def in_order(evaluations: Sequence[Evaluation], stated: Sequence[str] = ()) -> list[Evaluation]:
    """One evaluation for each year, oldest first, each with a label of its own."""
    series = []
    for evaluation in evaluations:
        scores = evaluation.scores
        if scores.empty:
            raise InputError("there are no subjects to report on yet", evaluation.name)
        if evaluation.year or "year" not in scores:
            series.append(evaluation)
            continue
        for year, rows in scores.groupby(scores["year"].fillna("").astype(str), sort=False):
            series.append(replace(evaluation, scores=rows, year=year))
    if len(series) > 1:
        series = [replace(each, year=each.year or each.name) for each in series]
    # Studies of one year keep the order in which they were given, and go by their names.
    years = [each.year for each in series]
    series.sort(key=lambda each: year_order(years).index(each.year))
    series = [replace(e, year=e.name) if years.count(e.year) > 1 else e for e in series]
    years = [each.year for each in series]
    if twice := [year for year in years if years.count(year) > 1]:
        cause = f"two evaluations are both called {twice[0]!r}"
        raise InputError(f"{cause}; give each its own `name` in study.yaml, or its own year")
    if stated:
        if sorted(stated) != sorted(years):
            raise InputError(
                f"the order of years must name each once; there are {', '.join(years)}"
            )
        series = [replace(each, order=stated.index(each.year)) for each in series]
    if all(each.order is not None for each in series):
        return sorted(series, key=lambda each: each.order or 0)
    return series


def prepared(series: Sequence[Evaluation]) -> tuple[Scores, Plan]:
    """One score table for evaluations that are in order, and the latest one's plan."""
    frames = [each.scores.assign(year=each.year) for each in series]
    for frame, each in zip(frames, series, strict=True):
        # Two scenarios can share a name; only the hash shows that one was run again.
        if "scenario" in each.hashes and len(set(frame.get("scenario", ()))) < 2:
            frame["scenario"] = each.hashes["scenario"]
    frame, latest = pd.concat(frames, ignore_index=True), series[-1]
    covariates, usage = (_aligned(t, frame, latest.year) for t in (latest.covariates, latest.usage))
    plan = replace(
        latest.plan,
        covariates=list(covariates),
        factors=list(usage),
        floor=latest.floor if latest.plan.measure == "score" else None,
        reference=latest.reference if latest.plan.measure == "score" else None,
        years=[each.year for each in series],
        unfinished=[each.year for each in series if each.sessions_to_run],
        notes=[f"{e.year}: " * (len(series) > 1) + note for e in series for note in e.plan.notes],
    )
    return scores_of(frame.assign(**covariates).assign(**usage)), plan


def _aligned(table: pd.DataFrame | None, rows: pd.DataFrame, year: str) -> pd.DataFrame:
    """A table by subject or by run, row for row with one year's scores."""
    if table is None or table.empty:
        return rows[[]]
    keys = [name for name in RUN if name in table and name in rows]
    mine, labels = _runs(rows.loc[rows["year"] == year, keys]), _runs(table[keys])
    table = table.drop(columns=["score", *LABELS], errors="ignore").dropna(axis=1, how="all")
    if labels.tolist() == mine.tolist():  # the score table's own columns, where labels can repeat
        table = table.set_axis(mine.index)
    else:
        table = table.set_axis(labels).groupby(level=0).last().reindex(mine).set_axis(mine.index)
    return table.reindex(rows.index).rename(columns=str)


def _runs(keys: pd.DataFrame) -> pd.Series:
    first, *others = (
        keys[name].astype("string").fillna("").str.removesuffix(".0") for name in keys
    )
    return first.str.cat(others, sep=" ") if others else first


def findings_of(evaluations: Sequence[Evaluation]) -> Findings:
    series = in_order(evaluations)
    notes, latest = _comparable(series), series[-1]
    scores, plan = prepared(series)

    def aligned(table: pd.DataFrame | None) -> pd.DataFrame:
        return _aligned(table, scores.named(), latest.year)

    asked = aligned(latest.questionnaire).replace("", np.nan)
    nodes = _nodes(latest.scores, {*plan.covariates, *plan.factors, *plan.crossed, *asked})
    analysis, (samples, measure) = analyze(scores, plan), samples_of(scores, plan)
    sample = samples[-1]

    def compared(columns: pd.DataFrame) -> list[Measure]:
        values = {str(name): columns[name].to_numpy(float, na_value=np.nan) for name in columns}
        return compare_measures(sample, values, plan.contrasts or HYPOTHESES, analysis.hypotheses)

    sessions = latest.sessions
    if sessions is not None and not sessions.empty:
        runs = [name for name in RUN if name in sessions]
        sessions = sessions.pivot_table("score", runs, "session").reset_index()
    numbers = asked.apply(pd.to_numeric, errors="coerce") if len(asked.columns) else asked
    numbers = numbers.loc[:, numbers.count() == asked.count()]
    return Findings(
        evaluations=series,
        analysis=analysis,
        scores=scores,
        plan=plan,
        samples=samples,
        measure=measure,
        subjects=_subjects(scores, sample, measure.values + measure.offset),
        nodes=compared(aligned(latest.scores[["subject", *nodes]])),
        sessions=compared(aligned(sessions)),
        questions=compared(numbers),
        answers=_answers(asked.drop(columns=list(numbers)), scores, sample),
        notes=notes + analysis.notes,
    )


def _comparable(series: Sequence[Evaluation]) -> list[str]:
    trees = {each.hashes["tree"]: each.year for each in series if "tree" in each.hashes}
    if len(trees) > 1:
        raise InputError(
            f"{' and '.join(trees.values())} were scored under different trees, so their scores "
            "cannot be compared; add --rescore to score them all under the latest one's tree"
        )
    notes = []
    for old, new in pairwise(series):
        if len({each.hashes["backstory"] for each in (old, new) if "backstory" in each.hashes}) > 1:
            notes.append(
                f"The backstory changed from {old.year} to {new.year}, so what an assistant "
                "learned before may no longer apply."
            )
    return notes


def _nodes(scores: pd.DataFrame, others: set[str]) -> list[str]:
    """The columns of numbers. Beside scores from 0 to 1, one that is not so is no node."""
    columns = list(scores)
    if UPTIME in columns[columns.index("score") :]:  # a study puts its nodes after this column
        others = others | set(columns[: columns.index(UPTIME)]) - {"score"}
    others = {*LABELS, *RANGE, *OUTCOMES[1:], UPTIME, "baseline", "model_cost", *others}
    numbers = scores.drop(columns=list(others), errors="ignore").select_dtypes("number")
    within = ~((numbers < 0) | (numbers > 1 + 1e-9)).any()
    return [n for n in numbers if n != "score" and (within[n] or not within.get("score", False))]


def _subjects(scores: Scores, sample: Sample, values: np.ndarray) -> pd.DataFrame:
    parts = []
    for cell in sample.cells:
        labels = scores.named().iloc[cell.rows[cell.first]]
        seat = labels[cell.unit] if cell.unit != "subject" else ""
        rows = labels[["subject", "condition", "status", "period"]]
        parts.append(rows.assign(unit=seat, score=cell.subject_values(values)))
    return pd.concat(parts, ignore_index=True).astype({"unit": str, "condition": str})


def _answers(asked: pd.DataFrame, scores: Scores, sample: Sample) -> pd.DataFrame:
    choices = asked.loc[sample.included & sample.counts, asked.nunique().between(1, MAX_ANSWERS)]
    choices = choices.loc[:, choices.nunique() < choices.count()]
    counts = {
        name: pd.crosstab(choices[name].dropna().astype(str), scores.labels["condition"])
        for name in choices
    }
    return pd.concat(counts).fillna(0) if counts else pd.DataFrame()
