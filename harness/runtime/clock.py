"""A session's clock."""

from collections.abc import Callable
from math import inf
from time import monotonic

# A process or a store that stands still for this long is out, and nobody could work meanwhile.
HUNG_SECONDS = 5


class Uptime:
    """Monotonic time, less the process's long stalls. It must be read more often than those."""

    def __init__(self, source: Callable[[], float] = monotonic):
        self._source = source
        self._last = source()
        self._lost = 0.0

    def __call__(self) -> float:
        last, self._last = self._last, self._source()
        if self._last - last > HUNG_SECONDS:
            self._lost += self._last - last
        return self._last - self._lost


class Clock:
    """Scenario time on a monotonic source, so that a jump of the wall clock cannot bend it."""

    def __init__(self, source: Callable[[], float], time: float = 0):
        self._source = source
        self._time = time
        self._since: float | None = None

    @property
    def ticking(self) -> bool:
        return self._since is not None

    def now(self) -> float:
        if self._since is None:
            return self._time
        return self._time + max(0, self._source() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = self._source()

    def hold(self) -> None:
        """Count as ticking, but stand still until `release`."""
        self._time, self._since = self.now(), inf

    def release(self) -> None:
        if self._since == inf:
            self._since = self._source()

    def stop_at(self, time: float) -> None:
        self._time, self._since = time, None

    def skip_to(self, time: float) -> None:
        """Go forward, never back."""
        self._time += max(0, time - self.now())
