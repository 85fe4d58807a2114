"""What has been found out about each gathering, kept while nothing that it rests on changes.

The planner's page and repairs ask again after every step, and a step touches few gatherings.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, TypeVar

from ontology.records import Record, Records
from scenarios.conference.schedule import Schedule, slot_of
from scenarios.conference.times import touches
from scenarios.domain import PAPERWORK

T = TypeVar("T")


class ViolationCache:
    def __init__(self, hopeful: bool = False):
        self.schedule = Schedule(Records((), {}), hopeful)
        self._found: dict[str, dict[Callable[..., Any], Any]] = defaultdict(dict)
        # By day, the findings that rest on all that is held or booked then.
        self._watching: dict[str, list[tuple[str, Callable[..., Any]]]] = defaultdict(list)

    def update(self, known: Records) -> list[Record]:
        """Forget what these records outdate, and give those that have changed, old and new."""
        if changed := known.differing(self.schedule.records, without=PAPERWORK):
            self.schedule = Schedule(known.fork(), self.schedule.hopeful)
            for record in changed if self._found else ():
                for id in self._resting_on(record):
                    self._found.pop(id, None)
                for id, find in chain(*(self._watching.pop(d, ()) for d in self._days(record))):
                    self._found[id].pop(find, None)
        return changed

    def about(
        self, gathering: Record, find: Callable[[Schedule, Record], T], days: Iterable[str] = ()
    ) -> T:
        """`find` may look at the gathering, its speakers, its orders, its room's bookings, what it
        clashes with, follows or precedes, and at the gatherings and bookings of some `days`.
        It may also look at any other kind of record but web entries and paperwork."""
        found = self._found[gathering.id]
        if find not in found:
            found[find] = find(self.schedule, gathering)
            for day in days:
                self._watching[day].append((gathering.id, find))
        return found[find]

    def _days(self, record: Record) -> list[str]:
        if slot := slot_of(record):
            return [id for id, hours in self.schedule.days.items() if touches((hours,), *slot[1:])]
        return [record.day] if self.schedule.records.is_a(record, "Booking") else []

    def _resting_on(self, record: Record) -> list[str]:
        schedule, is_a = self.schedule, self.schedule.records.is_a
        if is_a(record, "Speaker"):
            return [each.id for each in schedule.gatherings if record.id in each.many("speakers")]
        if any(is_a(record, cls) for cls in ("Gathering", "Order", "Booking", "WebEntry")):
            return [*schedule.affected_by(record), *record.many("follows")]
        return list(self._found)
