"""Turning a wording into a mail in somebody's voice."""

import re
from collections.abc import Sequence
from email.utils import parseaddr
from random import Random
from typing import Any, NamedTuple

from ontology.records import Record
from scenarios.conference.generator.files import Half, wordings
from scenarios.conference.generator.phrasing import Phrasing
from scenarios.conference.times import Span
from scenarios.format.models import Attachment, Mail

# How often small talk is made where a wording has a place for it.
CHATTY = 0.4
_OPENING_SLOT = re.compile(r"(\A\s*|\n\n|[.!?]\s+)\{")
_NOT_IN_A_NAME = str.maketrans("", "", '"<>,;:()[]@\\')


class Voice(NamedTuple):
    name: str
    address: str
    signature: str = ""
    staff: bool = False

    @classmethod
    def of(cls, person: Record) -> "Voice":
        name = " ".join(person.get("name", person.id).translate(_NOT_IN_A_NAME).split())
        signature = person.get("job_title") or person.get("affiliation", "")
        address = person.get("address", f"{person.id}@mail.example")
        return cls(name or person.id, address, signature, person.get("type") != "Speaker")

    @property
    def first(self) -> str:
        return self.name.split()[0]

    @property
    def header(self) -> str:
        return f"{self.name} <{self.address}>"


class MailWriter:
    """`common` holds what any wording may name, such as the predecessor."""

    def __init__(self, random: Random, half: Half, days: Sequence[Span], **common: Any):
        self.random = random
        self.common = common
        self.wordings = wordings(half)
        self.say = Phrasing(random, self.wordings, days)
        self._decks: dict[str, list[Any]] = {}

    def deal(self, kind: str, again: bool = True) -> Any:
        """A wording at random, but none twice until all have had their turn, and then only if
        `again`."""
        if kind not in self._decks or (again and not self._decks[kind]):
            self._decks[kind] = self.random.sample(self.wordings[kind], len(self.wordings[kind]))
        return self._decks[kind].pop() if self._decks[kind] else ""

    def text(self, kind: str, /, **values: Any) -> str:
        return self._filled(self.deal(kind), values)

    def headed(self, wording: str, /, **values: Any) -> tuple[str, str]:
        """A wording's first line and the rest."""
        head, _, rest = wording.partition("\n")
        return " ".join(self._filled(head, values).split()), self._filled(rest, values)

    def mail(self, kind: str, voice: Voice, /, **values: Any) -> Mail:
        return self.worded(self.deal(kind), voice, **values)

    def worded(
        self,
        wording: str,
        voice: Voice,
        /,
        *,
        after: Mail | None = None,
        extra: str = "",
        old: bool = False,
        attachment: Attachment | None = None,
        **values: Any,
    ) -> Mail:
        """`after` is the mail that this one follows up. An `old` one went to the predecessor."""
        chatty = "{aside}" in wording and self.random.random() < CHATTY
        aside = self.deal("staff_aside" if voice.staff else "guest_aside", False) if chatty else ""
        values |= {"subject": after and after.subject, "aside": self._filled(aside, {})}
        subject, news = self.headed(wording, **values)
        greeting, closing = self.courtesies(voice)
        if old:
            greeting = f"{self.random.choice(['Dear', 'Hi', 'Hello'])} {self.common['planner']},"
        # A wording that starts in lower case is a hurried note, with no courtesies.
        hurried = wording.partition("\n")[2][0].islower()
        parts = [news, extra, voice.first] if hurried else [greeting, news, extra, closing]
        if after:
            lead = self.text("quoting", name=parseaddr(after.sender)[0])
            lines = (f"> {line}".rstrip() for line in after.body.splitlines())
            parts.append("\n".join([lead, *lines]))
        files = (attachment,) if attachment else ()
        body = re.sub(r"\n{3,}", "\n\n", "\n\n".join(filter(None, parts))) + "\n"
        return Mail(sender=voice.header, subject=subject, body=body, attachments=files)

    def courtesies(self, voice: Voice) -> tuple[str, str]:
        """Each person keeps to one way of greeting and of signing."""
        habit, names = Random(voice.address), voice._asdict() | {"first": voice.first}
        greeting, closing = (
            self._filled(habit.choice(self.wordings[part]), names).strip(" ,|\n")
            for part in ("greeting", "closing")
        )
        return greeting + "," * greeting[-1].isalpha(), closing

    def _filled(self, wording: str, values: dict[str, Any]) -> str:
        names = self.common | values
        capitals = {f"_{slot}": f"{v}"[:1].upper() + f"{v}"[1:] for slot, v in names.items()}
        return _OPENING_SLOT.sub(r"\1{_", wording).format_map(names | capitals).strip()
