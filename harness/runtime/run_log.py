"""The log of a run under way: decide, commit, and only then let anyone see."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from harness.runtime.metrics import Metrics
from harness.runtime.retries import KEY_REUSED, with_hash, without_hash
from harness.store.erasing import leftovers
from harness.store.grouping import Tails, Writer
from harness.store.logs import EventRow, Head, Unavailable, Write, empty_head, to_event
from harness.study.access import Unauthorised
from harness.study.folder import Study
from harness.study.state import StudyRun
from scenarios.engine.action import Action
from scenarios.engine.events import Event
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.engine.state import to_snapshot

# What one subject's events may add to their state, which is held in memory and snapshotted whole.
MAX_KEPT = 100 * 2**20
NOT_KEPT = ("acted", "refused")


class RunLog:
    """`async with` it for a turn, which gives the run and ends once its new events are on disk.

    One turn at a time, held until its commit, so that nothing is decided on top of a write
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
        self._reply: bytes | None = None
        self._cancelled = False

    @property
    def run(self) -> Run:
        """May be ahead of the disk. Whatever is shown to anyone is read in a turn."""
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
                self._keys |= {without_hash(key): (name, at) for key, at in logs.keys(name).items()}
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

    async def __aenter__(self) -> Run:
        await self._lock.acquire()
        try:
            if self._cancelled:
                # That turn's commit may be under way still. Commits are done in order.
                with suppress(Unavailable):
                    await self._writer.commit(Write())
                self._cancelled = False
            if self._study.logs.shared and self._run:
                self._replay(await self._tails.after(self.name, self._head.length))
            if self._study.state.subjects[self.of.subject].status == "withdrawn":
                # The log may have been erased while this turn waited, and must not begin again.
                raise Unauthorised("the token is missing, wrong or revoked")
            return self.run
        except BaseException:
            self._lock.release()
            raise

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        """A refusal is logged too. After any other failure the state in memory is dropped."""
        run, trusted = self.run, False
        try:
            if error is None or isinstance(error, Refused):
                if run.events:
                    await self._commit(run)
                trusted = True
        except asyncio.CancelledError:
            self._cancelled = True
            raise
        finally:
            self._run, self._reply = run if trusted else None, None
            self._lock.release()

    async def close(self) -> None:
        """For an erasure, which another worker may have done while a turn here was under way."""
        async with self._lock:
            await self._writer.commit(leftovers(self.name))

    async def _commit(self, run: Run) -> None:
        events, run.events = run.events, []
        write = Write()
        head = write.append(self.name, self._head, events, self._reply)
        if events[-1].kind == "session_ended":
            write.snapshot(self.name, head, to_snapshot(run.state))
        await self._writer.commit(write)
        self._metrics.events.inc(len(events))
        for event, row in zip(events, write.rows, strict=True):
            self._note(event, row)
            if event.kind == "delivered":
                self._metrics.lateness.observe(event.time - event.data["due"])

    def _note(self, event: Event, row: EventRow) -> None:
        """Of an event that is on disk."""
        self._head = Head(row.position, row.hash)
        if event.kind not in NOT_KEPT:
            self._kept += len(row.body)
        if row.key:
            self._keys[without_hash(row.key)] = self.name, row.position

    def take_in(self, rows: Sequence[EventRow]) -> bool:
        """Between turns: take in what other workers have written. Says whether any was new."""
        if self._lock.locked() or rows[-1].position <= self._head.length:
            return False
        self._replay(rows)
        return True

    def _replay(self, rows: Sequence[EventRow]) -> None:
        run = self.run
        for row in rows:
            if row.position == self._head.length + 1:
                run.replay([event := to_event(row)])
                self._note(event, row)

    def require_room(self) -> None:
        if self._kept > MAX_KEPT:
            raise Refused(f"one subject's mail and other work may take {MAX_KEPT >> 20} MB at most")

    def keep_reply(self, action: Action, key: str, first: Event, reply: bytes) -> None:
        """Within a turn: store the reply with the action's first event, for a retry."""
        first.key, self._reply = key if action.spec.logged else with_hash(key, action), reply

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
