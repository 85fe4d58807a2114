"""Mail, ready for the screen."""

import asyncio
from dataclasses import dataclass
from email.utils import parseaddr
from typing import Any

from msgspec import Raw
from msgspec.structs import asdict

from harness.web.workstation.markup import from_html
from harness.web.workstation.screen import Screen
from ontology.files.addresses import with_name
from ontology.files.errors import InputError
from ontology.files.tables import read_table
from scenarios.engine.actions.mail import (
    ListMail,
    MailList,
    MailSummary,
    ReadMail,
    SearchMail,
    find_message,
    summary,
)
from scenarios.engine.refusals import checked
from scenarios.engine.views import View

# In characters. A longer CSV is an attachment like any other.
MAX_TABLE = 1_000_000
SHOWN_FOLDERS = ("inbox", "sent", "archive")


@dataclass
class MailQuery:
    folder: str = "inbox"
    query: str = ""
    limit: int = 50
    unread: bool = False
    # The message being read, which stays among the unread while it is open.
    keep: str = ""
    log: bool = False


async def listing(screen: Screen, asked: MailQuery) -> MailList | Raw:
    action: ListMail | SearchMail
    if asked.query:
        action = checked(SearchMail, query=asked.query, limit=asked.limit)
    else:
        action = checked(ListMail, folder=asked.folder, limit=asked.limit)

    def unread(view: View) -> MailList:
        mailbox = view.mailbox
        folders = SHOWN_FOLDERS if asked.query else [asked.folder]
        messages = (mailbox[number] for folder in folders for number in mailbox.numbers(folder))
        numbers = [
            m.number for m in messages if "seen" not in mailbox.flags(m) or m.id == asked.keep
        ]
        return action.page(view, sorted(numbers), asked.query.casefold().split())

    if asked.log:
        reply = await screen.log(action)
        if not asked.unread:
            return reply
    return await screen.look(unread if asked.unread else action.read, "mail")


async def opened(screen: Screen, id: str) -> dict[str, Any]:
    action = ReadMail(id=id)
    await screen.log(action)
    text, others = await screen.look(lambda view: (action.read(view), thread(view, id)), "mail")

    def shown() -> dict[str, Any]:
        tables = [_table(part) for part in text.attachments]
        return {"html": text.html and from_html(text.html), "tables": tables}

    # Nested HTML or a long table can take seconds, and other subjects are working.
    slow = text.html or text.attachments
    return asdict(text) | {"thread": others} | (await asyncio.to_thread(shown) if slow else shown())


def thread(view: View, id: str) -> list[MailSummary]:
    """The message and the others of its thread that have not been thrown away, oldest first."""
    mailbox, message = view.mailbox, find_message(view, id)
    first = message.thread
    return [
        summary(mailbox, other)
        for other in mailbox
        if other.thread == first and (other is message or mailbox.folder(other) in SHOWN_FOLDERS)
    ]


def addresses(view: View) -> list[str]:
    """Those in the mailbox and in the subject's records, never the scenario's whole list."""
    written = {address for m in view.mailbox if m.stimulus for address in (m.sender, *m.to, *m.cc)}
    pairs = [parseaddr(address) for address in sorted(written)]
    pairs += [(r.get("name", ""), r.address) for r in view.known.values() if r.get("address")]
    names: dict[str, str] = {}
    for name, address in pairs:
        names[address.lower()] = names.get(address.lower()) or name
    return sorted(with_name(name, address) for address, name in names.items() if "@" in address)


def _table(attachment: dict[str, Any]) -> dict[str, Any] | None:
    name, text = attachment["name"], attachment.get("text")
    if text is None or len(text) > MAX_TABLE or not name.lower().endswith(".csv"):
        return None
    try:
        table = read_table(name, content=text.encode())
    except InputError:
        return None
    rows = list(zip(*map(table.column, table.columns), strict=True))
    return {"title": "", "columns": list(table.headers.values()), "rows": rows}
