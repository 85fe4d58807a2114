"""What a handler works with: the state to read, and ways to emit events."""

from collections.abc import Iterable
from random import Random
from typing import Any

from ontology.records import Fact, Record
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.events import HARNESS, Event
from scenarios.engine.state import State, has_arrived
from scenarios.engine.views import Mailbox, View, find_known, view_of
from scenarios.format.data import ScenarioData
from scenarios.format.models import Content


def _plain(facts: Iterable[Fact]) -> dict[str, Any]:
    """Unlike named tuples, these are quick to pickle and the collector stops watching them."""
    return {"facts": list(map(tuple, facts))}


class Turn:
    """One decision. The state stays as it was until the events are applied."""

    def __init__(
        self, scenario: ScenarioData, state: State, actor: Actor | None, cause: str, time: float
    ):
        self.scenario = scenario
        self.state = state
        self.actor = actor or SUBJECT
        self.cause = cause
        self.time = time
        self.truth = state.truth
        self.known = state.known
        self.events: list[Event] = []
        self._role = actor.role if actor else HARNESS
        self._counts: dict[str, int] = {}

    @property
    def view(self) -> View:
        return view_of(self.scenario, self.state, self.actor)

    @property
    def mailbox(self) -> Mailbox:
        return Mailbox(self.scenario, self.state)

    @property
    def working_time(self) -> float:
        """Seconds worked over all sessions."""
        return round(self.state.elapsed + self.time, 4)

    def has_arrived(self, stimulus: str) -> bool:
        return has_arrived(self.scenario, self.state, stimulus)

    def emit(self, kind: str, data: dict[str, Any]) -> None:
        position = self.state.position + len(self.events) + 1
        self.events.append(
            Event(position, self.state.session, self.time, self._role, kind, self.cause, data)
        )

    def change(self, facts: Iterable[Fact]) -> None:
        """Make facts true at once. The subject knows them."""
        self.emit("changed", _plain(facts))

    def enter(self, facts: Iterable[Fact]) -> None:
        """Note facts for the subject alone."""
        self.emit("entered", _plain(facts))

    def schedule(self, content: Content, after: float, prefix: str = "reply") -> None:
        """Send a scripted stimulus. Its facts take effect when it is delivered."""
        self.emit(
            "scheduled",
            {
                "stimulus": self.new_id(f"{prefix}:"),
                "due": round(self.working_time + after, 4),
                "content": content.model_dump(mode="json", by_alias=True, exclude_defaults=True),
            },
        )

    def new_id(self, prefix: str) -> str:
        """The next free id such as `order-7`."""
        number = self._counts.get(prefix, self.state.counts.get(prefix, 0)) + 1
        while (id := f"{prefix}-{number}") in self.truth or id in self.known:
            number += 1
        self._counts[prefix] = number
        return id

    def new_record(self, cls: str, **properties: Any) -> Record:
        """A record with a fresh id, to pass on as `record.facts()`."""
        return Record({"id": self.new_id(cls.lower()), "type": cls, **properties})

    def find(self, id: str, cls: str) -> Record:
        return find_known(self.known, id, cls)

    def random(self, cause: str) -> Random:
        return Random(f"{self.state.seed}/{cause}")
