"""The report's section on what the scores cost, and on how reliably agents reach them."""

from functools import partial

import pandas as pd

from harness.reports.evaluation import Section
from harness.reports.exhibits import Part
from harness.reports.figures import Drawing, chart, drawing
from harness.reports.sheet import Sheet, number
from scoring.analysis.reliability import pass_k

COST = "model_cost"
PASS_MARKS = (1, 0.8)


def cost_and_reliability(scores: pd.DataFrame) -> list[Section]:
    """Nothing, unless the table has agents or a `model_cost`."""
    scored = scores[scores["status"] == "final"] if "status" in scores else scores
    scored = scored.assign(score=pd.to_numeric(scored["score"], errors="coerce"))
    scored = scored.dropna(subset="score")
    parts = [*_costs(scored), *_reliability(scored)]
    return [Section("Cost and reliability", parts)] if parts else []


def _costs(scores: pd.DataFrame) -> list[Part]:
    if COST not in scores or scores.empty:
        return []
    scores = scores.assign(cost=pd.to_numeric(scores[COST], errors="coerce").fillna(0))
    means = scores.groupby("condition", sort=False, observed=True)[["score", "cost"]].mean()
    rows = []
    for name, score, cost in means.itertuples():
        as_good = means[(means["score"] >= score) & (means["cost"] <= cost)]
        better = as_good[(as_good["score"] > score) | (as_good["cost"] < cost)].index
        rows.append([name, ", ".join(map(str, better)) or "–", number(score), number(cost, ",.4f")])
    caption = (
        "Mean score against the mean cost of a run's model calls. A condition is beaten by one "
        "that scores no less and costs no more; this compares means, and is no test."
    )
    return [
        Sheet.of("costs", "Cost", ("Condition", "Beaten by", "Score", "Cost"), rows, caption),
        partial(_draw, means),
    ]


def _draw(means: pd.DataFrame) -> Drawing:
    with chart() as axes:
        axes.plot(means["cost"], means["score"], "o", clip_on=False)
        for name, score, cost in means.itertuples():
            axes.annotate(str(name), (cost, score), (6, 4), textcoords="offset points")
        axes.set(xlabel="Cost of a run", ylabel="Score", xlim=(0, 1.25 * means["cost"].max() or 1))
        return drawing("costs", "Mean score against mean cost", "", axes)


def _reliability(scores: pd.DataFrame) -> list[Part]:
    if "kind" not in scores or "scenario" not in scores:
        return []
    found = []
    for name, runs in scores[scores["kind"] == "agent"].groupby("condition", observed=True):
        tasks = runs.filter(["scenario", "case"]).astype(str).itertuples(index=False)
        results = list(zip(tasks, runs["score"], strict=True))
        found += [(name, mark, pass_k(results, mark)) for mark in PASS_MARKS]
    ks = sorted({k for *_, passes in found for k in passes})
    rows = [
        [name, f"{mark:g}", *(number(passes.get(k)) for k in ks)] for name, mark, passes in found
    ]
    caption = (
        "pass^k: the chance that k runs of one task all reach the pass mark, as a mean over tasks. "
        "More seeds give higher k."
    )
    columns = ("Agent", "Pass mark", *(f"pass^{k}" for k in ks))
    return [Sheet.of("reliability", "Reliability", columns, rows, caption)] if rows else []
