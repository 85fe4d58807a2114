"""A trace: what a subject did or a model predicts, as a sequence of codes."""

import unicodedata
from collections.abc import Iterable
from math import isclose
from pathlib import Path
from typing import NamedTuple

from ontology.files.tables import read_grid, read_table
from ontology.files.text import decode

UNCODABLE = "?"
TABLES = (".csv", ".tsv", ".xlsx")


class Item(NamedTuple):
    code: str
    time: float | None = None
    note: str = ""


def as_items(trace: Iterable[Item | str]) -> list[Item]:
    return [item if isinstance(item, Item) else Item(item) for item in trace]


def read_trace(path: Path) -> list[Item]:
    """A text file of one code per line, or a table of `code` and perhaps `time` and `note`."""
    if path.suffix.lower() not in TABLES:
        lines = unicodedata.normalize("NFC", decode(path.read_bytes(), path)[0]).splitlines()
        return [Item(code) for line in lines if (code := line.strip())]
    rows = read_grid(path, wanted=lambda row: "code" in map(str.lower, row)).rows
    if {len(row) for row in rows} == {1} and not any(row[0].lower() == "code" for row in rows[:5]):
        return [Item(row[0]) for row in rows]
    table = read_table(path, required=("code",), aliases={"time": ["seconds"], "note": []})
    items = [Item(row["code"] or UNCODABLE, row.number("time"), row["note"]) for row in table]
    times = [item.time or 0 for item in items]
    # "total" may well be a code, so a last row is suspect only if its time is the others' sum.
    if len(times) > 2 and times[-1] and isclose(times[-1], sum(times[:-1])):
        table.refuse_summaries("code")
    return items
