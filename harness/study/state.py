"""The roll: subjects and sessions, as the study log has them."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from harness.store.notes import NOTE, NOTE_HASH
from ontology.files.errors import InputError
from scenarios.engine.events import Event

STUDY_LOG = "study"
TRAINING = 0
# Only `study` enters the balance and the results. A human `assistant` sits the training alone.
Purpose = Literal["study", "pilot", "test", "assistant"]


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
    # On the wall clock.
    began: float = 0
    ended: float | None = None


@dataclass
class Subject:
    id: str
    condition: str
    # None for a subject who was assigned one by one.
    cohort: str | None
    kind: Literal["person", "agent", "simulated"] = "person"
    purpose: Purpose = "study"
    status: Literal["active", "dropout", "excluded", "withdrawn"] = "active"
    # Stimuli that a fault of the harness kept from them.
    withheld: frozenset[str] = frozenset()
    sessions: list[Session] = field(default_factory=list)
    # The stratum that assignment balances on.
    experience: str = ""
    # Whether they start their own sessions.
    self_paced: bool = False
    replaces: str | None = None
    # Why they are not active: no_show, abandoned, declined, failed_skills or staff.
    why: str | None = None
    consented: bool = False
    # Their score in training, and whether it admitted them.
    skills: float | None = None
    passed: bool | None = None
    # The pseudonym of their human assistant.
    assistant: str | None = None
    announcements: list[Event] = field(default_factory=list)
    # The position of the study log's last entry about them.
    version: int = 0

    @property
    def working(self) -> bool:
        return self.session is not None and self.session.status != "ended"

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
    # Who each subject is, from the notes that are kept apart from the log.
    people: dict[str, dict[str, str]] = field(default_factory=dict)
    outside_ids: dict[str, list[str]] = field(default_factory=dict)
    # The latest certificate or amendment.
    certificate: Event | None = None
    # Operations that wait for a set time, by position.
    plans: dict[int, Event] = field(default_factory=dict)
    # By subject, the incidents in which their assistant or agent stopped.
    faults: dict[str, list[Event]] = field(default_factory=dict)

    def subject(self, id: str) -> Subject:
        if id not in self.subjects:
            raise InputError(f"there is no subject {id!r}")
        return self.subjects[id]

    def of_kind(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    def concerned(self, event: Event) -> list[str]:
        """The subjects that an entry of the study log is about."""
        data = event.data
        if event.kind == "session_changed":
            return self.sessions[data["session"]].subjects
        one = data.get("id" if event.kind == "enrolled" else "subject")
        return [one] if one else data.get("subjects", [])

    def apply(self, event: Event) -> None:
        self.events.append(event)
        data: dict[str, Any] = event.data
        match event.kind:
            case "enrolled":
                self.subjects[data["id"]] = Subject(
                    **{k: data[k] for k in data.keys() - {NOTE, NOTE_HASH}}
                )
                if data.get("note"):
                    self.people[data["id"]] = data["note"]
                    if outside_id := data["note"].get("outside_id"):
                        self.outside_ids.setdefault(outside_id.casefold(), []).append(data["id"])
            case "simulated":
                for id in data["subjects"]:
                    self.subjects[id].kind = data["kind"]
            case "session_started":
                session = Session(event.position, data["number"], data["subjects"], data["length"])
                session.began = event.wall_time
                self.sessions[session.id] = session
                self.scenarios |= data["scenario"]
                for id in session.subjects:
                    self.subjects[id].sessions.append(session)
            case "session_changed":
                session = self.sessions[data["session"]]
                session.status, session.time = data["status"], data["time"]
                session.length = data.get("length", session.length)
                session.ended = event.wall_time if session.status == "ended" else None
            case "session_split":
                shared, leaving = self.sessions[data["from"]], data["subjects"]
                session = replace(shared, id=event.position, subjects=leaving, time=data["time"])
                shared.subjects = [id for id in shared.subjects if id not in leaving]
                self.sessions[session.id] = session
                for id in leaving:
                    self.subjects[id].sessions[-1] = session
            case "status_changed":
                subject = self.subjects[data["subject"]]
                subject.status, subject.why = data["status"], data["why"]
            case "consented":
                self.subjects[data["subject"]].consented = True
            case "tested":
                subject = self.subjects[data["subject"]]
                subject.skills, subject.passed = data["score"], data["passed"]
            case "paired":
                self.subjects[data["subject"]].assistant = data["assistant"]
            case "announced":
                for id in data["subjects"]:
                    self.subjects[id].announcements.append(event)
            case "incident":
                for id in data["subjects"]:
                    self.subjects[id].withheld |= frozenset(data["withheld"])
                    if "fault" in data:
                        self.faults.setdefault(id, []).append(event)
            case "certified":
                self.certificate = event
            case "planned":
                self.plans[event.position] = event
            case "plan_closed":
                del self.plans[data["plan"]]
            case "note_rewritten" if data.get(NOTE):
                # Under the new hash, by which a later erasure finds it.
                earlier = self.events[data["position"] - 1].data
                earlier |= {NOTE: data[NOTE], NOTE_HASH: data[NOTE_HASH]}
            case "withdrawn":
                self._forget(data["subject"], set(data["notes"]))
        for id in self.concerned(event):
            if id in self.subjects:
                self.subjects[id].version = event.position

    def _forget(self, id: str, notes: set[str]) -> None:
        if id in self.subjects:
            self.subjects[id].status = "withdrawn"
        if outside_id := self.people.pop(id, {}).get("outside_id"):
            self.outside_ids[outside_id.casefold()].remove(id)
        for event in self.events:
            if event.data.get(NOTE_HASH) in notes:
                event.data[NOTE] = None
