"""What a point of a briefing claims: of which thing, in what state, and with which values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scoring.prose import GENERAL, WEEKDAYS, Term, clauses, standard, terms

MEASURES = frozenset(("audience", "length", "money", "seats"))
_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|now|can|must|may|does|did|no longer)\b"
    r"|(?<=\w )(?!\w*ss\b)\w{2,}(?:s|ed)\b(?! (?:is|are|was|were|has|have|will|now|can)\b)"
)
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|has|have|will|now|can|must)\b")
_TITLE = re.compile(r'"([^"]+)"')


@dataclass(frozen=True)
class Claim:
    """One thing, and what is said of it."""

    # Any of `keys` names the thing, and so does most of `name`.
    keys: frozenset[str]
    name: frozenset[str]
    said: tuple[Term, ...]
    # Of each group, the briefing must have one word.
    required: tuple[frozenset[str], ...] = ()

    @property
    def figures(self) -> set[str]:
        return {term.sense for term in self.said if term.kind == "number"}

    def named_by(self, senses: frozenset[str]) -> frozenset[str]:
        """Those of a clause's senses that name it, if they are enough to."""
        hits = senses & (self.keys | self.name)
        figures = {sense for sense in self.name if sense.isdecimal()}
        enough = hits & self.keys or 2 * len(hits - GENERAL) >= len(self.name - GENERAL) > 0
        # "Cedar" alone is not Cedar 210.
        told_apart = figures <= hits or not figures & self.keys or len(hits - GENERAL) > 1
        return hits if enough and told_apart else frozenset()


def titles(text: str) -> list[str]:
    """Quoted names, whose words may be anything."""
    return _TITLE.findall(standard(text))


def masked(text: str, names: Iterable[str]) -> str:
    """With each title as one word."""
    for name in names:
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", _as_word(name), text)
    return text


def _as_word(title: str) -> str:
    return "title" + re.sub(r"[\W_]", "", title)


def senses_of(found: Iterable[Term]) -> frozenset[str]:
    """What a word may name. One like "flood" stands for itself, not for all that is broken."""
    return frozenset(
        sense
        for term in found
        if term.kind != "joining"
        for sense in (term.stems if _is_grammar(term) else (term.sense,))
    )


def _is_grammar(term: Term) -> bool:
    return term.sense[0] in "+-" or term.sense in ("used", "resumes", "not", "doubt", "length")


@lru_cache(maxsize=4096)
def claims_of(text: str, keywords: tuple[str, ...] = ()) -> tuple[Claim, ...]:
    """One for each thing that the point is about."""
    groups = [senses_of(terms(standard(word.replace("|", " , ")))) for word in keywords]
    quoted = {_as_word(title): title for title in titles(text)}
    parts = re.split(r"[.;] |, (?:and|but) (?=the )", masked(standard(text), titles(text)))
    found = [(names, said) for part in parts for names, said in [_split(part)] if names or said]
    everything = senses_of(terms(standard(text)))
    claims = []
    for names, said in found:
        for name in names or [said]:
            own = [word for word in re.findall(r"\w+", name) if word in quoted]
            senses = senses_of(terms(" ".join([name, *map(quoted.__getitem__, own)])))
            titled = senses_of(terms(" ".join(own)))
            keys = titled.union(*(group for group in groups if group & senses))
            # In "is closed, but the annexe is open" only the first state is the thing's.
            first, *later = map(terms, clauses(said) or [""])
            predicate = first + [
                t for ts in later for t in ts if t.sense == "not" or not _is_grammar(t)
            ]
            # A state or a value is judged by its meaning, whatever the keywords spell.
            plain = senses_of(t for t in predicate if t.kind == "word" and not _is_grammar(t))
            required = [g for g in groups if g & (plain - {*WEEKDAYS}) or not g & everything]
            keys = keys - GENERAL or senses - GENERAL or senses
            claims.append(Claim(keys, senses - titled, tuple(predicate), tuple(required)))
    return tuple(claims)


def _split(sentence: str) -> tuple[Sequence[str], str]:
    """The things that a sentence is about, and the rest of it."""
    head, colon, listed = sentence.partition(": ")
    if colon and any(term.sense[0] in "+-" for term in terms(head)):
        return clauses(listed), head
    verb = _AUXILIARY.search(sentence) or _VERB.search(sentence)
    at = verb.start() if verb else len(head) if colon else 0
    return clauses(sentence[:at]), sentence[at:]
