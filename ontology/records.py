"""Records and facts: the plain form of the ontology that the engine and the leaves run on."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

Scalar = str | bool | int | float
Value = Scalar | tuple[Scalar, ...] | None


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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Record({self.__dict__})"


class Records(Mapping[str, Record]):
    """Records by id: a shared base, and the `changes` that make this copy differ from it.

    `ancestors` gives, for each class, itself and every class above it.
    """

    def __init__(self, base: Iterable[Record], ancestors: Mapping[str, frozenset[str]]):
        self.ancestors = ancestors
        self.changes: dict[str, Record | None] = {}
        self._base = {record.id: record for record in base}
        self._base_index: dict[str, dict[str, None]] = {}
        self._added_index: dict[str, dict[str, None]] = {}
        # Answers of `of`. Forks share them, so a change replaces this rather than edits it.
        self._lists: dict[str, list[Record]] = {}
        for record in self._base.values():
            self._index(self._base_index, record)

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
        lists = self._lists
        if cls not in lists:
            ids = self._base_index.get(cls, {}) | self._added_index.get(cls, {})
            changes, base = self.changes, self._base
            found = [changes[id] if id in changes else base[id] for id in ids]
            kinds = {kind for kind in {r.type for r in found if r} if cls in self._above(kind)}
            lists[cls] = [r for r in found if r and r.type in kinds]
        return lists[cls].copy()

    def is_a(self, record: Record, cls: str) -> bool:
        return cls in self.ancestors.get(record.type, (record.type,))

    def differing(self, other: "Records") -> list[Record] | None:
        """Both versions of each record that is not one object in both. None on another base."""
        if self._base is not other._base:  # noqa: SLF001
            return None
        mine, theirs = self.changes, other.changes
        ids = [id for id, record in mine.items() if theirs.get(id, id) is not record]
        ids += theirs.keys() - mine.keys()
        return [record for id in ids for record in (self.get(id), other.get(id)) if record]

    def fork(self, changes: Mapping[str, Record | None] | None = None) -> "Records":
        """A copy on the same base, with `changes` laid over this one's."""
        copy = Records((), self.ancestors)
        copy._base, copy._base_index = self._base, self._base_index
        copy.changes, copy._lists = self.changes.copy(), self._lists
        copy._added_index = {cls: ids.copy() for cls, ids in self._added_index.items()}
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
        lists = self._lists.copy()
        for each in filter(None, (record, self.get(id))) if lists else ():
            for cls in self._above(each.type):
                lists.pop(cls, None)
        self.changes[id] = record
        if record and (id not in self._base or self._base[id].type != record.type):
            self._index(self._added_index, record)
        self._lists = lists

    def _above(self, cls: str) -> Iterable[str]:
        return self.ancestors.get(cls, (cls,))

    def _index(self, index: dict[str, dict[str, None]], record: Record) -> None:
        for cls in self._above(record.type):
            index.setdefault(cls, {})[record.id] = None
