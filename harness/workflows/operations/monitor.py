"""The live monitor: who is connected or idle, how far they are, and how late stimuli come."""

from collections import defaultdict
from typing import ClassVar

from msgspec import Struct

from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.operations.sessions import WaitingPlan, failed_plans, plan_of
from harness.study.progress import RunProgress
from harness.study.questionnaire_answers import awaited
from harness.study.session_events import gap_warnings
from harness.study.standing import phase_of
from harness.study.state import StudyState, Subject
from scenarios.engine.refusals import NotFound

CONNECTED_SECONDS = 30


class Watched(Struct, frozen=True):
    subject: str
    # In the run under way, or else the next or the last.
    condition: str
    period: int
    sequence: str
    cohort: str | None
    status: str
    # Whether staff still start their sessions, as they do for one who has missed some.
    expected: bool
    phase: str
    session: int | None
    next_session: int | None
    self_paced: bool
    # Whether they have yet to agree to the consent form.
    unconsented: bool
    # Whether they have yet to answer a questionnaire that is due.
    answering: bool
    # Whether their clock stands only because it waits for one of those two.
    awaited: bool
    # The human assistant who is paired with them.
    assistant: str | None
    # Whether they need one and have none.
    unpaired: bool
    # Whether this run can get no score, as they missed one of its sessions.
    spoilt: bool
    # Whether this run is a training with a pass mark.
    must_pass: bool
    time: float
    length: float
    connected: bool
    # Seconds of this session since their last action; null outside a session.
    idle: float | None
    actions: int
    delivered: int
    opened: int
    # The most seconds by which a stimulus of this session was late.
    lag: float
    skills: float | None
    # Why their assistant is out now, if it is.
    outage: str | None


class FailedPlan(Struct, frozen=True):
    planned: WaitingPlan
    outcome: str
    warning: str


class Watch(Struct, frozen=True):
    subjects: list[Watched]
    plans: list[WaitingPlan]
    failed_plans: list[FailedPlan]
    warnings: list[str]


@operation("experimenter")
class Monitor(Operation):
    """Each subject's connection, progress and stimulus lag, with plans and warnings."""

    quick: ClassVar[tuple[str, ...]] = ("read",)
    cohort: str | None = None

    def subjects(self, state: StudyState) -> list[Subject]:
        everyone = (each for each in list(state.subjects.values()) if each.status != "withdrawn")
        found = [subject for subject in everyone if self.cohort in (None, subject.cohort)]
        if self.cohort and not found:
            raise NotFound(f"there is no cohort {self.cohort!r}")
        return found

    def read(self, study: Study, caller: Caller) -> dict[str, RunProgress]:
        return {s.id: study.progress.of(s.runs[-1]) for s in self.subjects(study.state) if s.runs}

    def reply(self, turn: StudyTurn) -> Watch:
        state = turn.state
        rows = [
            _watched(turn, s, turn.found.get(s.id, RunProgress())) for s in self.subjects(state)
        ]
        failed = [_failed(state, plan, why) for plan, why in failed_plans(state).items()]
        warnings = _outage_warnings(rows) + gap_warnings(state) + [each.warning for each in failed]
        return Watch(rows, [*map(plan_of, state.plans.values())], failed, warnings)


def _failed(state: StudyState, position: int, why: str) -> FailedPlan:
    plan = plan_of(state.events[position - 1])
    given, verb = plan.arguments, plan.operation.removesuffix("_session")
    whom = given.get("subject") or (
        f"cohort {given['cohort']}" if "cohort" in given else "everyone"
    )
    when = f"{plan.at.astimezone():%Y-%m-%d %H:%M %Z}"
    clear = f"`radar session cancel STUDY {position}` clears this"
    return FailedPlan(plan, why, f"The {verb} for {whom}, set for {when}, was {why}; {clear}.")


def _outage_warnings(rows: list[Watched]) -> list[str]:
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in rows:
        if row.outage:
            alike[row.condition, row.outage].append(row.subject)
    return [
        f"The assistant in {condition} is out for {', '.join(subjects)}: {reason}."
        for (condition, reason), subjects in alike.items()
    ]


def _watched(turn: StudyTurn, subject: Subject, progress: RunProgress) -> Watched:
    session, run, away = subject.session, turn.study.current_run(subject), turn.away(subject.id)
    now = turn.time(session) if session else 0
    return Watched(
        subject=subject.id,
        condition=run.condition,
        period=run.period,
        sequence=subject.sequence,
        cohort=subject.cohort,
        status=turn.study.status_word(subject),
        expected=subject.status == "active",
        phase=phase_of(turn.study, subject, session is not None and turn.ticking(session)),
        session=session.number if session else None,
        next_session=turn.study.next_session(subject),
        self_paced=subject.self_paced,
        unconsented=turn.study.expects_consent(subject),
        answering=bool(awaited(turn.study, subject)),
        awaited=session is not None and session.awaits_consent and not session.held,
        assistant=subject.assistant,
        unpaired=turn.study.unpaired(subject),
        spoilt=turn.study.spoilt(subject),
        must_pass=run.stage == "training" and bool(turn.study.config.pass_mark),
        time=now,
        length=session.length if session else 0,
        connected=away is not None and away < CONNECTED_SECONDS,
        idle=round(max(0, now - progress.last_action), 1) if subject.working else None,
        actions=progress.actions,
        delivered=progress.delivered,
        opened=progress.opened,
        lag=round(progress.lag, 4),
        skills=subject.skills,
        outage=progress.outage,
    )
