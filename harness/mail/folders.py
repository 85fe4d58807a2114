"""A subject's mailbox as IMAP needs it: folders in which each arrival has the next UID."""

import re
from collections.abc import Callable, Iterable
from hashlib import sha256

from harness.mail.mime import MimeMessage, write_letter
from harness.runtime.service import RunName
from scenarios.engine.events import Event
from scenarios.engine.message import Message
from scenarios.engine.refusals import NotNow
from scenarios.engine.state import FOLDERS
from scenarios.engine.views import Mailbox, View

LARGE = 20_000
_MESSAGE_ID = re.compile(r"[!-;=?-~]{1,250}")


class Folders:
    """UIDs follow from the order of events in the log, so a restart finds the same ones."""

    def __init__(self, run: RunName, base: int, base_letters: dict[int, MimeMessage]):
        self.log, self._period = run.log, run.period
        self.validity = 0
        self.messages: dict[int, Message] = {}
        self.flags: dict[int, frozenset[str]] = {}
        self.read_by_assistant: set[int] = set()
        # Those that take too long to write out or search while others wait.
        self.large: set[int] = set()
        # Each folder's message numbers by UID, in order, and the other way round.
        self.contents: dict[str, dict[int, int]] = {name: {} for name in FOLDERS}
        self.places: dict[int, tuple[str, int]] = {}
        self.next_uid = dict.fromkeys(FOLDERS, 1)
        # Each place where a message came, left or was marked, for connections to catch up.
        self.changes: list[tuple[str, int]] = []
        self._position = 0
        self._base = base
        self._base_letters = base_letters
        self._letters: dict[int, MimeMessage] = {}
        # Message-IDs that the subject's program chose. Ours tell only the message's number.
        self._given_ids: dict[int, str] = {}
        self._given_numbers: dict[str, int] = {}
        self._last_given: str | None = None
        self._id_end = f".{sha256(run.scenario_hash.encode()).hexdigest()[:12]}@mail.invalid"

    def follow(self, events: Callable[[int, int], Iterable[Event]], view: View) -> None:
        """Within a turn: take in what has been committed since the last time."""
        if view.position > self._position:
            for event in events(self._position, view.position):
                self._take(event, view.mailbox)
            self._position = view.position
        if not self._position:
            raise NotNow("the session is starting")

    def _take(self, event: Event, mailbox: Mailbox) -> None:
        data = event.data
        if event.position == 1:
            # It has to rise from one run to the next, even within one second.
            self.validity = int(event.wall_time) + self._period
            for _ in range(self._base):
                self._add(mailbox)
        match event.kind:
            case "delivered" if mailbox.brought_by(data["stimulus"]):
                self._add(mailbox)
            case "acted":
                self._last_given = data.get("message_id") if event.cause == "send_mail" else None
                read = event.cause == "read_mail" and event.actor == "assistant"
                if read and (message := mailbox.find(data["id"])):
                    self.read_by_assistant.add(message.number)
                    self.changes.append(self.places[message.number])
            case "mail_sent":
                number, given = self._add(mailbox), self._last_given
                if given and _MESSAGE_ID.fullmatch(given) and self.number_of(given) is None:
                    self._given_ids[number], self._given_numbers[given] = given, number
            case "marked":
                number = data["message"]
                folder, uid = self.places[number]
                if "flags" in data:
                    self.flags[number] = frozenset(data["flags"])
                if data.get("folder", folder) != folder:
                    del self.contents[folder][uid]
                    self._file(number, data["folder"])
                self.changes.append((folder, uid))

    def _add(self, mailbox: Mailbox) -> int:
        number = len(self.messages) + 1
        message = self.messages[number] = mailbox[number]
        self.flags[number] = frozenset(mailbox.flags(message))
        self._file(number, message.folder)
        attached = (len(one.get("text") or one.get("base64", "")) for one in message.attachments)
        length = len(message.body) + len(message.html or "") + sum(attached)
        if length > LARGE or (message.html and not message.stimulus):
            self.large.add(number)
        return number

    def _file(self, number: int, folder: str) -> None:
        uid = self.next_uid[folder]
        self.next_uid[folder] += 1
        self.contents[folder][uid] = number
        self.places[number] = folder, uid
        self.changes.append((folder, uid))

    def flags_for(self, role: str, number: int) -> frozenset[str]:
        """An assistant has unread marks of its own."""
        flags = self.flags[number]
        if role == "subject" or self.messages[number].folder == "sent":
            return flags
        return flags | {"seen"} if number in self.read_by_assistant else flags - {"seen"}

    def message_id(self, number: int) -> str:
        return self._given_ids.get(number) or f"m{number}{self._id_end}"

    def number_of(self, message_id: str | None) -> int | None:
        ours = re.fullmatch(rf"m([1-9][0-9]{{0,8}}){re.escape(self._id_end)}", message_id or "")
        if ours and int(ours[1]) in self.messages:
            return int(ours[1])
        return self._given_numbers.get(message_id or "")

    def letter(self, number: int) -> MimeMessage:
        letters = self._base_letters if number <= self._base else self._letters
        if number not in letters:
            message = self.messages[number]
            parent = message.in_reply_to
            thread = dict.fromkeys((message.thread, parent)) if parent else {}
            references = [self.message_id(earlier) for earlier in thread]
            letters[number] = write_letter(message, self.message_id(number), references)
        return letters[number]
