"""What was decided before the scores were seen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ontology.files.errors import InputError
from ontology.files.numbers import parse_number

ALPHA = 0.05


@dataclass(frozen=True)
class Contrast:
    """The hypothesis that `condition` scores higher than `against`."""

    name: str
    condition: str
    against: str


HYPOTHESES = (
    Contrast("H1", "TC2", "TC1"),
    Contrast("H2", "TC2", "TC3"),
    Contrast("H3", "TC2", "TC4"),
)
# Its tools stay the same from year to year, so its gain is the change in difficulty.
BASELINE = "TC3"


@dataclass(frozen=True)
class Plan:
    contrasts: Sequence[Contrast] = ()  # by default those of H1 to H3 that the table allows
    measure: str = "score"
    covariates: Sequence[str] = ()
    factors: Sequence[str] = ()  # exploratory, such as usage profiles
    margin: tuple[float, float] | None = None  # the bounds of equivalence
    floor: float | None = None
    reference: float | None = None
    years: Sequence[str] = ()  # oldest first
    unit: Literal["subject"] | None = None  # subjects were assigned one by one
    paired: bool = False  # every subject was in every condition
    pooled: bool = False  # the classical ANOVA, which assumes equal variances
    welch: bool = False  # never pool variances
    unfinished: Sequence[str] = ()  # years with sessions still to run; "" if there are no years
    seed: int = 0  # of the permutation test


def amended(plan: Plan, conditions: Sequence[str], contrasts: Sequence[str], **stated: Any) -> Plan:
    """The plan with whatever the analyst states in its place. Contrasts come as text."""
    stated["contrasts"] = [parse_contrast(text, conditions) for text in contrasts]
    return replace(
        plan, **{k: v for k, v in stated.items() if v not in (None, [], ()) and v is not False}
    )


def parse_contrast(text: str, conditions: Sequence[str]) -> Contrast:
    """Read `TC2-TC1` or `H1=TC2-TC1`. The known conditions settle names that hold a hyphen."""
    for name, pair in (("", text), text.partition("=")[::2]):
        for dash in re.finditer("[-−>]", pair):
            first, second = pair[: dash.start()].strip(), pair[dash.end() :].strip()
            if first != second and first in conditions and second in conditions:
                return Contrast(name.strip() or f"{first}−{second}", first, second)
    raise InputError(
        f"{text!r} is not a contrast; write A-B or NAME=A-B with two of {', '.join(conditions)}"
    )


def parse_margin(text: str | None) -> tuple[float, float] | None:
    """Read `0.05` as from −0.05 to 0.05, or `-0.02:0.05`."""
    if text is None:
        return None
    try:
        ends = [float(parse_number(part)) for part in text.split(":", 1)]
    except ValueError as error:
        raise InputError(f"{error}; write 0.05 or -0.02:0.05", place="--margin") from None
    return (ends[0], ends[1]) if len(ends) == 2 else (-abs(ends[0]), abs(ends[0]))


def parse_years(text: str | None) -> list[str]:
    return [year.strip() for year in text.split(",")] if text else []
