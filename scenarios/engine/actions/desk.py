"""What a subject keeps for themselves: drafts, labels on mail and notes."""

from msgspec import Struct, convert
from pydantic import Field

from ontology.records import Fact, Record, Records
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.mail import Body, Done, Line, find_message
from scenarios.engine.actor import Actor
from scenarios.engine.turn import Turn
from scenarios.engine.views import View

DRAFT, LABEL, NOTE = "MailDraft", "MailLabel", "Note"
# The one label with a meaning of its own: simulated subjects may leave such mail unopened.
NO_ACTION = "No action"
# The actions that only keep the desk in order, and leave what a mail asks for undone.
FILING = frozenset(
    (
        *("label_mail", "mark_mail", "mark_many_mail", "save_draft", "discard_draft"),
        *("add_todo", "update_todo", "remove_todo"),
    )
)


class MailDraft(Struct, frozen=True):
    id: str
    to: str = ""
    cc: str = ""
    subject: str = ""
    body: str = ""
    in_reply_to: str | None = None


class Drafts(Struct, frozen=True):
    items: list[MailDraft]


class Labels(Struct, frozen=True):
    by_message: dict[str, str]


class Notes(Struct, frozen=True):
    text: str


def drafts(known: Records) -> list[MailDraft]:
    found = (vars(draft) | {"id": draft.id.removeprefix("draft:")} for draft in known.of(DRAFT))
    return [convert(draft, MailDraft) for draft in found]


def labels(known: Records) -> dict[str, str]:
    return {label.mail: label.text for label in known.of(LABEL)}


def label_on(known: Records, mail: str) -> str | None:
    label = known.get(f"label:{mail}")
    return label.text if label else None


def notes(known: Records, role: str) -> str:
    pad = known.get(f"notes:{role}")
    return pad.text if pad else ""


def private(record: Record, actor: Actor) -> bool:
    """Whether it is the other one's notepad, or a draft to one who has no mail."""
    if record.id.startswith("notes:"):
        return record.id != f"notes:{actor.role}"
    return record.type == DRAFT and "mail" not in actor.tools


def _put(turn: Turn, id: str, cls: str, **properties: str | None) -> None:
    """Only what differs is logged, as these are saved again and again."""
    before = turn.known.get(id)
    values = {"type": cls} | properties
    facts = [Fact(id, name, v) for name, v in values.items() if not before or before.get(name) != v]
    if facts:
        turn.enter(facts)


class _OfDraft(Action):
    id: str = Field(pattern=r"^[\w-]{1,64}$")
    """A name of your choosing."""


@action("GET /drafts", "mail", logged=False)
class ListDrafts(ReadAction):
    """List the messages that are saved but not sent."""

    def read(self, view: View) -> Drafts:
        return Drafts(drafts(view.known))


@action("PUT /drafts/{id}", "mail", logged=False)
class SaveDraft(_OfDraft):
    """Save an unfinished message, in place of any draft with this id. Nothing is sent."""

    to: str = Field("", max_length=50_000)
    cc: str = Field("", max_length=50_000)
    subject: Line = ""
    body: Body = ""
    in_reply_to: str | None = None

    def handle(self, turn: Turn) -> Done:
        if self.in_reply_to:
            find_message(turn, self.in_reply_to)
        _put(turn, f"draft:{self.id}", DRAFT, **self.model_dump(exclude={"id"}))
        return Done(self.id)


@action("DELETE /drafts/{id}", "mail", logged=False)
class DiscardDraft(_OfDraft):
    """Throw a draft away, if it is there."""

    def handle(self, turn: Turn) -> Done:
        if f"draft:{self.id}" in turn.known:
            turn.enter([Fact(f"draft:{self.id}", "type", None)])
        return Done(self.id)


@action("GET /labels", "mail", logged=False)
class ListLabels(ReadAction):
    """List the labels on messages."""

    def read(self, view: View) -> Labels:
        return Labels(labels(view.known))


@action("POST /mail/{id}/label", "mail")
class LabelMail(Action):
    """Put a short label on a message, such as `Urgent` or `No action`."""

    id: str
    label: str = Field("", max_length=40)
    """Leave it empty to take the label off."""

    def handle(self, turn: Turn) -> Done:
        mail = find_message(turn, self.id).id
        if self.label.strip():
            _put(turn, f"label:{mail}", LABEL, mail=mail, text=self.label.strip())
        else:
            turn.enter([Fact(f"label:{mail}", "type", None)])
        return Done(mail)


@action("GET /notes", "todo", logged=False)
class ViewNotes(ReadAction):
    """Show your notepad. Subject and assistant each have their own."""

    def read(self, view: View) -> Notes:
        return Notes(notes(view.known, view.actor.role))


@action("PUT /notes", "todo", writes=False, logged=False)
class SaveNotes(Action):
    """Replace the text of your notepad, which lasts from session to session."""

    text: str = Field(max_length=100_000)

    def handle(self, turn: Turn) -> Done:
        id = f"notes:{turn.actor.role}"
        _put(turn, id, NOTE, text=self.text)
        return Done(id)
