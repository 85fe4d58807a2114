"""How many requests a provider gets at once: more while it answers, fewer when it pushes back."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

FIRST_LIMIT = 32


class Limiter:
    """As TCP does it. The limit doubles with each round of answers until the first refusal. From
    then on a round of answers adds one, and a round with refusals halves it."""

    def __init__(self) -> None:
        self.limit = float(FIRST_LIMIT)
        # On the monotonic clock.
        self.last_answer = 0.0
        self._last_cut = 0.0
        self._closed_until = 0.0
        self._busy = 0
        self._queue: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """First come, first served."""
        self._queue.append(turn := asyncio.get_running_loop().create_future())
        self._admit()
        try:
            await turn
            while (left := self._closed_until - time.monotonic()) > 0:
                await asyncio.sleep(left)
            yield
        finally:
            self._busy -= not turn.cancelled()
            self._admit()

    def answered(self) -> None:
        self.last_answer = time.monotonic()
        # A limit that is not in use has not been tested.
        if self._queue:
            self.limit += 1 / self.limit if self._last_cut else 1

    def pushed_back(self, sent: float, retry_after: float | None) -> None:
        now = time.monotonic()
        self._closed_until = max(self._closed_until, now + (retry_after or 0))
        # What was sent before the last cut says nothing about the new limit.
        if sent > self._last_cut:
            self.limit, self._last_cut = max(1, min(self.limit, self._busy) / 2), now

    def _admit(self) -> None:
        while self._queue and self._busy < int(self.limit):
            if not (turn := self._queue.popleft()).cancelled():
                self._busy += 1
                turn.set_result(None)
