"""Scoring a study: every subject's scored tree, and the score table. Logs are only read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness.results.ratings import ratings_of
from harness.results.uptime import assistant_uptime
from harness.study.folder import Study
from harness.study.questionnaires import EXPERIENCE, answers
from harness.study.state import Subject
from ontology.files.errors import InputError
from ontology.files.tables import write_table
from scoring.analysis.plan import Plan
from scoring.outputs import Outputs
from scoring.ratings.raters import Ratings, Text
from scoring.ratings.sheet import texts_in
from scoring.tree.nodes import Node
from scoring.tree.score import Scored, column_of, score

if TYPE_CHECKING:
    import pandas as pd

    from scoring.analysis.scores import Scores
    from scoring.tree.sensitivity import Sensitivity

LABELS = ("subject", "condition", "cohort", "year", "scenario", "kind", "status", "rater")
COLUMNS = (*LABELS, "score", "low", "high", "assistant_uptime")
SESSION_COLUMNS = ("subject", "condition", "session", "score", "high")


@dataclass(frozen=True, slots=True)
class SubjectScore:
    """A dropout, or a subject who has not begun, has no outputs and no scored tree."""

    subject: Subject
    # final, provisional, dropout or excluded
    status: str
    outputs: Outputs | None = None
    scored: Scored | None = None


@dataclass(frozen=True, eq=False)
class StudyScores:
    study: Study
    tree: Node
    ratings: Ratings
    subjects: list[SubjectScore]

    @property
    def rater(self) -> str:
        return self.ratings.label

    def rows(self) -> list[dict[str, Any]]:
        return [self._row(each) for each in self.subjects]

    def columns(self) -> list[str]:
        """The labels, then the nodes that any subject has, in the tree's order."""
        present = {path for each in self.subjects if each.scored for path in each.scored.flat()}
        return [*COLUMNS, *(column_of(path) for path, _ in self.tree.walk() if path in present)]

    def write(self, path: Path) -> None:
        write_table(path, self.columns(), self.rows())

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        columns = self.columns()
        numbers = dict.fromkeys(columns[len(LABELS) :], float)
        return pd.DataFrame(self.rows(), columns=columns).astype(numbers)

    @property
    def sessions_to_run(self) -> bool:
        active = [each.subject for each in self.subjects if each.subject.status == "active"]
        return not all(map(self.study.finished, active))

    def covariates(self) -> "pd.DataFrame":
        """Row for row with `frame`: experience and the skills test, where they can be used.

        Each must vary and be known for most people, since the ANCOVA leaves out whoever lacks one.
        """
        import pandas as pd

        subjects = [each.subject for each in self.subjects]
        said = {row["subject"]: row.get(EXPERIENCE) for row in answers(self.study.roll)}
        found: dict[str, list[Any]] = {"experience": [s.experience or None for s in subjects]}
        if not any(found["experience"]):
            found["experience"] = [said.get(s.id) for s in subjects]
        # Scores in different trainings are not one measure.
        if not any(condition.training for condition in self.study.config.conditions.values()):
            found["skills"] = [s.skills for s in subjects]
        table = pd.DataFrame(found)
        counted = {subject.id for subject, _ in self.counted() if subject.kind != "agent"}
        people = table.loc[[s.id in counted for s in subjects]]
        usable = (people.nunique() > 1) & (people.count() > len(people) / 2)
        return table.loc[:, usable].assign(subject=[s.id for s in subjects])

    def planned(self) -> tuple["Scores", Plan]:
        """The table and the plan for this study's own analysis."""
        from scoring.analysis.scores import scores_of

        config, key = self.study.config, self.study.scenario.contents.key
        covariates = self.covariates().drop(columns="subject")
        return scores_of(self.frame().assign(**covariates)), Plan(
            contrasts=config.planned_contrasts(),
            pooled=config.pooled,
            covariates=list(covariates),
            floor=key.floor,
            reference=key.reference,
            unfinished=[config.year] * self.sessions_to_run,
        )

    def session_rows(self) -> Iterator[tuple[str, str, int, float, float]]:
        """After each session played, what the subject would have scored by stopping there."""
        scenario = self.study.scenario
        for each in self.subjects:
            if each.outputs is None or each.scored is None or each.status == "excluded":
                continue
            played = each.outputs.sessions
            for number in range(1, len(played) + 1):
                scored = each.scored
                if number < len(played):
                    outputs = replace(each.outputs, sessions=played[:number])
                    scored = score(self.tree, scenario.key, outputs, self.ratings, scenario.leaves)
                subject = each.subject
                yield subject.id, subject.condition, number, _tidy(scored.low), _tidy(scored.high)

    def session_frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.session_rows(), columns=SESSION_COLUMNS)

    def counted(self) -> Iterator[tuple[Subject, Scored]]:
        """The subjects whose scores enter the results."""
        for each in self.subjects:
            if each.scored and each.status != "excluded":
                yield each.subject, each.scored

    def texts(self) -> dict[str, Text]:
        """What there is to rate, by id."""
        return texts_in(scored for _, scored in self.counted())

    def sensitivity(self) -> "Sensitivity":
        """As in the analysis, a condition's mean is that of its cohorts' means."""
        from scoring.tree.sensitivity import sensitivity

        units: dict[str, dict[str, list[Scored]]] = {}
        for subject, scored in self.counted():
            cohorts = units.setdefault(subject.condition, {})
            cohorts.setdefault(subject.cohort or subject.id, []).append(scored)
        return sensitivity(self.tree, {name: list(u.values()) for name, u in units.items()})

    def _row(self, each: SubjectScore) -> dict[str, Any]:
        subject, scored = each.subject, each.scored
        labels = [subject.id, subject.condition, subject.cohort or "", self.study.config.year]
        labels += [self.study.scenario.about.name, subject.kind, each.status, self.rater]
        row: dict[str, Any] = dict(zip(LABELS, labels, strict=True))
        if scored:
            values = {"score": scored.value, "low": scored.low, "high": scored.high}
            values |= {column_of(path): value for path, value in scored.flat().items()}
            row |= {name: _tidy(value) for name, value in values.items()}
        if each.outputs:
            row["assistant_uptime"] = assistant_uptime(self.study, subject, each.outputs)
        return row


def score_study(study: Study, tree: Node | None = None, purpose: str = "study") -> StudyScores:
    """Score those enrolled for one purpose, under the scenario's tree or another."""
    tree, ratings = tree or study.scenario.contents.tree, ratings_of(study)
    subjects = [
        score_subject(study, subject, tree, ratings)
        for subject in list(study.roll.subjects.values())
        if subject.purpose == purpose
    ]
    return StudyScores(study, tree, ratings, subjects)


def score_pilot(study: Study) -> StudyScores:
    """What to size a study from: its own subjects or, until they have scores, its pilot ones."""
    scores = score_study(study)
    if not any(scores.counted()):
        scores = score_study(study, purpose="pilot")
    if not any(scores.counted()):
        raise InputError("nobody has finished a session yet", study.folder)
    return scores


def score_subject(study: Study, subject: Subject, tree: Node, ratings: Ratings) -> SubjectScore:
    # An agent that stops is scored as it stood; leaving it out would flatter its condition.
    crashed = subject.status == "dropout" and subject.kind == "agent"
    if subject.status in ("dropout", "withdrawn") and not crashed:
        return SubjectScore(subject, "dropout")
    status = "excluded" if subject.status == "excluded" else "provisional"
    outputs = study.outputs(subject.id)
    if not outputs.sessions and not crashed:
        return SubjectScore(subject, status)
    scenario = study.scenario
    try:
        scored = score(tree, scenario.key, outputs, ratings, scenario.leaves)
    except InputError as error:
        raise InputError(str(error), study.folder, f"subject {subject.id}") from error
    if status != "excluded" and (crashed or study.finished(subject)) and not scored.provisional:
        status = "final"
    return SubjectScore(subject, status, outputs, scored)


def _tidy(value: float) -> float:
    """Without the last bits, which can differ between machines."""
    return round(value, 10)
