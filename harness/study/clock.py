"""A session's clock."""

from collections.abc import Callable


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
        return self._time if self._since is None else self._time + self._source() - self._since

    def start(self) -> None:
        if self._since is None:
            self._since = self._source()

    def stop(self) -> None:
        self._time, self._since = self.now(), None

    def skip_to(self, time: float) -> None:
        """Go forward, never back."""
        self._time += max(0, time - self.now())
