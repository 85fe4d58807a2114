"""Align what was observed with what was predicted, and say where they part."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ontology.files.errors import InputError
from scoring.behaviour.subsequence import Pair, common_subsequence
from scoring.behaviour.trace import UNCODABLE, Item, as_items

MAX_ITEMS = 200_000


class AlignedPair(NamedTuple):
    """One line of the two traces side by side: an index into each, or None."""

    observed: int | None
    predicted: int | None
    hit: bool = False


@dataclass(frozen=True)
class Support:
    """How often the model predicts a code, how often it was seen, and how often both agree."""

    code: str
    predicted: int
    observed: int
    hits: int


@dataclass(frozen=True)
class Confusion:
    """`count` times, this was observed where that was predicted. None is nothing at all."""

    observed: str | None
    predicted: str | None
    count: int


@dataclass(frozen=True)
class Alignment:
    observed: Sequence[Item]
    predicted: Sequence[Item]
    matches: list[Pair]
    forbidden: frozenset[Pair] = frozenset()

    @property
    def hits(self) -> int:
        return len(self.matches)

    @cached_property
    def missed(self) -> list[int]:
        """The observed items that the model did not predict."""
        return _unmatched(self.observed, {i for i, _ in self.matches})

    @cached_property
    def unsupported(self) -> list[int]:
        """The predicted items that were not observed: the false alarms."""
        return _unmatched(self.predicted, {j for _, j in self.matches})

    @property
    def misses(self) -> int:
        return len(self.missed)

    @property
    def false_alarms(self) -> int:
        return len(self.unsupported)

    @property
    def uncodable(self) -> int:
        """Items of either trace that have no code. They count neither for nor against."""
        coded = 2 * self.hits + self.misses + self.false_alarms
        return len(self.observed) + len(self.predicted) - coded

    @property
    def share_matched(self) -> float | None:
        """Hits over the length of the longer trace."""
        return _share(self.hits, max(self.misses, self.false_alarms))

    @property
    def share_of_observed(self) -> float | None:
        return _share(self.hits, self.misses)

    @property
    def share_of_predicted(self) -> float | None:
        return _share(self.hits, self.false_alarms)

    @cached_property
    def out_of_order(self) -> list[Pair]:
        """Misses paired with false alarms of the same code: done, but at another point."""
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for j in self.unsupported:
            waiting[self.predicted[j].code].append(j)
        pairs = []
        for i in self.missed:
            others = waiting.get(self.observed[i].code, deque())
            other = next((j for j in others if (i, j) not in self.forbidden), None)
            if other is not None:
                others.remove(other)
                pairs.append((i, other))
        return pairs

    def _gaps(self) -> Iterator[tuple[range, range]]:
        """The unmatched stretches of both traces: before each match, and after the last."""
        ends = [(-1, -1), *self.matches, (len(self.observed), len(self.predicted))]
        return ((range(a + 1, i), range(b + 1, j)) for (a, b), (i, j) in pairwise(ends))

    def lines(self) -> Iterator[AlignedPair]:
        for gap, match in zip_longest(self._gaps(), self.matches):
            yield from (AlignedPair(i, j) for i, j in zip_longest(*gap))
            if match:
                yield AlignedPair(match[0], match[1], hit=True)

    def confusions(self) -> list[Confusion]:
        """Hits, and the unmatched items between two hits paired in order. Commonest first."""
        counts: Counter[tuple[str | None, str | None]] = Counter(
            (self.observed[i].code, self.predicted[j].code) for i, j in self.matches
        )
        for seen, expected in self._gaps():
            counts.update(
                zip_longest(_coded(self.observed, seen), _coded(self.predicted, expected))
            )
        return [Confusion(*codes, count) for codes, count in counts.most_common()]

    def support(self) -> list[Support]:
        """Each code of the model, those that account for the most data first."""
        hits = Counter(self.predicted[j].code for _, j in self.matches)
        seen = Counter(item.code for item in self.observed)
        predicted = Counter(item.code for item in self.predicted if item.code != UNCODABLE)
        parts = [Support(code, n, seen[code], hits[code]) for code, n in predicted.items()]
        return sorted(parts, key=lambda part: -part.hits)


def align(
    observed: Iterable[Item | str],
    predicted: Iterable[Item | str],
    pinned: Collection[Pair] = (),
    forbidden: Collection[Pair] = (),
) -> Alignment:
    """The longest common subsequence, earliest first. A pinned pair matches whatever its codes."""
    seen, expected = as_items(observed), as_items(predicted)
    pins, bans = sorted(set(pinned)), frozenset(forbidden)
    _check(len(seen), len(expected), pins, bans)
    first, second = (
        [None if item.code == UNCODABLE else item.code for item in trace]
        for trace in (seen, expected)
    )
    matches: list[Pair] = []
    for (a, b), (c, d) in pairwise([(-1, -1), *pins, (len(seen), len(expected))]):
        inside = [(i - a - 1, j - b - 1) for i, j in bans if a < i < c and b < j < d]
        found = common_subsequence(first[a + 1 : c], second[b + 1 : d], inside)
        matches += [(i + a + 1, j + b + 1) for i, j in found]
        matches.append((c, d))
    return Alignment(seen, expected, matches[:-1], bans)


def _check(observed: int, predicted: int, pins: list[Pair], bans: frozenset[Pair]) -> None:
    if max(observed, predicted) > MAX_ITEMS:
        raise InputError(f"a trace may hold at most {MAX_ITEMS:,} items; align it in parts")
    for i, j in (*pins, *bans):
        if not (0 <= i < observed and 0 <= j < predicted):
            sizes = f"{observed} observed and {predicted} predicted items, counted from 0"
            raise InputError(f"the pair {i}:{j} is outside the traces, which have {sizes}")
    for i, j in bans.intersection(pins):
        raise InputError(f"the pair {i}:{j} is both pinned and forbidden")
    for (a, b), (i, j) in pairwise(pins):
        if i <= a or j <= b:
            raise InputError(f"the pinned pairs {a}:{b} and {i}:{j} cross or share an item")


def _unmatched(trace: Sequence[Item], matched: set[int]) -> list[int]:
    return [i for i, item in enumerate(trace) if i not in matched and item.code != UNCODABLE]


def _coded(trace: Sequence[Item], indexes: range) -> list[str]:
    return [trace[i].code for i in indexes if trace[i].code != UNCODABLE]


def _share(hits: int, others: int) -> float | None:
    return hits / (hits + others) if hits + others else None
