"""Starting, pausing, extending and ending sessions, now or at a set time."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any, ClassVar, Literal

from msgspec import Struct
from pydantic import AwareDatetime, Field

from harness.study.events import Incident, PlanClosed, Planned, SessionChanged, SessionStarted
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.questionnaire_answers import awaited
from harness.study.session_events import change, gap_warnings, start
from harness.study.standing import ready_at
from harness.study.state import StudyState, Subject
from scenarios.engine.refusals import NotFound, NotNow, Refused
from scenarios.format.models import Stimulus


class SessionState(Struct, frozen=True):
    # The subject's pseudonym, for a clock that is theirs alone.
    cohort: str | None
    session: int
    period: int
    status: str
    subjects: int
    time: float
    length: float
    warnings: list[str]


class WaitingPlan(Struct, frozen=True):
    plan: int
    operation: str
    arguments: dict[str, Any]
    at: datetime


def plan_of(event: Any) -> WaitingPlan:
    at = datetime.fromtimestamp(event.at, UTC)
    return WaitingPlan(event.position, event.operation, event.arguments, at)


def failed_plans(state: StudyState) -> dict[int, str]:
    """Why each was not carried out, until someone clears it."""
    outcomes = {event.plan: event.outcome for event in state.all(PlanClosed)}
    return {plan: why for plan, why in outcomes.items() if why not in ("done", "cancelled")}


class ForCohort(Operation):
    cohort: str | None = None
    """One cohort. In the API, naming no cohort and no subject means everyone."""
    subject: str | None = None
    """One subject."""

    def subjects(self, state: StudyState) -> list[Subject]:
        if self.subject is not None:
            if self.cohort is not None:
                raise Refused("give a cohort or a subject, not both")
            one = state.subject(self.subject)
            if one.status != "active":
                raise NotNow(f"{one.id} has left the study: {one.status}")
            return [one]
        active = [s for s in state.subjects.values() if s.status == "active"]
        chosen = [subject for subject in active if self.cohort in (None, subject.cohort)]
        if not active:
            raise NotFound("nobody is enrolled; `radar enroll` adds subjects")
        if not chosen:
            cohorts = ", ".join(sorted({s.cohort for s in active if s.cohort})) or "none"
            raise NotFound(f"there is no cohort {self.cohort!r}; there are {cohorts}")
        return chosen


class OnSessions(ForCohort):
    at: AwareDatetime | None = None
    """Do it at this time, with its offset from UTC, instead of now."""
    meant: dict[str, int] | None = None
    """By subject, the session that you mean. If anyone has moved on from it, nothing is done."""

    def decide_now(self, turn: StudyTurn) -> None:
        raise NotImplementedError

    def warnings(self, turn: StudyTurn, subjects: list[Subject]) -> list[str]:
        return []

    def under_way(self, turn: StudyTurn, *statuses: str) -> list[Subject]:
        found = [s for s in self.subjects(turn.state) if s.session and s.session.status in statuses]
        if not found:
            raise NotNow(f"no session is {' or '.join(statuses)}")
        self.require_meant({s.id: s.session.number for s in found if s.session})
        return found

    def require_meant(self, numbers: Mapping[str, int | None]) -> None:
        meant = numbers if self.meant is None else self.meant
        if others := [id for id, number in numbers.items() if meant.get(id) != number]:
            cause = f"things have moved on for {', '.join(others)} since you looked"
            raise NotNow(f"{cause}, so nothing was done; cancel, and look again")

    def decide(self, turn: StudyTurn) -> None:
        if self.at is None:
            self.decide_now(turn)
            return
        self.subjects(turn.state)
        if not 0 < self.at.timestamp() - turn.now < 10 * 366 * 86400:
            raise Refused("that time has passed, or is over ten years away")
        arguments = self.model_dump(mode="json", exclude={"at"}, exclude_defaults=True)
        turn.emit(Planned(self.spec.name, arguments, self.at.timestamp()))

    def reply(self, turn: StudyTurn) -> list[SessionState] | WaitingPlan:
        if self.at:
            return plan_of(turn.events[0])
        ids = [event.position for event in turn.emitted(SessionStarted)]
        ids += [event.session for event in turn.emitted(SessionChanged) if event.session not in ids]
        sessions, subjects = [turn.state.sessions[id] for id in ids], turn.state.subjects
        warnings = self.warnings(turn, [subjects[id] for each in sessions for id in each.subjects])
        return [
            SessionState(
                cohort=one.id if self.subject or session.awaits_consent else one.cohort or one.id,
                session=session.number,
                period=one.runs[-1].period,
                status=session.status,
                subjects=len(session.subjects),
                time=turn.time(session),
                length=session.length,
                warnings=warnings,
            )
            for session in sessions
            for one in [subjects[session.subjects[0]]]
        ]


@operation("experimenter")
class StartSession(OnSessions):
    """Begin the next session for each chosen cohort that is between sessions."""

    rereads: ClassVar[bool] = True
    without: tuple[str, ...] = ()
    """Subjects who are late. Start each when they come, and they lose no time."""
    await_consent: bool = False
    """Whether clocks wait for the stock consent text too. The console always says so."""

    def decide_now(self, turn: StudyTurn) -> None:
        study, late = turn.study, {turn.state.subject(id).id for id in self.without}
        chosen = [subject for subject in self.subjects(turn.state) if subject.id not in late]
        if self.subject is None:
            chosen = [subject for subject in chosen if not subject.self_paced]
        if not chosen:
            raise NotNow("nobody is left to start: remote subjects start themselves")
        waiting = [s for s in chosen if not s.working and not study.finished(s)]
        if not waiting:
            done = all(map(study.finished, chosen))
            raise NotNow("every session has been run" if done else "a session is under way")
        self.require_meant({s.id: study.next_session(s) for s in waiting})
        rest = max(ready_at(study, s) or 0 for s in waiting) - turn.now
        if rest > 0 and not waiting[0].self_paced:
            raise NotNow(f"the break between periods lasts another {rest:.0f} seconds")
        groups: dict[tuple[str, int | None], list[Subject]] = defaultdict(list)
        for subject in waiting:
            clock = subject.id if subject.rejoins else subject.cohort or subject.id
            groups[clock, study.next_session(subject)].append(subject)
        for subjects in groups.values():
            start(turn, subjects, self.await_consent)

    def warnings(self, turn: StudyTurn, subjects: list[Subject]) -> list[str]:
        study = turn.study
        tests: dict[str, Callable[[Subject], bool]] = {
            "No consent is recorded for {}. Each one's clock waits for it.": study.must_consent,
            "A questionnaire is not yet answered by {}. Each one's clock waits.": partial(
                _answering, turn
            ),
            "No human assistant is paired with {}.": study.unpaired,
            "{} missed an earlier session, so this work will get no score.": study.spoilt,
        }
        found = {
            text: ", ".join(s.id for s in filter(test, subjects)) for text, test in tests.items()
        }
        return gap_warnings(turn.state) + [text.format(ids) for text, ids in found.items() if ids]


@operation("experimenter")
class PauseSession(OnSessions):
    """Stop the clock. Nothing is delivered and nothing can be done until it resumes."""

    def decide_now(self, turn: StudyTurn) -> None:
        # A clock that waits for its subject would else start in the pause.
        chosen = [
            subject
            for subject in self.subjects(turn.state)
            if (its := subject.session) and (its.status == "running" or its.awaits_consent)
        ]
        if not chosen:
            raise NotNow("no session is running")
        self.require_meant({s.id: s.session.number for s in chosen if s.session})
        change(turn, chosen, "paused")


@operation("experimenter")
class ResumeSession(OnSessions):
    """Start the clock again after a pause or an outage. One that waits for a questionnaire
    starts only if its subject is named."""

    def decide_now(self, turn: StudyTurn) -> None:
        chosen = self.under_way(turn, "paused", "running")
        waiting = {
            s.id: s
            for s in chosen
            if turn.study.must_consent(s) or (self.subject is None and _answering(turn, s))
        }
        held = [subject for subject in waiting.values() if subject.session and subject.session.held]
        ready = [subject for subject in chosen if subject.id not in waiting]
        if not (ready or held):
            raise NotNow("the clock waits for their consent or their answers")
        change(turn, ready, "running")
        change(turn, held, "paused")

    def warnings(self, turn: StudyTurn, subjects: list[Subject]) -> list[str]:
        ids = ", ".join(s.id for s in subjects if s.session and s.session.awaits_consent)
        waiting = f"The pause is over, but a clock still waits for consent or answers from {ids}."
        return [waiting] if ids else []


@operation("experimenter")
class ExtendSession(OnSessions):
    """Give the session under way more time."""

    minutes: float = Field(gt=0, le=24 * 60)
    """How much longer."""

    def decide_now(self, turn: StudyTurn) -> None:
        change(turn, self.under_way(turn, "running", "paused"), more=self.minutes * 60)


@operation("experimenter")
class EndSession(OnSessions):
    """End the session now and take each subject's snapshot."""

    undelivered: Literal["next", "drop"] | None = None
    """What was yet to arrive comes at the start of the next session, as it does by default, or is
    dropped and left out of the score. After a scenario's last session it is always dropped."""

    def decide_now(self, turn: StudyTurn) -> None:
        subjects, drops = self.under_way(turn, "running", "paused"), self.undelivered == "drop"
        change(turn, subjects, "ended", drops=drops)
        alike: dict[tuple[int, tuple[str, ...]], list[str]] = defaultdict(list)
        for subject in subjects:
            run = subject.runs[-1]
            if drops or len(run.sessions) == len(turn.study.lengths(run)):
                alike[run.period, _to_come(turn, subject)].append(subject.id)
        for (period, stimuli), ids in alike.items():
            if stimuli:
                turn.emit(Incident(ids, "repair", stimuli, period, note="The session ended early."))

    def warnings(self, turn: StudyTurn, subjects: list[Subject]) -> list[str]:
        later = (s for s in subjects if not turn.study.is_over(s.runs[-1]))
        most = max((len(_to_come(turn, subject)) for subject in later), default=0)
        waiting = f"Up to {most} timed stimuli had yet to arrive, and come with the next session."
        return [waiting] if most and not self.undelivered else []


def _answering(turn: StudyTurn, subject: Subject) -> bool:
    """Whether a questionnaire is all that their clock waits for."""
    waits = subject.session is not None and subject.session.awaits_consent
    return waits and not turn.study.must_consent(subject) and bool(awaited(turn.study, subject))


def _to_come(turn: StudyTurn, subject: Subject) -> tuple[str, ...]:
    """The stimuli that are timed for the rest of their latest session."""
    run = subject.runs[-1]
    place, now = len(run.sessions), turn.time(run.sessions[-1])
    timeline = turn.study.scenario_of(run).timeline
    rest = (what for session, at, what in timeline if session == place and at > now)
    return tuple(what.id for what in rest if isinstance(what, Stimulus))


@operation("experimenter")
class CancelPlan(Operation):
    """Drop an operation that waits for a set time, or clear the warning of one that failed."""

    plan: int
    """Its number."""

    def decide(self, turn: StudyTurn) -> None:
        if self.plan not in turn.state.plans and self.plan not in failed_plans(turn.state):
            raise NotFound(f"no plan {self.plan} is waiting; `radar monitor` lists them")
        turn.emit(PlanClosed(self.plan, "cancelled"))

    def reply(self, turn: StudyTurn) -> WaitingPlan:
        return plan_of(turn.state.events[self.plan - 1])


PLANNABLE = {each.spec.name: each for each in OnSessions.__subclasses__()}
