"""The figures of the Quick Look and the full report."""

from collections.abc import Mapping, Sequence
from textwrap import fill
from typing import Any

import numpy as np

from harness.reports.figures import COLOURS, INK, MARKERS, MUTED, RULE, Drawing, chart, drawing
from harness.reports.findings import Findings
from scoring.analysis.power import Needs
from scoring.analysis.results import Estimate, Hypothesis, Measure, Summary

MAX_DOTS = 300  # for each condition
MAX_STRIPS = 12  # cohorts drawn apart within a condition


def _look(findings: Findings, condition: str) -> dict[str, Any]:
    """A condition has the same colour and marker in every figure."""
    at = findings.scores.levels("condition").index(condition)
    return {"color": COLOURS[at % len(COLOURS)], "marker": MARKERS[at % len(MARKERS)]}


def _short(label: str, width: int = 28) -> str:
    """For one line. Names that begin alike mostly differ at the end, so the middle goes."""
    return label if len(label) <= width else f"{label[: width // 2]}…{label[1 - width // 2 :]}"


def scores(findings: Findings) -> Drawing | None:
    year, latest = findings.year, findings.latest
    if not year.conditions:
        return None
    random, strips, thinned = np.random.default_rng(0), False, False
    with chart(8, 3.3) as axes:
        for x, (name, found) in enumerate(year.conditions.items()):
            rows = findings.subjects.query("condition == @name").dropna(subset="score")
            apart = found.unit != "subject" and found.units <= MAX_STRIPS
            parts = (
                [s for _, s in rows.groupby("unit", sort=False)["score"]]
                if apart
                else [rows["score"]]
            )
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
        for label, level in (("doing nothing", latest.floor), ("reference", latest.reference)):
            if level is not None:
                axes.axhline(level, color=MUTED, lw=0.7, ls=(0, (4, 3)))
                place = {"xycoords": ("axes fraction", "data"), "textcoords": "offset points"}
                axes.annotate(label, (1, level), (4, 0), va="center", color=MUTED, **place)
        many = len(year.conditions) > 6
        labels = [
            fill(name, 28 if many else 72 // len(year.conditions)) for name in year.conditions
        ]
        axes.set_xticks(range(len(labels)), labels, rotation=60 * many, weight="bold")
        axes.tick_params(axis="x", length=0)
        axes.set(ylabel="Overall score", xlim=(-0.5, len(labels) - 0.5))
        axes.grid(axis="y")
        caption = f"Each small mark is a subject{' (a sample is drawn)' if thinned else ''}"
        caption += (
            f", grouped by {year.unit}; a bar is that {year.unit}'s mean. " if strips else ". "
        )
        caption += "Black: the condition's mean and its 95% interval."
        return drawing("scores", "Overall scores", caption, axes)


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
    axes.grid(axis="y", color=RULE)


def contrasts(findings: Findings) -> Drawing | None:
    if not (found := findings.year.hypotheses):
        return None
    labels = [fill(f"{h.condition} − {h.against}", 48) for h in found]
    lines = max(label.count("\n") for label in labels)
    with chart(8, 0.7 + (0.36 + 0.13 * lines) * len(found)) as axes:
        _forest(axes, found, labels)
        axes.set_xlabel("Difference in overall score")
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
    with chart(8, 0.9 + 0.22 * len(shown), **options) as (panels,):
        for axes, main in zip(panels, hypotheses, strict=True):
            rows = [next((h for h in m.hypotheses if h.name == main.name), None) for m in shown]
            _forest(axes, rows, labels)
            axes.set_title(fill(f"{main.condition} − {main.against}", 64 // len(hypotheses)))
        # Labels start at the left, so that their indents show the tree.
        panels[0].tick_params(axis="y", pad=4.6 * max(map(len, labels)) + 8)
        for label, path in zip(panels[0].get_yticklabels(), paths, strict=True):
            label.set(ha="left", weight="bold" if len(path) == 1 else "normal")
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
        handles = []
        for at, condition in enumerate(conditions):
            shift, look = 0.2 * ((at + 0.5) / len(conditions) - 0.5), _look(findings, condition)
            ran = {x + shift: s[condition] for x, s in enumerate(steps.values()) if condition in s}
            handles += axes.plot(list(ran), [s.unit_mean for s in ran.values()], ms=5, **look)
            for x, found in ran.items():
                axes.plot([x, x], [found.ci_low, found.ci_high], color=look["color"], lw=1)
        axes.set_xticks(range(len(steps)), [fill(step, 72 // len(steps) + 4) for step in steps])
        axes.set(ylabel="Overall score", xlim=(-0.3, len(steps) - 0.7))
        axes.grid(axis="y")
        axes.legend(
            handles[:12],
            [fill(name, 28) for name in conditions[:12]],
            loc="upper left",
            bbox_to_anchor=(1, 1),
        )
        return drawing(name, title, "Each condition's mean, with its 95% interval.", axes)


def power(needs: Needs) -> Drawing:
    design, counts = needs.design, [point.cohorts_per_condition for point in needs.curve]
    with chart(8, 2.9, ncols=2) as (left, right):
        for at, (part, alpha) in enumerate((("", design.alpha), ("_holm", design.holm.alpha))):
            look = {"color": COLOURS[at], "marker": MARKERS[at], "ms": 4}
            label = f"at {alpha * 100:.3g}%" + " (Holm)" * at
            left.plot(
                counts, [getattr(p, f"power{part}") for p in needs.curve], label=label, **look
            )
            right.plot(counts, [getattr(p, f"detectable{part}") for p in needs.curve], **look)
        left.axhline(design.power, color=MUTED, lw=0.7, ls=(0, (4, 3)))
        left.set(ylim=(0, 1.02), title=f"Power to find {abs(design.effect):.3g}")
        left.legend(loc="lower right")
        right.set(ylim=(0, 4 * abs(design.effect)), title="Smallest detectable difference")
        for axes in (left, right):
            axes.set_xlabel(f"Cohorts of {design.cohort_size} per condition")
            axes.locator_params(axis="x", integer=True)
            axes.grid(axis="y")
        return drawing("power", "Power curves", "For one two-sided contrast.", left)
