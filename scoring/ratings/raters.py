"""Texts that need a rater's judgement, and the raters: people, or a labelled automatic one."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from scoring.wording import mentions, phrase_pattern, plain

# For the automatic rater: where it cuts a sentence, and what tells a sentence from a list.
SENTENCE_WORDS = 30
LEAST_JOINING = 0.1
TERSE_WORDS = 4  # as in "Hall flooded."
JOINING = "a and are at be by can for from has have in is it no not now of on the to was we will"
_WORD = re.compile(r"\w+")


# What stands in a sheet's rater column in place of a person's name.
MEAN = "mean"
NOT_PEOPLE = ("automatic", MEAN)


class Criterion(NamedTuple):
    """One thing to mark from 0 to 1. `keywords` serve the automatic rater alone."""

    text: str
    keywords: tuple[str, ...] = ()


FOCUS = Criterion("Keeps to what matters, with little else to wade through")


@dataclass(frozen=True)
class Text:
    """What a rater sees, which says nothing of the subject or the condition."""

    question: str
    body: str
    criteria: tuple[Criterion, ...]

    @cached_property
    def id(self) -> str:
        """Follows from what the rater sees, so marks outlive a change of weights or of tree."""
        seen = json.dumps([self.question, self.body, [each.text for each in self.criteria]])
        # The letter stops a spreadsheet from reading the id as a number.
        return "t" + hashlib.sha256(seen.encode()).hexdigest()[:12]


class Mark(NamedTuple):
    """One rater's mark, from 0 to 1, on one criterion (counted from 1) of one text."""

    text: str
    criterion: int
    rater: str
    value: float


class Ratings:
    """People's marks. A rater's later mark replaces their earlier one."""

    label = "human"

    def __init__(self, marks: Iterable[Mark] = (), needed: int = 1):
        self.needed = needed
        self.by_criterion: dict[tuple[str, int], dict[str, float]] = {}
        for mark in marks:
            self.by_criterion.setdefault((mark.text, mark.criterion), {})[mark.rater] = mark.value

    def marks(self, text: Text) -> list[Mapping[str, float]]:
        """For each criterion, the marks so far by rater."""
        numbers = range(1, len(text.criteria) + 1)
        return [self.by_criterion.get((text.id, number), {}) for number in numbers]

    def means(self, text: Text) -> list[float] | None:
        """The raters' mean on each criterion, or None until each has the marks that it needs."""
        marks = self.marks(text)
        enough = all(len(given) >= self.needed for given in marks)
        return [fmean(given.values()) for given in marks] if enough else None


class AutomaticRatings(Ratings):
    """Marks by keywords, for simulations and agents. It does not understand what it reads."""

    label = "automatic"
    # Room for a greeting and a signature.
    SPARE_WORDS = 30

    def marks(self, text: Text) -> list[Mapping[str, float]]:
        keywords = [word for each in text.criteria if each != FOCUS for word in _keywords(each)]
        pattern, body = phrase_pattern("|".join(keywords)), plain(text.body)
        relevant = [sentence for sentence in _sentences(text.body) if pattern.search(sentence)]
        points = plain(" ".join(each.text for each in text.criteria if each != FOCUS))
        joining = {*JOINING.split(), *_WORD.findall(pattern.sub(" ", points))}
        # One keyword alone is a short answer, not a list.
        short = len(pattern.findall(body)) == 1
        said = [sentence for sentence in relevant if short or _is_prose(sentence, joining)]
        passages = [" ".join(said[at : at + 2]) for at in range(len(said))]
        # Full marks while half the words are in sentences that hold a keyword.
        allowed = 2 * len(" ".join(relevant).split()) + self.SPARE_WORDS
        focus = min(1.0, allowed / max(1, len(text.body.split())))
        return [
            {self.label: focus if each == FOCUS else _coverage(each, body, passages)}
            for each in text.criteria
        ]


def _sentences(text: str) -> Iterator[str]:
    for sentence in re.split(r"(?<=[.!?])\s+|\n", text):
        words = plain(sentence).split()
        for at in range(0, len(words), SENTENCE_WORDS):
            yield " ".join(words[at : at + SENTENCE_WORDS])


def _is_prose(sentence: str, joining: set[str]) -> bool:
    words = _WORD.findall(sentence)
    terse = 1 < len(words) <= TERSE_WORDS and sentence.endswith((".", "!"))
    return terse or sum(word in joining for word in words) >= LEAST_JOINING * len(words)


def _coverage(criterion: Criterion, body: str, passages: list[str]) -> float:
    """The most of its keywords that one passage holds. The point's own words are a passage."""
    own = plain(criterion.text).rstrip(".")
    keywords = _keywords(criterion)
    found = [*passages, own] if own in body else passages
    return max((fmean([mentions(one, word) for word in keywords]) for one in found), default=0.0)


def _keywords(criterion: Criterion) -> tuple[str, ...]:
    """Those given, or else the criterion's numbers and longer words."""
    own = re.findall(r"\w*\d\w*|\w{4,}", criterion.text)
    return criterion.keywords or tuple(own) or (criterion.text,)
