"""One table of results, which can be shown, saved as CSV with every digit, or set in LaTeX."""

import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from harness.reports.latex import latex_table
from ontology.files.tables import write_rows


@dataclass(frozen=True)
class Number:
    """A cell as people read it, and the values behind it: two for an interval."""

    text: str
    values: tuple[float | None, ...]

    def __str__(self) -> str:
        return self.text


Row = Mapping[str, str | Number]
# A function, or a specification for `format`.
Format = Callable[[float], str] | str
COUNT, SHARE = ",.0f", ".0%"


def number(value: float | None, write: Format = ".2f") -> Number:
    if value is None:
        return Number("–", (None,))
    if callable(write):
        return Number(write(value), (value,))
    # With z, what rounds to nothing has no minus sign.
    text = format(value, re.sub(r"^\+?", r"\g<0>z", write))
    return Number(re.sub("^-", "−", text), (value,))


def span(low: float | None, high: float | None, write: Format) -> Number:
    text = "–" if low is None or high is None else f"{number(low, write)} to {number(high, write)}"
    return Number(text, (low, high))


@dataclass(frozen=True)
class Sheet:
    name: str  # of its files
    title: str
    rows: Sequence[Row]
    caption: str = ""

    @classmethod
    def of(
        cls,
        name: str,
        title: str,
        columns: Sequence[str],
        rows: Iterable[Iterable[str | Number | int]],
        caption: str = "",
    ) -> "Sheet":
        """From rows of cells in the order of the columns. An int is a count."""
        cells = ((number(c, COUNT) if isinstance(c, int) else c for c in row) for row in rows)
        return cls(name, title, [dict(zip(columns, row, strict=True)) for row in cells], caption)

    def __bool__(self) -> bool:
        return bool(self.rows)

    @property
    def columns(self) -> list[str]:
        """Those that hold anything."""
        names = dict.fromkeys(name for row in self.rows for name in row)
        return [name for name in names if any(row.get(name) for row in self.rows)]

    def numeric(self, column: str) -> bool:
        return any(isinstance(row.get(column), Number) for row in self.rows)

    def texts(self) -> list[list[str]]:
        columns = self.columns
        return [[str(row.get(name, "")) for name in columns] for row in self.rows]

    def text(self) -> str:
        rows = [self.columns, *self.texts()]
        forms = [
            f"{'>' if self.numeric(column[0]) else '<'}{max(map(len, column))}"
            for column in zip(*rows, strict=True)
        ]
        lines = ("  ".join(map(format, row, forms)).rstrip() for row in rows)
        return "\n".join([f"{self.title}. {self.caption}".strip(), *lines])

    def csv(self) -> str:
        rows = []
        for row in self.rows:
            cells: dict[str, object] = {}
            for name, cell in row.items():
                values = cell.values if isinstance(cell, Number) else (cell,)
                names = [name] if len(values) == 1 else [f"{name} low", f"{name} high"]
                cells |= zip(names, values, strict=True)
            rows.append(cells)
        text = io.StringIO()
        write_rows(text, list(dict.fromkeys(name for row in rows for name in row)), rows)
        return text.getvalue()

    def latex(self) -> str:
        numeric, caption = list(map(self.numeric, self.columns)), f"{self.title}. {self.caption}"
        return latex_table(caption, self.columns, numeric, self.texts())


def download(text: str) -> str:
    """An address that holds the file itself, so that a report needs nothing beside it."""
    return "data:text/plain;charset=utf-8," + quote(text, safe=" ,")
