"""Texts that need a rater's judgement, and the raters: people, or a labelled automatic one."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from scoring.prose import clauses, sentences, standard, terms, word_count
from scoring.ratings.reading import TERSE, read_briefing
from scoring.wording import mentions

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
    """Marks by rules of English wording, for simulations and agents. It needs no model."""

    label = "automatic"
    # Room for a greeting and a signature.
    SPARE_WORDS = 30

    def marks(self, text: Text) -> list[Mapping[str, float]]:
        if FOCUS not in text.criteria:
            return [{self.label: _met(each, text.body)} for each in text.criteria]
        found = read_briefing(text.body, tuple(each for each in text.criteria if each != FOCUS))
        # Each false point takes back a true one, or guessing would pay.
        trust = max(0.0, 1 - sum(found.false) / max(1, sum(mark > 0 for mark in found.marks)))
        # Full marks while half the words are in sentences that bear on a point.
        focus = min(1.0, (2 * found.relevant + self.SPARE_WORDS) / word_count(text.body))
        marks = (mark * trust for mark in found.marks)
        return [{self.label: focus if each == FOCUS else next(marks)} for each in text.criteria]


def _met(criterion: Criterion, body: str) -> float:
    """A rubric's line describes a text and is no claim, so only its keywords can be looked for."""
    keywords = criterion.keywords or re.findall(r"\w*\d\w*|\w{4,}", criterion.text)
    negative = any(term.sense == "not" for term in terms(standard(criterion.text)))
    said = []
    # A whole clause after a colon gives a reason, and its "not" denies nothing before it.
    for sentence in sentences(re.sub(r":(?=(?: +\w+){4})", ".\n", body)):
        found = terms(sentence)
        if len(found) <= TERSE or any(term.kind == "joining" for term in found):
            said += [c for c in clauses(sentence) if negative or not _withholds(c)]
    asserted = "\n".join(said)
    return fmean(mentions(asserted, standard(word)) for word in keywords or [criterion.text])


def _withholds(clause: str) -> bool:
    return any(term.sense in ("not", "untrue") for term in terms(clause))
