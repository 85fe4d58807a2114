"""Scoring a study: every run's scored tree, and the score table. Logs are only read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from harness.results.changes import changes_under_way
from harness.results.ratings import ratings_of
from harness.results.uptime import assistant_uptime
from harness.study.design import plan_of
from harness.study.folder import Study
from harness.study.proposal_files import ProposalFiles
from harness.study.questionnaire_answers import answers, run_answers
from harness.study.questionnaires import EXPERIENCE
from harness.study.state import StudyRun, Subject
from ontology.files.errors import InputError
from ontology.files.tables import write_table
from scenarios.checks.reference import floor_shift
from scenarios.format.scenario import CASE_COLUMNS, Scenario
from scoring.analysis.plan import Plan
from scoring.behaviour.reliance import RELIANCE_COLUMNS, JudgedProposal, reliance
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
NUMBERS = ("score", "low", "high", "minutes")
# The tree's nodes come after this column.
UPTIME = "assistant_uptime"
SESSION_COLUMNS = ("subject", "condition", "session", "score", "high")


@dataclass(frozen=True, slots=True)
class RunScore:
    """A run that was missed, dropped or has not begun has no outputs and no scored tree."""

    subject: Subject
    run: StudyRun
    # final, provisional, no_show, dropout or excluded
    status: str
    outputs: Outputs | None = None
    scored: Scored | None = None


@dataclass(frozen=True, eq=False)
class StudyScores:
    study: Study
    # In place of each scenario's own.
    other_tree: Node | None
    ratings: Ratings
    runs: list[RunScore]

    @property
    def rater(self) -> str:
        return self.ratings.label

    @property
    def tree(self) -> Node:
        return self.other_tree or self.study.scenario.contents.tree

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """One for each run. A treatment's row also has the subject's scores without it."""
        rows = list(map(self._row, self.runs))
        unaided = {(row["subject"], row["stage"]): row.get("score") for row in rows}
        for row in (row for row in rows if row["stage"] == "treatment"):
            row |= {stage: unaided.get((row["subject"], stage)) for stage in self._stages}
        columns = self.columns()
        return [{name: row[name] for name in columns if name in row} for row in rows]

    @property
    def _stages(self) -> list[str]:
        return [stage for stage in ("baseline", "after") if getattr(self.study.config, stage)]

    @property
    def _reliance(self) -> list[str]:
        return [*RELIANCE_COLUMNS] * any(c.assistant for c in self.study.config.conditions.values())

    @cached_property
    def proposals(self) -> Callable[[StudyRun], list[JudgedProposal]]:
        return ProposalFiles(self.study).of

    @cached_property
    def _answers(self) -> dict[str, dict[str, Any]]:
        return {e.run.log: run_answers(self.study, e.subject, e.run) for e in self.runs}

    @cached_property
    def _nodes(self) -> list[str]:
        """Those that any run has, in the trees' order."""
        present = {path for each in self.runs if each.scored for path in each.scored.flat()}
        scenarios = map(self.study.scenario_in, self.study.config.scored_folders)
        trees = (self.other_tree or scenario.contents.tree for scenario in scenarios)
        paths = dict.fromkeys(path for tree in trees for path, _ in tree.walk())
        return [self._column(path) for path in paths if path in present]

    def _column(self, path: str) -> str:
        return column_of(path, self.study.config.factors)

    @property
    def questions(self) -> list[str]:
        return list(dict.fromkeys(name for answers in self._answers.values() for name in answers))

    def columns(self) -> list[str]:
        config = self.study.config
        design = ["period", "sequence"] * (len(config.scored_folders) > 1 or config.draws_from_one)
        design += CASE_COLUMNS * config.draws_from_one
        design += ["stage"] * bool(self._stages) + config.factors
        answered = *self._stages, *self.questions, *self._reliance
        return [*LABELS, *design, *NUMBERS, *answered, UPTIME, *self._nodes]

    def write(self, path: Path) -> None:
        write_table(path, self.columns(), self.rows)

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        numbers = [*NUMBERS, *self._stages, *self._reliance, UPTIME, *self._nodes]
        return pd.DataFrame(self.rows, columns=self.columns()).astype(dict.fromkeys(numbers, float))

    @property
    def sessions_to_run(self) -> bool:
        subjects = (each.subject for each in self.runs)
        return not all(self.study.finished(s) for s in subjects if self.study.holds_place(s))

    @property
    def floor_and_reference(self) -> tuple[float | None, float | None]:
        """The means over the treatment's scenarios. Where mail was left out, the lowest floor."""
        keys = [self.study.scenario_in(name).contents.key for name in self.study.config.scenarios]
        floor = _mean([key.floor for key in keys])
        reference = _mean([key.reference for key in keys])
        shifts = [
            floor_shift(self.study.scenario_of(each.run), each.outputs.withheld)
            for each, _ in self.counted()
            if each.outputs and each.run.stage == "treatment"
        ]
        if floor is None or not shifts or not min(shifts):
            return floor, reference
        floor += min(shifts)
        # With nearly everything left out, there is no room between the two.
        return (floor, reference) if floor < (reference or 1) else (None, None)

    def covariates(self) -> "pd.DataFrame":
        """A row for each subject: experience and the skills test, where they can be used.

        Each must vary and be known for most people, since the ANCOVA leaves out whoever lacks one.
        Where subjects are compared with themselves, neither tells anything.
        """
        import pandas as pd

        config = self.study.config
        subjects = list({each.subject.id: each.subject for each in self.runs}.values())
        said = {r["subject"]: r[q] for r in answers(self.study.state) for q in EXPERIENCE if q in r}
        found: dict[str, list[Any]] = {"experience": [s.experience or None for s in subjects]}
        if not any(found["experience"]):
            found["experience"] = [said.get(s.id) for s in subjects]
        # Scores in different trainings are not one measure.
        if not any(condition.training for condition in config.conditions.values()):
            found["skills"] = [s.skills for s in subjects]
        table = pd.DataFrame(found)
        counted = {each.subject.id for each, _ in self.counted() if each.subject.kind != "agent"}
        people = table.loc[[s.id in counted for s in subjects]]
        usable = (people.nunique() > 1) & (people.count() > len(people) / 2)
        usable &= config.design == "between"
        return table.loc[:, usable].assign(subject=[s.id for s in subjects])

    def planned(self) -> tuple["Scores", Plan]:
        """The table and the plan from which to size a later study."""
        from scoring.analysis.scores import scores_of

        config, covariates = self.study.config, self.covariates()
        floor, reference = self.floor_and_reference if config.measure == "score" else (None, None)
        return scores_of(self.frame().merge(covariates, "left", "subject")), replace(
            plan_of(config),
            covariates=list(covariates.drop(columns="subject")),
            floor=floor,
            reference=reference,
            unfinished=[config.year] * self.sessions_to_run,
            notes=changes_under_way(self.study),
        )

    def session_rows(self) -> Iterator[tuple[str, str, int, float, float]]:
        """After each session played, what the run would have scored by stopping there."""
        for each, last in self.counted():
            if each.outputs is None or each.run.stage != "treatment":
                continue
            played, scenario = each.outputs.sessions, self.study.scenario_of(each.run)
            for number in range(1, len(played) + 1):
                scored = last
                if number < len(played):
                    outputs = replace(each.outputs, sessions=played[:number])
                    scored = score_outputs(scenario, outputs, self.ratings, self.other_tree)
                who = each.subject.id, each.run.condition
                yield *who, number, _tidy(scored.low), _tidy(scored.high)

    def session_frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.session_rows(), columns=SESSION_COLUMNS)

    def counted(self) -> Iterator[tuple[RunScore, Scored]]:
        """The runs whose scores enter the results."""
        return ((e, e.scored) for e in self.runs if e.scored and e.status != "excluded")

    def texts(self) -> dict[str, Text]:
        """What there is to rate, by id."""
        return texts_in(scored for _, scored in self.counted())

    def sensitivity(self) -> "Sensitivity":
        """As in the analysis, a condition's mean is that of its cohorts' means."""
        from scoring.tree.sensitivity import sensitivity

        units: dict[str, dict[str, list[Scored]]] = {}
        for each, scored in self.counted():
            if each.run.stage == "treatment":
                cohorts = units.setdefault(each.run.condition, {})
                cohorts.setdefault(each.subject.cohort or each.subject.id, []).append(scored)
        return sensitivity(self.tree, {name: list(u.values()) for name, u in units.items()})

    def _row(self, each: RunScore) -> dict[str, Any]:
        study, subject, run, scored = self.study, each.subject, each.run, each.scored
        name = study.scenario_of(run).about.name
        labels = [subject.id, run.condition, subject.cohort or "", study.config.year]
        labels += [name, subject.kind, each.status, self.rater]
        row: dict[str, Any] = dict(zip(LABELS, labels, strict=True))
        row |= {"period": run.period, "sequence": subject.sequence, "stage": run.stage}
        row |= dict(zip(CASE_COLUMNS, study.scenario_of(run).case_labels, strict=False))
        row |= study.config.conditions[run.condition].factors | self._answers[run.log]
        if scored and each.outputs:
            values = {"score": scored.value, "low": scored.low, "high": scored.high}
            values |= {self._column(path): value for path, value in scored.flat().items()}
            row |= {name: _tidy(value) for name, value in values.items()}
            row["minutes"] = round(sum(session.time for session in run.sessions) / 60, 4)
            row |= reliance([p for p in self.proposals(run) if p.outcome != "withdrawn"])
            row[UPTIME] = assistant_uptime(study, run, each.outputs)
        return row


def score_study(study: Study, tree: Node | None = None, purpose: str = "study") -> StudyScores:
    """Score those enrolled for one purpose, under each scenario's own tree or another."""
    ratings, subjects = ratings_of(study), list(study.state.subjects.values())
    runs = [run for s in subjects if s.purpose == purpose for run in study.scored_runs(s)]
    return StudyScores(study, tree, ratings, [score_of(study, run, tree, ratings) for run in runs])


def score_pilot(study: Study) -> StudyScores:
    """What to size a study from: its own subjects or, until they have scores, its pilot ones."""
    scores = score_study(study)
    if not any(scores.counted()):
        scores = score_study(study, purpose="pilot")
    if not any(scores.counted()):
        raise InputError("nobody has finished a session yet", study.folder)
    return scores


def score_outputs(
    scenario: Scenario, outputs: Outputs, ratings: Ratings, tree: Node | None = None
) -> Scored:
    return score(tree or scenario.contents.tree, scenario.key, outputs, ratings, scenario.leaves)


def score_of(study: Study, run: StudyRun, tree: Node | None, ratings: Ratings) -> RunScore:
    subject = study.state.subjects[run.subject]
    status, why = study.status(subject)
    if why == "declined":
        return RunScore(subject, run, "no_show")
    left = status in ("dropout", "withdrawn") and not _done_before_leaving(study, subject, run)
    # An agent that stops is scored as it stood; leaving it out would flatter its condition.
    crashed = left and status == "dropout" and why != "no_show" and subject.kind == "agent"
    if left and not crashed:
        return RunScore(subject, run, "no_show" if why == "no_show" else "dropout")
    status = "excluded" if status == "excluded" else "provisional"
    outputs, scenario = study.outputs(run), study.scenario_of(run)
    # One who has yet to come to a session that is under way has no score of 0.
    came = any(session.number in subject.came for session in run.sessions)
    if not crashed and not (outputs.sessions and (came or study.logs.acted_in([run.log], None))):
        return RunScore(subject, run, status)
    try:
        scored = score_outputs(scenario, outputs, ratings, tree)
    except InputError as error:
        raise InputError(str(error), study.folder, f"subject {run.log}") from error
    if status != "excluded" and (crashed or study.is_over(run)) and not scored.provisional:
        status = "final"
    return RunScore(subject, run, status, outputs, scored)


def _done_before_leaving(study: Study, subject: Subject, run: StudyRun) -> bool:
    """Whether a dropout had sat the whole of this run. Staff who drop someone after their last
    run mean that one."""
    if subject.status == "withdrawn" or not study.is_over(run):
        return False
    in_time = (run.sessions[-1].ended or 0) < (subject.left_at or inf)
    sat = not any(study.missed(subject, session) for session in run.sessions)
    return in_time and sat and (subject.status == "active" or run is not study.runs(subject)[-1])


def _mean(values: list[Any]) -> float | None:
    return None if None in values else fmean(values)


def _tidy(value: float) -> float:
    """Without the last bits, which can differ between machines."""
    return round(value, 10)
