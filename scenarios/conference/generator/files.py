"""The generator's data files, read once."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from ontology.files.yaml import read_yaml

HERE = Path(__file__).parent
Half = Literal["all", "practice", "test"]


@cache
def data(name: str) -> dict[str, Any]:
    return read_yaml(HERE / "data" / f"{name}.yaml")


@cache
def wordings(half: Half) -> dict[str, Any]:
    """By kind. Each half has a folder, so that a reader's author need never open the test's."""
    if half == "all":
        return _joined(wordings("practice"), wordings("test"))
    paths = sorted((HERE / "wordings" / half).glob("*.yaml"))
    return {kind: texts for path in paths for kind, texts in read_yaml(path).items()}


def _joined(one: Any, other: Any) -> Any:
    if isinstance(one, list):
        return one + other
    return one | other | {key: _joined(one[key], other[key]) for key in one if key in other}
