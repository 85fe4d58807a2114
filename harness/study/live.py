"""A study while it runs. Every door goes through this."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Literal, TypeVar

from msgspec import Struct

from harness.store.logs import Conflict, Unavailable, Write
from harness.store.writer import Writer
from harness.study.access import Caller, Tokens, Unauthorised
from harness.study.chores import do_chores
from harness.study.clock import Clock, Clocks
from harness.study.config import Config
from harness.study.folder import Entry, Study, log_name, read_config
from harness.study.metrics import Metrics
from harness.study.operation import Operation
from harness.study.roll import TRAINING, Session, Subject
from harness.study.timer import Timer
from harness.study.workers import GRACE_SECONDS, POLL_SECONDS, Follower
from harness.study.workspace import RACES, Workspace
from scenarios.engine.action import Action, Actor, Forbidden, NotNow
from scenarios.engine.events import HARNESS
from scenarios.engine.run import Run

T = TypeVar("T")
Phase = Literal["waiting", "running", "paused", "finished"]
CHECKPOINT_SECONDS = 1
logger = logging.getLogger("radar")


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
    """The study log says what staff decided; subjects' logs are brought into line with it.
    So a crash between the two loses nothing: the next start finishes the job."""

    def __init__(self, study: Study, url: str = "", leads: bool = True):
        self.study = study
        # False in a further worker, which leaves the hosting of assistants to the first.
        self.leads = leads
        self.local_url = url
        self.url = (study.config.url or url).rstrip("/")
        self.tokens = Tokens(study.logs, study.config.rate_limit)
        self.writer = Writer(study.logs)
        self.clocks = Clocks(study.logs)
        self.metrics = Metrics()
        self.metrics.connected.set_function(lambda: len(+self.listening))
        # When each subject last called, on the monotonic clock.
        self.last_seen: dict[str, float] = {}
        self.opened = time.monotonic()
        # How many of each subject's own requests are waiting for news.
        self.listening: Counter[str] = Counter()
        # What runs each subject's assistant, while it does.
        self.hosted: dict[str, asyncio.Task[None]] = {}
        # The same two for each subject's assistant.
        self._assistant_seen: dict[str, float] = {}
        self._assistant_listening: Counter[str] = Counter()
        self._timer: Timer[str | int] = Timer(self._ring)
        self._workspaces: dict[str, Workspace] = {}
        self._actors: dict[tuple[str, str], Actor] = {}
        self._watchers: dict[str, asyncio.Event] = {}
        self._closing = False
        self._staff_turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self, unattended: bool = True) -> AsyncIterator["Live"]:
        """`unattended` does the chores, such as sessions at a set time. A command leaves them."""
        self._timer.start()
        loops = []
        try:
            await self._recover()
            loops.append(self._every(CHECKPOINT_SECONDS, self._beat))
            if unattended:
                chores = partial(self.in_turn, partial(do_chores, self))
                loops.append(self._every(CHECKPOINT_SECONDS, chores))
            if self.study.logs.shared:
                loops.append(self._every(POLL_SECONDS, Follower(self).poll))
            yield self
        finally:
            for loop in loops:
                loop.cancel()
            self._timer.stop()
            await asyncio.gather(*self._tasks)
            await self._guarded(self._checkpoint())
            await self.writer.close()
            with suppress(Conflict, Unavailable):
                self.study.logs.record_heads(self._workspaces)

    # Subjects and assistants

    async def act(self, caller: Caller, action: Action, key: str | None = None) -> bytes:
        """Take an action. Its reply, as JSON, comes once it is on disk."""
        subject = await self._arrive(caller)
        actor, workspace = self.actor(caller), self.workspace(subject)
        key = f"{caller.token_id}:{key}" if key else None

        def work(run: Run) -> bytes:
            # Looked up first: a retry gets its answer even if the session has since paused.
            earlier = workspace.earlier_reply(action, key)
            if earlier is not None:
                return earlier
            now = self._working_time(subject, workspace, run)
            if action.spec.name not in run.scenario.actions:
                raise NotNow(f"this session's scenario has no action {action.spec.name}")
            return workspace.act(run, actor, action, now, key)

        try:
            return await workspace.turn(work)
        except Unavailable as error:
            self._halt(error)
            raise
        finally:
            self._after_turn(subject, workspace)

    async def look(self, caller: Caller, view: Callable[[Run], T]) -> T:
        """Read the state during a session without logging. `view` must keep to what is known."""
        subject = await self._arrive(caller)
        workspace = self.workspace(subject)

        def work(run: Run) -> T:
            self._working_time(subject, workspace, run)
            return view(run)

        return await workspace.turn(work)

    async def status(self, caller: Caller) -> Status:
        subject = await self._arrive(caller)
        tools = sorted(self.actor(caller).tools)
        return await self.workspace(subject).turn(lambda run: self._status(subject, run, tools))

    async def wait(self, caller: Caller, until: Callable[[Status], bool], seconds: float) -> Status:
        """The status as soon as `until` holds, or after `seconds`."""
        deadline = time.monotonic() + seconds
        while True:
            change = self._watchers.setdefault(caller.holder, asyncio.Event())
            status = await self.status(caller)
            left = deadline - time.monotonic()
            if until(status) or left <= 0 or self._closing:
                return status
            listening = self.listening if caller.role == "subject" else self._assistant_listening
            listening[caller.holder] += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await change.wait()
            finally:
                listening[caller.holder] -= 1

    def stop_waiting(self) -> None:
        """Answer everyone who waits, since the service is about to stop."""
        self._closing = True
        for subject in list(self._watchers):
            self.notify(subject)

    def away(self, subject: str) -> float:
        """Seconds since the subject was last connected, or since the service started."""
        if self.listening[subject]:
            return 0
        return time.monotonic() - self.last_seen.get(subject, self.opened)

    def assistant_away(self, subject: str) -> float:
        if self._assistant_listening[subject]:
            return 0
        return time.monotonic() - self._assistant_seen.get(subject, self.opened)

    def notify(self, subject: str) -> None:
        """Wake whoever waits on this subject."""
        change = self._watchers.pop(subject, None)
        if change:
            change.set()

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
                self.study, self.writer, self.metrics, subject, number
            )
        return self._workspaces[log]

    def phase(self, subject: Subject) -> Phase:
        session = subject.session
        if session is None or session.status == "ended":
            return "finished" if self.study.finished(subject) else "waiting"
        return "running" if self.clocks[session.id].ticking else "paused"

    def now(self, session: Session) -> float:
        clock = self.clocks.get(session.id)
        return round(min(clock.now(), session.length), 4) if clock else session.time

    def _status(self, subject: Subject, run: Run, tools: list[Any]) -> Status:
        session = subject.session
        return Status(
            subject=subject.id,
            phase=self.phase(subject),
            session=session.number if session else None,
            sessions=len(self.study.scenario.about.sessions),
            time=self.now(session) if session else 0,
            length=session.length if session else 0,
            position=run.state.position,
            stimuli=len(run.state.delivered),
            tools=tools,
            standing=subject.version,
        )

    async def _arrive(self, caller: Caller) -> Subject:
        if caller.role not in ("subject", "assistant"):
            raise Forbidden("this needs a subject's or an assistant's token")
        if self.study.logs.shared:
            await self.catch_up()
        subject = self.study.roll.subjects[caller.holder]
        if subject.status == "withdrawn":
            # A mail program may still hold a connection.
            raise Unauthorised("the token is missing, wrong or revoked")
        if caller.role == "subject":
            self.last_seen[subject.id] = time.monotonic()
            session = subject.session
            # After an outage the clock waits for someone to come back.
            if session and session.status == "running":
                self.start_clock(session)
        else:
            self._assistant_seen[subject.id] = time.monotonic()
        return subject

    def _working_time(self, subject: Subject, workspace: Workspace, run: Run) -> float:
        session = subject.session
        if session is None or session.status == "ended":
            raise NotNow("no session is running")
        clock = self.clocks[session.id]
        now = clock.now()
        if session.id in self.clocks.halted:
            raise Unavailable("the clock is stopped until it is back")
        if not clock.ticking:
            raise NotNow("the session is paused")
        if now >= session.length or workspace is not self.workspace(subject):
            raise NotNow("the session is over")
        self._open(session, subject, run)
        return now

    # Staff

    async def operate(self, caller: Caller, operation: Operation) -> Any:
        operation.permit(caller)
        if self.study.logs.shared:
            await self.catch_up()
        run = partial(operation.run, self, caller)
        result = await (self.in_turn(run) if operation.spec.writes else run())
        return await operation.finish(self, result)

    async def in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        """Whatever writes to the study log takes a turn."""
        async with self._staff_turn:
            for _ in range(RACES):
                with suppress(Conflict):
                    return await work()
                await self._follow()
        raise Unavailable("other workers kept writing to the study log first")

    def adopt(self, config: Config | None = None, amending: bool = False) -> None:
        """Take up new settings: by default, those now in study.yaml."""
        self.study.adopt(config or read_config(self.study.folder), amending)
        self.tokens.rate_limit = self.study.config.rate_limit
        self._actors.clear()
        # One who has yet to begin may have been given the state of another scenario.
        for subject in self.study.roll.subjects.values():
            if not subject.sessions:
                self._workspaces.pop(subject.id, None)

    async def release(self, subject: str) -> None:
        """Let a withdrawn subject's last requests finish, and drop their state from memory."""
        if subject in self.hosted:
            # It may save its memory as it stops.
            await asyncio.wait([self.hosted[subject]])
        for log in (log_name(subject), log_name(subject, TRAINING)):
            if workspace := self._workspaces.pop(log, None):
                await workspace.turn(lambda run: None)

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
        await self._follow()

    async def catch_up(self) -> None:
        """Take in what other workers have added to the study log."""
        # An operation under way must not have the roll change beneath it; it follows by itself.
        if not self._staff_turn.locked() and self.study.behind():
            await self.in_turn(self._follow)

    async def _follow(self) -> None:
        seen = self.study.head.length
        self.study.refresh()
        self.tokens.forget()
        roll = self.study.roll
        touched = {
            event.data.get("session", event.position)
            for event in roll.events[seen:]
            if event.kind in ("session_started", "session_changed", "session_split")
        }
        sessions = [roll.sessions[id] for id in sorted(touched)]
        for session in sessions:
            clock = self.clocks.setdefault(session.id, Clock(time.monotonic))
            clock.skip_to(session.time)
            self.clocks.halted.discard(session.id)
            if session.status == "running":
                clock.start()
                self._timer.set(session.id, session.length - clock.now())
            else:
                clock.stop()
        await self._settle_all(sessions)
        for event in roll.events[seen:]:
            for id in roll.concerned(event):
                self.notify(id)

    # Time

    async def _recover(self) -> None:
        saved = self.clocks.saved()
        roll = self.study.roll
        latest = {s.session.id: s.session for s in roll.subjects.values() if s.session}
        for session in latest.values():
            if session.status != "ended":
                runs = [self.workspace(roll.subjects[id]).run for id in session.subjects]
                times = [session.time, saved.get(session.id, 0), *(r.state.time for r in runs)]
                self.clocks[session.id] = Clock(time.monotonic, max(times))
        # A finished subject need not be loaded unless their last snapshot is missing.
        closed = self.study.logs.snapshot_counts()
        await self._settle_all(
            [
                session
                for session in latest.values()
                if session.status != "ended"
                or any(
                    closed.get(log_name(id, session.number), 0) < max(session.number, 1)
                    for id in session.subjects
                )
            ]
        )

    def start_clock(self, session: Session) -> None:
        clock = self.clocks[session.id]
        if clock.ticking or session.id in self.clocks.halted:
            return
        clock.start()
        self._timer.set(session.id, session.length - clock.now())
        for id in session.subjects:
            self._timer.set(id, 0)

    async def _settle_all(self, sessions: Sequence[Session]) -> None:
        subjects = [self.study.roll.subjects[id] for s in sessions for id in s.subjects]
        await asyncio.gather(*map(self.settle, subjects))

    async def settle(self, subject: Subject) -> None:
        """Start the subject's session, deliver what is due, or end it, as the roll has it."""
        session, workspace = subject.session, self.workspace(subject)
        if session is None or subject.status == "withdrawn":
            return

        def work(run: Run) -> None:
            self._open(session, subject, run)
            if run.state.running and session.status == "ended":
                run.end_session(session.time)
            elif run.state.running:
                run.deliver(self.now(session))

        try:
            await workspace.turn(work)
        except Unavailable:
            self._timer.set(subject.id, CHECKPOINT_SECONDS)
            raise
        self._after_turn(subject, workspace)

    def _open(self, session: Session, subject: Subject, run: Run) -> None:
        if run.state.session < (1 if session.number == TRAINING else session.number):
            run.start_session(f"{self.study.config.seed}/{subject.id}")

    def _after_turn(self, subject: Subject, workspace: Workspace) -> None:
        self.notify(subject.id)
        session = subject.session
        if session and session.status == "running" and self.clocks[session.id].ticking:
            due = workspace.next_due
            if due <= session.length:
                grace = 0 if self.leads else GRACE_SECONDS
                self._timer.set(subject.id, due - self.clocks[session.id].now() + grace)

    def _ring(self, key: str | int) -> None:
        roll = self.study.roll
        if isinstance(key, str):
            self.spawn(self.settle(roll.subjects[key]))
        else:
            self.spawn(self.in_turn(partial(self._end_on_time, roll.sessions[key])))

    async def _end_on_time(self, session: Session) -> None:
        if session.status != "running":
            return
        left = session.length - self.clocks[session.id].now()
        # If the write fails, this alarm tries again.
        self._timer.set(session.id, left if left > 0 else CHECKPOINT_SECONDS)
        if left <= 0:
            data = {"session": session.id, "status": "ended", "time": session.length}
            await self.record(None, "clock", [("session_changed", data)])

    async def _beat(self) -> None:
        self._timer.drain()
        await self._checkpoint()
        # The checkpoint went through, so the store is back.
        halted, self.clocks.halted = self.clocks.halted, set()
        for id in halted:
            logger.info("the clock goes on", extra={"fields": {"session": id}})
            self.start_clock(self.study.roll.sessions[id])

    async def _checkpoint(self) -> None:
        write = self.clocks.checkpoint()
        if write.statements:
            await self.writer.commit(write)

    def _halt(self, error: Unavailable) -> None:
        """Nobody can work while the store is out, so that is not working time."""
        self.metrics.outages.inc()
        if not self.clocks.halted:
            logger.error("the clocks stop", extra={"fields": {"cause": error}})
        self.clocks.halt()

    def _every(
        self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]
    ) -> "asyncio.Task[None]":
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                # Shutdown waits for spawned work, so it never cuts a round in half.
                await asyncio.shield(self.spawn(work()))

        return asyncio.create_task(repeat())

    def spawn(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        """Run short work in the background. Shutdown waits for it."""
        task = asyncio.create_task(self._guarded(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _guarded(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except Unavailable as error:
            self._halt(error)
        except Exception:
            logger.exception("background work failed")
