"""Where and when one gathering could go, and what it would lose there.

A set of start times is an integer with one bit for each minute after its day opens. That keeps
the search exact to the minute, which real programmes need, at a few operations for each room.
"""

import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from ontology.records import Record
from scenarios.conference.schedule import Schedule, length, people_of
from scenarios.conference.supplies import Supplies, supplies
from scenarios.conference.times import Span, joined, spans
from scenarios.conference.violations import Violation, of_needs, of_room, of_time

T = TypeVar("T")
# What the loss of each leaf costs, by the leaf's name.
Weights = Mapping[str, float]


class Period(NamedTuple):
    """Start times on one day that suit a gathering equally."""

    day: str
    opens: int
    minutes: int
    starts: int
    loss: float = 0.0

    def inside(self, windows: Iterable[Span]) -> int:
        """The starts at which the gathering lies inside one of the windows."""
        return self._between(windows, 0, 1 - self.minutes)

    def clear_of(self, windows: Iterable[Span]) -> int:
        """The starts at which the gathering touches none of the windows."""
        return self.starts & ~self._between(windows, 1 - self.minutes, 0)

    def has(self, starts: int, start: int) -> bool:
        return start >= self.opens and bool(starts >> (start - self.opens) & 1)

    def first(self, starts: int) -> int:
        return self.opens + (starts & -starts).bit_length() - 1

    def on_the(self, step: int, starts: int) -> int:
        """The starts that fall on a round number of minutes."""
        return starts & _comb(step, self.starts.bit_length()) << -self.opens % step

    def pick(self, starts: int, wanted: int | None) -> int:
        """The wanted start if it is there. Else the earliest, which packs rooms tightly."""
        if wanted is not None and self.has(starts, wanted):
            return wanted
        return self.first(self.on_the(5, starts) or starts)

    def _between(self, windows: Iterable[Span], to_first: int, to_last: int) -> int:
        """The starts in any of the windows, once these minutes are added to its two ends."""
        bits, size = 0, self.starts.bit_length()
        to_first, to_last = to_first - self.opens, to_last - self.opens
        for first, last in windows:
            if (high := last + to_last) > 0 and (low := first + to_first) < size and low < high:
                bits |= (1 << min(high, size)) - (1 << max(low, 0))
        return bits & self.starts


@cache
def _comb(step: int, size: int) -> int:
    return sum(1 << bit for bit in range(0, size, step))


class RoomChoice(NamedTuple):
    """A room that is large enough."""

    room: str
    loss: float
    built_in: frozenset[str]
    spare_seats: int


def loss_of(found: Iterable[Violation], weights: Weights) -> float | None:
    """None if the gathering could not go ahead."""
    total = 0.0
    for violation in found:
        if violation.hard:
            return None
        total += weights.get(violation.leaf, 0.0) * violation.loss
    return total


@lru_cache(maxsize=4096)
def _memo(*key: Hashable) -> list[Any]:
    return []


def _traits(rooms: list[Record]) -> tuple[Hashable, ...]:
    return tuple((room.id, *map(room.get, ("seats", "layouts", "equipment"))) for room in rooms)


class Choices:
    """A gathering's periods and places, the best first. Other gatherings are not considered."""

    def __init__(self, schedule: Schedule, gathering: Record, weights: Weights):
        self.schedule = schedule
        self.gathering = gathering
        self.weights = weights
        self._supplies: dict[object, tuple[Supplies, float | None]] = {}

    @cached_property
    def places(self) -> list[RoomChoice]:
        suits = map(self.gathering.get, ("needs", "audience", "layout"))
        return self._recall(self._places, *suits, self.schedule.records.derived("Room", _traits))

    @cached_property
    def periods(self) -> list[Period]:
        schedule, gathering = self.schedule, self.gathering
        speakers = map(schedule.records.__getitem__, gathering.many("speakers"))
        offers = [o for need in gathering.many("needs") for o in schedule.offers.get(need, ())]
        return self._recall(
            self._periods,
            *map(gathering.get, ("minutes", "within", "preferred")),
            tuple((speaker.get("away"), speaker.get("avoids")) for speaker in speakers),
            frozenset(schedule.closed(offer.vendor) for offer in offers),
            schedule.conference.get("closed"),
            *schedule.days.items(),
        )

    def _recall(self, work: Callable[[], list[T]], *depends_on: Hashable) -> list[T]:
        """Repairs ask again after every step, and most gatherings' choices have not changed."""
        found = _memo(work.__name__, *self.weights.items(), *depends_on)
        if not found:
            found.append(work())
        return found[0]

    def _places(self) -> list[RoomChoice]:
        needs, audience = self.gathering.many("needs"), self.gathering.get("audience", 0)
        found = [
            RoomChoice(
                room.id,
                loss,
                frozenset(room.many("equipment")).intersection(needs),
                room.get("seats", audience) - audience,
            )
            for room in self.schedule.rooms
            if (loss := loss_of(of_room(self.gathering, room), self.weights)) is not None
        ]
        return sorted(found, key=lambda place: (place.loss, place.spare_seats))

    def _periods(self) -> list[Period]:
        schedule, gathering = self.schedule, self.gathering
        speakers = [schedule.records[id] for id in gathering.many("speakers")]
        barred = spans(schedule.conference.get("closed"))
        barred += tuple(span for speaker in speakers for span in spans(speaker.get("away")))
        offers = [o for need in gathering.many("needs") for o in schedule.offers.get(need, ())]
        unwelcome = {spans(speaker.get("avoids")) for speaker in speakers}
        unwelcome |= {schedule.closed(offer.vendor) for offer in offers}
        within, preferred = joined(gathering.get("within")), joined(gathering.get("preferred"))
        minutes, found = length(gathering), []
        for day, (opens, closes) in schedule.days.items():
            whole = Period(day, opens, minutes, (1 << max(0, closes - opens - minutes + 1)) - 1)
            parts = [whole.clear_of(barred) & (whole.inside(within) if within else -1)]
            for cut in (whole.inside(preferred), *map(whole.clear_of, sorted(unwelcome))):
                parts = [bits for part in parts for bits in (part & cut, part & ~cut) if bits]
            for starts in parts:
                loss = loss_of(of_time(schedule, gathering, whole.first(starts)), self.weights)
                found.append(Period(day, opens, minutes, starts, loss or 0.0))
        return sorted(found, key=lambda period: period.loss)

    def supplies(
        self, place: RoomChoice, period: Period, lean: bool = False
    ) -> tuple[Supplies, float | None]:
        """What to order there and then, and the loss from what would still be lacking."""
        key = (place.built_in, period, lean)
        if key not in self._supplies:
            start = period.first(period.starts)
            found = supplies(self.schedule, self.gathering, place.built_in, start, lean)
            lacking = of_needs(self.schedule, self.gathering, found.supplied)
            self._supplies[key] = found, loss_of(lacking, self.weights)
        return self._supplies[key]


def needs_bump(schedule: Schedule, room: str, day: str) -> bool | None:
    """Whether a request for a room has to be a bump, or None if no request can succeed."""
    hold = schedule.reservations.get((room, day))
    if (room, day, True) in schedule.declined or (hold and hold.get("firm")):
        return None
    if hold:
        return True
    return None if (room, day, False) in schedule.declined else False


def taken(busy: Mapping[str, Mapping[str, Span]], ids: Iterable[str], but: str) -> list[Span]:
    """When some rooms or speakers are in gatherings other than one."""
    return [span for id in ids for user, span in busy.get(id, {}).items() if user != but]


def barred(
    schedule: Schedule, busy: Mapping[str, Mapping[str, Span]], gathering: Record
) -> list[Span]:
    """When its people are elsewhere, or it would be out of order, with the others as in `busy`."""
    id = gathering.id
    earlier = (busy.get(each, {}).get(each) for each in gathering.many("follows"))
    later = (busy.get(each, {}).get(each) for each in schedule.followers.get(id, ()))
    return [
        *taken(busy, people_of(gathering), id),
        *((0, span[1]) for span in earlier if span),
        *((span[0], sys.maxsize) for span in later if span),
    ]
