"""What tables.yaml adds to a scenario: classes for the vocabulary, and records from files."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ontology.files.tables import Row, read_table
from ontology.records import Scalar, Value
from ontology.vocabulary import NAMESPACE, Property, Vocabulary
from scenarios.format.fields import field_value
from scenarios.format.models import RecordTable, TableField

MAX_ROWS = 100_000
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
                properties[field.name] = replace(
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
    for number, row in enumerate(rows, 1):
        id = row["id"] if "id" in rows.columns else f"{table.cls.lower()}-{number}"
        values = {field.name: _cell(row, field) for field in table.fields}
        given = {name: value for name, value in values.items() if value is not None}
        yield row, {"id": id, "type": table.cls, **given}


def _cell(row: Row, field: TableField) -> Scalar | None:
    given = row.number(field.name) if field.type in ("integer", "number") else row[field.name]
    try:
        return field_value(field, given)
    except ValueError as error:
        raise row.error(field.name, str(error)) from None
