"""The column under analysis, and the scale that it lies on."""

from dataclasses import dataclass
from math import exp
from typing import TypeVar

import numpy as np
from msgspec import Struct
from msgspec.structs import asdict, replace

from ontology.files.errors import InputError
from scoring.analysis.plan import Plan
from scoring.analysis.results import Estimate
from scoring.analysis.scores import PERCEIVED, Scores
from scoring.analysis.welch import UNBOUNDED, Ends

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Measured:
    """Every number here is less `offset`, the leading digits that all the values share."""

    values: np.ndarray  # NaN where a row does not count
    offset: float
    floor: float
    reference: float
    ends: Ends  # where the scale is known to stop


def ends_of(
    name: str, values: np.ndarray, floor: float | None = None, top: float | None = None
) -> Ends:
    """0 and 1, or −1 and 1, if the values fit, or else the stated ends that no value passes."""
    low, high = np.nanmin(values, initial=np.inf), np.nanmax(values, initial=-np.inf)
    # These two have wider scales, even if a small study's values happen to fit.
    if low >= -1 and high <= 1 and name not in ("minutes", PERCEIVED):
        floor, top = (0 if low >= 0 else -1), 1
    return (
        floor if floor is not None and floor <= low else -np.inf,
        top if top is not None and top >= high else np.inf,
    )


def measured(scores: Scores, plan: Plan, counts: np.ndarray) -> Measured:
    """The floor and the reference are as stated, or 0 and 1 if that fits, or the extremes seen."""
    values, offset = scores.numbers(plan.measure)
    values, stated = np.where(counts, values, np.nan), (plan.floor, plan.reference)
    if plan.log:
        if (wrong := values + offset <= 0).any():
            at = int(wrong.argmax())
            cause = f"{scores.subjects[at]} has a {plan.measure} of {values[at] + offset:g}"
            raise InputError(f"{cause}, and --log needs values above 0", scores.file)
        values, offset, stated = np.log(values + offset), 0.0, (None, None)
    whole = values[~np.isnan(values)] + offset
    low, high = (float(whole.min()), float(whole.max())) if len(whole) else (0.0, 1.0)
    if low >= 0 and high <= 1 and not plan.log:
        low, high = 0.0, 1.0
    floor, reference = (
        s if end is None else end for s, end in zip((low, high), stated, strict=True)
    )
    ends = UNBOUNDED if plan.log else ends_of(plan.measure, whole, *stated)
    return Measured(
        values, offset, floor - offset, reference - offset, (ends[0] - offset, ends[1] - offset)
    )


def with_ratios(found: T) -> T:
    """A result in which every difference of logarithms is also given as a ratio."""
    if isinstance(found, list):
        return [with_ratios(each) for each in found]  # type: ignore[return-value]
    if isinstance(found, Estimate):
        logs = {"ratio": found.diff, "ratio_low": found.ci_low, "ratio_high": found.ci_high}
        return replace(found, **{k: exp(min(v, 700)) for k, v in logs.items() if v is not None})
    if isinstance(found, Struct):
        # The other outcomes are on their own scales.
        parts = {k: with_ratios(v) for k, v in asdict(found).items() if k != "outcomes"}
        return replace(found, **parts)
    return found
