"""Who takes part in one year's analysis, in what design, and what became of the rest."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ontology.files.errors import InputError
from scoring.analysis import periods, welch
from scoring.analysis.comparison import Comparison
from scoring.analysis.means import Means, linked, rows_of
from scoring.analysis.plan import Plan
from scoring.analysis.regression import Regression
from scoring.analysis.results import Flow, Method
from scoring.analysis.scores import Scores
from scoring.analysis.units import Cell, Group, combine
from scoring.analysis.welch import Ends


class Sample:
    """Masks here cover every row of the table; the cells pick out this year's."""

    def __init__(self, scores: Scores, year: str, plan: Plan):
        self.year = year
        self.labels = scores.labels
        self.pooled = plan.pooled and not plan.welch
        self.notes: list[str] = []
        # Unaided runs before and after the treatment enter as columns of the treatment's rows.
        in_year = self._is("year", year) & ~self._is("stage", "baseline")
        in_year &= ~self._is("stage", "after")
        self.no_shows, self.excluded = self._is("status", "no_show"), self._is("status", "excluded")
        # An agent that crashes is scored as it stood. A person who leaves has no overall score.
        self.dropouts = self._is("status", "dropout")
        gone = self.excluded | self.no_shows | (self.dropouts & ~self._is("kind", "agent"))
        self.rater, twins, self.unrated = self._one_rater(in_year & ~gone)
        self.provisional = self._is("status", "provisional") | self.unrated
        self.counts = ~(gone | self.unrated)
        self.included = in_year & ~twins
        rows = np.flatnonzero(self.included)
        if not len(rows):
            cause = (
                f"{year or 'the table'} has only unaided runs, and none whose stage is treatment"
            )
            raise InputError(cause, scores.file)
        self.scenarios = frozenset(self.labels["scenario"].iloc[rows].unique())

        self.within = periods.within_subjects(scores, rows)
        self.families = self.within and scores.has_families
        self.repeated = self.within or plan.paired
        if self.within:
            plan = replace(plan, paired=False)
            if not plan.unit and not periods.share_sequences(self.labels, rows):
                plan = replace(plan, unit="subject")
                self.notes.append(
                    "Members of one cohort had different sequences, so the subject is the unit."
                )
        codes = self.labels["condition"].array.codes[rows]
        present = np.flatnonzero(np.bincount(codes))
        self.cells = [Cell(self.labels, rows[codes == code], plan) for code in present]

        self.withheld = None
        unaided = self._is("stage", "after") | (self._is("stage", "baseline") & bool(plan.baseline))
        if year in plan.unfinished:
            self.withheld = "sessions are still to run"
        elif (self.provisional & (self.included | (unaided & self._is("year", year)))).any():
            self.withheld = "some scores are provisional"
        if not self.within:
            self._note_repeats(scores, plan)

    def values(self, column: np.ndarray) -> np.ndarray:
        """The column, with NaN in this year's rows that do not count, and in any other year's."""
        return np.where(self.counts & self.included, column, np.nan)

    def groups(self, values: np.ndarray) -> list[Group]:
        return [group for cell in self.cells if (group := cell.group(values))]

    def subjects(self, values: np.ndarray) -> int:
        """How many have a value. One who took several conditions counts once."""
        if self.repeated:
            return self.labels["subject"][self.included & ~np.isnan(values)].nunique()
        return sum(int((~np.isnan(cell.subject_values(values))).sum()) for cell in self.cells)

    def comparison(self, values: np.ndarray, ends: Ends) -> Comparison:
        """The way in which this design compares its conditions."""
        if self.within and not np.isnan(values[self.included]).all():
            return self.regression(values, ends, pd.DataFrame())
        groups = {group.condition: group for group in self.groups(values)}
        return Means(groups, self.pooled, ends)

    def regression(self, values: np.ndarray, ends: Ends, covariates: pd.DataFrame) -> Regression:
        """The same with covariates: on the runs where subjects have several, or else on units."""
        groups, pooled = self.groups(values), self.pooled
        names = [group.condition for group in groups]
        columns = {
            name: np.where(np.isnan(values), np.nan, column) for name, column in covariates.items()
        }
        if self.repeated:
            at, rows, terms = periods.runs_of(self.labels, self.cells, values, self.families)
            terms = (terms if self.within else {}) | {n: c[at, None] for n, c in columns.items()}
            method: Method = "within" if self.within else "paired"
            return Regression(names, rows, terms, method, pooled, groups=groups)
        terms = {name: rows_of(self.groups(c)).values[:, None] for name, c in columns.items()}
        method = "paired" if linked(groups) else "pooled" if pooled else "welch"
        skews = np.array([welch.skewness(g.mean, g.means.std(ddof=g.n > 1), ends) for g in groups])
        return Regression(names, rows_of(groups), terms, method, pooled, skews, groups)

    def missing(self, column: np.ndarray) -> np.ndarray:
        """The rows of subjects who were not excluded, yet will never have a score."""
        values, lost = self.values(column), np.zeros(len(column), bool)
        for cell in self.cells:
            lost[cell.rows] = np.isnan(cell.subject_values(values))[cell.subjects]
        return lost & ~self.excluded & ~self.no_shows & ~self.provisional

    def flow(self, column: np.ndarray) -> list[Flow]:
        values, flows = self.values(column), []
        for cell in self.cells:
            scored = ~np.isnan(cell.subject_values(values))
            rows = cell.rows[cell.first]
            gone = [~scored & why[rows] for why in (self.excluded, self.no_shows, self.dropouts)]
            parts = (*gone, ~scored & ~np.any(gone, 0), scored, scored & self.provisional[rows])
            flows.append(Flow(cell.condition, len(rows), *(int(part.sum()) for part in parts)))
        return flows

    def _is(self, name: str, label: str) -> np.ndarray:
        return (self.labels[name] == label).to_numpy()

    def _who(self) -> np.ndarray:
        names = ("subject", "condition", "cohort", "scenario", "seed", "period")
        return combine(*(self.labels[name].array.codes for name in names))

    def _one_rater(self, rows: np.ndarray) -> tuple[str, np.ndarray, np.ndarray]:
        """The rater to use, the other's rows that repeat a subject, and those that do not."""
        human, automatic = (rows & self._is("rater", name) for name in ("human", "automatic"))
        if not (human.any() and automatic.any()):
            nobody = np.zeros(len(rows), bool)
            only = "human" if human.any() else "automatic" if automatic.any() else ""
            return only, nobody, nobody
        who = self._who()
        both = np.isin(who, who[human]) & np.isin(who, who[automatic])
        finished = both[automatic].all() or not both[human].all()
        rater, other = ("human", automatic) if finished else ("automatic", human)
        self.notes.append(
            f"Human and automatic ratings are never pooled: these are the {rater} ones."
        )
        return rater, other & both, other & ~both

    def _note_repeats(self, scores: Scores, plan: Plan) -> None:
        subjects, codes = scores.subjects, self.labels["subject"].array.codes
        repeats = sum(len(cell.rows) - len(cell.first) for cell in self.cells)
        if repeats and len(scores.levels("period")) < 2:
            cell = next(cell for cell in self.cells if len(cell.rows) > len(cell.first))
            name = subjects.iloc[cell.rows[cell.first[np.bincount(cell.subjects).argmax()]]]
            self.notes.append(
                f"Some subjects, such as {name}, are repeated ({repeats} extra in all). "
                "Each counts once, with the mean of its rows."
            )
        people = [c.rows[c.first] for c in self.cells if c.blocks is None and not c.agents]
        if people and not plan.paired:
            seen = np.bincount(codes[np.concatenate(people)])
            if seen.max() > 1:
                name = subjects[codes == seen.argmax()].iloc[0]
                self.notes.append(
                    f"Some subject labels, such as {name}, are "
                    "repeated in several conditions or cohorts, and count as different subjects. "
                    "If the same people took every condition, add a period column or use --paired."
                )
        if loners := sum(cell.loners for cell in self.cells):
            self.notes.append(f"Subjects without a cohort ({loners}) each count as their own.")
