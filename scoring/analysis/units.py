"""Which rows make one subject, and which subjects make one independent unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from scoring.analysis.plan import Plan
from scoring.analysis.results import Unit


@dataclass(frozen=True, eq=False)
class Group:
    """The scores of one condition in one year."""

    condition: str
    unit: Unit
    agents: bool
    values: np.ndarray  # one for each subject
    means: np.ndarray  # one for each unit, as are the next two
    sizes: np.ndarray
    blocks: np.ndarray | None  # what pairs a unit with one of another group
    ss_within: float  # of subjects about their unit's mean

    @property
    def n(self) -> int:
        return len(self.means)

    @cached_property
    def mean(self) -> float:
        return float(self.means.mean())

    @cached_property
    def ss(self) -> float:
        return sum_of_squares(self.means - self.mean, self.means)

    @property
    def subject_variance(self) -> float:
        """Between and within units together. The plain variance of clustered scores is too low."""
        spare = len(self.values) - self.n
        within = self.ss_within / spare * (1 - np.mean(1 / self.sizes)) if spare else 0.0
        return float(self.ss / max(1, self.n - 1) + within)


def sum_of_squares(deviations: np.ndarray, values: np.ndarray) -> float:
    """Exactly 0 if the deviations are only the rounding error of the values."""
    total = float(np.square(deviations).sum())
    return total if total > 1e-29 * float(np.square(values).sum()) else 0.0


def shared_blocks(groups: Sequence[Group]) -> np.ndarray:
    """The unit means that every group has a partner for: a row for each block."""
    if len({g.unit for g in groups}) != 1 or any(g.blocks is None for g in groups):
        return np.empty((0, len(groups)))
    columns = [pd.Series(group.means, group.blocks) for group in groups]
    return pd.concat(columns, axis=1, join="inner").to_numpy()


def combine(*columns: np.ndarray) -> np.ndarray:
    """One code, counted from 0, for each combination of codes."""
    codes = columns[0].astype(np.int64)
    for column in columns[1:]:
        if column.min() != column.max():
            codes = pd.factorize(codes * (int(column.max()) + 1) + column)[0]
    return codes


class Cell:
    """The rows of one condition in one year. Built once, it groups any column of values."""

    def __init__(self, labels: pd.DataFrame, rows: np.ndarray, plan: Plan):
        def codes(name: str) -> np.ndarray:
            return labels[name].array.codes[rows]

        def holds(name: str, label: str) -> np.ndarray:
            levels = labels[name].cat.categories
            return codes(name) == (levels.get_loc(label) if label in levels else -1)

        def varies(name: str) -> bool:
            return bool(codes(name).min() != codes(name).max())

        self.rows = rows
        self.condition = str(labels["condition"].iloc[rows[0]])
        self.agents = bool(holds("kind", "agent").all())
        alone = holds("cohort", "")
        # Agents do not sit together, so the one cohort that they were enrolled in means nothing.
        seated = not alone.all() and (not self.agents or varies("cohort"))
        runs = self.agents or not (seated or holds("kind", "person").any())
        # With periods or pairing, a subject's rows are one subject's, whatever their scenarios.
        runs = runs and bool(holds("period", "").all()) and (self.agents or not plan.paired)
        same = [codes("subject"), codes("cohort")]
        same += [codes("scenario"), codes("seed")] if runs else []
        self.subjects = pd.factorize(combine(*same))[0]
        self.first = np.zeros(self.subjects.max() + 1, np.int64)  # a row of each subject
        self.first[self.subjects] = np.arange(len(rows))

        self.unit: Unit = "subject"
        self.loners = 0
        units, blocks = np.arange(len(self.first)), None
        if plan.paired:
            units = blocks = codes("subject")[self.first]
        elif plan.unit:
            pass
        elif runs and varies("scenario"):
            self.unit = "scenario"
            units = blocks = codes("scenario")[self.first]
        elif seated:
            self.unit = "cohort"
            self.loners = int(alone[self.first].sum())
            units = np.where(alone[self.first], -1 - units, codes("cohort")[self.first])
        elif runs and varies("seed"):
            # Runs that share a seed are paired across conditions.
            seeds = combine(labels["scenario"].array.codes, labels["seed"].array.codes)
            units = blocks = seeds[rows[self.first]]
        self.units, keys = pd.factorize(units)
        self.blocks = None if blocks is None else keys

    def subject_values(self, column: np.ndarray) -> np.ndarray:
        """Each subject's mean over its rows, or NaN."""
        values = column[self.rows]
        if len(self.first) == len(values):
            return values
        known = ~np.isnan(values)
        counts = np.bincount(self.subjects, known)
        totals = np.bincount(self.subjects, np.where(known, values, 0))
        return totals / np.where(counts, counts, np.nan)

    def group(self, column: np.ndarray) -> Group | None:
        values = self.subject_values(column)
        known = ~np.isnan(values)
        if not known.any():
            return None
        values, units = values[known], self.units[known]
        sizes = np.bincount(units)
        means = np.bincount(units, values) / np.maximum(sizes, 1)
        # A second pass takes out the rounding error of the sums.
        means += np.bincount(units, values - means[units]) / np.maximum(sizes, 1)
        within = sum_of_squares(values - means[units], values)
        kept = np.flatnonzero(sizes)
        blocks = None if self.blocks is None else self.blocks[kept]
        return Group(
            self.condition, self.unit, self.agents, values, means[kept], sizes[kept], blocks, within
        )


def merged(groups: Sequence[Group]) -> Group:
    """One condition over several years, with the year ignored."""
    if len(groups) == 1:
        return groups[0]
    values, means, sizes = (
        np.concatenate([getattr(group, part) for group in groups])
        for part in ("values", "means", "sizes")
    )
    blocks, within = None, sum(group.ss_within for group in groups)
    if all(group.blocks is not None for group in groups):
        # A scenario that comes back next year is still one cluster.
        codes, blocks = pd.factorize(np.concatenate([group.blocks for group in groups]))
        means, sizes = np.bincount(codes, means) / np.bincount(codes), np.bincount(codes, sizes)
    last = groups[-1]
    return Group(last.condition, last.unit, last.agents, values, means, sizes, blocks, within)
