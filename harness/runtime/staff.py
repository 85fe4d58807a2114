"""Running the study: staff operations, and the chores that need nobody at the console."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from harness.runtime.background import Background
from harness.runtime.presence import Presence
from harness.runtime.retries import KEY_REUSED, again_on_conflict, checked_key, with_hash
from harness.runtime.runs import LiveRuns
from harness.runtime.study_log import StudyLog
from harness.runtime.timekeeper import Timekeeper
from harness.runtime.worker import StudyWorker
from harness.store.logs import Unavailable
from harness.study import chores
from harness.study.access import Caller
from harness.study.events import StudyEvent, Withdrawn
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn
from harness.study.state import Subject
from ontology.files.errors import InputError, from_system
from scenarios.checks.reference import floor_shift
from scenarios.engine.refusals import NotNow, Refused
from scoring.ratings.raters import AutomaticRatings
from scoring.tree.score import score

Rule = Callable[[StudyTurn], Any]
# Replies may hold tokens, which are never stored, so this many are kept in memory for retries.
REPLIES_KEPT = 1000
HAS_TOKENS = "\ttokens"


class Staff:
    def __init__(
        self,
        study: Study,
        study_log: StudyLog,
        runs: LiveRuns,
        timekeeper: Timekeeper,
        presence: Presence,
        background: Background,
        worker: StudyWorker,
        url: str,
    ):
        self._study, self._study_log, self._runs = study, study_log, runs
        self._timekeeper, self._presence, self._background = timekeeper, presence, background
        self._worker, self._url = worker, url
        self._requests: dict[str, tuple[Operation, asyncio.Task[Any]]] = {}

    async def operate(self, caller: Caller, operation: Operation, key: str | None = None) -> Any:
        """Carry out an operation. With a key, a retry acts once and gets the first reply."""
        operation.permit(caller)
        await self._runs.catch_up()
        if caller.role == "subject":
            self._presence.see(caller)
        if not operation.has("decide"):
            return operation.reply(self._turn(caller, await self._read(caller, operation)))
        key = key and checked_key(caller.token_id, key)
        asked, task = self._requests.get(key or "", (operation, None))
        if asked != operation:
            raise Refused(KEY_REUSED)
        if task is None or (task.done() and task.exception()):
            # It goes on even if its caller is cancelled.
            task = self._background.keep(self._carry_out(caller, operation, key))
        if key:
            self._requests[key] = operation, task
            if len(self._requests) > REPLIES_KEPT:
                del self._requests[next(iter(self._requests))]
        return await asyncio.shield(task)

    async def _read(self, caller: Caller, operation: Operation) -> Any:
        if operation.has("read"):
            return await self._worker.run(operation.read, caller, "read" in operation.quick)
        return None

    async def _carry_out(self, caller: Caller, operation: Operation, key: str | None) -> Any:
        found = await self._read(caller, operation)
        if self._study.logs.shared:
            # If this worker stood still while others went on, a pause would record an old time.
            await self._timekeeper.follow_others(self._study.state.open_sessions)
        # Whatever is wrong with a training must not stand in the way of an erasure.
        with suppress(InputError):
            await self._review()
        turn = await self._decide(caller, operation, key, found)
        # The operation is on disk, and must not fail now. What is left undone, the chores do.
        with suppress(InputError, Unavailable):
            await self._review()
        reply = operation.reply(turn)
        return await self._finish(operation, turn, reply) if operation.has("finish") else reply

    @again_on_conflict
    async def _decide(
        self, caller: Caller, operation: Operation, key: str | None, found: Any
    ) -> StudyTurn:
        async with self._study_log.lock:
            if earlier := self._study.state.by_key.get(key or ""):
                return replace(self._turn(caller, found), events=_of_retry(operation, earlier))
            if operation.rereads:
                self._study_log.reread()
            operation.decide(turn := self._turn(caller, found))
            for event in turn.events if key else ():
                event.key = with_hash(key or "", operation) + HAS_TOKENS * bool(turn.granted)
            await self._study_log.store(operation.spec.name, turn)
        await self._runs.follow(turn.events)
        return turn

    async def _finish(self, operation: Operation, turn: StudyTurn, reply: Any) -> Any:
        for event in turn.emitted(Withdrawn):
            await self._runs.release(self._study.state.subjects[event.subject])
            await self._presence.unhosted(event.subject)
        try:
            return await self._worker.run(operation.finish, reply, "finish" in operation.quick)
        except (OSError, InputError) as error:
            events = await asyncio.to_thread(operation.give_up, reply)
            await self.record(operation.spec.name, lambda turn: [*map(turn.emit, events)])
            if isinstance(error, InputError | Unavailable):
                raise
            raise Refused(str(from_system(error))) from error

    @again_on_conflict
    async def record(self, cause: str, rule: Rule) -> None:
        """Give a rule of the harness's own its turn, and bring the runs into line."""
        async with self._study_log.lock:
            rule(turn := self._turn(None, None))
            await self._study_log.store(cause, turn)
        await self._runs.follow(turn.events)

    def _turn(self, caller: Caller | None, found: Any) -> StudyTurn:
        clocks = self._timekeeper.now, self._timekeeper.ticking
        last_seen = self._presence.since_seen
        return StudyTurn(
            self._study, caller, time.time(), self._url, *clocks, last_seen, found=found
        )

    # Chores

    async def _review(self, settings: bool = True) -> None:
        """Record what has come about since the last look."""
        await self.record("attendance", chores.note_attendance)
        if settings:
            await self.record("settings", partial(chores.note_settings, self._study.terms))
        await self.record("clock", chores.end_on_time)
        if due := chores.untested(self._study.state):
            await self._runs.settle([subject.runs[0] for subject in due])
            scores = await asyncio.to_thread(lambda: {s.id: self._skills(s) for s in due})
            await self.record("skills", partial(chores.mark_skills, scores, self._away_over))
        keeper, sessions = self._timekeeper, self._study.state.open_sessions.values()
        left = (each.length - keeper.now(each) for each in sessions if keeper.ticking(each))
        if (soonest := min(left, default=inf)) < inf:
            keeper.timer.set(self._ring, soonest)

    def _ring(self) -> None:
        self._background.spawn(self._review())

    def _skills(self, subject: Subject) -> float:
        training = self._study.scenario_of(subject.runs[0])
        tree, outputs = training.contents.tree, self._study.outputs(subject.runs[0])
        value = score(tree, training.key, outputs, AutomaticRatings(), training.leaves).low
        # A training that ended before its crisis has points that take no work. They do not count.
        free = floor_shift(training, outputs.withheld)
        return round(max(0, value - free) / (1 - free) if free < 1 else value, 6)

    async def do_chores(self) -> None:
        state = self._study.state
        # Two workers whose settings differ would else record them by turns, each second.
        await self._review(settings=self._runs.delivers)
        while position := chores.due_plan(state, time.time()):
            with suppress(InputError):
                self._study_log.reread()
            await self.record(
                state.plans[position].operation, partial(chores.follow_plan, position)
            )
            await self._review()
        served = min(time.monotonic() - self._presence.opened, self._timekeeper.since_outage())
        await self.record("clock", partial(chores.free_abandoned_places, self._away_over, served))

    async def close(self) -> None:
        await self.record("attendance", chores.note_attendance)

    def _away_over(self, subject: Subject, seconds: float) -> bool:
        """Counted from the store's last outage, when they could not have worked."""
        if min(self._presence.away(subject.id), self._timekeeper.since_outage()) <= seconds:
            return False
        # They may be calling another worker, which only their log shows.
        shared = subject.runs[-1:] if self._study.logs.shared else ()
        events = (event for run in shared for event in self._study.logs.events(run.log))
        return all(e.wall_time < time.time() - seconds for e in events if e.actor == "subject")


def _of_retry(operation: Operation, earlier: list[StudyEvent]) -> list[StudyEvent]:
    """The events of a request that is tried again after a restart, or at another worker."""
    stored = earlier[0].key or ""
    if earlier[0].cause != operation.spec.name or with_hash("", operation) not in stored:
        raise Refused(KEY_REUSED)
    if stored.endswith(HAS_TOKENS):
        raise NotNow("this was done already, and its links cannot be shown again; make new ones")
    return list(earlier)
