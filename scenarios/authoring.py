"""Starting a scenario folder, bringing its key up to date, and its files' schemas."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ontology.files.errors import InputError
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.checks.reference import with_reference
from scenarios.format.folder import LIBRARY, files_of, find_scenario, require_empty, write_scenario
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario
from scenarios.format.variants import variant
from scoring.key import Answers

STARTER = Path(__file__).parent / "starter"


def start(folder: Path, like: str | None = None) -> None:
    """Copy the starter, or another scenario, and name it after its new folder."""
    source = find_scenario(like) if like else STARTER
    require_empty(folder)
    for name, path in files_of(source).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    name = re.sub(r"[^\w.-]+", "-", folder.resolve().name).strip("-.")[:100] or "scenario"
    _set_lines(folder / "scenario.yaml", {"name": f'"{name}"'})


def own_folder(scenario: Scenario) -> Path:
    """The folder of a scenario that may be written to."""
    if scenario.folder is None or scenario.folder.resolve().is_relative_to(LIBRARY.resolve()):
        raise InputError("a shipped scenario stays as it is; copy it with `scenario new --like`")
    return scenario.folder


def refresh(scenario: Scenario) -> Answers:
    """Store the floor and the reference score and, from a planner, the budgets and the plan."""
    folder = own_folder(scenario)
    fresh, file = with_reference(scenario.contents, folder), folder / "key.yaml"
    lines: dict[str, object] = {"floor": fresh.key.floor, "reference": fresh.key.reference}
    if scenario.domain.planner:
        lines["budgets"] = json.dumps(fresh.key.budgets)
        plan = fresh.model_dump(include={"reference"}, by_alias=True, exclude_defaults=True)
        write_yaml(folder / "reference.yaml", plan.get("reference", []))
    _set_lines(file, lines)
    try:
        intact = read_yaml(file, Answers) == fresh.key
    except InputError:
        intact = False
    if not intact:  # It was laid out in a way that lines cannot be changed in.
        write_yaml(file, fresh.key.model_dump(exclude_defaults=True))
    return fresh.key


def _set_lines(path: Path, values: dict[str, object]) -> None:
    """Change top-level keys in the text itself, so that the author's comments stay."""
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    for name, value in values.items():
        line = f"{name}: {value}\n"
        found = re.search(rf"^{name}:.*\n?(?:[ \t]+\S.*\n?)*", text, re.MULTILINE)
        if found:
            text = text[: found.start()] + line + text[found.end() :]
        else:
            text += line if text.endswith("\n") or not text else f"\n{line}"
    path.write_text(text, encoding="utf-8", newline="\n")


def schemas() -> dict[str, dict[str, Any]]:
    """The JSON Schema of each file, by the file's name without .yaml."""
    return {
        part: {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **TypeAdapter[Any](field.rebuild_annotation()).json_schema(),
            "title": f"{part}.yaml",
        }
        for part, field in Contents.model_fields.items()
    }


def draw(scenario: Scenario, seed: int, place: int | None = None, **options: Any) -> Contents:
    """A new crisis on its backstory or, if its domain has no generator, a variant."""
    if scenario.domain.generator is None:
        return variant(scenario, seed, place)
    return with_reference(scenario.domain.generator(scenario, seed, **options), scenario.folder)


def write_draw(contents: Contents, out: Path, source: Path | None) -> None:
    """`source` is the folder of the scenario that it was drawn from."""
    write_scenario(contents, out)
    if source and (source / "ontology.ttl").exists():
        shutil.copyfile(source / "ontology.ttl", out / "ontology.ttl")
