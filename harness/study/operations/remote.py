"""A remote study's open link, and joining by it."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from pydantic import Field

from harness.store.logs import Write
from harness.study.access import Caller, Unauthorised, issue_token, revoke_tokens
from harness.study.assignment import Full
from harness.study.operation import Operation, operation
from harness.study.operations.enrolment import enrol
from harness.study.roster import Person
from harness.study.state import Subject
from scenarios.engine.refusals import Forbidden, Refused

if TYPE_CHECKING:
    from harness.runtime.live import Live

# A shorter outside id could be guessed, so it alone does not open a subject's work.
UNGUESSABLE = 16
LinkPurpose = Literal["study", "pilot", "test"]
PURPOSES: dict[str, LinkPurpose] = {"study": "study", "pilot": "pilot", "test": "test"}


class Link(Struct, frozen=True):
    token: str
    # Ends where the recruiting site puts the outside id.
    link: str


@operation("experimenter")
class CloseLink(Operation):
    """Stop the open link. Those who have joined keep their own links."""

    purpose: LinkPurpose = "study"

    async def run(self, live: "Live", caller: Caller) -> None:
        write = Write()
        revoke_tokens(write, self.purpose, "visitor")
        await live.record(caller, self.spec.name, [("link_closed", self.model_dump())], write)


@operation("experimenter")
class OpenLink(Operation):
    """Make the one link that remote subjects join by. An earlier one stops working."""

    purpose: LinkPurpose = "study"

    async def run(self, live: "Live", caller: Caller) -> Link:
        live.adopt()
        write = Write()
        revoke_tokens(write, self.purpose, "visitor")
        token = issue_token(write, "visitor", self.purpose)
        await live.record(caller, self.spec.name, [("link_opened", self.model_dump())], write)
        return Link(token, f"{live.url}/join/{token}?{live.study.config.remote.id_parameter}=")


class Joined(Struct, frozen=True):
    """It does not name the condition."""

    subject: str
    token: str
    link: str
    returning: bool


@operation("visitor")
class Join(Operation):
    """Take a place in a remote study, or return to yours."""

    outside_id: str = Field(max_length=200)
    """Your id at the recruiting site."""
    experience: bool | None = None
    """Whether you have done such work before."""
    token: str | None = Field(None, max_length=200)
    """The token that you were given before, if you still have it."""

    async def run(self, live: "Live", caller: Caller) -> Joined:
        outside_id, purpose = self.outside_id.strip(), PURPOSES[caller.holder]
        if not re.fullmatch(r"[\w.@+-]+", outside_id):
            raise Refused("the link holds no id; open it from the site where you signed up")
        roll = live.study.roll
        # A pilot has seen the crisis, and so cannot come back as a real subject.
        for id in roll.outside_ids.get(outside_id.casefold(), ()):
            if (roll.subjects[id].purpose == "test") == (purpose == "test"):
                return await self._return(live, caller, roll.subjects[id])
        experience = {True: "yes", False: "no", None: ""}[self.experience]
        person = Person(outside_id=outside_id, experience=experience)
        try:
            (new,) = await enrol(live, caller, "join", [person], purpose, False, self_paced=True)
        except Full:
            raise Full("this study has no places left at present") from None
        live.presence.see(new.subject)
        return Joined(new.subject, new.token, new.link, returning=False)

    async def _return(self, live: "Live", caller: Caller, subject: Subject) -> Joined:
        with suppress(Unauthorised):
            holder = live.tokens.caller(self.token or "")
            if self.token and (holder.role, holder.holder) == ("subject", subject.id):
                return Joined(subject.id, self.token, f"{live.url}/s/{self.token}", True)
        if not subject.self_paced or len(self.outside_id.strip()) < UNGUESSABLE:
            raise Forbidden(
                "this id has joined already; go on in the browser that you began in, "
                "or ask the experimenter for a new link"
            )
        write = Write()
        token = issue_token(write, "subject", subject.id)
        await live.record(caller, "join", [("returned", {"subject": subject.id})], write)
        return Joined(subject.id, token, f"{live.url}/s/{token}", returning=True)
