"""The figures of the Quick Look and the full report."""

from collections.abc import Mapping, Sequence
from textwrap import fill
from typing import Any

import numpy as np

from harness.reports.figures import COLOURS, INK, MUTED, Drawing, chart, drawing, look_of
from harness.reports.findings import Findings
from harness.reports.sentences import cut_note, label
from scoring.analysis import crossed, variance
from scoring.analysis.power import Needs
from scoring.analysis.results import Estimate, Hypothesis, Measure, Summary
from scoring.analysis.scores import natural

MAX_DOTS = 300  # for each condition
MAX_STRIPS = 12  # cohorts drawn apart within a condition


def _look(findings: Findings, condition: str) -> dict[str, Any]:
    """A condition has the same colour and marker in every figure."""
    return look_of(findings.scores.levels("condition").index(condition))


def _mean_line(axes: Any, means: Mapping[float, Summary], look: dict[str, Any]) -> Any:
    """Means with their intervals, by their places along the axis."""
    [line] = axes.plot(list(means), [each.unit_mean for each in means.values()], ms=5, **look)
    for x, each in means.items():
        axes.plot([x, x], [each.ci_low, each.ci_high], color=look["color"], lw=1)
    return line


def _legend(axes: Any, lines: Mapping[str, Any], title: str | None = None) -> None:
    labels = [fill(name, 28) for name in lines]
    axes.legend(lines.values(), labels, title=title, loc="upper left", bbox_to_anchor=(1, 1))


def _short(label: str, width: int = 28) -> str:
    """For one line. Names that begin alike mostly differ at the end, so the middle goes."""
    return label if len(label) <= width else f"{label[: width // 2]}…{label[1 - width // 2 :]}"


def _measure(findings: Findings) -> str:
    name = "overall score" if findings.plan.measure == "score" else findings.plan.measure
    return f"log of {name}" if findings.plan.log else name


def scores(findings: Findings) -> Drawing | None:
    year, plan = findings.year, findings.plan
    if not year.conditions:
        return None
    random, strips, thinned = np.random.default_rng(0), False, False
    with chart(8, 3.3) as axes:
        for x, (name, found) in enumerate(year.conditions.items()):
            rows = findings.subjects.query("condition == @name").dropna(subset="score")
            apart = found.unit != "subject" and found.units <= MAX_STRIPS
            units = rows.groupby("unit", sort=False)["score"]
            parts = [part for _, part in units] if apart else [rows["score"]]
            width, look = 0.56 / len(parts), _look(findings, name)
            strips, thinned = strips or apart, thinned or found.n > MAX_DOTS
            for at, part in enumerate(parts):
                centre = x - 0.38 + width * (at + 0.5)
                shown = random.permutation(part.to_numpy())[: MAX_DOTS // len(parts)]
                jitter = random.uniform(-0.24, 0.24, len(shown)) * width
                axes.plot(centre + jitter, shown, ls="", ms=4, mew=0, alpha=0.6, **look)
                if apart:
                    ends = centre - 0.4 * width, centre + 0.4 * width
                    axes.plot(ends, [part.mean()] * 2, color=look["color"], lw=2)
            axes.plot([x + 0.29] * 2, [found.ci_low, found.ci_high], color=INK, lw=1.4)
            axes.plot(x + 0.29, found.unit_mean, "o", color=INK, ms=6, mec="white")
        for mark, level in (("doing nothing", plan.floor), ("reference", plan.reference)):
            if level is not None and not plan.log:
                axes.axhline(level, color=MUTED, lw=0.7, ls=(0, (4, 3)))
                place = {"xycoords": ("axes fraction", "data"), "textcoords": "offset points"}
                axes.annotate(mark, (1, level), (4, 0), va="center", color=MUTED, **place)
        many = len(year.conditions) > 6
        labels = [
            fill(name, 28 if many else 72 // len(year.conditions)) for name in year.conditions
        ]
        axes.set_xticks(range(len(labels)), labels, rotation=60 * many, weight="bold")
        axes.tick_params(axis="x", length=0)
        axes.set(ylabel=_measure(findings).capitalize(), xlim=(-0.5, len(labels) - 0.5))
        axes.grid(axis="y")
        caption = f"Each small mark is a subject{' (a sample is drawn)' if thinned else ''}"
        caption += (
            f", grouped by {year.unit}; a bar is that {year.unit}'s mean. " if strips else ". "
        )
        caption += "Black: the condition's mean and its 95% interval, from "
        caption += (
            "the pooled error."
            if year.method == "pooled"
            else "that condition's own spread, widened if its scores crowd an end of the scale."
        )
        caption += cut_note(year.conditions.values())
        title = _measure(findings).replace("overall score", "overall scores").capitalize()
        return drawing("scores", title, caption, axes)


def pairs(findings: Findings) -> Drawing | None:
    """A line for each subject, through their scores in each condition."""
    if not findings.samples[-1].repeated:
        return None
    rows = findings.subjects.dropna(subset="score").astype({"period": str})
    table = rows.pivot_table("score", "subject", "condition").dropna(thresh=2)
    if table.empty:
        return None
    names = [name for name in findings.year.conditions if name in table]
    thinned, table = len(table) > MAX_DOTS, table.sample(min(len(table), MAX_DOTS), random_state=0)
    # With a period for each condition, colour shows the order, and so what practice did.
    earliest = rows.sort_values("period", key=lambda column: column.map(natural).map(tuple))
    first = earliest.groupby("subject")["condition"].first()
    ordered = findings.samples[-1].within and rows["period"].nunique() <= len(names)
    with chart(8, 3.3) as axes:
        handles = {}
        for subject, values in table[names].iterrows():
            look = _look(findings, first[subject]) if ordered else {"color": MUTED, "marker": "o"}
            known = np.flatnonzero(values.notna())
            [line] = axes.plot(known, values.iloc[known], lw=0.8, ms=3.5, mew=0, alpha=0.55, **look)
            handles[f"{first[subject]} first"] = line
        if ordered:
            _legend(axes, handles)
        axes.set_xticks(range(len(names)), [fill(name, 16) for name in names], weight="bold")
        axes.tick_params(axis="x", length=0, rotation=60 * (len(names) > 6))
        axes.set(ylabel=_measure(findings).capitalize(), xlim=(-0.4, len(names) - 0.6))
        axes.grid(axis="y")
        caption = f"Each line is a subject{' (a sample is drawn)' * thinned}."
        return drawing("pairs", "Each subject against themselves", caption, axes)


def interaction(findings: Findings) -> Drawing | None:
    """The last factor runs along the axis, with a line for each level of the others."""
    plan, measure = findings.plan, findings.measure
    if len(plan.crossed) < 2 or all(effect.p is None for effect in findings.year.effects):
        return None
    sample, cells = crossed.crossing(findings.scores, findings.samples[-1], plan)
    found = variance.summaries(sample.groups(measure.values), False, measure.ends, measure.offset)
    steps, traces = list(cells.iloc[:, -1].unique()), cells.iloc[:, :-1].agg(", ".join, axis=1)
    with chart(8, 3) as axes:
        handles = {}
        for at, (trace, own) in enumerate(cells.loc[list(found)].groupby(traces, sort=False)):
            shift = 0.1 * ((at + 0.5) / traces.nunique() - 0.5)
            places = sorted((steps.index(step) + shift, c) for c, step in own.iloc[:, -1].items())
            handles[trace] = _mean_line(axes, {x: found[cell] for x, cell in places}, look_of(at))
        _legend(axes, handles, _short(", ".join(plan.crossed[:-1])))
        axes.set_xticks(range(len(steps)), [fill(step, 20) for step in steps])
        axes.set(xlabel=_short(plan.crossed[-1]), xlim=(-0.4, len(steps) - 0.6))
        axes.set_ylabel(_measure(findings).capitalize())
        axes.grid(axis="y")
        caption = "Means with 95% intervals. Lines that are not parallel suggest an interaction."
        caption += cut_note(found.values())
        return drawing("interaction", " × ".join(plan.crossed), caption, axes)


def _forest(axes: Any, rows: Sequence[Estimate | None], labels: Sequence[str]) -> None:
    for y, found in enumerate(rows):
        if found:
            verdict = found.verdict if isinstance(found, Hypothesis) else ""
            colour = {"supported": COLOURS[0], "contradicted": COLOURS[1]}.get(verdict)
            axes.plot([found.ci_low, found.ci_high], [y, y], color=colour or MUTED, lw=1.6)
            axes.plot(found.diff, y, "o", ms=5.5, mec=colour or MUTED, mfc=colour or "white")
    axes.axvline(0, color=INK, lw=0.7, zorder=1)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.locator_params(axis="x", nbins=5)
    axes.grid(axis="y")


def contrasts(findings: Findings) -> Drawing | None:
    if not (found := findings.year.hypotheses):
        return None
    labels = [fill(label(h), 48) for h in found]
    lines = max(text.count("\n") for text in labels)
    with chart(8, 0.7 + (0.36 + 0.13 * lines) * len(found)) as axes:
        _forest(axes, found, labels)
        axes.set_xlabel(f"Difference in {_measure(findings)}")
        caption = "With 95% intervals. A filled mark is significant after Holm's adjustment."
        return drawing("contrasts", "The planned differences", caption, axes)


def nodes(findings: Findings, shown: Sequence[Measure]) -> Drawing | None:
    hypotheses = findings.year.hypotheses[:4]
    if not shown or not hypotheses:
        return None
    paths = [measure.name.split("/") for measure in shown]
    labels = [
        "\N{NO-BREAK SPACE}" * 4 * (len(path) - 1) + _short(path[-1].replace("_", " "))
        for path in paths
    ]
    options = {"ncols": len(hypotheses), "sharex": True, "sharey": True, "squeeze": False}
    titles = [fill(label(each), 64 // len(hypotheses)) for each in hypotheses]
    height = 0.9 + 0.22 * len(shown) + 0.16 * max(title.count("\n") for title in titles)
    with chart(8, height, **options) as (panels,):
        for axes, main, title in zip(panels, hypotheses, titles, strict=True):
            rows = [next((h for h in m.hypotheses if h.name == main.name), None) for m in shown]
            _forest(axes, rows, labels)
            axes.set_title(title)
        # Labels start at the left, so that their indents show the tree.
        panels[0].tick_params(axis="y", pad=4.6 * max(map(len, labels)) + 8)
        for tick, path in zip(panels[0].get_yticklabels(), paths, strict=True):
            tick.set(ha="left", weight="bold" if len(path) == 1 else "normal")
        caption = (
            "Each node's difference, with its 95% interval. A filled mark is significant after "
            "Holm's adjustment over all nodes."
        )
        return drawing("tree", "Differences down the tree", caption, axes)


def lines(
    findings: Findings, name: str, title: str, steps: Mapping[str, Mapping[str, Summary]]
) -> Drawing | None:
    """Each condition's mean over sessions or years."""
    if len(steps) < 2:
        return None
    present = {condition for step in steps.values() for condition in step}
    conditions = [each for each in findings.scores.levels("condition") if each in present]
    with chart(8, 3) as axes:
        handles = {}
        for at, condition in enumerate(conditions):
            shift = 0.2 * ((at + 0.5) / len(conditions) - 0.5)
            ran = {x + shift: s[condition] for x, s in enumerate(steps.values()) if condition in s}
            handles[condition] = _mean_line(axes, ran, _look(findings, condition))
        axes.set_xticks(range(len(steps)), [fill(step, 72 // len(steps) + 4) for step in steps])
        measure = "overall score" if name == "sessions" else _measure(findings)
        axes.set(ylabel=measure.capitalize(), xlim=(-0.3, len(steps) - 0.7))
        axes.grid(axis="y")
        _legend(axes, {name: handles[name] for name in conditions[:12]})
        cut = cut_note(found for step in steps.values() for found in step.values())
        return drawing(name, title, f"Each condition's mean, with its 95% interval.{cut}", axes)


def power(needs: Needs) -> Drawing:
    design, counts = needs.design, [point.cohorts_per_condition for point in needs.curve]
    with chart(8, 2.9, ncols=2) as (left, right):
        for at, (part, alpha) in enumerate((("", design.alpha), ("_holm", design.holm.alpha))):
            look = look_of(at) | {"ms": 4}
            level = f"at {alpha * 100:.3g}%" + " (Holm)" * at
            left.plot(
                counts, [getattr(p, f"power{part}") for p in needs.curve], label=level, **look
            )
            right.plot(counts, [getattr(p, f"detectable{part}") for p in needs.curve], **look)
        left.axhline(design.power, color=MUTED, lw=0.7, ls=(0, (4, 3)))
        left.set(ylim=(0, 1.02), title=f"Power to find {abs(design.effect):.3g}")
        left.legend(loc="lower right")
        right.set(ylim=(0, 4 * abs(design.effect)), title="Smallest detectable difference")
        for axes in (left, right):
            axes.set_xlabel(f"Cohorts of {design.cohort_size} per condition or order")
            axes.locator_params(axis="x", integer=True)
            axes.grid(axis="y")
        return drawing("power", "Power curves", "For one two-sided contrast.", left)
