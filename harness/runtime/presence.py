"""Who is connected to this worker, and waking those who wait for news."""

import asyncio
import time
from collections import Counter

from harness.study.access import Caller

# A subject's pseudonym, and the role: `subject` or `assistant`.
Who = tuple[str, str]


class Presence:
    def __init__(self) -> None:
        # When each last called, on the monotonic clock.
        self.last_seen: dict[Who, float] = {}
        # The ids of the assistants' tokens that have been used.
        self.assistants: set[str] = set()
        self.closing = False
        self._opened = time.monotonic()
        self._outage = float("-inf")
        self._listening: Counter[Who] = Counter()
        self._changes: dict[str, list[asyncio.Future[None]]] = {}

    def see(self, subject: str, role: str = "subject", ago: float = 0) -> None:
        self.last_seen[subject, role] = time.monotonic() - ago

    def away(self, subject: str, role: str = "subject") -> float:
        """Seconds since they were last connected, or since the service started."""
        if self._listening[subject, role]:
            return 0
        return time.monotonic() - self.last_seen.get((subject, role), self._opened)

    def seen_within(self, subject: str, seconds: float) -> bool:
        return (subject, "subject") in self.last_seen and self.away(subject) < seconds

    def note_outage(self) -> None:
        self._outage = time.monotonic()

    def away_by_choice(self, subject: str) -> float:
        """Counted from the store's last outage, when they could not have worked."""
        return min(self.away(subject), time.monotonic() - self._outage)

    def subjects_listening(self) -> int:
        return sum(role == "subject" for _, role in +self._listening)

    def next_change(self, subject: str) -> "list[asyncio.Future[None]]":
        """Take it before looking at the state, so that no change slips by in between."""
        return self._changes.setdefault(subject, [])

    async def listen(
        self, caller: Caller, change: "list[asyncio.Future[None]]", seconds: float
    ) -> None:
        if self._changes.get(caller.holder) is not change:
            return
        who, loop = (caller.holder, caller.role), asyncio.get_running_loop()
        change.append(woken := loop.create_future())
        alarm = loop.call_later(seconds, _wake, woken)
        self._listening[who] += 1
        try:
            await woken
        finally:
            self._listening[who] -= 1
            change.remove(woken)
            alarm.cancel()

    def notify(self, subject: str) -> None:
        """Wake whoever waits on this subject."""
        for woken in self._changes.pop(subject, ()):
            _wake(woken)

    def close(self) -> None:
        """Answer everyone who waits, since the service is about to stop."""
        self.closing = True
        for subject in list(self._changes):
            self.notify(subject)


def _wake(woken: "asyncio.Future[None]") -> None:
    if not woken.done():
        woken.set_result(None)
