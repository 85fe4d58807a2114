"""The one reader and writer of tables: CSV, TSV and xlsx as people save them.

Every cell stays text, trimmed, until its reader asks for a number.
"""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ontology.files.errors import InputError
from ontology.files.numbers import PLAIN, decimal_marks, parse_number, without_currency
from ontology.files.text import FORMULA, MAX_TABLE_BYTES, read_bytes

if TYPE_CHECKING:
    from ontology.files.cells import Cells

MAX_TITLE_ROWS = 50
SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average"}
_starts_formula = re.compile(FORMULA).match

Aliases = Mapping[str, Iterable[str]]


@dataclass(frozen=True)
class Grid:
    """The rows of a file that are not empty, with no header assumed. Indexes count from 0."""

    file: Path
    rows: Sequence[Sequence[str]]
    lines: Sequence[int]

    @cached_property
    def _marks(self) -> frozenset[str]:
        return decimal_marks(cell for row in self.rows for cell in row)

    def number(self, row: int, column: int) -> float | None:
        """The cell's number, or None if it is empty."""
        text = self.rows[row][column] if column < len(self.rows[row]) else ""
        try:
            return float(parse_number(text, self._marks)) if text else None
        except ValueError as error:
            raise self.error(row, column, str(error)) from None

    def error(self, row: int, column: int, cause: str) -> InputError:
        return InputError(cause, self.file, f"line {self.lines[row]}, column {column + 1}")


class Table:
    """Named columns of text. Names are in lower case, with `_` for spaces."""

    def __init__(
        self,
        file: Path,
        headers: Mapping[str, str],
        cells: Mapping[str, Any],
        lines: Callable[[], Sequence[int]],
    ):
        self.file = file
        self.headers = headers  # each column's name as the file spells it
        self.columns = tuple(headers)
        self._cells = cells
        self._lines = lines
        self.column = cache(self._column)
        self._amounts = cache(lambda name: without_currency(self.column(name)))
        self._marks = cache(lambda name: decimal_marks(set(self._amounts(name))))

    def __len__(self) -> int:
        return len(self._cells[self.columns[0]])

    def __iter__(self) -> Iterator["Row"]:
        return (Row(self, index) for index in range(len(self)))

    def _column(self, name: str) -> list[str]:
        return self._cells[name].to_pylist() if name in self._cells else [""] * len(self)

    def arrow(self, name: str) -> Any:
        """A column as an Arrow array of text, for work on many rows at once."""
        return self._cells[name]

    def refuse_summaries(self, *names: str) -> None:
        """A row of totals, labelled in one of these columns, would be taken for a person."""
        for name in names:
            labels = (label.lower().rstrip(":") for label in self.column(name))
            if found := [at for at, label in enumerate(labels) if label in SUMMARIES]:
                label = self.column(name)[found[0]]
                raise self.error(found[0], name, f"{label!r} looks like a summary; remove that row")

    def line(self, index: int) -> int:
        return self._lines()[index]

    def decimal(self, index: int, name: str) -> Decimal | None:
        """The cell's number with every digit, or None if it is empty."""
        text = self._amounts(name)[index]
        try:
            return parse_number(text, self._marks(name)) if text else None
        except ValueError as error:
            raise self.error(index, name, str(error)) from None

    def error(self, index: int, name: str | None, cause: str) -> InputError:
        column = f", column {self.headers.get(name, name)}" if name else ""
        return InputError(cause, self.file, f"line {self.line(index)}{column}")


@dataclass(frozen=True, slots=True)
class Row:
    table: Table
    index: int

    def __getitem__(self, name: str) -> str:
        """The cell's text: empty if the table has no such column."""
        return self.table.column(name)[self.index]

    def number(self, name: str) -> float | None:
        value = self.table.decimal(self.index, name)
        return None if value is None else float(value)

    def error(self, name: str | None, cause: str) -> InputError:
        return self.table.error(self.index, name, cause)


def read_table(
    path: Path | str,
    required: Sequence[str] = (),
    aliases: Aliases | None = None,
    content: bytes | None = None,
) -> Table:
    """Read a table with a header. `aliases` gives a column's other names: {"email": ["mail"]}.

    With `content`, such as an upload, `path` only names the file in messages.
    """
    path = Path(path)
    known = {_key(other): name for name, others in (aliases or {}).items() for other in others}
    known |= {_key(name): name for name in (*(aliases or ()), *required)}

    def names(row: list[str]) -> list[str]:
        return [known.get(_key(cell), column_name(cell)) for cell in row]

    def fit(row: list[str]) -> tuple[int, int]:
        # A blank corner, as over row names, counts as part of a header.
        return len(set(required) & set(names(row))), sum(map(bool, row[1:])) + 1

    def tabular(row: list[str]) -> bool:
        return sum(map(bool, row)) > 1 or _key(row[-1]) in known

    def merit(cells: "Cells") -> tuple[int, int]:
        named = (fit(row)[0] for row in cells.rows(MAX_TITLE_ROWS))
        return max(named, default=0), _regularity(cells, tabular)

    cells = _cells(path, content, merit)
    if not (top := cells.rows(MAX_TITLE_ROWS)):
        raise InputError("the file is empty", path)
    whole = (row for row in top if required and fit(row)[0] == len(required))
    at = top.index(header := next(whole, None) or max(top, key=fit))
    first = at + 1
    if extra := _qualtrics_rows(header, top[first : first + 2]):
        # Questions are headed Q1, Q2 and so on, with their wording below.
        asked = dict(enumerate(top[first]))
        header = [
            asked[n] if _is_question(id, known) and top[first].count(asked.get(n, "")) == 1 else id
            for n, id in enumerate(header)
        ]
    columns, first = names(header), first + extra

    def error(row: int, cause: str) -> InputError:
        return InputError(cause, path, f"line {cells.lines()[row]}")

    if missing := [name for name in required if name not in columns]:
        found = ", ".join(filter(None, header))[:200]
        raise error(at, f"no column named {' or '.join(missing)}; found {found}")
    positions: dict[str, int] = {}
    for position, name in enumerate(columns):
        if name and positions.setdefault(name, position) != position:
            raise error(at, f"two columns are named {name}; rename one")
    if any(any(column[first:].to_pylist()) for column in cells.columns[len(columns) :]):
        n, row = next(e for e in enumerate(cells.rows()) if e[0] > at and len(e[1]) > len(columns))
        advice = f"; put quotes around any value that holds {cells.separator!r}"
        cause = f"{len(row)} cells under {len(columns)} column names"
        raise error(n, cause + advice * bool(cells.separator))
    headers = {name: header[position] for name, position in positions.items()}
    body = {name: cells.columns[position][first:] for name, position in positions.items()}
    return Table(path, headers, body, cache(lambda: cells.lines()[first:]))


def _qualtrics_rows(header: list[str], below: list[list[str]]) -> int:
    """Qualtrics heads each column with an id, its wording and, except in xlsx, an ImportId."""
    if len(below) == 2 and below[1][0].startswith('{"ImportId"'):
        return 2
    pairs = zip(header, below[0], strict=False) if below else ()
    return int(any((id, _key(wording)) == ("StartDate", "startdate") for id, wording in pairs))


def _is_question(id: str, known: Mapping[str, str]) -> bool:
    return _key(id) not in known and re.fullmatch(r"Q(ID)?\d[\d._]*", id) is not None


def read_grid(
    path: Path | str, content: bytes | None = None, wanted: Callable[[list[str]], bool] = bool
) -> Grid:
    """Read cells with no header, such as a matrix. Rows may differ in length.

    Of a workbook, the first sheet with a `wanted` row is read, or else the first with any.
    """
    cells = _cells(Path(path), content, lambda cells: _regularity(cells, wanted))
    return Grid(Path(path), cells.rows(), cells.lines())


def column_name(name: str) -> str:
    """A name as a table's columns spell it."""
    return "_".join(name.lower().split())


def write_table(path: Path | str, columns: Sequence[str], rows: Iterable[Any]) -> None:
    """Write CSV. A row is a sequence or a mapping by column; None and NaN are empty cells."""
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        write_rows(file, columns, rows)


def write_rows(file: Any, columns: Sequence[str], rows: Iterable[Any]) -> None:
    """As `write_table`, to an open text stream."""
    writer = csv.writer(file)
    for row in chain([columns], rows):
        # Written out, since a call for each cell would take longer than the writing.
        writer.writerow(
            [
                (_guarded(cell) if cell[:1] in "'=+-@\t\r" else cell)
                if isinstance(cell, str)
                else (cell if cell == cell else None)
                for cell in (map(row.get, columns) if isinstance(row, Mapping) else row)
            ]
        )


def _guarded(text: str) -> str:
    return f"'{text}" if _starts_formula(text) and not re.fullmatch(PLAIN, text) else text


def _key(name: str) -> str:
    return re.sub(r"[\s_.:*-]+", "", unicodedata.normalize("NFKC", name).casefold())


def _cells(path: Path, content: bytes | None, merit: Callable[["Cells"], Any]) -> "Cells":
    # Here, so that a command that only writes tables does not wait for Arrow.
    from ontology.files.cells import best_reading

    content = read_bytes(path, MAX_TABLE_BYTES, "a table") if content is None else content
    return best_reading(path, content, merit)


def _regularity(cells: "Cells", wanted: Callable[[list[str]], bool]) -> int:
    """How many of the first rows this separator splits. A sheet needs only one `wanted` row."""
    top = cells.rows(2 * MAX_TITLE_ROWS)
    if not cells.separator:
        return bool(top) + any(map(wanted, top))
    widths = [len(row) for row in top if len(row) > 1]
    return len(widths) + max(map(widths.count, widths), default=0)
