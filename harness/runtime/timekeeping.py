"""Sessions' clocks, and what they bring about: starts, deliveries and ends."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from harness.runtime.clock import HUNG_SECONDS, Clocks
from harness.runtime.metrics import logger
from harness.runtime.timer import Timer
from harness.runtime.workspace import Workspace
from harness.store.logs import Unavailable
from harness.study.folder import log_name
from harness.study.state import Session, Subject
from scenarios.engine.events import Event
from scenarios.engine.refusals import NotNow
from scenarios.engine.run import Run

if TYPE_CHECKING:
    from harness.runtime.live import Live

Phase = Literal["waiting", "running", "paused", "finished"]
CHECKPOINT_SECONDS = 1
# A lost race costs a log's reloading, so a worker leaves others this long to do their part.
GRACE_SECONDS = 2
# Loading logs and taking snapshots must leave the loop time for other sessions' stimuli.
SETTLED_AT_ONCE = 20


class Timekeeper:
    """The study log says what staff decided; subjects' logs are brought into line with it.
    So a crash between the two loses nothing: the next start finishes the job."""

    def __init__(self, live: "Live"):
        self._live, self._study, self._roll = live, live.study, live.study.roll
        self.clocks = Clocks(live.study.logs)
        # Of several workers, the one that holds the baton.
        self.delivers = True
        # A subject's id rings for what is due to them, a session's for its end.
        self.timer: Timer[str | int] = Timer(self._ring)

    def phase(self, subject: Subject) -> Phase:
        session = subject.session
        if session is None or session.status == "ended":
            return "finished" if self._study.finished(subject) else "waiting"
        return "running" if self.clocks[session.id].ticking else "paused"

    def now(self, session: Session) -> float:
        clock = self.clocks.get(session.id)
        return round(min(clock.now(), session.length), 4) if clock else session.time

    def working_time(self, workspace: Workspace, run: Run) -> float:
        """Within a turn: the time in the session, if the subject may work now."""
        session = workspace.session
        if session is None or session.status == "ended":
            raise NotNow("no session is running")
        clock = self.clocks[session.id]
        now = clock.now()
        if session.id in self.clocks.halted:
            raise Unavailable("the clock is stopped until it is back")
        if not clock.ticking:
            raise NotNow("the session is paused")
        if now >= session.length or not self._open(session, workspace.subject, run):
            raise NotNow("the session is over")
        return now

    # Subjects' logs

    async def settle(self, subject: Subject) -> None:
        """Start the subject's session, deliver what is due, or end it, as the roll has it."""
        if subject.session is None or subject.status == "withdrawn":
            return
        workspace = self._live.workspace(subject)

        def work(run: Run) -> None:
            session = workspace.session
            if session is None or not self._open(session, subject, run):
                return
            if session.status == "ended":
                run.end_session(session.time)
            else:
                run.deliver(self.now(session))

        try:
            await workspace.turn(work)
        except Unavailable:
            self.timer.set(subject.id, CHECKPOINT_SECONDS)
            raise
        self.after_turn(workspace)

    def after_turn(self, workspace: Workspace) -> None:
        subject, session = workspace.subject, workspace.session
        self._live.presence.notify(subject.id)
        if session and session.status == "running" and self.clocks[session.id].ticking:
            due = workspace.next_due
            if due <= session.length:
                grace = 0 if self.delivers else GRACE_SECONDS
                self.timer.set(subject.id, due - self.clocks[session.id].now() + grace)

    def _open(self, session: Session, subject: Subject, run: Run) -> bool:
        """Whether this session is under way in the log, which another worker may have moved on."""
        number = max(session.number, 1)
        if run.state.session < number:
            run.start_session(f"{self._study.config.seed}/{subject.id}")
        return run.state.running and run.state.session == number

    async def _settle_all(self, sessions: Sequence[Session]) -> None:
        """A failure is no reason to refuse what is in the study log: an alarm tries again."""
        settling = []
        for id in [id for session in sessions for id in session.subjects]:
            settling.append(self._live.spawn(self.settle(self._roll.subjects[id])))
            if len(settling) % SETTLED_AT_ONCE == 0:
                await asyncio.sleep(0)
        await asyncio.gather(*settling)

    # The study log

    async def recover(self) -> None:
        """Each clock goes on from the later of its checkpoint and the last event."""
        saved, subjects = self.clocks.saved(), self._roll.subjects
        closed = self._study.logs.snapshot_counts()
        # A simulated run is stored whole, with one snapshot.
        whole = {id for event in self._roll.of_kind("simulated") for id in event.data["subjects"]}
        unsettled = []
        for session in {s.session.id: s.session for s in subjects.values() if s.session}.values():
            if session.status != "ended":
                runs = [self._live.workspace(subjects[id]).run for id in session.subjects]
                times = [session.time, saved.get(session.id, 0), *(r.state.time for r in runs)]
                self.clocks[session.id].stop_at(max(times))
            # A finished subject need not be loaded unless their last snapshot is missing.
            if session.status != "ended" or any(
                closed.get(log_name(id, session.number), 0) < max(session.number, 1)
                for id in session.subjects
                if id not in whole
            ):
                unsettled.append(session)
        await self._settle_all(unsettled)

    async def follow(self, events: Sequence[Event], ours: bool) -> None:
        """Bring clocks and subjects into line with entries that the roll has just taken in."""
        touched = {id: self._roll.sessions[id] for id in map(self._set_clock, events) if id}
        begun = {event.position for event in events if event.kind == "session_started"}
        unsettled = []
        for id, session in touched.items():
            if self.clocks[id].ticking:
                self.timer.set(id, session.length - self.clocks[id].now())
            if ours or not (id in begun or session.status == "ended"):
                unsettled.append(session)
            else:
                # The worker that began or ended it writes that to the logs, unless it dies first.
                for subject in session.subjects:
                    self.timer.set(subject, GRACE_SECONDS)
        await self._settle_all(unsettled)

    def _set_clock(self, event: Event) -> int | None:
        """Gives the session that the entry is about, if any."""
        if event.kind not in ("session_started", "session_changed", "session_split"):
            return None
        data, clocks = event.data, self.clocks
        id: int = data.get("session", event.position)
        clock = clocks[id]
        clock.skip_to(data.get("time", 0))
        # A clock that waits for its subjects to come back does so still after these two.
        source = data.get("from", id)
        if event.kind == "session_split" or event.cause == "extend_session":
            goes = clocks[source].ticking or source in clocks.halted
        else:
            goes = data.get("status", "running") == "running"
        clocks.halted.discard(id)
        if goes:
            clock.start()
        else:
            # This worker may have heard of it late, and that was not working time.
            clock.stop_at(data["time"])
        return id

    # Clocks

    def start_clock(self, session: Session) -> None:
        clock = self.clocks[session.id]
        if clock.ticking or session.id in self.clocks.halted:
            return
        # Everyone comes back at once, and working off that queue is still the outage.
        clock.hold()
        asyncio.get_running_loop().call_soon(clock.release)
        self.timer.set(session.id, session.length - clock.now())
        for id in session.subjects:
            self.timer.set(id, 0)

    def halt(self, error: Unavailable, since: dict[int, float] | None = None) -> None:
        """Nobody can work while the store is out, so that is not working time."""
        self._live.metrics.outages.inc()
        self._live.presence.note_outage()
        if not self.clocks.halted:
            logger.error("the clocks stop", extra={"fields": {"cause": error}})
        self.clocks.halt(since or {})

    async def beat(self) -> None:
        self.timer.drain()
        readings = self.clocks.readings()
        saving = asyncio.create_task(self.checkpoint())
        await asyncio.wait([saving], timeout=HUNG_SECONDS)
        if not saving.done():
            self.halt(Unavailable(f"it has not answered for {HUNG_SECONDS} s"), readings)
        await saving
        # The checkpoint went through, so the store is back.
        halted, self.clocks.halted = self.clocks.halted, set()
        for id in halted:
            logger.info("the clock goes on", extra={"fields": {"session": id}})
            self.start_clock(self._roll.sessions[id])

    async def checkpoint(self) -> None:
        # A clock that was paused elsewhere must not be saved as if it had run on.
        await self._live.catch_up()
        write = self.clocks.checkpoint()
        if write.statements:
            await self._live.writer.commit(write)

    def _ring(self, key: str | int) -> None:
        live = self._live
        if isinstance(key, str):
            live.spawn(self._deliver(self._roll.subjects[key]))
        else:
            live.spawn(live.in_turn(partial(self._end_on_time, self._roll.sessions[key])))

    async def _deliver(self, subject: Subject) -> None:
        try:
            await self._live.catch_up()
        except Unavailable:
            self.timer.set(subject.id, CHECKPOINT_SECONDS)
            raise
        await self.settle(subject)

    async def _end_on_time(self, session: Session) -> None:
        if session.status != "running":
            return
        left = session.length - self.clocks[session.id].now()
        # If the write fails, this alarm tries again.
        self.timer.set(session.id, left if left > 0 else CHECKPOINT_SECONDS)
        if left <= 0:
            data = {"session": session.id, "status": "ended", "time": session.length}
            await self._live.record(None, "clock", [("session_changed", data)])
