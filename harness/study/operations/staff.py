"""Staff members' tokens, and the record of what staff did."""

from typing import TYPE_CHECKING, Annotated, Any, get_args

from msgspec import Struct
from pydantic import Field, StringConstraints

from harness.store.logs import Write
from harness.store.notes import NOTE, NOTE_HASH
from harness.study.access import OWNER, Caller, StaffRole, issue_token, revoke_tokens
from harness.study.operation import Operation, operation
from harness.study.state import Roll
from scenarios.engine.events import Event
from scenarios.engine.refusals import NotFound, Refused
from scoring.ratings.raters import NOT_PEOPLE

if TYPE_CHECKING:
    from harness.runtime.live import Live

Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]{1,200}$")]


class Member(Struct, frozen=True):
    name: str
    role: str


class Welcome(Member, frozen=True):
    token: str
    link: str


def members(roll: Roll) -> list[Member]:
    roles = {e.data["name"]: e.data["role"] for e in roll.of_kind("staff_changed")}
    return [Member(name, role) for name, role in roles.items() if role]


@operation("experimenter")
class AddStaff(Operation):
    """Give someone a role and a token, which is shown once. Any earlier token of theirs ends."""

    name: Name
    role: StaffRole

    async def run(self, live: "Live", caller: Caller) -> Welcome:
        if self.name.casefold() in (OWNER.holder, *NOT_PEOPLE):
            raise Refused(f"the name {self.name!r} is kept for the harness")
        write = Write()
        revoke_tokens(write, self.name, *get_args(StaffRole))
        token = issue_token(write, self.role, self.name)
        entry = ("staff_changed", {"name": self.name, "role": self.role})
        await live.record(caller, self.spec.name, [entry], write)
        return Welcome(self.name, self.role, token, f"{live.url}/c/{token}")


@operation("experimenter")
class RevokeStaff(Operation):
    """End a staff member's access."""

    name: Name

    async def run(self, live: "Live", caller: Caller) -> list[Member]:
        if all(member.name != self.name for member in members(live.study.roll)):
            raise NotFound(f"nobody on the staff is named {self.name!r}")
        write = Write()
        revoke_tokens(write, self.name, *get_args(StaffRole))
        entry = ("staff_changed", {"name": self.name, "role": None})
        await live.record(caller, self.spec.name, [entry], write)
        return members(live.study.roll)


@operation("experimenter", writes=False)
class ListStaff(Operation):
    """Who has access, and in what role."""

    async def run(self, live: "Live", caller: Caller) -> list[Member]:
        return members(live.study.roll)


class Line(Struct, frozen=True):
    position: int
    wall_time: float
    actor: str
    kind: str
    # The operation that led to it.
    cause: str
    subjects: list[str]
    data: dict[str, Any]
    note: Any


def line_of(roll: Roll, event: Event) -> Line:
    """An entry of the study log, without who anyone is."""
    data = {k: v for k, v in event.data.items() if k not in (NOTE, NOTE_HASH)}
    note = None if event.kind == "enrolled" else event.data.get(NOTE)
    about = roll.concerned(event)
    return Line(
        event.position, event.wall_time, event.actor, event.kind, event.cause, about, data, note
    )


@operation("experimenter", writes=False)
class GetStudyLog(Operation):
    """Who did what and why, oldest first."""

    after: int = Field(0, ge=0)
    limit: int = Field(1000, ge=1, le=1_000_000)
    subject: str | None = None

    async def run(self, live: "Live", caller: Caller) -> list[Line]:
        roll = live.study.roll
        events = roll.events[self.after :]
        if self.subject:
            id = roll.subject(self.subject).id
            events = [event for event in events if id in roll.concerned(event)]
        return [line_of(roll, event) for event in events[: self.limit]]
