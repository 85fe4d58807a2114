"""A subject's live log: decide, commit, and only then let anyone see."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

import msgspec

from harness.runtime.metrics import Metrics
from harness.store.grouping import Tails, Writer
from harness.store.logs import Conflict, Head, Row, Unavailable, Write, empty_head, to_event
from harness.study.folder import Study, log_name
from harness.study.state import TRAINING, Session, Subject
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.engine.state import to_snapshot
from scenarios.format.scenario import Scenario

T = TypeVar("T")
RACES = 20
MAX_KEY = 200
# What one subject's events may add to their state, which is held in memory and snapshotted whole.
MAX_KEPT = 100 * 2**20
NOT_KEPT = ("acted", "refused")
encode = msgspec.json.Encoder().encode


class Workspace:
    """One turn at a time, held until its commit, so that nothing is decided on top of a write
    that may yet fail. Commits are still grouped, across subjects."""

    def __init__(
        self,
        study: Study,
        writer: Writer,
        tails: Tails,
        metrics: Metrics,
        subject: Subject,
        session: int,
    ):
        self.subject = subject
        self.log = log_name(subject.id, session)
        self._study = study
        self._writer = writer
        self._tails = tails
        self._metrics = metrics
        self._session = session
        self._lock = asyncio.Lock()
        self._run: Run | None = None
        self._head = empty_head(self.log)
        # Where each idempotency key was used, here and in the training.
        self._keys: dict[str, int] = {}
        self._training_keys: dict[str, int] | None = None
        self._kept = 0
        self._cancelled = False

    @property
    def session(self) -> Session | None:
        """The subject's latest, unless that is in their other log."""
        session = self.subject.session
        ours = session and (session.number == TRAINING) == (self._session == TRAINING)
        return session if ours else None

    @property
    def run(self) -> Run:
        """May be ahead of the disk. Whatever is shown to anyone goes through `turn`."""
        if self._run is None:
            logs = self._study.logs
            run = self._study.run(self.subject.id, self._session)
            self._head, self._keys, self._kept = empty_head(self.log), {}, 0
            if position := run.state.position:
                (last,) = logs.rows(self.log, position - 1, position)
                self._head = Head(position, last.hash)
                self._keys = self._keys_in(self.log)
                self._kept = logs.size(self.log, NOT_KEPT)
            self._run = run
        return self._run

    @property
    def next_due(self) -> float:
        # With the state dropped after a failure, look again at once.
        return self._run.next_due if self._run else 0.0

    def forget(self, scenarios: Sequence[Scenario]) -> None:
        """Drop the state if it is in one of these scenarios."""
        if self._run and self._run.scenario in scenarios:
            self._run = None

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

    async def _attempt(self, work: Callable[[Run], T]) -> T:
        if self._study.logs.shared and self._run:
            self._replay(await self._tails.after(self.log, self._head.length))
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
        head = write.append(self.log, self._head, events, reply)
        if events[-1].kind == "session_ended":
            write.snapshot(self.log, head, to_snapshot(run.state))
        await self._writer.commit(write)
        self._head = head
        self._metrics.events.inc(len(events))
        for event, row in zip(events, write.rows, strict=True):
            if event.kind not in NOT_KEPT:
                self._kept += len(row.body)
            if event.kind == "delivered":
                self._metrics.lateness.observe(event.time - event.data["due"])

    def take_in(self, rows: Sequence[Row]) -> bool:
        """Between turns: take in what other workers have written. Says whether any was new."""
        if self._lock.locked() or rows[-1].position <= self._head.length:
            return False
        self._replay(rows)
        return True

    def _replay(self, rows: Sequence[Row]) -> None:
        run = self.run
        for row in rows:
            if row.position != self._head.length + 1:
                continue
            event = to_event(row)
            run.replay([event])
            self._kept += 0 if event.kind in NOT_KEPT else len(row.body)
            self._head = Head(row.position, row.hash)
            if row.key:
                self._keys[row.key.partition("\t")[0]] = row.position

    def act(self, run: Run, actor: Actor, action: Action, time: float, key: str | None) -> bytes:
        """Within a turn: the action's reply as JSON."""
        run.deliver(time)
        if self._kept > MAX_KEPT and action.spec.method != "GET":
            raise Refused(f"one subject's mail and other work may take {MAX_KEPT >> 20} MB at most")
        first = len(run.events)
        reply = encode(run.act(actor, action, time))
        if key and len(run.events) > first:
            run.events[first].key = _stored(key, action)
            self._keys[key] = run.events[first].position
        return reply

    def earlier_reply(self, action: Action, key: str) -> bytes | None:
        """Within a turn: what this key got the first time, if it has been used."""
        log, position = self.log, self._keys.get(key)
        if position is None and self._session != TRAINING and self.subject.sessions:
            # A retry can come after the training that it was meant for.
            log = log_name(self.subject.id, TRAINING)
            if self._training_keys is None:
                self._training_keys = self._keys_in(log)
            position = self._training_keys.get(key)
        if position is None:
            return None
        (row,) = self._study.logs.rows(log, position - 1, position)
        event, spec = to_event(row), action.spec
        arguments = action.model_dump(mode="json", exclude_defaults=True)
        same = event.data == arguments if spec.logged else event.key == _stored(key, action)
        if event.cause != spec.name or not same:
            raise Refused("this Idempotency-Key was already used for a different request")
        return (row.reply or "null").encode()

    def _keys_in(self, log: str) -> dict[str, int]:
        return {key.partition("\t")[0]: at for key, at in self._study.logs.keys(log).items()}


def _stored(key: str, action: Action) -> str:
    """Where the log does not hold the arguments, the key carries their hash."""
    if action.spec.logged:
        return key
    return f"{key}\t{sha256(action.model_dump_json().encode()).hexdigest()[:16]}"
