"""radar scenario: write, check, compare and seal scenarios."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import AUTHOR, Json, ScenarioName, print_json, reply, write_text

_COMPARED = ("floor", "reference", "headroom")

app = Commands(AUTHOR, "scenario", "Write, generate, check and seal scenarios.")


@app.command("list")
def list_scenarios(json: Json = False) -> None:
    """List the scenarios that ship."""
    from ontology.files.yaml import read_yaml
    from scenarios.format.folder import LIBRARY, shipped
    from scenarios.format.models import About

    found = [read_yaml(LIBRARY / name / "scenario.yaml", About) for name in shipped()]
    if json:
        shown = {"name", "title", "description", "domain", "sessions"}
        print_json([about.model_dump(include=shown) for about in found])
        return
    for about in found:
        minutes = " + ".join(f"{seconds / 60:g}" for seconds in about.sessions)
        print(f"{about.name:<18} {about.title} ({minutes} min)")


@app.command()
def new(
    folder: Annotated[Path, Argument(help="A new or empty folder.")],
    like: Annotated[str | None, Option(help="Copy this scenario, not the starter.")] = None,
) -> None:
    """Start a small scenario that works."""
    from scenarios.authoring import start

    start(folder, like)
    print(f"Started {folder}. Edit its files, then run: radar scenario check {folder}")


@app.command()
def check(
    scenario: ScenarioName,
    against: Annotated[
        str | None, Option(help="Judge the backstory's changes from this scenario's.")
    ] = None,
    most_ignored: Annotated[
        float, Option(min=0, help="The most that ignoring one perturbation may cost.")
    ] = 0.05,
    simulate: Annotated[
        int | None, Option(min=2, max=10_000, help="Give the headroom over this many a condition.")
    ] = None,
    study: Annotated[
        Path | None, Option(help="Simulate this study's conditions, not the presets.")
    ] = None,
    json: Json = False,
) -> None:
    """Check that a scenario is a fair test, and say how hard it is. Exits 1 if it is not."""
    from harness.reports.scenario_text import check_text
    from scenarios.checks.fairness import check
    from scenarios.format.folder import load_scenario

    original = load_scenario(against) if against else None
    loaded = load_scenario(scenario)
    report = check(loaded, original, most_ignored)
    if simulate or study:
        from harness.workflows.headroom import simulated_headroom

        found = simulated_headroom(loaded, report.reference, simulate or 20, study)
        report = replace(report, simulated=found)
    reply(json, report, check_text(report))
    raise typer.Exit(0 if report.ok else 1)


@app.command()
def refresh(scenario: ScenarioName) -> None:
    """Work out the budgets, floor and reference score again, and store them in key.yaml."""
    from scenarios.authoring import refresh
    from scenarios.format.folder import load_scenario

    key = refresh(load_scenario(scenario))
    print(f"Stored floor {key.floor:.3f} and reference {key.reference:.3f}.")


@app.command()
def record(
    batch: Annotated[Path, Argument(help="The folder of a batch.")],
    scenario: ScenarioName,
    name: Annotated[str, Option(help="It will be played as recorded:NAME.")],
    condition: Annotated[str | None, Option(help="Which, if the batch has several.")] = None,
    seed: Annotated[int, Option(help="Which of its seeds.")] = 1,
) -> None:
    """Keep a batch's work in a scenario, to play again as an agent or to give as advice."""
    from harness.simulation.recording import record_batch
    from scenarios.format.folder import load_scenario

    print(f"Wrote {record_batch(batch, load_scenario(scenario), name, condition, seed)}.")


@app.command()
def compare(
    first: ScenarioName,
    second: Annotated[str, Argument(metavar="OTHER", help="The later scenario.")],
    json: Json = False,
) -> None:
    """Set two scenarios side by side."""
    from harness.reports.scenario_text import compare_text
    from scenarios.checks.fairness import check
    from scenarios.format.folder import load_scenario

    one, other = load_scenario(first), load_scenario(second)
    related = one.vocabulary.ancestors == other.vocabulary.ancestors
    a, b = check(one), check(other, one if related else None)
    gaps = {name: round(getattr(b, name) - getattr(a, name), 4) for name in _COMPARED}
    reply(json, {"first": a, "second": b, "difference": gaps}, compare_text(a, b))


@app.command()
def preview(
    scenario: ScenarioName,
    out: Annotated[Path, Option(help="The HTML file to write.")] = Path("preview.html"),
) -> None:
    """Draw the timeline, with every message, page, rule and answer, as one HTML file."""
    from harness.reports.preview import preview
    from scenarios.format.folder import load_scenario

    write_text(out, preview(load_scenario(scenario)))
    print(f"Wrote {out}. It shows the answers, so keep it from subjects.")


@app.command()
def schema(
    out: Annotated[Path | None, Option(help="Write NAME.schema.json files here.")] = None,
) -> None:
    """Give the JSON Schema of each file of a scenario, for editors and other tools."""
    import json

    from scenarios.authoring import schemas

    if out is None:
        print_json(schemas())
        return
    for name, content in schemas().items():
        write_text(out / f"{name}.schema.json", json.dumps(content, indent=2))
    print(f"Wrote the schemas to {out}.")


@app.command()
def pack(
    scenario: ScenarioName,
    out: Annotated[Path, Option(help="The sealed file to write.")],
    json: Json = False,
) -> None:
    """Encrypt a scenario, and give a hash to publish. Asks for RADAR_PASSPHRASE if it is unset."""
    from scenarios.format.sealing import pack

    sealed = pack(scenario, out, _passphrase(twice=True))
    reply(json, sealed, f"Sealed {out}. Publish its SHA-256:", sealed.hash)


@app.command()
def unpack(
    file: Annotated[Path, Argument(exists=True, dir_okay=False, help="A sealed scenario.")],
    out: Annotated[Path, Option(help="A new or empty folder.")],
    hash: Annotated[str | None, Option(help="The hash that was published.")] = None,
    json: Json = False,
) -> None:
    """Open a sealed scenario. Asks for RADAR_PASSPHRASE if it is unset."""
    from scenarios.format.sealing import unpack

    sealed = unpack(file, out, _passphrase(twice=False), hash)
    reply(json, sealed, f"Opened {out}. Studies will record its hash as:", sealed.scenario_hash)


def _passphrase(twice: bool) -> str:
    # Never an option: other users of a machine can read a command's arguments.
    return os.environ.get("RADAR_PASSPHRASE") or typer.prompt(
        "Passphrase", hide_input=True, confirmation_prompt=twice, err=True
    )
