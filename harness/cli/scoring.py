"""radar score, explain and sensitivity."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import EVALUATE, Json, StudyFolder, print_json, reply, write_text
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from harness.results.scores import StudyScores
    from harness.study.folder import Study
    from harness.workflows.outside import FileScore
    from scenarios.format.scenario import Scenario
    from scoring.tree.nodes import Node
    from scoring.tree.sensitivity import Limit

app = Commands(EVALUATE)

Source = Annotated[
    Path, Argument(metavar="STUDY|OUTPUTS.owl", help="A study, or one subject's outputs.")
]
ForScenario = Annotated[
    str | None, Option(help="For an outputs file: a folder, or a shipped scenario's name.")
]
OtherTree = Annotated[
    Path | None, Option(metavar="FILE", help="Use this tree in place of the scenario's.")
]
AUTOMATIC_NOTE = "Texts were rated by the automatic rater, not by people."


@dataclass(frozen=True)
class ScoringOptions:
    scenario: ForScenario = None
    tree: OtherTree = None
    automatic: Annotated[
        bool, Option("--automatic", help="For an outputs file: rate its texts by keywords.")
    ] = False
    sheets: Annotated[
        list[Path] | None,
        Option("--ratings", metavar="SHEET", help="For an outputs file: a rater's sheet."),
    ] = None

    def is_study(self, source: Path) -> bool:
        if not source.exists():
            raise InputError("there is no such study or file", source)
        if source.is_dir() and (self.scenario or self.automatic or self.sheets):
            raise InputError("a study has its own scenario and ratings; see its study.yaml", source)
        if not source.is_dir() and not self.scenario:
            raise InputError("say with --scenario which scenario these outputs are for", source)
        return source.is_dir()

    def score_file(self, path: Path) -> "FileScore":
        from harness.workflows.outside import score_file
        from scenarios.format.folder import load_scenario

        scenario = load_scenario(str(self.scenario))
        tree = _tree(scenario, self.tree)
        return score_file(path, scenario, tree, self.automatic, self.sheets or ())


@app.command()
def score(
    source: Source,
    how: ScoringOptions,
    out: Annotated[Path | None, Option(help="Where to write a study's score table.")] = None,
    by_session: Annotated[
        bool, Option("--by-session", help="Write the score after each session instead.")
    ] = False,
    json: Json = False,
) -> None:
    """Score a study into STUDY/scores.csv, or score one OWL file of outputs."""
    if how.is_study(source):
        name = "scores" + "-by-session" * by_session + (f"-{how.tree.stem}" if how.tree else "")
        with opened(source, how.tree) as (study, node):
            _score_study(study, node, out or source / f"{name}.csv", by_session, json)
        return
    if out or by_session:
        raise InputError("--out and --by-session are for a study", source)
    from scoring.tree.explain_text import value_range

    found = how.score_file(source)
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
    if how.automatic:
        print(AUTOMATIC_NOTE)


def _score_study(
    study: "Study", tree: "Node | None", out: Path, by_session: bool, json: bool
) -> None:
    from harness.results.scores import SESSION_COLUMNS, score_study
    from ontology.files.tables import write_table

    scores = score_study(study, tree)
    if by_session:
        write_table(out, SESSION_COLUMNS, list(scores.session_rows()))
    else:
        scores.write(out)
    statuses = Counter(each.status for each in scores.runs)
    counts = ", ".join(f"{count} {status}" for status, count in statuses.items())
    value = {"file": str(out), "rater": scores.rater, "subjects": scores.rows}
    reply(json, value, f"Wrote {out}: {counts or 'no subjects'}.", *_notes(scores))


@app.command()
def explain(
    source: Source,
    how: ScoringOptions,
    subject: Annotated[
        str | None, Argument(help="For a study: whose score, such as S001 or S001.2.")
    ] = None,
    node: Annotated[str, Option(help="Start at this path, such as schedule/money.")] = "",
    depth: Annotated[int, Option(min=1, help="How many levels to print.")] = 4,
    html: Annotated[Path | None, Option(help="Write the whole tree as a page.")] = None,
    json: Json = False,
) -> None:
    """Trace a score down to each leaf's rule, values and log positions; rank the points lost."""
    from scoring.tree.explain_text import explanation

    log, names = dict[int, str](), dict[str, str]()
    simulated, others = False, []
    if how.is_study(source):
        from harness.results.evidence import evidence

        if subject is None:
            raise InputError("name the subject too: radar explain STUDY SUBJECT", source)
        with opened(source, how.tree) as (study, chosen):
            run = study.run_of(subject)
            found, simulated = evidence(study, run, chosen), study.by_simulated_person(run)
            root, log, names, rater = found.root, found.log, found.names, str(study.config.rater)
            title, about = subject, f"{study.config.name}, {run.condition}, {found.status}"
            theirs = study.scored_runs(study.state.subjects[run.subject])
            others = [f"{each.log} ({each.condition})" for each in theirs if each.log != run.log]
    else:
        if subject:
            raise InputError("an outputs file has one subject; for a node, use --node", source)
        outside = how.score_file(source)
        root, rater = outside.explained(), outside.rater
        title, about = source.name, str(how.scenario)
    start = root.at(node)
    if html:
        from harness.reports.audit import audit_page

        write_text(html, audit_page(root, title, about, rater, simulated, log, names))
    if json:
        summary = {"score": root.value, "high": root.high, "rater": rater, "simulated": simulated}
        losses = [{"path": n.path, "lost": n.lost, "reason": n.reason} for n in start.losses()]
        print_json(summary | {"losses": losses, "tree": start, "log": log})
    elif html:
        print(f"Wrote {html}.")
    else:
        print(f"{title} ({about}{', simulated' * simulated})\n{explanation(start, depth, log)}")
        if others:
            print(f"\nTheir other runs: {', '.join(others)}.")
        if rater == "automatic":
            print(f"\n{AUTOMATIC_NOTE}")


@app.command()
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


@contextmanager
def opened(folder: Path, tree: Path | None) -> Iterator[tuple["Study", "Node | None"]]:
    """With no `tree`, each run keeps that of its own scenario."""
    from harness.study.folder import Study

    with closing(Study(folder)) as study:
        node = _tree(study.scenario, tree)
        yield study, node if tree else None


def _tree(scenario: "Scenario", path: Path | None) -> "Node":
    from scoring.tree.check import cautions, read_tree

    tree = read_tree(path, scenario.leaves, scenario.key) if path else scenario.contents.tree
    for caution in cautions(tree):
        print(f"radar: warning: {path or 'tree.yaml'}: {caution}", file=sys.stderr)
    return tree
