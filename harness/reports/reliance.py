"""Whether the person adds anything: three questions in plain words, and the reliance measures."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from harness.reports.exhibits import Paragraph, Part
from harness.reports.findings import Findings
from harness.reports.sentences import Scale, p_is
from harness.reports.sheet import SHARE, Number, Sheet, number
from harness.simulation.assistant_alone import alone_name
from scoring.analysis.analyze import analyze
from scoring.analysis.plan import Contrast
from scoring.analysis.results import Hypothesis, Interval
from scoring.analysis.scores import UPTIME
from scoring.analysis.synergy import against_alone, mean_of, share_of
from scoring.behaviour.reliance import MEASURES

TITLES = {
    "over_reliance": "Over-reliance",
    "under_reliance": "Under-reliance",
    "relative_ai_reliance": "Relative AI reliance",
    "relative_self_reliance": "Relative self-reliance",
    "advice_sensitivity": "Sensitivity (d′)",
    "advice_bias": "Bias (c)",
}
# The column that counts the cases behind a share.
CASES = {"over_reliance": "wrong_advice", "under_reliance": "right_advice"}
ANSWERS = {"supported": "Yes.", "contradicted": "No.", "undecided": "Undecided."}
SCALE = Scale()


class PlainAnswer(NamedTuple):
    question: str
    # One for each assisted condition.
    lines: list[str]


class RelianceReport:
    def __init__(self, findings: Findings):
        self._findings, sample = findings, findings.samples[-1]
        table = findings.latest.scores
        rows = table[(sample.included & ~sample.excluded)[-len(table) :]]
        rows = rows.astype({"condition": str})
        people = rows[rows["kind"] != "agent"] if "kind" in rows else rows
        groups = {
            str(name): group
            for name, group in people.groupby("condition", sort=False)
            if name in findings.year.conditions
        }
        # A table from elsewhere does not say who had an assistant, and gets no such section.
        marked = {UPTIME, "over_reliance"} <= set(rows)
        self._pairs = {n: g for n, g in groups.items() if marked and g[UPTIME].notna().any()}
        self._unaided = {n: g for n, g in groups.items() if n not in self._pairs}
        self._rows, self._help = rows, self._helped()

    @cached_property
    def answers(self) -> list[PlainAnswer]:
        questions = {
            "Did the assistant help?": self._did_it_help,
            "Did the pair beat the assistant alone?": self._beat_the_assistant,
            "How often did people take wrong advice?": self._took_wrong_advice,
        }
        named = len(self._pairs) > 1
        return [
            PlainAnswer(question, [f"{name}: " * named + answer(name) for name in self._pairs])
            for question, answer in questions.items()
            if self._pairs
        ]

    def parts(self) -> list[Part]:
        if not (levels := self._sheet("reliance", "Reliance on advice", "")):
            return []
        text = (
            "Each proposal is marked by the truth and the key as they stood when it was made. "
            "Over-reliance is the share of wrong advice that was followed, and under-reliance the "
            "share of right advice that was not. The relative measures need an answer given before "
            "the advice. Sensitivity is how well people told wrong advice from right, and a bias "
            "above 0 is a leaning to follow it."
        )
        title = "Change from the first half of a run's advice to the second"
        return [Paragraph(text), levels, self._sheet("reliance-change", title, "_change")]

    # The person alone

    def _control(self, name: str) -> str | None:
        """In a factorial design, the one at the same levels of the other factors."""
        first = self._pairs[name].iloc[0]

        def alike(other: str) -> int:
            row = self._unaided[other].iloc[0]
            return sum(row[each] == first[each] for each in self._findings.plan.crossed)

        return max(self._unaided, key=alike, default=None)

    def _helped(self) -> dict[str, Hypothesis]:
        """The planned contrast where there is one, so that the page gives one verdict on it."""
        findings, plan = self._findings, self._findings.plan
        wanted = [Contrast(n, n, other) for n in self._pairs if (other := self._control(n))]
        planned = findings.year.hypotheses if plan.measure == "score" and not plan.log else []
        found = {(each.condition, each.against): each for each in planned}
        if any((each.condition, each.against) not in found for each in wanted):
            bare = replace(plan, measure="score", log=False, covariates=(), factors=(), margin=None)
            others = analyze(findings.scores, replace(bare, contrasts=wanted)).years[-1].hypotheses
            found = {(each.condition, each.against): each for each in others} | found
        return {h.condition: h for c in wanted if (h := found.get((c.condition, c.against)))}

    def _did_it_help(self, name: str) -> str:
        if not (found := self._help.get(name)):
            return "Not measured: nobody worked without an assistant."
        if found.verdict == "withheld":
            return f"No verdict: {found.reason}. {SCALE.claim(found)}"
        text = f"{ANSWERS[found.verdict]} {SCALE.claim(found)}"
        if found.verdict == "undecided" and found.p and found.p != found.p_unadjusted:
            text += f" Allowing for the other contrasts, {p_is(found.p)}."
        return text

    # The assistant alone

    def _beat_the_assistant(self, name: str) -> str:
        latest, pair, rows = self._findings.latest, self._pairs[name], self._rows
        alone = rows[rows["condition"] == alone_name(name)]
        if latest.assistant_alone is not None:
            alone = latest.assistant_alone[latest.assistant_alone["condition"] == name]
        if alone.empty or not set(pair["scenario"]) <= set(alone["scenario"]):
            command = "radar simulate STUDY --accept-all"
            return f"Not measured. If it is software, {command} runs it alone."
        pair = pair.assign(score=pair["score"].fillna(pair.get("low", 0)))
        found, base = against_alone(pair, alone, self._unit(name))
        side = "higher" if found.diff >= 0 else "lower"
        claim = (
            f"The pair scored {SCALE.score(abs(found.diff))} {side} than the assistant alone"
            f"{SCALE.interval(found)}, which scored {SCALE.score(base)} with all that it "
            "proposed accepted."
        )
        helped = self._help.get(name)
        why = self._findings.year.withheld or found.reason
        why = why or (helped.reason if helped and helped.verdict == "withheld" else None)
        if "rater" in alone and set(alone["rater"]) != set(pair["rater"]):
            why = why or "the assistant's own texts were rated automatically, and people's were not"
        if why or found.ci_low is None or found.ci_high is None:
            return f"No verdict: {why}. {claim}"
        if found.ci_low <= 0:
            return f"{'No' if found.ci_high <= 0 else 'Undecided'}. {claim} No synergy is shown."
        if helped and helped.verdict == "supported":
            return f"Yes. {claim} It also beat the person alone, so there is synergy."
        return f"Yes. {claim} Synergy also needs it to beat the person alone, which is not shown."

    # Reliance

    def _unit(self, name: str) -> str:
        return self._findings.year.conditions[name].unit

    def _measure(self, name: str, column: str) -> Interval | None:
        rows = self._pairs[name]
        if column not in rows:
            return None
        values = pd.to_numeric(rows[column], errors="coerce").dropna()
        if values.empty:
            return None
        means = values.groupby(rows[self._unit(name)]).mean().to_numpy(float)
        if column not in MEASURES or column.startswith("advice_"):
            return mean_of(means)
        counted = CASES.get(column) in rows
        return share_of(means, rows[CASES[column]].sum() if counted else len(values))

    def _took_wrong_advice(self, name: str) -> str:
        if not (found := self._measure(name, "over_reliance")):
            return "Not measured: people had no wrong proposal to decide on."
        ends = f" (95% interval {found.ci_low:.0%} to {found.ci_high:.0%})" if found.ci_high else ""
        return f"They followed {found.value:.0%} of the wrong advice{ends}."

    def _sheet(self, file: str, title: str, suffix: str) -> Sheet:
        def rows() -> Iterator[list[str | Number | int]]:
            for name in self._pairs:
                for column, label in TITLES.items():
                    if found := self._measure(name, column + suffix):
                        write = ".2f" if column.startswith("advice_") else SHARE
                        write = "+" * bool(suffix) + write
                        ends = (number(end, write) for end in (found.ci_low, found.ci_high))
                        runs = int(self._pairs[name][column + suffix].count())
                        yield [name, label, runs, number(found.value, write), *ends]

        return Sheet.of(
            file,
            title,
            ("Condition", "Measure", "Runs", "Mean", "95% low", "95% high"),
            rows(),
            "Each cohort, or each subject assigned singly, counts once. A run counts where the "
            "measure is defined for it.",
        )
