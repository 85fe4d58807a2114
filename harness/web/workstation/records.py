"""The records tool's tables and pages, ready for the screen."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import asdict

from harness.web.workstation.screen import Screen
from scenarios.engine.actions.tables import SearchRecords, ViewRecord, find_listed
from scenarios.engine.names import name_of
from scenarios.engine.refusals import Refused, checked
from scenarios.engine.views import View


async def search(screen: Screen, cls: str, given: str, log: bool) -> dict[str, Any]:
    try:
        arguments = msgspec.json.decode(given, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"search: {error}") from None
    action = checked(SearchRecords, **{"type": cls} | arguments)

    def draw(view: View) -> dict[str, Any]:
        found = action.read(view)
        return asdict(found) | {"names": _names(view, found.items)}

    shown = await screen.look(draw, "web")
    if log:
        await screen.log(action)
    return shown


async def record(screen: Screen, id: str, log: bool) -> dict[str, Any]:
    action = ViewRecord(id=id)

    def draw(view: View) -> dict[str, Any]:
        row = action.read(view).record
        return {"record": row, "table": find_listed(view, id)[1].cls, "names": _names(view, [row])}

    shown = await screen.look(draw, "web")
    if log:
        await screen.log(action)
    return shown


def _names(view: View, rows: Iterable[dict[str, Any]]) -> dict[str, str]:
    """Of the rows' records, and of those that they refer to."""
    ids = {value for row in rows for value in row.values() if isinstance(value, str)}
    return {id: name_of(view, id) for id in ids if id in view.known}
