"""Serving runs: subjects' and assistants' calls, and the delivery of what falls due."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TypeVar

from msgspec import Struct

from harness.runtime.background import Background
from harness.runtime.live_run import LiveRun
from harness.runtime.presence import Presence
from harness.runtime.retries import checked_key
from harness.runtime.run_log import RunLog
from harness.runtime.study_log import StudyLog
from harness.runtime.timekeeper import Timekeeper
from harness.store.logs import Unavailable
from harness.study.access import Caller, Unauthorised
from harness.study.events import (
    Attended,
    Configured,
    SessionChanged,
    SessionSplit,
    SessionStarted,
    StudyEvent,
    Withdrawn,
)
from harness.study.folder import Study
from harness.study.standing import Phase, phase_of
from harness.study.state import StudyRun, Subject
from scenarios.engine.action import Action
from scenarios.engine.refusals import Forbidden, NotNow
from scenarios.engine.rewording import ReplyDraft
from scenarios.engine.views import View

T = TypeVar("T")
RETRY_SECONDS = 1
# A lost race costs a log's reloading, so a worker leaves others this long to do their part.
GRACE_SECONDS = 2
# Loading logs and taking snapshots must leave the loop time for other sessions' stimuli.
SETTLED_AT_ONCE = 20


class Status(Struct, frozen=True):
    """Where a subject stands."""

    subject: str
    phase: Phase
    # The session under way or last ended, counted through all periods. 0 is training.
    session: int | None
    sessions: int
    period: int | None
    time: float
    length: float
    # The length of the run's log, and how many stimuli have arrived.
    position: int
    stimuli: int
    tools: list[str]
    # Changes with every announcement, and whatever else get_standing would report.
    standing: int


class LiveRuns:
    """Finds the run that a call is for, and afterwards wakes whoever waits on it."""

    def __init__(
        self,
        study: Study,
        study_log: StudyLog,
        timekeeper: Timekeeper,
        presence: Presence,
        background: Background,
        open_log: Callable[[StudyRun], RunLog],
    ):
        # Of several workers, the one that holds the leader's lock.
        self.delivers = True
        self._study, self._study_log, self._timekeeper = study, study_log, timekeeper
        self._presence, self._background, self._open_log = presence, background, open_log
        self._live: dict[str, LiveRun] = {}
        self._followed = len(study.state.events)

    # Calls

    async def act(self, caller: Caller, action: Action, key: str | None = None) -> bytes:
        """Take an action. Its reply, as JSON, comes once it is on disk."""
        key = key and checked_key(caller.token_id, key)
        live = self._run_for(await self._arrive(caller), caller)
        with self.changing(live):
            reply, unworded = await live.act(caller, action, key)
        for draft in unworded:
            self._background.spawn(self._word(live, draft))
        return reply

    async def _word(self, live: LiveRun, draft: ReplyDraft) -> None:
        """Have the model word a reply while it is on its way."""
        if settings := self._study.config.correspondents:
            # Importing the model's libraries takes seconds.
            model = await asyncio.to_thread(import_module, "harness.agents.llm.correspondent")
            asked = await asyncio.to_thread(model.request, settings, draft)
            with suppress(Exception):  # The wording says what went wrong.
                await asyncio.wait_for(asyncio.wrap_future(asked), model.patience(draft))
            wording = model.wording_of(settings, asked)
            with suppress(Unauthorised), self.changing(live):
                await live.reword(draft, wording)

    async def view(self, caller: Caller, look: Callable[[View], T]) -> T:
        """Read what the caller knows, during a session. Nothing is logged."""
        return await self._run_for(await self._arrive(caller), caller).view(caller, look)

    async def status(self, caller: Caller) -> Status:
        subject, study = await self._arrive(caller), self._study
        position, stimuli = await self.latest(subject).counts() if subject.runs else (0, 0)
        session = subject.session
        return Status(
            subject=subject.id,
            phase=phase_of(study, subject, self._timekeeper.ticking(session)),
            session=session.number if session else None,
            sessions=study.session_count(subject),
            period=subject.runs[-1].period if session else None,
            time=self._timekeeper.now(session) if session else 0,
            length=session.length if session else 0,
            position=position,
            stimuli=stimuli,
            tools=sorted(study.actor(study.current_run(subject), caller.role).tools),
            standing=subject.version,
        )

    async def wait(self, caller: Caller, until: Callable[[Status], bool], seconds: float) -> Status:
        """The status as soon as `until` holds, or after `seconds`."""
        deadline = time.monotonic() + seconds
        while True:
            change = self._presence.next_change(caller.holder)
            status = await self.status(caller)
            left = deadline - time.monotonic()
            if until(status) or left <= 0 or self._presence.closing:
                return status
            await self._presence.listen(caller, change, left)

    async def _arrive(self, caller: Caller) -> Subject:
        if caller.role not in ("subject", "assistant"):
            raise Forbidden("this needs a subject's or an assistant's token")
        if self._study.logs.shared:
            await self.catch_up()
        subject = self._study.state.subjects[caller.holder]
        if subject.status == "withdrawn":
            # A request may have been waiting for news.
            raise Unauthorised("the token is missing, wrong or revoked")
        self._presence.see(caller)
        # After a restart the clock waits for someone to come back.
        if caller.role == "subject" and subject.session and subject.session.status == "running":
            self._timekeeper.go_on(subject.session.id)
        return subject

    # Runs

    def latest(self, subject: Subject) -> LiveRun:
        if not subject.runs:
            raise NotNow("no session is running")
        return self._opened(subject.runs[-1])

    def _run_for(self, subject: Subject, caller: Caller) -> LiveRun:
        """An assistant has a moment to stop in, by when the subject's next run may have begun."""
        for run in subject.runs if caller.period is not None else ():
            if run.period == caller.period:
                return self._opened(run)
        return self.latest(subject)

    def _opened(self, run: StudyRun) -> LiveRun:
        if (name := run.log) not in self._live:
            ring = partial(self._ring, name)
            self._live[name] = LiveRun(self._study, self._open_log(run), self._timekeeper, ring)
        return self._live[name]

    def _ring(self, name: str) -> None:
        if live := self._live.get(name):
            self._background.spawn(self._deliver(live))

    @contextmanager
    def changing(self, live: LiveRun) -> Iterator[None]:
        """Around a step that may write."""
        try:
            yield
        except Unavailable as error:
            self._timekeeper.halt(error)
            raise
        finally:
            self.changed(live)

    def changed(self, live: LiveRun) -> None:
        self._presence.notify(live.of.subject)
        if held := self._live.get(live.log.name):
            session, grace = live.of.sessions[-1], 0 if self.delivers else GRACE_SECONDS
            self._timekeeper.alarm(session, live.log.next_due + grace, held.ring)

    # Following the study log

    async def catch_up(self) -> None:
        await self._study_log.catch_up()
        if self._followed < len(self._study.state.events):
            await self.follow()

    async def follow(self, ours: Sequence[StudyEvent] = ()) -> None:
        """Bring the runs into line with what the study log has gained."""
        state, first = self._study.state, self._followed
        self._followed, own = len(state.events), {event.position for event in ours}
        runs: dict[str, StudyRun] = {}
        for event in (each for each in state.events[first:] if not isinstance(each, Attended)):
            timed = isinstance(event, SessionStarted | SessionChanged | SessionSplit)
            ids = state.subjects if isinstance(event, Configured) else state.concerned(event)
            for subject in map(state.subjects.__getitem__, ids):
                if isinstance(event, Withdrawn):
                    self._background.spawn(self.release(subject))
                if not timed:
                    self._presence.notify(subject.id)
                elif event.position in own or not self._study.logs.shared:
                    runs |= {run.log: run for run in subject.runs if self._in_use(subject, run)}
                else:
                    # The worker that decided it writes to the logs, unless it dies first.
                    self.changed(live := self.latest(subject))
                    self._try_later(live, GRACE_SECONDS)
        await self.settle(list(runs.values()))

    def _in_use(self, subject: Subject, run: StudyRun) -> bool:
        return run is subject.runs[-1] or run.log in self._live

    async def settle(self, runs: Sequence[StudyRun]) -> None:
        """A failure is no reason to refuse what is in the study log: an alarm tries again."""
        settling = []
        for run in runs:
            settling.append(self._background.spawn(self._settle(self._opened(run))))
            if len(settling) % SETTLED_AT_ONCE == 0:
                await asyncio.sleep(0)
        await asyncio.gather(*settling)
        if any(run.sessions[-1].status == "ended" for run in runs):
            await self._background.spawn(asyncio.to_thread(self._study.logs.checkpoint))

    async def _deliver(self, live: LiveRun) -> None:
        try:
            await self.catch_up()
        except Unavailable:
            self._try_later(live, RETRY_SECONDS)
            raise
        await self._settle(live)

    async def _settle(self, live: LiveRun) -> None:
        subject = self._study.state.subjects[live.of.subject]
        if subject.status == "withdrawn":
            self._presence.notify(subject.id)
            return
        try:
            with suppress(Unauthorised), self.changing(live):
                await live.settle()
        except Unavailable:
            self._try_later(live, RETRY_SECONDS)
            return
        # A subject may have fifty runs, and only the latest need be in memory.
        if live.of is not subject.runs[-1]:
            self._live.pop(live.log.name, None)

    def _try_later(self, live: LiveRun, seconds: float) -> None:
        if held := self._live.get(live.log.name):
            self._timekeeper.timer.set(held.ring, seconds)

    async def recover(self) -> None:
        """Each clock goes on from the later of its checkpoint and the last event."""
        state, saved = self._study.state, self._timekeeper.saved()
        for session in state.open_sessions.values():
            logs = (self.latest(state.subjects[id]).log for id in session.subjects)
            # A log may be in the session before still, whose time is another clock's.
            times = [log.run.state.time for log in logs if _has_begun(log)]
            self._timekeeper.wait_at(session, max(session.time, saved.get(session.id, 0), *times))
        # A finished run need not be loaded unless its last snapshot is missing.
        closed = self._study.logs.snapshot_counts()
        runs = (run for subject in state.subjects.values() for run in subject.runs)
        await self.settle([run for run in runs if closed.get(run.log, 0) < self._ends(run)])

    def _ends(self, run: StudyRun) -> int:
        """How many snapshots its log has once the sessions that have begun are over."""
        if self._study.state.subjects[run.subject].simulated:
            return 1
        return sum(1 + len(session.reopened) for session in run.sessions)

    async def release(self, subject: Subject) -> None:
        """Let a withdrawn subject's last requests finish, and drop their runs from memory."""
        for run in subject.runs:
            if held := self._live.get(run.log):
                await held.log.close()
                self._live.pop(run.log, None)

    def open_logs(self) -> list[str]:
        return list(self._live)


def _has_begun(log: RunLog) -> bool:
    return log.run.state.session == len(log.of.sessions)
