"""The events of the study log, and their stored form."""

from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any, Literal

import msgspec
from msgspec import Struct, field
from pydantic.alias_generators import to_snake

from scenarios.engine.events import Event

Kind = Literal["person", "agent", "simulated"]
# Only `study` enters the balance and the results. A human `assistant` sits the training alone.
Purpose = Literal["study", "pilot", "test", "assistant"]
Stage = Literal["training", "baseline", "treatment", "after"]
SessionStatus = Literal["running", "paused", "ended"]
StoredMark = tuple[str, int, str, float]


def _kind(cls: type) -> str:
    return to_snake(cls.__name__.removesuffix("Event"))


class StudyEvent(Struct, kw_only=True):
    position: int = 0
    wall_time: float = 0
    actor: str = ""
    # The operation that led to it, and that request's idempotency key.
    cause: str = ""
    key: str | None = None
    # Names and free text are stored apart, where they can be erased. The log keeps their hash.
    note: Any = None
    note_hash: str | None = None

    @property
    def event_kind(self) -> str:
        return _kind(type(self))

    @property
    def day(self) -> date:
        return datetime.fromtimestamp(self.wall_time, UTC).date()

    def data(self) -> dict[str, Any]:
        """Its own fields, as plain values."""
        plain = msgspec.to_builtins(self)
        return {name: plain[name] for name in plain if name not in StudyEvent.__struct_fields__}


class AboutOne(StudyEvent):
    subject: str


class AboutSome(StudyEvent):
    subjects: list[str]


class Enrolled(AboutOne):
    """Its note says who they are."""

    sequence: str
    cohort: str | None
    purpose: Purpose = "study"
    experience: str = ""
    kind: Kind = "person"
    replaces: str | None = None
    self_paced: bool = False


class StatusChanged(AboutOne):
    status: Literal["active", "dropout", "excluded"]
    why: str | None
    # Whether a session that ended because they left is theirs to finish.
    may_rejoin: bool = True


class ConsentShown(AboutOne):
    pass


class Consented(AboutOne):
    pass


class Tested(AboutOne):
    score: float
    passed: bool


class Paired(AboutOne):
    assistant: str | None


class Returned(AboutOne):
    pass


class Answered(AboutOne):
    """Its note holds the answers."""

    questionnaire: str
    session: int | None


class Withdrawn(AboutOne):
    fingerprint: str
    # The hashes of the notes that are erased with them.
    notes: list[str]


class NoteRewritten(AboutSome):
    # The position of the event whose note this one replaces.
    of: int


class SessionStarted(AboutSome):
    number: int
    length: float
    # The scenario's folder, and its hash.
    scenario: dict[str, str]
    period: int
    stage: Stage
    # None stands for the one condition of each subject's sequence.
    condition: str | None = None
    # Whether those who come and do nothing are recorded as having come.
    takes_attendance: bool = True


class SessionChanged(StudyEvent):
    session: int
    status: SessionStatus
    time: float
    length: float | None = None
    # A pause that lasts until its one subject has consented, and answered what is due.
    awaits_consent: bool = False
    # An end after which the stimuli that were yet to come never do.
    drops: bool = False


class SessionSplit(AboutSome):
    """These subjects go on with a clock of their own."""

    source: int = field(name="from")
    time: float


class Attended(AboutSome):
    number: int


class SimulatedEvent(AboutSome):
    kind: Kind
    parameters: dict[str, Any] | None = None
    agent: str | None = None


class Announced(AboutSome):
    pass


class Incident(AboutSome):
    type: Literal["incident", "repair"] = "incident"
    # Stimuli that a fault of the harness kept from them, in the run of this period.
    withheld: tuple[str, ...] = ()
    period: int = 1
    # How an assistant or agent failed, and whether the run's log says for how long.
    fault: str | None = None
    timed: bool = False


class LinksReplaced(AboutSome):
    pass


class LinkOpened(StudyEvent):
    purpose: str
    token_id: str | None = None


class LinkClosed(StudyEvent):
    purpose: str


class Planned(StudyEvent):
    operation: str
    arguments: dict[str, Any]
    at: float


class PlanClosed(StudyEvent):
    plan: int
    outcome: str


class BonusesPaid(StudyEvent):
    purpose: str
    # By subject.
    amounts: dict[str, Decimal]


class Configured(StudyEvent):
    set: list[str]


class Certified(StudyEvent):
    """A certificate or, with a reason as its note, an amendment."""

    hash: str
    terms: dict[str, Any]
    changed: list[str]
    after_start: bool


class SettingsUsed(StudyEvent):
    """What subjects work under from now on, and how it differs from what others had."""

    terms: dict[str, Any]
    changed: list[str]


class StaffChanged(StudyEvent):
    name: str
    role: str | None


class Rated(StudyEvent):
    marks: list[StoredMark]


class ModelRated(StudyEvent):
    model: str
    marks: list[StoredMark]


class MarksRemoved(StudyEvent):
    rater: str


class Anchored(StudyEvent):
    count: int


class Copied(StudyEvent):
    use: str
    folder: str


class CopyFailed(StudyEvent):
    folder: str


class GamePlayed(Struct, frozen=True):
    scenario: str
    # Both are empty for a scenario that was written by hand.
    crisis: str
    wordings: str
    player: Kind
    hours: float


class Wargamed(StudyEvent):
    # Within the study, and the hash of its files.
    folder: str
    hash: str
    games: tuple[GamePlayed, ...]


_BASES = StudyEvent, AboutOne, AboutSome
KINDS = {_kind(kind): kind for base in _BASES for kind in base.__subclasses__()}


def from_stored(event: Event, notes: dict[str, Any]) -> StudyEvent:
    data = _from_version_1(event.kind, event.data) if event.version == 1 else event.data
    heading = {name: getattr(event, name) for name in StudyEvent.__struct_fields__[:5]}
    note = notes.get(data.get("note_hash", ""))
    return msgspec.convert(data | heading | {"note": note}, KINDS[event.kind])


def _from_version_1(kind: str, data: dict[str, Any]) -> dict[str, Any]:
    """Then a subject had one condition, and one run after the training, and went on with the
    next session if reinstated. The stored events stay as they were, as their hashes are chained."""
    if kind == "enrolled":
        return data | {"subject": data["id"], "sequence": data["condition"]}
    if kind == "status_changed":
        return data | {"may_rejoin": data["status"] != "active"}
    if kind == "session_started":
        stage = "treatment" if data["number"] else "training"
        return data | {"period": min(data["number"], 1), "stage": stage, "takes_attendance": False}
    return data
