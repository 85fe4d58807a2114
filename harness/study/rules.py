"""What follows from a study's settings and state: who sits what next, and who is missing."""

from collections.abc import Callable
from typing import Literal

from harness.study.conditions import Condition
from harness.study.config import Config
from harness.study.sequences import planned_runs
from harness.study.state import TRAINING, Session, StudyRun, StudyState, Subject
from ontology.files.errors import InputError
from scenarios.engine.actor import Actor
from scenarios.format.scenario import Scenario

SKIPPED_SECONDS = 60


class StudyRules:
    """It touches no file, database or clock. `scenario_in` gives the scenario of a folder."""

    def __init__(self, config: Config, scenario_in: Callable[[str], Scenario]):
        self.state = StudyState()
        self.scenario_in = scenario_in
        self.use(config)

    def use(self, config: Config) -> None:
        self.config = config
        self._planned: dict[str, list[StudyRun]] = {}
        self._counts: dict[str, int] = {}
        self._actors: dict[tuple[str, str, str], Actor] = {}

    # Runs

    def runs(self, subject: Subject) -> list[StudyRun]:
        """Those that have begun, as the log has them, then those that the settings plan."""
        if subject.id not in self._planned:
            self._planned[subject.id] = planned_runs(self.config, subject, self.scenario_in)
        planned, begun = self._planned[subject.id], subject.runs
        return begun + [run for run in planned if not begun or run.period > begun[-1].period]

    def scored_runs(self, subject: Subject) -> list[StudyRun]:
        return [run for run in self.runs(subject) if run.period != TRAINING]

    def run_of(self, name: str, period: int | None = None) -> StudyRun:
        """By the name of its log, such as S001 or S001.2, or by a pseudonym and a period."""
        subject = self.state.subject(name.partition(".")[0])
        runs = self.runs(subject)
        for run in runs:
            if run.log == name if period is None else run.period == period:
                return run
        raise InputError(f"{subject.id} has no such run, only {', '.join(r.log for r in runs)}")

    def next_run(self, subject: Subject) -> StudyRun | None:
        """The run of the session that they sit next, or None after the last."""
        if subject.rejoins:
            return subject.runs[-1]
        later = self.runs(subject)[max(0, len(subject.runs) - 1) :]
        return next((run for run in later if len(run.sessions) < len(self.lengths(run))), None)

    def current_run(self, subject: Subject) -> StudyRun:
        """The one under way, or else the next, or else the last."""
        return (not subject.working and self.next_run(subject)) or subject.runs[-1]

    def next_session(self, subject: Subject) -> int | None:
        run = self.next_run(subject)
        if run is None or run.period == TRAINING:
            return TRAINING if run else None
        return subject.session.number + (not subject.rejoins) if subject.session else 1

    def session_count(self, subject: Subject) -> int:
        """Through all of their runs but the training."""
        if subject.id not in self._counts:
            runs = self.scored_runs(subject)
            self._counts[subject.id] = sum(len(self.lengths(run)) for run in runs)
        return self._counts[subject.id]

    def finished(self, subject: Subject) -> bool:
        return not subject.working and self.next_run(subject) is None

    def is_over(self, run: StudyRun) -> bool:
        subject = self.state.subjects[run.subject]
        if subject.rejoins and run is subject.runs[-1]:
            return False
        return len(run.sessions) == len(self.lengths(run)) and run.sessions[-1].status == "ended"

    def by_simulated_person(self, run: StudyRun) -> bool:
        return self.state.subjects[run.subject].kind == "simulated"

    # What a run gives its subject

    def scenario_of(self, run: StudyRun) -> Scenario:
        return self.scenario_in(run.scenario)

    def condition_of(self, run: StudyRun) -> Condition:
        given = self.config.conditions[run.condition]
        if run.stage == "treatment":
            return given
        # A baseline must come before anyone has met the assistant.
        if run.stage == "training" and not self.config.baseline:
            return Condition(tools=given.tools, assistant=given.assistant)
        return self.config.unaided

    def actor(self, run: StudyRun, role: str) -> Actor:
        which = run.stage, run.condition, role
        if which not in self._actors:
            self._actors[which] = self.condition_of(run).actor(role)
        return self._actors[which]

    def lengths(self, run: StudyRun) -> tuple[float, ...]:
        """Of its sessions, in seconds."""
        lengths = tuple(self.scenario_of(run).about.sessions)
        if run.stage == "treatment":
            return self.config.conditions[run.condition].lengths(lengths)
        return lengths[:1] if run.stage == "training" else lengths

    def instructions(self, run: StudyRun) -> str:
        parts = self.scenario_of(run).about.instructions, self.condition_of(run).instructions
        return "\n\n".join(filter(None, parts))

    def seed(self, run: StudyRun) -> str:
        return f"{self.config.seed}/{run.subject}" + (f"/{run.period}" if run.period > 1 else "")

    # Who is missing

    def must_consent(self, subject: Subject) -> bool:
        """The stock text binds only once a page shows it, or their clock waits for it."""
        waits = subject.session is not None and subject.session.awaits_consent
        binds = self.config.requires_consent or subject.shown_consent or waits
        return binds and self._unconsented(subject)

    def expects_consent(self, subject: Subject) -> bool:
        """Whether they would meet the form, as they have not been working without the pages."""
        fresh = not (subject.came or subject.working)
        return self.must_consent(subject) or (fresh and self._unconsented(subject))

    def _unconsented(self, subject: Subject) -> bool:
        return bool(self.config.consent) and subject.kind == "person" and not subject.consented

    def missed(self, subject: Subject, session: Session) -> bool:
        """Whether it ended without them. Whoever has not consented was never there, unless
        they sat it before the study had that form: a clock waits for one that it has."""
        sat_unasked = session.takes_attendance and session.time and not subject.shown_consent
        if session.status != "ended" or (self.must_consent(subject) and not sat_unasked):
            return session.status == "ended"
        return session.number not in subject.came and not self._skipped(subject, session)

    def _skipped(self, subject: Subject, session: Session) -> bool:
        """Staff may stop a run early by starting and ending its later sessions at once, with
        nobody there. That makes nobody a dropout."""
        first = next(run.sessions[0] for run in subject.runs if session in run.sessions)
        if first.number not in subject.came or session.time >= SKIPPED_SECONDS:
            return False
        return not any(session.number in other.came for other in list(self.state.subjects.values()))

    def absence(self, subject: Subject) -> Literal["no_show", "absent"] | None:
        """Whether they missed a session that counts, and had ever come to any."""
        sessions = subject.sessions[:-1] if subject.rejoins else subject.sessions
        if not any(each.number != TRAINING and self.missed(subject, each) for each in sessions):
            return None
        came = (
            not self.missed(subject, each) if each.ended else each.number in subject.came
            for each in subject.sessions
        )
        return "absent" if any(came) else "no_show"

    def spoilt(self, subject: Subject) -> bool:
        """Whether their present run can get no score, as they missed one of its sessions."""
        run = self.current_run(subject)
        sessions = run.sessions[:-1] if subject.rejoins else run.sessions
        return run.period != TRAINING and any(self.missed(subject, each) for each in sessions)

    def unpaired(self, subject: Subject) -> bool:
        """Whether their present run needs a human assistant, and none has been given a link."""
        assistant = self.condition_of(self.current_run(subject)).assistant
        needs = assistant is not None and assistant.kind == "person" and subject.kind == "person"
        return needs and subject.purpose != "assistant" and not subject.paired

    def status(self, subject: Subject) -> tuple[str, str | None]:
        """With its reason. It takes no step by staff to become a no-show or a dropout."""
        absence = subject.status == "active" and self.absence(subject)
        return ("dropout", absence) if absence else (subject.status, subject.why)

    def scored_status(self, subject: Subject) -> str:
        """As results count them. One who declined never began, and so was not excluded."""
        status, why = self.status(subject)
        return "no_show" if why in ("no_show", "declined") else status

    def status_word(self, subject: Subject) -> str:
        """The one word for it that every page and table shows."""
        status, why = self.status(subject)
        return why if why and why != "staff" and status != "withdrawn" else status

    def holds_place(self, subject: Subject) -> bool:
        return self.status(subject)[0] == "active"
