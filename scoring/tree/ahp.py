"""Weights from pairwise judgements, by Saaty's Analytic Hierarchy Process."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import geometric_mean
from typing import NamedTuple

from ontology.files.errors import InputError

# By the number of things compared.
RANDOM_INDEX = dict(
    enumerate((0.58, 0.90, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59), 3)
)
ACCEPTABLE_RATIO = 0.1
LARGEST_JUDGEMENT = 1000
MOST_LABELS = 200
# A reciprocal typed to two decimals is off by up to 4% (1/8 as 0.13).
ROUNDING = 0.05


class Judgement(NamedTuple):
    """`a` matters `times` times as much as `b`."""

    a: str
    b: str
    times: float
    judge: str = ""
    place: str | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    """The judgement that fits the rest worst, and what the rest imply in its place."""

    a: str
    b: str
    judged: float
    implied: float

    def __str__(self) -> str:
        return (
            f"look again at {self.a} against {self.b}: judged {_ratio(self.judged)}, "
            f"while the other judgements imply {_ratio(self.implied)}"
        )


@dataclass(frozen=True, slots=True)
class Priorities:
    weights: dict[str, float]
    lambda_max: float
    consistency_ratio: float
    random_index: float
    random_index_source: str
    missing_pairs: int
    # Only where the ratio is above the acceptable one.
    doubt: Doubt | None


def priorities(labels: Sequence[str], judgements: Iterable[Judgement]) -> Priorities:
    """The principal eigenvector of the judges' geometric mean, with its consistency."""
    n = len(labels)
    if n > MOST_LABELS:
        raise InputError(f"{n} things are compared, and the limit is {MOST_LABELS}")
    pairs = _combined(labels, judgements)
    _require_connected(labels, pairs)
    lambda_max, weights = _eigenvector(n, pairs)
    if n <= max(RANDOM_INDEX):
        index, source = RANDOM_INDEX.get(n, 0.0), "Saaty 1980"
    else:
        index, source = (1.7699 * n - 4.3513) / (n - 1), "Alonso and Lamata 2006"
    ratio = max(0.0, lambda_max - n) / (n - 1) / index if index else 0.0
    return Priorities(
        weights=dict(zip(labels, weights, strict=True)),
        lambda_max=lambda_max,
        consistency_ratio=ratio,
        random_index=index,
        random_index_source=source,
        missing_pairs=n * (n - 1) // 2 - len(pairs),
        doubt=_doubt(labels, pairs, weights) if ratio > ACCEPTABLE_RATIO else None,
    )


Pairs = dict[tuple[int, int], float]


def _combined(labels: Sequence[str], judgements: Iterable[Judgement]) -> Pairs:
    position = {label: i for i, label in enumerate(labels)}
    given: dict[tuple[int, int], dict[str, Judgement]] = {}
    for judgement in judgements:
        a, b, times, judge, place = judgement
        for label in (a, b):
            if label not in position:
                raise InputError(f"{label!r} is not one of {', '.join(labels)}", judge, place)
        if not 1 / LARGEST_JUDGEMENT <= times <= LARGEST_JUDGEMENT:
            cause = f"{a} against {b} is {times:g}, but a judgement lies between 1/1000 and 1000"
            raise InputError(cause, judge, place)
        if a == b:
            if times != 1:
                raise InputError(f"{a} against itself must be 1, not {times:g}", judge, place)
            continue
        by_judge = given.setdefault(_pair(position[a], position[b]), {})
        if earlier := by_judge.get(judge):
            expected = earlier.times if earlier.a == a else 1 / earlier.times
            if abs(math.log(times / expected)) > ROUNDING:
                raise InputError(
                    f"{a} against {b} is {_ratio(times)}, which contradicts "
                    f"{earlier.a} against {earlier.b} at {_ratio(earlier.times)}",
                    judge,
                    place,
                )
        # Of a judgement and its reciprocal, the one above 1 is the one that was not rounded.
        if not earlier or times > earlier.times:
            by_judge[judge] = judgement
    return {
        (i, j): geometric_mean(
            each.times if each.a == labels[i] else 1 / each.times for each in by_judge.values()
        )
        for (i, j), by_judge in given.items()
    }


def _pair(i: int, j: int) -> tuple[int, int]:
    return (i, j) if i < j else (j, i)


def _require_connected(labels: Sequence[str], pairs: Pairs) -> None:
    reached = [0]
    for i in reached:
        reached += [j for j in range(len(labels)) if _pair(i, j) in pairs and j not in reached]
    if apart := [label for i, label in enumerate(labels) if i not in reached]:
        linked = ", ".join(labels[i] for i in sorted(reached))
        raise InputError(f"no judgement links {linked} with {', '.join(apart)}; add one")


def _eigenvector(n: int, pairs: Pairs) -> tuple[float, list[float]]:
    import numpy as np

    # Harker's method: a missing entry is 0 and adds 1 to its row's diagonal, which is the same
    # as filling it with the ratio of the weights. With none missing this is Saaty's matrix.
    matrix = np.eye(n) * n
    for (i, j), times in pairs.items():
        matrix[i, j], matrix[j, i] = times, 1 / times
        matrix[i, i] -= 1
        matrix[j, j] -= 1
    values, vectors = np.linalg.eig(matrix)
    principal = values.real.argmax()
    vector = np.abs(vectors[:, principal].real)
    return float(values[principal].real), (vector / vector.sum()).tolist()


def _doubt(labels: Sequence[str], pairs: Pairs, weights: list[float]) -> Doubt:
    """Of the judgements furthest from the weights, the one whose removal lowers λmax most."""

    def misfit(pair: tuple[int, int]) -> float:
        return abs(math.log(pairs[pair] * weights[pair[1]] / weights[pair[0]]))

    # A judgement that alone links two groups fits exactly, so leaving out misfits is safe.
    suspects = [pair for pair in sorted(pairs, key=misfit)[-30:] if misfit(pair) > 1e-6]
    without = {
        suspect: _eigenvector(len(labels), {p: t for p, t in pairs.items() if p != suspect})
        for suspect in suspects
    }
    i, j = min(without, key=lambda pair: (round(without[pair][0], 9), pair))
    rest = without[i, j][1]
    return Doubt(labels[i], labels[j], pairs[i, j], rest[i] / rest[j])


def _ratio(times: float) -> str:
    return f"{times:.3g}" if times >= 1 else f"1/{1 / times:.3g}"
