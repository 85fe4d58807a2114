"""Grouped commits: whatever arrives during one commit goes to disk in the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from harness.store.logs import Logs, Unavailable, Write


class Writer:
    def __init__(self, logs: Logs):
        self._logs = logs
        self._thread = ThreadPoolExecutor(1, "log-writer")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def commit(self, write: Write) -> "asyncio.Future[None]":
        """Done once the write is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return done

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            writes = [write for write, _ in group]
            errors = await loop.run_in_executor(self._thread, self._commit, writes)
            for (_, done), error in zip(group, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)
        self._task = None

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        try:
            self._logs.commit(writes)
        except Exception as error:
            if len(writes) == 1 or isinstance(error, Unavailable):
                return [error] * len(writes)
            # One subject's lost race or odd text must not fail the others.
            return [self._commit([write])[0] for write in writes]
        return [None] * len(writes)
