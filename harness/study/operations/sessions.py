"""Starting, pausing, extending and ending sessions, now or at a set time."""

import time
from collections import defaultdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from msgspec import Struct
from pydantic import AwareDatetime, Field

from harness.runtime.chores import mark_skills_tests, try_marking
from harness.study.access import Caller
from harness.study.folder import Entry, Study
from harness.study.operation import Operation, operation
from harness.study.session_events import changing, gap_warnings, starting
from harness.study.state import Subject
from scenarios.engine.events import Event
from scenarios.engine.refusals import NotFound, NotNow, Refused

if TYPE_CHECKING:
    from harness.runtime.live import Live


class SessionState(Struct, frozen=True):
    # The subject's pseudonym, for a clock that is theirs alone.
    cohort: str | None
    session: int
    status: str
    subjects: int
    time: float
    length: float
    warnings: list[str] = []


class Plan(Struct, frozen=True):
    plan: int
    operation: str
    arguments: dict[str, object]
    at: datetime


def plan_of(event: Event) -> Plan:
    data = event.data
    at = datetime.fromtimestamp(data["at"], UTC)
    return Plan(event.position, data["operation"], data["arguments"], at)


class ForCohort(Operation):
    cohort: str | None = None
    """One cohort. With neither this nor `subject`, everyone."""
    subject: str | None = None
    """One subject."""

    def subjects(self, study: Study) -> list[Subject]:
        if self.subject is not None:
            if self.cohort is not None:
                raise Refused("give a cohort or a subject, not both")
            one = study.roll.subject(self.subject)
            if one.status != "active":
                raise NotNow(f"{one.id} has left the study: {one.status}")
            return [one]
        active = [s for s in study.roll.subjects.values() if s.status == "active"]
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

    async def entries(self, live: "Live") -> list[Entry]:
        raise NotImplementedError

    def warnings(self, study: Study) -> list[str]:
        return []

    def under_way(self, live: "Live", *statuses: str) -> list[Subject]:
        found = [s for s in self.subjects(live.study) if s.session and s.session.status in statuses]
        if not found:
            raise NotNow(f"no session is {' or '.join(statuses)}")
        return found

    async def run(self, live: "Live", caller: Caller) -> list[SessionState] | Plan:
        if self.at:
            return await self._plan(live, caller, self.at)
        entries, roll = await self.entries(live), live.study.roll
        first = live.study.head.length + 1
        await live.record(caller, self.spec.name, entries)
        await try_marking(live)
        ids = [
            data.get("session", position)
            for position, (kind, data) in enumerate(entries, first)
            if kind != "session_split"
        ]
        warnings = self.warnings(live.study)
        states = []
        for session in map(roll.sessions.__getitem__, ids):
            one = roll.subjects[session.subjects[0]]
            name = one.id if self.subject else one.cohort or one.id
            size, now = len(session.subjects), live.timekeeper.now(session)
            states.append(
                SessionState(
                    name, session.number, session.status, size, now, session.length, warnings
                )
            )
        return states

    async def _plan(self, live: "Live", caller: Caller, at: datetime) -> Plan:
        self.subjects(live.study)
        if not 0 < at.timestamp() - time.time() < 10 * 366 * 86400:
            raise Refused(f"{at.isoformat()} has passed, or is over ten years away")
        arguments = self.model_dump(mode="json", exclude={"at"}, exclude_defaults=True)
        data = {"operation": self.spec.name, "arguments": arguments, "at": at.timestamp()}
        await live.record(caller, self.spec.name, [("planned", data)])
        return plan_of(live.study.roll.of_kind("planned")[-1])


@operation("experimenter")
class StartSession(OnSessions):
    """Begin the next session for each chosen cohort that is between sessions."""

    without: tuple[str, ...] = ()
    """Subjects who are late. Start each when they come, and they lose no time."""

    def warnings(self, study: Study) -> list[str]:
        unasked = [s.id for s in self.subjects(study) if s.working and not s.consented]
        consent = [f"No consent is recorded for {', '.join(unasked)}."]
        return gap_warnings(study) + (consent if study.config.requires_consent and unasked else [])

    async def entries(self, live: "Live") -> list[Entry]:
        study = live.study
        live.adopt()
        await mark_skills_tests(live)
        late = {study.roll.subject(id).id for id in self.without}
        chosen = [subject for subject in self.subjects(study) if subject.id not in late]
        if self.subject is None:
            chosen = [subject for subject in chosen if not subject.self_paced]
        if not chosen:
            raise NotNow("nobody is left to start: remote subjects start themselves")
        groups: dict[tuple[str, int], list[Subject]] = defaultdict(list)
        for subject in chosen:
            number = study.next_session(subject)
            if live.timekeeper.phase(subject) == "waiting" and number is not None:
                # The last session's end must be in their log before the next begins.
                await live.timekeeper.settle(subject)
                groups[subject.cohort or subject.id, number].append(subject)
        if not groups:
            done = all(map(study.finished, chosen))
            raise NotNow("every session has been run" if done else "a session is under way")
        return [starting(study, subjects, number) for (_, number), subjects in groups.items()]


@operation("experimenter")
class PauseSession(OnSessions):
    """Stop the clock. Nothing is delivered and nothing can be done until it resumes."""

    async def entries(self, live: "Live") -> list[Entry]:
        return changing(live, self.under_way(live, "running"), "paused")


@operation("experimenter")
class ResumeSession(OnSessions):
    """Start the clock again after a pause or an outage."""

    async def entries(self, live: "Live") -> list[Entry]:
        return changing(live, self.under_way(live, "paused", "running"), "running")


@operation("experimenter")
class ExtendSession(OnSessions):
    """Give the session under way more time."""

    minutes: float = Field(gt=0, le=24 * 60)

    async def entries(self, live: "Live") -> list[Entry]:
        return changing(live, self.under_way(live, "running", "paused"), more=self.minutes * 60)


@operation("experimenter")
class EndSession(OnSessions):
    """End the session now and take each subject's snapshot."""

    async def entries(self, live: "Live") -> list[Entry]:
        return changing(live, self.under_way(live, "running", "paused"), "ended")


@operation("experimenter")
class CancelPlan(Operation):
    """Drop an operation that waits for a set time."""

    plan: int

    async def run(self, live: "Live", caller: Caller) -> Plan:
        event = live.study.roll.plans.get(self.plan)
        if event is None:
            raise NotFound(f"no plan {self.plan} is waiting; `radar monitor` lists them")
        closed = {"plan": self.plan, "outcome": "cancelled"}
        await live.record(caller, self.spec.name, [("plan_closed", closed)])
        return plan_of(event)


PLANNABLE = {each.spec.name: each for each in OnSessions.__subclasses__()}
