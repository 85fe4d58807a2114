"""Finding a subject in the files that were made from a study, and taking them out."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from ontology.files.errors import InputError
from ontology.files.tables import read_grid

TABLES = (".csv", ".tsv")
LINES = (".jsonl", ".txt", ".md", ".log")
# What a command can make again.
PAGES = (".html", ".svg", ".owl")
# Anything shorter could be anyone's words.
TELLING = 16


def whole_words(texts: Iterable[str], flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Finds any of these, but not inside a longer word or address."""
    choices = "|".join(map(re.escape, sorted(set(filter(None, texts)), key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?<!\w[.@])(?:{choices or '(?!)'})(?!\w)", flags)


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


@dataclass(frozen=True)
class Traces:
    subject: str
    # Their name, address, phone and outside id.
    identity: Sequence[str]
    # The lines that they and their assistant wrote.
    words: frozenset[str]
    # The ids of their texts on rating sheets, and a way to learn everyone else's.
    texts: frozenset[str]
    others_texts: Callable[[], frozenset[str]]

    @cached_property
    def names(self) -> re.Pattern[str]:
        return whole_words([self.subject, *self.identity])

    def wrote(self, text: str) -> bool:
        text = unicodedata.normalize("NFC", text)
        return any(line in text for line in self.words)

    def rows_in(self, rows: Sequence[Sequence[str]]) -> set[int]:
        """Which rows of a table are theirs."""
        header = next((row for row in rows[:50] if {"text_id", "subject"} & set(row)), ())
        if "text_id" in header:
            return self._rated_rows(rows, header.index("text_id"))
        # In a table of events, another subject may happen to have typed the pseudonym.
        skipped = header.index("data") if "data" in header and "note" not in header else None
        return {
            number
            for number, row in enumerate(rows)
            if self.names.search("\n".join(c for at, c in enumerate(row) if at != skipped))
        }

    def _rated_rows(self, rows: Sequence[Sequence[str]], column: int) -> set[int]:
        by_text: dict[str, list[int]] = defaultdict(list)
        for number, row in enumerate(rows):
            by_text[row[column].lower() if column < len(row) else ""].append(number)
        # An old sheet may hold a draft that they later replaced, which has another id.
        return {
            number
            for id, numbers in by_text.items()
            if id in self.texts or any(self.wrote("\n".join(rows[n])) for n in numbers)
            if id not in self.others_texts()
            for number in numbers
        }


class Swept(msgspec.Struct):
    changed: list[str] = []
    deleted: list[str] = []
    # Files and copies that may still hold something of theirs, each with the reason.
    out_of_reach: list[str] = []


def sweep(files: Iterable[Path], traces: Traces, swept: Swept) -> None:
    """Tables and plain text lose only the subject's rows: the rest may be someone's work."""
    for path in files:
        try:
            _sweep(path, traces, swept)
        except (OSError, InputError) as error:
            swept.out_of_reach.append(f"{path}: it could not be read or changed ({error})")


def _sweep(path: Path, traces: Traces, swept: Swept) -> None:
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        swept.changed += [str(path)] * _sweep_workbook(path, traces)
        return
    if suffix in TABLES + LINES:
        lines = path.read_bytes().splitlines(keepends=True)
        theirs = _table_lines(path, traces, len(lines)) if suffix in TABLES else None
        if theirs is None:
            theirs = {n for n, line in enumerate(lines) if _is_theirs(line, suffix, traces)}
        if theirs:
            draft = path.with_name(f".{path.name}.draft")
            draft.write_bytes(b"".join(line for n, line in enumerate(lines) if n not in theirs))
            draft.chmod(path.stat().st_mode)
            draft.replace(path)
            swept.changed.append(str(path))
        return
    text = path.read_bytes().decode(errors="replace")
    if suffix == ".owl":
        # Everyone's outputs may quote the same lines of the scenario.
        found = traces.names.search(path.name) is not None
    else:
        found = bool(traces.names.search(f"{path.name}\n{text}")) or traces.wrote(text)
    if found and suffix in PAGES:
        path.unlink()
        swept.deleted.append(str(path))
    elif found:
        swept.out_of_reach.append(f"{path}: it mentions them, in a format that radar does not edit")


def _table_lines(path: Path, traces: Traces, length: int) -> set[int]:
    """A row may span lines. Cutting lines keeps the file's own separators and quoting."""
    grid = read_grid(path)
    starts = [*grid.lines, length + 1]
    return {n - 1 for row in traces.rows_in(grid.rows) for n in range(*starts[row : row + 2])}


def _is_theirs(line: bytes, suffix: str, traces: Traces) -> bool:
    if suffix == ".jsonl" and line.startswith(b'{"subject":'):
        return line.startswith(b'{"subject":' + msgspec.json.encode(traces.subject))
    text = line.decode(errors="replace")
    return bool(traces.names.search(text)) or traces.wrote(text)


def _sweep_workbook(path: Path, traces: Traces) -> bool:
    import zipfile

    import openpyxl

    try:
        book, changed = openpyxl.load_workbook(path), False
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError):
        raise InputError("it is not a readable workbook") from None
    for sheet in book.worksheets:
        rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        for number in sorted(traces.rows_in(rows), reverse=True):
            sheet.delete_rows(number + 1)
            changed = True
    if changed:
        book.save(path)
    return changed
