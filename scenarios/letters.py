"""A mail as the reference assistant takes it apart, and the things that it might mean."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import snowballstemmer
from text_to_num import alpha2digit

from ontology.files.addresses import bare
from ontology.records import Fact
from scenarios.engine.action import Action
from scenarios.engine.actions.mail import MailText
from scoring.wording import plain

# Anything past these is left unread, so that one huge mail cannot stall the assistant.
MOST_CHARACTERS, MOST_ROWS, MOST_SENTENCES = 20_000, 5_000, 200
# How many mails back it looks for the other half of a fact.
REMEMBERED = 40
_QUOTATION = re.compile(r'["“]([^"“”\n]+)["”]')
_ABBREVIATION = r"(?i:\b(?:[ap]\.m|mon|tues?|wed|thur?s?|fri|jun|jul|sept?|dr|prof|no|rm|ref)\.)"
_SENTENCE = re.compile(
    rf'(?:["“][^"“”\n]+["”]|{_ABBREVIATION}(?= [a-z\d(])|[^.!?\n]|[.!?](?=\S))+[.!?]*'
)
_CLAUSE_END = re.compile(r";|(?=\b(?:but|although|though|however|whereas|because)\b)|, (?=so\b)")
_NEGATION = re.compile(
    r"(?:\b(?:not(?! only)|no(?! \w+ than)|never|cannot|cant|wont|unable|impossible|without"
    r"|nobody|none|neither|nor|nothing)|n't)\b"
    r"(?:(?! (?:and|but|so|as|because|since|until|while)\b) [\w'-]+){0,7}"
)
_NUMBER = re.compile(
    r"(?<![\w:./-])(?<!\d,)([$£€]?)((?:\d\d?,)?\d{1,3},\d{3}|\d{1,8})(?![\w:/%]|[.,-]\d)"
)
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_SPELLINGS = [
    (re.compile(pattern), standard)
    for pattern, standard in (
        (r"\b([ap])\.m\b\.?|(?<=\d)([ap])\.m\b\.?", r"\1\2m"),
        (r"(?<=[a-z])-(?=thirty|fifteen|minute|hour|and-a|a-half|half|quarter)", " "),
        (r"\ba (?=hundred|thousand)", "one "),
    )
]
_FRACTION = r"(?: and (?P<{}>a half|a quarter|1 half|1 quarter|3 quarters))?"
_DURATION = re.compile(
    r"(?P<part>half|(?:a )?quarter of|3 quarters of) an hour"
    rf"|\b(?P<hours>\d(?:\.\d\d?)?|an){_FRACTION.format('before')}[ -]?(?:full )?(?:hours?|hrs?|h)"
    rf"(?![a-z]){_FRACTION.format('after')}(?:(?:,? and|,)? ?(?P<minutes>[1-5][05])(?: ?m\w*)?\b)?"
    r"|\b(?P<only>\d{1,4})[ -]?(?:min(?:ute)?s?\b|')"
)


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
    text: str
    id: str = ""
    # The mail that came before it, oldest first.
    earlier: tuple["Letter", ...] = field(default=(), repr=False)

    @cached_property
    def quotations(self) -> list[tuple[str, str]]:
        """What stands in quotation marks, each with its sentence."""
        return [(found, each) for each in self.sentences for found in _QUOTATION.findall(each)]


@dataclass(frozen=True)
class Reading:
    """One thing that a letter might be saying, and the action that would take care of it."""

    kind: str
    # Readings of one letter with the same slot are rivals.
    slot: tuple[str, ...]
    # In a sentence, for the subject.
    told: str
    action: Action
    # The clause or row that it rests on, and whatever else speaks for or against it.
    passage: str
    cues: frozenset[str]
    # What holds once the action is taken.
    fact: Fact | None = None
    # For news: the name that a briefing would mention, and the share of the work that it touches.
    about: str = ""
    reach: Callable[[], float] = float
    # A later letter's reading on the same topic outdates it. By default the topic is its slot.
    topic: tuple[str, ...] = ()


def letter_of(mail: MailText, earlier: Sequence[Letter] = ()) -> Letter:
    tables = (p.get("text", "") for p in mail.attachments if p["name"].lower().endswith(".csv"))
    letter = take_apart(mail.sender, mail.subject, mail.body[:MOST_CHARACTERS], tuple(tables))
    return replace(letter, id=mail.id, earlier=tuple(earlier[-REMEMBERED:]))


@lru_cache(maxsize=1024)
def take_apart(sender: str, subject: str, body: str, tables: tuple[str, ...] = ()) -> Letter:
    lines = body.splitlines()
    own = "\n".join(line for line in lines if not line.startswith(">"))
    # A line that goes on in lower case was wrapped by a mail program.
    own = re.sub(r"(?<=\S)\n(?=[a-z])", " ", own)
    sentences = tuple(filter(None, map(str.strip, _SENTENCE.findall(own))))[:MOST_SENTENCES]
    quoted = "\n".join(line.lstrip("> ") for line in lines if line.startswith(">"))
    rows = tuple(row for table in tables for row in _rows(table))[:MOST_ROWS]
    return Letter(bare(sender), subject, sentences, rows, quoted, "\n".join((subject, *sentences)))


def _rows(table: str) -> Iterator[str]:
    rows = csv.reader(line[:MOST_CHARACTERS] for line in table.splitlines())
    # A quotation mark that is never closed makes the rest one cell, which may be too long to read.
    with suppress(csv.Error):
        headings = next(rows, [])
        for row in rows:
            yield ", ".join(f"{name} {cell}" for name, cell in zip(headings, row, strict=False))


@lru_cache(maxsize=8192)
def clauses(sentence: str) -> tuple[str, ...]:
    """The parts that may say opposite things: "The cafe is shut, but the hall is open"."""
    return tuple(filter(None, map(str.strip, _CLAUSE_END.split(sentence))))


@lru_cache(maxsize=8192)
def lowered(text: str) -> str:
    return "\n".join(map(plain, text.replace("½", ".5").replace("¼", ".25").splitlines()))


@lru_cache(maxsize=8192)
def in_digits(text: str) -> str:
    """In lower case, with "the fifteenth at two p.m." as "the 15th at 2 pm"."""
    text = lowered(text)
    for pattern, standard in _SPELLINGS:
        text = pattern.sub(standard, text)
    return alpha2digit(text, "en", 0)


@lru_cache(maxsize=8192)
def _negations(text: str) -> tuple[tuple[int, int], ...]:
    return tuple(found.span() for found in _NEGATION.finditer(text))


def negated(text: str, position: int) -> bool:
    """Whether a word of a text in lower case falls under a "not" shortly before it."""
    return any(start < position < end for start, end in _negations(text))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word[:40].removesuffix("'s"))


@lru_cache(maxsize=8192)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, _WORD.findall(lowered(text))))


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    """The stems of its words. One under a negation is another term: "not open"."""
    text = lowered(text)
    return frozenset(
        "not " * negated(text, word.start()) + stem(word[0]) for word in _WORD.finditer(text)
    )


@lru_cache(maxsize=8192)
def figures(text: str) -> tuple[Figure, ...]:
    """Of a text in digits. A duration, however it is put, is a number of minutes."""
    text, found = _DURATION.sub(_in_minutes, text), []
    for number in _NUMBER.finditer(text):
        start, end = number.span()
        before, after = (
            _WORD.findall(text[max(0, start - 40) : start]),
            _WORD.search(text, end, end + 40),
        )
        cues = {f"after {word}" for word in before[-1:]} | flags(
            {f"before {after and after[0]}": after, "money": number[1]}
        )
        cues |= flags({"negated": "not" in before[-2:]})
        found.append(Figure(int(number[2].replace(",", "")), frozenset(cues)))
    return tuple(found)


def _in_minutes(match: re.Match[str]) -> str:
    minutes = int(match["minutes"] or match["only"] or 0)
    minutes += round(60 * float((match["hours"] or "0").replace("an", "1")))
    if fraction := match["part"] or match["before"] or match["after"]:
        minutes += 30 if "half" in fraction else 45 if "3" in fraction else 15
    return f"{minutes} minutes"


def flags(tests: Mapping[str, object]) -> frozenset[str]:
    """The cues whose tests hold."""
    return frozenset(cue for cue, holds in tests.items() if holds)
