"""A run under way: its actions, views and deliveries, each in a turn of its log."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.json import encode

from harness.runtime.retries import again_on_conflict
from harness.runtime.run_log import RunLog
from harness.runtime.timekeeper import Timekeeper
from harness.runtime.timer import Ring
from harness.store.logs import Unavailable
from harness.study.access import Caller
from harness.study.folder import Study
from scenarios.engine.action import Action
from scenarios.engine.actions.ledger import LogModelCall
from scenarios.engine.events import HARNESS
from scenarios.engine.refusals import NotNow
from scenarios.engine.rewording import ReplyDraft, Wording, drafts, reword
from scenarios.engine.run import Run
from scenarios.engine.state import REOPENED
from scenarios.engine.views import View

T = TypeVar("T")


class LiveRun:
    """The study log says which sessions run, and the run's log is brought into line with it.
    So a crash between the two loses nothing: the next start finishes the job."""

    def __init__(self, study: Study, log: RunLog, timekeeper: Timekeeper, ring: Ring):
        """`ring` is what its alarm calls."""
        self.log, self.of, self.ring = log, log.of, ring
        self._study, self._timekeeper = study, timekeeper

    @again_on_conflict
    async def act(
        self, caller: Caller, action: Action, key: str | None
    ) -> tuple[bytes, list[ReplyDraft]]:
        """The reply as JSON, and the mails that a model may word on their way."""
        async with self.log as run:
            # Looked up first: a retry gets its answer even if the session has since paused.
            if key and (earlier := self.log.earlier_reply(action, key)):
                return earlier, []
            try:
                now = self._working_time(run)
            except NotNow:
                # A call that was under way when the clock stopped is paid for all the same.
                if caller.period is None or not isinstance(action, LogModelCall):
                    raise
                now = self._timekeeper.now(self.of.sessions[-1])
            if action.spec.name not in run.scenario.actions:
                raise NotNow(f"this session's scenario has no action {action.spec.name}")
            mails = len(run.mailbox)
            run.deliver(now)
            if action.spec.method != "GET":
                self.log.require_room()
            first = len(run.events)
            reply = encode(run.act(self._study.actor(self.of, caller.role), action, now))
            if key and len(run.events) > first:
                self.log.keep_reply(action, key, run.events[first], reply)
            to_word = self._study.config.correspondents and len(run.mailbox) > mails
            return reply, drafts(run, mails) if to_word else []

    @again_on_conflict
    async def view(self, caller: Caller, look: Callable[[View], T]) -> T:
        async with self.log as run:
            self._working_time(run)
            return look(run.view(self._study.actor(self.of, caller.role)))

    async def counts(self) -> tuple[int, int]:
        """The length of its log, and how many stimuli have arrived."""
        async with self.log as run:
            return run.state.position, len(run.state.delivered)

    @again_on_conflict
    async def settle(self) -> None:
        """Start its session, deliver what is due, or end it."""
        async with self.log as run:
            if self._bring_into_line(run):
                run.deliver(self._timekeeper.now(self.of.sessions[-1]))

    @property
    def assistant_out(self) -> bool:
        """As the harness found. One that reported an outage itself also says when it is back."""
        outage = self.log.run.state.outage
        return outage is not None and outage.by == HARNESS

    @again_on_conflict
    async def note_outage(self, reason: str | None, ago: float, anyway: bool) -> None:
        """Log that the assistant has been out since `ago` seconds or, with no reason, is back."""
        async with self.log as run:
            now = self._working_time(run)
            if anyway or self.assistant_out != bool(reason):
                run.note_outage(reason, now, max(0, now - ago) if reason else None)

    @again_on_conflict
    async def reword(self, draft: ReplyDraft, wording: Wording) -> None:
        async with self.log as run:
            reword(run, draft, wording)

    def _working_time(self, run: Run) -> float:
        """The time in the session, if the subject may work now."""
        session = self.of.sessions[-1]
        if session.status == "ended":
            raise NotNow("no session is running")
        if session.id in self._timekeeper.halted:
            raise Unavailable("the clock is stopped until it is back")
        if not self._timekeeper.ticking(session):
            raise NotNow("the session is paused")
        now = self._timekeeper.now(session)
        if now >= session.length or not self._bring_into_line(run):
            raise NotNow("the session is over")
        return now

    def _bring_into_line(self, run: Run) -> bool:
        """Start and end sessions as the study log has them. Says whether the latest is under
        way in this log, which another worker may have moved on."""
        state, reopened = run.state, 0
        for number, session in enumerate(self.of.sessions, 1):
            if state.session < number:
                run.start_session(self._study.seed(self.of))
            for ended in session.reopened:
                if (reopened := reopened + 1) > state.counts.get(REOPENED, 0):
                    if state.running:
                        run.end_session(ended)
                    run.reopen_session(ended)
            level = (state.session, state.counts.get(REOPENED, 0)) == (number, reopened)
            if session.status == "ended" and state.running and level:
                run.end_session(session.time, session.drops)
        return state.running and state.session == len(self.of.sessions)
