"""The generator's data files, read once."""

from functools import cache
from pathlib import Path
from typing import Any

from ontology.files.yaml import read_yaml

HERE = Path(__file__).parent


@cache
def data(name: str) -> dict[str, Any]:
    return read_yaml(HERE / "data" / f"{name}.yaml")


@cache
def wordings_in(name: str) -> dict[str, list[str]]:
    return read_yaml(HERE / "wordings" / f"{name}.yaml")


@cache
def wordings() -> dict[str, list[str]]:
    names = sorted(path.stem for path in (HERE / "wordings").glob("*.yaml"))
    return {key: texts for name in names for key, texts in wordings_in(name).items()}
