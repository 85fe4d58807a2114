"""The analysis of one evaluation."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal

import numpy as np
import pandas as pd
from msgspec.structs import replace

from ontology.files.errors import InputError
from scoring.analysis import checks, covariates, crossed, periods, variance
from scoring.analysis.comparison import Comparison
from scoring.analysis.contrasts import MAX_PAIRWISE, as_family, equivalence, holm, pairs, unadjusted
from scoring.analysis.measure import Measured, ends_of
from scoring.analysis.outages import Outages
from scoring.analysis.plan import ALPHA, HYPOTHESES, Contrast, Plan
from scoring.analysis.regression import Regression
from scoring.analysis.results import (
    Adjustment,
    Bound,
    Effect,
    FTest,
    Hypothesis,
    Measure,
    Undefined,
    Unit,
    Year,
)
from scoring.analysis.sample import Sample
from scoring.analysis.scores import OUTCOMES, Scores
from scoring.analysis.units import Group, shared_blocks

CROWDED = 0.15  # the usual share at which a floor or ceiling effect is reported


def unit_of(groups: Sequence[Group]) -> Unit:
    units = {group.unit for group in groups}
    return "cohort" if "cohort" in units else "scenario" if "scenario" in units else "subject"


def overall(comparison: Comparison) -> tuple[FTest | None, str | None]:
    try:
        return comparison.overall(), None
    except Undefined as reason:
        return None, str(reason)


def _held(found: Sequence[Hypothesis], main: Sequence[Hypothesis]) -> list[Hypothesis]:
    """A verdict that is withheld among the `main` ones is withheld here too."""
    reasons = {each.name: each.reason for each in main}
    return [replace(each, reason=each.reason or reasons.get(each.name)) for each in found]


def compare_measures(
    sample: Sample,
    columns: Mapping[str, np.ndarray],
    contrasts: Sequence[Contrast],
    main: Sequence[Hypothesis] = (),
) -> list[Measure]:
    """The main tests on each of many columns, such as the nodes of the tree."""
    found = []
    for name, column in columns.items():
        values = sample.values(column)
        ends = ends_of(name, values)
        comparison = sample.comparison(values, ends)
        if comparison.groups:
            test = overall(comparison)[0]
            hypotheses = _held(
                unadjusted(comparison, contrasts, sample.year, sample.withheld), main
            )
            summaries = variance.summaries(comparison.groups, comparison.method == "pooled", ends)
            found.append(Measure(name, summaries, test.p if test else None, hypotheses))
    for contrast in contrasts:
        family = [
            (m, at) for m in found for at, h in enumerate(m.hypotheses) if h.name == contrast.name
        ]
        adjusted = as_family([measure.hypotheses[at] for measure, at in family])
        for (measure, at), hypothesis in zip(family, adjusted, strict=True):
            measure.hypotheses[at] = hypothesis
    return [replace(m, p=p) for m, p in zip(found, holm([m.p for m in found]), strict=True)]


class YearAnalysis:
    """One year's results. What a reader must know of them is added to the sample's notes."""

    def __init__(self, scores: Scores, sample: Sample, measure: Measured, plan: Plan):
        self.scores, self.sample, self.measure, self.plan = scores, sample, measure, plan
        self.contrasts = plan.contrasts or HYPOTHESES
        self.values = sample.values(measure.values)
        self.baseline = pd.DataFrame()  # its terms, if the tests allow for one
        if plan.baseline:
            column = scores.column(plan.baseline).to_frame(plan.baseline)
            known = covariates.complete(self.values, column)
            try:
                self.baseline = covariates.terms_of(column, known)
            except Undefined as reason:
                sample.notes.append(f"The tests allow for no baseline: {reason}.")
            else:
                if lacking := sample.subjects(self.values) - sample.subjects(known):
                    sample.notes.append(f"Subjects with no baseline ({lacking}) are not tested.")

    def tested(self, values: np.ndarray) -> np.ndarray:
        values = np.where(self.sample.included, values, np.nan)
        return values if self.baseline.empty else covariates.complete(values, self.baseline)

    def comparison(self, values: np.ndarray, sample: Sample | None = None) -> Comparison:
        sample, values, ends = sample or self.sample, self.tested(values), self.measure.ends
        if self.baseline.empty:
            return sample.comparison(values, ends)
        return sample.regression(values, ends, self.baseline)

    def planned(self, comparison: Comparison) -> list[Hypothesis]:
        sample = self.sample
        return as_family(unadjusted(comparison, self.contrasts, sample.year, sample.withheld))

    def hypotheses(self, values: np.ndarray) -> list[Hypothesis]:
        return self.planned(self.comparison(values))

    def result(self, outages: Outages) -> Year:
        sample, measure, plan, values = self.sample, self.measure, self.plan, self.values
        comparison = self.comparison(values)
        # One who has no baseline is not tested, but is still described.
        groups = comparison.groups if self.baseline.empty else sample.groups(values)
        method, (test, reason) = comparison.method, overall(comparison)
        table = overall(comparison.classical())[0]
        hypotheses = outages.checked(self.planned(comparison), self.hypotheses)
        if plan.margin:
            hypotheses = [replace(h, equivalence=equivalence(h, *plan.margin)) for h in hypotheses]
        alike = None if sample.within else variance.icc(groups)
        periodic = comparison if sample.within and isinstance(comparison, Regression) else None
        year = Year(
            year=sample.year,
            unit=unit_of(groups),
            method=method,
            pooled=sample.pooled,
            by_family=sample.families and not sample.pooled and len(sample.scenarios) > 1,
            baseline=None if self.baseline.empty else plan.baseline,
            rater=sample.rater,
            subjects=sample.subjects(values),
            conditions=variance.summaries(groups, method == "pooled", measure.ends, measure.offset),
            anova=test,
            reason=reason,
            withheld=sample.withheld,
            classical=table,
            eta_squared=variance.eta_squared(table) if table else None,
            shares=None if sample.within else variance.shares(groups, alike),
            icc=alike,
            hypotheses=hypotheses,
            tukey=pairs(comparison),
            effects=self._effects(outages) if plan.crossed and groups else [],
            checks=checks.other_tests(groups, method, plan.seed),
            order=periods.order_checks(periodic) if periodic else [],
            assumptions=checks.assumptions(groups, method),
            crowding=checks.crowding(groups, measure.floor, measure.reference),
            flow=sample.flow(values),
            bounds=self._bounds() if hypotheses else [],
            ancova=self._ancova(hypotheses) if plan.covariates else None,
            factors=[
                covariates.factor(sample, values, n, self.scores.column(n)) for n in plan.factors
            ],
            outcomes=self._outcomes(hypotheses),
        )
        sample.notes += [*outages.notes(sample.year), *self._cautions(year, groups)]
        return year

    def _ancova(self, main: Sequence[Hypothesis]) -> Adjustment:
        baseline = None if self.baseline.empty else self.plan.baseline
        names = filter(None, [baseline, *self.plan.covariates])
        columns = pd.DataFrame({name: self.scores.column(name) for name in names})
        sample, ends = self.sample, self.measure.ends
        found = covariates.ancova(sample, self.values, ends, columns, self.contrasts)
        return replace(found, hypotheses=as_family(_held(found.hypotheses, main)))

    def _effects(self, outages: Outages) -> list[Effect]:
        try:
            sample, cells = crossed.crossing(self.scores, self.sample, self.plan)
            comparison = self.comparison(self.values, sample)
            effects = crossed.effects(comparison, cells)
        except Undefined as reason:
            return [Effect(":".join(self.plan.crossed), reason=str(reason))]

        def withheld(contrasts: Sequence[Contrast]) -> str | None:
            def tests(values: np.ndarray) -> list[Hypothesis]:
                return unadjusted(self.comparison(values, sample), contrasts, sample.year)

            both = zip(own := tests(self.values), outages.checked(own, tests), strict=True)
            return next((new.reason for old, new in both if new.reason != old.reason), None)

        terms = crossed.contrasts(comparison, cells)
        return [
            replace(
                effect, withheld=sample.withheld or (withheld(term) if outages.uptimes else None)
            )
            for effect, term in zip(effects, terms, strict=True)
        ]

    def _bounds(self) -> list[Bound]:
        measure, missing = self.measure, self.sample.missing(self.values)
        ends: dict[Literal["floor", "reference"], float] = {
            "floor": measure.floor,
            "reference": measure.reference,
        }
        return [
            Bound(end, at + measure.offset, self.hypotheses(np.where(missing, at, self.values)))
            for end, at in ends.items()
            if missing.any()
        ]

    def _outcomes(self, main: Sequence[Hypothesis]) -> list[Measure]:
        found, scores = [], self.scores
        for name in OUTCOMES:
            if name in scores.table.columns and name != scores.name(self.plan.measure):
                # A user's own column of that name need not be numbers.
                with suppress(InputError):
                    values, offset = scores.numbers(name)
                    columns = {name: values + offset}
                    for each in compare_measures(self.sample, columns, self.contrasts, main):
                        found.append(replace(each, hypotheses=as_family(each.hypotheses)))
        return found

    def _cautions(self, year: Year, groups: Sequence[Group]) -> list[str]:
        notes, plan = [], self.plan
        if blank := sum(flow.unscored for flow in year.flow):
            notes.append(f"Subjects with a blank {plan.measure} ({blank}) are left out.")
        for contrast in plan.contrasts or (HYPOTHESES if "TC2" in year.conditions else ()):
            if absent := [name for name in contrast.weights if name not in year.conditions]:
                notes.append(f"{contrast.name} is not tested: {absent[0]} has no scores.")
        if len(groups) > MAX_PAIRWISE:
            notes.append(f"Pairs are not compared with more than {MAX_PAIRWISE} conditions.")
        if year.method == "paired" and 0 < len(shared_blocks(groups)) < max(g.n for g in groups):
            notes.append(f"A paired contrast leaves out any {year.unit} that lacks one side of it.")
        if any(
            c.name == periods.CARRY_OVER and (c.p is not None and c.p < ALPHA) for c in year.order
        ):
            notes.append(
                "Scores depend on the condition that came before, so the difference within "
                "subjects may be biased."
            )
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
            notes.append(
                f"Only one subject counts in condition {single[0]!r}. If you expected more, "
                "check who left and how the label is spelled."
            )
        spreads = [check.p for check in year.assumptions[1:] if check.p is not None]
        if year.pooled and min(spreads, default=1) < ALPHA / 5:
            notes.append(
                "Some conditions vary more than others, so these pooled tests can mislead. "
                "`radar analyze --welch` does not pool them."
            )
        return notes
