"""How many cohorts and subjects a study needs, and what a given one can detect."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from math import ceil, isfinite, sqrt
from typing import Any

import numpy as np
from msgspec import Struct
from scipy import special

from ontology.files.errors import InputError
from scoring.analysis.distributions import root
from scoring.analysis.plan import ALPHA
from scoring.analysis.results import Year

MAX_COHORTS = 100_000
MAX_COHORT_SIZE = 10_000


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


def anova_power(conditions: int, units: float, cohens_f: float, alpha: float = ALPHA) -> float:
    """The power of the overall test, with `units` in each condition."""
    shift = conditions * units * cohens_f**2
    return f_power(conditions - 1, conditions * (units - 1), shift, alpha)


def power(design: Design, cohorts: float) -> float:
    """Of one two-sided contrast of cohort means, on the error pooled over all conditions."""
    # Those who stay are binomial. A cohort's mean has the subjects' variance times E[1/size].
    size, stay = design.cohort_size, 1 - design.dropout
    sizes = np.arange(1, size + 1)
    chances = -np.diff(special.bdtrc(np.arange(size + 1), size, stay))
    variance = design.icc + (1 - design.icc) * float(np.average(1 / sizes, weights=chances))
    if (left := cohorts * float(chances.sum())) <= 1:
        return 0.0
    shift = min(abs(design.effect / design.sd), 1e6) ** 2 * left / (2 * variance)
    return f_power(1, design.conditions * (left - 1), shift, design.alpha)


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


def from_pilot(pilot: Year) -> dict[str, float]:
    """The fields of a Design that a pilot can estimate. Its first contrast gives the effect."""
    found = [c for c in pilot.conditions.values() if c.unit == pilot.unit]
    spare = sum(c.n - 1 for c in found)
    if not spare or not (variance := sum((c.sd or 0) ** 2 * (c.n - 1) for c in found) / spare):
        raise InputError("the pilot's scores do not vary within conditions, so it gives no SD")
    enrolled = sum(flow.enrolled - flow.excluded for flow in pilot.flow)
    dropout = sum(flow.dropouts for flow in pilot.flow) / enrolled
    values = {"dropout": dropout, "conditions": max(2, len(pilot.conditions))}
    values["cohort_size"] = round(
        sum(c.n for c in found) / sum(c.units for c in found) / (1 - dropout)
    )
    if alike := pilot.icc:
        values["icc"] = max(0.0, alike.value)
        variance = max(variance, alike.ms_within / max(1e-12, 1 - values["icc"]))
    if pilot.hypotheses:
        values |= {"effect": abs(pilot.hypotheses[0].diff), "contrasts": len(pilot.hypotheses)}
    elif pilot.tukey:
        values |= {"effect": abs(pilot.tukey[0].diff), "contrasts": len(pilot.tukey)}
    return values | {"sd": sqrt(variance)}


def design_of(pilot: Year | None, **stated: float | None) -> Design:
    """The values that are stated, then the pilot's, then the defaults."""
    values: dict[str, Any] = from_pilot(pilot) if pilot else {}
    values |= {name: value for name, value in stated.items() if value is not None}
    if "effect" not in values:
        raise InputError("give the difference to find as the effect, or a pilot that shows one")
    if "icc" not in values and values.get("cohort_size") != 1:
        why = "the pilot has too few cohorts to show how alike their members are; " * bool(pilot)
        raise InputError(
            f"{why}give the icc, such as 0.1, or a cohort size of 1 for single subjects"
        )
    return Design(**values)
