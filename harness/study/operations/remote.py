"""A remote study's open link, and joining by it."""

import re
from typing import Any, ClassVar, Literal, cast

from msgspec import Struct
from pydantic import Field

from harness.study.access import Caller, Unauthorised, holder_of, token_id
from harness.study.assignment import Full
from harness.study.events import LinkClosed, LinkOpened, Purpose, Returned
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.operations.enrolment import enrol
from harness.study.roster import Person
from harness.study.state import Subject
from scenarios.engine.refusals import Forbidden, Refused

# A shorter outside id could be guessed, so it alone does not open a subject's work.
UNGUESSABLE = 16


class OpenedLink(Struct, frozen=True):
    token: str
    # Ends where the recruiting site puts the outside id.
    link: str


class OnLink(Operation):
    purpose: Literal["study", "pilot", "test"] = "study"
    """Each has a link of its own."""


@operation("experimenter")
class CloseLink(OnLink):
    """Let nobody else join by the open link. Those who have joined can still return by it."""

    def decide(self, turn: StudyTurn) -> None:
        turn.emit(LinkClosed(self.purpose))


@operation("experimenter")
class OpenLink(OnLink):
    """Make the one link that remote subjects join by. Nobody else can join by an earlier one."""

    rereads: ClassVar[bool] = True

    def decide(self, turn: StudyTurn) -> None:
        turn.emit(LinkOpened(self.purpose, token_id(turn.grant("visitor", self.purpose))))

    def reply(self, turn: StudyTurn) -> OpenedLink:
        token = turn.granted["visitor", self.purpose]
        parameter = turn.study.config.remote.id_parameter
        return OpenedLink(token, f"{turn.url}/join/{token}?{parameter}=")


class Joined(Struct, frozen=True):
    """It does not name the condition."""

    subject: str
    token: str
    link: str
    returning: bool


@operation("visitor")
class Join(Operation):
    """Take a place in a remote study, or return to yours."""

    quick: ClassVar[tuple[str, ...]] = ("read",)
    outside_id: str = Field(max_length=200)
    """Your id at the recruiting site."""
    experience: bool | None = None
    """Whether you have done such work before."""
    token: str | None = Field(None, max_length=200)
    """The token that you were given before, if you still have it."""

    def read(self, study: Study, caller: Caller) -> str | None:
        """The subject whose token they still have."""
        found = holder_of(study.logs, self.token) if self.token else None
        return found.holder if found and found.role == "subject" else None

    def decide(self, turn: StudyTurn) -> None:
        outside_id = self.outside_id.strip()
        if not re.fullmatch(r"[\w.@+-]+", outside_id):
            raise Refused("the link holds no id; open it from the site where you signed up")
        if (subject := self._subject(turn)) is None:
            self._take_place(turn, outside_id)
        elif subject.id != turn.found:
            if not subject.self_paced or len(outside_id) < UNGUESSABLE:
                raise Forbidden(
                    "this id has joined already; go on in the browser that you began in, "
                    "or ask the experimenter for a new link"
                )
            turn.grant("subject", turn.emit(Returned(subject.id)).subject)

    def _take_place(self, turn: StudyTurn, outside_id: str) -> None:
        link = turn.state.links.get(turn.holder)
        if not link or not turn.caller or link.token_id not in (None, turn.caller.token_id):
            raise Unauthorised("this link has been closed, and takes nobody new")
        experience = {True: "yes", False: "no", None: ""}[self.experience]
        person = Person(outside_id=outside_id, experience=experience)
        try:
            enrol(turn, [person], cast(Purpose, turn.holder), seated=False, self_paced=True)
        except Full:
            raise Full("this study has no places left at present") from None

    def _subject(self, turn: StudyTurn) -> Subject | None:
        ids = turn.state.outside_ids.get(self.outside_id.strip().casefold(), ())
        # A pilot has seen the crisis, and so cannot come back as a real subject.
        known = map(turn.state.subjects.__getitem__, ids)
        return next((s for s in known if (s.purpose == "test") == (turn.holder == "test")), None)

    def reply(self, turn: StudyTurn) -> Joined:
        id = turn.state.concerned(turn.events[0])[0] if turn.events else turn.found
        token = turn.granted.get(("subject", id)) or self.token or ""
        returning = not turn.events or bool(turn.emitted(Returned))
        return Joined(id, token, f"{turn.url}/s/{token}", returning)


@operation("visitor")
class CheckLink(Join):
    """Find out whether joining would work, without taking a place. True if you have joined."""

    def decide(self, turn: StudyTurn) -> None:
        super().decide(turn.scratch())

    def reply(self, turn: StudyTurn) -> Any:
        return self._subject(turn) is not None
