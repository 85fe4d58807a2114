"""Serving runs: subjects' and assistants' calls, and the delivery of what falls due."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import TypeVar

from msgspec import Struct

from harness.runtime.background import Background
from harness.runtime.presence import Presence
from harness.runtime.run_log import RunLog, checked_key
from harness.runtime.study_log import StudyLog
from harness.runtime.timekeeper import Timekeeper
from harness.runtime.timer import Ring
from harness.store.logs import Unavailable
from harness.study.access import Caller, Unauthorised
from harness.study.events import (
    Attended,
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
from scenarios.engine.actions.ledger import LogModelCall
from scenarios.engine.refusals import Forbidden, NotNow
from scenarios.engine.rewording import ReplyDraft, drafts, reword
from scenarios.engine.run import Run
from scenarios.engine.state import REOPENED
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
    """The study log says which sessions run, and the runs' logs are brought into line with it.
    So a crash between the two loses nothing: the next start finishes the job."""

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
        # Each with what its alarm calls.
        self._logs: dict[str, tuple[RunLog, Ring]] = {}
        self._followed = len(study.state.events)

    # Calls

    async def act(self, caller: Caller, action: Action, key: str | None = None) -> bytes:
        """Take an action. Its reply, as JSON, comes once it is on disk."""
        key = key and checked_key(caller.token_id, key)
        log = await self._log_for(caller)

        def work(run: Run) -> bytes:
            # Looked up first: a retry gets its answer even if the session has since paused.
            if key and (earlier := log.earlier_reply(action, key)):
                return earlier
            try:
                now = self.working_time(log, run)
            except NotNow:
                # A call that was under way when the clock stopped is paid for all the same.
                if caller.period is None or not isinstance(action, LogModelCall):
                    raise
                now = self._timekeeper.now(log.of.sessions[-1])
            if action.spec.name not in run.scenario.actions:
                raise NotNow(f"this session's scenario has no action {action.spec.name}")
            mails = len(run.mailbox)
            reply = log.act(run, self._study.actor(log.of, caller.role), action, now, key)
            if self._study.config.correspondents and len(run.mailbox) > mails:
                unworded.extend(drafts(run, mails))
            return reply

        unworded: list[ReplyDraft] = []
        reply = await self.change(log, work)
        for draft in {each.stimulus: each for each in unworded}.values():
            self._background.spawn(self._word(log, draft))
        return reply

    async def _word(self, log: RunLog, draft: ReplyDraft) -> None:
        """Have the model word a reply while it is on its way."""
        if settings := self._study.config.correspondents:
            # Importing the model's libraries takes seconds.
            model = await asyncio.to_thread(import_module, "harness.agents.llm.correspondent")
            asked = await asyncio.to_thread(model.request, settings, draft)
            with suppress(Exception):  # The wording says what went wrong.
                await asyncio.wait_for(asyncio.wrap_future(asked), model.patience(draft))
            wording = model.wording_of(settings, asked)
            if self._study.state.subjects[log.of.subject].status != "withdrawn":
                await self.change(log, lambda run: reword(run, draft, wording))

    async def view(self, caller: Caller, look: Callable[[View], T]) -> T:
        """Read what the caller knows, during a session. Nothing is logged."""
        log = await self._log_for(caller)

        def work(run: Run) -> T:
            self.working_time(log, run)
            return look(run.view(self._study.actor(log.of, caller.role)))

        return await log.turn(work)

    async def status(self, caller: Caller) -> Status:
        subject, study = await self._arrive(caller), self._study
        position = stimuli = 0
        if subject.runs:
            counts = lambda run: (run.state.position, len(run.state.delivered))  # noqa: E731
            position, stimuli = await self._latest_log(subject).turn(counts)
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

    # Logs

    def log_of(self, run: StudyRun) -> RunLog:
        if (name := run.log) not in self._logs:
            log = self._open_log(run)
            self._logs[name] = log, lambda: self._background.spawn(self._deliver(log))
        return self._logs[name][0]

    async def _log_for(self, caller: Caller) -> RunLog:
        """An assistant has a moment to stop in, by when the subject's next run may have begun."""
        subject = await self._arrive(caller)
        own = [run for run in subject.runs if run.period == caller.period]
        return self.log_of(own[0]) if own else self._latest_log(subject)

    def _latest_log(self, subject: Subject) -> RunLog:
        if not subject.runs:
            raise NotNow("no session is running")
        return self.log_of(subject.runs[-1])

    async def change(self, log: RunLog, work: Callable[[Run], T]) -> T:
        """A turn that may write."""
        try:
            return await log.turn(work)
        except Unavailable as error:
            self._timekeeper.halt(error)
            raise
        finally:
            self.changed(log)

    def changed(self, log: RunLog) -> None:
        self._presence.notify(log.of.subject)
        if held := self._logs.get(log.name):
            session, grace = log.of.sessions[-1], 0 if self.delivers else GRACE_SECONDS
            self._timekeeper.alarm(session, log.next_due + grace, held[1])

    def working_time(self, log: RunLog, run: Run) -> float:
        """Within a turn: the time in the session, if the subject may work now."""
        session = log.of.sessions[-1]
        if session.status == "ended":
            raise NotNow("no session is running")
        if session.id in self._timekeeper.halted:
            raise Unavailable("the clock is stopped until it is back")
        if not self._timekeeper.ticking(session):
            raise NotNow("the session is paused")
        now = self._timekeeper.now(session)
        if now >= session.length or not self._bring_into_line(log.of, run):
            raise NotNow("the session is over")
        return now

    def _bring_into_line(self, planned: StudyRun, run: Run) -> bool:
        """Start and end sessions as the study log has them. Says whether the latest is under
        way in this log, which another worker may have moved on."""
        state, reopened = run.state, 0
        for number, session in enumerate(planned.sessions, 1):
            if state.session < number:
                run.start_session(self._study.seed(planned))
            for ended in session.reopened:
                if (reopened := reopened + 1) > state.counts.get(REOPENED, 0):
                    if state.running:
                        run.end_session(ended)
                    run.reopen_session(ended)
            level = (state.session, state.counts.get(REOPENED, 0)) == (number, reopened)
            if session.status == "ended" and state.running and level:
                run.end_session(session.time, session.drops)
        return state.running and state.session == len(planned.sessions)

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
            for subject in map(state.subjects.__getitem__, state.concerned(event)):
                if isinstance(event, Withdrawn):
                    self._background.spawn(self.release(subject))
                if not timed:
                    self._presence.notify(subject.id)
                elif event.position in own or not self._study.logs.shared:
                    runs |= {run.log: run for run in subject.runs if self._in_use(subject, run)}
                else:
                    # The worker that decided it writes to the logs, unless it dies first.
                    log = self._latest_log(subject)
                    self.changed(log)
                    self._try_later(log, GRACE_SECONDS)
        await self.settle(list(runs.values()))

    def _in_use(self, subject: Subject, run: StudyRun) -> bool:
        return run is subject.runs[-1] or run.log in self._logs

    async def settle(self, runs: Sequence[StudyRun]) -> None:
        """A failure is no reason to refuse what is in the study log: an alarm tries again."""
        settling = []
        for run in runs:
            settling.append(self._background.spawn(self._settle(self.log_of(run))))
            if len(settling) % SETTLED_AT_ONCE == 0:
                await asyncio.sleep(0)
        await asyncio.gather(*settling)
        if any(run.sessions[-1].status == "ended" for run in runs):
            await self._background.spawn(asyncio.to_thread(self._study.logs.checkpoint))

    async def _deliver(self, log: RunLog) -> None:
        try:
            await self.catch_up()
        except Unavailable:
            self._try_later(log, RETRY_SECONDS)
            raise
        await self._settle(log)

    async def _settle(self, log: RunLog) -> None:
        """Start the run's session, deliver what is due, or end it."""
        subject = self._study.state.subjects[log.of.subject]

        def work(run: Run) -> None:
            if self._bring_into_line(log.of, run):
                run.deliver(self._timekeeper.now(log.of.sessions[-1]))

        if subject.status == "withdrawn":
            self._presence.notify(subject.id)
            return
        try:
            await self.change(log, work)
        except Unavailable:
            self._try_later(log, RETRY_SECONDS)
            return
        # A subject may have fifty runs, and only the latest need be in memory.
        if log.of is not subject.runs[-1]:
            self._logs.pop(log.name, None)

    def _try_later(self, log: RunLog, seconds: float) -> None:
        if held := self._logs.get(log.name):
            self._timekeeper.timer.set(held[1], seconds)

    async def recover(self) -> None:
        """Each clock goes on from the later of its checkpoint and the last event."""
        state, saved = self._study.state, self._timekeeper.saved()
        for session in state.open_sessions.values():
            logs = (self._latest_log(state.subjects[id]) for id in session.subjects)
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
            if held := self._logs.get(run.log):
                await held[0].close()
                self._logs.pop(run.log, None)

    def open_logs(self) -> list[str]:
        return list(self._logs)


def _has_begun(log: RunLog) -> bool:
    return log.run.state.session == len(log.of.sessions)
