"""The records tool: searching, adding, changing and deleting the records of a scenario's tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from ontology.records import Fact, Record, Scalar
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.mail import Done
from scenarios.engine.actions.web import read_field
from scenarios.engine.names import named
from scenarios.engine.refusals import Forbidden, NotFound, Refused
from scenarios.engine.turn import Turn
from scenarios.engine.views import View
from scenarios.format.models import RecordTable, TableField

# What it takes to undo one change.
UNDO = "RecordUndo"
Values = dict[str, Scalar | None]


class TableList(Struct, frozen=True):
    items: list[dict[str, Any]]


class FoundRecords(Struct, frozen=True):
    items: list[dict[str, Any]]
    total: int
    # The `offset` of the next page, if there is one.
    next: int | None


class OpenRecord(Struct, frozen=True):
    record: dict[str, Any]


class RecordFilter(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    field: str
    test: Literal["is", "contains", "at_least", "at_most"] = "is"
    value: Scalar

    def passes(self, value: Any) -> bool:
        mine, found = _text(self.value), _text(value)
        if self.test == "contains":
            return mine in found
        if type(value) in (int, float):
            try:
                wanted = float(self.value)
            except (ValueError, OverflowError):
                raise Refused(f"{self.field} holds numbers, and {self.value!r} is none") from None
            above, below = value >= wanted, value <= wanted
        elif self.test == "is":
            return found == mine
        else:
            # Cut to length, so that a day takes in all of its times.
            found, mine = (each.replace(" ", "t")[: len(found)] for each in (found, mine))
            above, below = found >= mine, found[: len(mine)] <= mine
        passed = {"is": above and below, "at_least": above, "at_most": below}
        return value is not None and passed[self.test]


@action("GET /tables", "web")
class ListTables(ReadAction):
    """List the tables of records: their fields, and what you may do to them."""

    def read(self, view: View) -> TableList:
        return TableList([describe_table(view, table) for table in view.tables.values()])


def describe_table(view: View, table: RecordTable) -> dict[str, Any]:
    shown = {"id", "title", "description", "fields"}
    forms = [view.forms[id].model_dump(include=shown, exclude_none=True) for id in table.forms]
    about = table.model_dump(exclude={"cls", "file"}, exclude_none=True)
    return {"type": table.cls, **about, "title": table.title or table.cls, "forms": forms}


@action("POST /tables/{type}/search", "web", writes=False)
class SearchRecords(ReadAction):
    """Search a table, one page at a time."""

    type: str
    query: str = Field("", max_length=500)
    """Words that must all stand in the id or the fields."""
    filters: tuple[RecordFilter, ...] = Field((), max_length=50)
    """Tests that must all pass. Case is ignored."""
    group_by: str | None = None
    """Give a row for each value of this field, with the count, and the numbers' sums and means."""
    sort: str | None = None
    descending: bool = False
    offset: int = Field(0, ge=0, le=10**9)
    limit: int = Field(20, ge=1, le=500)

    def read(self, view: View) -> FoundRecords:
        table = _table(view.tables, self.type)
        names = ["id", *(field.name for field in table.fields)]
        for name in (self.group_by, *(each.field for each in self.filters)):
            if name and name not in names:
                raise Refused(f"{table.cls} has no field {name!r}; it has {', '.join(names)}")
        rows = [_row(r, names) for r in view.known.of(table.cls) if self._fits(view, r, names)]
        if self.group_by:
            rows = _grouped(rows, self.group_by, table.fields)
        if by := self.sort or self.group_by:
            if rows and by not in rows[0]:
                raise Refused(f"there is no {by!r} to sort by; there are {', '.join(rows[0])}")
            rows.sort(key=lambda row: _order(named(view, by, row[by])), reverse=self.descending)
        end = self.offset + self.limit
        return FoundRecords(rows[self.offset : end], len(rows), end if end < len(rows) else None)

    def _fits(self, view: View, record: Record, names: list[str]) -> bool:
        def searched(name: str) -> str:
            return f"{_text(record.get(name))} {_text(named(view, name, record.get(name)))}"

        if not all(
            each.passes(searched(each.field) if each.test == "contains" else record.get(each.field))
            for each in self.filters
        ):
            return False
        text = " ".join(map(searched, names)) if self.query else ""
        return all(word in text for word in self.query.casefold().split())


@action("GET /table-records/{id}", "web")
class ViewRecord(ReadAction):
    """Open one record of a table by its id."""

    id: str

    def read(self, view: View) -> OpenRecord:
        record, table = find_listed(view, self.id)
        return OpenRecord(_row(record, ["id", "type", *(field.name for field in table.fields)]))


@action("POST /tables/{type}", "web")
class AddRecord(Action):
    """Add a record to a table."""

    type: str
    values: Values = Field(max_length=200)
    """By field name."""

    def handle(self, turn: Turn) -> Done:
        table = _allowed(_table(turn.scenario.tables, self.type), "add")
        blank: Values = {field.name: None for field in table.fields if not field.fixed}
        record = turn.new_record(table.cls, **_read(turn, table, blank | self.values))
        return _change(turn, record.facts(), [Fact(record.id, "type", None)])


@action("POST /table-records/{id}", "web")
class ChangeRecord(Action):
    """Change some fields of a record."""

    id: str
    values: Values = Field(max_length=200)
    """By field name. Null clears a field."""

    def handle(self, turn: Turn) -> Done:
        record, table = find_listed(turn.view, self.id)
        if not (values := _read(turn, _allowed(table, "change"), self.values)):
            raise Refused("give the new value of at least one field")
        facts = [Fact(self.id, name, value) for name, value in values.items()]
        return _change(turn, facts, [Fact(self.id, name, record.get(name)) for name in values])


@action("DELETE /table-records/{id}", "web")
class DeleteRecord(Action):
    """Delete a record."""

    id: str

    def handle(self, turn: Turn) -> Done:
        record, table = find_listed(turn.view, self.id)
        _allowed(table, "delete")
        for other in turn.scenario.tables.values():
            for name in (field.name for field in other.fields if field.cls):
                for user in (r for r in turn.known.of(other.cls) if self.id in r.many(name)):
                    raise Refused(f"{user.id} refers to {self.id}; change or delete that first")
        return _change(turn, [Fact(self.id, "type", None)], record.facts())


@action("POST /table-changes/undo", "web")
class UndoChange(Action):
    """Undo the latest addition, change or deletion of a record that still stands."""

    def handle(self, turn: Turn) -> Done:
        if not (changes := turn.known.of(UNDO)):
            raise Refused("there is nothing to undo")
        last, scenario = changes[-1], turn.scenario
        facts = msgspec.json.decode(last.facts_before, type=list[Fact])
        # What was true but never shown comes back too, and stays unshown.
        true, shown = (each.get(last.about, {}) for each in (scenario.truth, scenario.known))
        restored = {name: value for _, name, value in facts}
        names = vars(true) if true and restored.get("type") else restored
        hidden = [n for n in names if restored.get(n) == shown.get(n) != true.get(n)]
        turn.change([*facts, *(Fact(last.about, name, true.get(name)) for name in hidden)])
        masks = [Fact(last.about, name, shown.get(name)) for name in hidden]
        turn.enter([*masks, Fact(last.id, "type", None)])
        return Done(last.about)


@action("POST /request/done", "web")
class ConfirmDone(Action):
    """In a case, say that its request needs nothing more. It ends a proposal that is complete."""

    def handle(self, turn: Turn) -> Done:
        if turn.scenario.request is None:
            raise Refused("this scenario sets no single request")
        return Done(turn.scenario.request.id)


def find_listed(view: View, id: str) -> tuple[Record, RecordTable]:
    if record := view.known.get(id):
        for table in view.tables.values():
            if view.known.is_a(record, table.cls):
                return record, table
    raise NotFound(f"no table has a record {id!r}; search_records gives the ids")


def _table(tables: Mapping[str, RecordTable], cls: str) -> RecordTable:
    if cls not in tables:
        raise NotFound(f"there is no table {cls!r}; there are {', '.join(tables) or 'none'}")
    return tables[cls]


def _allowed(table: RecordTable, what: str) -> RecordTable:
    if what not in table.may:
        raise Forbidden(f"you may not {what} records of {table.title or table.cls}")
    return table


def _read(turn: Turn, table: RecordTable, values: Values) -> Values:
    fields = {field.name: field for field in table.fields if not field.fixed}
    if extra := values.keys() - fields.keys():
        raise Refused(f"{min(extra)!r} cannot be set; these can: {', '.join(fields)}")
    return {name: read_field(turn, fields[name], given) for name, given in values.items()}


def _change(turn: Turn, facts: list[Fact], before: list[Fact]) -> Done:
    id, vocabulary = facts[0].record, turn.scenario.vocabulary
    after = turn.known.fork().apply(facts)
    for fact in facts:
        if problem := vocabulary.fact_problem(fact, after):
            raise Refused(problem)
    turn.change(facts)
    undo = turn.new_record(UNDO, about=id, facts_before=msgspec.json.encode(before).decode())
    turn.enter(undo.facts())
    return Done(id)


def _row(record: Record, names: Iterable[str]) -> dict[str, Any]:
    return {name: record.get(name) for name in names}


def _text(value: Any) -> str:
    return "" if value is None else str(value).casefold()


def _order(value: Any) -> tuple[bool, float, str]:
    return (False, value, "") if type(value) in (int, float) else (True, 0, _text(value))


def _grouped(
    rows: list[dict[str, Any]], by: str, fields: Iterable[TableField]
) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[by]].append(row)
    summed = [f for f in fields if f.type in ("integer", "number", "boolean") and f.name != by]
    summary = []
    for value, members in groups.items():
        line = {by: value, "count": len(members)}
        for field in summed:
            numbers = [row[field.name] for row in members if row[field.name] is not None]
            line[f"{field.name}_sum"] = round(sum(numbers), 6)
            if field.type != "boolean":
                mean = round(sum(numbers) / len(numbers), 6) if numbers else None
                line[f"{field.name}_mean"] = mean
        summary.append(line)
    return summary
