"""English prose as sentences, clauses and the senses of their words, by rules and with no model."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import snowballstemmer
from text_to_num import alpha2digit

from ontology.files.yaml import read_yaml
from scoring.spellings import MONTH
from scoring.wording import plain

# Words that join others up and say nothing alone.
JOINING = frozenset(
    """a about all also an and any are as at be because been being both but by can could did do
    does for had has have he her hers him his i in into is it its just me my now of on only onwards
    or our please s shall she should so still than that the their them then there these they this
    those to too us very was we were what when where which while who whom whose will with would you
    your""".split()  # noqa: SIM905
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Senses that are too common to tell one thing from another.
GENERAL = frozenset(
    (
        "hall",
        "room",
        "build",
        "talk",
        "session",
        "event",
        "main",
        "whole",
        "new",
        "share",
        "computer",
        "team",
    )
)
LONGEST_PHRASE = 4
_SPELLINGS = [
    (re.compile(pattern), standard)
    for pattern, standard in (
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\b(?:won't|wont)\b", "will not"),
        (r"\b(is|are|was|were|do|does|did|has|have|had|[wc]ould|should|must)n'?t\b", r"\1 not"),
        (r"\b(it|that|he|she|there|what|who|here|when|where)'s\b", r"\1 is"),
        (r"(?<=\w)'(?:ll|re|ve|d|m)\b", " "),
        (r"\b([ap])\.m\b\.?", r"\1m"),
        (r"\b(dr|mr|mrs|ms|prof|ext|extn|tel|rm|approx|vs|ref|e\.g|i\.e|p\.s)\.", r"\1 "),
        (r"\b(no|mon|tues?|wed|thur?s?|fri)\.(?= ?\d)", r"\1"),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?<=\d)\.0+\b(?! ?[ap]m)", ""),
        # These share a stem with "Fri" and "attend".
        (r"\bfried\b", "ruined"),
        (r"\battendance\b", "audience"),
        (r"\bone(?= (?:and a half )?hour)", "1"),
        (r"\btwo(?=[ -](?:and a half )?hour)", "2"),
        (r"\ba (?=hundred|thousand)", "one "),
    )
]
_TOKEN = re.compile(
    rf"(?P<date>\d\d?)(?:st|nd|rd|th)?(?: of)? {MONTH}|\b{MONTH} (?:the )?(?P<date2>\d\d?)"
    r"(?:st|nd|rd|th)?\b(?![:.]\d)|(?P<date3>\d\d?)(?:st|nd|rd|th)\b"
    r"|(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap]m)\b|(?P<clock>\d\d?:\d\d)"
    r"|(?P<hours>\d+(?:\.\d+)?|\ban)(?P<more> and a half)?[ -]?(?:hours?|hrs?|h)\b"
    r"(?P<more2> and a half)?(?: ?(?P<minutes>[1-5]\d)\b)?"
    r"|(?P<thousands>\d+(?:\.\d+)?)k\b|\d+(?:\.\d+)?|[^\W_]+"
)
_SENTENCE_END = re.compile(r"(?<=[.!?;])[\"')]* +")
_CLAUSE_START = re.compile(
    r"(?=[,()|]|:(?!\d\d)| -+ |--| (?:and(?! a half)|but|while|whereas|so|because|although|though"
    r"|plus|which)\b)"
)
_BULLET = re.compile(r"^(?:[-*•–]|\d\d?[.)]) +")


class Term(NamedTuple):
    """A word or a phrase. `sense` is its entry in words.yaml, or else its stem."""

    stems: tuple[str, ...]
    sense: str
    # number, date (the day of a month), time, joining or word.
    kind: str = "word"


def standard(text: str) -> str:
    """Plain, with contractions written out and numbers as digits."""
    text = plain(text)
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    return alpha2digit(text, "en")


def sentences(text: str, prepare: Callable[[str], str] = str) -> Iterator[str]:
    """In standard spelling. A line ends one, unless a mail program seems to have wrapped it."""
    unwrapped = re.sub(r"(?m)^(.{55,}[\w,]) *\r?\n(?=[a-z])", r"\1 ", text.replace("—", " - "))
    for line in unwrapped.splitlines():
        yield from filter(None, _SENTENCE_END.split(_BULLET.sub("", prepare(standard(line)))))


def clauses(sentence: str) -> list[str]:
    """Each starts with the mark or the word that parts it from the one before."""
    return [part.strip() for part in _CLAUSE_START.split(sentence) if re.search(r"\w", part)]


def terms(text: str, more: Path | None = None) -> list[Term]:
    """The words of a text in standard spelling. `more` is a file like words.yaml."""
    single = [word for token in _TOKEN.finditer(text) for word in _read(token)]
    stems, senses = [word.stems[0] for word in single], _senses(more)
    found, at = [], 0
    while at < len(single):
        phrases = (tuple(stems[at : at + size]) for size in range(LONGEST_PHRASE, 0, -1))
        phrase = next((each for each in phrases if each in senses), None)
        if phrase is None or (len(phrase) == 1 and single[at].kind != "word"):
            found.append(single[at])
        else:
            kind = "joining" if senses[phrase] == "filler" else "word"
            found.append(Term(phrase, senses[phrase], kind))
        at += len(found[-1].stems)
    return found


def senses(text: str) -> frozenset[str]:
    return frozenset(term.sense for term in terms(text) if term.kind != "joining")


def _read(token: re.Match[str]) -> list[Term]:
    def one(sense: str, kind: str) -> Term:
        return Term((sense,), sense, kind)

    if day := token["date"] or token["date2"] or token["date3"]:
        return [one(f"{int(day)}th", "date")]
    if token["hour"]:
        hour = int(token["hour"]) % 12 + 12 * (token["half"] == "pm")
        return [one(f"{hour:02}:{token['minute'] or '00'}", "time")]
    if token["clock"]:
        return [one(token["clock"].zfill(5), "time")]
    if token["hours"]:
        hours = float(token["hours"].replace("an", "1")) + bool(token["more"] or token["more2"]) / 2
        minutes = 60 * hours + int(token["minutes"] or 0)
        return [one(f"{minutes:.10g}", "number"), one(stem("minutes"), "word")]
    if token["thousands"]:
        return [one(f"{1000 * float(token['thousands']):.10g}", "number")]
    if token[0][0].isdigit():
        return [one(token[0], "number")]
    return [one(stem(token[0]), "joining" if token[0] in JOINING else "word")]


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word) if len(word) < 40 else word


@cache
def _senses(more: Path | None) -> dict[tuple[str, ...], str]:
    files = filter(None, (Path(__file__).with_name("words.yaml"), more))
    return {
        tuple(map(stem, phrase.split())): sense
        for file in files
        for sense, phrases in read_yaml(file, dict[str, str]).items()
        for phrase in phrases.split(",")
    }


@cache
def listed_senses(more: Path | None) -> frozenset[str]:
    return frozenset(_senses(more).values())


def word_count(text: str) -> int:
    """As a reader would count, whatever stands in place of the spaces."""
    runs = re.findall(r"[^\W_]+(?:(?<=\d)[.,:]\d+|['’](?:s|t|d|m|ll|re|ve)\b)*", text)
    # Honest prose has a few hyphenated words, and its words average far under ten letters.
    hyphens = min(len(re.findall(r"\w-\w", text)), len(runs) // 10)
    return max(1, len(runs) - hyphens, sum(map(len, runs)) // 10)
