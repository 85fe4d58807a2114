"""The roll: subjects and sessions, as the study log has them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ontology.errors import InputError
from scenarios.engine.events import Event

STUDY_LOG = "study"
TRAINING = 0


@dataclass
class Session:
    """One sitting, with one clock. Its id is the position of its start in the study log."""

    id: int
    # TRAINING, then 1, 2, 3 in the scenario.
    number: int
    subjects: list[str]
    length: float
    status: Literal["running", "paused", "ended"] = "running"
    # The clock's reading at the last change of status.
    time: float = 0


@dataclass
class Subject:
    id: str
    condition: str
    # None for a subject who was assigned one by one.
    cohort: str | None
    kind: Literal["person", "agent", "simulated"] = "person"
    # Pilot and test subjects never enter the balance or the results.
    purpose: Literal["study", "pilot", "test"] = "study"
    status: Literal["active", "dropout", "excluded", "withdrawn"] = "active"
    # Stimuli that a fault of the harness kept from them.
    withheld: frozenset[str] = frozenset()
    sessions: list[Session] = field(default_factory=list)

    @property
    def session(self) -> Session | None:
        """The one under way, or the last."""
        return self.sessions[-1] if self.sessions else None


@dataclass
class Roll:
    subjects: dict[str, Subject] = field(default_factory=dict)
    sessions: dict[int, Session] = field(default_factory=dict)
    # The hash that each scenario folder had when subjects first worked in it.
    scenarios: dict[str, str] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    def subject(self, id: str) -> Subject:
        if id not in self.subjects:
            raise InputError(f"there is no subject {id!r}")
        return self.subjects[id]

    def of_kind(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    def apply(self, event: Event) -> None:
        self.events.append(event)
        data: dict[str, Any] = event.data
        match event.kind:
            case "enrolled":
                self.subjects[data["id"]] = Subject(**data)
            case "simulated":
                for id in data["subjects"]:
                    self.subjects[id].kind = data["kind"]
            case "session_started":
                session = Session(event.position, data["number"], data["subjects"], data["length"])
                self.sessions[session.id] = session
                self.scenarios |= data["scenario"]
                for id in session.subjects:
                    self.subjects[id].sessions.append(session)
            case "session_changed":
                session = self.sessions[data["session"]]
                session.status, session.time = data["status"], data["time"]
                session.length = data.get("length", session.length)
