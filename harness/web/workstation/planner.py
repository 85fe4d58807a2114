"""The conference's planner. Like `view_schedule`, it reads only what the subject knows."""

from collections import OrderedDict
from typing import Any

from harness.runtime.live import Status
from harness.web.workstation.names import name_of, named
from harness.web.workstation.pages import Download
from ontology.records import Record, Records
from scenarios.conference.actions.gatherings import GatheringRow, ViewSchedule, row_of
from scenarios.conference.domain import NOTABLE
from scenarios.conference.schedule import PENDING, Schedule, label, people_of
from scenarios.engine.actions import assistant, desk
from scenarios.engine.refusals import NotFound
from scenarios.engine.views import View

MOST_BOARDS = 500
# Classes whose records cannot affect a warning.
ASIDE = {"Todo", desk.DRAFT, desk.LABEL, desk.NOTE, assistant.CHAT, assistant.PROPOSAL}


class Board:
    """A subject's rows, each stamped with the log position at which it last changed.

    After a move only the gatherings that share a room or a speaker with it are checked and sent
    again, so a large programme answers as fast as a small one.
    """

    def __init__(self, known: Records, position: int):
        self._position = position
        self._served: set[int] = set()
        self._rebuild(known)

    def _rebuild(self, known: Records) -> None:
        self._known = known.fork()
        schedule = Schedule(self._known)
        self._rows: dict[str, tuple[int, GatheringRow]] = {
            each.id: (self._position, row_of(schedule, each)) for each in schedule.gatherings
        }
        self._world = self._position, _world(schedule)

    def update(self, known: Records, position: int) -> None:
        self._position, earlier = position, self._known
        pairs = [
            (earlier.get(id), record)
            for id, record in known.changes.items()
            if record is not earlier.get(id)
        ]
        pairs = [pair for pair in pairs if any(each and each.type not in ASIDE for each in pair)]
        if not all(old and new and new.id in self._rows for old, new in pairs):
            self._rebuild(known)
        elif pairs:
            self._known = known.fork()
            self._recheck([record for pair in pairs for record in pair if record])

    def _recheck(self, versions: list[Record]) -> None:
        schedule = Schedule(self._known)
        taken = {id for each in versions for id in (*each.many("room"), *people_of(each))}
        ids = {each.id for each in versions}.union(*(schedule.busy[id] for id in taken))
        for id in ids.union(*(schedule.followers.get(each.id, ()) for each in versions)):
            row = row_of(schedule, self._known[id])
            if row != self._rows[id][1]:
                self._rows[id] = self._position, row

    def since(self, position: int) -> dict[str, Any]:
        """With a `world`, the rows are all there are; without, only those that changed."""
        # A page that another worker served may have seen a state that this board skipped.
        position = position if position in self._served else -1
        self._served.add(self._position)
        stamp, world = self._world
        return {
            "position": self._position,
            "world": world if stamp > position else None,
            "rows": [row for stamp, row in self._rows.values() if stamp > position],
        }


class Boards:
    """The boards last used. One that was dropped is built again."""

    def __init__(self) -> None:
        self._boards: OrderedDict[tuple[str, int | None], Board] = OrderedDict()

    def of(self, status: Status, view: View) -> Board:
        _require_conference(view)
        key, position = (status.subject, status.session), view.position
        if board := self._boards.pop(key, None):
            board.update(view.known, position)
        self._boards[key] = board or Board(view.known, position)
        if len(self._boards) > MOST_BOARDS:
            self._boards.popitem(last=False)
        return self._boards[key]


def _require_conference(view: View) -> None:
    if view.domain != "conference":
        raise NotFound("this scenario has no schedule")


def _world(schedule: Schedule) -> dict[str, Any]:
    known = schedule.records

    def room(record: Record) -> dict[str, Any]:
        return {
            "id": record.id,
            "name": label(record),
            "building": record.get("building") and label(known[record.building]),
            "seats": record.get("seats"),
            "fee": record.get("fee"),
            "closed": [*record.many("closed"), *_closed(known.get(record.get("building")))],
            "days": {day: _tenure(schedule, record.id, day) for day in schedule.days},
        }

    days = [known[id] for id in schedule.days]
    return {
        "conference": schedule.conference.id,
        "closed": _closed(schedule.conference),
        "days": [{"id": day.id, "name": label(day), "hours": day.hours} for day in days],
        "rooms": [room(record) for record in schedule.rooms],
        "people": {id: label(known[id]) for g in schedule.gatherings for id in g.many("speakers")},
        "spent": schedule.spent,
        "allowance": schedule.conference.get("allowance"),
        "room_requests": len(known.of("RoomRequest")),
    }


def _closed(record: Record | None) -> tuple[str, ...]:
    return record.many("closed") if record else ()


def _tenure(schedule: Schedule, room: str, day: str) -> dict[str, Any]:
    booking, hold = schedule.bookings.get((room, day)), schedule.reservations.get((room, day))
    if booking:
        return {"state": "asked" if booking.get("status") == PENDING else "booked"}
    holder = hold and hold.get("holder") and label(schedule.records[hold.holder])
    declined = {(room, day, False), (room, day, True)} & schedule.declined
    return {"state": "held" if hold else "free", "holder": holder, "declined": bool(declined)}


def details(view: View, id: str) -> dict[str, Any]:
    """A record, what may be noted about it and, for a gathering, its speakers and its needs."""
    _require_conference(view)
    record, vocabulary = view.known.get(id), view.vocabulary
    if record is None or record.type in ASIDE:
        raise NotFound(f"there is no record {id!r}")
    notable = sorted(NOTABLE & set(vocabulary.properties_of(record.type)))
    shown = {
        "id": id,
        "name": name_of(view, id),
        "values": vars(record),
        "named": {name: named(view, name, value) for name, value in vars(record).items()},
        "notable": [vocabulary.properties[name] for name in notable],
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
    ordered = [known[order.offer].resource for order in orders]

    def offer(record: Record) -> dict[str, Any]:
        return vars(record) | {"vendor": name_of(view, record.vendor)}

    return [
        {
            "name": name_of(view, id),
            "needed": id in gathering.many("needs"),
            "built_in": room is not None and id in room.many("equipment"),
            "offers": [offer(each) for each in schedule.offers.get(id, ())],
            "orders": [
                vars(order) | {"vendor": name_of(view, known[order.offer].vendor)}
                for order, resource in zip(orders, ordered, strict=True)
                if resource == id
            ],
        }
        for id in dict.fromkeys([*gathering.many("needs"), *ordered])
    ]


def sheet(view: View, name: str) -> Download:
    _require_conference(view)
    if name == "prices":
        columns = ["resource", "vendor", "price", "per_person"]
        offers = view.known.of("Offer")
        return Download(
            columns, [[named(view, c, each.get(c)) for c in columns] for each in offers]
        )
    if name != "schedule":
        raise NotFound("there are schedule.csv and prices.csv")
    columns = ["title", "type", "start", "minutes", "room", "audience", "speakers", "needs"]
    return Download(
        [*columns, "warnings"],
        [
            [*(named(view, c, getattr(row, c)) for c in columns), [w.text for w in row.warnings]]
            for row in ViewSchedule().read(view).gatherings
        ],
    )
