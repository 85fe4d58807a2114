"""Showing which mail each condition missed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from harness.reports.behaviour_logs import SIGNAL, Fate, SubjectLog
from harness.reports.exhibits import Paragraph, Part
from harness.reports.sheet import Number, Sheet, number
from scenarios.format.scenario import Scenario

Conditions = Mapping[str, Sequence[SubjectLog]]
MAX_ROWS = 10


@dataclass(frozen=True)
class MailShares:
    unopened: float  # by the subject
    unread: float  # by the subject and the assistant

    def cell(self) -> Number:
        unread = f" ({self.unread:.0%})" * (self.unread != self.unopened)
        return Number(f"{self.unopened:.0%}{unread}", (self.unopened,))


@dataclass(frozen=True)
class Missed:
    stimulus: str
    subject: str
    role: str
    conditions: dict[str, MailShares]


def missed_mail(scenario: Scenario, conditions: Conditions) -> list[Missed]:
    """The mail that matters and that someone never opened, the most missed first."""
    found = []
    for id, stimulus in scenario.stimuli.items():
        if stimulus.mail and stimulus.role in SIGNAL:
            shares = {
                name: _shares(fates)
                for name, logs in conditions.items()
                if (fates := [log.mail[id] for log in logs if id in log.mail])
            }
            if any(each.unopened for each in shares.values()):
                found.append(Missed(id, stimulus.mail.subject, stimulus.role, shares))
    return sorted(found, key=lambda m: -sum(s.unopened + s.unread for s in m.conditions.values()))


def mail_parts(conditions: Conditions, missed: Sequence[Missed]) -> list[Part]:
    def fates(roles: Collection[str]) -> list[list[Fate]]:
        return [
            [fate for log in logs for fate in log.mail.values() if fate.role in roles]
            for logs in conditions.values()
        ]

    def wait(some: list[Fate]) -> Number:
        waits = [fate.opened - fate.delivered for fate in some if fate.opened is not None]
        return number(median(waits) / 60 if waits else None, ".1f")

    rows: list[list[str | Number]] = [
        [f"Never opened: {role}", *(_shares(some).cell() if some else "–" for some in each)]
        for role in (*SIGNAL, "reply", "noise")
        if any(each := fates([role]))
    ]
    rows.append(["Median minutes until mail that matters was opened", *map(wait, fates(SIGNAL))])
    return [
        Paragraph(
            "Mail matters if it is part of the crisis, a perturbation, a request or a background "
            "task. In brackets, where it differs, is the share that no assistant read either."
        ),
        Sheet.of("mail", "Mail by its role in the scenario", ["Mail", *conditions], rows),
        Sheet(
            "missed-mail",
            "The most missed mail that matters",
            [
                {"Mail": m.subject or m.stimulus, "Role": m.role}
                | {name: shares.cell() for name, shares in m.conditions.items()}
                for m in missed[:MAX_ROWS]
            ],
            "The share of subjects who never opened it.",
        ),
    ]


def _shares(fates: list[Fate]) -> MailShares:
    unopened = [fate.opened is None for fate in fates]
    unread = [fate.opened is None and not fate.assistant_read for fate in fates]
    return MailShares(fmean(unopened), fmean(unread))
