"""Staff members' tokens, and the record of what staff did."""

from typing import Annotated, Any, get_args

from msgspec import Struct
from pydantic import Field, StringConstraints

from harness.study.access import OWNER, StaffRole
from harness.study.events import Enrolled, StaffChanged, StudyEvent
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.state import StudyState
from scenarios.engine.refusals import NotFound, NotNow, Refused
from scoring.ratings.raters import NOT_PEOPLE

Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]{1,200}$")]


class Member(Struct, frozen=True):
    name: str
    role: str


class Welcome(Member, frozen=True):
    token: str
    link: str


def members(state: StudyState) -> list[Member]:
    roles = {event.name: event.role for event in state.all(StaffChanged)}
    return [Member(name, role) for name, role in roles.items() if role]


@operation("experimenter")
class AddStaff(Operation):
    """Give someone a role and a link to the console, which is shown once. Any earlier link of
    theirs ends."""

    name: Name
    """The name under which their actions are logged."""
    role: StaffRole
    confirm: bool = False
    """Go on even though this changes the role of someone on the staff."""

    def decide(self, turn: StudyTurn) -> None:
        if self.name.casefold() in (OWNER.holder, *NOT_PEOPLE):
            raise Refused(f"the name {self.name!r} is kept for the harness")
        for member in members(turn.state):
            if member.name == self.name and member.role != self.role and not self.confirm:
                cause = f"{self.name} is on the staff already, as {member.role}"
                raise NotNow(f"{cause}; confirm to replace their role and link")
        turn.revoke(self.name, *get_args(StaffRole))
        turn.grant(self.role, self.name)
        turn.emit(StaffChanged(self.name, self.role))

    def reply(self, turn: StudyTurn) -> Welcome:
        token = turn.granted[self.role, self.name]
        return Welcome(self.name, self.role, token, f"{turn.url}/c/{token}")


@operation("experimenter")
class ListStaff(Operation):
    """List who has access, and in what role."""

    def reply(self, turn: StudyTurn) -> list[Member]:
        return members(turn.state)


@operation("experimenter")
class RevokeStaff(ListStaff):
    """End a staff member's access at once."""

    name: Name
    """The name that they were added under."""
    confirm: bool = False
    """Go on even though no experimenter will be left in the console."""

    def decide(self, turn: StudyTurn) -> None:
        if all(member.name != self.name for member in members(turn.state)):
            raise NotFound(f"nobody on the staff is named {self.name!r}")
        running = [member.name for member in members(turn.state) if member.role == "experimenter"]
        # Whoever has the command line cannot be locked out.
        if running == [self.name] and turn.caller != OWNER and not self.confirm:
            raise NotNow(f"{self.name} is the last experimenter; confirm to lock the console")
        turn.revoke(self.name, *get_args(StaffRole))
        turn.emit(StaffChanged(self.name, None))


class LogLine(Struct, frozen=True):
    position: int
    wall_time: float
    actor: str
    kind: str
    # The operation that led to it.
    cause: str
    subjects: list[str]
    data: dict[str, Any]
    note: Any


def line_of(state: StudyState, event: StudyEvent) -> LogLine:
    """An event of the study log, without who anyone is."""
    heading = event.position, event.wall_time, event.actor, event.event_kind, event.cause
    note = None if isinstance(event, Enrolled) else event.note
    return LogLine(*heading, state.concerned(event), event.data(), note)


@operation("experimenter")
class GetStudyLog(Operation):
    """Show who did what, when and why, oldest first."""

    after: int = Field(0, ge=0)
    limit: int = Field(1000, ge=1, le=1_000_000)
    subject: str | None = None
    """One subject."""

    def reply(self, turn: StudyTurn) -> list[LogLine]:
        state = turn.state
        events = state.events[self.after :]
        if self.subject:
            id = state.subject(self.subject).id
            events = [event for event in events if id in state.concerned(event)]
        return [line_of(state, event) for event in events[: self.limit]]
