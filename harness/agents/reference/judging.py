"""Which readings to believe, and which news matters most: the base, plus what was learned."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from pydantic import Field

from ontology.files.errors import InputError
from ontology.files.yaml import read_yaml
from scenarios.format.parts import Part
from scenarios.letters import Letter, Reading, flags, lowered, negated, terms

# What a kind's lists of words add, unless its `cues` say otherwise.
WORDS = {
    "for": 2,
    "for here": 1,
    "against": -1,
    "against here": -4,
    "unless": -3,
    "unless here": -2,
}
MODEL_FILE = "reference.json"
# So that news which touches nothing still has a logarithm.
LEAST_REACH = 0.001


class Kind(Part):
    """What speaks for one kind of reading, before any learning."""

    label: str
    start: float
    cues: dict[str, float] = Field({})
    for_: tuple[str, ...] = Field((), alias="for")
    against: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class LogOdds(Struct, frozen=True):
    """Log odds: the base's own sum times `base`, plus a weight for each feature that is present."""

    base: float = 1.0
    weights: dict[str, float] = {}

    def score(self, base: float, features: Iterable[str]) -> float:
        if not self.weights:
            return base
        # An exact sum, which the order of a set cannot change.
        return self.base * base + math.fsum(self.weights.get(name, 0.0) for name in features)


class Learned(Struct, frozen=True, forbid_unknown_fields=True):
    """With its defaults it adds nothing to the base."""

    reading: LogOdds = LogOdds()
    ranking: LogOdds = LogOdds()


def read_learned(folder: Path) -> Learned:
    path = folder / MODEL_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Learned) if path.exists() else Learned()
    except msgspec.DecodeError as error:
        raise InputError(f"this is not what `radar wargame` writes: {error}", path) from error


@cache
def kinds_of(domain_cues: Path | None) -> dict[str, Kind]:
    paths = filter(None, (Path(__file__).with_name("cues.yaml"), domain_cues))
    return {name: kind for path in paths for name, kind in read_yaml(path, dict[str, Kind]).items()}


@cache
def _beginnings(starts: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, starts)) or '(?!)'})")


@lru_cache(maxsize=16384)
def _leanings(lists: tuple[tuple[str, ...], ...], text: str) -> frozenset[str]:
    """Which of a kind's lists the text has words from. "Not open" is as good as "closed"."""
    text, (for_, against, unless) = lowered(text), map(_beginnings, lists)
    return frozenset(
        "for" if negated(text, word.start()) == flipped else "against"
        for pattern, flipped in ((for_, False), (against, True))
        for word in pattern.finditer(text)
    ) | flags({"unless": unless.search(text)})


def cues_of(kind: Kind, letter: Letter, reading: Reading) -> frozenset[str]:
    """The reading's own, and those from the kind's lists of words."""
    lists = kind.for_, kind.against, kind.unless
    here = (f"{each} here" for each in _leanings(lists, reading.passage))
    return reading.cues.union(_leanings(lists, letter.text), here)


def base_belief(kind: Kind, cues: Iterable[str]) -> float:
    return kind.start + math.fsum(kind.cues.get(cue, WORDS.get(cue, 0.0)) for cue in cues)


def belief_features(letter: Letter, reading: Reading, cues: Iterable[str]) -> Iterator[str]:
    kind = reading.kind
    yield kind
    yield from (f"{kind}: {cue}" for cue in cues)
    yield from (f"{kind}: says {term}" for term in terms(reading.passage))
    yield from (f"{kind}: mail says {term}" for term in terms(letter.text))


def base_rank(reading: Reading) -> float:
    return math.log(max(reading.reach(), LEAST_REACH))


def rank_features(reading: Reading) -> list[str]:
    return ["any", reading.kind]


class Judge:
    def __init__(self, kinds: dict[str, Kind], learned: Learned):
        self.kinds, self.learned = kinds, learned

    def believed(self, letter: Letter, readings: Iterable[Reading]) -> list[Reading]:
        """In each slot, the likeliest reading, if it is more likely than not."""
        best: dict[tuple[str, ...], tuple[float, Reading]] = {}
        for reading in readings:
            kind = self.kinds[reading.kind]
            cues = cues_of(kind, letter, reading)
            score = base_belief(kind, cues)
            if reading.kind in self.learned.reading.weights:
                score = self.learned.reading.score(score, belief_features(letter, reading, cues))
            if score > best.get(reading.slot, (0.0,))[0]:
                best[reading.slot] = score, reading
        return [reading for _, reading in best.values()]

    def rank(self, reading: Reading) -> float:
        return self.learned.ranking.score(base_rank(reading), rank_features(reading))
