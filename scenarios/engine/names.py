"""Records as people would name them."""

from typing import Any

from ontology.records import Record
from scenarios.engine.views import View


def name_of(view: View, id: Any) -> str:
    """Its own name or, for an offer or an order, the names of what it refers to."""
    record = view.known.get(id)
    return (_own(view, record) or _described(view, record)) if record else str(id)


def named(view: View, property: str, value: Any) -> Any:
    """A property's value, with names in place of ids."""
    declared = view.vocabulary.properties.get(property)
    if value is None or declared is None or not declared.reference:
        return value
    several = isinstance(value, tuple | list)
    return [name_of(view, id) for id in value] if several else name_of(view, value)


def _own(view: View, record: Record) -> str | None:
    if (table := view.tables.get(record.type)) and not table.fields[0].cls:
        return str(record.get(table.fields[0].name, record.id))
    return record.get("title") or record.get("name")


def _described(view: View, record: Record, depth: int = 2) -> str:
    properties, parts = view.vocabulary.properties, []
    for name, value in vars(record).items():
        if name in properties and properties[name].reference and (other := view.known.get(value)):
            parts.append(
                _own(view, other) or (_described(view, other, depth - 1) if depth else other.id)
            )
    return " · ".join(parts) or record.id
