"""Starting, pausing, resuming and ending sessions."""

from collections import defaultdict
from typing import TYPE_CHECKING

from msgspec import Struct

from harness.study.access import Caller
from harness.study.folder import Entry, Study
from harness.study.operation import Operation, operation
from harness.study.roll import Session, Subject
from scenarios.engine.action import NotFound, NotNow

if TYPE_CHECKING:
    from harness.study.live import Live


class SessionState(Struct, frozen=True):
    cohort: str | None
    session: int
    status: str
    subjects: int
    time: float
    length: float


def starting(study: Study, subjects: list[Subject], number: int) -> Entry:
    """The study log's entry for a session that these subjects begin together."""
    folder = study.scenario_folder(subjects[0], number)
    scenario = study.scenario_in(folder)
    data = {
        "number": number,
        "subjects": [subject.id for subject in subjects],
        "length": scenario.about.sessions[max(number, 1) - 1],
        "scenario": {folder: scenario.hash},
    }
    return "session_started", data


class ForCohort(Operation):
    cohort: str | None = None
    """Every cohort, if left out."""

    def subjects(self, study: Study) -> list[Subject]:
        active = [s for s in study.roll.subjects.values() if s.status == "active"]
        chosen = [subject for subject in active if self.cohort in (None, subject.cohort)]
        if not active:
            raise NotFound("nobody is enrolled; `radar enroll` adds subjects")
        if not chosen:
            cohorts = ", ".join(sorted({s.cohort for s in active if s.cohort}))
            raise NotFound(f"there is no cohort {self.cohort!r}; there are {cohorts}")
        return chosen

    def describe(self, live: "Live", sessions: list[Session]) -> list[SessionState]:
        subjects = live.study.roll.subjects
        return [
            SessionState(
                subjects[s.subjects[0]].cohort,
                s.number,
                s.status,
                len(s.subjects),
                live.now(s),
                s.length,
            )
            for s in sessions
        ]

    async def change(
        self, live: "Live", caller: Caller, before: tuple[str, ...], status: str
    ) -> list[SessionState]:
        current = {s.session.id: s.session for s in self.subjects(live.study) if s.session}
        sessions = [session for session in current.values() if session.status in before]
        if not sessions:
            raise NotNow(f"no session is {' or '.join(before)}")
        entries = [
            ("session_changed", {"session": s.id, "status": status, "time": live.now(s)})
            for s in sessions
        ]
        await live.record(caller, self.spec.name, entries)
        return self.describe(live, sessions)


@operation("experimenter")
class StartSession(ForCohort):
    """Begin the next session for each chosen cohort that is between sessions."""

    async def run(self, live: "Live", caller: Caller) -> list[SessionState]:
        study = live.study
        groups: dict[tuple[str, int], list[Subject]] = defaultdict(list)
        chosen = self.subjects(study)
        for subject in chosen:
            number = study.next_session(subject)
            if live.phase(subject) == "waiting" and number is not None:
                # The last session's end must be in their log before the next begins.
                await live.settle(subject)
                groups[subject.cohort or subject.id, number].append(subject)
        if not groups:
            done = all(map(study.finished, chosen))
            raise NotNow("every session has been run" if done else "a session is under way")
        entries = [starting(study, subjects, number) for (_, number), subjects in groups.items()]
        await live.record(caller, self.spec.name, entries)
        return self.describe(live, [subjects[0].sessions[-1] for subjects in groups.values()])


@operation("experimenter")
class PauseSession(ForCohort):
    """Stop the clock. Nothing is delivered and nothing can be done until it resumes."""

    async def run(self, live: "Live", caller: Caller) -> list[SessionState]:
        return await self.change(live, caller, ("running",), "paused")


@operation("experimenter")
class ResumeSession(ForCohort):
    """Start the clock again after a pause or an outage."""

    async def run(self, live: "Live", caller: Caller) -> list[SessionState]:
        return await self.change(live, caller, ("paused", "running"), "running")


@operation("experimenter")
class EndSession(ForCohort):
    """End the session now and take each subject's snapshot."""

    async def run(self, live: "Live", caller: Caller) -> list[SessionState]:
        return await self.change(live, caller, ("running", "paused"), "ended")
