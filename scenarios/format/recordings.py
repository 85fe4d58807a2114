"""Recorded runs: what an agent changed and said, kept to be played again."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from ontology.files.errors import InputError
from ontology.files.text import read_bytes
from scenarios.format.scenario import Scenario

FOLDER, SUFFIX = "recordings", ".jsonl"
# The name of the recording that holds the right answers, where there is one.
ANSWERS = "answers"
# And of the one that every recorded assistant plays in a training.
PRACTICE = "practice"
MAX_BYTES = 500_000_000


class RecordedStep(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    action: str
    arguments: dict[str, Any] = {}
    # False for a step that only marks the run as failed, and would give wrong advice away.
    advised: bool = True


class RecordedWork(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One line of a recording. As advice, it is one proposal."""

    case: str | None = None
    session: int = 1
    at: float = 0
    says: str = ""
    steps: tuple[RecordedStep, ...] = ()


def write_recording(folder: Path, name: str, lines: Iterable[RecordedWork]) -> Path:
    path = folder / FOLDER / f"{name}{SUFFIX}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.Encoder().encode_lines(lines))
    return path


def recordings_of(scenario: Scenario) -> dict[str, Path]:
    paths = scenario.folder.glob(f"{FOLDER}/*{SUFFIX}") if scenario.folder else ()
    return {path.stem: path for path in sorted(paths)}


def recorded_work(name: str, scenario: Scenario) -> list[dict[str, Any]]:
    """The lines for this scenario or case, as plain data. There may be none."""
    if name not in (paths := recordings_of(scenario)):
        there = ", ".join(paths) or "none"
        raise InputError(f"there is no recording {name!r}; there are {there}", scenario.folder)
    cases = _read(paths[name], paths[name].stat().st_mtime_ns)
    return msgspec.to_builtins(cases.get(scenario.case_id, []))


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
