"""One set of records, true or known, indexed as a schedule."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeVar

from ontology.records import Record, Records
from scenarios.conference.times import Span, minute, spans

T = TypeVar("T")
PENDING, CONFIRMED, DECLINED = "pending", "confirmed", "declined"
RoomDay = tuple[str, str]


class Slot(NamedTuple):
    room: str
    start: int
    end: int


def label(record: Record) -> str:
    return record.get("title") or record.get("name") or record.id


def by(key: Callable[[Record], str], records: Iterable[Record]) -> dict[str, list[Record]]:
    found: dict[str, list[Record]] = {}
    for record in records:
        found.setdefault(key(record), []).append(record)
    return found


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


def _takes(gathering: Record) -> dict[str, Span]:
    slot = slot_of(gathering)
    return dict.fromkeys((slot.room, *people_of(gathering)), slot[1:]) if slot else {}


def _slots(gatherings: list[Record]) -> dict[str, Slot]:
    return {each.id: slot for each in gatherings if (slot := slot_of(each))}


def _followers(gatherings: list[Record]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for gathering in [each for each in gatherings if hasattr(each, "follows")]:
        for earlier in gathering.many("follows"):
            found.setdefault(earlier, []).append(gathering.id)
    return found


def _rooms_in_use(gatherings: list[Record]) -> set[str]:
    return {each.room for each in gatherings if hasattr(each, "room")}


def _days(days: list[Record]) -> dict[str, Span]:
    hours = [(span, day.id) for day in days for span in spans(day.get("hours"))]
    return {id: span for span, id in sorted(hours)}


def _by_room_and_day(records: list[Record]) -> dict[RoomDay, Record]:
    return {(each.room, each.day): each for each in records if is_live(each)}


def _orders(orders: list[Record]) -> dict[str, list[Record]]:
    return by(attrgetter("gathering"), filter(is_live, orders))


def _offers(offers: list[Record]) -> dict[str, list[Record]]:
    return by(attrgetter("resource"), offers)


def _declined(records: list[Record]) -> list[Record]:
    return [each for each in records if each.get("status") == DECLINED]


# `make` is pickled with the records that a worker sends back, so it cannot be a lambda.
def _derived(cls: str, make: Callable[[list[Record]], T]) -> cached_property[T]:
    return cached_property(lambda schedule: schedule.records.derived(cls, make))


class Schedule:
    """Reads its records lazily, so make a new one after they change.

    A `hopeful` schedule takes what is pending as granted.
    """

    gatherings = _derived("Gathering", list[Record])
    rooms = _derived("Room", list[Record])
    days = _derived("Day", _days)
    # For each gathering, those that must wait for its end.
    followers = _derived("Gathering", _followers)
    reservations = _derived("Reservation", _by_room_and_day)
    # Those that are confirmed or pending. Orders go by gathering, and offers by resource.
    bookings = _derived("Booking", _by_room_and_day)
    orders = _derived("Order", _orders)
    offers = _derived("Offer", _offers)

    def __init__(self, records: Records, hopeful: bool = False):
        self.records = records
        self.hopeful = hopeful
        conferences = records.of("Conference")
        self.conference = conferences[0] if conferences else Record({"id": "conference"})
        self._closed: dict[str, tuple[Span, ...]] = {}

    @cached_property
    def _placed(self) -> Records:
        """Without the gatherings whose room no longer exists."""
        records = self.records
        if all(map(records.get, records.derived("Gathering", _rooms_in_use))):
            return records
        return records.fork({g.id: None for g in self.gatherings if g.get("room") not in records})

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return self._placed.derived("Gathering", _slots)

    @cached_property
    def busy(self) -> Mapping[str, Mapping[str, Span]]:
        """For each room, speaker and audience, when each of their gatherings takes them."""
        return self._placed.grouped("Gathering", _takes)

    @cached_property
    def declined(self) -> frozenset[tuple[object, ...]]:
        """Each (room, day, bump) and (offer, gathering) that was turned down."""
        requests, orders = (self.records.derived(c, _declined) for c in ("RoomRequest", "Order"))
        return frozenset(
            [(r.room, r.day, r.get("bump", False)) for r in requests]
            + [(o.offer, o.gathering) for o in orders]
        )

    def clashes(self, gathering: str, slot: Slot, taken: str) -> list[str]:
        """The other gatherings that have a room or some people during a slot."""
        uses, (_, start, end) = self.busy.get(taken, {}), slot
        return [id for id, (a, b) in uses.items() if a < end and start < b and id != gathering]

    def affected_by(self, record: Record) -> Iterable[str]:
        """The gatherings whose violations may rest on this gathering, order or booking."""
        is_a = self.records.is_a
        if is_a(record, "Gathering"):
            yield from (record.id, *self.followers.get(record.id, ()))
            if slot := slot_of(record):
                for taken in (slot.room, *people_of(record)):
                    yield from self.clashes(record.id, slot, taken)
        elif is_a(record, "Order"):
            yield record.gathering
        elif is_a(record, "Booking"):
            yield from self.busy.get(record.room, ())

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
