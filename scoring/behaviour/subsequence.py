"""The earliest longest common subsequence, with a row of the dynamic program in one integer.

Neighbours in a row differ by 0 or 1, so a row is a string of bits and one addition gives the
next (Crochemore and others, 2001). Libraries that do this offer no choice among equally long
subsequences and cannot forbid a pair.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache

Pair = tuple[int, int]
# Rows kept at once. The others are computed again from a checkpoint.
BLOCK = 2048


def common_subsequence(
    first: Sequence[str | None], second: Sequence[str | None], forbidden: Collection[Pair] = ()
) -> list[Pair]:
    """Index pairs. Of the longest, the one earliest in `first`, then in `second`.

    None matches nothing.
    """
    width = len(second)
    partners = _partners(first, second, forbidden)
    pairs: list[Pair] = []
    # Bit 0 stands for the last item of `second`, so the low `left` bits are those still unused.
    left, unused = width, (1 << width) - 1
    rows = _suffix_rows(len(first), width, partners)
    needed = width - next(rows).bit_count()
    for i, row in enumerate(rows):
        if not needed:
            break
        # A later partner never leaves more to match, so only the first need be tried.
        rest = (partners(i) & unused).bit_length() - 1
        if rest < 0:
            continue
        after = unused >> (left - rest)
        if rest - (row & after).bit_count() == needed - 1:
            pairs.append((i, width - 1 - rest))
            left, unused, needed = rest, after, needed - 1
    return pairs


def _partners(
    first: Sequence[str | None], second: Sequence[str | None], forbidden: Collection[Pair]
) -> Callable[[int], int]:
    """For an index of `first`, the items of `second` that it may match, as bits."""
    places, banned = defaultdict(list), defaultdict(list)
    for bit, code in enumerate(reversed(second)):
        if code is not None:
            places[code].append(bit)
    for i, j in forbidden:
        banned[i].append(len(second) - 1 - j)

    def bits(ones: list[int]) -> int:
        packed = bytearray(len(second) // 8 + 1)
        for bit in ones:
            packed[bit >> 3] |= 1 << (bit & 7)
        return int.from_bytes(packed, "little")

    @lru_cache(BLOCK)
    def of_code(code: str) -> int:
        return bits(places[code])

    def partners(i: int) -> int:
        found = of_code(first[i]) if first[i] in places else 0
        return found & ~bits(banned[i]) if i in banned else found

    return partners


def _suffix_rows(length: int, width: int, partners: Callable[[int], int]) -> Iterator[int]:
    """The rows of first[0:], first[1:] and so on to the empty suffix.

    The zeros among a row's low k bits count its matches with the last k items of `second`.
    """
    ones = (1 << width) - 1

    def block(start: int, row: int) -> list[int]:
        rows = []
        for i in reversed(range(start, min(start + BLOCK, length))):
            matched = row & partners(i)
            row = ((row + matched) | (row ^ matched)) & ones
            rows.append(row)
        return rows[::-1]

    starts = range(0, length, BLOCK)
    checkpoints = [ones]
    for start in reversed(starts[1:]):
        checkpoints.append(block(start, checkpoints[-1])[0])
    for start in starts:
        yield from block(start, checkpoints.pop())
    yield ones
