"""The scenario's web pages, ready for the screen."""

import io
from collections import Counter
from collections.abc import Iterable
from typing import Any

from fastapi import Response
from msgspec.json import encode
from msgspec.structs import asdict

from harness.web.workstation.markup import from_markdown
from harness.web.workstation.screen import Screen
from ontology.files.tables import write_rows
from ontology.records import Record
from scenarios.domain import Download
from scenarios.engine.actions.web import PageTable, ViewPage
from scenarios.engine.names import name_of, named
from scenarios.engine.refusals import Forbidden, NotFound
from scenarios.engine.views import View
from scenarios.format.models import Form


async def page(screen: Screen, id: str, log: bool) -> dict[str, Any]:
    action = ViewPage(id=id)

    def draw(view: View) -> tuple[dict[str, Any], bool]:
        text = action.read(view)
        tables = [_table(view, table, view.pages[id].page.forms) for table in text.tables]
        shown = asdict(text) | {"body": None, "html": from_markdown(text.body), "tables": tables}
        return shown, view.actor.role == "subject" and not view.pages[id].opened

    shown, is_new = await screen.look(draw, "web")
    # A page that changes while it is on the screen has been opened too.
    if log or is_new:
        await screen.log(action)
    return shown


async def table(screen: Screen, id: str, number: int) -> Download:
    tables = (await page(screen, id, log=False))["tables"]
    if not 0 <= number < len(tables):
        raise NotFound(f"the page has no table {number}")
    return Download(tables[number]["columns"], tables[number]["rows"])


def _table(view: View, table: PageTable, forms: Iterable[str]) -> dict[str, Any]:
    records = [view.known[id] for id in table.ids]
    fills = ((id, _fills(view, records[0], view.forms[id])) for id in forms if records)
    used = {id: sources for id, sources in fills if sources}
    properties = {name for sources in used.values() for name in sources.values()}

    def choice(id: str | None) -> dict[str, Any]:
        return {"id": id, "label": id and name_of(view, id)}

    return {
        "title": table.title,
        "columns": table.columns,
        "rows": [
            [named(view, name, value) for name, value in zip(table.columns, row, strict=True)]
            for row in table.rows
        ],
        # For each form that a row can fill in: the property that goes into each field.
        "fills": used,
        "records": [{name: choice(r.get(name)) for name in {"id", *properties}} for r in records],
    }


def _fills(view: View, record: Record, form: Form) -> dict[str, str]:
    """The record itself if the form asks for one, or else all the records that it asks for."""
    wanted = {field.name: field.cls for field in form.fields if field.cls}
    for name, cls in wanted.items():
        if view.known.is_a(record, cls):
            return {name: "id"}
    referred = {name: view.known.get(record.get(name)) for name in wanted}
    fits = all(other and view.known.is_a(other, wanted[name]) for name, other in referred.items())
    return {name: name for name in wanted} if fits else {}


def choices(view: View, cls: str) -> list[dict[str, str]]:
    """Without the planner, which lists any record, only the classes that a form offers.

    `cls` may name several, with commas.
    """
    offered = {field.cls for form in view.forms.values() for field in form.fields}
    offered |= {field.cls for table in view.tables.values() for field in table.fields}
    offered |= set(view.tables)
    if "planner" not in view.actor.tools and cls not in offered:
        raise Forbidden(f"no form offers a choice of {cls}")
    names = {
        record.id: name_of(view, record.id)
        for each in cls.split(",")
        for record in view.known.of(each)
    }
    uses = Counter(names.values())

    def label(id: str, name: str) -> str:
        start = view.known[id].get("start")
        if view.known[id].type in view.tables:
            return f"{name} ({id})"
        return name if uses[name] == 1 else f"{name} ({start.replace('T', ' ') if start else id})"

    found = [{"id": id, "label": label(id, name)} for id, name in names.items()]
    return sorted(found, key=lambda choice: choice["label"].casefold())


def as_json(value: Any) -> Response:
    return Response(encode(value), media_type="application/json")


def spreadsheet(sheet: Download) -> Response:
    def cell(value: Any) -> Any:
        return "; ".join(map(str, value)) if isinstance(value, list | tuple) else value

    text = io.StringIO()
    write_rows(text, sheet.columns, ([cell(value) for value in row] for row in sheet.rows))
    # Excel reads UTF-8 only after a byte order mark.
    return Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv")
