"""The whole analysis of a score table."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Literal

import numpy as np
import pandas as pd
from msgspec.structs import replace

from ontology.files.errors import InputError
from scoring.analysis import checks, covariates, variance
from scoring.analysis.anova import eta_squared, one_way, two_way
from scoring.analysis.contrasts import MAX_PAIRWISE, equivalence, holm, planned, tukey, verdict
from scoring.analysis.plan import ALPHA, HYPOTHESES, Contrast, Plan
from scoring.analysis.results import (
    Analysis,
    Bound,
    FTest,
    Measure,
    Method,
    TwoWay,
    Undefined,
    Unit,
    Year,
)
from scoring.analysis.sample import Sample
from scoring.analysis.scores import Scores, scores_of, year_order
from scoring.analysis.units import Group, groups_of, merged, method_for, shared_blocks
from scoring.analysis.years import Series

CROWDED = 0.15  # the usual share at which a floor or ceiling effect is reported
MAX_CELLS = 2_000  # conditions × years


def analyze(scores: Scores | pd.DataFrame, plan: Plan | None = None) -> Analysis:
    """Analyse a DataFrame, or what `read_scores` gives."""
    scores = scores if isinstance(scores, Scores) else scores_of(scores)
    plan = plan or Plan()
    _check(scores, plan)
    contrasts = plan.contrasts or HYPOTHESES
    values, offset = scores.numbers(plan.measure)
    samples = [Sample(scores, year, plan) for year in _years(scores, plan)]
    groups = {sample.year: sample.groups(values) for sample in samples}
    years = [_year(scores, s, groups[s.year], values, offset, plan) for s in samples]
    scored = {year: found for year, found in groups.items() if found}

    notes = list(scores.notes)
    if plan.measure == "score" and scores.pending.any():
        notes.append("Work not yet rated counts as 0 for now, so provisional scores will rise.")
    when: dict[str, list[str]] = {}
    for sample, year in zip(samples, years, strict=True):
        for note in [*sample.notes, *_cautions(year, groups[year.year], plan)]:
            when.setdefault(note, []).append(year.year)
    notes += [f"{', '.join(at)}: {note}" if len(years) > 1 else note for note, at in when.items()]
    if plan.unit and scores.levels("cohort") != [""]:
        notes.append("Cohorts were ignored, which is valid only if subjects were assigned singly.")

    both, deltas, gains = None, [], []
    if len({sample.rater for sample in samples} - {""}) > 1:
        both = TwoWay(reason="some years have human ratings and others automatic ones")
        notes.append(f"Years are not compared: {both.reason}.")
        scored = dict([scored.popitem()]) if scored else {}
    elif len(scored) > 1:
        series = Series(scored, plan.welch)
        both = two_way(scored, plan.welch)
        deltas = series.deltas({sample.year: sample.scenarios for sample in samples})
        gains = series.gains(contrasts, {sample.year: sample.withheld for sample in samples})

    every = [group for found in scored.values() for group in found]
    named = [[g for g in every if g.condition == name] for name in scores.levels("condition")]
    overall = [merged(parts) for parts in named if parts]
    method, single = method_for(overall, plan.welch), len(years) == 1
    test, reason = _anova(overall, method)
    return Analysis(
        measure=plan.measure,
        unit=_unit(overall),
        method=method,
        simulated="simulated" in scores.levels("kind"),
        conditions=years[0].conditions if single else variance.summaries(overall, method, offset),
        anova=test,
        reason=reason,
        icc=years[0].icc if single else variance.icc(every),
        tukey=years[0].tukey if single else tukey(overall, method),
        hypotheses=years[-1].hypotheses,
        two_way=both,
        deltas=deltas,
        gains=gains,
        years=years,
        notes=notes,
    )


def compare_measures(
    sample: Sample, columns: Mapping[str, np.ndarray], contrasts: Sequence[Contrast]
) -> list[Measure]:
    """The main tests on each of many columns, such as the nodes of the tree."""
    found = []
    for name, column in columns.items():
        if groups := sample.groups(column):
            method = method_for(groups)
            test = _anova(groups, method)[0]
            hypotheses = planned(groups, contrasts, method, sample.year, sample.withheld)
            found.append(
                Measure(
                    name, variance.summaries(groups, method), test.p if test else None, hypotheses
                )
            )
    for contrast in contrasts:
        family = [
            (m, at) for m in found for at, h in enumerate(m.hypotheses) if h.name == contrast.name
        ]
        ps = holm([measure.hypotheses[at].p_unadjusted for measure, at in family])
        for (measure, at), p in zip(family, ps, strict=True):
            old = measure.hypotheses[at]
            measure.hypotheses[at] = replace(old, p=p, verdict=verdict(old.diff, p, old.reason))
    return [replace(m, p=p) for m, p in zip(found, holm([m.p for m in found]), strict=True)]


def _check(scores: Scores, plan: Plan) -> None:
    if not all(isfinite(end) for end in (plan.floor, plan.reference) if end is not None):
        raise InputError("the floor and the reference must be numbers")
    if plan.margin and not plan.margin[0] < plan.margin[1]:
        raise InputError("the margin's lower bound must be below its upper bound")
    if len(scores.levels("condition")) * len(scores.levels("year")) > MAX_CELLS:
        raise InputError(f"conditions × years may be at most {MAX_CELLS:,}", scores.file)


def _years(scores: Scores, plan: Plan) -> list[str]:
    found = scores.levels("year")
    if plan.years and sorted(plan.years) != sorted(found):
        known = ", ".join(found) or "none"
        raise InputError(f"the order of years must name each once; there are {known}", scores.file)
    return list(plan.years) or year_order(found)


def _unit(groups: Sequence[Group]) -> Unit:
    units = {group.unit for group in groups}
    return "cohort" if "cohort" in units else "scenario" if "scenario" in units else "subject"


def _anova(groups: Sequence[Group], method: Method) -> tuple[FTest | None, str | None]:
    try:
        return one_way(groups, method), None
    except Undefined as reason:
        return None, str(reason)


def _scale(groups: Sequence[Group], offset: float, plan: Plan) -> tuple[float, float]:
    """The floor and the reference: as stated, or 0 and 1 if that fits, or the extremes seen."""
    low = min((float(group.values.min()) + offset for group in groups), default=0)
    high = max((float(group.values.max()) + offset for group in groups), default=1)
    if low >= 0 and high <= 1:
        low, high = 0.0, 1.0
    return (
        low if plan.floor is None else plan.floor,
        high if plan.reference is None else plan.reference,
    )


def _year(
    scores: Scores,
    sample: Sample,
    groups: list[Group],
    values: np.ndarray,
    offset: float,
    plan: Plan,
) -> Year:
    contrasts, method = plan.contrasts or HYPOTHESES, method_for(groups, plan.welch)
    test, reason = _anova(groups, method)
    hypotheses = planned(groups, contrasts, method, sample.year, sample.withheld)
    if plan.margin:
        hypotheses = [replace(h, equivalence=equivalence(h, *plan.margin)) for h in hypotheses]

    floor, reference = _scale(groups, offset, plan)
    ends: dict[Literal["floor", "reference"], float] = {"floor": floor, "reference": reference}
    counted, missing, bounds = sample.values(values), sample.missing(values), []
    for end, score in ends.items() if missing.any() and hypotheses else ():
        filled = groups_of(sample.cells, np.where(missing, score - offset, counted))
        again = planned(
            filled, contrasts, method_for(filled, plan.welch), sample.year, sample.withheld
        )
        bounds.append(Bound(end, score, again))

    adjusted = None
    if plan.covariates:
        columns = pd.DataFrame({name: scores.column(name) for name in plan.covariates})
        adjusted = covariates.ancova(
            sample.cells, counted, columns, contrasts, sample.year, sample.withheld
        )
    alike = variance.icc(groups)
    return Year(
        year=sample.year,
        unit=_unit(groups),
        method=method,
        rater=sample.rater,
        conditions=variance.summaries(groups, method, offset),
        anova=test,
        reason=reason,
        withheld=sample.withheld,
        eta_squared=eta_squared(test) if test and method != "welch" else None,
        shares=variance.shares(groups, alike),
        icc=alike,
        hypotheses=hypotheses,
        tukey=tukey(groups, method),
        checks=checks.other_tests(groups, method, plan.seed),
        assumptions=checks.assumptions(groups, method),
        crowding=checks.crowding(groups, floor - offset, reference - offset),
        flow=sample.flow(values),
        bounds=bounds,
        ancova=adjusted,
        factors=[
            covariates.factor(sample.cells, counted, n, scores.column(n)) for n in plan.factors
        ],
    )


def _cautions(year: Year, groups: Sequence[Group], plan: Plan) -> list[str]:
    """What a reader must know before trusting this year's results."""
    notes = []
    if blank := sum(flow.unscored for flow in year.flow):
        notes.append(f"Subjects with a blank {plan.measure} ({blank}) are left out.")
    tested = {hypothesis.name for hypothesis in year.hypotheses}
    for contrast in plan.contrasts or (HYPOTHESES if "TC2" in year.conditions else ()):
        if contrast.name not in tested:
            absent = (
                contrast.against if contrast.condition in year.conditions else contrast.condition
            )
            notes.append(f"{contrast.name} is not tested: {absent} has no scores.")
    if len(groups) > MAX_PAIRWISE:
        notes.append(f"Pairs are not compared with more than {MAX_PAIRWISE} conditions.")
    if year.method == "paired" and len(shared_blocks(groups)) < max(group.n for group in groups):
        notes.append(f"Paired tests leave out any {year.unit} that one of their conditions lacks.")
    for crowd in year.crowding:
        # On a scale taken from the scores themselves, one subject is always at each end.
        least = max(CROWDED, 1.5 / year.conditions[crowd.condition].n)
        for end, share in (("floor", crowd.at_floor), ("ceiling", crowd.at_ceiling)):
            if share > least:
                notes.append(
                    f"{share:.0%} of {crowd.condition} score at the {end}, "
                    "which can hide a difference."
                )
    if len(single := [n for n, c in year.conditions.items() if c.n == 1]) == 1 < len(groups):
        notes.append(f"Only one subject is in condition {single[0]!r}; is its label right?")
    spreads = [check.p for check in year.assumptions[1:] if check.p is not None]
    if year.method == "pooled" and min(spreads, default=1) < ALPHA / 5:
        again = planned(groups, plan.contrasts or HYPOTHESES, "welch", year.year, year.withheld)
        notes += [
            f"Some conditions vary more than others; on Welch's test {new.name} is {new.verdict}."
            for old, new in zip(year.hypotheses, again, strict=True)
            if old.verdict != new.verdict
        ]
        if not again:
            notes.append("Some conditions vary more than others, so Welch's test is the safer one.")
    return notes
