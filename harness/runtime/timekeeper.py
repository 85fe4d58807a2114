"""Keeping time: the sessions' clocks, their alarms and checkpoints, and stopping in an outage."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable

from sqlalchemy import select
from sqlalchemy.dialects import postgresql, sqlite

from harness.runtime.clock import HUNG_SECONDS, Clock, Uptime
from harness.runtime.metrics import Metrics, logger
from harness.runtime.timer import Ring, Timer
from harness.store import tables
from harness.store.grouping import Writer
from harness.store.logs import Logs, Unavailable, Write
from harness.study.events import SessionChanged, SessionSplit, SessionStarted, StudyEvent
from harness.study.state import Session


class Timekeeper:
    """It knows nothing of runs or operations: whoever sets an alarm says what it calls."""

    def __init__(self, logs: Logs, writer: Writer, metrics: Metrics):
        self.timer = Timer()
        # The store's failure, while it lasts, and the sessions whose clocks it has stopped.
        self.outage: Unavailable | None = None
        self.halted: set[int] = set()
        self._logs, self._writer, self._metrics = logs, writer, metrics
        self._uptime = Uptime()
        # When the store last failed.
        self._failed = float("-inf")
        self._clocks: dict[int, Clock] = defaultdict(lambda: Clock(self._uptime))
        self._alarms: dict[int, set[Ring]] = defaultdict(set)
        self._seen = self.saved()

    def now(self, session: Session) -> float:
        clock = self._clocks.get(session.id)
        return round(min(clock.now(), session.length), 4) if clock else session.time

    def ticking(self, session: Session | None) -> bool:
        clock = self._clocks.get(session.id) if session else None
        return clock is not None and clock.ticking

    def since_outage(self) -> float:
        return self._uptime() - self._failed

    def alarm(self, session: Session, due: float, ring: Ring) -> None:
        """Ring when the session's clock reaches `due`, and whenever it goes on after a stop."""
        if session.status == "running":
            clock = self._clocks[session.id]
            self._alarms[session.id].add(ring)
            if clock.ticking and due <= session.length:
                self.timer.set(ring, due - clock.now())

    def follow(self, event: StudyEvent) -> None:
        """Set a clock as an event of the study log has it."""
        match event:
            case SessionStarted():
                self._set(event.position, 0, goes=True)
            case SessionSplit():
                self._set(event.position, event.time, self._meant_to_go(event.source))
            case SessionChanged(status="ended"):
                self.halted.discard(event.session)
                self._clocks.pop(event.session, None)
                self._alarms.pop(event.session, None)
            # A clock that waits for its subjects to come back does so still after an extension.
            case SessionChanged(cause="extend_session"):
                self._set(event.session, event.time, self._meant_to_go(event.session))
            case SessionChanged():
                self._set(event.session, event.time, event.status == "running")

    def _meant_to_go(self, id: int) -> bool:
        return self._clocks[id].ticking or id in self.halted

    def _set(self, id: int, time: float, goes: bool) -> None:
        clock = self._clocks[id]
        self.halted.discard(id)
        if goes:
            clock.skip_to(time)
            clock.start()
        else:
            # This worker may have heard of it late, and that was not working time.
            clock.stop_at(time)

    def wait_at(self, session: Session, time: float) -> None:
        """After a restart, the clock stands until `go_on`."""
        self._clocks[session.id].stop_at(time)

    def go_on(self, id: int, time: float = 0) -> None:
        """Let a running session's clock tick, from no earlier than `time`."""
        clock = self._clocks[id]
        if time:
            clock.skip_to(time)
        if not clock.ticking and id not in self.halted:
            # Everyone comes back at once, and working off that queue is still the outage.
            clock.hold()
            asyncio.get_running_loop().call_soon(clock.release)
            for ring in self._alarms[id]:
                self.timer.set(ring, 0)

    def halt(self, error: Unavailable, since: dict[int, float] | None = None) -> None:
        """Nobody can work while the store is out, so that is not working time.
        `since` has the readings at which the outage began, where that is known."""
        self._metrics.outages.inc()
        if not self.outage:
            logger.error("the clocks stop", extra={"fields": {"cause": error}})
        self.outage, self._failed = error, self._uptime()
        for id, time in self._readings().items():
            self._clocks[id].stop_at((since or {}).get(id, time))
            self.halted.add(id)

    async def beat(self, catch_up: Callable[[], Awaitable[None]]) -> None:
        """Each second: save the clocks, which also shows whether the store answers."""

        async def save() -> None:
            # A clock that was paused elsewhere must not be saved as if it had run on.
            await catch_up()
            await self.save()

        self.timer.drain()
        readings, saving = self._readings(), asyncio.create_task(save())
        await asyncio.wait([saving], timeout=HUNG_SECONDS)
        if not saving.done():
            self.halt(Unavailable(f"it has not answered for {HUNG_SECONDS} s"), readings)
        await saving
        halted, self.halted, self.outage = self.halted, set(), None
        for id in halted:
            logger.info("the clock goes on", extra={"fields": {"session": id}})
            self.go_on(id)

    async def save(self) -> None:
        """Several workers may save one clock; the later reading stands."""
        write, clocks = Write(), sorted(self._clocks.items())
        if times := [(id, clock.now()) for id, clock in clocks if self._meant_to_go(id)]:
            save = (postgresql if self._logs.shared else sqlite).insert(tables.clocks).values(times)
            later = save.excluded.time > tables.clocks.c.time
            update = {"time": save.excluded.time}
            write.statements.append(
                save.on_conflict_do_update(index_elements=["session"], set_=update, where=later)
            )
        await self._writer.commit(write)

    async def follow_others(self, sessions: dict[int, Session]) -> None:
        """A checkpoint that moves shows that the session goes on at another worker."""
        before, self._seen = self._seen, await asyncio.to_thread(self.saved)
        for id, session in sessions.items():
            if session.status == "running" and self._seen.get(id, 0) > before.get(id, 0):
                self.go_on(id, self._seen[id])

    def saved(self) -> dict[int, float]:
        return dict(self._logs.query(select(tables.clocks)))

    def _readings(self) -> dict[int, float]:
        return {id: clock.now() for id, clock in self._clocks.items() if clock.ticking}
