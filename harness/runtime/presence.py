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
        # What runs each subject's assistant, while it does.
        self.hosted: dict[str, asyncio.Task[None]] = {}
        self.closing = False
        self.opened = time.monotonic()
        self._listening: Counter[Who] = Counter()
        self._changes: dict[str, list[asyncio.Future[None]]] = {}

    def see(self, caller: Caller) -> None:
        self.last_seen[caller.holder, caller.role] = time.monotonic()
        if caller.role == "assistant":
            self.assistants.add(caller.token_id)

    def away(self, subject: str, role: str = "subject") -> float:
        """Seconds since they were last connected, or since the service started."""
        if self._listening[subject, role]:
            return 0
        return time.monotonic() - self.last_seen.get((subject, role), self.opened)

    def since_seen(self, subject: str) -> float | None:
        """None if they have not called since the service started."""
        return self.away(subject) if (subject, "subject") in self.last_seen else None

    async def unhosted(self, subject: str) -> None:
        """Return once their assistant has stopped, which may save its memory as it does."""
        if subject in self.hosted:
            await asyncio.wait([self.hosted[subject]])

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
