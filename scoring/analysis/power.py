"""How many cohorts and subjects a study needs, and what a given one can detect."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, isfinite, sqrt
from typing import Any, Literal

import numpy as np
from msgspec import Struct
from scipy import special

from ontology.files.errors import InputError
from scoring.analysis import welch
from scoring.analysis.distributions import root
from scoring.analysis.plan import ALPHA
from scoring.analysis.results import Year

MAX_COHORTS = 100_000
MAX_COHORT_SIZE = 10_000
MAX_CELLS = 200  # conditions, in any design but between subjects
DRAWS = 1_024  # of the groups' variances, over which Welch's power is averaged
# A factorial is sized for a main effect, and an interaction for that of a 2 × 2.
Kind = Literal["between", "crossover", "factorial", "interaction", "cases"]
WITHIN = ("crossover", "cases")


@dataclass(frozen=True)
class Design:
    """`effect` is the difference to find, in the units of `sd`, the subjects' total SD."""

    effect: float
    sd: float = 1.0
    icc: float = 0.0
    cohort_size: int = 10
    conditions: int = 4
    dropout: float = 0.0
    power: float = 0.8
    alpha: float = ALPHA
    contrasts: int = 3
    design: Kind = "between"
    correlation: float = 0.0  # of a person's scores; between subjects, of baseline and score
    cases: int = 10  # for each person, shared equally among the conditions
    sd_ratio: float = 1.0  # of the two sides of the contrast; `sd` is their root mean square
    pooled: bool = False

    def __post_init__(self) -> None:
        rules = {
            "the effect must be a number": isfinite(self.effect),
            "the SD must be above 0": isfinite(self.sd) and self.sd > 0,
            "the ICC must be from 0 to 1": 0 <= self.icc <= 1,
            f"a cohort holds 1 to {MAX_COHORT_SIZE:,}": 1 <= self.cohort_size <= MAX_COHORT_SIZE,
            "there must be at least 2 conditions": self.conditions >= 2,
            "the dropout rate must be at least 0 and below 1": 0 <= self.dropout < 1,
            "alpha must be between 0 and 1": 0 < self.alpha < 1,
            "the power must be above alpha and below 1, such as 0.8": self.alpha < self.power < 1,
            "there must be at least 1 contrast": self.contrasts >= 1,
            "the correlation must be at least 0 and below 1": 0 <= self.correlation < 1,
            "each person needs at least 2 cases": self.cases >= 2,
            "the ratio of SDs must be from 0.001 to 1,000": 1e-3 <= self.sd_ratio <= 1e3,
            f"this design may have at most {MAX_CELLS} conditions": (
                self.design == "between" or self.conditions <= MAX_CELLS
            ),
        }
        if broken := [rule for rule, kept in rules.items() if not kept]:
            raise InputError(broken[0])

    @property
    def holm(self) -> "Design":
        """At the level that Holm's method asks of the smallest p."""
        return replace(self, alpha=self.alpha / self.contrasts, contrasts=1)


class Point(Struct, frozen=True):
    """One size of study: its power, and the smallest effect it finds with the power asked."""

    cohorts_per_condition: int
    power: float
    power_holm: float
    detectable: float
    detectable_holm: float


class Needs(Struct, frozen=True):
    design: Design
    cohorts_per_condition: int
    cohorts_per_condition_holm: int
    subjects: int
    subjects_holm: int
    curve: list[Point]
    # For a number of cohorts fixed beforehand.
    fixed: Point | None = None
    cohort_size_holm: int | None = None
    reason: str | None = None


def f_power(df1: float, df2: float, noncentrality: float, alpha: float) -> float:
    critical = special.fdtri(df1, df2, 1 - alpha)
    return float(1 - np.nan_to_num(special.ncfdtr(df1, df2, min(noncentrality, 1e9), critical)))


def power(design: Design, cohorts: float) -> float:
    """Of one two-sided contrast. With periods, `cohorts` is all of them over the conditions."""
    # Those who stay are binomial. A cohort's mean has the subjects' variance times E[1/size].
    size, stay = design.cohort_size, 1 - design.dropout
    if design.design in WITHIN:  # one who leaves at any point still gives their runs so far
        periods = design.cases if design.design == "cases" else design.conditions
        stay = 1 - design.dropout * periods / (2 * periods - 2)
    sizes = np.arange(1, size + 1)
    chances = -np.diff(special.bdtrc(np.arange(size + 1), size, stay))
    variance = design.icc + (1 - design.icc) * float(np.average(1 / sizes, weights=chances))
    if (left := cohorts * float(chances.sum())) <= 1:
        return 0.0
    parts, each = _error(design, left)
    shift = min(abs(design.effect / design.sd), 1e6) / sqrt(variance * sum(parts))
    if design.pooled:
        return f_power(1, design.conditions * (left - 1), shift**2, design.alpha)
    reach = _reach(tuple(part / sum(parts) for part in parts), each - 1, design.alpha)
    return float(np.mean(special.ndtr(shift - reach) + special.ndtr(-shift - reach)))


def _error(design: Design, units: float) -> tuple[list[float], float]:
    """Each group's part of the contrast's variance, for an SD of 1, and the units in a group."""
    k, rho, total = design.conditions, design.correlation, design.conditions * units
    narrow = 2 / (1 + design.sd_ratio**2)
    wide = 2 - narrow
    if design.design == "crossover":
        return [2 * (1 - rho * sqrt(narrow * wide)) / total / k] * k, units
    if design.design == "cases":
        # Periods and scenarios use up two people's worth of cases, and make some count for more.
        return [2 * k * (1 - rho) / design.cases / max(1, total - 2)], 0.9 * total
    left = (1 - rho**2) * (1 + 1 / max(1, total - k - 1) if rho else 1)  # by a baseline
    cells, weight = {"between": (2, 1), "factorial": (k, 2 / k), "interaction": (4, 1)}[
        design.design
    ]
    return [left * weight**2 * (narrow, wide)[at % 2] / units for at in range(cells)], units


@lru_cache(256)
def _reach(shares: tuple[float, ...], df: float, alpha: float) -> np.ndarray:
    """Half the interval in true standard errors, over an even spread of estimated variances."""
    quantiles = special.chdtri(df, (np.arange(DRAWS) + 0.5) / DRAWS) / df
    seen = np.random.default_rng(0).permuted(np.outer(quantiles, shares), axis=0)
    loads = np.square(seen / seen.sum(1, keepdims=True))
    dfs = welch.f_test(0, 1, loads, np.full(len(shares), df), df)[1]
    return special.stdtrit(dfs, 1 - alpha / 2) * np.sqrt(seen.sum(1))


def cohorts_needed(design: Design) -> float:
    """For each condition, before rounding up."""
    if power(design, MAX_COHORTS) < design.power:
        raise InputError(
            f"{design.power:.0%} power cannot be reached: an effect of {design.effect:g} would "
            f"need more than {MAX_COHORTS:,} cohorts per condition"
        )
    return root(lambda cohorts: power(design, cohorts) - design.power, 2, MAX_COHORTS)


def detectable(design: Design, cohorts: float) -> float:
    def spare(effect: float) -> float:
        return power(replace(design, effect=effect), cohorts) - design.power

    return root(spare, 0, 1000 * design.sd)


def needs(design: Design, cohorts: int | None = None) -> Needs:
    def point(count: int) -> Point:
        both = (design, design.holm)
        return Point(count, *(power(d, count) for d in both), *(detectable(d, count) for d in both))

    plain, strict = (ceil(cohorts_needed(d) - 1e-9) for d in (design, design.holm))
    counts = {*np.linspace(2, max(8, strict * 1.5), 12).round().astype(int).tolist(), plain, strict}
    fixed = size = reason = None
    if cohorts is not None:
        if not 2 <= cohorts <= MAX_COHORTS:
            raise InputError(f"a test needs 2 to {MAX_COHORTS:,} cohorts per condition")
        fixed, size = point(cohorts), _size_needed(design.holm, cohorts)
        if size is None:
            reason = (
                f"with {cohorts} cohorts per condition, no cohort size up to {MAX_COHORT_SIZE:,} "
                f"reaches {design.power:.0%} power; add cohorts instead"
            )
    seats = design.cohort_size * design.conditions
    curve = [point(count) for count in sorted(counts)]
    return Needs(design, plain, strict, plain * seats, strict * seats, curve, fixed, size, reason)


def _size_needed(design: Design, cohorts: int) -> int | None:
    def enough(size: int) -> bool:
        return power(replace(design, cohort_size=size), cohorts) >= design.power

    size = 1 + bisect_left(range(1, MAX_COHORT_SIZE + 1), True, key=enough)
    return size if size <= MAX_COHORT_SIZE else None


def from_pilot(pilot: Year) -> dict[str, Any]:
    """The fields of a Design that a pilot can estimate. Its first contrast gives the effect."""
    found = {name: c for name, c in pilot.conditions.items() if c.unit == pilot.unit and c.n > 1}
    tests: list[Any] = [*pilot.hypotheses] or [*pilot.tukey]
    sides = [*pilot.hypotheses[0].weights] if pilot.hypotheses else [*found][:2]
    compared = [found[name] for name in sides if name in found and not pilot.pooled]
    variances = [(c.sd or 0) ** 2 for c in compared or found.values()]
    weights = None if compared else [c.n - 1 for c in found.values()]
    if not found or not (variance := float(np.average(variances, weights=weights))):
        raise InputError("the pilot's scores do not vary within conditions, so it gives no SD")
    began = sum(flow.enrolled - flow.excluded - flow.no_shows for flow in pilot.flow)
    dropout = sum(flow.dropouts for flow in pilot.flow) / began
    size = sum(c.n for c in found.values()) / sum(c.units for c in found.values())
    values = {"dropout": dropout, "conditions": max(2, len(pilot.conditions)), "sd": sqrt(variance)}
    values |= {
        "cohort_size": round(size / (1 - dropout)) if size > 1 else 1,
        "pooled": pilot.pooled,
    }
    if len(compared) > 1:
        values["sd_ratio"] = sqrt(max(variances) / max(min(variances), max(variances) / 1e4))
    if pilot.icc:
        values["icc"] = max(0.0, pilot.icc.value)
    if tests:
        values |= {"effect": abs(tests[0].diff), "contrasts": len(tests)}
    if pilot.method == "within" and tests and tests[0].se:
        # The correlation that gives a crossover of the pilot's size the pilot's own error.
        alike = 1 - tests[0].se ** 2 * pilot.subjects / (2 * variance)
        within = {"design": "crossover", "sd_ratio": 1, "icc": 0}
        return values | within | {"correlation": min(max(0, alike), 0.999)}
    return values


def design_of(pilot: Year | None, **stated: Any) -> Design:
    """The values that are stated, then the pilot's, then the defaults."""
    values = from_pilot(pilot) if pilot else {}
    if values.get("design", stated.get("design")) != stated.get("design") is not None:
        del values["correlation"]  # it means something else in another design
    values |= {name: value for name, value in stated.items() if value is not None}
    kind = values.get("design", "between")
    if kind != "between":
        values = {
            "cohort_size": 1,
            "contrasts": 1,
            "conditions": 2 if kind in WITHIN else 4,
        } | values
    if "effect" not in values:
        raise InputError("give the difference to find as the effect, or a pilot that shows one")
    if kind in WITHIN and "correlation" not in values:
        raise InputError("give the correlation between one person's scores, such as 0.5")
    if "icc" not in values and values.get("cohort_size") != 1:
        why = "the pilot has too few cohorts to show how alike their members are; " * bool(pilot)
        raise InputError(
            f"{why}give the icc, such as 0.1, or a cohort size of 1 for single subjects"
        )
    return Design(**values)
