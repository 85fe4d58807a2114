"""What was decided before the scores were seen."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ontology.files.errors import InputError
from ontology.files.numbers import parse_number

ALPHA = 0.05
MAX_CONTRAST = 1_000  # characters


@dataclass(frozen=True)
class Contrast:
    """The hypothesis that `condition` scores higher than `against`.

    Any other contrast has `terms`, its text as `condition`, and no `against`.
    """

    name: str
    condition: str
    against: str
    terms: tuple[tuple[str, float], ...] = ()

    @property
    def weights(self) -> dict[str, float]:
        return dict(self.terms) or {self.condition: 1.0, self.against: -1.0}


HYPOTHESES = (
    Contrast("H1", "TC2", "TC1"),
    Contrast("H2", "TC2", "TC3"),
    Contrast("H3", "TC2", "TC4"),
)
# Its tools stay the same from year to year, so its gain is the change in difficulty.
CONTROL = "TC3"


@dataclass(frozen=True)
class Plan:
    contrasts: Sequence[Contrast] = ()  # by default those of H1 to H3 that the table allows
    measure: str = "score"
    log: bool = False  # analyse the measure's logarithm, so that differences are ratios
    baseline: str | None = None  # a column from before the treatment; verdicts allow for it
    covariates: Sequence[str] = ()  # allowed for in a second analysis, beside the verdicts
    crossed: Sequence[str] = ()  # the factors of a factorial design
    declared: Sequence[str] = ()  # a study's conditions; an effect is later levels less earlier
    factors: Sequence[str] = ()  # exploratory, such as usage profiles
    margin: tuple[float, float] | None = None  # the bounds of equivalence
    floor: float | None = None
    reference: float | None = None
    years: Sequence[str] = ()  # oldest first
    unit: Literal["subject"] | None = None  # subjects were assigned one by one
    paired: bool = False  # every subject was in every condition
    pooled: bool = False  # the classical ANOVA, which assumes equal variances
    welch: bool = False  # the default test, even where `pooled` was declared
    unfinished: Sequence[str] = ()  # years with sessions still to run; "" if there are no years
    notes: Sequence[str] = ()  # what a study knows that its table does not
    seed: int = 0  # of the permutation test


def amended(plan: Plan, conditions: Sequence[str], contrasts: Sequence[str], **stated: Any) -> Plan:
    """The plan with whatever the analyst states in its place. Contrasts come as text."""
    stated["contrasts"] = [parse_contrast(text, conditions) for text in contrasts]
    if stated.get("measure") not in (None, plan.measure):
        baseline = None if stated["measure"] == plan.baseline else plan.baseline
        plan = replace(plan, floor=None, reference=None, baseline=baseline, log=False)
    return replace(
        plan, **{k: v for k, v in stated.items() if v not in (None, [], ()) and v is not False}
    )


def parse_contrast(text: str, conditions: Sequence[str]) -> Contrast:
    """Read `TC2-TC1`, `H1=TC2-TC1` or `N=(A-B)-(C-D)`.

    The known conditions settle names that hold a hyphen or a slash.
    """
    readings = (("", text), text.partition("=")[::2])
    for name, pair in readings:
        for dash in re.finditer("[-−>]", pair):
            first, second = pair[: dash.start()].strip(), pair[dash.end() :].strip()
            if first != second and first in conditions and second in conditions:
                return Contrast(name.strip() or f"{first}−{second}", first, second)
    for name, formula in readings if len(text) <= MAX_CONTRAST else ():
        if terms := _terms(formula, conditions):
            if abs(total := sum(terms.values())) > 1e-9:
                raise InputError(
                    f"the weights of {text!r} add up to {total:g}, not 0; "
                    "compare like with like, as in (A+B)/2-C"
                )
            return Contrast(name.strip() or formula.strip(), formula.strip(), "", (*terms.items(),))
    raise InputError(
        f"{text!r} is not a contrast; write A-B, NAME=A-B or NAME=(A-B)-(C-D) "
        f"with some of {', '.join(conditions)}"
    )


def _terms(formula: str, conditions: Sequence[str]) -> dict[str, float]:
    """Each condition's weight in a sum, or nothing if the text is no such sum."""
    names = "|".join(map(re.escape, sorted(conditions, key=len, reverse=True)))
    # A number after / or before * is a number, even where a condition has that name.
    token = rf"(/\s*[\d.]+|[\d.]+\s*\*)|(?<![\w.])({names})(?![\w.])"
    code = re.sub(token, lambda m: m[1] or f"[{list(conditions).index(m[2])}]", formula)

    def weights(node: ast.expr, times: float) -> list[tuple[str, float]]:
        match node:
            case ast.List([ast.Constant(int(at))]):
                return [(conditions[at], times)]
            case ast.BinOp(left, ast.Add(), right):
                return weights(left, times) + weights(right, times)
            case ast.BinOp(left, ast.Sub(), right):
                return weights(left, times) + weights(right, -times)
            case ast.UnaryOp(ast.USub(), inner):
                return weights(inner, -times)
            case ast.BinOp(ast.Constant(int(by) | float(by)), ast.Mult(), inner):
                return weights(inner, times * by)
            case ast.BinOp(inner, ast.Div(), ast.Constant(int(by) | float(by))):
                return weights(inner, times / by)
        raise ValueError

    terms: dict[str, float] = {}
    try:
        for name, weight in weights(ast.parse(code.replace("−", "-").strip(), mode="eval").body, 1):
            terms[name] = terms.get(name, 0.0) + weight
    except (ValueError, SyntaxError, ArithmeticError, IndexError, RecursionError):
        return {}
    return {name: weight for name, weight in terms.items() if 1e-9 < abs(weight) < 1e9}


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
