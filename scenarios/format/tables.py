"""What tables.yaml adds to a scenario: classes for the vocabulary, and records from files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from msgspec import structs

from ontology.files.dates import parse_date, split_moment
from ontology.files.tables import Row, Table, read_table
from ontology.records import Scalar, Value
from ontology.vocabulary import NAMESPACE, Property, Vocabulary
from scenarios.format.fields import field_value
from scenarios.format.models import RecordTable, TableField

MAX_ROWS = 100_000
_ISO = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.Z+-]*)?")
_DATATYPES = {"text": "string", "longtext": "string", "number": "decimal", "datetime": "dateTime"}


def with_tables(vocabulary: Vocabulary, tables: Iterable[RecordTable]) -> Vocabulary:
    """A table declares its class and its fields, unless the ontology has the class already."""
    new = [table for table in tables if table.cls not in vocabulary.ancestors]
    if not new:
        return vocabulary
    properties = dict(vocabulary.properties)
    for table in new:
        for field in table.fields:
            kind = field.cls or _DATATYPES.get(field.type, field.type)
            own = Property(field.name, (table.cls,), (kind,), bool(field.cls), functional=True)
            # A name is one property for all classes, so one that is taken is widened.
            taken = properties.setdefault(field.name, own)
            if taken.reference == own.reference:
                properties[field.name] = structs.replace(
                    taken,
                    domains=taken.domains and tuple(dict.fromkeys(taken.domains + own.domains)),
                    ranges=taken.ranges and tuple(dict.fromkeys(taken.ranges + own.ranges)),
                )
    ancestors = {**vocabulary.ancestors, **{table.cls: frozenset([table.cls]) for table in new}}
    iris = {name: NAMESPACE + name for name in (*ancestors, *properties)} | dict(vocabulary.iris)
    return replace(vocabulary, ancestors=ancestors, properties=properties, iris=iris)


def read_records(table: RecordTable, path: Path) -> Iterator[tuple[Row, dict[str, Value]]]:
    """A column is headed by its field's name or label. Without an `id` column, rows are counted."""
    required = [field.name for field in table.fields if field.required]
    aliases = {field.name: [field.label or field.name] for field in table.fields}
    rows = read_table(path, required, aliases | {"id": []})
    if len(rows) > MAX_ROWS:
        raise rows.error(MAX_ROWS, None, f"a table may hold at most {MAX_ROWS:,} records")
    rows.refuse_summaries("id")
    dates = _dates(rows, [field.name for field in table.fields if field.type.startswith("date")])
    for number, row in enumerate(rows, 1):
        id = row["id"] if "id" in rows.columns else f"{table.cls.lower()}-{number}"
        values = {field.name: _cell(row, field, dates) for field in table.fields}
        given = {name: value for name, value in values.items() if value is not None}
        yield row, {"id": id, "type": table.cls, **given}


def _dates(rows: Table, columns: Iterable[str]) -> dict[str, str]:
    """The ISO form of each date that is written otherwise. One file has days or months first."""
    places = {text: (at, name) for name in columns for at, text in enumerate(rows.column(name))}
    split = {text: split_moment(text) for text in places if text and not _ISO.fullmatch(text)}
    parts = {
        text: (text, timedelta()) if clock is None else (day, clock)
        for text, (day, clock) in split.items()
    }
    orders = [_whole_dates({day for day, _ in parts.values()}, first) for first in (True, False)]
    days, other = sorted(orders, key=len, reverse=True)
    for text, (day, _) in parts.items():
        if day not in days:
            cause = (
                "has the day and the month in another order" if day in other else "is no whole date"
            )
            raise rows.error(*places[text], f"{text[:60]!r} {cause}; write it like 2027-06-14")
    for text, (day, _) in parts.items() if len(other) == len(days) else ():
        if days[day] != other[day]:
            cause = f"{text!r} could be {days[day]:%d %B} or {other[day]:%d %B}"
            raise rows.error(*places[text], f"{cause}; write the dates like 2027-06-14")
    return {text: (days[day] + clock).isoformat() for text, (day, clock) in parts.items()}


def _whole_dates(texts: Iterable[str], day_first: bool) -> dict[str, datetime]:
    """Those that give their own day, month and year, and so read alike under two defaults."""
    defaults = datetime(2000, 1, 1), datetime(2004, 3, 3)
    read = {text: [parse_date(text, day_first, each) for each in defaults] for text in texts}
    return {text: one for text, (one, two) in read.items() if one and one == two}


def _cell(row: Row, field: TableField, dates: dict[str, str]) -> Scalar | None:
    given: Scalar | None = row[field.name]
    if field.type in ("integer", "number"):
        given = row.number(field.name)
    elif field.type.startswith("date"):
        given = dates.get(row[field.name], given)
    elif field.choices and given not in field.choices:
        alike = [each for each in field.choices if each.casefold() == row[field.name].casefold()]
        given = alike[0] if len(alike) == 1 else given
    try:
        return field_value(field, given)
    except ValueError as error:
        raise row.error(field.name, str(error)) from None
