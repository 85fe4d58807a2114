"""What the adapters get of a running study: `act`, `operate` and `view`, and ways to wait."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from harness.agents.client import Identity, identity
from harness.runtime.metrics import Metrics
from harness.runtime.presence import Presence
from harness.runtime.runs import LiveRuns
from harness.runtime.staff import Staff
from harness.runtime.timekeeper import Timekeeper
from harness.store.logs import Unavailable
from harness.study.access import Caller, Tokens
from harness.study.config import Config
from harness.study.folder import Study
from harness.study.state import StudyRun
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor
from scenarios.engine.events import Event

MAIL_EVENTS = ("session_started", "delivered", "acted", "mail_sent", "marked")


class RunName(NamedTuple):
    log: str
    period: int
    # The scenario's folder and its hash.
    scenario: str
    scenario_hash: str
    # When the subject's first session began, on the wall clock.
    began: float


class Service:
    """Nothing here gives a scenario, a key or a run's state."""

    def __init__(
        self,
        study: Study,
        runs: LiveRuns,
        staff: Staff,
        tokens: Tokens,
        presence: Presence,
        timekeeper: Timekeeper,
        metrics: Metrics,
        url: str,
    ):
        self.act, self.view, self.operate = runs.act, runs.view, staff.operate
        self.status, self.wait, self.catch_up = runs.status, runs.wait, runs.catch_up
        self.tokens, self.metrics, self.wake = tokens, metrics, presence.notify
        self.url, self.folder = url, study.folder
        self.actions: dict[str, type[Action]] = study.actions
        self._study, self._timekeeper = study, timekeeper

    @property
    def config(self) -> Config:
        return self._study.config

    def require_store(self) -> None:
        """Raises Unavailable while nothing can be stored."""
        self._study.logs.require_file()
        if self._timekeeper.outage:
            raise Unavailable(*self._timekeeper.outage.args)

    def actor(self, caller: Caller) -> Actor:
        return self._study.actor(self._run(caller), caller.role)

    def identity(self, caller: Caller) -> Identity:
        run, study = self._run(caller), self._study
        found = identity(study.scenario_of(run), self.actor(caller))
        return replace(found, instructions=study.instructions(run))

    def run_name(self, caller: Caller) -> RunName:
        run = self._run(caller)
        sessions = self._study.state.subjects[caller.holder].sessions
        began = sessions[0].began if sessions else 0
        return RunName(run.log, run.period, run.scenario, self._study.scenario_of(run).hash, began)

    def mail_events(self, caller: Caller, after: int, until: int) -> Iterator[Event]:
        """Within a view: how the caller's mailbox came to be as it is."""
        events = self._study.logs.events(self._run(caller).log, after, until)
        return (event for event in events if event.kind in MAIL_EVENTS)

    def _run(self, caller: Caller) -> StudyRun:
        return self._study.current_run(self._study.state.subjects[caller.holder])
