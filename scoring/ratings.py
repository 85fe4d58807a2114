"""Texts that need a rater's judgement, and the raters: people, or a labelled automatic one."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from scoring.wording import mentions, plain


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

    def __init__(self, marks: Iterable[Mark] = ()):
        self.by_criterion: dict[tuple[str, int], dict[str, float]] = {}
        for mark in marks:
            self.by_criterion.setdefault((mark.text, mark.criterion), {})[mark.rater] = mark.value

    def marks(self, text: Text) -> list[Mapping[str, float]]:
        """For each criterion, the marks so far by rater."""
        numbers = range(1, len(text.criteria) + 1)
        return [self.by_criterion.get((text.id, number), {}) for number in numbers]

    def means(self, text: Text) -> list[float] | None:
        """The raters' mean on each criterion, or None until every criterion has a mark."""
        marks = self.marks(text)
        return [fmean(given.values()) for given in marks] if all(marks) else None


class AutomaticRatings(Ratings):
    """Marks by keywords, for simulations and agents. It does not understand what it reads."""

    label = "automatic"
    # Room for a greeting and a signature.
    SPARE_WORDS = 30

    def marks(self, text: Text) -> list[Mapping[str, float]]:
        body = plain(text.body)
        return [
            {self.label: self._focus(text) if each == FOCUS else _coverage(body, each)}
            for each in text.criteria
        ]

    def _focus(self, text: Text) -> float:
        """Full marks while half the words are in sentences that hold a keyword."""
        keywords = [word for each in text.criteria if each != FOCUS for word in _keywords(each)]
        sentences = [plain(sentence) for sentence in re.split(r"(?<=[.!?])\s+|\n", text.body)]
        relevant = [s for s in sentences if any(mentions(s, word) for word in keywords)]
        allowed = 2 * len(" ".join(relevant).split()) + self.SPARE_WORDS
        return min(1.0, allowed / max(1, len(text.body.split())))


def _coverage(body: str, criterion: Criterion) -> float:
    return fmean(mentions(body, keyword) for keyword in _keywords(criterion))


def _keywords(criterion: Criterion) -> tuple[str, ...]:
    """Those given, or else the criterion's numbers and longer words."""
    own = re.findall(r"\w*\d\w*|\w{4,}", criterion.text)
    return criterion.keywords or tuple(own) or (criterion.text,)
