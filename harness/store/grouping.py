"""Grouped calls to the database, off the event loop: whatever is asked during one call goes
into the next."""

import asyncio
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from harness.store.logs import Conflict, EventRow, Logs, Unavailable, Write

Q = TypeVar("Q")
A = TypeVar("A")
# In each turn of the loop, and more after a slow turn.
ANSWERS_A_TURN, ANSWERS_A_SECOND = 2, 500


class Grouped(Generic[Q, A]):
    def __init__(self, logs: Logs):
        self._logs = logs
        self._thread = ThreadPoolExecutor(1, type(self).__name__)
        self._waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self._answered: deque[tuple[asyncio.Future[A], A | Exception]] = deque()
        self._task: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    def _call(self, group: list[Q]) -> Sequence[A | Exception]:
        raise NotImplementedError

    def _ask(self, question: Q) -> "asyncio.Future[A]":
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((question, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            questions = [question for question, _ in group]
            answers = await loop.run_in_executor(self._thread, self._answers, questions)
            if not self._answered:
                loop.call_soon(self._hand_out, loop.time())
            self._answered.extend(zip((done for _, done in group), answers, strict=True))
        self._task = None

    def _hand_out(self, since: float) -> None:
        """A few at a time, so that new requests come in as answered ones leave. If they came and
        went in waves, each wave would set off the garbage collector."""
        loop = asyncio.get_running_loop()
        due = ANSWERS_A_TURN + int((loop.time() - since) * ANSWERS_A_SECOND)
        for _ in range(min(due, len(self._answered))):
            done, answer = self._answered.popleft()
            if done.cancelled():
                continue
            if isinstance(answer, Exception):
                done.set_exception(answer)
            else:
                done.set_result(answer)
        if self._answered:
            loop.call_soon(self._hand_out, loop.time())

    def _answers(self, group: list[Q]) -> list[A | Exception]:
        try:
            return [*self._call(group)]
        except Exception as error:
            if len(group) <= 1 or isinstance(error, Unavailable):
                return [error] * len(group)
            # One subject's odd text must not fail the others.
            half = len(group) // 2
            return self._answers(group[:half]) + self._answers(group[half:])


class Writer(Grouped[Write, None]):
    def commit(self, write: Write) -> "asyncio.Future[None]":
        """Done once the write is on disk."""
        return self._ask(write)

    def _call(self, group: list[Write]) -> Sequence[Exception | None]:
        try:
            self._logs.commit(group)
        except Conflict as conflict:
            # Halving would take two commits for each loser, and a whole group may lose.
            firsts = [write.rows[0] if write.rows else None for write in group]
            ends = {row.log: row.position - 1 for row in firsts if row}
            taken = self._logs.tails(ends) if self._logs.shared else {}
            if not taken:
                raise
            lost = [row is not None and row.log in taken for row in firsts]
            others = iter(self._answers([w for w, out in zip(group, lost, strict=True) if not out]))
            return [conflict if each else next(others) for each in lost]
        return [None] * len(group)


class Tails(Grouped[tuple[str, int], list[EventRow]]):
    def after(self, log: str, position: int) -> "asyncio.Future[list[EventRow]]":
        """The rows past a position, by a query that begins after this call."""
        return self._ask((log, position))

    def _call(self, group: list[tuple[str, int]]) -> list[list[EventRow]]:
        found = self._logs.tails(dict(sorted(group, reverse=True)))
        return [[row for row in found.get(log, ()) if row.position > at] for log, at in group]
