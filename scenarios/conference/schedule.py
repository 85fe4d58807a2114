"""One set of records, true or known, indexed as a schedule."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

from ontology.records import Record, Records
from scenarios.conference.times import Span, minute, spans

PENDING, CONFIRMED, DECLINED = "pending", "confirmed", "declined"
RoomDay = tuple[str, str]


class Slot(NamedTuple):
    room: str
    start: int
    end: int


def label(record: Record) -> str:
    return record.get("title") or record.get("name") or record.id


def length(gathering: Record) -> int:
    return gathering.get("minutes") or 1


def people_of(gathering: Record) -> tuple[str, ...]:
    """Who cannot be elsewhere meanwhile. A gathering's own id stands for its audience."""
    return *gathering.many("speakers"), *gathering.many("shares_audience"), gathering.id


def slot_of(gathering: Record) -> Slot | None:
    get = vars(gathering).get
    return _slot(get("room"), get("start"), get("minutes"))


@lru_cache(maxsize=65536)
def _slot(room: str | None, start: str | None, minutes: int | None) -> Slot | None:
    return Slot(room, minute(start), minute(start) + (minutes or 1)) if room and start else None


def is_live(record: Record) -> bool:
    """Whether a booking or an order is confirmed, or may still be."""
    return record.get("status") != DECLINED and not record.get("cancelled")


def is_published(gathering: Record) -> bool:
    """Whether the website says what the schedule does."""
    get = gathering.get
    return get("published_room") == get("room") and get("published_start") == get("start")


class Schedule:
    """Reads its records lazily, so make a new one after they change.

    A `hopeful` schedule takes what is pending as granted.
    """

    def __init__(self, records: Records, hopeful: bool = False):
        self.records = records
        self.hopeful = hopeful
        conferences = records.of("Conference")
        self.conference = conferences[0] if conferences else Record({"id": "conference"})
        self._closed: dict[str, tuple[Span, ...]] = {}

    @cached_property
    def gatherings(self) -> list[Record]:
        return self.records.of("Gathering")

    @cached_property
    def rooms(self) -> list[Record]:
        return self.records.of("Room")

    @cached_property
    def days(self) -> dict[str, Span]:
        days = self.records.of("Day")
        hours = [(span, day.id) for day in days for span in spans(day.get("hours"))]
        return {id: span for span, id in sorted(hours)}

    @cached_property
    def slots(self) -> dict[str, Slot]:
        found = {each.id: slot for each in self.gatherings if (slot := slot_of(each))}
        gone = {room for room in {slot[0] for slot in found.values()} if room not in self.records}
        return {id: slot for id, slot in found.items() if slot.room not in gone} if gone else found

    @cached_property
    def bookings(self) -> dict[RoomDay, Record]:
        """Those that are confirmed or pending."""
        return {(b.room, b.day): b for b in self.records.of("Booking") if is_live(b)}

    @cached_property
    def reservations(self) -> dict[RoomDay, Record]:
        return {(hold.room, hold.day): hold for hold in self.records.of("Reservation")}

    @cached_property
    def orders(self) -> dict[str, list[Record]]:
        """Those that are confirmed or pending, by gathering."""
        found: dict[str, list[Record]] = {}
        for order in self.records.of("Order"):
            if is_live(order):
                found.setdefault(order.gathering, []).append(order)
        return found

    @cached_property
    def offers(self) -> dict[str, list[Record]]:
        """By resource."""
        found: dict[str, list[Record]] = {}
        for offer in self.records.of("Offer"):
            found.setdefault(offer.resource, []).append(offer)
        return found

    @cached_property
    def declined(self) -> frozenset[tuple[object, ...]]:
        """Each (room, day, bump) and (offer, gathering) that was turned down."""
        requests, orders = self.records.of("RoomRequest"), self.records.of("Order")
        return frozenset(
            [(r.room, r.day, r.get("bump", False)) for r in requests if r.get("status") == DECLINED]
            + [(o.offer, o.gathering) for o in orders if o.get("status") == DECLINED]
        )

    @cached_property
    def busy(self) -> dict[str, dict[str, Span]]:
        """For each room, speaker and audience, when each of their gatherings takes them."""
        found: dict[str, dict[str, Span]] = defaultdict(dict)
        slots = self.slots
        for gathering in self.gatherings:
            if slot := slots.get(id := gathering.id):
                found[slot[0]][id] = span = slot[1:]
                for people in people_of(gathering):
                    found[people][id] = span
        return found

    @cached_property
    def followers(self) -> dict[str, list[str]]:
        """For each gathering, those that must wait for its end."""
        found: dict[str, list[str]] = {}
        for gathering in self.gatherings:
            for earlier in gathering.many("follows"):
                found.setdefault(earlier, []).append(gathering.id)
        return found

    def clashes(self, gathering: str, taken: str) -> list[str]:
        """The other gatherings that have a room or some people at the same time as this one."""
        uses = self.busy[taken]
        start, end = uses[gathering]
        return [id for id, (a, b) in uses.items() if a < end and start < b and id != gathering]

    def closed(self, id: str) -> tuple[Span, ...]:
        """When a vendor, or a room or its building, cannot be used."""
        if id not in self._closed:
            record = self.records[id]
            building = record.get("building")
            around = self.closed(building) if building else ()
            self._closed[id] = spans(record.get("closed")) + around
        return self._closed[id]

    def days_of(self, start: int, end: int) -> list[str]:
        """The days whose hours hold a span: one, unless hours overlap."""
        return [id for id, (first, last) in self.days.items() if first <= start and end <= last]

    def counts(self, record: Record) -> bool:
        """Whether a live booking or order has taken effect."""
        return self.hopeful or record.get("status") != PENDING

    @cached_property
    def charges(self) -> dict[str, float]:
        """What each confirmed booking and order costs, if anything."""
        fees = [(b, self.records[b.room].get("fee")) for b in self.bookings.values()]
        costs = [(order, order.get("cost")) for each in self.orders.values() for order in each]
        return {record.id: cost for record, cost in fees + costs if cost and self.counts(record)}

    @property
    def spent(self) -> float:
        return round(sum(self.charges.values()), 2)
