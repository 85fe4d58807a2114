"""Reading, searching, filing and sending mail."""

from bisect import bisect_left
from typing import Annotated, Any, Literal

from msgspec import Struct
from pydantic import AfterValidator, BeforeValidator, Field

from ontology.files.addresses import bare
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.correspondents import answer
from scenarios.engine.message import Message
from scenarios.engine.refusals import NotFound, Refused
from scenarios.engine.rules import note_opened, trigger
from scenarios.engine.turn import Turn
from scenarios.engine.views import Mailbox, View
from scenarios.format.included import text_of_html
from scenarios.format.models import Attachment, Content, Mail
from scenarios.format.parts import to_list
from scoring.answer_mail import own_words

MAX_BODY = 1_000_000
# One line, so that it can never become a second header.
Line = Annotated[str, Field(max_length=998), AfterValidator(lambda text: " ".join(text.split()))]
Recipients = Annotated[list[Line], Field(max_length=500), BeforeValidator(to_list)]
Body = Annotated[str, Field(max_length=MAX_BODY)]
Flag = Literal["seen", "flagged", "answered", "deleted"]
Flags = Annotated[list[Flag], Field(max_length=100)]
# Drawing the text from more would hold other subjects up.
MAX_HTML_ALONE = 200_000
Folder = Literal["inbox", "sent", "archive", "trash", "hidden"]


class MailSummary(Struct, frozen=True, gc=False):
    id: str
    subject: str
    sender: str
    to: tuple[str, ...]
    date: str
    folder: str
    flags: list[str]
    thread: str
    attachments: int


class MailList(Struct, frozen=True):
    items: list[MailSummary]
    next: str | None


class MailText(Struct, frozen=True):
    id: str
    subject: str
    sender: str
    to: tuple[str, ...]
    cc: tuple[str, ...]
    date: str
    thread: str
    body: str
    html: str | None
    attachments: tuple[dict[str, Any], ...]


class Done(Struct, frozen=True):
    """The id of what was made or changed."""

    id: str


def find_message(source: Turn | View, id: str) -> Message:
    message = source.mailbox.find(id)
    if message is None:
        raise NotFound(f"there is no message {id!r}; list_mail gives the ids")
    return message


def summary(mailbox: Mailbox, m: Message) -> MailSummary:
    folder, flags, thread = mailbox.folder(m), mailbox.flags(m), f"m{m.thread}"
    return MailSummary(
        m.id, m.subject, m.sender, m.to, m.date, folder, flags, thread, len(m.attachments)
    )


class Paged(ReadAction):
    limit: int = Field(50, ge=1, le=10_000)
    cursor: str | None = None
    """The `next` of the page before."""

    def page(self, view: View, numbers: list[int], words: list[str]) -> MailList:
        mailbox, end = view.mailbox, len(numbers)
        if self.cursor:
            end = bisect_left(numbers, find_message(view, self.cursor).number)
        items: list[MailSummary] = []
        for index in range(end - 1, -1, -1):
            message = mailbox[numbers[index]]
            if words and not all(map(searched(message).__contains__, words)):
                continue
            if len(items) == self.limit:
                return MailList(items, items[-1].id)
            items.append(summary(mailbox, message))
        return MailList(items, None)


def searched(m: Message) -> str:
    attached = [f"{part['name']} {part.get('text', '')}" for part in m.attachments]
    return " ".join((m.subject, m.sender, *m.to, *m.cc, m.body, *attached)).casefold()


@action("GET /mail", "mail")
class ListMail(Paged):
    """List a folder's messages, newest first. Those without the flag `seen` are unread."""

    folder: Literal["inbox", "sent", "archive", "trash"] = "inbox"

    def read(self, view: View) -> MailList:
        return self.page(view, view.mailbox.numbers(self.folder), [])


@action("GET /mail-search", "mail")
class SearchMail(Paged):
    """Find the messages that hold every word of the query, newest first, the trash left out."""

    query: str = Field(min_length=1, max_length=500)

    def read(self, view: View) -> MailList:
        folder = view.mailbox.numbers
        numbers = sorted(folder("inbox") + folder("sent") + folder("archive"))
        return self.page(view, numbers, self.query.casefold().split())


@action("GET /mail/{id}", "mail")
class ReadMail(ReadAction):
    """Open a message, with its attachments."""

    id: str

    def handle(self, turn: Turn) -> MailText:
        m = find_message(turn, self.id)
        flags = turn.mailbox.flags(m)
        if turn.actor.role == "subject" and "seen" not in flags:
            turn.emit("marked", {"message": m.number, "flags": sorted([*flags, "seen"])})
        note_opened(turn, m.stimulus)
        return _text_of(m)

    def read(self, view: View) -> MailText:
        return _text_of(find_message(view, self.id))


def _text_of(m: Message) -> MailText:
    thread, html = f"m{m.thread}", m.shown_html
    return MailText(
        m.id, m.subject, m.sender, m.to, m.cc, m.date, thread, m.body, html, m.attachments
    )


@action("PATCH /mail/{id}", "mail")
class MarkMail(Action):
    """Set a message's flags or move it. Marking it `seen` counts as opening it."""

    id: str
    flags: Flags | None = None
    folder: Folder | None = None

    def handle(self, turn: Turn) -> Done:
        message = find_message(turn, self.id)
        if self.flags is not None:
            turn.emit("marked", {"message": message.number, "flags": sorted(set(self.flags))})
            if "seen" in self.flags:
                note_opened(turn, message.stimulus)
        if self.folder:
            turn.emit("marked", {"message": message.number, "folder": self.folder})
        return Done(message.id)


class Marked(Struct, frozen=True):
    """The messages that changed."""

    ids: list[str]


@action("PATCH /mail", "mail")
class MarkManyMail(Action):
    """Add or remove flags on several messages, or move them. Adding `seen` counts as opening."""

    ids: list[str] = Field(min_length=1, max_length=100_000)
    add: Flags = Field([])
    remove: Flags = Field([])
    folder: Folder | None = None

    def handle(self, turn: Turn) -> Marked:
        mailbox, changed = turn.mailbox, []
        found = (find_message(turn, id) for id in self.ids)
        for message in {message.number: message for message in found}.values():
            before = mailbox.flags(message)
            after = sorted({*before, *self.add}.difference(self.remove))
            change: dict[str, Any] = {"flags": after} if after != before else {}
            if self.folder and self.folder != mailbox.folder(message):
                change["folder"] = self.folder
            if change:
                turn.emit("marked", {"message": message.number} | change)
                changed.append(message.id)
            if "seen" in self.add:
                note_opened(turn, message.stimulus)
        return Marked(changed)


@action("POST /mail", "mail")
class SendMail(Action):
    """Send a message. One to an address that does not exist bounces."""

    to: Annotated[Recipients, Field(min_length=1)]
    subject: Line = ""
    body: Body = ""
    cc: Recipients = Field([])
    html: Body | None = None
    attachments: list[Attachment] = Field([], max_length=50)
    in_reply_to: str | None = None
    """The id of the message that this answers."""
    message_id: Line | None = None
    """The Message-ID that a mail program gave it. Others leave this out."""

    def handle(self, turn: Turn) -> Done:
        body = self.body
        # Long HTML is never rendered, so without a text such a message would read as empty.
        if self.html and not body.strip():
            if len(self.html) > MAX_HTML_ALONE:
                raise Refused(f"over {MAX_HTML_ALONE:,} characters of html need a plain `body` too")
            body = text_of_html(self.html)
        mail = {"to": self.to, "subject": self.subject, "body": body}
        extras = {
            "cc": self.cc,
            "html": self.html,
            "attachments": [part.model_dump(exclude_none=True) for part in self.attachments],
            "in_reply_to": self.in_reply_to and find_message(turn, self.in_reply_to).number,
        }
        turn.emit("mail_sent", mail | {name: value for name, value in extras.items() if value})
        id = f"m{len(turn.mailbox) + 1}"
        unknown = []
        for address in dict.fromkeys(map(bare, self.to + self.cc)):
            if address in turn.scenario.addresses:
                trigger(turn, "mail_to", address, mail=mail | {"id": id})
            else:
                unknown.append(address)
        parent = turn.mailbox.find(self.in_reply_to or "")
        thread = parent.stimulus if parent else None
        for address in dict.fromkeys(map(bare, self.to)):
            if person := turn.scenario.people.get(address):
                answer(turn, person, id, self.subject, own_words(body), thread)
        if unknown:
            turn.schedule(self._bounce(turn, unknown, id), 0, "bounce")
        return Done(id)

    def _bounce(self, turn: Turn, unknown: list[str], id: str) -> Content:
        host = bare(turn.scenario.about.address).rpartition("@")[2]
        return Content(
            mail=Mail(
                sender=f"Mail Delivery System <mailer-daemon@{host}>",
                subject=f"Undeliverable: {self.subject}",
                body=f"Your message did not reach {', '.join(unknown)}: no such address.\n",
                in_reply_to=id,
            )
        )
