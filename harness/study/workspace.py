"""A subject's live log: decide, commit, and only then let anyone see."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from harness.store.logs import Conflict, Head, Unavailable, Write, empty_head, to_event
from harness.store.writer import Writer
from harness.study.folder import Study, log_name
from harness.study.metrics import Metrics
from harness.study.roll import Subject
from scenarios.engine.action import Action, Actor, Refused
from scenarios.engine.run import Run
from scenarios.engine.state import to_snapshot

T = TypeVar("T")
RACES = 20
encode = msgspec.json.Encoder().encode


class Workspace:
    """One turn at a time, held until its commit, so that nothing is decided on top of a write
    that may yet fail. Commits are still grouped, across subjects."""

    def __init__(
        self, study: Study, writer: Writer, metrics: Metrics, subject: Subject, session: int
    ):
        self.subject = subject
        self.log = log_name(subject.id, session)
        self._study = study
        self._writer = writer
        self._metrics = metrics
        self._session = session
        self._lock = asyncio.Lock()
        self._run: Run | None = None
        self._head = empty_head(self.log)
        self._keys: dict[str, int] = {}

    @property
    def run(self) -> Run:
        """May be ahead of the disk. Whatever is shown to anyone goes through `turn`."""
        if self._run is None:
            logs = self._study.logs
            run = self._study.run(self.subject.id, self._session)
            position = run.state.position
            last = logs.rows(self.log, position - 1, position)
            self._head = Head(position, last[0].hash) if last else empty_head(self.log)
            self._keys = logs.keys(self.log)
            self._run = run
        return self._run

    @property
    def next_due(self) -> float:
        # With the state dropped after a failure, look again at once.
        return self._run.next_due if self._run else 0.0

    def behind(self, length: int) -> bool:
        return length > self._head.length and not self._lock.locked()

    async def turn(self, work: Callable[[Run], T]) -> T:
        """Run `work` on the state, and return or raise once its events are on disk."""
        async with self._lock:
            for _ in range(RACES):
                try:
                    return await self._attempt(work)
                except Conflict:
                    continue
            raise Unavailable("other workers kept writing to this log first")

    async def _attempt(self, work: Callable[[Run], T]) -> T:
        run = self.run
        if self._study.logs.shared:
            self._catch_up(run)
        # Until the commit succeeds, the state in memory is not to be trusted again.
        trusted = False
        try:
            try:
                result = work(run)
            except Refused:
                await self._commit(run, None)
                trusted = True
                raise
            await self._commit(run, result if isinstance(result, bytes) else None)
            trusted = True
            return result
        finally:
            if not trusted:
                self._run = None

    async def _commit(self, run: Run, reply: bytes | None) -> None:
        if not run.events:
            return
        events, run.events = run.events, []
        write = Write()
        head = write.append(self.log, self._head, events, reply)
        if events[-1].kind == "session_ended":
            write.snapshot(self.log, head, to_snapshot(run.state))
        await self._writer.commit(write)
        self._head = head
        self._metrics.events.inc(len(events))
        for event in events:
            if event.kind == "delivered":
                self._metrics.lateness.observe(event.time - event.data["due"])

    def _catch_up(self, run: Run) -> None:
        """Take in what other workers have written."""
        for row in self._study.logs.rows(self.log, self._head.length):
            run.replay([to_event(row)])
            self._head = Head(row.position, row.hash)
            if row.key:
                self._keys[row.key] = row.position

    def act(self, run: Run, actor: Actor, action: Action, time: float, key: str | None) -> bytes:
        """Within a turn: the action's reply as JSON."""
        run.deliver(time)
        first = len(run.events)
        reply = encode(run.act(actor, action, time))
        if key and len(run.events) > first:
            run.events[first].key = key
            self._keys[key] = run.events[first].position
        return reply

    def earlier_reply(self, action: Action, key: str | None) -> bytes | None:
        """Within a turn: what this key got the first time, if it has been used."""
        if key is None or key not in self._keys:
            return None
        position = self._keys[key]
        (row,) = self._study.logs.rows(self.log, position - 1, position)
        event = to_event(row)
        arguments: Any = action.model_dump(mode="json", exclude_defaults=True)
        if (event.cause, event.data) != (action.spec.name, arguments):
            raise Refused("this Idempotency-Key was already used for a different request")
        return (row.reply or "null").encode()
