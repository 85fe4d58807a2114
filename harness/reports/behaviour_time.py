"""Showing where each condition's time went."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import cycle
from statistics import fmean

from harness.reports.exhibits import Paragraph, Part
from harness.reports.figures import COLOURS, MUTED, RULE, Drawing, chart, drawing
from harness.reports.sheet import Sheet, number
from scoring.behaviour.coding import IDLE


def mean_minutes(subjects: Sequence[dict[str, float]]) -> dict[str, float]:
    return {name: fmean(one.get(name, 0) for one in subjects) for name in ranked(subjects)}


def time_parts(minutes: dict[str, list[dict[str, float]]]) -> list[Part]:
    """From each subject's minutes by activity, by condition."""
    means = {name or "all": mean_minutes(subjects) for name, subjects in minutes.items()}
    activities = ranked(means.values())
    if not activities:
        return [Paragraph("No time has passed between any two events.")]
    return [
        partial(_time_bars, means, activities),
        Sheet.of(
            "time",
            "Mean minutes per run",
            ["Activity", *means],
            [[a, *(number(mean.get(a, 0), ".1f") for mean in means.values())] for a in activities],
        ),
    ]


def ranked(spent: Iterable[dict[str, float]]) -> list[str]:
    """Activities, the longest first and Idle last."""
    totals: Counter[str] = Counter()
    for one in spent:
        totals.update(one)
    return sorted(totals, key=lambda activity: (activity == IDLE, -totals[activity]))


def _time_bars(means: dict[str, dict[str, float]], activities: list[str]) -> Drawing:
    with chart(8, max(1.4 + 0.38 * len(means), 0.5 + 0.2 * len(activities))) as axes:
        starts, bars = [0.0] * len(means), []
        for activity, colour in zip(activities, cycle((*COLOURS, "#F0E442", MUTED))):
            widths = [mean.get(activity, 0) for mean in means.values()]
            fill = RULE if activity == IDLE else colour
            bars.append(
                axes.barh(range(len(means)), widths, 0.7, starts, color=fill, edgecolor="white")
            )
            starts = [start + width for start, width in zip(starts, widths, strict=True)]
        axes.set_yticks(range(len(means)), means)
        axes.invert_yaxis()
        axes.set(xlabel="Minutes", xlim=(0, max(starts)))
        axes.figure.legend(bars, activities, loc="outside right upper")
        caption = (
            "A log holds only actions, so the time between two goes to what was just opened or is "
            "about to be sent. The rest counts as idle."
        )
        return drawing("time", "Mean minutes per run", caption, axes)
