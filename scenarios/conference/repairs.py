"""The work that known records call for, found greedily, one piece at a time."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ontology.records import Record, Records
from scenarios.conference.actions.gatherings import MoveGathering, UnplaceGathering
from scenarios.conference.actions.orders import CancelOrder, PlaceOrder
from scenarios.conference.actions.rooms import ReleaseRoom, RequestRoom
from scenarios.conference.actions.website import PublishSchedule, UpdateWebsite
from scenarios.conference.choices import Choices, barred, loss_of, needs_bump, taken
from scenarios.conference.schedule import RoomDay, Schedule, is_published, label
from scenarios.conference.supplies import Supplies, supplies
from scenarios.conference.times import Span, moment
from scenarios.conference.violation_cache import ViolationCache
from scenarios.conference.violations import Violation, of_gathering
from scenarios.domain import Repair
from scenarios.engine.action import Action

# A subject's rough sense of what matters. The scenario's tree is not theirs to read.
WEIGHTS = {"timing": 0.2, "speakers_time": 0.1, "seating": 0.3, "layout": 0.1, "services": 0.3}
# The bother of a room request, a move and an order, on the same scale.
REQUEST, MOVE, ORDER = 0.25, 0.02, 0.001
CLASHES = ("room_clash", "speaker_clash")


class Spot(NamedTuple):
    room: str
    day: str
    start: int
    supplies: Supplies


def repairs(known: Records, cache: ViolationCache | None = None) -> Iterator[Repair]:
    """Website updates, gatherings that cannot go ahead, lesser faults, savings, then publishing.

    What is pending is taken as granted. Each repair suits the records as they are, so call
    again after carrying one out.
    """
    yield from _updates(known)
    cache = cache or ViolationCache(hopeful=True)
    cache.update(known)
    schedule, lesser = cache.schedule, []
    for gathering in known.derived("Gathering", _ranked):
        if trouble := cache.about(gathering, _trouble):
            if trouble.hard:
                yield from cache.about(gathering, trouble.mending, trouble.days)
            else:
                lesser.append((gathering, trouble))
    for gathering, trouble in lesser:
        yield from cache.about(gathering, trouble.mending, trouble.days)
    yield from _savings(cache)
    if not all(map(is_published, schedule.gatherings)):
        reason = "the website's schedule is out of date"
        yield Repair(schedule.conference.id, reason, (PublishSchedule(),))


def wrap_up(known: Records) -> list[Action]:
    """A schedule counts on the website only as last published."""
    return [] if all(map(is_published, known.of("Gathering"))) else [PublishSchedule()]


def settle(schedule: Schedule, gathering: Record, spot: Spot) -> list[Action]:
    """The actions that put a gathering at a spot, with its room booked and its needs met."""
    actions: list[Action] = []
    if (spot.room, spot.day) not in schedule.bookings:
        bump = bool(needs_bump(schedule, spot.room, spot.day))
        actions.append(RequestRoom(room=spot.room, day=spot.day, bump=bump))
    where = {"room": spot.room, "start": moment(spot.start)}
    if any(gathering.get(name) != value for name, value in where.items()):
        actions.append(MoveGathering.model_validate({"gathering": gathering.id, **where}))
    return actions + reorder(schedule, gathering.id, spot.supplies)


def reorder(schedule: Schedule, gathering: str, wanted: Supplies | None) -> list[Action]:
    """The actions that leave a gathering with these supplies, or with none."""
    keep, buy = (wanted.keep, wanted.buy) if wanted else ((), ())
    orders = schedule.orders.get(gathering, ())
    return [
        *(CancelOrder(order=order.id) for order in orders if order.id not in keep),
        *(PlaceOrder(offer=p.offer, gathering=gathering, quantity=p.quantity) for p in buy),
    ]


def releases(schedule: Schedule, used: set[RoomDay]) -> Iterator[ReleaseRoom]:
    """Give back each booking that costs money and is not used."""
    for room, day in schedule.bookings:
        if (room, day) not in used and schedule.records[room].get("fee"):
            yield ReleaseRoom(room=room, day=day)


def _rank(gathering: Record) -> tuple[float, int, str]:
    return -gathering.get("importance", 1), -gathering.get("audience", 0), gathering.id


def _ranked(gatherings: list[Record]) -> list[Record]:
    return sorted(gatherings, key=_rank)


def _repair(gathering: Record, reason: str, actions: list[Action]) -> list[Repair]:
    reason = f"{label(gathering)}: {reason}"
    return [Repair(gathering.id, reason, tuple(actions))] if actions else []


def _updates(known: Records) -> Iterator[Repair]:
    # A later request about the same detail corrects an earlier one.
    latest = {(each.about, each.asks): each for each in known.of("UpdateRequest")}
    for (id, name), request in latest.items():
        entry, value = known.get(id), str(request.get("value", "")).strip()
        if entry and known.is_a(entry, "WebEntry") and entry.get(name, "") != value:
            update = UpdateWebsite(entry=id, property=name, value=value)
            yield Repair(request.id, f"the website has an old {name} for {label(entry)}", (update,))


def _trouble(schedule: Schedule, gathering: Record) -> "_Trouble | None":
    found = of_gathering(schedule, gathering)
    return _Trouble(found, Choices(schedule, gathering, WEIGHTS)) if found else None


class _Trouble:
    """What is wrong with one gathering where it is."""

    def __init__(self, found: list[Violation], choices: Choices):
        self.hard = [violation for violation in found if violation.hard]
        self._reason, self._choices = (self.hard or found)[0].text, choices
        self._loss = math.inf if self.hard else loss_of(found, WEIGHTS) or 0.0

    @cached_property
    def days(self) -> set[str]:
        """Those on which it might do better."""
        least = min((place.loss for place in self._choices.places), default=math.inf)
        return {each.day for each in self._choices.periods if each.loss + least < self._loss}

    def mending(self, schedule: Schedule, gathering: Record) -> list[Repair]:
        if self.hard and all(violation.kind in CLASHES for violation in self.hard):
            rivals = [schedule.records[id] for clash in self.hard for id in clash.records]
            if _rank(gathering) < min(map(_rank, rivals)):
                return []  # The lesser gatherings give way.
        if spot := _best_spot(schedule, self._choices, self._loss):
            return _repair(gathering, self._reason, settle(schedule, gathering, spot))
        if self.hard and gathering.id in schedule.slots:
            # Left where it cannot go ahead, it would waste its room and its orders.
            return _repair(gathering, self._reason, [UnplaceGathering(gathering=gathering.id)])
        return []


def _best_spot(schedule: Schedule, choices: Choices, to_beat: float) -> Spot | None:
    gathering = choices.gathering
    slot = schedule.slots.get(gathering.id)
    ruled_out = barred(schedule, schedule.busy, gathering)
    best, wanted = None, slot.start if slot else None
    blocked: dict[str, list[Span]] = {}
    for period in choices.periods:
        if period.loss >= to_beat:
            break
        free = period.clear_of(ruled_out)
        for place in choices.places if free else ():
            room, loss = place.room, period.loss + place.loss
            if loss >= to_beat:
                break
            if (room, period.day) not in schedule.bookings:
                loss += REQUEST
                if loss >= to_beat or needs_bump(schedule, room, period.day) is None:
                    continue
            if room not in blocked:
                uses = taken(schedule.busy, (room,), gathering.id)
                blocked[room] = [*schedule.closed(room), *uses]
            if not (starts := free & period.clear_of(blocked[room])):
                continue
            start = period.pick(starts, wanted)
            loss += MOVE / 2 * ((start != wanted) + (room != gathering.get("room")))
            if loss >= to_beat:
                continue
            found, lacking = choices.supplies(place, period)
            if lacking is not None and (loss := loss + lacking + ORDER * len(found.buy)) < to_beat:
                best, to_beat = Spot(room, period.day, start, found), loss
    return best


def _cheaper(schedule: Schedule, gathering: Record) -> list[Repair]:
    wanted = None
    if slot := schedule.slots.get(gathering.id):
        built_in = frozenset(schedule.records[slot.room].many("equipment"))
        wanted = supplies(schedule, gathering, built_in, slot.start)
    actions = reorder(schedule, gathering.id, wanted)
    if not any(isinstance(action, CancelOrder) for action in actions):
        return []
    return _repair(gathering, "its orders cost more than they need to", actions)


def _savings(cache: ViolationCache) -> Iterator[Repair]:
    schedule = cache.schedule
    for id in schedule.orders:
        # A gathering that was called off leaves its orders behind.
        yield from cache.about(schedule.records.get(id) or Record({"id": id}), _cheaper)
    used = {(s.room, day) for s in schedule.slots.values() for day in schedule.days_of(*s[1:])}
    for release in releases(schedule, used):
        reason = f"{label(schedule.records[release.room])} is booked but not used"
        yield Repair(schedule.bookings[release.room, release.day].id, reason, (release,))
