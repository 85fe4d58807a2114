"""A study while it runs. Every door goes through this."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct

from harness.runtime.background import Background
from harness.runtime.chores import do_chores
from harness.runtime.metrics import Metrics, logger
from harness.runtime.presence import Presence
from harness.runtime.timekeeping import CHECKPOINT_SECONDS, Phase, Timekeeper
from harness.runtime.workers import POLL_SECONDS, Follower
from harness.runtime.workspace import MAX_KEY, RACES, Workspace
from harness.store.erasing import leftovers
from harness.store.grouping import Tails, Writer
from harness.store.logs import Conflict, Unavailable, Write
from harness.study.access import Caller, Tokens, Unauthorised
from harness.study.config import Config
from harness.study.folder import Entry, Study, log_name, read_config
from harness.study.operation import Operation
from harness.study.state import STUDY_LOG, TRAINING, Subject
from ontology.files.errors import InputError
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor
from scenarios.engine.events import HARNESS
from scenarios.engine.refusals import Forbidden, NotNow, Refused
from scenarios.engine.run import Run

T = TypeVar("T")


class Status(Struct, frozen=True):
    """Where a subject stands."""

    subject: str
    phase: Phase
    # The session under way or last ended: 0 is training, null is none yet.
    session: int | None
    sessions: int
    time: float
    length: float
    # The length of the log, and how many stimuli have arrived.
    position: int
    stimuli: int
    tools: list[str]
    # Changes with every announcement, and whatever else get_standing would report.
    standing: int = 0


class Live:
    """Takes the calls of subjects, assistants and staff, and writes what they come to."""

    def __init__(self, study: Study, url: str = "", leads: bool = True):
        self.study = study
        # False in a further worker, which leaves the hosting of assistants to the first.
        self.leads = leads
        self.unattended = False
        self.local_url = url
        self.url = (study.config.url or url).rstrip("/")
        self.tokens = Tokens(study.logs, study.config.rate_limit)
        self.writer = Writer(study.logs)
        self.tails = Tails(study.logs)
        self.presence = Presence()
        self.timekeeper = Timekeeper(self)
        self.metrics = Metrics()
        self.metrics.connected.set_function(self.presence.subjects_listening)
        # What runs each subject's assistant, while it does.
        self.hosted: dict[str, asyncio.Task[None]] = {}
        self._background = Background(self.timekeeper.halt)
        self.spawn = self._background.spawn
        self._workspaces: dict[str, Workspace] = {}
        self._actors: dict[tuple[str, str], Actor] = {}
        self._staff_turn = asyncio.Lock()
        self._follower: Follower | None = None

    @asynccontextmanager
    async def running(self, unattended: bool = True) -> AsyncIterator["Live"]:
        """`unattended` does the chores, such as sessions at a set time. A command leaves them."""
        keeper, every = self.timekeeper, self._background.every
        self.unattended = unattended
        keeper.timer.start()
        try:
            await keeper.recover()
            every(CHECKPOINT_SECONDS, keeper.beat)
            if unattended:
                every(CHECKPOINT_SECONDS, partial(self.in_turn, partial(do_chores, self)))
            if self.study.logs.shared:
                self._follower = Follower(self)
                every(POLL_SECONDS, self._follower.poll)
            yield self
        finally:
            keeper.timer.stop()
            await self._background.finish()
            await self.spawn(keeper.checkpoint())
            await self.writer.close()
            await self.tails.close()
            if self._follower:
                self._follower.baton.drop()
            with suppress(Conflict, Unavailable):
                self.study.logs.record_heads(self._workspaces)

    # Subjects and assistants

    async def act(self, caller: Caller, action: Action, key: str | None = None) -> bytes:
        """Take an action. Its reply, as JSON, comes once it is on disk."""
        if key and len(key) > MAX_KEY:
            raise Refused(f"an Idempotency-Key is {MAX_KEY} characters at most")
        workspace, actor = await self._arrive(caller), self.actor(caller)
        if key:
            key = f"{caller.token_id}:{key if key.isprintable() else ascii(key)}"

        def work(run: Run) -> bytes:
            # Looked up first: a retry gets its answer even if the session has since paused.
            if key and (earlier := workspace.earlier_reply(action, key)):
                return earlier
            now = self.timekeeper.working_time(workspace, run)
            if action.spec.name not in run.scenario.actions:
                raise NotNow(f"this session's scenario has no action {action.spec.name}")
            return workspace.act(run, actor, action, now, key)

        try:
            return await workspace.turn(work)
        except Unavailable as error:
            self.timekeeper.halt(error)
            raise
        finally:
            self.timekeeper.after_turn(workspace)

    async def look(self, caller: Caller, view: Callable[[Run], T]) -> T:
        """Read the state during a session without logging. `view` must keep to what is known."""
        workspace = await self._arrive(caller)

        def work(run: Run) -> T:
            self.timekeeper.working_time(workspace, run)
            return view(run)

        return await workspace.turn(work)

    async def status(self, caller: Caller) -> Status:
        workspace = await self._arrive(caller)
        return await workspace.turn(partial(self._status, caller, workspace.subject))

    async def wait(self, caller: Caller, until: Callable[[Status], bool], seconds: float) -> Status:
        """The status as soon as `until` holds, or after `seconds`."""
        deadline = time.monotonic() + seconds
        while True:
            change = self.presence.next_change(caller.holder)
            status = await self.status(caller)
            left = deadline - time.monotonic()
            if until(status) or left <= 0 or self.presence.closing:
                return status
            await self.presence.listen(caller, change, left)

    def actor(self, caller: Caller) -> Actor:
        which = self.study.roll.subjects[caller.holder].condition, caller.role
        if which not in self._actors:
            self._actors[which] = self.study.config.conditions[which[0]].actor(caller.role)
        return self._actors[which]

    def workspace(self, subject: Subject) -> Workspace:
        number = subject.session.number if subject.session else 1
        log = log_name(subject.id, number)
        if log not in self._workspaces:
            self._workspaces[log] = Workspace(
                self.study, self.writer, self.tails, self.metrics, subject, number
            )
        return self._workspaces[log]

    def _status(self, caller: Caller, subject: Subject, run: Run) -> Status:
        session = subject.session
        return Status(
            subject=subject.id,
            phase=self.timekeeper.phase(subject),
            session=session.number if session else None,
            sessions=len(self.study.scenario.about.sessions),
            time=self.timekeeper.now(session) if session else 0,
            length=session.length if session else 0,
            position=run.state.position,
            stimuli=len(run.state.delivered),
            tools=sorted(self.actor(caller).tools),
            standing=subject.version,
        )

    async def _arrive(self, caller: Caller) -> Workspace:
        if caller.role not in ("subject", "assistant"):
            raise Forbidden("this needs a subject's or an assistant's token")
        await self.catch_up()
        subject = self.study.roll.subjects[caller.holder]
        if subject.status == "withdrawn":
            # A request may have been waiting for news.
            raise Unauthorised("the token is missing, wrong or revoked")
        self.presence.see(subject.id, caller.role)
        if caller.role == "assistant":
            self.presence.assistants.add(caller.token_id)
        # After an outage the clock waits for someone to come back.
        if caller.role == "subject" and subject.session and subject.session.status == "running":
            self.timekeeper.start_clock(subject.session)
        return self.workspace(subject)

    # Staff

    async def operate(self, caller: Caller, operation: Operation) -> Any:
        operation.permit(caller)
        await self.catch_up()
        run = partial(operation.run, self, caller)
        if not operation.spec.writes:
            return await operation.finish(self, await run())
        if self._follower:
            # If this worker stood still while others went on, a pause would record an old time.
            await self._follower.follow_clocks()

        async def write() -> Any:
            return await operation.finish(self, await self.in_turn(run))

        return await self._background.see_through(write())

    async def in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        """Whatever writes to the study log takes a turn. If another worker writes first, `work`
        runs again, so nothing that must happen once may come before a second `record`."""
        async with self._staff_turn:
            for _ in range(RACES):
                with suppress(Conflict):
                    return await work()
                await self._follow()
        raise Unavailable("other workers kept writing to the study log first")

    async def record(
        self, caller: Caller | None, cause: str, entries: Sequence[Entry], also: Write | None = None
    ) -> None:
        """Within an operation: add (kind, data) entries to the study log, together with the
        statements of `also`, and bring clocks and subjects into line."""
        actor = f"{caller.role}:{caller.holder}" if caller else HARNESS
        write = self.study.write(actor, cause, entries)
        write.add(also or Write())
        await self.writer.commit(write)
        for kind, count in Counter(kind for kind, _ in entries).items():
            logger.info(kind, extra={"fields": {"count": count, "cause": cause}})
        await self._follow(ours=len(entries))

    async def catch_up(self) -> None:
        """Take in what other workers have added to the study log."""
        if not self.study.logs.shared:
            return
        news = await self.tails.after(STUDY_LOG, self.study.head.length)
        # An operation under way must not have the roll change beneath it; it follows by itself.
        if news and news[-1].position > self.study.head.length and not self._staff_turn.locked():
            await self.in_turn(self._follow)

    def adopt(self, config: Config | None = None, amending: bool = False) -> None:
        """Take up new settings: by default, those now in study.yaml."""
        edited = self.study.adopt(config or read_config(self.study.folder), amending)
        self.tokens.rate_limit = self.study.config.rate_limit
        self._actors.clear()
        # One who has yet to begin may have been given the state of another scenario.
        for workspace in self._workspaces.values():
            workspace.forget(edited)

    async def release(self, subject: str) -> None:
        """Let a withdrawn subject's last requests finish, and drop their state from memory."""
        if subject in self.hosted:
            # It may save its memory as it stops.
            await asyncio.wait([self.hosted[subject]])
        for log in (log_name(subject), log_name(subject, TRAINING)):
            if workspace := self._workspaces.pop(log, None):
                await workspace.turn(lambda run: None)
                # Another worker may have erased them while a turn here was under way.
                await self.writer.commit(leftovers(log))

    async def _follow(self, ours: int = 0) -> None:
        roll, seen = self.study.roll, self.study.head.length
        self.study.refresh()
        self.tokens.forget()
        events = roll.events[seen:]
        if any(event.actor.startswith("experimenter:") for event in events[ours:]):
            # The worker that they called may have taken up new settings.
            try:
                self.adopt()
            except InputError as error:
                logger.error("the settings stay as they were", extra={"fields": {"cause": error}})
        for event in events[ours:]:
            if event.kind == "withdrawn":
                self.spawn(self.release(event.data["subject"]))
        await self.timekeeper.follow(events, ours > 0)
        for event in events:
            for id in roll.concerned(event):
                self.presence.notify(id)
