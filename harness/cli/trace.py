"""radar trace: code logs into sequences, align them, and count their transitions."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.cli.behaviour_options import Csv, Output, RulesFile, behaviour_in
from harness.cli.commands import Commands
from harness.cli.options import EXPLAIN, StudyFolder, Texts, print_json, write_text
from harness.cli.staffing import SubjectId
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from scoring.behaviour.trace import Item

app = Commands(EXPLAIN, "trace", "Code logs into sequences and align them.")

REFERENCE = "reference"
TraceFile = Annotated[Path, Argument(help="One code per line, or a table with `code` and `time`.")]


@dataclass(frozen=True)
class AlignmentOptions(Output):
    csv: Csv = None
    pin: Annotated[
        Texts, Option(metavar="I:J", help="Match observed item I with predicted item J, from 0.")
    ] = None
    forbid: Annotated[Texts, Option(metavar="I:J", help="Never match these two.")] = None


@app.command()
def align(observed: TraceFile, predicted: TraceFile, options: AlignmentOptions) -> None:
    """Align two traces by their longest common subsequence, preferring the earliest match."""
    from scoring.behaviour.trace import read_trace

    _align((observed.name, predicted.name), options, [read_trace(observed), read_trace(predicted)])


@app.command()
def compare(
    study: StudyFolder,
    subject: SubjectId,
    options: AlignmentOptions,
    other: Annotated[str, Argument(help="Another subject, or the reference plan.")] = REFERENCE,
    rules: RulesFile = None,
) -> None:
    """Align a subject's log with the reference plan or with another subject's."""
    names = (subject, "the reference plan" if other == REFERENCE else other)
    _align(names, options, *_study_traces(study, [subject, other], rules))


@app.command()
def code(
    source: Annotated[Path, Argument(help="A study's folder, or a table of events.")],
    subject: Annotated[str, Argument(help="Whose log; `reference` is the plan's.")] = "",
    rules: RulesFile = None,
) -> None:
    """Code one log by rules, and print the trace as CSV."""
    from ontology.files.tables import write_rows
    from scoring.behaviour.coding import Coder, read_events, read_rules, trace_of

    if source.is_dir():
        (trace,), _ = _study_traces(source, [subject], rules)
    else:
        columns, logs = read_events(source)
        chosen = [rows for (name, _), rows in logs.items() if subject in ("", name)]
        if len(chosen) != 1:
            names = ", ".join(name for name, _ in list(logs)[:10]) or "none"
            raise InputError(f"name one subject who has one log; the table has {names}", source)
        trace = trace_of(chosen[0], Coder(read_rules(rules, columns)).code(chosen[0]))
    write_rows(sys.stdout, ("code", "time", "note"), trace)


@app.command()
def events(study: StudyFolder, subject: SubjectId) -> None:
    """Print a subject's event table as CSV: the columns that coding rules can use."""
    from harness.reports.behaviour_logs import COLUMNS, log_of
    from harness.study.folder import Study
    from ontology.files.tables import write_rows

    rows = log_of(Study(study), subject).rows
    write_rows(sys.stdout, COLUMNS, (list(map(row.get, COLUMNS)) for row in rows))


@app.command("rules")
def print_rules() -> None:
    """Print the default coding rules, to save and edit."""
    from scoring.behaviour.coding import DEFAULT_RULES

    print(DEFAULT_RULES.read_text(encoding="utf-8"), end="")


@app.command()
def transitions(
    sources: Annotated[list[Path], Argument(help="Traces, or a study for its activities.")],
    output: Output,
    lag: Annotated[int, Option(help="How many items later to look.")] = 1,
    repeats: Annotated[bool, Option(help="Without, a run of one code counts once.")] = True,
    condition: Annotated[str | None, Option(help="Only this one of a study's.")] = None,
    rules: RulesFile = None,
) -> None:
    """Count which code follows which, with lag-sequential tests."""
    from harness.reports.behaviour_traces import transition_parts
    from scoring.behaviour.trace import read_trace
    from scoring.behaviour.transitions import transitions as count

    traces: list[list[str]] = []
    simulated = False
    for source in sources:
        if source.is_dir():
            study, some = behaviour_in(source, rules)
            traces += map(study.activities, study.of(condition))
            simulated |= some
        else:
            traces.append([item.code for item in read_trace(source)])
    found = count(traces, lag, repeats)
    output.show("Transitions", transition_parts(found), found, simulated)


def _pairs(texts: Texts) -> list[tuple[int, int]]:
    pairs = []
    for text in texts or ():
        if not (found := re.fullmatch(r"\s*(\d{1,9})\s*[:,]\s*(\d{1,9})\s*", text)):
            raise InputError(f"write a pair as observed:predicted, such as 4:2, not {text!r}")
        pairs.append((int(found[1]), int(found[2])))
    return pairs


def _study_traces(
    folder: Path, subjects: list[str], rules: Path | None
) -> tuple[list[list["Item"]], bool]:
    from harness.reports.behaviour_logs import COLUMNS, LogReader, log_of
    from harness.study.folder import Study
    from scoring.behaviour.coding import Coder, read_rules, trace_of

    study, coder = Study(folder), Coder(read_rules(rules, COLUMNS))
    if not all(subjects):
        raise InputError(f"name a subject, or {REFERENCE}", folder)
    runs = [study.run_of(name) for name in subjects if name != REFERENCE]
    reader = LogReader(study.scenario_of(runs[0]) if runs else study.scenario)
    logs = [reader.reference() if name == REFERENCE else log_of(study, name) for name in subjects]
    simulated = any(map(study.by_simulated_person, runs))
    return [trace_of(log.rows, coder.code(log.rows)) for log in logs], simulated


def _align(
    names: tuple[str, str],
    how: AlignmentOptions,
    traces: list[list["Item"]],
    simulated: bool = False,
) -> None:
    from harness.reports import behaviour_traces as shown
    from ontology.files.tables import write_table
    from scoring.behaviour.alignment import align

    found = align(traces[0], traces[1], _pairs(how.pin), _pairs(how.forbid))
    if how.html:
        write_text(how.html, shown.alignment_page(found, names, simulated))
    if how.csv:
        write_table(how.csv, shown.LINE_COLUMNS, shown.side_by_side(found))
    if how.json:
        print_json(shown.alignment_json(found))
    else:
        Output().show("", shown.alignment_parts(found), None, simulated)
