"""What repairs have found out about each gathering, kept while nothing it rests on changes.

Repairs are asked for again after every step, and a step touches few gatherings.
"""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, TypeVar

from ontology.records import Record, Records
from scenarios.conference.schedule import Schedule, people_of, slot_of
from scenarios.conference.times import touches
from scenarios.domain import PAPERWORK

T = TypeVar("T")


class Survey:
    # It is only a saving, so it does no harm that the last one may be another subject's.
    _last: ClassVar["Survey | None"] = None

    def __init__(self, known: Records):
        self.schedule = Schedule(known.fork(), hopeful=True)
        self._found: dict[str, dict[Callable[..., Any], Any]] = {}

    @classmethod
    def of(cls, known: Records) -> "Survey":
        last = cls._last
        changed = known.differing(last.schedule.records) if last else None
        if last is None or changed is None:
            survey = cls(known)
        elif changed := [record for record in changed if record.type not in PAPERWORK]:
            survey = cls(known)
            survey._found = last._found.copy()
            for id in {id for record in changed for id in survey._resting_on(record)}:
                survey._found.pop(id, None)
        else:
            survey = last
        cls._last = survey
        return survey

    def about(self, gathering: Record, find: Callable[[Schedule, Record], T]) -> T:
        """`find` may look at the gathering, its orders, its room's bookings, what it clashes with
        or follows, and any record that is not a gathering, an order, a booking, a web entry or
        paperwork."""
        found = self._found.setdefault(gathering.id, {})
        if find not in found:
            found[find] = find(self.schedule, gathering)
        return found[find]

    def _resting_on(self, record: Record) -> Iterator[str]:
        schedule, is_a = self.schedule, self.schedule.records.is_a
        if is_a(record, "Gathering"):
            yield from (record.id, *schedule.followers.get(record.id, ()))
            if slot := slot_of(record):
                for taken in (slot.room, *people_of(record)):
                    uses = schedule.busy[taken].items()
                    yield from (id for id, span in uses if touches((span,), *slot[1:]))
        elif is_a(record, "Order"):
            yield record.gathering
        elif is_a(record, "Booking"):
            yield from schedule.busy[record.room]
        elif not is_a(record, "WebEntry"):
            yield from self._found
