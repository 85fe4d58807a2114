"""The report's Behaviour part: what the logs say about how each condition worked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle
from statistics import fmean, median
from typing import TYPE_CHECKING, Any, NamedTuple

from harness.reports.behaviour_individuals import TASK_TIME, detection_parts, learning_parts
from harness.reports.behaviour_logs import SIGNAL, LogReader, SubjectLog
from harness.reports.behaviour_parts import Listing, Part, Picture, Words, as_html, number, share
from ontology.errors import InputError
from scenarios.scenario import Scenario
from scoring.behaviour.alignment import Alignment, align
from scoring.behaviour.coding import IDLE, Coded, Coder, Rules, read_rules, time_spent, trace_of
from scoring.behaviour.curves import Learning, fit_learning
from scoring.behaviour.detection import Observer, observer
from scoring.behaviour.trace import UNCODABLE

if TYPE_CHECKING:
    import pandas as pd

    from harness.reports.evaluation import Section

MAX_ROWS = 10


class Missed(NamedTuple):
    """For one mail, by condition: the share of those who got it who never opened it."""

    stimulus: str
    role: str
    shares: dict[str, float]


@dataclass(frozen=True, eq=False)
class Behaviour:
    """Everything here describes; the tests of the conditions are in the analysis."""

    scenario: Scenario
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
        """The mail that matters and that someone never opened, the most missed first."""
        found = []
        for id, stimulus in self.scenario.stimuli.items():
            if stimulus.mail and stimulus.role in SIGNAL:
                shares = {
                    name: fmean(unopened)
                    for name, logs in self.conditions.items()
                    if (unopened := [log.mail[id].opened is None for log in logs if id in log.mail])
                }
                if any(shares.values()):
                    found.append(Missed(id, stimulus.role, shares))
        return sorted(found, key=lambda mail: (mail.role != "crisis", -fmean(mail.shares.values())))

    @cached_property
    def alignments(self) -> dict[str, Alignment]:
        """Each subject against the reference plan."""
        rows = LogReader(self.scenario).reference().rows
        plan = trace_of(rows, self._coder.code(rows))
        return {
            log.subject: align(trace_of(log.rows, self._coded[log.subject]), plan)
            for log in self.logs
        }

    @cached_property
    def learning(self) -> dict[str, Learning]:
        return {
            name: fit_learning(
                {log.subject: list(enumerate(log.task_times(self.scenario), 1)) for log in logs}
            )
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

        frame = pd.DataFrame(list(self.minutes.values()), columns=_ranked(self.minutes.values()))
        frame.insert(0, "subject", list(self.minutes))
        return frame.fillna(0.0)

    def section(self) -> "Section":
        from harness.reports.evaluation import Section

        return Section("Behaviour", as_html(self.parts()))

    def parts(self) -> list[Part]:
        if not self.logs:
            return [Words("No subject has worked yet.")]
        minutes = {
            name: [self.minutes[log.subject] for log in logs]
            for name, logs in self.conditions.items()
        }
        return [
            Words("What the logs show. These figures describe the conditions and test nothing."),
            Words("Where the time went", "heading"),
            *time_parts(minutes),
            Words("Which mail was missed", "heading"),
            *self._mail_parts(),
            Words("Telling mail that matters from noise", "heading"),
            Words("Opening a mail that matters is a hit, and opening noise a false alarm."),
            *detection_parts(self.observers),
            Words("Against the reference plan", "heading"),
            *self._plan_parts(),
            Words("Learning on the background tasks", "heading"),
            *learning_parts(self.learning, TASK_TIME),
        ]

    def _row(self, label: str, cell: Callable[[list[SubjectLog]], str]) -> list[str]:
        return [label, *map(cell, self.conditions.values())]

    def _mail_parts(self) -> list[Part]:
        def unopened(role: str, logs: list[SubjectLog]) -> str:
            fates = [fate for log in logs for fate in log.mail.values() if fate.role == role]
            return share(fmean(fate.opened is None for fate in fates) if fates else None)

        def unread(logs: list[SubjectLog]) -> str:
            fates = [fate for log in logs for fate in log.mail.values() if fate.role in SIGNAL]
            nobody = [fate.opened is None and not fate.assistant_read for fate in fates]
            return share(fmean(nobody) if fates else None)

        def wait(logs: list[SubjectLog]) -> str:
            fates = [fate for log in logs for fate in log.mail.values() if fate.role in SIGNAL]
            waits = [fate.opened - fate.delivered for fate in fates if fate.opened is not None]
            return number(median(waits) / 60 if waits else None, ".1f")

        present = {fate.role for log in self.logs for fate in log.mail.values()}
        roles = [role for role in (*SIGNAL, "reply", "noise") if role in present]
        rows = [
            *(self._row(f"Never opened: {role}", partial(unopened, role)) for role in roles),
            self._row("Matters, and not read by an assistant either", unread),
            self._row("Matters: median minutes until opened", wait),
        ]
        titles = {id: s.mail.subject for id, s in self.scenario.stimuli.items() if s.mail}
        return [
            Listing("Mail by its role in the scenario", ["Mail", *self.conditions], rows),
            Listing(
                "The share of subjects who never opened it: the crisis first, then the most "
                f"missed ({min(MAX_ROWS, len(self.missed))} of {len(self.missed)} shown)",
                ["Mail", "Role", *self.conditions],
                [
                    [titles[id] or id, role, *(share(shares.get(name)) for name in self.conditions)]
                    for id, role, shares in self.missed[:MAX_ROWS]
                ],
                labels=2,
            ),
            Words(
                "Mail matters if it is part of the crisis, a perturbation, a request or a "
                "background task. An assistant may have dealt with one that was never opened.",
                "small",
            ),
        ]

    def _plan_parts(self) -> list[Part]:
        def mean(measure: Callable[[Alignment], float | None], form: str) -> Callable[..., str]:
            return lambda logs: number(
                fmean(measure(self.alignments[log.subject]) or 0 for log in logs), form
            )

        plan = next(iter(self.alignments.values())).predicted
        steps = Counter(item.code for item in plan if item.code != UNCODABLE)
        if not steps:
            return [Words("The scenario has no reference plan.")]
        measures: dict[str, tuple[Callable[[Alignment], float | None], str]] = {
            "Steps of the plan taken in its order (hits)": (lambda a: a.hits, ".1f"),
            "Taken in another order": (lambda a: len(a.out_of_order), ".1f"),
            "Never taken": (lambda a: a.false_alarms - len(a.out_of_order), ".1f"),
            "Steps outside the plan": (lambda a: a.misses - len(a.out_of_order), ".1f"),
            "Uncodable": (lambda a: a.uncodable, ".1f"),
            "Share of the longer trace matched": (lambda a: a.share_matched, ".0%"),
        }
        return [
            Listing(
                f"Means per subject, with what an assistant did for them. "
                f"The plan has {steps.total()} steps.",
                ["Steps", *self.conditions],
                [self._row(label, mean(*measure)) for label, measure in measures.items()],
            ),
            Words(
                "The plan is one good way among many, so leaving it is no fault. "
                "For one subject, run: radar trace compare STUDY SUBJECT --html FILE",
                "small",
            ),
        ]


def mean_minutes(subjects: Sequence[dict[str, float]]) -> dict[str, float]:
    return {name: fmean(one.get(name, 0) for one in subjects) for name in _ranked(subjects)}


def time_parts(minutes: dict[str, list[dict[str, float]]]) -> list[Part]:
    """From each subject's minutes by activity, by condition."""
    means = {name or "all": mean_minutes(subjects) for name, subjects in minutes.items()}
    activities = _ranked(means.values())
    if not activities:
        return [Words("No time has passed between any two events.")]
    return [
        Picture(
            "Mean minutes per subject. A log holds only actions, so the time between two goes "
            "to what was just opened or is about to be sent. A long silence counts as idle.",
            partial(_time_bars, means, activities),
            (8, max(1.4 + 0.38 * len(means), 0.5 + 0.2 * len(activities))),
        ),
        Listing(
            "Mean minutes per subject",
            ["Activity", *means],
            [[a, *(number(mean.get(a, 0), ".1f") for mean in means.values())] for a in activities],
        ),
    ]


def _ranked(spent: Iterable[dict[str, float]]) -> list[str]:
    """Activities, the longest first and Idle last."""
    totals: dict[str, float] = defaultdict(float)
    for one in spent:
        for activity, minutes in one.items():
            totals[activity] += minutes
    return sorted(totals, key=lambda activity: (activity == IDLE, -totals[activity]))


def _time_bars(means: dict[str, dict[str, float]], activities: list[str], axes: Any) -> None:
    from harness.reports.figures import COLOURS, MUTED, RULE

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
