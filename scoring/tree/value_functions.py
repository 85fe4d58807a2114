"""Single-attribute value functions: from a leaf's measure, in its own unit, to [0, 1]."""

import math
from bisect import bisect_right
from itertools import pairwise
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class Strict(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )


class Linear(Strict):
    """0 at `worst` and 1 at `best`, whichever is the larger."""

    worst: float
    """The measure that is worth 0."""
    best: float
    """The measure that is worth 1."""

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.worst == self.best:
            raise ValueError("worst and best must differ; for a step, use a threshold")
        return self

    def __call__(self, measure: float) -> float:
        return min(1.0, max(0.0, (measure - self.worst) / (self.best - self.worst)))

    def __str__(self) -> str:
        return f"linear from 0 at {self.worst:g} to 1 at {self.best:g}"


class Exponential(Linear):
    """A curve from `worst` to `best`. A positive `rate` makes the first gains count most."""

    rate: float = Field(ge=-100, le=100)
    """How much the curve bends. At 0 it is straight."""

    def __call__(self, measure: float) -> float:
        share = super().__call__(measure)
        return math.expm1(-self.rate * share) / math.expm1(-self.rate) if self.rate else share

    def __str__(self) -> str:
        return f"exponential (rate {self.rate:g}) from 0 at {self.worst:g} to 1 at {self.best:g}"


class Threshold(Strict):
    """1 within the bounds, which are included, and 0 outside them."""

    at_least: float | None = None
    """The lowest measure that is worth 1."""
    at_most: float | None = None
    """The highest measure that is worth 1."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give at_least, at_most or both")
        if self.at_least is not None and not self(self.at_least):
            raise ValueError("at_least is above at_most")
        return self

    def __call__(self, measure: float) -> float:
        return float(
            (self.at_least is None or measure >= self.at_least)
            and (self.at_most is None or measure <= self.at_most)
        )

    def __str__(self) -> str:
        bounds = [f"{name.replace('_', ' ')} {at:g}" for name, at in self if at is not None]
        return f"1 if {' and '.join(bounds)}, else 0"


class ValueFunction(Strict):
    """Exactly one of five shapes."""

    linear: Linear | None = None
    """A straight line from 0 to 1."""
    exponential: Exponential | None = None
    """A curve from 0 to 1."""
    threshold: Threshold | None = None
    """1 within bounds, and 0 outside them."""
    piecewise: tuple[tuple[float, float], ...] | None = Field(
        None, min_length=2, description="[measure, value] points, joined by straight lines."
    )
    overrun: float | None = Field(
        None, gt=0, description="For used / budget: the overrun that halves the value."
    )

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if sum(shape is not None for _, shape in self) != 1:
            raise ValueError(f"give exactly one of {', '.join(type(self).model_fields)}")
        points = self.piecewise or ()
        if any(left[0] >= right[0] for left, right in pairwise(points)):
            raise ValueError("the measures of piecewise points must rise")
        if any(not 0 <= value <= 1 for _, value in points):
            raise ValueError("the values of piecewise points must lie between 0 and 1")
        return self

    def __call__(self, measure: float) -> float:
        if self.overrun:
            return 1 / (1 + (max(0.0, measure - 1) / self.overrun) ** 2)
        if shape := self.linear or self.exponential or self.threshold:
            return shape(measure)
        points = self.piecewise or ()
        right = min(max(bisect_right(points, (measure,)), 1), len(points) - 1)
        (x0, y0), (x1, y1) = points[right - 1], points[right]
        share = min(1.0, max(0.0, (measure - x0) / (x1 - x0)))
        return y0 * (1 - share) + y1 * share

    def __str__(self) -> str:
        if self.overrun:
            return f"1 / (1 + (overrun / {self.overrun:g})²), overrun = max(0, measure − 1)"
        if self.piecewise:
            return "piecewise through " + ", ".join(f"({x:g}, {y:g})" for x, y in self.piecewise)
        return str(self.linear or self.exponential or self.threshold)
