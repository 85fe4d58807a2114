"""radar scenario: write, check, compare and seal scenarios."""

import typer

from harness.cli.options import AUTHOR, Json, print_json

app = typer.Typer(
    name="scenario",
    help="Write, generate, check and seal scenarios.",
    rich_help_panel=AUTHOR,
    no_args_is_help=True,
)


@app.command("list")
def list_scenarios(json: Json = False) -> None:
    """List the scenarios that ship."""
    from ontology.yaml_files import read_yaml
    from scenarios.folder import LIBRARY, shipped
    from scenarios.format import About

    found = [read_yaml(LIBRARY / name / "scenario.yaml", About) for name in shipped()]
    if json:
        shown = {"name", "title", "description", "domain", "sessions"}
        print_json([about.model_dump(include=shown) for about in found])
        return
    for about in found:
        minutes = " + ".join(f"{seconds / 60:g}" for seconds in about.sessions)
        print(f"{about.name:<18} {about.title} ({minutes} min)")
