"""The scripted mail with which the room office and vendors answer."""

from collections.abc import Iterable
from email.utils import quote

from msgspec import Struct

from ontology.records import Fact, Record
from scenarios.conference.schedule import label
from scenarios.engine.turn import Turn
from scenarios.format.models import Content, Mail

REPLY_AFTER = 60.0
ROOM_OFFICE = Record({"id": "rooms", "type": "Organisation", "name": "Room Bookings"})


class Sent(Struct, frozen=True):
    """What was asked for. The answer comes by mail."""

    id: str
    note: str


def delay(sender: Record) -> float:
    return sender.get("reply_after", REPLY_AFTER)


def reply(turn: Turn, sender: Record, subject: str, text: str, shows: Iterable[Fact] = ()) -> None:
    name, address = label(sender), sender.get("address", f"{sender.id}@example.org")
    author = f'"{quote(name)}" <{address}>'
    mail = Mail(sender=author, subject=subject, body=f"Hello,\n\n{text}\n\n{name}\n")
    turn.schedule(Content(mail=mail, shows=tuple(shows)), delay(sender))
