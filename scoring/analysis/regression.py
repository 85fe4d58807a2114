"""Least squares with errors clustered by unit, for every design that is more than group means.

The errors are Bell and McCaffrey's (CR2). Units fall into strata, such as the sequences of a
crossover, and each stratum has a variance of its own as a group has in Welch's test. So a
crossover of two conditions gives exactly Welch's test on the sequences' mean differences.

Cases are clustered by family as well (Cameron, Gelbach and Miller, 2011): advice that is wrong for
one case of a family tends to be wrong for the rest, whoever gets them.

statsmodels' clustered errors lack this correction, and a test shows them rejecting too often.
"""

from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from scoring.analysis import welch
from scoring.analysis.comparison import NO_VARIANCE, Comparison, as_test, estimate
from scoring.analysis.results import Estimate, FTest, Method, Undefined
from scoring.analysis.units import Group
from scoring.analysis.welch import HypothesisResult

MAX_NUMBERS = 20_000_000  # rows × terms
RARE = 4  # units; rarer sequences share a stratum, unless there are only two


@dataclass(frozen=True, eq=False)
class Rows:
    """The observations. All but `values` are codes."""

    values: np.ndarray  # the last axis runs over rows; any others are separate studies
    conditions: np.ndarray
    persons: np.ndarray  # rows that share one are compared with each other where they can be
    units: np.ndarray  # independent of each other; a person lies within one
    periods: np.ndarray | None = None
    families: np.ndarray | None = None  # of cases; they cut across the units


def indicators(codes: np.ndarray) -> np.ndarray:
    """A column for each level but the first. A row whose code is -1 is of average level."""
    levels = np.unique(codes[codes >= 0])[1:]
    if len(codes) * len(levels) > MAX_NUMBERS:
        raise Undefined(f"rows × terms may be at most {MAX_NUMBERS:,}")
    columns = (codes[:, None] == levels).astype(float)
    if len(levels):
        columns[codes < 0] = columns[codes >= 0].mean(0)
    return columns


class Regression(Comparison):
    """The scores on the conditions and on `terms`, each of which is a matrix with a row a row.

    `skews` has one for each condition, and counts where a unit is a single row.
    """

    def __init__(
        self,
        keys: Sequence[Hashable],
        rows: Rows,
        terms: Mapping[str, np.ndarray] | None = None,
        method: Method = "welch",
        pooled: bool = False,
        skews: np.ndarray | None = None,
        groups: Sequence[Group] = (),
    ):
        self.groups = groups
        self.rows, self.method, self.pooled, self.skews = rows, method, pooled, skews
        self.terms = {name: term - term.mean(0) for name, term in (terms or {}).items()}
        self.means = {
            key: float(rows.values[..., rows.conditions == at].mean())
            for at, key in enumerate(keys)
        }

    def classical(self) -> "Regression":
        same = copy(self)  # which keeps the factored design
        same.pooled = True
        return same

    def solve(self, hypothesis: np.ndarray) -> tuple[HypothesisResult, Method]:
        width = sum(term.shape[1] for term in self.terms.values())
        if found := self._solve(np.pad(hypothesis, ((0, 0), (0, width)))):
            return found
        raise Undefined(self._confounded(hypothesis))

    def term(self, name: str) -> FTest:
        """Whether a term matters at all."""
        hypothesis = self._columns(name)
        return as_test(self._of_term(hypothesis)[0], len(hypothesis))

    def slope(self, name: str) -> Estimate:
        found, method = self._of_term(self._columns(name))
        return estimate(float(found.diff), float(found.se), float(found.df2), method)

    def plus(self, name: str, term: np.ndarray) -> "Regression":
        terms = {**self.terms, name: term}
        return Regression(list(self.means), self.rows, terms, self.method, self.pooled)

    def _columns(self, name: str) -> np.ndarray:
        names = [None] * len(self.means) + [n for n, t in self.terms.items() for _ in t.T]
        return np.eye(len(names))[[each == name for each in names]]

    def _of_term(self, hypothesis: np.ndarray) -> tuple[HypothesisResult, Method]:
        if found := len(hypothesis) and self._solve(hypothesis):
            return found
        raise Undefined("it cannot be told apart from the conditions or the other terms")

    def _solve(self, hypothesis: np.ndarray) -> tuple[HypothesisResult, Method] | None:
        """Within persons if that can be done, and otherwise between them."""
        if self._within and (weights := self._within.weights(hypothesis)) is not None:
            return self._within.test(weights, self.rows.values, self.pooled), self.method
        if (weights := self._between.weights(hypothesis)) is None:
            return None
        # Rows of one person share an error, which even the classical test must allow for.
        pooled, skews = (False, None) if self._within else (self.pooled, self.skews)
        found = self._between.test(weights, self.rows.values, pooled, skews)
        return found, "pooled" if pooled else "welch"

    def _design(self, without: str | None = None) -> np.ndarray:
        terms = [term for name, term in self.terms.items() if name != without]
        count = len(self.rows.conditions)
        if count * (len(self.means) + sum(term.shape[1] for term in terms)) > MAX_NUMBERS:
            raise Undefined(f"rows × terms may be at most {MAX_NUMBERS:,}")
        return np.hstack([np.eye(len(self.means))[self.rows.conditions], *terms])

    @cached_property
    def _within(self) -> "_Fit | None":
        repeated = np.bincount(self.rows.persons)[self.rows.persons] > 1
        return _Fit(self._design(), self.rows, repeated) if repeated.any() else None

    @cached_property
    def _between(self) -> "_Fit":
        return _Fit(self._design(), self.rows)

    def _confounded(self, hypothesis: np.ndarray) -> str:
        if len(self.rows.conditions) == len(self.means):
            return "each condition has only one cohort or subject, which shows no error"

        def is_cause(name: str) -> bool:
            design = self._design(without=name)
            padded = np.pad(hypothesis, ((0, 0), (0, design.shape[1] - hypothesis.shape[1])))
            return _Fit(design, self.rows).weights(padded) is not None

        causes = [name for name in self.terms if is_cause(name)] or list(self.terms)
        advice = "; the conditions must come in different orders" * ("period" in "".join(causes))
        return f"the conditions cannot be told apart from the {' and '.join(causes)}{advice}"


class _Fit:
    """One design matrix, factored. With `repeated`, those rows less each person's mean."""

    def __init__(self, design: np.ndarray, rows: Rows, repeated: np.ndarray | None = None):
        periods = rows.conditions if rows.periods is None else rows.periods
        order = np.lexsort((rows.conditions, periods, rows.persons, rows.units))
        self.order = order if repeated is None else order[repeated[order]]
        self.persons = None if repeated is None else _starts(rows.persons[self.order])
        self.units = _starts(rows.units[self.order])
        self.rows = rows
        self.scale = np.where((norms := np.linalg.norm(design, axis=0)) > 0, norms, 1)
        basis, sizes, span = np.linalg.svd(self._centred(design.T).T / self.scale, False)
        real = sizes > 1e-8
        self.basis, self.sizes, self.span = basis[:, real], sizes[real], span[real]
        self.spare = (
            len(self.order) - real.sum() - (0 if self.persons is None else len(self.persons))
        )

    def _centred(self, values: np.ndarray) -> np.ndarray:
        values = values[..., self.order]
        if self.persons is None:
            return values
        counts = np.diff(self.persons, append=len(self.order))
        return values - np.repeat(np.add.reduceat(values, self.persons, -1) / counts, counts, -1)

    def weights(self, hypothesis: np.ndarray) -> np.ndarray | None:
        """The hypothesis in terms of the basis, a column a contrast; None if it is not in it."""
        hypothesis = hypothesis / self.scale
        inside = hypothesis @ self.span.T
        if np.abs(hypothesis - inside @ self.span).max() > 1e-6 * np.abs(hypothesis).max():
            return None
        return (inside / self.sizes).T

    @cached_property
    def inflated(self) -> np.ndarray:
        """The basis times (I − H)^−½ within each unit, which undoes the shrinking of residuals."""
        counts, inflated = np.diff(self.units, append=len(self.order)), np.empty_like(self.basis)
        for count in np.unique(counts):
            rows = self.units[counts == count, None] + np.arange(count)
            left, sizes, right = np.linalg.svd(self.basis[rows], False)
            rest = np.where(sizes**2 < 1 - 1e-9, 1 - sizes**2, np.inf)
            inflated[rows] = left * (sizes / np.sqrt(rest))[:, None] @ right
        return inflated

    @cached_property
    def strata(self) -> list[np.ndarray]:
        """The units, by the sequence of conditions that their first person had."""
        conditions = self.rows.conditions[self.order]
        if len(self.units) == len(conditions):
            codes = conditions
        else:
            persons = np.append(_starts(self.rows.persons[self.order]), len(conditions))
            ends = persons[np.searchsorted(persons, self.units, "right")]
            sequences = [conditions[a:b].tobytes() for a, b in zip(self.units, ends, strict=True)]
            codes = pd.factorize(np.array(sequences, object))[0]
            if codes.max() > 1:
                rare = np.bincount(codes)[codes] < RARE
                # If even together they are few, one stratum holds everybody.
                codes = np.where(rare | (0 < rare.sum() < RARE), -1, codes)
        return [np.flatnonzero(codes == code) for code in np.unique(codes)]

    def _degrees(self, influences: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each stratum's share of the error and its degrees of freedom, were all errors alike."""
        traces = np.zeros((len(influences), len(self.strata)))
        squares = np.zeros(len(self.strata))
        for row, influence in enumerate(influences):
            own = np.add.reduceat(influence**2, self.units)
            fitted = np.add.reduceat(self.basis * influence[:, None], self.units)
            lost = np.square(fitted).sum(1)
            for at, units in enumerate(self.strata):
                traces[row, at] = (own - lost)[units].sum()
                squares[at] += (own * (own - 2 * lost))[units].sum()
                squares[at] += np.square(fitted[units].T @ fitted[units]).sum()
        shares = traces.mean(0)
        dfs = np.square(traces).sum(0) / np.where(shares > 1e-10, squares, np.inf)
        if self.persons is not None:
            # Where the effect differs from person to person, those with most runs weigh more still.
            sizes = np.add.reduceat(np.square(influences).sum(0), self.units)
            dfs *= [_count(sizes[units] ** 2) / _count(sizes[units]) for units in self.strata]
        return shares, np.maximum(1, dfs)

    def _shared(self, errors: np.ndarray, influences: np.ndarray) -> tuple[Any, float]:
        """The error that different units share by having cases of one family, and its degrees of
        freedom. One family alone has none: the result then speaks of that family."""
        if self.rows.families is None or np.ptp(families := self.rows.families[self.order]) == 0:
            return 0, 0
        families = pd.factorize(families)[0]
        count = max(2, _count(np.bincount(families, np.square(influences).sum(0))))
        cells = self.rows.units[self.order] * len(families) + families
        whole, own = (sums @ sums.mT for sums in (_sums(errors, c) for c in (families, cells)))
        # The fitted effect and the persons' means have each taken up some of a family's error.
        sizes, axes = np.linalg.eigh(whole * count / (count - 1) - own)
        taken = 0 if self.persons is None else len(self.persons) / len(families)
        return axes * sizes.clip(0)[..., None, :] @ axes.mT / (1 - taken) ** 2, count - 1

    def test(
        self, weights: np.ndarray, values: np.ndarray, pooled: bool, skews: Any = None
    ) -> HypothesisResult:
        if self.spare < 1:
            raise Undefined("there are too few units for this many terms")
        weights, lengths = np.linalg.qr(weights)
        q, centred = weights.shape[1], self._centred(values)
        fitted = centred @ self.basis
        gaps, residuals = fitted @ weights, centred - fitted @ self.basis.T
        if pooled:
            variance = np.square(residuals).sum(-1) / self.spare
            parts = variance[..., None, None, None] * np.eye(q)
        else:
            influences = (self.inflated @ weights).T
            shares, dfs = self._degrees(influences)
            # The shares fall short of 1 by whatever rests on a single unit.
            if shares.sum() < 0.8:
                raise Undefined(
                    "a condition or an order has only one unit, or one unit alone fixes the fit"
                )
            by_row = residuals[..., None, :] * influences / np.sqrt(shares.sum())
            errors = np.add.reduceat(by_row, self.units, -1)
            parts = np.stack([errors[..., u] @ errors[..., u].mT for u in self.strata], -3)
        shared, family_df = (0, 0) if pooled else self._shared(by_row, influences)
        spread = parts.sum(-3) + shared
        sizes = np.linalg.eigvalsh(spread)
        if np.any(sizes[..., -1] <= 1e-24 * np.square(values).mean()):
            raise Undefined(NO_VARIANCE)
        if np.any(sizes[..., 0] <= 1e-12 * sizes[..., -1]):
            raise Undefined("too few units differ for a test of so many terms")
        solved = np.linalg.inv(spread)
        wald = np.einsum("...i,...ij,...j", gaps, solved, gaps)
        first = gaps[..., 0] * lengths[0, 0], np.sqrt(spread[..., 0, 0]) * abs(lengths[0, 0])
        if pooled:
            return HypothesisResult(
                *first, wald / q, self.spare, special.fdtrc(q, self.spare, wald / q)
            )
        used = shares > 1e-10
        dfs = dfs * min(1, self.spare / dfs[used].sum())
        if family_df:  # The scarcer of the units and the families decide.
            df = min(dfs[used].sum(), family_df)
            whole = np.array([q * (q + 1) / 2])
            return HypothesisResult(*first, *welch.f_test(wald, q, whole, np.array([df]), df))
        fewest = dfs[shares >= shares.max() / 4].min()
        skews = 0.0 if skews is None else skews[used]
        parts, dfs = parts[..., used, :, :], np.maximum(dfs, fewest)[used]
        ratios = solved[..., None, :, :] @ parts
        loads = ((ratios * ratios.mT).sum((-1, -2)) + np.linalg.trace(ratios) ** 2) / 2
        return HypothesisResult(*first, *welch.f_test(wald, q, loads, dfs, fewest, skews))


def _count(weights: np.ndarray) -> float:
    """How many equal weights these amount to."""
    return float(weights.sum() ** 2 / np.square(weights).sum()) if weights.max() > 1e-50 else 1.0


def _sums(values: np.ndarray, codes: np.ndarray) -> np.ndarray:
    order = np.argsort(codes, kind="stable")
    return np.add.reduceat(values[..., order], _starts(codes[order]), -1)


def _starts(codes: np.ndarray) -> np.ndarray:
    return np.flatnonzero(np.diff(codes, prepend=-1))
