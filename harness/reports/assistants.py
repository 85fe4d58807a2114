"""The report's section on assistants: what they learned, did and cost."""

from collections import Counter
from statistics import fmean, median

import pandas as pd

from harness.reports.behaviour_logs import SubjectLog
from harness.reports.costs import COST, cost_and_reliability
from harness.reports.evaluation import Section
from harness.reports.exhibits import Paragraph, Part
from harness.reports.sheet import COUNT, SHARE, Number, Row, Sheet, number
from harness.study.folder import Study
from harness.study.proposal_files import ProposalFiles
from harness.study.wargames import teaching
from scenarios.engine.actions.desk import FILING
from scenarios.engine.actions.ledger import LogModelCall

FATES = ("accepted", "edited", "rejected", "withdrawn", "open")
Groups = dict[str, list[SubjectLog]]


def assistants(study: Study, groups: Groups, scores: pd.DataFrame) -> list[Section]:
    """Nothing, if there is no assistant and nobody logged a model call."""
    helped = {name: g for name, g in groups.items() if study.config.conditions[name].assistant}
    parts: list[Part] = [Paragraph(line) for line in teaching(study)]
    calls = {name: [_calls(study, log) for log in each] for name, each in groups.items()}
    tables = (_work(helped), _proposals(study, helped), _costs(study, calls))
    parts += [table for table in tables if table]
    if helped and not tables[-1]:
        parts.append(
            Paragraph("No model calls were logged, so there is no cost to report.", "muted")
        )
    sections = [Section("Assistants", parts)] if parts else []
    means = {name: fmean(map(_cost, each)) for name, each in calls.items()}
    if any(means.values()):
        scores = scores.assign(**{COST: scores["condition"].astype(str).map(means)})
    return sections + cost_and_reliability(scores)


def _cost(calls: list[LogModelCall]) -> float:
    return round(sum(call.cost for call in calls), 9)


def _work(groups: Groups) -> Sheet:
    rows: list[list[str | Number | int]] = []
    for name, logs in groups.items():
        done = [row for log in logs for row in log.rows if "refused" not in row]
        steps = Counter(
            row["actor"]
            for row in done
            if row.get("writes") == "yes"
            and row["tool"] != "assistant"
            and row["action"] not in FILING
        )
        items = sum(row["action"] == "log_knowledge" for row in done)
        means = (number(n / len(logs), ".1f") for n in (steps["subject"], steps["assistant"]))
        part = steps["assistant"] / steps.total() if steps else None
        rows.append(
            [name, len(logs), *means, number(part, SHARE), number(items / len(logs), ".1f")]
        )
    return Sheet.of(
        "work",
        "Who did the work",
        ("Condition", "Runs", "Subject", "Assistant", "Assistant's share", "Knowledge items"),
        rows,
        "Actions that changed something, apart from filing, for the mean run. A proposed step "
        "that the subject did not edit counts as the assistant's.",
    )


def _proposals(study: Study, groups: Groups) -> Sheet:
    kept = ProposalFiles(study)
    rows: list[list[str | Number | int]] = []
    for name, logs in groups.items():
        fates: Counter[str] = Counter(
            proposal.outcome for log in logs for proposal in kept.of(study.run_of(log.subject))
        )
        taken = fates["accepted"] + fates["edited"]
        judged = taken + fates["rejected"]
        if fates:
            means = (number(fates[fate] / len(logs), ".1f") for fate in FATES)
            rows.append([name, *means, number(taken / judged if judged else None, SHARE)])
    return Sheet.of(
        "proposals",
        "What became of proposals",
        ("Condition", "Accepted", "Edited", "Rejected", "Withdrawn", "Left open", "Acceptance"),
        rows,
        "For the mean run. Acceptance is the share of those that subjects judged which they "
        "carried out, edited or not.",
    )


def _costs(study: Study, groups: dict[str, list[list[LogModelCall]]]) -> Sheet:
    rows: list[Row] = []
    for name, by_subject in groups.items():
        if not (calls := [call for each in by_subject for call in each]):
            continue
        costs = list(map(_cost, by_subject))
        assistant = study.config.conditions[name].assistant
        cap = assistant and assistant.cap
        tokens = sum(call.input_tokens + call.output_tokens for call in calls)
        rows.append(
            {
                "Condition": name,
                "Calls": number(len(calls) / len(costs), ",.1f"),
                "Tokens": number(tokens / len(costs), ",.0f"),
                "Median latency (s)": number(median(call.latency for call in calls)),
                "Cost": number(fmean(costs), ",.4f"),
                "In all": number(sum(costs), ",.4f"),
                "At the cap": number(sum(cost >= cap for cost in costs), COUNT) if cap else "–",
                "Malformed": number(sum(call.malformed for call in calls), COUNT),
                "Cut": number(sum(call.cut for call in calls), COUNT),
            }
        )
    caption = (
        "As the assistants and agents themselves logged them. Calls, tokens and cost "
        f"({study.config.payments.currency}) are for the mean run."
    )
    return Sheet("model-calls", "Model calls", rows, caption)


def _calls(study: Study, log: SubjectLog) -> list[LogModelCall]:
    name = LogModelCall.spec.name
    if not any(row["action"] == name for row in log.rows):
        return []
    events = study.logs.events(log.subject)
    return [LogModelCall(**e.data) for e in events if (e.kind, e.cause) == ("acted", name)]
