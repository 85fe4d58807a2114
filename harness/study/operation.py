"""The one definition of a staff operation, for the command line, the console and the API."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_snake

from harness.study.access import Caller, Role, new_token
from harness.study.config import Config
from harness.study.events import StudyEvent
from harness.study.folder import Study
from harness.study.rules import StudyRules
from harness.study.state import Session, StudyState
from scenarios.engine.refusals import Forbidden

E = TypeVar("E", bound=StudyEvent)


class NewSettings(NamedTuple):
    # What study.yaml held when they were worked out.
    before: Config
    config: Config
    # A folder that takes the scenario's place.
    scenario: Path | None = None


@dataclass
class StudyTurn:
    """What an operation works with: the study as it stands, and ways to ask for changes.
    They are stored together or not at all, and only then reach the state."""

    study: StudyRules
    # None for the harness itself.
    caller: Caller | None = None
    # On the wall clock.
    now: float = 0
    # What links start with.
    url: str = ""
    # A session's clock.
    time: Callable[[Session], float] = attrgetter("time")
    ticking: Callable[[Session], bool] = lambda session: session.status == "running"
    # Seconds since a subject was last connected, if they have been since the service started.
    away: Callable[[str], float | None] = lambda subject: None
    new_token: Callable[[], str] = new_token
    # What the operation's `read` gave.
    found: Any = None

    events: list[StudyEvent] = field(default_factory=list)
    # New tokens, and those that end, by role and holder.
    granted: dict[tuple[Role, str], str] = field(default_factory=dict)
    revoked: list[tuple[Role, str]] = field(default_factory=list)
    settings: NewSettings | None = None

    @property
    def state(self) -> StudyState:
        return self.study.state

    @property
    def holder(self) -> str:
        """The caller's pseudonym, or a staff member's name."""
        return self.caller.holder if self.caller else ""

    def called_by(self, role: Role) -> bool:
        return self.caller is not None and self.caller.role == role

    def emit(self, event: E) -> E:
        event.position = len(self.state.events) + len(self.events) + 1
        self.events.append(event)
        return event

    def emitted(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def scratch(self) -> "StudyTurn":
        """For finding out whether an operation would be refused. Nothing of it is stored."""
        return replace(self, events=[], granted={}, revoked=[])

    def grant(self, role: Role, holder: str) -> str:
        self.granted[role, holder] = self.new_token()
        return self.granted[role, holder]

    def revoke(self, holder: str, *roles: Role) -> None:
        self.revoked += [(role, holder) for role in roles]


@dataclass(frozen=True)
class OperationSpec:
    name: str
    roles: tuple[Role, ...]


class Operation(BaseModel):
    """It has up to four steps, in this order. `decide` and `reply` are pure. The other two may
    use files and logs, and other operations take their turns meanwhile."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )
    spec: ClassVar[OperationSpec]
    # Whether it may open a study that differs from its certificate.
    amends: ClassVar[bool] = False
    # Whether edits to study.yaml are taken up first.
    rereads: ClassVar[bool] = False
    # Those of `read` and `finish` that are light enough for a thread of the server.
    quick: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def permit(cls, caller: Caller) -> None:
        if caller.role not in cls.spec.roles:
            raise Forbidden(f"{cls.spec.name} is not for the role {caller.role}")

    @classmethod
    def has(cls, step: str) -> bool:
        return getattr(cls, step) is not getattr(Operation, step)

    def read(self, study: Study, caller: Caller) -> Any:
        """What must be found out first. It becomes `turn.found`."""

    def decide(self, turn: StudyTurn) -> None:
        """Emit events, or raise Refused."""

    def reply(self, turn: StudyTurn) -> Any:
        """Something that JSON can hold. By now the state has taken in the events."""
        return turn.found

    def finish(self, study: Study, reply: Any) -> Any:
        """Slow work that follows. It gives the final reply."""

    def give_up(self, reply: Any) -> list[StudyEvent]:
        """Clear up after a `finish` that failed, and say what to record of that."""
        return []


T = TypeVar("T", bound=type[Operation])


def operation(*roles: Role) -> Callable[[T], T]:
    """Declare an operation, which is served at POST /api/v1/staff/NAME."""

    def declare(cls: T) -> T:
        cls.spec = OperationSpec(to_snake(cls.__name__), roles)
        return cls

    return declare
