"""Showing signal detection and learning curves, subject by subject."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from harness.reports.exhibits import Paragraph, Part
from harness.reports.figures import Drawing, chart, drawing, look_of
from harness.reports.sheet import COUNT, SHARE, Row, Sheet, number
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
    rows: list[Row] = [
        {
            "Condition": group.condition or "all",
            "Subjects": number(group.n, COUNT),
            "Hits": number(group.hit_rate, SHARE),
            "False alarms": number(group.false_alarm_rate, SHARE),
            "d′": number(group.d_prime),
            "d′ SD": number(group.d_prime_sd),
            "Criterion": number(group.criterion),
            "Criterion SD": number(group.criterion_sd),
        }
        for group in groups
    ]
    return [
        Sheet("detection", "Detection", rows, "Means of the subjects' own values."),
        partial(_observers, observers),
        Paragraph(" ".join(filter(None, notes)), "muted"),
    ]


def observer_listing(observers: Sequence[Observer]) -> Sheet:
    terms = {"d′": "d_prime", "SE": "se", "Criterion": "criterion"}
    rows: list[Row] = [
        {
            "Subject": one.subject,
            "Condition": one.condition,
            "Hits": f"{one.counts.hits}/{sum(one.counts[:2])}",
            "False alarms": f"{one.counts.false_alarms}/{sum(one.counts[2:])}",
        }
        | {label: number(getattr(one.detection, term, None)) for label, term in terms.items()}
        for one in observers
    ]
    return Sheet("observers", "Each subject", rows)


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
    title = "The law that fits the mean curve, and how many subjects follow each"
    columns = ("Condition", "Mean curve", "Power", "Exponential", "No change", "Too few trials")
    parts: list[Part] = [Sheet.of("learning", title, columns, rows)]
    parts += [Paragraph(f"{name}: {f.remark}", "note") for name, f in fitted.items() if f.remark]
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
        for at, name in enumerate(conditions):
            found = [one.detection for one in observers if one.condition == name and one.detection]
            places = [one.criterion for one in found], [one.d_prime for one in found]
            marks += axes.plot(*places, ls="", ms=4.5, alpha=0.6, **look_of(at))
        axes.set(xlabel="Criterion (left: says yes more readily)", ylabel="d′")
        axes.grid()
        axes.figure.legend(marks, [name or "all" for name in conditions], loc="outside right upper")
        return drawing("detection", "Detection", "Each mark is one subject.", axes)


def _curves(conditions: Mapping[str, Learning], measure: str) -> Drawing:
    with chart(8, 2.8) as axes:
        marks = {}
        for at, (name, found) in enumerate(conditions.items()):
            if mean := found.mean:
                trials, values = np.array(found.mean_points).T
                [marks[name or "all"]] = axes.plot(trials, values, ls="", ms=4, **look_of(at))
                if mean.better:
                    smooth = np.linspace(trials[0], trials[-1], 100)
                    fitted = getattr(mean, mean.better).at(smooth)
                    axes.plot(smooth, fitted, color=look_of(at)["color"])
        axes.set(xlabel="Trial", ylabel=measure)
        axes.xaxis.get_major_locator().set_params(integer=True)
        axes.grid(axis="y")
        axes.figure.legend(marks.values(), marks, loc="outside right upper")
        caption = "Mean values, with the better law where practice changes them."
        return drawing("learning", "Learning curves", caption, axes)
