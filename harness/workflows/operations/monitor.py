"""The live monitor: who is connected or idle, how far they are, and how late stimuli come."""

from collections import defaultdict
from typing import ClassVar

from msgspec import Struct

from harness.study.access import Caller
from harness.study.events import PlanClosed
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.operations.sessions import WaitingPlan, plan_of
from harness.study.progress import RunProgress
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


class Watch(Struct, frozen=True):
    subjects: list[Watched]
    plans: list[WaitingPlan]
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
        undone = [
            f"Plan {event.plan} was {event.outcome}."
            for event in state.all(PlanClosed)
            if event.outcome not in ("done", "cancelled")
        ]
        warnings = _outage_warnings(rows) + gap_warnings(state) + undone
        return Watch(rows, [*map(plan_of, state.plans.values())], warnings)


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
    now, (status, why) = turn.time(session) if session else 0, turn.study.status(subject)
    return Watched(
        subject=subject.id,
        condition=run.condition,
        period=run.period,
        sequence=subject.sequence,
        cohort=subject.cohort,
        status=why if why and why != "staff" else status,
        expected=subject.status == "active",
        phase=phase_of(turn.study, subject, session is not None and turn.ticking(session)),
        session=session.number if session else None,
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
