"""One subject's way through a scenario. The live service and the simulator both drive this."""

from collections.abc import Iterable
from typing import Any

from scenarios.engine.action import Action
from scenarios.engine.actions.ledger import LogModelCall
from scenarios.engine.actor import Actor
from scenarios.engine.apply import apply
from scenarios.engine.decide import decide, decide_due, next_due
from scenarios.engine.events import HARNESS, Event
from scenarios.engine.outputs import outputs_of
from scenarios.engine.refusals import NotNow
from scenarios.engine.state import State, first_state
from scenarios.engine.views import Mailbox, View, view_of
from scenarios.format.scenario import Scenario
from scoring.outputs import Outputs


class Run:
    """Decides and applies. New events gather in `events` for the caller to store."""

    def __init__(self, scenario: Scenario, state: State | None = None):
        self.scenario = scenario
        self.state = state or first_state(scenario)
        self.mailbox = Mailbox(scenario, self.state)
        self.events: list[Event] = []

    @property
    def next_due(self) -> float:
        return next_due(self.scenario, self.state)

    def view(self, actor: Actor) -> View:
        """All that an adapter or a page is given to read."""
        return view_of(self.scenario, self.state, actor)

    def outputs(self, withheld: frozenset[str] = frozenset()) -> Outputs:
        return outputs_of(self.scenario, self.state, withheld)

    def replay(self, events: Iterable[Event]) -> None:
        for event in events:
            apply(self.scenario, self.state, event)

    def start_session(self, seed: str = "") -> None:
        if self.state.running:
            raise NotNow(f"session {self.state.session} has not ended")
        self._mark("session_started", self.state.session + 1, 0.0, {"seed": seed})
        self.deliver(0.0)

    def end_session(self, time: float, drops: bool = False) -> None:
        """With `drops`, what was timed for the rest of it does not come in the next."""
        data = {"drops": True} if drops else {}
        self._mark("session_ended", self.state.session, self._catch_up(time), data)

    def reopen_session(self, time: float) -> None:
        """Go on with the last session from the `time` at which it ended."""
        data = {"seed": self.state.seed, "again": True}
        self._mark("session_started", self.state.session, time, data)

    def deliver(self, time: float) -> None:
        """Deliver now, at `time`, everything that is due by then."""
        time = max(round(float(time), 4), self.state.time)
        while (due := next_due(self.scenario, self.state)) <= time:
            self._take(decide_due(self.scenario, self.state, due, time))

    def wait_until(self, time: float) -> None:
        """On the virtual clock: deliver each stimulus up to `time` at the moment it is due."""
        while (due := next_due(self.scenario, self.state)) <= time:
            self._take(decide_due(self.scenario, self.state, due, max(due, self.state.time)))

    def act(self, actor: Actor, action: Action, time: float) -> Any:
        """The action's result. A refusal is logged too, then raised. Only a model call
        that the session's end cut off may follow that end."""
        if self.state.running or not isinstance(action, LogModelCall):
            time = self._catch_up(time)
        events, result, refusal = decide(self.scenario, self.state, actor, action, time)
        self._take(events)
        if refusal:
            raise refusal
        return result

    def note_outage(self, reason: str | None, time: float, since: float | None = None) -> None:
        """The harness finds that the assistant is out or, with no reason, that it works."""
        time = self._catch_up(time)
        data = {"reason": reason} | ({} if since is None else {"since": round(since, 4)})
        self._mark("outage", self.state.session, time, data)

    def note_wording(self, data: dict[str, Any]) -> None:
        """What a model made of a reply. After the session there is nothing to note it in."""
        if self.state.running:
            self._mark("worded", self.state.session, self.state.time, data)

    def _catch_up(self, time: float) -> float:
        if not self.state.running:
            raise NotNow("no session is running")
        self.deliver(time)
        return max(round(float(time), 4), self.state.time)

    def _mark(self, kind: str, session: int, time: float, data: dict[str, Any]) -> None:
        self._take([Event(self.state.position + 1, session, time, HARNESS, kind, "clock", data)])

    def _take(self, events: list[Event]) -> None:
        self.replay(events)
        self.events += events
