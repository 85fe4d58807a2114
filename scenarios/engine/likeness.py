"""How like a question is to the ways to ask a topic, by the small pieces that they share."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from scoring.prose import standard

Ways = tuple[str, ...]


@lru_cache(maxsize=4096)
def letter_runs(text: str) -> frozenset[str]:
    """Runs of four, which survive slips and other word endings."""
    letters = f" {' '.join(re.findall(r'[a-z0-9]+', standard(text)))} "
    return frozenset(letters[at : at + 4] for at in range(len(letters) - 3))


class Likeness:
    """Cosines between texts, which `pieces` cuts up."""

    def __init__(self, topics: Collection[Ways], pieces: Callable[[str], frozenset[str]]):
        self._pieces, self._topics = pieces, len(topics)
        self._spread = Counter(p for ways in topics for p in set().union(*map(pieces, ways)))
        self._profiles = {ways: self._profile(ways) for ways in topics}

    def closest(self, question: str, ways: Ways) -> float:
        ours = self._pieces(question)
        every = map(self._pieces, ways)
        return max((len(ours & w) / math.sqrt(1 + len(ours) * len(w)) for w in every), default=0)

    def overall(self, question: str, ways: Ways) -> float:
        theirs = self._profiles[ways]
        return math.fsum(w * theirs.get(p, 0) for p, w in self._profile([question]).items())

    def typical(self, pieces: Iterable[str], ways: Ways) -> float:
        return math.fsum(self._profiles[ways].get(piece, 0) for piece in pieces)

    def _profile(self, texts: Iterable[str]) -> dict[str, float]:
        """By tf-idf, as a vector of length 1."""
        counts = Counter(piece for text in texts for piece in sorted(self._pieces(text)))
        weights = {
            piece: count**0.5 * math.log((2 + self._topics) / (1 + self._spread[piece]))
            for piece, count in counts.items()
        }
        length = math.hypot(*weights.values())
        return {piece: weight / length for piece, weight in weights.items()}
