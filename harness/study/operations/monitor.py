"""The live monitor: who is connected or idle, how far they are, and how late stimuli come."""

import asyncio
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from msgspec import Struct

from harness.results.worker import aside
from harness.study.access import Caller
from harness.study.folder import Study, log_name
from harness.study.operation import Operation, operation
from harness.study.operations.sessions import Plan, plan_of
from harness.study.session_events import gap_warnings
from harness.study.state import Subject
from scenarios.engine.events import Event
from scenarios.engine.refusals import NotFound

if TYPE_CHECKING:
    from harness.runtime.live import Live

CONNECTED_SECONDS = 30
# More than this to read from their beginning, as after a restart, are work for another process.
MANY_LOGS = 20


@dataclass(slots=True)
class Tally:
    """Of one log. It is read from the disk, so the monitor costs a subject's action nothing."""

    position: int = 0
    actions: int = 0
    delivered: int = 0
    opened: int = 0
    # How many sessions have ended.
    ended: int = 0
    # In the latest session.
    last_action: float = 0
    lag: float = 0
    outage: str | None = None

    def add(self, event: Event) -> None:
        self.position = event.position
        if event.kind == "session_started":
            self.last_action = self.lag = 0
        elif event.kind == "session_ended":
            self.ended += 1
            self.outage = None
        elif event.kind == "outage":
            self.outage = event.data["reason"]
        elif event.kind == "delivered":
            self.delivered += 1
            self.lag = max(self.lag, event.time - event.data["due"])
        elif event.kind == "opened":
            self.opened += 1
        elif event.kind in ("acted", "refused") and event.actor == "subject":
            self.actions += 1
            self.last_action = event.time


_tallies: WeakKeyDictionary[Study, dict[str, Tally]] = WeakKeyDictionary()
_counting = threading.Lock()


def _count(study: Study, tallies: dict[str, Tally]) -> dict[str, Tally]:
    with _counting:
        for log, tally in tallies.items():
            for event in study.logs.events(log, tally.position):
                tally.add(event)
    return tallies


async def _tallies_of(live: "Live", subjects: list[Subject]) -> dict[str, Tally]:
    """By subject, of the log that they are in or were in last."""
    known = _tallies.setdefault(live.study, {})
    numbers = {s.id: s.session.number for s in subjects if s.session}
    logs = {id: log_name(id, number) for id, number in numbers.items()}
    new = {log: Tally() for log in logs.values() if log not in known}
    known |= await aside(live, _count, new) if len(new) > MANY_LOGS else new
    growing = [log for id, log in logs.items() if known[log].ended < max(numbers[id], 1)]
    await asyncio.to_thread(_count, live.study, {log: known[log] for log in growing})
    return {id: known[log] for id, log in logs.items()}


class Watched(Struct, frozen=True):
    subject: str
    condition: str
    cohort: str | None
    status: str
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
    plans: list[Plan]
    warnings: list[str]


@operation("experimenter", writes=False)
class Monitor(Operation):
    """Each subject's connection, progress and stimulus lag, with plans and warnings."""

    cohort: str | None = None

    async def run(self, live: "Live", caller: Caller) -> Watch:
        study, roll = live.study, live.study.roll
        subjects = [
            subject
            for subject in roll.subjects.values()
            if subject.status != "withdrawn" and self.cohort in (None, subject.cohort)
        ]
        if self.cohort and not subjects:
            raise NotFound(f"there is no cohort {self.cohort!r}")
        tallies = await _tallies_of(live, subjects)
        rows = [_watched(live, s, tallies.get(s.id) or Tally()) for s in subjects]
        undone = [
            f"Plan {event.data['plan']} was {event.data['outcome']}."
            for event in roll.of_kind("plan_closed")
            if event.data["outcome"] not in ("done", "cancelled")
        ]
        warnings = _outage_warnings(rows) + gap_warnings(study) + undone
        return Watch(rows, [*map(plan_of, roll.plans.values())], warnings)


def _outage_warnings(rows: list[Watched]) -> list[str]:
    alike: dict[tuple[str, str], list[str]] = {}
    for row in rows:
        if row.outage:
            alike.setdefault((row.condition, row.outage), []).append(row.subject)
    return [
        f"The assistant in {condition} is out for {', '.join(subjects)}: {reason}."
        for (condition, reason), subjects in alike.items()
    ]


def _watched(live: "Live", subject: Subject, tally: Tally) -> Watched:
    session = subject.session
    now = live.timekeeper.now(session) if session else 0
    return Watched(
        subject=subject.id,
        condition=subject.condition,
        cohort=subject.cohort,
        status=subject.why if subject.why and subject.why != "staff" else subject.status,
        phase=live.timekeeper.phase(subject),
        session=session.number if session else None,
        time=now,
        length=session.length if session else 0,
        connected=live.presence.seen_within(subject.id, CONNECTED_SECONDS),
        idle=round(max(0, now - tally.last_action), 1) if subject.working else None,
        actions=tally.actions,
        delivered=tally.delivered,
        opened=tally.opened,
        lag=round(tally.lag, 4),
        skills=subject.skills,
        outage=tally.outage,
    )
