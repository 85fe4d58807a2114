"""radar behaviour: time, missed mail, detection and learning, of a study or a plain table."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.behaviour_options import Output, RulesFile, behaviour_in
from harness.cli.commands import Commands
from harness.cli.options import EXPLAIN, StudyFolder
from ontology.files.errors import InputError

app = Commands(
    EXPLAIN, "behaviour", "How subjects spent their time, what they missed and how they learnt."
)

Source = Annotated[Path, Argument(help="A study's folder, or a table.")]


@app.command()
def summary(study: StudyFolder, output: Output, rules: RulesFile = None) -> None:
    """The report's Behaviour part, by the default coding rules or your own."""
    found, simulated = behaviour_in(study, rules)
    counts = ("hits", "misses", "false_alarms", "uncodable", "share_matched")
    value = {
        "simulated": simulated,
        "conditions": {log.subject: log.condition for log in found.logs},
        "minutes": found.minutes,
        "missed": found.missed,
        "reference": {
            subject: {name: getattr(alignment, name) for name in counts}
            for subject, alignment in found.alignments.items()
        },
    }
    output.show(study.resolve().name, found.parts(), value, simulated)


@app.command()
def time(source: Source, output: Output, rules: RulesFile = None) -> None:
    """Minutes by activity. A table needs a `time` column, in seconds."""
    from harness.reports.behaviour_time import mean_minutes, time_parts
    from scoring.behaviour.coding import Coder, read_events, read_rules, time_spent

    if source.is_dir():
        study, simulated = behaviour_in(source, rules)
        spent = {(log.subject, log.condition): study.minutes[log.subject] for log in study.logs}
    else:
        columns, logs = read_events(source)
        if "time" not in columns:
            raise InputError("the table has no column `time`", source)
        coder, simulated, spent = Coder(read_rules(rules, columns)), False, {}
        for who, rows in logs.items():
            seconds = time_spent(rows, coder.code(rows), coder.rules.idle_after)
            spent[who] = {activity: value / 60 for activity, value in seconds.items()}
    conditions = defaultdict(list)
    for (_, condition), minutes in spent.items():
        conditions[condition].append(minutes)
    value = {
        "conditions": {name: mean_minutes(subjects) for name, subjects in conditions.items()},
        "subjects": [{"subject": s, "condition": c, "minutes": m} for (s, c), m in spent.items()],
    }
    output.show("Where the time went", time_parts(conditions), value, simulated)


@app.command()
def detection(
    output: Output,
    source: Annotated[Path | None, Argument(help="A study's folder, or a table.")] = None,
    hits: Annotated[str, Option(help="One rate, such as .69 or 69/100.")] = "",
    false_alarms: Annotated[str, Option(help="One rate, such as .25 or 25/100.")] = "",
    log_linear: Annotated[
        bool, Option("--log-linear", help="Add half a trial to every count.")
    ] = False,
) -> None:
    """d′ and criterion for each subject and condition, or for one pair of rates."""
    from harness.reports.behaviour_individuals import detection_parts, observer_listing
    from harness.reports.exhibits import Paragraph
    from harness.reports.sheet import number
    from scoring.behaviour.detection import by_condition, from_text, observer
    from scoring.behaviour.files import read_counts

    if bool(source) == bool(hits) or bool(hits) != bool(false_alarms):
        raise InputError("give a study or a table, or else both --hits and --false-alarms")
    if source is None:
        one = from_text(hits, false_alarms, log_linear)
        words = Paragraph(f"d′ = {number(one.d_prime)}, criterion = {number(one.criterion)}")
        output.show("Detection", [words], one)
        return
    if source.is_dir():
        study, simulated = behaviour_in(source)
        counts = {(log.subject, log.condition): log.triage for log in study.logs}
    else:
        counts, simulated = read_counts(source), False
    found = [observer(*who, tally, log_linear) for who, tally in counts.items()]
    subjects = [vars(one) | {"counts": one.counts._asdict()} for one in found]
    value = {"conditions": by_condition(found), "subjects": subjects}
    parts = [*detection_parts(found), observer_listing(found)]
    output.show("Detection", parts, value, simulated)


@app.command()
def curves(
    source: Source,
    output: Output,
    value: Annotated[str, Option(help="The table's column to fit, beside `trial`.")] = "value",
) -> None:
    """Fit power and exponential learning curves to each subject and to their mean."""
    from harness.reports.behaviour_individuals import TASK_TIME, learner_listing, learning_parts
    from scoring.behaviour.curves import fit_learning
    from scoring.behaviour.files import read_practice

    if source.is_dir():
        study, simulated = behaviour_in(source)
        found, value = study.learning, TASK_TIME
    else:
        practice, simulated = read_practice(source, value), False
        found = {name: fit_learning(points) for name, points in practice.items()}
    parts = [*learning_parts(found, value), learner_listing(found)]
    output.show("Learning curves", parts, {"conditions": found}, simulated)
