"""The classes and properties that records may use, taken from OWL and kept as plain data."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from msgspec import Struct

from ontology.records import Fact, Record

CORE = Path(__file__).with_name("core.ttl")
NAMESPACE = "https://radar-harness.example/ontology#"


class Property(Struct, frozen=True, cache_hash=True):
    """`domains` and `ranges` each list alternatives; an empty one allows anything.

    The ranges of a `reference` are classes, and otherwise datatypes such as `string`.
    """

    name: str
    domains: tuple[str, ...]
    ranges: tuple[str, ...]
    reference: bool
    functional: bool
    # The only values allowed, where the ontology lists them.
    choices: tuple[Any, ...] = ()
    comment: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """Everything goes by its local name; `iris` has the full names."""

    files: tuple[Path, ...]
    # For each class, itself and every class above it.
    ancestors: Mapping[str, frozenset[str]]
    properties: Mapping[str, Property]
    iris: Mapping[str, str]

    def __hash__(self) -> int:
        return hash(self.files)

    def problems(self, record: Record, records: Mapping[str, Record]) -> Iterator[tuple[str, str]]:
        """Each (property, message) by which a record departs from the ontology."""
        if problem := self.class_problem(record.type):
            yield "type", problem
            return
        for name, value in vars(record).items():
            if name not in ("id", "type") and (
                problem := self.value_problem(record.type, name, value, records)
            ):
                yield name, problem

    def fact_problem(self, fact: Fact, records: Mapping[str, Record]) -> str | None:
        """What is wrong with one fact, if anything. Its record must be among `records`."""
        id, name, value = fact
        if name == "type":
            return None if value is None else self.class_problem(value)
        if id not in records:
            return f"there is no record {id!r}{did_you_mean(id, records)}"
        return self.value_problem(records[id].type, name, value, records)

    def class_problem(self, cls: object) -> str | None:
        if isinstance(cls, str) and cls in self.ancestors:
            return None
        return f"the ontology has no class {cls!r}{did_you_mean(str(cls), self.ancestors)}"

    def value_problem(
        self, cls: str, name: str, value: Any, records: Mapping[str, Record] | None = None
    ) -> str | None:
        """What is wrong with a value on a class. Without `records`, references are not followed."""
        known = self.properties.get(name)
        if known is None:
            hint = did_you_mean(name, self.properties_of(cls))
            return f"the ontology has no property {name!r}{hint}"
        if not self._within(cls, known.domains):
            return f"{name} belongs to {' or '.join(known.domains)}, not to {cls}"
        if value is None:
            return None
        if not isinstance(value, tuple | list):
            return self._scalar_problem(known, value, records)
        if known.functional and value:
            return f"{name} takes one value, not a list"
        return next(filter(None, (self._scalar_problem(known, v, records) for v in value)), None)

    def properties_of(self, cls: str) -> list[str]:
        """The properties that a record of a class may have."""
        return [name for name, p in self.properties.items() if self._within(cls, p.domains)]

    def _within(self, cls: str, classes: tuple[str, ...]) -> bool:
        return not classes or not self.ancestors.get(cls, frozenset()).isdisjoint(classes)

    def _scalar_problem(
        self, known: Property, value: Any, records: Mapping[str, Record] | None
    ) -> str | None:
        name = known.name
        if known.reference:
            if not isinstance(value, str):
                return f"{name} takes the id of a record, as text, not {value!r}"
            if records is None:
                return None
            target = records.get(value)
            if target is None:
                return f"there is no record {value!r}{did_you_mean(value, records)}"
            if not self._within(target.type, known.ranges):
                wanted = " or ".join(known.ranges)
                return f"{name} takes a record of class {wanted}, but {value!r} is {target.type}"
        elif known.choices:
            if value not in known.choices:
                return f"{name} takes one of {', '.join(map(str, known.choices))}, not {value!r}"
        else:
            kinds = [DATATYPES.get(kind, ANY_LITERAL) for kind in known.ranges] or [ANY_LITERAL]
            if not any(fits(value) for _, fits in kinds):
                return f"{name} takes {' or '.join(words for words, _ in kinds)}, not {value!r}"
        return None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message that offers the nearest known word, or nothing."""
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    return f"; did you mean {by_folded[close[0]]!r}?" if close else ""


def _is_number(value: Any) -> bool:
    return type(value) is int or (isinstance(value, float) and math.isfinite(value))


def _written_as(pattern: str, parse: Callable[[str], object]) -> Callable[[Any], bool]:
    def fits(value: Any) -> bool:
        try:
            return bool(re.fullmatch(pattern, value) and parse(value))
        except (TypeError, ValueError):
            return False

    return fits


def _runs_forward(window: str) -> bool:
    start, end = map(datetime.fromisoformat, window.split("/"))
    return start < end


_DAY, _CLOCK = r"\d{4}-\d\d-\d\d", r"\d\d:\d\d"
_MOMENT = f"{_DAY}T{_CLOCK}"

ANY_LITERAL = (
    "text, a number, true or false",
    lambda value: isinstance(value, str | bool) or _is_number(value),
)
# For each datatype, what to call it in a message and the test of a value.
DATATYPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(("string", "anyURI"), ("text", lambda value: isinstance(value, str))),
    **dict.fromkeys(("decimal", "double", "float"), ("a number", _is_number)),
    **dict.fromkeys(("integer", "int", "long"), ("a whole number", lambda v: type(v) is int)),
    "nonNegativeInteger": ("a whole number from 0 up", lambda v: type(v) is int and v >= 0),
    "positiveInteger": ("a whole number from 1 up", lambda v: type(v) is int and v >= 1),
    "boolean": ("true or false", lambda value: isinstance(value, bool)),
    "date": ("a date like 2027-06-14", _written_as(_DAY, date.fromisoformat)),
    "time": ("a time like 09:00", _written_as(_CLOCK, time.fromisoformat)),
    "dateTime": (
        "a local date and time like 2027-06-14T09:00",
        _written_as(_MOMENT, datetime.fromisoformat),
    ),
    "Window": (
        "a window like 2027-06-14T22:00/2027-06-15T02:00 that ends after it starts",
        _written_as(f"{_MOMENT}/{_MOMENT}", _runs_forward),
    ),
}
