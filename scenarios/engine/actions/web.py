"""The scenario's pages and forms."""

from datetime import datetime
from typing import Any

from msgspec import Struct
from pydantic import Field, TypeAdapter, ValidationError

from ontology.records import Scalar
from scenarios.engine.action import Action, NotFound, Refused, action, parse_action
from scenarios.engine.decide import permit
from scenarios.engine.rules import note_opened, template_names, trigger
from scenarios.engine.turn import Turn
from scenarios.engine.views import pages
from scenarios.format import FormField, Listing
from scenarios.templates import fill_fact

MAX_FIELD = 100_000
_READERS: dict[str, TypeAdapter[Any]] = {
    "integer": TypeAdapter(int),
    "number": TypeAdapter(float, config={"allow_inf_nan": False}),
    "boolean": TypeAdapter(bool),
    "datetime": TypeAdapter(datetime),
}


class PageLink(Struct, frozen=True):
    id: str
    title: str
    site: str


class PageList(Struct, frozen=True):
    items: list[PageLink]


class Table(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: list[list[Any]]


class PageText(Struct, frozen=True):
    id: str
    title: str
    site: str
    body: str
    tables: list[Table]
    forms: list[dict[str, Any]]


class Submitted(Struct, frozen=True):
    id: str
    # What the form's action answered, if it names one.
    result: Any = None


@action("GET /pages", "web")
class ListPages(Action):
    """List the web pages that exist now."""

    def handle(self, turn: Turn) -> PageList:
        found = pages(turn.scenario, turn.state).values()
        return PageList([PageLink(page.id, page.title, page.site) for _, page in found])


@action("GET /pages/{id}", "web")
class ViewPage(Action):
    """Open a web page: its Markdown text, its tables and the forms on it."""

    id: str

    def handle(self, turn: Turn) -> PageText:
        found = pages(turn.scenario, turn.state)
        if self.id not in found:
            raise NotFound(f"there is no page {self.id!r}; there are {', '.join(found)}")
        stimulus, page = found[self.id]
        note_opened(turn, stimulus)
        tables = [_table(turn, listing) for listing in page.tables]
        shown = {"id", "title", "description", "fields"}
        forms = [turn.scenario.forms[id].model_dump(include=shown) for id in page.forms]
        return PageText(page.id, page.title, page.site, page.body, tables, forms)


def _table(turn: Turn, listing: Listing) -> Table:
    rows = [
        [record.get(column) for column in listing.columns]
        for record in turn.known.of(listing.cls)
        if all(record.get(name) == value for name, value in listing.where.items())
    ]
    return Table(listing.title, listing.columns, rows)


@action("POST /forms/{form}", "web")
class SubmitForm(Action):
    """Submit a form from a page. Any reply comes later, by mail."""

    form: str
    values: dict[str, Scalar | None] = Field({}, max_length=200)
    """By field name."""

    def handle(self, turn: Turn) -> Submitted:
        offered = {id for _, page in pages(turn.scenario, turn.state).values() for id in page.forms}
        if self.form not in offered:
            raise NotFound(f"no page has a form {self.form!r}; there are {sorted(offered)}")
        form = turn.scenario.forms[self.form]
        names = [field.name for field in form.fields]
        if extra := self.values.keys() - names:
            raise Refused(f"the form has no field {min(extra)!r}; it has {', '.join(names)}")
        read = {
            field.name: _read(turn, field, self.values.get(field.name)) for field in form.fields
        }
        values = {name: value for name, value in read.items() if value is not None}
        id, result = turn.new_id(form.id), None
        if form.action:
            named = parse_action(turn.scenario, form.action, values)
            permit(turn.actor, named.spec)
            result = named.handle(turn)
        if form.effects:
            given = template_names(turn, form=values, id=id)
            turn.change(fill_fact(fact, given) for fact in form.effects)
        trigger(turn, "form", form.id, form=values, id=id)
        return Submitted(id, result)


def _read(turn: Turn, field: FormField, given: Scalar | None) -> Scalar | None:
    label = field.label or field.name
    if given is None or given == "":
        if field.required and field.type != "boolean":
            raise Refused(f"{label} is required (the field {field.name!r})")
        return False if field.type == "boolean" else None
    if field.type not in _READERS:
        text = str(given)
        if len(text) > MAX_FIELD:
            raise Refused(f"{label} is longer than {MAX_FIELD:,} characters")
        if field.choices and text not in field.choices:
            raise Refused(f"{label} must be one of {', '.join(field.choices)}")
        return turn.find(text, field.cls).id if field.cls else text
    try:
        value = _READERS[field.type].validate_python(given)
    except ValidationError as error:
        raise Refused(f"{label}: {error.errors()[0]['msg']}") from error
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%dT%H:%M")
    if field.minimum is not None and value < field.minimum:
        raise Refused(f"{label} must be at least {field.minimum:g}")
    if field.maximum is not None and value > field.maximum:
        raise Refused(f"{label} must be at most {field.maximum:g}")
    return value
