"""radar scenario generate and radar scenario import."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from harness.cli.options import Json, ScenarioName, Seed, print_json, reply
from harness.cli.scenario import app as group
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from scenarios.format.models import Contents

Out = Annotated[Path, Option(help="A new or empty folder for the scenario.")]


@group.command()
def generate(
    scenario: ScenarioName,
    out: Out,
    seed: Seed = 1,
    crisis: Annotated[
        str | None,
        Option(help="lost-building, lost-day, surge or failed-vendor. Drawn if left out."),
    ] = None,
    wordings: Annotated[
        str | None, Option(help="all, or one of two disjoint halves: practice or test.")
    ] = None,
    severity: Annotated[
        float | None, Option(help="The share of the schedule to break; 0.7 if left out.")
    ] = None,
    load: Annotated[
        float | None, Option(help="Multiplies the mail that follows the crisis.")
    ] = None,
    match: Annotated[
        str | None, Option(metavar="OTHER", help="Match this scenario's difficulty.")
    ] = None,
    json: Json = False,
) -> None:
    """Draw a new crisis on a scenario's backstory, or a variant of a scenario with no generator."""
    from scenarios.authoring import draw
    from scenarios.format.folder import load_scenario, require_empty

    require_empty(out)
    source = load_scenario(scenario)
    given = {"crisis": crisis, "wordings": wordings, "severity": severity, "load": load}
    options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    found = {}
    if source.domain.generator is None and (options or match):
        option = next(iter(options), "match")
        raise InputError(f"--{option} needs a generator; this scenario has variants", source.folder)
    if match:
        from harness.workflows.match import match_difficulty

        matched = match_difficulty(source, load_scenario(match), seed, _say, **options)
        contents, found = matched.contents, {"match": matched.summary()}
        _say(matched.verdict())
    else:
        contents = draw(source, seed, **options)
    _write(contents, out, source.folder, json, found)
    if match and not matched.close:
        raise typer.Exit(1)


@group.command("import")
def import_programme(
    programme: Annotated[
        Path, Argument(help="frab, Pentabarf, pretalx, iCalendar or CSV; or WorkBench's folder.")
    ],
    out: Out,
    seed: Seed = 1,
    domain: Annotated[str, Option(help="Whose importer, if several have one.")] = "",
    json: Json = False,
) -> None:
    """Make a runnable scenario from a real event's programme, or from WorkBench."""
    from scenarios.checks.reference import with_reference
    from scenarios.domain import installed_domains
    from scenarios.format.folder import require_empty

    require_empty(out)
    if programme.is_dir():
        from scenarios.workbench.importing import import_workbench

        counts = import_workbench(programme, out)
        runs = ", ".join(f"recorded:{name} ({n} cases)" for name, n in counts["recordings"].items())
        told = f"Wrote {out}, with {counts['cases']} cases. Its recorded runs: {runs}."
        reply(json, {"out": str(out), **counts}, told)
        return
    importers = {each.name: each.importer for each in installed_domains() if each.importer}
    if domain not in importers and (domain or len(importers) != 1):
        raise typer.BadParameter(f"choose from {', '.join(importers)}", param_hint="--domain")
    imported = importers[domain or min(importers)](programme, seed)
    if not json:
        print(", ".join(f"{name}: {count}" for name, count in imported.counts.items()))
        for warning in imported.warnings:
            print(f"- {warning}")
    found = {**imported.counts, "warnings": imported.warnings}
    _write(with_reference(imported.contents, prune=True), out, None, json, found)


def _write(
    contents: "Contents", out: Path, source: Path | None, json: bool, found: dict[str, Any]
) -> None:
    from scenarios.authoring import write_draw

    write_draw(contents, out, source)
    about, key = contents.scenario, contents.key
    if json:
        scores = {"floor": key.floor, "reference": key.reference}
        print_json({"name": about.name, "out": str(out), **about.origin, **scores, **found})
        return
    print(f"Wrote {out}. {about.description}")
    if key.floor is not None and key.reference is not None:
        print(f"Doing nothing scores {key.floor:.2f}, and the reference plan {key.reference:.2f}.")


def _say(text: str) -> None:
    print(text, file=sys.stderr)
