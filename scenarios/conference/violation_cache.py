"""What has been found out about each gathering, kept while nothing that it rests on changes.

The planner's page and repairs ask again after every step, and a step touches few gatherings.
"""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, TypeVar

from ontology.records import Record, Records
from scenarios.conference.schedule import Schedule, people_of, slot_of
from scenarios.conference.times import touches
from scenarios.domain import PAPERWORK

T = TypeVar("T")


class ViolationCache:
    def __init__(self, hopeful: bool = False):
        self.schedule = Schedule(Records((), {}), hopeful)
        self._found: dict[str, dict[Callable[..., Any], Any]] = {}

    def update(self, known: Records) -> list[Record]:
        """Forget what these records outdate, and give those that have changed, old and new."""
        differing = known.differing(self.schedule.records)
        every = known.values() if differing is None else differing
        changed = [record for record in every if record.type not in PAPERWORK]
        if changed:
            self.schedule = Schedule(known.fork(), self.schedule.hopeful)
            stale = self._found if differing is None else chain(*map(self._resting_on, changed))
            for id in set(stale):
                self._found.pop(id, None)
        return changed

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
