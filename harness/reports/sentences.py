"""Results in plain words, for the terminal and both reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor, log10

from scoring.analysis.power import WITHIN, Needs
from scoring.analysis.results import (
    Analysis,
    Estimate,
    FTest,
    Gain,
    Hypothesis,
    Interval,
    Summary,
    Year,
)
from scoring.analysis.scores import PERCEIVED

UNITS = {"cohort": "cohort means", "subject": "subjects", "scenario": "scenario means"}
METHODS = {
    "pooled": "the classical ANOVA on {}, with contrasts on its pooled error",
    "welch": "Welch's ANOVA on {}, with each contrast on its own conditions' errors",
    "paired": "a comparison of {} in blocks",
    "within": "a comparison within {}, allowing for period and scenario",
}
NAMES = {"minutes": "Minutes", "after": "Later unaided test", "score": "Score"}


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.4f}" if 0.0495 <= p < 0.05 else f"{p:.3f}"


def p_is(p: float) -> str:
    return f"p {p_value(p)}" if p < 0.001 else f"p = {p_value(p)}"


def degrees(df: float) -> str:
    return f"{df:.1f}".removesuffix(".0")


def f_is(test: FTest) -> str:
    how = " after a correction for few units or skewed scores" * test.corrected
    return f"F({test.df1}, {degrees(test.df2)}) = {test.F:.2f}, {p_is(test.p)}{how}"


def cut_note(means: Iterable[Summary | Interval]) -> str:
    cut = any(each.ci_low == 0 or each.ci_high == 1 for each in means)
    return " An interval that would pass 0 or 1, the ends of the scale, is cut there." * cut


def method(year: Year) -> str:
    units = f"{year.unit}s" if year.method == "within" else UNITS[year.unit]
    text = METHODS[year.method].format(units)
    if year.pooled and year.method != "pooled":
        text += ", on one pooled error"
    return f"{text}, adjusted for {year.baseline}" if year.baseline else text


def anova(year: Year) -> str:
    if not year.anova:
        return f"No overall test is possible: {year.reason}."
    return f"The overall test is {method(year)}: {f_is(year.anova)}."


def variance(year: Year) -> str:
    """Whether conditions outweigh the differences between subjects."""
    parts = []
    if shares := year.shares:
        cohorts = "" if shares.cohorts is None else f", cohorts for {shares.cohorts:.0%}"
        rest = "scenarios and runs" if year.unit == "scenario" else "subjects"
        parts.append(
            f"Conditions account for {shares.conditions:.0%} of the variance in scores{cohorts} "
            f"and {rest} for {shares.subjects:.0%}."
        )
    if icc := year.icc:
        ends = f"95% interval {icc.ci_low:z.2f} to {icc.ci_high:z.2f}, if variances are equal"
        parts.append(f"The intraclass correlation within cohorts is {icc.value:z.2f} ({ends}).")
    return " ".join(parts).replace("-0", "−0")


@dataclass(frozen=True)
class Scale:
    """Writes scores with as many decimals as their spread deserves."""

    decimals: int = 3
    measure: str = "score"
    log: bool = False

    @classmethod
    def of(cls, analysis: Analysis) -> "Scale":
        found = analysis.conditions.values()
        spread = max((c.max for c in found), default=0) - min((c.min for c in found), default=0)
        decimals = min(12, max(0, 2 - floor(log10(spread * 0.999)))) if spread > 1e-300 else 3
        return cls(max(3, decimals) if analysis.log else decimals, analysis.measure, analysis.log)

    @property
    def title(self) -> str:
        return (f"log of {self.measure}" if self.log else self.measure).capitalize()

    @property
    def points(self) -> "Scale":
        """For nodes and sessions, which are scores whatever the verdicts rest on."""
        return self if self.title == "Score" else Scale()

    def score(self, value: float) -> str:
        return f"{value:z.{self.decimals}f}".replace("-", "−")

    def diff(self, value: float) -> str:
        return f"{value:+z.{self.decimals}f}".replace("-", "−")

    def interval(self, found: Estimate) -> str:
        if found.ci_low is None or found.ci_high is None:
            return ""
        return f" (95% interval {self.diff(found.ci_low)} to {self.diff(found.ci_high)})"

    def claim(self, found: Hypothesis) -> str:
        first, second, interval = found.condition, found.against, self.interval(found)
        on = "" if self.measure == "score" else f"On {self.measure}, "
        if isinstance(found, Gain):
            moves = " and ".join(
                f"{name} {'rose' if change >= 0 else 'fell'} by {self.score(abs(change))}"
                for name, change in found.changes.items()
            )
            return (
                f"From {found.since} to {found.year}, {moves}. "
                f"So {label(found)} changed by {self.diff(found.diff)}{interval}."
            )
        if found.ratio is not None and second:
            ends = (
                found.ratio_low
                and f" (95% interval {found.ratio_low:.3g} to {found.ratio_high:.3g})"
            )
            return f"{on}{first} was {found.ratio:.3g} times {second}{ends or ''}."
        if not second:
            return f"{on}{first} is {self.diff(found.diff)}{interval}."
        size, side = self.score(abs(found.diff)), "higher" if found.diff >= 0 else "lower"
        return f"{on}{first} {'was' if on else 'scored'} {size} {side} than {second}{interval}."

    def grounds(self, found: Hypothesis) -> str:
        if found.reason or found.p is None:
            return f"No verdict: {found.reason}."
        alone = isinstance(found, Gain) and found.primary
        parts = [p_is(found.p) if alone else f"Holm-adjusted {p_is(found.p)}"]
        if g := found.hedges_g:
            text = f"{g.value:.2f} SD ({g.ci_low:.2f} to {g.ci_high:.2f})"
            parts.append(f"effect size {text.replace('-', '−')}")
        text = "; ".join(parts) + "."
        if same := found.equivalence:
            shown = "Equivalent" if same.equivalent else "Not shown to be equivalent"
            text += (
                f" {shown} within {self.diff(same.low)} to {self.diff(same.high)} ({p_is(same.p)})."
            )
        if found.verdict == "undecided" and (found.p_unadjusted or 0) < 0.05:
            text += (
                " The interval leaves out zero, but not once all the hypotheses are allowed for."
            )
        return text


def label(found: Hypothesis) -> str:
    return f"{found.condition} − {found.against}" if found.against else found.condition


def hypothesis(found: Hypothesis, measure: str) -> str:
    if not found.against:
        return f"{found.condition} {'rises' if isinstance(found, Gain) else 'is above zero'}"
    if isinstance(found, Gain):
        return f"{found.condition} improves relative to {found.against}"
    if measure != "score":
        return f"{found.condition} is higher than {found.against} on {measure}"
    return f"{found.condition} scores higher than {found.against}"


def perceived(year: Year, scale: Scale) -> list[str]:
    """What people thought of each assistant, beside what it was measured to do."""
    said = next((each.conditions for each in year.outcomes if each.name == PERCEIVED), {})
    lines, fine = [], Scale(1)
    for name, found in said.items():
        rating = Estimate(diff=found.unit_mean, ci_low=found.ci_low, ci_high=found.ci_high)
        line = (
            f"People in {name} put the assistant's help at {fine.diff(rating.diff)}"
            f"{fine.interval(rating)}, on a scale from −3, hindered, to +3, helped."
        )
        own = [h for h in year.hypotheses if name in (h.condition, h.against)]
        # Those who were not asked had no assistant, and so are the ones to measure it against.
        for measured in [h for h in own if h.weights.keys() - said.keys()] or own:
            line += f" Measured: {scale.claim(measured)}"
        lines.append(line)
    return lines


def fragile(year: Year) -> list[str]:
    """The verdicts that depend on what those without a score would have scored."""
    verdicts = {found.name: found.verdict for found in year.hypotheses}
    return [
        f"{again.name} becomes {again.verdict} if those without a score are given the {bound.at}."
        for bound in year.bounds
        for again in bound.hypotheses
        if verdicts.get(again.name) not in (again.verdict, "withheld", None)
    ]


def advice(needs: Needs) -> list[str]:
    design, size = needs.design, needs.design.cohort_size
    units = "subjects" if size == 1 else f"cohorts of {size}"
    units += {"crossover": " per order", "cases": f" × {design.conditions}"}.get(
        design.design, " per condition"
    )
    level = f"{design.alpha * 100:.3g}%"
    assumed = [f"{design.conditions} conditions", f"an SD of {design.sd:.3g}"]
    assumed += [f"an ICC of {design.icc:.2g}"] * (size > 1) + [f"{design.dropout:.0%} dropping out"]
    assumed += [f"{design.cases} cases each"] * (design.design == "cases")
    assumed += [f"SDs in the ratio {design.sd_ratio:.3g}"] * (design.sd_ratio != 1)
    if design.correlation:
        between = "a person's scores" if design.design in WITHIN else "baseline and score"
        assumed.append(f"a correlation of {design.correlation:.2g} between {between}")
    assumed.append("the pooled test" if design.pooled else "the default test")
    sought = {"factorial": "a main effect", "interaction": "an interaction"}
    strict = f"/{design.contrasts}, the level that Holm's adjustment can ask of a planned contrast"
    lines = [
        f"Plan for {needs.cohorts_per_condition_holm:,} {units}: {needs.subjects_holm:,} subjects "
        f"in all. That gives {design.power:.0%} power to find "
        f"{sought.get(design.design, 'a difference')} of {abs(design.effect):.3g} at {level}"
        f"{strict * (design.contrasts > 1)}. It assumes {', '.join(assumed)}."
    ]
    if design.contrasts > 1:
        lines.append(
            f"One contrast alone at {level} would need {needs.cohorts_per_condition:,} {units} "
            f"({needs.subjects:,} subjects)."
        )
    if fixed := needs.fixed:
        lines.append(
            f"With {fixed.cohorts_per_condition:,} {units}, the power is "
            f"{fixed.power_holm:.0%} and the smallest detectable difference is "
            f"{fixed.detectable_holm:.3g}, after Holm's adjustment. "
            + (
                f"Cohorts of {needs.cohort_size_holm:,} reach {design.power:.0%}."
                if needs.cohort_size_holm
                else f"Note that {needs.reason}."
            )
        )
    return lines
