"""pass^k: the chance that an agent succeeds in all of k tries at a task."""

from collections.abc import Hashable, Iterable
from math import comb
from statistics import fmean

MOST_TRIES = 8


def pass_k(runs: Iterable[tuple[Hashable, float]], mark: float = 1) -> dict[int, float]:
    """From each run's task and score, for every k that all tasks have enough runs for.

    The mean over tasks of C(c, k) / C(n, k), for c successes in n runs (Yao and others, 2024).
    """
    tasks: dict[Hashable, list[bool]] = {}
    for task, score in runs:
        tasks.setdefault(task, []).append(score >= mark - 1e-9)
    most = min(MOST_TRIES, min(map(len, tasks.values()), default=0))
    return {
        k: fmean(comb(sum(tries), k) / comb(len(tries), k) for tries in tasks.values())
        for k in range(1, most + 1)
    }
