"""A file's cells as columns of clean text, from CSV with any separator or from a workbook."""

import io
import re
import unicodedata
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import accumulate, compress, zip_longest
from pathlib import Path
from typing import Any

import pyarrow
from pyarrow import compute
from pyarrow import csv as arrow_csv

from ontology.files.errors import InputError
from ontology.files.text import FORMULA, MAX_TABLE_BYTES, decode

MAX_COLUMNS = 16_384
MAX_CELLS = 100_000_000
# Enough of a file to tell its separator.
HEAD_BYTES = 1 << 16


@dataclass(frozen=True)
class Cells:
    """The rows that are not empty, as Arrow columns of one length."""

    columns: Sequence[Any]
    # Where each row starts in the file. Only messages need it, so it is worked out late.
    lines: Callable[[], list[int]]
    separator: str | None = None

    def rows(self, count: int | None = None) -> list[list[str]]:
        """The first rows, each without its last empty cells."""
        rows = list(map(list, zip(*(c[:count].to_pylist() for c in self.columns), strict=True)))
        for row in rows:
            while not row[-1]:
                row.pop()
        return rows


def best_reading(path: Path, content: bytes, merit: Callable[[Cells], Any]) -> Cells:
    """The sheet of a workbook, or the text under the separator, that has the most merit."""
    if content.startswith(b"PK\x03\x04"):
        return max(_sheets(path, content), key=merit)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise InputError("this is an old Office file or a PDF; save it as xlsx or CSV", path)
    text = unicodedata.normalize("NFC", decode(content, path)[0]).encode()
    # Neither shows on a screen, and either would make two labels of one.
    text = re.sub(rb"\x1b\[[\d;]*m", b"", text).replace(b"\0", b"")
    head = text[:HEAD_BYTES].decode(errors="ignore").encode()
    # On a tie the first wins, and in "1,5;2,5" the comma is the decimal mark.
    separators = [each for each in "\t;,|" if each == "," or each.encode() in head]
    separator = max(separators, key=lambda each: merit(_split(path, head, each)[0]))
    cells, quote_left_open = _split(path, text, separator)
    if quote_left_open:
        raise InputError("a quote is left open", path, f"line {(cells.lines() or [1])[-1]}")
    return cells


def _split(path: Path, text: bytes, separator: str) -> tuple[Cells, bool]:
    mark = separator.encode()
    if b' "' in text or b"```" in text or b"sep=" in text[:20]:
        # Spaces before a quoted cell go, and so do a code fence and Excel's `sep=` line.
        quoted = rb'(?<![^\r\n%b]) *("[^"]*(?:""[^"]*)*")' % re.escape(mark)
        text = re.sub(quoted + rb"|(?<![^\r\n])(?:```\w*|sep=.?) *(?![^\r\n])", rb"\1", text)
    widths = Counter(line.count(mark) + 1 for line in text[:HEAD_BYTES].splitlines() if line)
    # The added line comes back empty, unless an open quote has swallowed it.
    raw = _records(path, text + b"\n\n", separator, max(widths, key=widths.__getitem__, default=1))

    def starts() -> list[int]:
        breaks = (compute.count_substring_regex(column, r"\r\n?|\n") for column in raw.columns)
        return list(accumulate((n + 1 for n in reduce(compute.add, breaks).to_pylist()), initial=1))

    left_open = any(column[-1].as_py() for column in raw.columns)
    return _cleaned(raw.columns, starts, separator), left_open


def _records(path: Path, text: bytes, separator: str, width: int) -> Any:
    """Arrow reads rows of one width at a time, so the others are read apart and put back."""
    others: dict[int, list[Any]] = defaultdict(list)

    def put_aside(row: Any) -> str:
        others[row.actual_columns].append(row)
        return "skip"

    _require_room(path, width, text.count(b"\n"))
    names = [str(position) for position in range(width)]
    table = arrow_csv.read_csv(
        pyarrow.BufferReader(text),
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=len(text) + 1),
        arrow_csv.ParseOptions(
            delimiter=separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=put_aside,
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pyarrow.string())),
    )
    if not others:
        return table
    places = dict.fromkeys(row.number for rows in others.values() for row in rows)
    _require_room(path, max(others), count := len(table) + len(places))
    order = [*(number for number in range(1, count + 1) if number not in places), *places]
    parts = [
        _records(path, "".join(f"{row.text}\n" for row in rows).encode(), separator, other)
        for other, rows in others.items()
    ]
    whole = pyarrow.concat_tables([table, *parts], promote_options="default")
    whole = whole.take(compute.sort_indices(pyarrow.array(order)))
    return pyarrow.table([column.fill_null("") for column in whole.columns], whole.column_names)


def _require_room(path: Path, width: int, length: int) -> None:
    if width > MAX_COLUMNS or width * length > MAX_CELLS:
        limit = f"{MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells"
        raise InputError(f"a table may have at most {limit}", path)


def _cleaned(
    raw: Sequence[Any], starts: Callable[[], Sequence[int]], separator: str | None = None
) -> Cells:
    columns = [compute.utf8_trim_whitespace(column) for column in raw]
    for at, column in enumerate(columns):
        if compute.any(compute.starts_with(column, "'")).as_py():
            columns[at] = compute.replace_substring_regex(column, f"^'({FORMULA})", r"\1")
    filled = reduce(compute.or_, (compute.binary_length(c).cast("bool") for c in columns))
    kept = [column.filter(filled) for column in columns]
    return Cells(kept, cache(lambda: list(compress(starts(), filled.to_pylist()))), separator)


def _sheets(path: Path, content: bytes) -> list[Cells]:
    import openpyxl

    def text(value: Any) -> str:
        if isinstance(value, float) and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", str(value)):
            return f"{value}0"  # a true number, never to be taken for thousands
        return "" if value is None else unicodedata.normalize("NFC", str(value))

    def cells(sheet: Any) -> Cells:
        sheet.reset_dimensions()  # some programs write a wrong size
        rows = {n: list(map(text, row)) for n, row in enumerate(sheet.values, 1) if row}
        _require_room(path, max(map(len, rows.values()), default=1), len(rows))
        columns = list(zip_longest(*rows.values(), fillvalue="")) or [()]
        return _cleaned([pyarrow.array(each, "string") for each in columns], lambda: list(rows))

    try:
        if (
            sum(p.file_size for p in zipfile.ZipFile(io.BytesIO(content)).infolist())
            > MAX_TABLE_BYTES
        ):
            raise InputError("a workbook may hold at most 1 GB unpacked", path)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        return [cells(sheet) for sheet in sheets]
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError):
        raise InputError("this is not a readable xlsx workbook", path) from None
