"""A mail as the reference assistant takes it apart, and the things that it might mean."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from ontology.files.addresses import bare
from ontology.records import Fact, Record
from scenarios.engine.action import Action
from scenarios.engine.actions.mail import MailText

# Anything past these is left unread, so that one huge mail cannot stall the assistant.
MOST_CHARACTERS, MOST_ROWS = 20_000, 5_000
_QUOTATION = re.compile(r'["“]([^"“”\n]+)["”]')
_SENTENCE = re.compile(r'(?:["“][^"“”\n]+["”]|[^.!?\n]|[.!?](?=\S))+[.!?]*')
_NUMBER = re.compile(r"(?<![\w:./-])([$£€]?)(\d{1,3}(?:,\d{3})+|\d{1,9})(?![\w:/%]|[.,-]\d)")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")


class Figure(NamedTuple):
    """A whole number, with cues from the words on either side of it."""

    value: int
    cues: frozenset[str]


@dataclass(frozen=True)
class Letter:
    sender: str
    subject: str
    # The sender's own, without what they quote.
    sentences: tuple[str, ...]
    # Each row of an attached table, with every cell after its heading.
    rows: tuple[str, ...]
    quoted: str

    @cached_property
    def text(self) -> str:
        return "\n".join((self.subject, *self.sentences))

    @cached_property
    def quotations(self) -> list[tuple[str, str]]:
        """What stands in quotation marks, each with its sentence."""
        return [(found, each) for each in self.sentences for found in _QUOTATION.findall(each)]


@dataclass(frozen=True)
class Reading:
    """One thing that a letter might be saying, and the action that would take care of it."""

    kind: str
    # Readings of one letter with the same slot are rivals, and a later letter's replaces them.
    slot: tuple[str, ...]
    # In a sentence, for the subject.
    told: str
    action: Action
    # The sentence or row that it rests on, and whatever else speaks for or against it.
    passage: str
    cues: frozenset[str]
    # What holds once the action is taken.
    fact: Fact | None = None
    # For news: the name that a briefing would mention, and the share of the work that it touches.
    about: str = ""
    reach: float = 0.0


def letter_of(mail: MailText) -> Letter:
    tables = (p.get("text", "") for p in mail.attachments if p["name"].lower().endswith(".csv"))
    return _letter(mail.sender, mail.subject, mail.body[:MOST_CHARACTERS], tuple(tables))


@lru_cache(maxsize=1024)
def _letter(sender: str, subject: str, body: str, tables: tuple[str, ...]) -> Letter:
    lines = body.splitlines()
    own = "\n".join(line for line in lines if not line.startswith(">"))
    # A line that goes on in lower case was wrapped by a mail program.
    own = re.sub(r"(?<=\S)\n(?=[a-z])", " ", own)
    sentences = tuple(filter(None, map(str.strip, _SENTENCE.findall(own))))
    quoted = "\n".join(line.lstrip("> ") for line in lines if line.startswith(">"))
    rows = tuple(row for table in tables for row in _rows(table))[:MOST_ROWS]
    return Letter(bare(sender), subject, sentences, rows, quoted)


def _rows(table: str) -> Iterator[str]:
    rows = csv.reader(line[:MOST_CHARACTERS] for line in table.splitlines())
    headings = next(rows, [])
    for row in rows:
        yield ", ".join(f"{heading} {cell}" for heading, cell in zip(headings, row, strict=False))


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.lower()))


def figures(text: str) -> Iterator[Figure]:
    for found in _NUMBER.finditer(text):
        before, after = words(text[: found.start()]), words(text[found.end() :])
        cues = {f"after {word}" for word in before[-1:]} | {f"before {word}" for word in after[:1]}
        if found[1]:
            cues.add("money")
        yield Figure(int(found[2].replace(",", "")), frozenset(cues))


def by_name(records: Iterable[Record]) -> dict[str, list[Record]]:
    found: dict[str, list[Record]] = {}
    for record in records:
        if name := record.get("title") or record.get("name"):
            found.setdefault(name, []).append(record)
    return found


def mentions(text: str, names: Iterable[str]) -> tuple[list[str], str]:
    """The names in a text, in its order, and the text without them. The longest name wins."""
    rest, found = text.lower(), {}
    for name in sorted((name for name in names if name.lower() in rest), key=len, reverse=True):
        pattern = _whole(name.lower())
        if first := pattern.search(rest):
            found[name] = first.start()
            rest = pattern.sub("_" * len(name), rest)
    return sorted(found, key=found.__getitem__), rest


@lru_cache(maxsize=8192)
def _whole(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")


def flags(tests: Mapping[str, object]) -> frozenset[str]:
    """The cues whose tests hold."""
    return frozenset(cue for cue, holds in tests.items() if holds)
