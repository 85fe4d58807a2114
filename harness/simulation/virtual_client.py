"""The client on the virtual clock, where a call takes the time that the rule says."""

import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import msgspec

from harness.agents.client import QUIET_SECONDS, Client, Finished, Gives, ModelRefused, R, identity
from harness.agents.news import News, news_since
from harness.simulation.budget import Budget
from harness.simulation.journal import Journal
from harness.simulation.virtual_clock import VirtualClock
from ontology.records import Records
from scenarios.engine.actions.ledger import LogModelCall, ViewSpending
from scenarios.engine.actions.records import ListRecords
from scenarios.engine.actor import Actor
from scenarios.engine.decide import permit


@dataclass(frozen=True)
class Limits:
    # Scenario time that passes before each action, however long the agent took to choose it.
    action_seconds: float = 2
    # Calls to the client in one run.
    steps: int = 50_000
    # Real time for one run.
    seconds: float = 3600
    # For all the runs of a batch together.
    budget: Budget | None = None


class OverLimit(BaseException):
    """The run has used up its steps, its real time or the budget. The argument says which."""


class VirtualClient(Client):
    def __init__(
        self,
        clock: VirtualClock,
        actor: Actor,
        seed: str = "",
        options: Mapping[str, Any] | None = None,
        learned: Path | None = None,
        limits: Limits | None = None,
    ):
        self.me = identity(clock.run.scenario, actor)
        self.seed, self.options, self.memory = seed, options or {}, {}
        self.steps = 0
        # The last news's cursor, and how long the log was then.
        self._heard = "", -1
        self._clock, self._actor, self._learned = clock, actor, learned
        self.limits = limits or Limits()
        self.journal: Journal | None = None
        self._deadline = time.monotonic() + self.limits.seconds
        self._overspent = self.limits.budget is not None and self.limits.budget.left <= 0

    def do(self, action: Gives[R]) -> R:
        # Keeping accounts is no part of the work.
        free = isinstance(action, LogModelCall | ViewSpending)
        self.think(0 if free else self.limits.action_seconds)
        if isinstance(action, LogModelCall) and self.limits.budget:
            if action.input_tokens and not action.cost and "price" not in self.options:
                raise ModelRefused(f"--budget needs the `price` of {action.model or 'the model'}")
            self._overspent = self.limits.budget.pay(action.cost) < 0
        return cast(R, self._move("act", self._actor, action))

    def sit_out(self, seconds: float) -> None:
        """The pause before an assistant that has crashed is started again."""
        self._move("note_outage", "it has stopped")
        self.think(seconds)
        self._move("note_outage", None)

    def _move(self, method: str, *arguments: Any) -> Any:
        """Every change to the run goes through here."""
        if self.journal:
            self.journal.note(method, *arguments)
        return getattr(self._clock, method)(*arguments)

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """As in a live study, news that its process dies in the middle of is heard again."""
        try:
            yield
        finally:
            if self.journal:
                self.journal.note("heard", self.cursor, msgspec.json.encode(self.memory))

    def repeat(self, kind: str, arguments: tuple[Any, ...]) -> None:
        """A run follows from its seed and these notes, so they bring it to where it stood."""
        if kind == "heard":
            self.cursor, self.memory = arguments[0], msgspec.json.decode(arguments[1])
            return
        self.steps += kind == "spend"
        # The client was given the same error, such as a refusal, and went on.
        with suppress(Exception):
            getattr(self._clock, kind)(*arguments)

    def think(self, seconds: float) -> None:
        self.steps += 1
        if self.steps > self.limits.steps:
            raise OverLimit("step limit")
        if time.monotonic() > self._deadline:
            raise OverLimit("time limit")
        if self._overspent:
            raise OverLimit("budget")
        self._move("spend", seconds)
        if self._clock.finished:
            raise Finished

    def wait(self, seconds: float = QUIET_SECONDS) -> News:
        self.think(0)
        clock, run = self._clock, self._clock.run
        until, session = clock.working_time + seconds, run.state.session
        while not clock.finished:
            now = run.state.session
            over = now != session or clock.working_time >= until - 1e-6
            if over or (self.cursor, run.state.position) != self._heard:
                news = news_since(run.view(self._actor), self.cursor, now, clock.time, clock.left)
                self.cursor, self._heard = news.cursor, (news.cursor, run.state.position)
                if news or over:
                    return news
            # Never less than the clock can show, or rounding could hold it still.
            soonest = max(min(run.next_due - clock.time, clock.left), 1e-9)
            self._move("step", min(until, clock.working_time + soonest))
        raise Finished

    def known(self) -> Records:
        permit(self._actor, ListRecords.spec)
        self.think(0)
        return self._clock.run.state.known.fork()

    @cached_property
    def folder(self) -> Path:
        if self.journal:
            folder = self.journal.folder / "own"
            if folder.exists():
                return folder
            folder.mkdir()
        else:
            self._temporary = TemporaryDirectory(prefix="radar-", ignore_cleanup_errors=True)
            folder = Path(self._temporary.name)
        if self._learned and self._learned.is_dir():
            shutil.copytree(
                self._learned, folder, dirs_exist_ok=True, copy_function=shutil.copyfile
            )
        return folder

    def close(self) -> None:
        if self.journal:
            self.journal.close()
            self.journal = None
        if "_temporary" in vars(self):
            self._temporary.cleanup()
