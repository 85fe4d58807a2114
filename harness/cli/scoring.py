"""radar score, explain and sensitivity."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.options import EVALUATE, Json, StudyFolder, print_json
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from harness.results.scores import StudyScores
    from harness.study.folder import Study
    from scenarios.format.scenario import Scenario
    from scoring.tree.explain import Explained
    from scoring.tree.nodes import Node
    from scoring.tree.sensitivity import Limit

app = typer.Typer()

Source = Annotated[
    Path, typer.Argument(metavar="STUDY|OUTPUTS.owl", help="A study, or one subject's outputs.")
]
ForScenario = Annotated[
    str | None, typer.Option(help="For an outputs file: a folder, or a shipped scenario's name.")
]
OtherTree = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Use this tree in place of the scenario's.")
]
Automatic = Annotated[
    bool, typer.Option("--automatic", help="For an outputs file: rate its texts by keywords.")
]
Sheets = Annotated[
    list[Path] | None,
    typer.Option("--ratings", metavar="SHEET", help="For an outputs file: a rater's sheet."),
]
AUTOMATIC_NOTE = "Texts were rated by the automatic rater, not by people."


@app.command(rich_help_panel=EVALUATE)
def score(
    source: Source,
    scenario: ForScenario = None,
    tree: OtherTree = None,
    out: Annotated[Path | None, typer.Option(help="Where to write a study's score table.")] = None,
    by_session: Annotated[
        bool, typer.Option("--by-session", help="Write the score after each session instead.")
    ] = False,
    automatic: Automatic = False,
    sheets: Sheets = None,
    json: Json = False,
) -> None:
    """Score a study into STUDY/scores.csv, or score one OWL file of outputs."""
    if is_study(source, scenario, automatic or bool(sheets)):
        name = "-".join(["scores", *["by-session"] * by_session, *([tree.stem] if tree else [])])
        with opened(source, tree) as (study, node):
            _score_study(study, node, out or source / f"{name}.csv", by_session, json)
        return
    if out or by_session:
        raise InputError("--out and --by-session are for a study", source)
    from harness.workflows.outside import score_file
    from scoring.tree.explain_text import value_range

    found = score_file(source, *scenario_and_tree(scenario, tree), automatic, sheets or ())
    scored, withheld = found.scored, sorted(found.outputs.withheld)
    if json:
        status = "provisional" if scored.provisional else "final"
        values = {"score": scored.value, "low": scored.low, "high": scored.high}
        labels = {"status": status, "rater": found.rater, "withheld": withheld}
        print_json(values | labels | {"nodes": scored.flat()})
        return
    print(value_range(scored.low, scored.high))
    for path, value in scored.flat().items():
        print(f"{value:.4f}  {path}")
    if withheld:
        print(f"Left out of the score, as the file says they were withheld: {', '.join(withheld)}.")
    if automatic:
        print(AUTOMATIC_NOTE)


def _score_study(
    study: "Study", tree: "Node | None", out: Path, by_session: bool, json: bool
) -> None:
    from collections import Counter

    from harness.results.scores import SESSION_COLUMNS, score_study
    from ontology.files.tables import write_table

    scores = score_study(study, tree)
    if by_session:
        write_table(out, SESSION_COLUMNS, list(scores.session_rows()))
    else:
        scores.write(out)
    if json:
        print_json({"file": str(out), "rater": scores.rater, "subjects": scores.rows})
        return
    statuses = Counter(each.status for each in scores.runs)
    counts = ", ".join(f"{count} {status}" for status, count in statuses.items())
    print(f"Wrote {out}: {counts or 'no subjects'}.")
    for note in _notes(scores):
        print(note)


@app.command(rich_help_panel=EVALUATE)
def explain(
    source: Source,
    subject: Annotated[
        str | None, typer.Argument(help="For a study: whose score, such as S001 or S001.2.")
    ] = None,
    node: Annotated[str, typer.Option(help="Start at this path, such as schedule/money.")] = "",
    depth: Annotated[int, typer.Option(min=1, help="How many levels to print.")] = 4,
    html: Annotated[Path | None, typer.Option(help="Write the whole tree as a page.")] = None,
    scenario: ForScenario = None,
    tree: OtherTree = None,
    automatic: Automatic = False,
    sheets: Sheets = None,
    json: Json = False,
) -> None:
    """Trace a score down to each leaf's rule, values and log positions; rank the points lost."""
    from scoring.tree.explain_text import explanation

    log: dict[int, str] = {}
    simulated = False
    if is_study(source, scenario, automatic or bool(sheets)):
        from harness.results.evidence import evidence

        if subject is None:
            raise InputError("name the subject too: radar explain STUDY SUBJECT", source)
        with opened(source, tree) as (study, chosen):
            run = study.run_of(subject)
            found, who = evidence(study, run, chosen), study.state.subjects[run.subject]
            root, log, rater = found.root, found.log, str(study.config.rater)
            simulated = who.kind == "simulated"
            title, about = subject, f"{study.config.name}, {run.condition}, {found.status}"
    else:
        from harness.workflows.outside import score_file

        if subject:
            raise InputError("an outputs file has one subject; for a node, use --node", source)
        outside = score_file(source, *scenario_and_tree(scenario, tree), automatic, sheets or ())
        root, rater, title, about = outside.explained(), outside.rater, source.name, str(scenario)
    start = root.at(node)
    if html:
        from harness.reports.audit import audit_page

        html.write_text(audit_page(root, title, about, rater, simulated, log), encoding="utf-8")
    if json:
        summary = {"score": root.value, "high": root.high, "rater": rater, "simulated": simulated}
        print_json(summary | {"losses": _losses(start), "tree": start, "log": log})
    elif html:
        print(f"Wrote {html}.")
    else:
        print(f"{title} ({about}{', simulated' * simulated})\n{explanation(start, depth, log)}")
        if rater == "automatic":
            print(f"\n{AUTOMATIC_NOTE}")


def _losses(start: "Explained") -> list[dict[str, object]]:
    return [{"path": n.path, "lost": n.lost, "reason": n.reason} for n in start.losses()]


@app.command(rich_help_panel=EVALUATE)
def sensitivity(folder: StudyFolder, tree: OtherTree = None, json: Json = False) -> None:
    """Say how far each weight may move before the order of the conditions changes."""
    from harness.results.scores import score_study

    with opened(folder, tree) as (study, node):
        scores = score_study(study, node)
        found, notes = scores.sensitivity(), list(_notes(scores))
    if json:
        print_json({"means": found.means, "weights": found.weights, "notes": notes})
        return
    print("Order: " + ", ".join(f"{name} {mean:.4f}" for name, mean in found.means.items()))
    print("\nweight  the order holds  node")
    for leeway in found.weights:
        down, up = leeway.down, leeway.up
        span = f"{down.weight if down else 0:.3f} to {up.weight if up else 1:.3f}"
        beyond = _beyond("below", down) + _beyond("above", up)
        print(f"{leeway.weight:6.3f}  {span:15}  {leeway.path}{beyond}")
    print("", *notes, sep="\n")


def _beyond(side: str, limit: "Limit | None") -> str:
    return f"; {side}, {limit.rises} passes {limit.falls}" if limit else ""


def _notes(scores: "StudyScores") -> Iterator[str]:
    study, subjects = scores.study, {e.subject.id: e.subject for e in scores.runs}.values()
    if pilots := sum(s.purpose == "pilot" for s in study.state.subjects.values()):
        yield f"Pilot subjects left out: {pilots}. `radar explain` shows one's score."
    if any(subject.kind == "simulated" for subject in subjects):
        yield "These are scores of simulated subjects."
    if scores.rater == "automatic":
        yield AUTOMATIC_NOTE
    elif pending := sum(scored.provisional for _, scored in scores.counted()):
        yield f"Subjects with texts still to rate: {pending}. `radar rate sheet` hands them out."
    if waiting := sum(study.holds_place(s) and not study.finished(s) for s in subjects):
        yield f"Subjects with sessions still to run: {waiting}."


def is_study(source: Path, scenario: str | None, file_options: bool = False) -> bool:
    if not source.exists():
        raise InputError("there is no such study or file", source)
    if source.is_dir() and (scenario or file_options):
        raise InputError("a study has its own scenario and ratings; see its study.yaml", source)
    if not source.is_dir() and not scenario:
        raise InputError("say with --scenario which scenario these outputs are for", source)
    return source.is_dir()


@contextmanager
def opened(folder: Path, tree: Path | None) -> Iterator[tuple["Study", "Node | None"]]:
    """With no `tree`, each run keeps that of its own scenario."""
    from harness.study.folder import Study

    with closing(Study(folder)) as study:
        node = _tree(study.scenario, tree)
        yield study, node if tree else None


def scenario_and_tree(name: str | None, tree: Path | None) -> tuple["Scenario", "Node"]:
    from scenarios.format.folder import load_scenario

    scenario = load_scenario(str(name))
    return scenario, _tree(scenario, tree)


def _tree(scenario: "Scenario", path: Path | None) -> "Node":
    from scoring.tree.check import cautions, read_tree

    tree = read_tree(path, scenario.leaves, scenario.key) if path else scenario.contents.tree
    for caution in cautions(tree):
        print(f"radar: warning: {path or 'tree.yaml'}: {caution}", file=sys.stderr)
    return tree
