"""The whole analysis of a score table."""

from collections.abc import Sequence
from math import isfinite

import numpy as np
import pandas as pd
from msgspec.structs import replace

from ontology.files.errors import InputError
from scoring.analysis import variance
from scoring.analysis.contrasts import pairs
from scoring.analysis.headers import resembles
from scoring.analysis.means import Means
from scoring.analysis.measure import Measured, measured, with_ratios
from scoring.analysis.one_year import YearAnalysis, overall, unit_of
from scoring.analysis.outages import Outages
from scoring.analysis.plan import HYPOTHESES, Plan
from scoring.analysis.results import Analysis, TwoWay, Year
from scoring.analysis.sample import Sample
from scoring.analysis.scores import Scores, scores_of, year_order
from scoring.analysis.units import merged
from scoring.analysis.years import Series

MAX_CELLS = 2_000  # conditions × years
MAX_FACTORS = 6
UNRATED = (
    "These figures are provisional: texts not yet rated count as 0, so scores will rise. "
    "For a verdict, have them rated in the console or with “radar rate”, "
    "or set “rater: automatic” in study.yaml."
)


def analyze(scores: Scores | pd.DataFrame, plan: Plan | None = None) -> Analysis:
    """Analyse a DataFrame, or what `read_scores` gives."""
    scores = scores if isinstance(scores, Scores) else scores_of(scores)
    plan = plan or Plan()
    _check(scores, plan)
    samples, measure = samples_of(scores, plan)
    values, ends = measure.values, measure.ends
    outages = Outages(scores, measure)
    years = [YearAnalysis(scores, sample, measure, plan).result(outages) for sample in samples]
    scored = [sample for sample, year in zip(samples, years, strict=True) if year.conditions]

    unrated = bool(scores.unrated[~np.isnan(values)].any()) and plan.measure != "minutes"
    notes = [*[UNRATED] * unrated, *plan.notes, *scores.notes]
    when: dict[str, list[str]] = {}
    for sample in samples:
        for note in dict.fromkeys(sample.notes):
            when.setdefault(note, []).append(sample.year)
    notes += [f"{', '.join(at)}: {note}" if len(years) > 1 else note for note, at in when.items()]
    if plan.unit and scores.levels("cohort") != [""]:
        notes.append("Cohorts were ignored, which is valid only if subjects were assigned singly.")

    both, deltas, gains = None, [], []
    if len({sample.rater for sample in samples} - {""}) > 1:
        both = TwoWay(reason="some years have human ratings and others automatic ones")
        notes.append(f"Years are not compared: {both.reason}.")
        scored = scored[-1:]
    elif len(scored) > 1:
        series, contrasts = Series(scored, values, ends), plan.contrasts or HYPOTHESES
        both, deltas = series.two_way(), series.deltas()
        gains = outages.checked(
            series.gains(contrasts), lambda other: Series(scored, other, ends).gains(contrasts)
        )

    last = years[-1]
    whole = last if len(years) == 1 else _ignoring_years(scores, scored, measure, last)
    found = Analysis(
        measure=plan.measure,
        log=plan.log,
        unit=whole.unit,
        method=whole.method,
        simulated="simulated" in scores.levels("kind"),
        unrated=unrated,
        conditions=whole.conditions,
        anova=whole.anova,
        reason=whole.reason,
        icc=whole.icc,
        tukey=whole.tukey,
        hypotheses=last.hypotheses,
        effects=last.effects,
        adjusted=last.ancova,
        two_way=both,
        deltas=deltas,
        gains=gains,
        years=years,
        notes=notes,
    )
    return with_ratios(found) if plan.log else found


def samples_of(scores: Scores, plan: Plan) -> tuple[list[Sample], Measured]:
    """Each year's sample, oldest first, and the values of the rows that count."""
    found = scores.levels("year")
    if plan.years and sorted(plan.years) != sorted(found):
        known = ", ".join(found) or "none"
        raise InputError(f"the order of years must name each once; there are {known}", scores.file)
    samples = [Sample(scores, year, plan) for year in plan.years or year_order(found)]
    return samples, measured(scores, plan, np.any([s.counts & s.included for s in samples], 0))


def _check(scores: Scores, plan: Plan) -> None:
    if not all(isfinite(end) for end in (plan.floor, plan.reference) if end is not None):
        raise InputError("the floor and the reference must be numbers")
    if plan.margin and not plan.margin[0] < plan.margin[1]:
        raise InputError("the margin's lower bound must be below its upper bound")
    if len(scores.levels("condition")) * len(scores.levels("year")) > MAX_CELLS:
        raise InputError(f"conditions × years may be at most {MAX_CELLS:,}", scores.file)
    if len(plan.crossed) > MAX_FACTORS:
        raise InputError(f"at most {MAX_FACTORS} factors can be crossed")
    named = [plan.measure, *plan.covariates, *plan.factors, *plan.crossed]
    unused = set(scores.others) - {scores.name(name) for name in named}
    subjects = scores.labels["subject"]
    for label, matters, otherwise in (
        ("cohort", not plan.unit and not plan.paired, "say --unit subject"),
        ("period", len(subjects.cat.categories) < len(subjects), "rename or remove it"),
    ):
        for name in sorted(map(str, unused)) if matters and scores.levels(label) == [""] else ():
            if resembles(label, name) and _sorts_rows(scores, name):
                cause = f"the column {name} may hold the {label}, which decides the test"
                raise InputError(
                    f"{cause}; name it {label} if so, or else {otherwise}", scores.file
                )


def _sorts_rows(scores: Scores, name: str) -> bool:
    """Whether a column is labels that rows share, and is neither a score nor the condition."""
    text = scores.text(name)
    numbers = pd.to_numeric(text[text != ""], errors="coerce")
    fractions = bool((numbers % 1).any())
    # Only in a table of ours, which names its rater, is a column of 0 and 1 surely a node.
    if numbers.between(0, 1).all() and (fractions or "rater" in scores.sources):
        return False
    splits = text.groupby(scores.labels["condition"], observed=True).nunique().max() > 1
    return bool(splits) and text.nunique() < len(text) / (1 + fractions)


def _ignoring_years(
    scores: Scores, samples: Sequence[Sample], measure: Measured, last: Year
) -> Year:
    every = [group for sample in samples for group in sample.groups(measure.values)]
    named = {name: [g for g in every if g.condition == name] for name in scores.levels("condition")}
    groups = {name: merged(parts) for name, parts in named.items() if parts}
    means, parts = Means(groups, last.pooled, measure.ends), list(groups.values())
    summaries = variance.summaries(parts, means.method == "pooled", measure.ends, measure.offset)
    whole = replace(last, unit=unit_of(parts), conditions=summaries, icc=variance.icc(every))
    if any(sample.within for sample in samples):
        return replace(whole, anova=None, tukey=[], reason="each year is compared by itself")
    test, reason = overall(means)
    return replace(whole, method=means.method, anova=test, reason=reason, tukey=pairs(means))
