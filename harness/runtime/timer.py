"""Rings when something falls due. It holds no truth: the log says what is due."""

import asyncio
import heapq
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count
from math import inf

from apscheduler.executors.debug import DebugExecutor
from apscheduler.schedulers.asyncio import AsyncIOScheduler

Ring = Callable[[], object]


class Timer:
    """One APScheduler job, set for the earliest alarm, that drains every alarm that is due."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, Ring]] = []
        self._alarms: dict[Ring, float] = {}
        self._order = count()
        self._armed = inf
        # This executor runs the job in the loop itself, with no hop through a task or thread.
        self._scheduler = AsyncIOScheduler(timezone=UTC, executors={"default": DebugExecutor()})

    def start(self) -> None:
        self._scheduler.start()

    def stop(self) -> None:
        self._alarms.clear()
        self._scheduler.shutdown(wait=False)

    def set(self, ring: Ring, seconds: float) -> None:
        """Call `ring` within `seconds`. An earlier alarm stands; ringing early is harmless."""
        when = time.monotonic() + seconds
        if when < self._alarms.get(ring, inf) - 1e-4:
            self._alarms[ring] = when
            heapq.heappush(self._heap, (when, next(self._order), ring))
            self._arm()

    def drain(self) -> None:
        """Also called each second, since APScheduler follows the wall clock, which can jump."""
        now, due = time.monotonic(), []
        while self._heap and self._heap[0][0] <= now:
            when, _, ring = heapq.heappop(self._heap)
            if self._alarms.get(ring) == when:
                del self._alarms[ring]
                due.append(ring)
        for ring in due:
            ring()
        self._armed = inf
        self._arm()

    def _arm(self) -> None:
        if not self._heap or self._heap[0][0] >= self._armed or not self._scheduler.running:
            return
        self._armed = self._heap[0][0]
        self._scheduler.add_job(
            # Deferred, as the scheduler removes a one-off job by its id after running it.
            asyncio.get_running_loop().call_soon,
            args=[self.drain],
            trigger="date",
            run_date=datetime.now(UTC) + timedelta(seconds=self._armed - time.monotonic()),
            id="drain",
            replace_existing=True,
            misfire_grace_time=None,
        )
