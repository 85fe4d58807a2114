"""Work that no request waits for. Shutdown does."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from harness.runtime.metrics import logger
from harness.store.logs import Unavailable

T = TypeVar("T")
Work = Coroutine[Any, Any, None]


async def stop(*tasks: "asyncio.Task[Any]") -> None:
    """Cancel them, and wait until each has cleaned up."""
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            logger.error("background work failed", exc_info=outcome)


class Background:
    def __init__(self, on_outage: Callable[[Unavailable], None]):
        self._on_outage = on_outage
        self._tasks: set[asyncio.Task[Any]] = set()
        self._loops: list[asyncio.Task[None]] = []

    def spawn(self, work: Work) -> "asyncio.Task[None]":
        """Run short work. Its failure is logged."""
        return self.keep(self._guarded(work))

    def every(self, seconds: float, work: Callable[[], Work]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                await asyncio.shield(self.spawn(work()))

        self._loops.append(asyncio.create_task(repeat()))

    async def finish(self) -> None:
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def keep(self, work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        """Run work whose outcome is the caller's business."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _guarded(self, work: Work) -> None:
        try:
            await work
        except Unavailable as error:
            self._on_outage(error)
        except Exception:
            logger.exception("background work failed")
