"""The report's Behaviour part: what the logs say about how each condition worked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING

from harness.reports.behaviour_individuals import TASK_TIME, detection_parts, learning_parts
from harness.reports.behaviour_logs import LogReader, SubjectLog
from harness.reports.behaviour_mail import Missed, mail_parts, missed_mail
from harness.reports.behaviour_time import ranked, time_parts
from harness.reports.exhibits import Paragraph, Part
from harness.reports.sheet import Sheet, number
from ontology.files.errors import InputError
from scoring.behaviour.alignment import Alignment, align
from scoring.behaviour.coding import IDLE, Coded, Coder, Rules, read_rules, time_spent, trace_of
from scoring.behaviour.curves import Learning, fit_learning
from scoring.behaviour.detection import Observer, observer
from scoring.behaviour.trace import UNCODABLE

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class Behaviour:
    """Everything here describes; the tests of the conditions are in the analysis."""

    logs: Sequence[SubjectLog]
    rules: Rules | None = None

    @cached_property
    def conditions(self) -> dict[str, list[SubjectLog]]:
        found = defaultdict(list)
        for log in self.logs:
            found[log.condition].append(log)
        return dict(found)

    @cached_property
    def _coder(self) -> Coder:
        return Coder(self.rules or read_rules())

    @cached_property
    def _coded(self) -> dict[str, list[Coded]]:
        return {log.subject: self._coder.code(log.rows) for log in self.logs}

    @cached_property
    def minutes(self) -> dict[str, dict[str, float]]:
        """By subject and activity."""
        idle_after, found = self._coder.rules.idle_after, {}
        for log in self.logs:
            spent = time_spent(log.rows, self._coded[log.subject], idle_after)
            found[log.subject] = {activity: seconds / 60 for activity, seconds in spent.items()}
        return found

    @cached_property
    def observers(self) -> list[Observer]:
        return [observer(log.subject, log.condition, log.triage) for log in self.logs]

    @cached_property
    def missed(self) -> list[Missed]:
        return missed_mail(self.conditions)

    @cached_property
    def alignments(self) -> dict[str, Alignment]:
        """Each subject against the reference plan of their own scenario or case."""
        plans, found = {}, {}
        for log in self.logs:
            if (work := (log.scenario.hash, log.scenario.case_id)) not in plans:
                rows = LogReader(log.scenario).reference().rows
                plans[work] = trace_of(rows, self._coder.code(rows))
            found[log.subject] = align(trace_of(log.rows, self._coded[log.subject]), plans[work])
        return found

    @cached_property
    def learning(self) -> dict[str, Learning]:
        return {
            name: fit_learning({log.subject: list(enumerate(log.task_times(), 1)) for log in logs})
            for name, logs in self.conditions.items()
        }

    def of(self, condition: str | None) -> Sequence[SubjectLog]:
        """One condition's logs, or with None all."""
        if condition is not None and condition not in self.conditions:
            worked = ", ".join(self.conditions)
            raise InputError(f"nobody has worked in {condition!r}; the logs are of {worked}")
        return self.logs if condition is None else self.conditions[condition]

    def activities(self, log: SubjectLog) -> list[str]:
        return [c.activity for c in self._coded[log.subject] if c.activity and c.activity != IDLE]

    def usage(self) -> "pd.DataFrame":
        """A row for each subject: the minutes of each activity."""
        import pandas as pd

        frame = pd.DataFrame(list(self.minutes.values()), columns=ranked(self.minutes.values()))
        frame = frame.add_suffix(" (minutes)")
        frame.insert(0, "subject", list(self.minutes))
        return frame.fillna(0.0)

    def parts(self) -> list[Part]:
        if not self.logs:
            return [Paragraph("No subject has worked yet.")]
        minutes = {
            name: [self.minutes[log.subject] for log in logs]
            for name, logs in self.conditions.items()
        }
        return [
            Paragraph(
                "What the logs show. These figures describe the conditions and test nothing."
            ),
            Paragraph("Where the time went", "heading"),
            *time_parts(minutes),
            Paragraph("Which mail was missed", "heading"),
            *mail_parts(self.conditions, self.missed),
            Paragraph("Telling mail that matters from noise", "heading"),
            Paragraph(
                "Opening a mail that matters is a hit, and opening noise a false alarm. Only the "
                "subject's own opening counts, so leaving mail to an assistant lowers d′, even "
                "below 0."
            ),
            *detection_parts(self.observers),
            Paragraph("Against the reference plan", "heading"),
            *self._plan_parts(),
            Paragraph("Learning on the background tasks", "heading"),
            *learning_parts(self.learning, TASK_TIME),
        ]

    def _plan_parts(self) -> list[Part]:
        plans = (each.predicted for each in self.alignments.values())
        sizes = [sum(item.code != UNCODABLE for item in plan) for plan in plans]
        steps = " to ".join(map(str, sorted({min(sizes), max(sizes)})))
        if not any(sizes):
            return [Paragraph("The scenario has no reference plan.")]
        found = [[self.alignments[log.subject] for log in g] for g in self.conditions.values()]
        measures: dict[str, tuple[Callable[[Alignment], float | None], str]] = {
            "Steps of the plan taken in its order (hits)": (lambda a: a.hits, ".1f"),
            "Taken in another order": (lambda a: len(a.out_of_order), ".1f"),
            "Never taken": (lambda a: a.false_alarms - len(a.out_of_order), ".1f"),
            "Steps outside the plan": (lambda a: a.misses - len(a.out_of_order), ".1f"),
            "Uncodable": (lambda a: a.uncodable, ".1f"),
            "Share of the longer trace matched": (lambda a: a.share_matched, ".0%"),
        }
        return [
            Sheet.of(
                "plan",
                "Steps against the reference plan",
                ["Steps", *self.conditions],
                [
                    [label, *(number(fmean(measure(a) or 0 for a in each), form) for each in found)]
                    for label, (measure, form) in measures.items()
                ],
                f"Means per run, with what an assistant did for them. The plan has {steps} steps.",
            ),
            Paragraph(
                "The plan is one good way among many, so leaving it is no fault. "
                "For one subject, run: radar trace compare STUDY SUBJECT --html FILE",
                "muted",
            ),
        ]
