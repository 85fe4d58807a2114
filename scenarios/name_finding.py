"""Finding names in a mail, whether they are written in full or as people say them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from scenarios.letters import lowered, stem

_TOKEN = re.compile(r"[^\W_]+")
_PHRASE = re.compile(r"(?:(?! and | or | but )[^,.;:!?\n])+")
_SMALL = frozenset(["a", "an", "and", "as", "by", "for", "from", "in", "is", "of", "on", "s"]) | {
    *("the", "to", "when", "who", "with", "without", "room", "session", "talk", "day", "time")
}
# Words that begin alike count as one, so that "coast" finds "Coastal defences".
LETTERS = 5


class NameFound(NamedTuple):
    name: str
    # Where it stands in the text, once that is `lowered`.
    at: int
    # How much of the name is there, from 0 to 1, and the stems of those words.
    share: float = 1.0
    words: frozenset[str] = frozenset()


@lru_cache(maxsize=16384)
def in_full(text: str, names: frozenset[str]) -> tuple[tuple[NameFound, ...], str]:
    """The names in a text, in its order, and the text without them. The longest name wins."""
    rest, found = lowered(text), []
    for name, lower in _longest_first(names):
        if lower in rest and (first := (pattern := _whole(lower)).search(rest)):
            found.append(NameFound(name, first.start()))
            rest = pattern.sub("_" * len(lower), rest)
    return tuple(sorted(found, key=lambda each: each.at)), rest


@lru_cache(maxsize=64)
def _longest_first(names: frozenset[str]) -> list[tuple[str, str]]:
    return [(name, lowered(name)) for name in sorted(names, key=lambda name: (-len(name), name))]


@lru_cache(maxsize=8192)
def _whole(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")


@lru_cache(maxsize=16384)
def in_part(text: str, names: frozenset[str]) -> tuple[NameFound, ...]:
    """Each name of which one phrase has words that no other name has together, the best first.

    So "the ballroom" is the Union Ballroom, and "the Union" is nothing. `text` is `lowered`.
    """
    parts, counts = _parts(names)
    best: dict[str, NameFound] = {}
    for phrase in _PHRASE.finditer(text):
        places = {key: (phrase.start() + at, word) for at, word, key in _keys(phrase[0])}
        left = places.keys() & counts.keys()
        while left:
            present = {n: keys & left for n, keys in parts.items() if not keys.isdisjoint(left)}
            shares = {
                name: _weight(keys, counts) / _weight(parts[name], counts)
                for name, keys in present.items()
                if sum(keys <= other for other in present.values()) == 1
            }
            if not shares:
                break
            name = max(shares, key=lambda name: (len(present[name]), shares[name], name))
            ats, words = zip(*map(places.__getitem__, present[name]), strict=True)
            found = NameFound(name, min(ats), shares[name], frozenset(words))
            best[name] = max(found, best.get(name, found), key=lambda each: each.share)
            left -= present[name]
    return tuple(sorted(best.values(), key=lambda each: (-each.share, each.at)))


def _keys(text: str) -> Iterator[tuple[int, str, str]]:
    for word in _TOKEN.finditer(text):
        if (root := stem(word[0])) not in _SMALL:
            yield word.start(), root, root[:LETTERS]


@lru_cache(maxsize=64)
def _parts(names: frozenset[str]) -> tuple[dict[str, frozenset[str]], Counter[str]]:
    parts = {name: frozenset(key for *_, key in _keys(lowered(name))) for name in names}
    return parts, Counter(key for keys in parts.values() for key in keys)


def _weight(keys: Iterable[str], counts: Counter[str]) -> float:
    return sum(1 / counts[key] for key in sorted(keys))
