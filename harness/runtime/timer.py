"""Wakes the engine when something falls due. It holds no truth: the log says what is due."""

import asyncio
import gc
import heapq
import time
from collections.abc import Callable, Hashable
from datetime import UTC, datetime, timedelta
from itertools import count
from math import inf
from typing import Generic, TypeVar

from apscheduler.executors.debug import DebugExecutor
from apscheduler.schedulers.asyncio import AsyncIOScheduler

K = TypeVar("K", bound=Hashable)
# So many alarms at once make objects that are gone again in this long: collecting would only
# hold up the stimuli, by a sixth.
CROWD, CROWD_SECONDS = 100, 0.5


class Timer(Generic[K]):
    """One APScheduler job, set for the earliest alarm, that drains every alarm that is due."""

    def __init__(self, ring: Callable[[K], None]):
        self._ring = ring
        self._heap: list[tuple[float, int, K]] = []
        self._alarms: dict[K, float] = {}
        self._order = count()
        self._armed = inf
        # This executor runs the job in the loop itself, with no hop through a task or thread.
        self._scheduler = AsyncIOScheduler(timezone=UTC, executors={"default": DebugExecutor()})

    def start(self) -> None:
        self._scheduler.start()

    def stop(self) -> None:
        gc.enable()
        self._alarms.clear()
        self._scheduler.shutdown(wait=False)

    def set(self, key: K, seconds: float) -> None:
        """Ring for `key` within `seconds`. An earlier alarm stands; ringing early is harmless."""
        when = time.monotonic() + seconds
        if when < self._alarms.get(key, inf) - 1e-4:
            self._alarms[key] = when
            heapq.heappush(self._heap, (when, next(self._order), key))
            self._arm()

    def drain(self) -> None:
        """Also called each second, since APScheduler follows the wall clock, which can jump."""
        now, due = time.monotonic(), []
        while self._heap and self._heap[0][0] <= now:
            when, _, key = heapq.heappop(self._heap)
            if self._alarms.get(key) == when:
                del self._alarms[key]
                due.append(key)
        if len(due) >= CROWD and gc.isenabled():
            gc.disable()
            asyncio.get_running_loop().call_later(CROWD_SECONDS, gc.enable)
        for key in due:
            self._ring(key)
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
