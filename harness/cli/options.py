"""Arguments and output that many commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
StudyFolder = Annotated[Path, typer.Argument(metavar="STUDY", help="The study's folder.")]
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
