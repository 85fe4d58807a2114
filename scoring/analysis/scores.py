"""A score table, checked: from a file or a DataFrame."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow
from pyarrow import compute

from ontology.files.errors import InputError
from ontology.files.numbers import LARGEST
from ontology.files.tables import Table, column_name, read_table
from scoring.analysis.headers import label_columns

REQUIRED = ("subject", "condition", "score")
LABELS = (
    *("subject", "condition", "cohort", "year", "period", "stage"),
    *("scenario", "seed", "kind", "status", "rater"),
)
KEYWORDS = {
    "status": ("final", "provisional", "dropout", "no_show", "excluded"),
    "kind": ("person", "agent", "simulated"),
    "rater": ("human", "automatic"),
}
ALIASES = {"subject": ("subject id", "participant", "participant id")}
RANGE = ("low", "high")  # how far a provisional score can still move; not nodes
FAMILY = "family"
UPTIME = "assistant_uptime"
PERCEIVED = "perceived_help"
# Compared too, wherever a table has them.
OUTCOMES = ("score", "minutes", "after", PERCEIVED)
NO_VALUE = ("", "na", "n/a", "#n/a", "nan", "none", "null", "-", "–", "—", ".")
MAX_LEVELS = 200  # conditions, or years


@dataclass(frozen=True, eq=False)
class Scores:
    """Labels are categories of text, empty where not given. Other columns are read on demand."""

    labels: pd.DataFrame  # subjects are numbered here
    subjects: pd.Series  # and named here
    table: Table | pd.DataFrame
    notes: tuple[str, ...]
    sources: Mapping[str, str]  # the column that each label was read from

    @property
    def file(self) -> Path | None:
        return self.table.file if isinstance(self.table, Table) else None

    @property
    def has_families(self) -> bool:
        """Whether the rows are cases, whose scenario label is then their family."""
        return _has_families(self.table)

    @property
    def others(self) -> list[str]:
        """The columns that are neither labels nor the overall score."""
        used = {*self.sources.values(), "score"}
        return [name for name in self.table.columns if name not in used]

    def levels(self, label: str) -> list[str]:
        return self.labels[label].cat.categories.tolist()

    def numbers(self, name: str) -> tuple[np.ndarray, float]:
        """A column less an offset, and the offset. A missing value is NaN.

        Where all values share their leading digits, these come off while the cells are still
        text: a float would already have lost the digits that differ.
        """
        name = self.name(name)
        values, offset = self._numbers(name)
        if name == "score" and self.pending.any():
            low, low_offset = self._numbers("low")
            values = np.where(self.pending, low + (low_offset - offset), values)
        return values, offset

    @cached_property
    def pending(self) -> np.ndarray:
        """The rows that wait for ratings. Until then, what they have earned so far stands in."""
        waiting = (self.labels["status"] == "provisional").to_numpy()
        if not waiting.any() or "low" not in self.table.columns:
            return np.zeros(len(waiting), bool)
        return waiting & np.isnan(self._numbers("score")[0]) & ~np.isnan(self._numbers("low")[0])

    @cached_property
    def unrated(self) -> np.ndarray:
        """The rows whose score can still rise, because texts wait for their ratings."""
        waiting = (self.labels["status"] == "provisional").to_numpy()
        if not waiting.any() or "high" not in self.table.columns:
            return self.pending
        (high, above), (score, offset) = self._numbers("high"), self.numbers("score")
        return self.pending | (waiting & (high + above > score + offset + 1e-9))

    def _numbers(self, name: str) -> tuple[np.ndarray, float]:
        if not isinstance(self.table, Table):
            return _frame_numbers(self.table[name], name), 0.0
        try:
            cells = self.table.arrow(name)
            cells = compute.if_else(compute.equal(cells, ""), None, cells)
            values = cells.cast(pyarrow.float64()).to_numpy(zero_copy_only=False)
            sizes = values[~np.isnan(values)]
            largest = np.abs(sizes).max(initial=0)
            if not largest or (largest < LARGEST and np.ptp(sizes) > largest / 500):
                return values, 0.0
        except pyarrow.ArrowInvalid:
            pass
        return _exact_numbers(self.table, name)

    def column(self, name: str) -> pd.Series:
        """Numbers if the column holds nothing else, or else text."""
        name = self.name(name)
        try:
            values, offset = self.numbers(name)
        except InputError:
            text = self.text(name)
            # Mostly numbers, so the rest are slips and not categories.
            if pd.to_numeric(text[text != ""], errors="coerce").notna().mean() > 0.9:
                raise
            return text.where(text != "")
        return pd.Series(values + offset)

    def text(self, name: str) -> pd.Series:
        """A column as labels, empty where there is none."""
        name, source = self.name(name), self.table
        return _text(source.arrow(name).to_pandas() if isinstance(source, Table) else source[name])

    def named(self) -> pd.DataFrame:
        return self.labels.assign(subject=self.subjects)

    def frame(self) -> pd.DataFrame:
        """The table as a DataFrame, with numbers as numbers."""
        labels = self.named()[list(self.sources)].astype(str)
        values, offset = self._numbers("score")
        columns = {"score": pd.Series(values + offset)} | {n: self.column(n) for n in self.others}
        return pd.concat([labels, pd.DataFrame(columns)], axis=1)

    def name(self, name: str) -> str:
        for spelling in (name, column_name(name)):
            if spelling in self.table.columns:
                return spelling
        known = ", ".join(map(str, ["score", *self.others]))[:300]
        raise InputError(f"no column named {name}; there are {known}", self.file)


def read_scores(path: Path | str, content: bytes | None = None) -> Scores:
    """Read a score table from a CSV or xlsx file."""
    table = read_table(path, REQUIRED, ALIASES, content)
    if not len(table):
        raise InputError("the table has no rows", path)
    return _checked(table, lambda name: table.arrow(name).to_pandas(), table.error)


def scores_of(frame: pd.DataFrame) -> Scores:
    if missing := [name for name in REQUIRED if name not in frame]:
        raise InputError(f"the score table has no column named {' or '.join(missing)}")
    if frame.empty:
        raise InputError("the score table has no rows")
    frame = frame.reset_index(drop=True)
    return _checked(frame, lambda name: _text(frame[name]), _error)


def natural(label: str) -> list[str | float]:
    """A sort key that puts Y2 before Y10."""
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"([0-9]+)", label))]


def year_order(years: Sequence[str]) -> list[str]:
    """By number if the labels count (2026, 2027; Y2, Y2v1.1, Y10), and otherwise as given."""
    counting = all(re.fullmatch(r"\D*\d+(v[\d.]+|\.\d+|(-\d\d){1,2})?", year) for year in years)
    if counting and len({natural(year)[0] for year in years}) == 1:
        return sorted(years, key=natural)
    return list(years)


def _error(index: int, name: str | None, cause: str) -> InputError:
    return InputError(cause, place=f"row {index + 1}, column {name}")


def _text(column: pd.Series) -> pd.Series:
    if column.dtype.kind == "f" and (column.dropna() % 1 == 0).all():
        column = column.astype("Int64")  # pandas makes 2027.0 of a year beside a blank
    return column.astype("string").fillna("").str.strip()


def _frame_numbers(column: pd.Series, name: str) -> np.ndarray:
    values = pd.to_numeric(column, errors="coerce").to_numpy(float, na_value=np.nan)
    wrong = np.abs(values) > float(LARGEST)
    if column.dtype.kind not in "fiub":
        wrong |= np.isnan(values) & ~_text(column).str.lower().isin(NO_VALUE).to_numpy()
    if wrong.any():
        index = int(wrong.argmax())
        raise _error(index, name, f"{str(column[index])!r} is not a number")
    return values


def _exact_numbers(table: Table, name: str) -> tuple[np.ndarray, float]:
    codes, texts = pd.factorize(table.arrow(name).to_pandas())
    rows = np.unique(codes, return_index=True)[1].tolist()
    exact = [
        None if text.lower() in NO_VALUE else table.decimal(row, name)
        for row, text in zip(rows, texts.tolist(), strict=True)
    ]
    offset = next((value for value in exact if value is not None), Decimal())
    values = np.array([np.nan if value is None else float(value - offset) for value in exact])
    if np.nanmax(np.abs(values), initial=0) > abs(offset) / 250:
        return np.array([np.nan if v is None else float(v) for v in exact])[codes], 0.0
    return values[codes], float(offset)


def _checked(
    table: Table | pd.DataFrame,
    read: Callable[[str], pd.Series],
    error: Callable[[int, str | None, str], InputError],
) -> Scores:
    sources = label_columns(LABELS, table.columns)
    columns = {name: read(source) for name, source in sources.items()}
    labels: dict[str, pd.Categorical] = {}
    notes = [f"The column {s} is read as the {name}." for name, s in sources.items() if s != name]
    if _has_families(table):
        # Cases of one family are alike, so together they count as one scenario.
        family = read(FAMILY)
        columns["scenario"] = family.where(family != "", columns.get("scenario", ""))
        sources.setdefault("scenario", FAMILY)
        notes.append("Cases are clustered by family, so each scenario here is one family.")
    for name in LABELS:
        if name not in columns:
            labels[name] = pd.Categorical.from_codes(np.zeros(len(table), np.int8), [""])
            continue
        codes, levels = pd.factorize(columns[name])

        def fault(level: int, cause: str, name: str = name, at: np.ndarray = codes) -> InputError:
            return error(int((at == level).argmax()), sources[name], cause)

        blank = np.flatnonzero(levels == "")
        if len(blank) and (name in REQUIRED or (name == "year" and len(levels) > 1)):
            raise fault(blank[0], f"the {name} is missing; fill it in, or remove the row")
        if name in KEYWORDS:
            words = [re.sub("^no-?show", "no_show", _bare(level)) for level in levels]
            for level, word in enumerate(words):
                if word and word not in KEYWORDS[name]:
                    raise fault(level, f"{levels[level]!r} is not {' or '.join(KEYWORDS[name])}")
            merged, levels = pd.factorize(pd.Index(words))
            codes = merged[codes]
        elif name in ("condition", "year"):
            if len(levels) > MAX_LEVELS:
                cause = f"more than {MAX_LEVELS} different {name}s; is this the right column?"
                raise fault(MAX_LEVELS, cause)
            if name == "year" and all(re.fullmatch(r"\d{4}\.0", level) for level in levels):
                levels = levels.str.removesuffix(".0")
        if name in ("condition", "year", "cohort") and len(levels) <= 10_000:
            notes += _look_alikes(name, list(levels), np.bincount(codes), fault)
        if name == "subject":  # as categories, a million names would all be hashed again
            levels = pd.RangeIndex(len(levels))
        labels[name] = pd.Categorical.from_codes(codes, levels, validate=False)
    if _bare(columns["subject"].iloc[-1]) in ("total", "totals", "sum", "mean", "average"):
        raise error(len(table) - 1, "subject", "this looks like a row of totals; remove it")
    conditions = labels["condition"].categories
    if conditions.str.fullmatch(r"TC\d").all():
        labels["condition"] = labels["condition"].reorder_categories(sorted(conditions))
    return Scores(pd.DataFrame(labels), columns["subject"], table, tuple(notes), sources)


def _has_families(table: Table | pd.DataFrame) -> bool:
    return FAMILY in table.columns and "case" in table.columns


def _bare(label: str) -> str:
    return re.sub(r"[\s\u200b]|\.0?$", "", unicodedata.normalize("NFKC", label).casefold())


def _look_alikes(
    name: str, levels: list[str], counts: np.ndarray, fault: Callable[[int, str], InputError]
) -> list[str]:
    """Refuse a rare misspelling of a label, which would silently become a group of its own."""
    notes = []
    usual: dict[str, int] = {}
    for level in np.argsort(-counts, kind="stable").tolist():
        twin = usual.setdefault(_bare(levels[level]), level)
        if twin != level:
            if counts[level] * 2 <= counts[twin]:
                cause = f"{levels[level]!r} looks like {levels[twin]!r}; spell each {name} one way"
                raise fault(level, cause)
            notes.append(f"{levels[twin]!r} and {levels[level]!r} count as different {name}s.")
    return notes
