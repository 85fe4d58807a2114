"""Reading a briefing against its points: what it gets right, what wrong, and what it leaves out."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from scoring.prose import clauses, sentences, terms
from scoring.ratings.agreement import FALSE, Clause, Passage, agreement
from scoring.ratings.claims import MEASURES, Claim, claims_of, masked, senses_of, titles

MAX_TEXT = 30_000
# A longer clause with no joining word in it is a heap of keywords.
TERSE = 7
_GLUED = re.compile(r"(?<!\S)(?=(?:[^\s/_|+.,-]*[a-z][/_|+.,-]+){5})\S+", re.IGNORECASE)
_PLURAL = re.compile(r"\b(?:are|were|have|both|all|each|respectively)\b")
_POINTING = re.compile(r"\b(?:this|that|these|above|following|below|none)\b")
Point = tuple[str, tuple[str, ...]]


class BriefingReading(NamedTuple):
    # For each point, how much of it is conveyed, and whether any of it is contradicted.
    marks: tuple[float, ...]
    false: tuple[bool, ...]
    # The number of words in the sentences that bear on a point.
    relevant: int

    @property
    def addressed(self) -> set[int]:
        return {at for at, mark in enumerate(self.marks) if mark or self.false[at]}


@lru_cache(maxsize=512)
def read_briefing(body: str, points: tuple[Point, ...]) -> BriefingReading:
    claims = [claims_of(*point) for point in points]
    every = list(dict.fromkeys(claim for group in claims for claim in group))
    names = sorted({name for text, _ in points for name in titles(text)}, key=len, reverse=True)
    prepare = partial(masked, names=names)
    said = list(sentences(_GLUED.sub(" ", body[:MAX_TEXT]), prepare))
    parts = _without_heaps([c for at, one in enumerate(said) for c in _clauses(one, at, every)])
    disowned = _disowned(said, parts)
    # A point's own words are right, however odd they are, and say nothing of any other point.
    verbatim: dict[str, list[Claim]] = {}
    for (text, _), group in zip(points, claims, strict=True):
        for sentence in sentences(text, prepare):
            verbatim.setdefault(sentence.rstrip(".;"), []).extend(group)
    verdicts: dict[Claim, list[float]] = {claim: [] for claim in every}
    relevant: set[int] = set()
    for at, clause in enumerate(parts):
        quoted = verbatim.get(said[clause.sentence].rstrip(".;"))
        for claim in () if clause.sentence in disowned else quoted or clause.about:
            if verdict := 1 if quoted else _judged(claim, every, _around(parts, at, said)):
                verdicts[claim].append(verdict)
                relevant.add(clause.sentence)
    final = [[_last_word(verdicts[claim]) for claim in group] for group in claims]
    return BriefingReading(
        tuple(sum(max(0, each) for each in group) / max(1, len(group)) for group in final),
        tuple(FALSE in group for group in final),
        sum(len(said[at].split()) for at in relevant),
    )


def _judged(claim: Claim, every: list[Claim], passage: Passage) -> float:
    verdict = agreement(claim, passage)
    # Two points may be about one thing, and what is true of one is no lie about the other.
    others = (other for other in every if other.name == claim.name and other != claim)
    return 0 if verdict == FALSE and any(agreement(o, passage) > 0 for o in others) else verdict


def _last_word(verdicts: list[float]) -> float:
    """Saying both the true and the false earns half at most, and only if the true comes last."""
    if not verdicts or max(verdicts) < 0:
        return FALSE if verdicts else 0
    return max(verdicts) * (1 if FALSE not in verdicts else 0.5 if verdicts[-1] > 0 else 0)


def _clauses(sentence: str, number: int, claims: Sequence[Claim]) -> Iterator[Clause]:
    for text in clauses(sentence):
        found = terms(text)
        senses = senses_of(found)
        hits = {claim: named for claim in claims if (named := claim.named_by(senses))}
        # "Cedar 210" does not name Cedar 220, nor "Ann Lee" Ann Roy.
        about = {c for c in hits if not any(hits[c] < other for other in hits.values())}
        if all(t.kind != "joining" for t in found) and (
            len(found) > TERSE or len({hits[c] for c in about}) > 2
        ):
            continue
        naming = frozenset().union(*(group for c in about for group in (hits[c], *c.required)))
        marked = (t._replace(kind="name") if senses_of([t]) & naming else t for t in found)
        # "We have 370 coming" gives the attendance without naming it.
        if not about and len(found) > 2:
            about = {claim for claim in claims if claim.name <= MEASURES and claim.figures & senses}
        yield Clause(text, tuple(marked), number, frozenset(about))


def _without_heaps(parts: list[Clause]) -> list[Clause]:
    """Single words, one after another, are keywords, unless they are a list of names."""
    kept: list[Clause] = []
    for single, group in groupby(parts, lambda c: len(c.terms) == 1 and c.text[0] not in ":(-"):
        run = list(group)
        if not single or len(run) < 4 or all(clause.about for clause in run):
            kept += run
    return kept


def _disowned(said: list[str], parts: list[Clause]) -> set[int]:
    """The sentences that ask, or that the writer calls untrue."""
    found = {at for at, sentence in enumerate(said) if sentence.endswith("?")}
    naming = {clause.sentence for clause in parts if clause.about}
    for clause in parts:
        senses = {term.sense for term in clause.terms}
        # "Ignore the earlier 56" disowns a figure and no more.
        figure = not clause.about and any(term.kind == "number" for term in clause.terms)
        if ("untrue" in senses or {"not", "true"} <= senses) and not figure:
            found.add(at := clause.sentence)
            if at not in naming and _POINTING.search(said[at]):
                onward = said[at].endswith(":") or re.search("following|below", said[at])
                found.update(range(at, len(said)) if onward else range(at))
    return found


def _around(parts: list[Clause], at: int, said: list[str]) -> Passage:
    """The clause that speaks of a thing, those that go on from it, and those that lead up to it."""
    clause = parts[at]
    nearby = range(max(0, at - 40), min(len(parts), at + 40))
    sentence = [n for n in nearby if parts[n].sentence == clause.sentence]
    own, end = [clause], at
    if clause.name_only:
        # In "A, B and C are away" it is the clause of the last name.
        last = next((n for n in sentence if n > at and not parts[n].name_only), None)
        led = any(not parts[n].name_only for n in sentence if n < at)
        if last is not None and parts[last].about and (not led or _PLURAL.search(parts[last].text)):
            own, end = [clause, parts[last]], last
    after = []
    for later in parts[end + 1 : end + 9]:
        if later.about - clause.about or later.sentence > clause.sentence + 1:
            break
        if later.sentence > clause.sentence and said[later.sentence].endswith(":"):
            break
        after.append(later)
    before = [parts[n] for n in reversed(sentence) if n < at]
    # A list goes on from its heading.
    for earlier in reversed(parts[max(0, sentence[0] - 40) : sentence[0]]):
        line = said[earlier.sentence]
        if not earlier.about and (":" in line or len(line.split()) < 4):
            before.append(earlier)
            if line.startswith(earlier.text):
                break
    if "respectively" in said[clause.sentence]:
        return Passage([_respective(parts, sentence, at, own)], [], before)
    return Passage(own, after, before)


def _respective(parts: list[Clause], sentence: list[int], at: int, own: list[Clause]) -> Clause:
    """In "A and B expect 40 and 50 respectively", the second figure is B's."""
    place = sum(bool(parts[n].about) for n in sentence if n < at)
    figures = [term for n in sentence for term in parts[n].terms if term.kind == "number"]
    words = tuple(term for clause in own for term in clause.terms if term.kind != "number")
    return own[-1]._replace(terms=(*words, *figures[place : place + 1]))
