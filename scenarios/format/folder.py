"""Reading and writing a scenario folder."""

import hashlib
from functools import reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import Any

from ontology.files.errors import InputError
from ontology.files.yaml import error_at, read_yaml, write_yaml
from ontology.vocabulary import did_you_mean
from scenarios.domain import find_domain
from scenarios.format.included import Included
from scenarios.format.models import FORMAT, Contents
from scenarios.format.scenario import Scenario
from scenarios.format.soundness import Mistake, mistakes
from scoring.key import to_facts

LIBRARY = Path(__file__).parents[1] / "library"
FLAGSHIP = "lost-building"
NEW_TERMS = (
    "A table in tables.yaml declares a class of your own, with its properties:\n"
    "  - {class: Van, title: Vans, fields: [{name: name}, {name: seats, type: integer}]}\n"
    "To add to a class that exists, or to show no table, write ontology.ttl (docs/ontology.md)."
)
MAX_MISTAKES = 10
MAX_FILE_BYTES = 500_000_000


def shipped() -> list[str]:
    names = [path.parent.name for path in LIBRARY.glob("*/scenario.yaml")]
    return sorted(names, key=lambda name: (name != FLAGSHIP, name))


def find_scenario(name: str | Path) -> Path:
    """A folder, or the name of a shipped scenario."""
    for folder in (Path(name), LIBRARY / name):
        if (folder / "scenario.yaml").is_file():
            return folder
    raise InputError(f"no scenario.yaml here; the shipped ones are {', '.join(shipped())}", name)


def files_of(folder: Path) -> dict[str, Path]:
    """A scenario's files by name, in order. Hidden ones are no part of it."""
    files = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if "/." in f"/{name}":
            continue
        if path.is_symlink():
            raise InputError("a scenario may hold no links; put a copy here", path)
        if path.is_file():
            files[name] = path
    return dict(sorted(files.items()))


def folder_hash(folder: Path) -> str:
    digest = hashlib.sha256()
    for name, path in files_of(folder).items():
        with path.open("rb") as file:
            digest.update(name.encode() + b"\0" + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def split_case(name: str) -> tuple[str, str | None]:
    """`FOLDER#ID` names one case of a scenario."""
    folder, mark, case = name.rpartition("#")
    return (folder, case) if mark and not Path(name).exists() else (name, None)


def load_scenario(name: str | Path) -> Scenario:
    name, case = split_case(str(name))
    folder = find_scenario(name)
    _refuse_strays(folder)
    for path in files_of(folder).values():
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(
                f"a scenario's file may hold at most {MAX_FILE_BYTES // 10**6} MB", path
            )
    hash = folder_hash(folder)
    parts: dict[str, Any] = {}
    for part, field in Contents.model_fields.items():
        path = folder / f"{part}.yaml"
        if path.exists() or field.is_required():
            parts[part] = read_yaml(path, field.annotation)
        if parts["scenario"].format > FORMAT:
            raise InputError("this scenario is in a newer format; upgrade radar-harness", path)
    included = Included(folder)
    contents = included.resolve(Contents.model_construct(**parts))
    try:
        find_domain(contents.scenario.domain)
    except InputError as error:
        raise error_at(folder / "scenario.yaml", ["domain"], error.cause) from None
    scenario = Scenario(contents, hash, folder)
    if found := list(islice(mistakes(scenario), MAX_MISTAKES)):
        first, *others = [_placed(mistake, folder, included) for mistake in found]
        lines = [first.cause, *map(str, others)]
        if any(mistake.cause.startswith("the ontology has no") for mistake in found):
            lines.append(NEW_TERMS)
        raise InputError("\n".join(lines), first.file, first.place)
    return scenario.case(case or (min(scenario.cases) if len(scenario.cases) == 1 else None))


def _refuse_strays(folder: Path) -> None:
    """A misspelt file would be passed over, and the study would run without it."""
    known = [*(f"{part}.yaml" for part in Contents.model_fields), "ontology.ttl"]
    for path in folder.iterdir():
        ours = {".yaml", ".yml", ".ttl", ".owl"}.intersection(map(str.lower, path.suffixes))
        # Editors leave backups and lock files.
        if ours and path.name not in known and path.name[0] not in ".#" and path.suffix != ".bak":
            hint = did_you_mean(path.name, known) or f"; it may have {', '.join(known)}"
            raise InputError(f"a scenario has no such file{hint}", path)


def _placed(mistake: Mistake, folder: Path, included: Included) -> InputError:
    part, *keys = mistake.place
    path = folder / f"{part}.yaml"
    if part == "records" and (row := included.rows.get(int(keys[0]))):
        return row.error(str(keys[1]) if keys[1:] else "id", mistake.cause)
    if part == "stimuli":
        keys[0] = included.entries[int(keys[0])]
    if len(keys) > 1 and keys[-2] in ("facts", "shows", "effects", "end_state"):
        # One entry of the file may have made several facts.
        written = reduce(getitem, keys[:-1], read_yaml(path))
        keys[-1] = [n for n, entry in enumerate(written) for _ in to_facts([entry])][int(keys[-1])]
    return error_at(path, keys, mistake.cause)


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError("this exists already; name a new or empty folder", folder)


def write_scenario(contents: Contents, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    parts = contents.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    parts["scenario"] = {"format": FORMAT, **parts["scenario"]}
    for part, data in parts.items():
        write_yaml(folder / f"{part}.yaml", data)
