"""The log of a run under way: decide, commit, and only then let anyone see."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

import msgspec
from pydantic import BaseModel

from harness.runtime.metrics import Metrics
from harness.store.erasing import leftovers
from harness.store.grouping import Tails, Writer
from harness.store.logs import Conflict, EventRow, Head, Unavailable, Write, empty_head, to_event
from harness.study.folder import Study
from harness.study.state import StudyRun
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.engine.state import to_snapshot

T = TypeVar("T")
RACES = 20
MAX_KEY = 200
# What one subject's events may add to their state, which is held in memory and snapshotted whole.
MAX_KEPT = 100 * 2**20
NOT_KEPT = ("acted", "refused")
KEY_REUSED = "this Idempotency-Key was already used for a different request"
encode = msgspec.json.Encoder().encode


def checked_key(token_id: str, key: str) -> str:
    if len(key) > MAX_KEY:
        raise Refused(f"an Idempotency-Key is {MAX_KEY} characters at most")
    return f"{token_id}:{key if key.isprintable() else ascii(key)}"


def with_hash(key: str, request: BaseModel) -> str:
    """Where a log does not hold the arguments, the key carries their hash."""
    return f"{key}\t{sha256(request.model_dump_json().encode()).hexdigest()[:16]}"


class RunLog:
    """One turn at a time, held until its commit, so that nothing is decided on top of a write
    that may yet fail. Commits are still grouped, across subjects."""

    def __init__(self, study: Study, of: StudyRun, writer: Writer, tails: Tails, metrics: Metrics):
        self.of, self.name = of, of.log
        self._study, self._writer, self._tails, self._metrics = study, writer, tails, metrics
        self._lock = asyncio.Lock()
        self._run: Run | None = None
        self._head = empty_head(self.name)
        # The log and the position at which each idempotency key was used.
        self._keys: dict[str, tuple[str, int]] = {}
        self._kept = 0
        self._cancelled = False

    @property
    def run(self) -> Run:
        """May be ahead of the disk. Whatever is shown to anyone goes through `turn`."""
        if self._run is None:
            logs, run = self._study.logs, self._study.restore(self.of)
            self._head, self._keys, self._kept = empty_head(self.name), {}, 0
            # A retry can come after the end of the run that it was meant for.
            runs = self._study.state.subjects[self.of.subject].runs
            names = [each.log for each in runs if each.period < self.of.period][-1:]
            if position := run.state.position:
                (last,) = logs.rows(self.name, position - 1, position)
                self._head, self._kept = Head(position, last.hash), logs.size(self.name, NOT_KEPT)
                names.append(self.name)
            for name in names:
                self._keys |= {_bare(key): (name, at) for key, at in logs.keys(name).items()}
            self._run = run
        return self._run

    @property
    def next_due(self) -> float:
        # With the state dropped after a failure, look again at once.
        return self._run.next_due if self._run else 0.0

    @property
    def length(self) -> int:
        """Of the log, as far as this worker knows."""
        return self._head.length

    async def turn(self, work: Callable[[Run], T]) -> T:
        """Run `work` on the state, and return or raise once its events are on disk."""
        async with self._lock:
            if self._cancelled:
                # That turn's commit may be under way still. Commits are done in order.
                with suppress(Unavailable):
                    await self._writer.commit(Write())
                self._cancelled = False
            for _ in range(RACES):
                try:
                    return await self._attempt(work)
                except Conflict:
                    continue
                except asyncio.CancelledError:
                    self._cancelled = True
                    raise
            raise Unavailable("other workers kept writing to this log first")

    async def close(self) -> None:
        """For an erasure, which another worker may have done while a turn here was under way."""
        async with self._lock:
            await self._writer.commit(leftovers(self.name))

    async def _attempt(self, work: Callable[[Run], T]) -> T:
        if self._study.logs.shared and self._run:
            self._replay(await self._tails.after(self.name, self._head.length))
        run = self.run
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
        head = write.append(self.name, self._head, events, reply)
        if events[-1].kind == "session_ended":
            write.snapshot(self.name, head, to_snapshot(run.state))
        await self._writer.commit(write)
        self._head = head
        self._metrics.events.inc(len(events))
        for event, row in zip(events, write.rows, strict=True):
            if event.kind not in NOT_KEPT:
                self._kept += len(row.body)
            if event.kind == "delivered":
                self._metrics.lateness.observe(event.time - event.data["due"])

    def take_in(self, rows: Sequence[EventRow]) -> bool:
        """Between turns: take in what other workers have written. Says whether any was new."""
        if self._lock.locked() or rows[-1].position <= self._head.length:
            return False
        self._replay(rows)
        return True

    def _replay(self, rows: Sequence[EventRow]) -> None:
        run = self.run
        for row in rows:
            if row.position != self._head.length + 1:
                continue
            event = to_event(row)
            run.replay([event])
            self._kept += 0 if event.kind in NOT_KEPT else len(row.body)
            self._head = Head(row.position, row.hash)
            if row.key:
                self._keys[_bare(row.key)] = self.name, row.position

    def act(self, run: Run, actor: Actor, action: Action, time: float, key: str | None) -> bytes:
        """Within a turn: the action's reply as JSON."""
        run.deliver(time)
        if self._kept > MAX_KEPT and action.spec.method != "GET":
            raise Refused(f"one subject's mail and other work may take {MAX_KEPT >> 20} MB at most")
        first = len(run.events)
        reply = encode(run.act(actor, action, time))
        if key and len(run.events) > first:
            run.events[first].key = key if action.spec.logged else with_hash(key, action)
            self._keys[key] = self.name, run.events[first].position
        return reply

    def earlier_reply(self, action: Action, key: str) -> bytes | None:
        """Within a turn: what this key got the first time, if it has been used."""
        if key not in self._keys:
            return None
        log, position = self._keys[key]
        (row,) = self._study.logs.rows(log, position - 1, position)
        event, spec = to_event(row), action.spec
        arguments = action.model_dump(mode="json", exclude_defaults=True)
        same = event.data == arguments if spec.logged else event.key == with_hash(key, action)
        if event.cause != spec.name or not same:
            raise Refused(KEY_REUSED)
        return (row.reply or "null").encode()


def _bare(key: str) -> str:
    return key.partition("\t")[0]
