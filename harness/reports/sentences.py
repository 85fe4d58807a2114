"""Results in plain words, for the terminal and both reports."""

from dataclasses import dataclass
from math import floor, log10

from scoring.analysis.power import Needs
from scoring.analysis.results import Analysis, Estimate, FTest, Gain, Hypothesis, Year

UNITS = {"cohort": "cohort means", "subject": "subjects", "scenario": "scenario means"}
METHODS = {
    "pooled": "ANOVA on {}, with contrasts on its pooled error",
    "welch": "Welch's ANOVA on {}, with each contrast on its own two conditions",
    "paired": "ANOVA on {} in blocks, with paired contrasts",
}


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.4f}" if 0.0495 <= p < 0.05 else f"{p:.3f}"


def p_is(p: float) -> str:
    return f"p {p_value(p)}" if p < 0.001 else f"p = {p_value(p)}"


def degrees(df: float) -> str:
    return f"{df:.1f}".removesuffix(".0")


def f_is(test: FTest) -> str:
    how = " by parametric bootstrap" * test.bootstrap
    return f"F({test.df1}, {degrees(test.df2)}) = {test.F:.2f}, {p_is(test.p)}{how}"


def anova(year: Year) -> str:
    if not year.anova:
        return f"No overall test is possible: {year.reason}."
    return f"{METHODS[year.method].format(UNITS[year.unit])}: {f_is(year.anova)}."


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
        ends = f"95% interval {icc.ci_low:z.2f} to {icc.ci_high:z.2f}"
        parts.append(f"The intraclass correlation within cohorts is {icc.value:z.2f} ({ends}).")
    if (eta := year.eta_squared) and eta.ci_low is not None:
        ends = f"{eta.ci_low:.2f} to {eta.ci_high:.2f}"
        parts.append(f"On {UNITS[year.unit]}, η² is {eta.value:.2f} ({ends}).")
    return " ".join(parts).replace("-0", "−0")


@dataclass(frozen=True)
class Scale:
    """Writes scores with as many decimals as their spread deserves."""

    decimals: int = 3

    @classmethod
    def of(cls, analysis: Analysis) -> "Scale":
        found = analysis.conditions.values()
        spread = max((c.max for c in found), default=0) - min((c.min for c in found), default=0)
        return cls(min(12, max(0, 2 - floor(log10(spread * 0.999)))) if spread > 1e-300 else 3)

    def score(self, value: float) -> str:
        return f"{value:z.{self.decimals}f}".replace("-", "−")

    def diff(self, value: float) -> str:
        return f"{value:+z.{self.decimals}f}".replace("-", "−")

    def interval(self, found: Estimate) -> str:
        if found.ci_low is None or found.ci_high is None:
            return ""
        return f" (95% interval {self.diff(found.ci_low)} to {self.diff(found.ci_high)})"

    def claim(self, found: Hypothesis) -> str:
        size, higher = self.score(abs(found.diff)), found.diff >= 0
        if isinstance(found, Gain):
            return (
                f"From {found.since} to {found.year}, {found.condition} gained {size} "
                f"{'more' if higher else 'less'} than {found.against} did{self.interval(found)}."
            )
        side = "higher" if higher else "lower"
        return f"{found.condition} scored {size} {side} than {found.against}{self.interval(found)}."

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


def hypothesis(found: Hypothesis) -> str:
    verb = "gains more than" if isinstance(found, Gain) else "scores higher than"
    return f"{found.condition} {verb} {found.against}"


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
    level = f"{design.alpha * 100:.3g}%"
    assumed = [f"{design.conditions} conditions", f"an SD of {design.sd:.3g}"]
    assumed += [f"an ICC of {design.icc:.2g}"] * (size > 1) + [f"{design.dropout:.0%} dropping out"]
    lines = [
        f"Plan for {needs.cohorts_per_condition_holm:,} {units} per condition: "
        f"{needs.subjects_holm:,} subjects in all. That gives {design.power:.0%} power to find a "
        f"difference of {abs(design.effect):.3g} at {level}/{design.contrasts}, the level that "
        "Holm's adjustment can ask of a planned contrast.",
        f"One contrast alone at {level} would need {needs.cohorts_per_condition:,} {units} per "
        f"condition ({needs.subjects:,} subjects). Both assume {', '.join(assumed)}.",
    ]
    if fixed := needs.fixed:
        lines.append(
            f"With {fixed.cohorts_per_condition:,} {units} per condition, the power is "
            f"{fixed.power_holm:.0%} and the smallest detectable difference is "
            f"{fixed.detectable_holm:.3g}, after Holm's adjustment. "
            + (
                f"Cohorts of {needs.cohort_size_holm:,} reach {design.power:.0%}."
                if needs.cohort_size_holm
                else f"Note that {needs.reason}."
            )
        )
    return lines
