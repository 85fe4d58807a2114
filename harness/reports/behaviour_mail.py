"""Showing which mail each condition missed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from harness.reports.behaviour_logs import SIGNAL, MailOutcome, SubjectLog
from harness.reports.exhibits import Paragraph, Part
from harness.reports.sheet import Number, Sheet, number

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


def missed_mail(conditions: Conditions) -> list[Missed]:
    """The mail that matters and that someone never opened, the most missed first."""
    found = []
    scenarios = {log.scenario.hash: log.scenario for logs in conditions.values() for log in logs}
    for hash, scenario in scenarios.items():
        mails = {
            name: [log.mail for log in logs if log.scenario.hash == hash]
            for name, logs in conditions.items()
        }
        for id, stimulus in scenario.stimuli.items():
            if stimulus.mail and stimulus.role in SIGNAL:
                shares = {
                    name: _shares(outcomes)
                    for name, theirs in mails.items()
                    if (outcomes := [mail[id] for mail in theirs if id in mail])
                }
                if any(each.unopened for each in shares.values()):
                    found.append(Missed(id, stimulus.mail.subject, stimulus.role, shares))
    return sorted(found, key=lambda m: -sum(s.unopened + s.unread for s in m.conditions.values()))


def mail_parts(conditions: Conditions, missed: Sequence[Missed]) -> list[Part]:
    def outcomes(roles: Collection[str]) -> list[list[MailOutcome]]:
        return [
            [outcome for log in logs for outcome in log.mail.values() if outcome.role in roles]
            for logs in conditions.values()
        ]

    def wait(some: list[MailOutcome]) -> Number:
        waits = [
            outcome.opened - outcome.delivered for outcome in some if outcome.opened is not None
        ]
        return number(median(waits) / 60 if waits else None, ".1f")

    rows: list[list[str | Number]] = [
        [f"Never opened: {role}", *(_shares(some).cell() if some else "–" for some in each)]
        for role in (*SIGNAL, "reply", "noise")
        if any(each := outcomes([role]))
    ]
    rows.append(["Median minutes until mail that matters was opened", *map(wait, outcomes(SIGNAL))])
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


def _shares(outcomes: list[MailOutcome]) -> MailShares:
    unopened = [outcome.opened is None for outcome in outcomes]
    unread = [outcome.opened is None and not outcome.assistant_read for outcome in outcomes]
    return MailShares(fmean(unopened), fmean(unread))
