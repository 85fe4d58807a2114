"""The planner's rooms and gatherings, sent as changes so that a large programme stays quick."""

from typing import Any

from ontology.records import Record
from scenarios.conference.actions.gatherings import GatheringRow, row_of
from scenarios.conference.schedule import PENDING, Schedule, label
from scenarios.conference.violation_cache import ViolationCache
from scenarios.engine.views import View


class Board:
    """One run's rows, each stamped with the log position at which it last changed."""

    def __init__(self) -> None:
        self._cache = ViolationCache()
        self._served: set[str] = set()
        self._rows: dict[str, tuple[int, GatheringRow]] = {}
        self._world: tuple[int, dict[str, Any]] = 0, {}

    def changes(self, view: View, since: str | None) -> dict[str, Any]:
        """With a `world`, the rows are all there are; without, only those that changed."""
        if changed := self._cache.update(view.known):
            self._stamp(view.position, changed)
        # A page that another worker served may have seen a state that this board skipped.
        seen = int(since) if since and since in self._served else -1
        self._served.add(str(view.position))
        whole = self._world[0] > seen
        return {
            "position": view.position,
            "world": self._world[1] if whole else None,
            "rows": [row for stamp, row in self._rows.values() if whole or stamp > seen],
        }

    def _stamp(self, position: int, changed: list[Record]) -> None:
        schedule, before = self._cache.schedule, self._rows
        rows = [self._cache.about(gathering, row_of) for gathering in schedule.gatherings]
        self._rows = {
            row.id: old if (old := before.get(row.id)) and old[1] == row else (position, row)
            for row in rows
        }
        people = self._world[1].get("people", {})
        only_moves = before.keys() == self._rows.keys() and all(
            each.id in before and all(id in people for id in each.many("speakers"))
            for each in changed
        )
        if not only_moves:
            self._world = position, _world(schedule)


def _world(schedule: Schedule) -> dict[str, Any]:
    known = schedule.records

    def room(record: Record) -> dict[str, Any]:
        building = known.get(record.get("building"))
        return {
            "id": record.id,
            "name": label(record),
            "building": building and label(building),
            "seats": record.get("seats"),
            "fee": record.get("fee"),
            "closed": [*record.many("closed"), *(building.many("closed") if building else ())],
            "days": {day: _booking_state(schedule, record.id, day) for day in schedule.days},
        }

    days = [known[id] for id in schedule.days]
    return {
        "conference": schedule.conference.id,
        "closed": schedule.conference.many("closed"),
        "days": [{"id": day.id, "name": label(day), "hours": day.hours} for day in days],
        "rooms": [room(record) for record in schedule.rooms],
        "people": {id: label(known[id]) for g in schedule.gatherings for id in g.many("speakers")},
        "spent": schedule.spent,
        "allowance": schedule.conference.get("allowance"),
        "room_requests": len(known.of("RoomRequest")),
    }


def _booking_state(schedule: Schedule, room: str, day: str) -> dict[str, Any]:
    booking, hold = schedule.bookings.get((room, day)), schedule.reservations.get((room, day))
    if booking:
        return {"state": "asked" if booking.get("status") == PENDING else "booked"}
    holder = hold and hold.get("holder") and label(schedule.records[hold.holder])
    declined = {(room, day, False), (room, day, True)} & schedule.declined
    return {"state": "held" if hold else "free", "holder": holder, "declined": bool(declined)}
