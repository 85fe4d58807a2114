"""Showing signal detection and learning curves, subject by subject."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import cycle

import numpy as np

from harness.reports.exhibits import Paragraph, Part
from harness.reports.figures import COLOURS, MARKERS, Drawing, chart, drawing
from harness.reports.sheet import SHARE, Row, Sheet, number
from scoring.behaviour.curves import LAWS, LEAST_TRIALS, Learning
from scoring.behaviour.detection import Observer, by_condition

TASK_TIME = "Seconds spent on the task"


def detection_parts(observers: Sequence[Observer]) -> list[Part]:
    groups = by_condition(observers)
    if not groups:
        return [Paragraph("No subject had both signal and noise, so there is no d′.")]
    corrected, lacking = sum(g.corrected for g in groups), len(observers) - sum(g.n for g in groups)
    notes = [
        "d′ is how well signal is told from noise (0: not at all). "
        "A criterion below 0 leans to yes, above 0 to no.",
        f"Subjects with a rate of 0 or 1, whose d′ rests on a correction: {corrected}."
        * bool(corrected),
        f"Left out for lack of signal or noise: {lacking}." * bool(lacking),
    ]
    return [
        Sheet.of(
            "detection",
            "Detection",
            [
                "Condition",
                "Subjects",
                "Hits",
                "False alarms",
                "d′",
                "d′ SD",
                "Criterion",
                "Criterion SD",
            ],
            [
                [
                    *(
                        g.condition or "all",
                        g.n,
                        number(g.hit_rate, SHARE),
                        number(g.false_alarm_rate, SHARE),
                    ),
                    *map(number, (g.d_prime, g.d_prime_sd, g.criterion, g.criterion_sd)),
                ]
                for g in groups
            ],
            "Means of the subjects' own values.",
        ),
        partial(_observers, observers),
        Paragraph(" ".join(filter(None, notes)), "muted"),
    ]


def observer_listing(observers: Sequence[Observer]) -> Sheet:
    return Sheet.of(
        "observers",
        "Each subject",
        ["Subject", "Condition", "Hits", "False alarms", "d′", "SE", "Criterion"],
        [
            [
                one.subject,
                one.condition,
                f"{one.counts.hits}/{sum(one.counts[:2])}",
                f"{one.counts.false_alarms}/{sum(one.counts[2:])}",
                *(
                    number(getattr(one.detection, name, None))
                    for name in ("d_prime", "se", "criterion")
                ),
            ]
            for one in observers
        ],
    )


def learning_parts(conditions: Mapping[str, Learning], measure: str) -> list[Part]:
    fitted = {name or "all": found for name, found in conditions.items() if found.subjects}
    if not fitted:
        return [Paragraph(f"No subject has the {LEAST_TRIALS} trials that a curve needs.")]
    rows: list[list[str | int]] = []
    for name, found in conditions.items():
        votes = Counter(learner.better for learner in found.subjects.values())
        mean = found.mean.better or "no change" if found.mean else "too few trials"
        rows.append(
            [name or "all", mean, *(votes[law] for law in (*LAWS, None)), len(found.too_short)]
        )
    parts: list[Part] = [
        Sheet.of(
            "learning",
            "The law that fits the mean curve, and how many subjects follow each",
            ["Condition", "Mean curve", "Power", "Exponential", "No change", "Too few trials"],
            rows,
        ),
        *(
            Paragraph(f"{name}: {found.remark}", "note")
            for name, found in fitted.items()
            if found.remark
        ),
    ]
    if any(found.mean for found in fitted.values()):
        parts.append(partial(_curves, conditions, measure))
    return parts


def learner_listing(conditions: Mapping[str, Learning]) -> Sheet:
    terms = {"asymptote": "asymptote", "gain": "gain", "rate": "rate", "R²": "r_squared"}
    rows: list[Row] = [
        {"Subject": subject, "Condition": condition, "Better": learner.better or "no change"}
        | {
            f"{law.title()} {label}": number(getattr(getattr(learner, law), term), ".3g")
            for law in LAWS
            for label, term in terms.items()
        }
        for condition, found in conditions.items()
        for subject, learner in (*found.subjects.items(), ("(mean curve)", found.mean))
        if learner
    ]
    return Sheet("learners", "Each subject", rows)


def _observers(observers: Sequence[Observer]) -> Drawing:
    with chart(8, 2.8) as axes:
        conditions = dict.fromkeys(one.condition for one in observers if one.detection)
        marks = []
        for name, colour, marker in zip(conditions, cycle(COLOURS), cycle(MARKERS)):
            found = [one.detection for one in observers if one.condition == name and one.detection]
            places = [one.criterion for one in found], [one.d_prime for one in found]
            marks += axes.plot(*places, marker, color=colour, markersize=4.5, alpha=0.6)
        axes.set(xlabel="Criterion (left: says yes more readily)", ylabel="d′")
        axes.grid()
        axes.figure.legend(marks, [name or "all" for name in conditions], loc="outside right upper")
        return drawing("detection", "Detection", "Each mark is one subject.", axes)


def _curves(conditions: Mapping[str, Learning], measure: str) -> Drawing:
    with chart(8, 2.8) as axes:
        marks = {}
        for (name, found), colour, marker in zip(
            conditions.items(), cycle(COLOURS), cycle(MARKERS)
        ):
            if found.mean:
                trials, values = np.array(found.mean_points).T
                (marks[name or "all"],) = axes.plot(
                    trials, values, marker, color=colour, markersize=4
                )
                if found.mean.better:
                    smooth = np.linspace(trials[0], trials[-1], 100)
                    axes.plot(
                        smooth, getattr(found.mean, found.mean.better).at(smooth), color=colour
                    )
        axes.set(xlabel="Trial", ylabel=measure)
        axes.xaxis.get_major_locator().set_params(integer=True)
        axes.grid(axis="y")
        axes.figure.legend(marks.values(), marks, loc="outside right upper")
        caption = "Mean values, with the better law where practice changes them."
        return drawing("learning", "Learning curves", caption, axes)
