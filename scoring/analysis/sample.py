"""Who takes part in one year's analysis, and what became of the rest."""

import numpy as np

from scoring.analysis.plan import Plan
from scoring.analysis.results import Flow
from scoring.analysis.scores import Scores
from scoring.analysis.units import Group, cells_of, combine, groups_of


class Sample:
    """Masks here cover every row of the table; the cells pick out this year's."""

    def __init__(self, scores: Scores, year: str, plan: Plan):
        self.year = year
        self.labels = scores.labels
        self.notes: list[str] = []
        in_year = self._is("year", year)
        self.excluded = self._is("status", "excluded")
        # An agent that crashes is scored as it stood. A person who leaves has no overall score.
        self.dropouts = self._is("status", "dropout")
        left = self.dropouts & ~self._is("kind", "agent")
        self.rater, twins, self.unrated = self._one_rater(in_year & ~self.excluded & ~left)
        self.provisional = self._is("status", "provisional") | self.unrated
        self.counts = ~(self.excluded | left | self.unrated)
        rows = np.flatnonzero(in_year & ~twins)
        self.cells = cells_of(self.labels, rows, plan)
        self.scenarios = frozenset(self.labels["scenario"].iloc[rows].unique())

        self.withheld = None
        if year in plan.unfinished:
            self.withheld = "sessions are still to run"
        elif self.provisional[rows].any():
            self.withheld = "some scores are provisional"
        self._note_repeats(scores, plan)

    def values(self, column: np.ndarray) -> np.ndarray:
        return np.where(self.counts, column, np.nan)

    def groups(self, column: np.ndarray) -> list[Group]:
        return groups_of(self.cells, self.values(column))

    def missing(self, column: np.ndarray) -> np.ndarray:
        """The rows of subjects who were not excluded, yet will never have a score."""
        values, lost = self.values(column), np.zeros(len(column), bool)
        for cell in self.cells:
            lost[cell.rows] = np.isnan(cell.subject_values(values))[cell.subjects]
        return lost & ~self.excluded & ~self.provisional

    def flow(self, column: np.ndarray) -> list[Flow]:
        values, flows = self.values(column), []
        for cell in self.cells:
            scored = ~np.isnan(cell.subject_values(values))
            rows = cell.rows[cell.first]
            out, left = ~scored & self.excluded[rows], ~scored & self.dropouts[rows]
            parts = (out, left, ~scored & ~out & ~left, scored, scored & self.provisional[rows])
            flows.append(Flow(cell.condition, len(rows), *(int(part.sum()) for part in parts)))
        return flows

    def _is(self, name: str, label: str) -> np.ndarray:
        return (self.labels[name] == label).to_numpy()

    def _who(self) -> np.ndarray:
        names = ("subject", "condition", "cohort", "scenario", "seed")
        return combine(*(self.labels[name].array.codes for name in names))

    def _one_rater(self, rows: np.ndarray) -> tuple[str, np.ndarray, np.ndarray]:
        """The rater to use, the other's rows that repeat a subject, and those that do not."""
        human, automatic = (rows & self._is("rater", name) for name in ("human", "automatic"))
        if not (human.any() and automatic.any()):
            nobody = np.zeros(len(rows), bool)
            return (
                "human" if human.any() else "automatic" if automatic.any() else "",
                nobody,
                nobody,
            )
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
        if repeats := sum(len(cell.rows) - len(cell.first) for cell in self.cells):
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
                    "If the same people took every condition, use --paired."
                )
        if loners := sum(cell.loners for cell in self.cells):
            self.notes.append(f"Subjects without a cohort ({loners}) each count as their own.")
