"""Arguments and output that many commands share."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from ontology.files.errors import InputError

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
StudyFolder = Annotated[Path, typer.Argument(metavar="STUDY", help="The study's folder.")]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The model's server, if not its provider's.")
]
ScenarioName = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A folder, or the name of a shipped scenario.")
]

# The panels of `radar --help`.
RUN = "Run a study"
EVALUATE = "Score and analyse"
AUTHOR = "Scenarios and ontologies"
AGENTS = "Assistants and agents"


def print_json(value: Any) -> None:
    import msgspec

    print(msgspec.json.format(msgspec.json.encode(value)).decode())


def read_options(texts: list[str] | None, base_url: str | None) -> dict[str, Any]:
    """Each --option NAME=VALUE, as JSON where it is that."""
    options: dict[str, Any] = {"base_url": base_url} if base_url else {}
    for text in texts or []:
        name, equals, value = text.partition("=")
        if not name or not equals:
            raise InputError(f"--option {text!r} should be NAME=VALUE")
        try:
            options[name] = json.loads(value)
        except ValueError:
            options[name] = value
    return options
