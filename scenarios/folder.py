"""Reading and writing a scenario folder."""

import hashlib
from pathlib import Path
from typing import Any

from ontology.errors import InputError
from ontology.yaml_files import read_yaml, write_yaml
from scenarios.format import FORMAT, Contents
from scenarios.included import Included
from scenarios.scenario import Scenario

LIBRARY = Path(__file__).parent / "library"
FLAGSHIP = "lost-building"


def shipped() -> list[str]:
    names = [path.parent.name for path in LIBRARY.glob("*/scenario.yaml")]
    return sorted(names, key=lambda name: (name != FLAGSHIP, name))


def find_scenario(name: str | Path) -> Path:
    """A folder, or the name of a shipped scenario."""
    for folder in (Path(name), LIBRARY / name):
        if (folder / "scenario.yaml").is_file():
            return folder
    raise InputError(f"no scenario.yaml here; the shipped ones are {', '.join(shipped())}", name)


def folder_hash(folder: Path) -> str:
    digest = hashlib.sha256()
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    for name, path in sorted(files.items()):
        if path.is_file() and "/." not in f"/{name}":
            digest.update(name.encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def load_scenario(name: str | Path) -> Scenario:
    folder = find_scenario(name)
    parts: dict[str, Any] = {}
    for part, field in Contents.model_fields.items():
        path = folder / f"{part}.yaml"
        if path.exists() or field.is_required():
            parts[part] = read_yaml(path, field.annotation)
        if parts["scenario"].format > FORMAT:
            raise InputError("this scenario is in a newer format; upgrade radar-harness", path)
    contents = Included(folder).resolve(Contents.model_construct(**parts))
    return Scenario(contents, folder_hash(folder), folder)


def write_scenario(contents: Contents, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    parts = contents.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    parts["scenario"] = {"format": FORMAT, **parts["scenario"]}
    for part, data in parts.items():
        write_yaml(folder / f"{part}.yaml", data)
