"""What the planner's script asks for. Like `view_schedule`, it reads only what is known."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from ontology.records import Record
from scenarios.conference.actions.gatherings import MoveGathering, ViewSchedule
from scenarios.conference.notable import NOTABLE
from scenarios.conference.page.board import Board
from scenarios.conference.schedule import Schedule, by, label
from scenarios.domain import PAPERWORK, DomainPage, Download, PageSummary
from scenarios.engine.names import name_of, named
from scenarios.engine.refusals import NotFound, checked
from scenarios.engine.views import View


class PlannerPage(DomainPage):
    static = Path(__file__).with_name("static")

    def __init__(self) -> None:
        self._board = Board()

    def answer(self, view: View, path: str, query: Mapping[str, str]) -> Any:
        match path:
            case "board":
                return self._board.changes(view, query.get("since"))
            case "record":
                return _details(view, query.get("id", ""))
            case "preview":
                return checked(MoveGathering.model_validate, query).outcome(view.known).warnings
            case "prices.csv":
                return _prices(view)
            case "schedule.csv":
                return _schedule(view)
        raise NotFound(f"the planner has no {path!r}")

    def summary(self, view: View) -> PageSummary:
        whole = ViewSchedule().read(view)
        broken = sum(any(warning.hard for warning in row.warnings) for row in whole.gatherings)
        note = (
            f"Cannot go ahead: {broken} of {len(whole.gatherings)}. "
            f"Not on the website as planned: {whole.unpublished}. Spent: {whole.spent:,.2f}."
        )
        rows = {
            row.id: (
                row.title,
                named(view, "room", row.room),
                row.start,
                [
                    ("Cannot go ahead: " if warning.hard else "") + warning.text
                    for warning in row.warnings
                ],
            )
            for row in whole.gatherings
        }
        return PageSummary(note, ("Gathering", "Room", "Start", "Warnings"), rows)


def _details(view: View, id: str) -> dict[str, Any]:
    """A record, what may be noted about it and, for a gathering, its speakers and its needs."""
    record, vocabulary = view.known.get(id), view.vocabulary
    if record is None or record.type in PAPERWORK:
        raise NotFound(f"there is no record {id!r}")
    notable = [name for name in NOTABLE if name in vocabulary.properties_of(record.type)]
    shown = {
        "id": id,
        "name": name_of(view, id),
        "values": vars(record),
        "named": {name: named(view, name, value) for name, value in vars(record).items()},
        "notable": [asdict(vocabulary.properties[n]) | {"label": NOTABLE[n]} for n in notable],
    }
    if view.known.is_a(record, "Gathering"):
        speakers = [view.known[speaker] for speaker in record.many("speakers")]
        shown["speakers"] = [vars(speaker) | {"name": label(speaker)} for speaker in speakers]
        shown["needs"] = _needs(view, record)
    return shown


def _needs(view: View, gathering: Record) -> list[dict[str, Any]]:
    """Each resource that it needs, or that is on order for it though it does not."""
    known, schedule = view.known, Schedule(view.known)
    room, orders = known.get(gathering.get("room")), schedule.orders.get(gathering.id, [])
    ordered = by(lambda order: known[order.offer].resource, orders)

    def with_vendor(record: Record, offer: Record) -> dict[str, Any]:
        return vars(record) | {"vendor": name_of(view, offer.vendor)}

    return [
        {
            "name": name_of(view, id),
            "needed": id in gathering.many("needs"),
            "built_in": room is not None and id in room.many("equipment"),
            "offers": [with_vendor(each, each) for each in schedule.offers.get(id, ())],
            "orders": [with_vendor(each, known[each.offer]) for each in ordered.get(id, ())],
        }
        for id in dict.fromkeys([*gathering.many("needs"), *ordered])
    ]


def _prices(view: View) -> Download:
    columns = ["resource", "vendor", "price", "per_person"]
    offers = view.known.of("Offer")
    return Download(columns, [[named(view, c, each.get(c)) for c in columns] for each in offers])


def _schedule(view: View) -> Download:
    columns = ["title", "type", "start", "minutes", "room", "audience", "speakers", "needs"]
    return Download(
        [*columns, "warnings"],
        [
            [*(named(view, c, getattr(row, c)) for c in columns), [w.text for w in row.warnings]]
            for row in ViewSchedule().read(view).gatherings
        ],
    )
