"""Working together: chat, and proposals that the subject accepts, edits or rejects."""

import re
import zlib
from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import Struct
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ontology.records import Fact, Record, Records
from scenarios.domain import parse_action
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.mail import Done, find_message
from scenarios.engine.actor import Actor
from scenarios.engine.apply import apply
from scenarios.engine.decide import decide
from scenarios.engine.events import Event
from scenarios.engine.refusals import Refused
from scenarios.engine.state import fork
from scenarios.engine.turn import Turn
from scenarios.engine.views import Mailbox, View

CHAT, PROPOSAL = "ChatLine", "AssistantProposal"
OPEN = "open"
MOST_STEPS = 100
DEEPEST = 10
_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
LONGEST_LINE = 20_000


def loggable(arguments: dict[str, Any], *, deepest: int = DEEPEST) -> dict[str, Any]:
    """They are logged before any action has checked them."""
    level: list[Any] = [arguments]
    for _ in range(deepest):
        held = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [value for values in held for value in values]
        if not level:
            # Half a character, or a number of endless digits, is a ValueError here.
            msgspec.json.encode(arguments)
            return arguments
    raise ValueError(f"these may be nested {deepest} deep at most")


class ProposedStep(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    action: str
    """The name of an action that changes something, such as add_todo or send_mail."""
    arguments: Annotated[dict[str, Any], AfterValidator(loggable)] = Field({})

    @classmethod
    def of(cls, action: Action) -> "ProposedStep":
        arguments = action.model_dump(mode="json", exclude_defaults=True)
        return cls(action=action.spec.name, arguments=arguments)


Steps = Annotated[list[ProposedStep], Field(min_length=1, max_length=MOST_STEPS)]


class Said(Struct, frozen=True):
    id: str
    author: str
    text: str
    # Working time.
    time: float
    # Its author cannot chat.
    no_replies: bool = False
    # What its author had open, such as mail/m12.
    looking_at: str | None = None
    # True for the subject's request to stop a reply.
    stop: bool = False


class Proposal(Struct, frozen=True):
    id: str
    reason: str
    # As they were carried out, if the subject edited them.
    steps: list[dict[str, Any]]
    mail: str | None
    # open, accepted, edited, rejected or withdrawn.
    status: str
    comment: str | None
    time: float


class Conversation(Struct, frozen=True):
    chat: list[Said]
    proposals: list[Proposal]


class Accepted(Struct, frozen=True):
    id: str
    status: str
    # What each step answered.
    results: list[Any]


def conversation(known: Records, open_only: bool = False) -> Conversation:
    return Conversation(
        [said_of(line) for line in known.of(CHAT)],
        [proposal_of(p) for p in known.of(PROPOSAL) if p.status == OPEN or not open_only],
    )


def said_of(line: Record) -> Said:
    return msgspec.convert(vars(line), Said)


def proposal_of(p: Record) -> Proposal:
    return Proposal(p.id, p.text, _steps(p), p.get("mail"), p.status, p.get("comment"), p.time)


def is_overtaken(p: Record, view: View) -> bool:
    """Whether a record that it names has changed, or its mail been answered, since it was made."""
    return p.get("ground") != _ground(p.steps, p.get("mail"), view.known, view.mailbox)


def _ground(steps: str, mail: str | None, known: Records, mailbox: Mailbox) -> str:
    named = [vars(record) for text in _STRING.findall(steps) if (record := known.get(text))]
    asked = mailbox.find(mail or "")
    replies = asked and sum(mailbox[n].thread == asked.thread for n in mailbox.numbers("sent"))
    return f"{zlib.crc32(msgspec.json.encode([named, replies], order='sorted')):x}"


@action("GET /conversation", "assistant", logged=False)
class ViewConversation(ReadAction):
    """Show the chat between subject and assistant, and the proposals with what became of them."""

    open_only: bool = False
    """Leave out the proposals that are settled."""

    def read(self, view: View) -> Conversation:
        return conversation(view.known, self.open_only)


@action("POST /chat", "assistant", writes=False)
class Chat(Action):
    """Say something in the chat between subject and assistant."""

    text: str = Field(min_length=1, max_length=LONGEST_LINE)
    no_replies: bool = False
    """For an assistant that cannot chat: there is no chat box while this is its last line."""
    looking_at: str | None = Field(None, max_length=200)
    """What you have open, such as mail/m12."""

    def handle(self, turn: Turn) -> Done:
        said = self.model_dump(exclude_defaults=True)
        return _keep(turn, "chat", CHAT, author=turn.actor.role, **said)


@action("POST /chat/stop", "assistant", role="subject", writes=False)
class StopReply(Action):
    """Tell the assistant to stop the reply that it is writing."""

    def handle(self, turn: Turn) -> Done:
        return _keep(turn, "chat", CHAT, author=turn.actor.role, text="Stop.", stop=True)


@action("POST /proposals", "assistant", role="assistant", writes=False)
class Propose(Action):
    """Propose actions to the subject. Nothing happens until they accept, and then all of it does.

    Any action of your tools that changes something may be a step, label_mail among them.
    """

    reason: str = Field(min_length=1, max_length=2000)
    """Why, in a sentence for the subject."""
    steps: Steps
    mail: str | None = None
    """The id of the message that calls for it."""

    def handle(self, turn: Turn) -> Done:
        mail = self.mail and find_message(turn, self.mail).id
        actor = replace(turn.actor, acts=True)
        # A rehearsal, so that the subject is never offered what cannot be done.
        _carry_out(turn, [(actor, step) for step in self.steps])
        steps = _text(self.steps)
        ground = _ground(steps, mail, turn.known, turn.mailbox)
        made = {"text": self.reason, "steps": steps, "mail": mail, "ground": ground}
        return _keep(turn, "proposal", PROPOSAL, **made, status=OPEN)


@action("POST /proposals/{id}/accept", "assistant", role="subject")
class AcceptProposal(Action):
    """Carry out a proposal, as it stands or as you have edited it: every step or none."""

    id: str
    steps: Steps | None = None
    """Your own version, in place of the assistant's."""

    def handle(self, turn: Turn) -> Accepted:
        proposed = [ProposedStep(**step) for step in _steps(_open(turn, self.id))]
        steps = self.steps or proposed
        # A step is logged as the work of whoever wrote it. The assistant's were permitted earlier.
        authored = [(Actor("assistant") if s in proposed else turn.actor, s) for s in steps]
        events, results = _carry_out(turn, authored)
        turn.events += events
        status = "accepted" if steps == proposed else "edited"
        turn.enter([Fact(self.id, "status", status), Fact(self.id, "steps", _text(steps))])
        return Accepted(self.id, status, results)


@action("POST /proposals/{id}/reject", "assistant", role="subject")
class RejectProposal(Action):
    """Turn a proposal down."""

    id: str
    comment: str | None = Field(None, max_length=2000)

    def handle(self, turn: Turn) -> Done:
        _open(turn, self.id)
        turn.enter([Fact(self.id, "status", "rejected"), Fact(self.id, "comment", self.comment)])
        return Done(self.id)


@action("POST /proposals/{id}/withdraw", "assistant", role="assistant", writes=False)
class WithdrawProposal(Action):
    """Take back a proposal that news has overtaken."""

    id: str

    def handle(self, turn: Turn) -> Done:
        turn.enter([Fact(_open(turn, self.id).id, "status", "withdrawn")])
        return Done(self.id)


def _keep(turn: Turn, prefix: str, cls: str, **properties: Any) -> Done:
    record = Record(
        {"id": turn.new_id(prefix), "type": cls, "time": turn.working_time} | properties
    )
    turn.enter(record.facts())
    return Done(record.id)


def _open(turn: Turn, id: str) -> Record:
    proposal = turn.find(id, PROPOSAL)
    if proposal.status != OPEN:
        raise Refused(f"{id} was already {proposal.status}")
    return proposal


def _text(steps: list[ProposedStep]) -> str:
    """A record holds only flat values."""
    return msgspec.json.encode([step.model_dump() for step in steps]).decode()


def _steps(proposal: Record) -> list[dict[str, Any]]:
    return msgspec.json.decode(proposal.steps)


def _carry_out(
    turn: Turn, steps: list[tuple[Actor, ProposedStep]]
) -> tuple[list[Event], list[Any]]:
    """The steps' events and results. They run on a copy, so that each sees the one before."""
    scenario = turn.scenario
    state = fork(turn.state)
    state.position += len(turn.events)
    events: list[Event] = []
    results = []
    for number, (actor, step) in enumerate(steps, 1):
        try:
            parsed = parse_action(scenario, step.action, step.arguments)
            if not parsed.spec.writes or parsed.spec.tool == "assistant":
                raise Refused("this needs no proposal")
            decision = decide(scenario, state, actor, parsed, turn.time, proposed=True)
            if decision.refusal:
                raise decision.refusal
        except Refused as refusal:
            raise type(refusal)(f"step {number} ({step.action}): {refusal}") from refusal
        for event in decision.events:
            apply(scenario, state, event)
        events += decision.events
        results.append(decision.result)
    return events, results
