"""The generator's data files, read once."""

from functools import cache
from pathlib import Path
from typing import Any

from ontology.yaml_files import read_yaml

HERE = Path(__file__).parent


@cache
def data(name: str) -> dict[str, Any]:
    return read_yaml(HERE / "data" / f"{name}.yaml")


@cache
def wordings() -> dict[str, list[str]]:
    files = sorted((HERE / "wordings").glob("*.yaml"))
    return {key: texts for path in files for key, texts in read_yaml(path).items()}
