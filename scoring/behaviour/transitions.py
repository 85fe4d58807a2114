"""Which code follows which, and whether more or less often than chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from ontology.files.errors import InputError
from scoring.analysis.contrasts import holm
from scoring.behaviour.trace import UNCODABLE

MAX_CODES = 300
# Below this expected count the normal approximation fails, and a cell is not tested.
LEAST_EXPECTED = 5


@dataclass(frozen=True)
class Transition:
    given: str
    then: str
    count: int
    expected: float
    probability: float
    z: float | None  # the adjusted residual
    p: float | None  # Holm-adjusted over the cells that can be tested


@dataclass(frozen=True)
class Transitions:
    lag: int
    repeats: bool
    cells: list[Transition]
    g_squared: float
    df: int
    p: float | None


def transitions(traces: Iterable[Sequence[str]], lag: int = 1, repeats: bool = True) -> Transitions:
    """Lag-sequential analysis. No pair spans two traces or holds an uncodable item.

    Without `repeats`, a run of one code counts once. A code then cannot follow itself, and
    chance at lag 1 allows for that.
    """
    if lag < 1:
        raise InputError("the lag must be 1 or more")
    traces = list(traces)
    codes = sorted(set().union(*traces) - {UNCODABLE})
    if len(codes) > MAX_CODES:
        cause = f"transitions take at most {MAX_CODES} different codes, not {len(codes):,}"
        raise InputError(f"{cause}; use coarser codes")
    numbers = {code: number for number, code in enumerate([*codes, UNCODABLE])}
    counts = np.zeros((len(numbers), len(numbers)))
    for trace in traces:
        row = np.fromiter(map(numbers.__getitem__, trace), int)
        row = row if repeats else row[np.diff(row, prepend=-1) != 0]
        np.add.at(counts, (row[:-lag], row[lag:]), 1)
    counts = counts[:-1, :-1]
    possible = np.outer(counts.any(1), counts.any(0))
    if not repeats and lag == 1:
        np.fill_diagonal(possible, False)
    if not possible.any():
        return Transitions(lag, repeats, [], 0.0, 0, None)

    expected = _by_chance(counts, possible)
    variance, rank = _residual_variance(expected)
    places = list(zip(*np.nonzero(possible), strict=True))
    zs = {
        at: float((counts[at] - expected[at]) / np.sqrt(variance[at]))
        for at in places
        if variance[at] > 1e-6
    }
    tested = [at for at in zs if expected[at] >= LEAST_EXPECTED]
    ps = dict(
        zip(tested, holm([float(2 * special.ndtr(-abs(zs[at]))) for at in tested]), strict=True)
    )
    shares = counts / np.maximum(1, counts.sum(1, keepdims=True))
    cells = [
        Transition(
            codes[i],
            codes[j],
            int(counts[i, j]),
            float(expected[i, j]),
            float(shares[i, j]),
            zs.get((i, j)),
            ps.get((i, j)),
        )
        for i, j in places
    ]
    g_squared = max(0.0, float(2 * special.rel_entr(counts, expected).sum()))
    df = len(places) - rank
    p = float(special.chdtrc(df, g_squared)) if df > 0 and tested else None
    return Transitions(lag, repeats, cells, g_squared, df, p)


def _by_chance(counts: np.ndarray, possible: np.ndarray) -> np.ndarray:
    """Counts with the same totals and no association, by iterative proportional fitting."""
    expected = possible.astype(float)
    for _ in range(2000):
        for axis in (1, 0):
            totals = expected.sum(axis, keepdims=True)
            expected *= counts.sum(axis, keepdims=True) / np.where(totals, totals, 1)
        if np.allclose(expected.sum(1), counts.sum(1), rtol=1e-10):
            break
    return expected


def _residual_variance(expected: np.ndarray) -> tuple[np.ndarray, int]:
    """Each cell's, from its leverage in the log-linear model, and the model's rank."""
    size = len(expected)
    information = np.block(
        [[np.diag(expected.sum(1)), expected], [expected.T, np.diag(expected.sum(0))]]
    )
    inverse = np.linalg.pinv(information, 1e-12, hermitian=True)
    own = inverse.diagonal()
    leverage = expected * (own[:size, None] + own[size:] + 2 * inverse[:size, size:])
    return expected * (1 - leverage), round(leverage.sum())
