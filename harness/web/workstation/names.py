"""Records as people would name them."""

from typing import Any

from ontology.records import Record
from scenarios.engine.turn import Turn


def name_of(turn: Turn, id: Any) -> str:
    """Its own name or, for an offer or an order, the names of what it refers to."""
    record = turn.known.get(id)
    return (_own(record) or _described(turn, record)) if record else str(id)


def named(turn: Turn, property: str, value: Any) -> Any:
    """A property's value, with names in place of ids."""
    declared = turn.scenario.vocabulary.properties.get(property)
    if value is None or declared is None or not declared.reference:
        return value
    return [name_of(turn, id) for id in value] if isinstance(value, tuple) else name_of(turn, value)


def _own(record: Record) -> str | None:
    return record.get("title") or record.get("name")


def _described(turn: Turn, record: Record, depth: int = 2) -> str:
    properties, parts = turn.scenario.vocabulary.properties, []
    for name, value in vars(record).items():
        if name in properties and properties[name].reference and (other := turn.known.get(value)):
            parts.append(_own(other) or (_described(turn, other, depth - 1) if depth else other.id))
    return " · ".join(parts) or record.id
