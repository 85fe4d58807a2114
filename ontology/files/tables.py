"""The one reader and writer of tables: CSV, TSV and xlsx as people save them.

Every cell stays text, trimmed, until its reader asks for a number.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ontology.files.errors import InputError
from ontology.files.numbers import PLAIN, decimal_marks, parse_number

MAX_BYTES = 1 << 30
MAX_TITLE_ROWS = 50
ARROW_FROM_BYTES = 1 << 20  # below this, importing pyarrow costs more than it saves

# What a spreadsheet would run. Leading quotes count, so that guarding can be undone exactly.
_FORMULA = r"'*[=+\-@\t\r]"
_starts_formula = re.compile(_FORMULA).match

Aliases = Mapping[str, Iterable[str]]


class Line(NamedTuple):
    number: int
    cells: list[str]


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
        self._cells = cells  # lists, or Arrow arrays for a large file
        self._lines = lines
        self.column = cache(self._column)
        self._marks = cache(lambda name: decimal_marks(set(self.column(name))))

    def __len__(self) -> int:
        return len(self._cells[self.columns[0]])

    def __iter__(self) -> Iterator["Row"]:
        return (Row(self, index) for index in range(len(self)))

    def _column(self, name: str) -> list[str]:
        cells = self._cells[name] if name in self._cells else [""] * len(self)
        return cells if isinstance(cells, list) else cells.to_pylist()

    def arrow(self, name: str) -> Any:
        """A column as an Arrow array of text, for work on many rows at once."""
        import pyarrow

        cells = self._cells[name]
        return pyarrow.array(cells, "string") if isinstance(cells, list) else cells

    def line(self, index: int) -> int:
        return self._lines()[index]

    def decimal(self, index: int, name: str) -> Decimal | None:
        """The cell's number with every digit, or None if it is empty."""
        text = self.column(name)[index]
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

    @property
    def line(self) -> int:
        return self.table.line(self.index)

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
    content = _bytes(path) if content is None else content
    known = {_key(other): name for name, others in (aliases or {}).items() for other in others}
    known |= {_key(name): name for name in (*(aliases or ()), *required)}

    def names(line: Line) -> list[str]:
        return [known.get(_key(cell), "_".join(cell.lower().split())) for cell in line.cells]

    def fit(line: Line) -> tuple[int, int]:
        # A blank corner, as over row names, counts as part of a header.
        width = sum(map(bool, line.cells[1:])) + 1
        return len(set(required) & set(names(line))), width

    def find_header(source: _Source) -> Line:
        top = list(islice(source.lines(), MAX_TITLE_ROWS))
        whole = (line for line in top if required and fit(line)[0] == len(required))
        return next(whole, None) or max(top, key=fit, default=Line(0, []))

    source = max(_sources(path, content), key=lambda s: (fit(find_header(s))[0], s.regularity()))
    header = find_header(source)
    if not header.cells:
        raise InputError("the file is empty", path)
    columns, place = names(header), f"line {header.number}"
    if missing := [name for name in required if name not in columns]:
        found = ", ".join(filter(None, header.cells))[:200]
        raise InputError(f"no column named {' or '.join(missing)}; found {found}", path, place)
    positions: dict[str, int] = {}
    for position, name in enumerate(columns):
        if name and positions.setdefault(name, position) != position:
            raise InputError(f"two columns are named {name}; rename one", path, place)
    headers = {name: header.cells[position] for name, position in positions.items()}

    @cache
    def body() -> list[Line]:
        return [line for line in source.lines() if line.number > header.number]

    lines = cache(lambda: [line.number for line in body()])
    if source.separator and len(content) >= ARROW_FROM_BYTES:
        arrays = _arrow_columns(content, source.separator, header)
        if arrays:
            return Table(path, headers, {n: arrays[at] for n, at in positions.items()}, lines)
    for number, cells in body():
        if len(cells) > len(columns):
            cause = f"{len(cells)} cells under {len(columns)} column names"
            if source.separator:
                cause += f"; put quotes around any value that holds {source.separator!r}"
            raise InputError(cause, path, f"line {number}")
        cells += [""] * (len(columns) - len(cells))
    texts = {name: [line.cells[at] for line in body()] for name, at in positions.items()}
    return Table(path, headers, texts, lines)


def read_grid(path: Path | str, content: bytes | None = None) -> Grid:
    """Read cells with no header, such as a matrix. Rows may differ in length."""
    path = Path(path)
    sources = _sources(path, _bytes(path) if content is None else content)
    lines = list(max(sources, key=_Source.regularity).lines())
    return Grid(path, [line.cells for line in lines], [line.number for line in lines])


def write_table(path: Path | str, columns: Sequence[str], rows: Iterable[Any]) -> None:
    """Write CSV. A row is a sequence or a mapping by column; None and NaN are empty cells."""
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        write_rows(file, columns, rows)


def write_rows(file: Any, columns: Sequence[str], rows: Iterable[Any]) -> None:
    """As `write_table`, to an open text stream."""
    writer = csv.writer(file)
    writer.writerow(map(_guarded, columns))
    for row in rows:
        writer.writerow(map(_guarded, map(row.get, columns) if isinstance(row, Mapping) else row))


def _guarded(value: Any) -> Any:
    if isinstance(value, str):
        runs = _starts_formula(value) and not re.fullmatch(PLAIN, value)
        return f"'{value}" if runs else value
    return None if isinstance(value, float) and value != value else value


def _clean(cell: str) -> str:
    cell = cell.strip()
    if cell[:1] == "'" and _starts_formula(cell):
        cell = cell[1:]
    return cell if cell.isascii() else unicodedata.normalize("NFC", cell)


def _key(name: str) -> str:
    return re.sub(r"[\s_.:*-]+", "", unicodedata.normalize("NFKC", name).casefold())


@dataclass(frozen=True)
class _Source:
    """One way to read a file: with one separator, or one sheet of a workbook."""

    rows: Callable[[], Iterable[tuple[int, Sequence[str]]]]
    separator: str | None = None

    def lines(self) -> Iterator[Line]:
        for number, row in self.rows():
            cells = [_clean(cell) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (len(cells) == 1 and re.fullmatch(r"```\w*|sep=.?", cells[0])):
                yield Line(number, cells)

    def regularity(self) -> int:
        """How many of the first rows this separator splits. A sheet needs only to hold some."""
        top = list(islice(self.rows(), 2 * MAX_TITLE_ROWS))
        if not self.separator:
            return any(any(row) for _, row in top)
        widths = [len(row) for _, row in top if len(row) > 1]
        return len(widths) + max(map(widths.count, widths), default=0)


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > MAX_BYTES:
                raise InputError("a table may hold at most 1 GB", path)
            return file.read()
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from None


def _sources(path: Path, content: bytes) -> list[_Source]:
    if content.startswith(b"PK\x03\x04"):
        return _sheets(path, content)
    try:
        content.decode("utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = "this is not UTF-8 text; save the table as CSV UTF-8 or xlsx"
        raise InputError(cause, path, f"line {line}") from None

    def source(separator: str) -> _Source:
        def rows() -> Iterator[tuple[int, list[str]]]:
            text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline="")
            reader, start = csv.reader(text, delimiter=separator, skipinitialspace=True), 1
            try:
                for row in reader:
                    yield start, row
                    start = reader.line_num + 1
            except csv.Error as error:
                cause = f"{error}; is a quote left open?"
                raise InputError(cause, path, f"line {start}") from None

        return _Source(rows, separator)

    # On a tie the first wins, and in "1,5;2,5" the comma is the decimal mark.
    return [source(s) for s in "\t;,|" if s == "," or s.encode() in content[:65536]]


def _sheets(path: Path, content: bytes) -> list[_Source]:
    import zipfile

    import openpyxl

    def text(value: Any) -> str:
        if isinstance(value, float) and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", str(value)):
            return f"{value}0"  # a true number, never to be taken for thousands
        return "" if value is None else str(value)

    def source(sheet: Any) -> _Source:
        sheet.reset_dimensions()  # some programs write a wrong size
        rows = [(n, list(map(text, row))) for n, row in enumerate(sheet.values, 1)]
        return _Source(lambda: rows)

    try:
        if sum(p.file_size for p in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MAX_BYTES:
            raise InputError("a workbook may hold at most 1 GB unpacked", path)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        return [source(sheet) for sheet in sheets]
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError):
        raise InputError("this is not a readable xlsx workbook", path) from None


def _arrow_columns(content: bytes, separator: str, header: Line) -> list[Any] | None:
    """The columns of a large regular file, at once. None leaves the file to the plain reader."""
    import pyarrow
    from pyarrow import compute
    from pyarrow import csv as arrow_csv

    if b' "' in content or b"```" in content:  # spaces before a quote, a code fence
        return None
    names = [str(position) for position in range(len(header.cells))]
    try:
        table = arrow_csv.read_csv(
            pyarrow.BufferReader(content),
            arrow_csv.ReadOptions(column_names=names, skip_rows=header.number),
            arrow_csv.ParseOptions(delimiter=separator, newlines_in_values=b'"' in content),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pyarrow.string())),
        )
    except pyarrow.ArrowInvalid:
        return None
    columns, plain = table.columns, content.isascii()
    if not plain or any(mark.encode() in content for mark in ' \t"' if mark != separator):
        columns = [compute.utf8_trim_whitespace(column) for column in columns]
    if b"'" in content:
        columns = [compute.replace_substring_regex(c, f"^'({_FORMULA})", r"\1") for c in columns]
    if not plain:
        columns = [
            column
            if compute.all(compute.string_is_ascii(column)).as_py()
            else pyarrow.array([unicodedata.normalize("NFC", c) for c in column.to_pylist()])
            for column in columns
        ]
    filled = compute.not_equal(columns[0], "")
    if not compute.all(filled).as_py():
        for column in columns[1:]:
            filled = compute.or_(filled, compute.not_equal(column, ""))
        columns = [column.filter(filled) for column in columns]
    return columns
