"""radar trace: code logs into sequences, align them, and count their transitions."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.behaviour_options import PANEL, Csv, Html, RulesFile, behaviour_in, show
from harness.cli.options import Json, StudyFolder
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from scoring.behaviour.alignment import Alignment
    from scoring.behaviour.trace import Item

app = typer.Typer(
    name="trace",
    help="Code logs into sequences and align them.",
    rich_help_panel=PANEL,
    no_args_is_help=True,
)

REFERENCE = "reference"
TraceFile = Annotated[
    Path, typer.Argument(help="One code per line, or a table with `code` and `time`.")
]
Pins = Annotated[
    list[str] | None,
    typer.Option(metavar="I:J", help="Match observed item I with predicted item J, from 0."),
]
Bans = Annotated[list[str] | None, typer.Option(metavar="I:J", help="Never match these two.")]


@app.command()
def align(
    observed: TraceFile,
    predicted: TraceFile,
    pin: Pins = None,
    forbid: Bans = None,
    html: Html = None,
    csv: Csv = None,
    json: Json = False,
) -> None:
    """Align two traces by their longest common subsequence, preferring the earliest match."""
    from scoring.behaviour import alignment
    from scoring.behaviour.trace import read_trace

    found = alignment.align(
        read_trace(observed), read_trace(predicted), _pairs(pin), _pairs(forbid)
    )
    _show_alignment(found, (observed.name, predicted.name), html, csv, json)


@app.command()
def compare(
    study: StudyFolder,
    subject: str,
    other: Annotated[
        str, typer.Argument(help="Another subject, or the reference plan.")
    ] = REFERENCE,
    rules: RulesFile = None,
    pin: Pins = None,
    forbid: Bans = None,
    html: Html = None,
    csv: Csv = None,
    json: Json = False,
) -> None:
    """Align a subject's log with the reference plan or with another subject's."""
    from scoring.behaviour import alignment

    (observed, predicted), simulated = _study_traces(study, [subject, other], rules)
    found = alignment.align(observed, predicted, _pairs(pin), _pairs(forbid))
    names = (subject, "the reference plan" if other == REFERENCE else other)
    _show_alignment(found, names, html, csv, json, simulated)


@app.command()
def code(
    source: Annotated[Path, typer.Argument(help="A study's folder, or a table of events.")],
    subject: Annotated[str, typer.Argument(help="Whose log; `reference` is the plan's.")] = "",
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
def events(study: StudyFolder, subject: str) -> None:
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
    sources: Annotated[list[Path], typer.Argument(help="Traces, or a study for its activities.")],
    lag: Annotated[int, typer.Option(help="How many items later to look.")] = 1,
    repeats: Annotated[bool, typer.Option(help="Without, a run of one code counts once.")] = True,
    condition: Annotated[str | None, typer.Option(help="Only this one of a study's.")] = None,
    rules: RulesFile = None,
    html: Html = None,
    json: Json = False,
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
    show("Transitions", transition_parts(found), found, json, html, simulated)


def _pairs(texts: list[str] | None) -> list[tuple[int, int]]:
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
    kinds = {study.state.subjects[run.subject].kind for run in runs}
    return [trace_of(log.rows, coder.code(log.rows)) for log in logs], "simulated" in kinds


def _show_alignment(
    found: "Alignment",
    names: tuple[str, str],
    html: Path | None,
    csv: Path | None,
    json: bool,
    simulated: bool = False,
) -> None:
    from harness.reports import behaviour_traces as traces
    from ontology.files.tables import write_table

    if html:
        html.write_text(traces.alignment_page(found, names, simulated), encoding="utf-8")
    if csv:
        write_table(csv, traces.LINE_COLUMNS, traces.side_by_side(found))
    if json:
        show("", [], traces.alignment_json(found), json, None)
    else:
        show("", traces.alignment_parts(found), None, json, None, simulated)
