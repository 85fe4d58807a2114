"""The scenario's pages and forms."""

from typing import Any

from msgspec import Struct
from pydantic import Field

from ontology.records import Fact, Scalar
from scenarios.domain import find_domain, parse_action
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.decide import permit
from scenarios.engine.refusals import NotFound, Refused
from scenarios.engine.rules import note_opened, sound_facts, template_names, trigger
from scenarios.engine.turn import Turn
from scenarios.engine.views import View, offered_forms, pages
from scenarios.format.fields import field_value
from scenarios.format.models import Form, FormField, Listing
from scenarios.format.templates import evaluate, fill


class PageLink(Struct, frozen=True):
    id: str
    title: str
    site: str


class PageList(Struct, frozen=True):
    items: list[PageLink]


class PageTable(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: list[list[Any]]
    # The record behind each row, as forms want it.
    ids: list[str]


class PageText(Struct, frozen=True):
    id: str
    title: str
    site: str
    body: str
    tables: list[PageTable]
    forms: list[dict[str, Any]]


class Submitted(Struct, frozen=True):
    id: str
    # What the form's action answered, if it names one.
    result: Any = None


@action("GET /pages", "web")
class ListPages(ReadAction):
    """List the web pages that exist now."""

    def read(self, view: View) -> PageList:
        found = (each.page for each in view.pages.values())
        return PageList([PageLink(page.id, page.title, page.site) for page in found])


@action("GET /pages/{id}", "web")
class ViewPage(ReadAction):
    """Open a web page: its Markdown text, its tables and the forms on it."""

    id: str

    def handle(self, turn: Turn) -> PageText:
        view = turn.view
        text = self.read(view)
        note_opened(turn, view.pages[self.id].stimulus)
        return text

    def read(self, view: View) -> PageText:
        if self.id not in view.pages:
            raise NotFound(f"there is no page {self.id!r}; there are {', '.join(view.pages)}")
        page = view.pages[self.id].page
        tables = [_table(view, listing) for listing in page.tables]
        shown = {"id", "title", "description", "fields"}
        forms = [view.forms[id].model_dump(include=shown) for id in page.forms]
        return PageText(page.id, page.title, page.site, page.body, tables, forms)


def _table(view: View, listing: Listing) -> PageTable:
    records = [
        record
        for record in map(find_domain(view.domain).listed, view.known.of(listing.cls))
        if all(record.get(name) == value for name, value in listing.where.items())
    ]
    rows = [[record.get(column) for column in listing.columns] for record in records]
    return PageTable(listing.title, listing.columns, rows, [record.id for record in records])


@action("POST /forms/{form}", "web")
class SubmitForm(Action):
    """Submit a form from a page. Any reply comes later, by mail."""

    form: str
    values: dict[str, Scalar | None] = Field({}, max_length=200)
    """By field name."""

    def handle(self, turn: Turn) -> Submitted:
        offered = offered_forms(turn.scenario, pages(turn.scenario, turn.state))
        if self.form not in offered:
            raise NotFound(f"no page has a form {self.form!r}; there are {sorted(offered)}")
        form = turn.scenario.forms[self.form]
        names = [field.name for field in form.fields]
        if extra := self.values.keys() - names:
            raise Refused(f"the form has no field {min(extra)!r}; it has {', '.join(names)}")
        read = {
            field.name: read_field(turn, field, self.values.get(field.name))
            for field in form.fields
        }
        values = {name: value for name, value in read.items() if value is not None}
        id, result = turn.new_id(form.id), None
        effects = _effects(turn, form, template_names(turn, form=values, id=id))
        if form.action:
            named = parse_action(turn.scenario, form.action, values)
            permit(turn.actor, named.spec)
            result = named.handle(turn)
        if effects:
            turn.change(effects)
        trigger(turn, "form", form.id, form=values, id=id)
        return Submitted(id, result)


def _effects(turn: Turn, form: Form, names: dict[str, Any]) -> tuple[Fact, ...]:
    try:
        for requirement in form.requires:
            if not evaluate(requirement.that, names):
                raise Refused(fill(requirement.otherwise, names))
        return sound_facts(turn, form.effects, names)
    except Refused:
        raise
    except Exception as error:  # A template can fail in any way that Python can.
        raise Refused(f"the form cannot take these values: {error}") from error


def read_field(turn: Turn, field: FormField, given: Scalar | None) -> Scalar | None:
    try:
        value = field_value(field, given)
    except ValueError as error:
        raise Refused(str(error)) from error
    return turn.find(str(value), field.cls).id if field.cls and value else value
