"""Arguments and output that many commands share."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ontology.files.errors import InputError

# The type of an option that may be repeated.
Texts = list[str] | None
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]
Seed = Annotated[int, Option(help="The same seed gives the same result.")]
StudyFolder = Annotated[Path, Argument(metavar="STUDY", help="The study's folder.")]
BaseUrl = Annotated[
    str | None, Option(metavar="URL", help="The model's server, if not its provider's.")
]
ScenarioName = Annotated[
    str, Argument(metavar="SCENARIO", help="A folder, or the name of a shipped scenario.")
]

# The panels of `radar --help`.
RUN = "Run a study"
EVALUATE = "Score and analyse"
AUTHOR = "Scenarios and ontologies"
AGENTS = "Assistants and agents"
EXPLAIN = "Explain the scores"


def print_json(value: Any) -> None:
    import msgspec

    print(msgspec.json.format(msgspec.json.encode(value)).decode())


def reply(as_json: bool, value: Any, *lines: str) -> None:
    """Print the value as JSON, or else the lines that are not empty."""
    print_json(value) if as_json else print(*filter(None, lines), sep="\n")


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def read_options(texts: Texts, base_url: str | None) -> dict[str, Any]:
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
