"""Records and facts: the plain form of the ontology that the engine and the leaves run on."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from msgspec import Struct

K = TypeVar("K")
T = TypeVar("T")
Scalar = str | bool | int | float
Value = Scalar | tuple[Scalar, ...] | None


def many(value: Any) -> tuple[Any, ...]:
    """A property's value as its none, one or several values."""
    return () if value is None else tuple(value) if isinstance(value, list | tuple) else (value,)


class Fact(NamedTuple):
    """Sets one property. None clears it; setting `type` makes the record, clearing it deletes."""

    record: str
    property: str
    value: Value


class Record:
    """An id, an OWL class (`type`) and properties, read as attributes. Never changed in place.

    As in OWL, an empty list is the same as no value, and the order of a list means nothing.
    """

    id: str
    type: str

    def __init__(self, properties: Mapping[str, Any]):
        self.__dict__ = {
            name: tuple(value) if type(value) is list else value
            for name, value in properties.items()
            if value or value not in (None, (), [])
        }

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def get(self, name: str, default: Any = None) -> Any:
        return self.__dict__.get(name, default)

    def many(self, name: str) -> tuple[Any, ...]:
        """Every value of a property that may have none, one or several."""
        value = self.__dict__.get(name, ())
        return value if isinstance(value, tuple) else (value,)

    def facts(self) -> list[Fact]:
        """The facts that make this record, its class first."""
        rest = [Fact(self.id, k, v) for k, v in vars(self).items() if k not in ("id", "type")]
        return [Fact(self.id, "type", self.type), *rest]

    def differences(self, other: "Record") -> list[str]:
        """The properties in which the two differ."""
        names = vars(self) | vars(other)
        return [name for name in names if set(self.many(name)) != set(other.many(name))]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Record({self.__dict__})"


class _Members(Struct):
    """The records of one class, and what has been worked out from them."""

    # One that has left the class keeps its place, as None.
    records: dict[str, Record | None] = {}
    derived: dict[Callable[..., Any], Any] = {}
    # The last result of each `grouped`, with the records that it was made from.
    groupings: dict[Callable[..., Any], tuple[dict[str, Record | None], dict[Any, Any]]] = {}

    def regroup(self, entries: Callable[[Record], Mapping[K, T]]) -> dict[K, dict[str, T]]:
        was, groups = self.groupings.get(entries, ({}, {}))
        changed: dict[K, dict[str, T]] = {}
        joined = set[K]()
        for id, record in [(id, r) for id, r in self.records.items() if was.get(id) is not r]:
            old, new = (entries(each) if each else {} for each in (was.get(id), record))
            for key in {**old, **new} if old != new else ():
                if key not in changed:
                    changed[key] = dict(groups.get(key, ()))
                if key in new:
                    changed[key][id] = new[key]
                else:
                    del changed[key][id]
            joined.update(new.keys() - old.keys())
        for key in joined if was else ():
            changed[key] = {id: changed[key][id] for id in self.records if id in changed[key]}
        groups = groups | changed
        self.groupings[entries] = self.records.copy(), groups
        return groups


class Records(Mapping[str, Record]):
    """Records by id: a shared base, and the `changes` that make this copy differ from it.

    `ancestors` gives, for each class, itself and every class above it.
    """

    def __init__(self, base: Iterable[Record], ancestors: Mapping[str, frozenset[str]]):
        self.ancestors = ancestors
        self.changes: dict[str, Record | None] = {}
        self._base = {record.id: record for record in base}
        self._classes: dict[str, _Members] = {}
        # The classes that no fork shares, which can be changed in place.
        self._unshared: set[str] = set()
        for record in self._base.values():
            self._file(record.id, record.type, record)

    def __getitem__(self, id: str) -> Record:
        record = self.get(id)
        if record is None:
            raise KeyError(id)
        return record

    def get(self, id: str, default: Any = None) -> Any:
        return (self.changes[id] if id in self.changes else self._base.get(id)) or default

    def __contains__(self, id: Any) -> bool:
        return self.get(id) is not None

    def __iter__(self) -> Iterator[str]:
        return (id for id, record in (self._base | self.changes).items() if record)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def base(self) -> Iterable[Record]:
        return self._base.values()

    def of(self, cls: str) -> list[Record]:
        """The records of a class and its subclasses: the base's first, then by creation."""
        members = self._classes.get(cls)
        return list(filter(None, members.records.values())) if members else []

    def derived(self, cls: str, make: Callable[[list[Record]], T]) -> T:
        """`make(self.of(cls))`, kept and shared with forks until one of those records changes."""
        found = members.derived if (members := self._classes.get(cls)) else {}
        if make not in found:
            found[make] = make(self.of(cls))
        return found[make]

    def grouped(
        self, cls: str, entries: Callable[[Record], Mapping[K, T]]
    ) -> Mapping[K, Mapping[str, T]]:
        """By key and then id, what `entries` gives for each record, in the order of `of`.
        Unlike `derived`, it looks again only at those that have changed. A group may be empty."""
        members = self._classes.get(cls) or _Members()
        if entries not in members.derived:
            members.derived[entries] = members.regroup(entries)
        return members.derived[entries]

    def is_a(self, record: Record, cls: str) -> bool:
        return cls in self.ancestors.get(record.type, (record.type,))

    def by_class(self, without: Container[str] = ()) -> dict[str, Mapping[str, Record | None]]:
        """As they stand now. Two of these compare quickly where few classes have changed."""
        self._unshared = set()
        return {cls: each.records for cls, each in self._classes.items() if cls not in without}

    def differing(self, other: Self, without: Container[str] = ()) -> list[Record]:
        """Both versions of each record that is not the same in both, but for some classes."""
        mine, theirs, ids = self._classes, other._classes, set[str]()
        for cls in mine | theirs:
            if mine.get(cls) is not theirs.get(cls) and cls not in without:
                now, was = (each.get(cls, _Members()).records for each in (mine, theirs))
                ids.update([id for id, record in now.items() if was.get(id) is not record])
                ids.update(was.keys() - now.keys())
        pairs = ((self.get(id), other.get(id)) for id in sorted(ids))
        found = (record for pair in pairs if pair[0] != pair[1] for record in pair)
        return [record for record in found if record and record.type not in without]

    def fork(self, changes: Mapping[str, Record | None] | None = None) -> "Records":
        """A copy on the same base, with `changes` laid over this one's."""
        copy = object.__new__(Records)
        copy.ancestors, copy.changes, copy._base = self.ancestors, self.changes.copy(), self._base
        copy._classes, copy._unshared, self._unshared = self._classes.copy(), set(), set()
        for id, record in (changes or {}).items():
            copy._put(id, record)
        return copy

    def settled(self) -> "Records":
        """The same records as a new base with no changes."""
        return Records(self.values(), self.ancestors)

    def apply(self, facts: Iterable[Iterable[Any]]) -> "Records":
        """Apply facts in place. A fact about a record that does not exist is passed over."""
        edits: dict[str, dict[str, Any]] = {}
        for id, name, value in facts:
            if id not in edits:
                record = self.get(id)
                edits[id] = dict(vars(record)) if record else {"id": id}
            edits[id][name] = value
        for id, properties in edits.items():
            if properties.get("type"):
                self._put(id, Record(properties))
            elif id in self:
                self._put(id, None)
        return self

    def _put(self, id: str, record: Record | None) -> None:
        before = self.get(id)
        if before and not (record and record.type == before.type):
            self._file(id, before.type, None)
        if record:
            self._file(id, record.type, record)
        self.changes[id] = record

    def _file(self, id: str, kind: str, record: Record | None) -> None:
        classes = self._classes
        for cls in self.ancestors.get(kind, (kind,)):
            members = classes.get(cls) or _Members()
            if cls not in self._unshared:
                members = _Members(members.records.copy(), {}, members.groupings.copy())
                classes[cls] = members
                self._unshared.add(cls)
            members.records[id] = record
            members.derived.clear()
