"""Recorded runs: what an agent changed and said, kept to be played again."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from ontology.files.errors import InputError
from ontology.files.text import read_bytes
from scenarios.format.data import ScenarioData

FOLDER, SUFFIX = "recordings", ".jsonl"
MAX_BYTES = 500_000_000


class RecordedStep(Struct, frozen=True, forbid_unknown_fields=True):
    action: str
    arguments: dict[str, Any] = {}


class RecordedWork(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One line of a recording. As advice, it is one proposal."""

    case: str | None = None
    # Working time.
    at: float = 0
    says: str = ""
    steps: tuple[RecordedStep, ...] = ()


def write_recording(path: Path, lines: Iterable[RecordedWork]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.Encoder().encode_lines(lines))


def find_recording(name: str, folder: Path | None) -> Path:
    """One in the scenario's folder, or a file's path."""
    own = {path.stem: path for path in folder.glob(f"{FOLDER}/*{SUFFIX}")} if folder else {}
    if name not in own and not name.endswith(SUFFIX):
        there = ", ".join(sorted(own)) or "none"
        raise InputError(f"there is no recording {name!r}; the scenario has {there}", folder)
    return own.get(name, Path(name))


def recorded_work(path: Path, scenario: ScenarioData) -> list[RecordedWork] | None:
    """None if the recording does not cover this case."""
    changed = path.stat().st_mtime_ns if path.exists() else 0
    return _read(path, changed).get(scenario.request.id if scenario.request else None)


@lru_cache(maxsize=16)
def _read(path: Path, _changed: int) -> dict[str | None, list[RecordedWork]]:
    cases: dict[str | None, list[RecordedWork]] = {}
    text = read_bytes(path, MAX_BYTES, "a recording").removeprefix(b"\xef\xbb\xbf")
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            try:
                work = msgspec.json.decode(line, type=RecordedWork)
            except (ValueError, RecursionError, msgspec.DecodeError) as error:
                raise InputError(f"this is no recording: {error}", path, f"line {number}") from None
            cases.setdefault(work.case, []).append(work)
    return cases
