"""Turning a wording into a mail in somebody's voice."""

from collections.abc import Sequence
from email.utils import parseaddr
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from ontology.records import Record
from scenarios.conference.generator.files import wordings, wordings_in
from scenarios.format.models import Attachment, Mail

T = TypeVar("T")
Half = Literal["all", "practice", "test"]
HALVES = {"all": slice(None), "practice": slice(0, None, 2), "test": slice(1, None, 2)}
# The share of mail that opens with small talk, and the share that ends with it.
PADDED = 0.35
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
    def header(self) -> str:
        return f"{self.name} <{self.address}>"


class MailWriter:
    """`common` holds what any wording may name, such as the predecessor."""

    def __init__(self, random: Random, half: Half, **common: Any):
        self.random = random
        self.common = common
        self._wordings = {key: texts[HALVES[half]] for key, texts in wordings().items()}
        # Nobody makes small talk in these.
        self._grave = wordings_in("crises")
        self._decks: dict[str, list[Any]] = {}

    def deal(self, deck: str, cards: Sequence[T]) -> T:
        """Draw at random, but nothing twice until everything has had its turn."""
        if not self._decks.get(deck):
            self._decks[deck] = self.random.sample(cards, len(cards))
        return self._decks[deck].pop()

    def text(self, key: str, /, **values: Any) -> str:
        return self.deal(key, self._wordings[key]).format_map(self.common | values).strip()

    def headed(self, key: str, /, **values: Any) -> tuple[str, str]:
        """A wording's first line and the rest."""
        head, _, rest = self.deal(key, self._wordings[key]).partition("\n")
        names = self.common | values
        subject = " ".join(head.format_map(names).split())
        if head.startswith("{"):
            subject = subject[:1].upper() + subject[1:]
        return subject, rest.format_map(names).strip()

    def mail(
        self,
        key: str,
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
        subject, news = self.headed(key, subject=after and after.subject, **values)
        parts = [news, extra]
        # A wording that starts in lower case is a hurried note, with no courtesies.
        hurried = news[0].islower()
        if not (old or after or hurried or key in self._grave):
            if self.random.random() < PADDED:
                parts.insert(0, self.text("opening" if voice.staff else "introduction"))
            if self.random.random() < PADDED:
                parts.append(self.text("staff_aside" if voice.staff else "guest_aside"))
        # Each person keeps to one way of greeting and of signing.
        habit = Random(voice.address)
        names = self.common | voice._asdict() | {"first": voice.name.split()[0]}
        greeting, closing = (
            habit.choice(self._wordings[part]).format_map(names).strip(" |\n")
            for part in ("greeting", "closing")
        )
        if old:
            greeting = f"{habit.choice(['Dear', 'Hi', 'Hello'])} {self.common['planner']},"
        parts = [*parts, names["first"]] if hurried else [greeting, *parts, closing]
        if after:
            lead = self.text("quoting", name=parseaddr(after.sender)[0])
            lines = (f"> {line}".rstrip() for line in after.body.splitlines())
            parts.append("\n".join([lead, *lines]))
        files = (attachment,) if attachment else ()
        body = "\n\n".join(filter(None, parts)) + "\n"
        return Mail(sender=voice.header, subject=subject, body=body, attachments=files)
