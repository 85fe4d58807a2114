"""What is wrong with a schedule. Scores run this on the truth, and warnings on what is known."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ontology.records import Record
from scenarios.conference.schedule import PENDING, Schedule, Slot, label, length, slot_of
from scenarios.conference.times import Span, inside, joined, spans, spoken, touches

# With less than this share of its seats, or of something essential, a gathering cannot go ahead.
ENOUGH = 2 / 3
GATES = frozenset({"scheduled", "room_usable", "speakers_free", "essentials"})
# The leaf that each kind of violation counts against.
LEAF_OF = {
    "unplaced": "scheduled",
    "out_of_hours": "scheduled",
    "out_of_order": "scheduled",
    "audience_clash": "scheduled",
    "room_closed": "room_usable",
    "not_booked": "room_usable",
    "room_clash": "room_usable",
    "overcrowded": "room_usable",
    "speaker_away": "speakers_free",
    "speaker_clash": "speakers_free",
    "essential_missing": "essentials",
    "not_preferred": "timing",
    "speaker_avoids": "speakers_time",
    "few_seats": "seating",
    "wrong_layout": "layout",
    "need_missing": "services",
}


class Violation(NamedTuple):
    kind: str
    text: str
    # The other records that it involves.
    records: tuple[str, ...] = ()
    # The share of its leaf that it takes away.
    loss: float = 1.0

    @property
    def leaf(self) -> str:
        return LEAF_OF[self.kind]

    @property
    def hard(self) -> bool:
        """Whether it stops the gathering from going ahead."""
        return LEAF_OF[self.kind] in GATES


def of_gathering(schedule: Schedule, gathering: Record) -> list[Violation]:
    """It need not be as the schedule has it, so a move can be tried without making it."""
    slot = slot_of(gathering)
    if slot is None or (room := schedule.records.get(slot.room)) is None:
        return [Violation("unplaced", "it needs a room and a time")]
    return [
        *of_time(schedule, gathering, slot.start),
        *_of_slot(schedule, gathering, room, slot),
        *_of_programme(schedule, gathering, slot),
        *of_room(gathering, room),
        *of_needs(schedule, gathering, _supplied(schedule, gathering, room, slot)),
    ]


def of_time(schedule: Schedule, gathering: Record, start: int) -> Iterator[Violation]:
    """What would be wrong at this time, in any room."""
    end = start + length(gathering)
    within, preferred = joined(gathering.get("within")), joined(gathering.get("preferred"))
    if not inside(schedule.days.values(), start, end):
        yield Violation("out_of_hours", "it runs outside the conference's hours")
    elif touches(spans(schedule.conference.get("closed")), start, end):
        text = f"the conference cannot meet on {spoken(start)}"
        yield Violation("out_of_hours", text, (schedule.conference.id,))
    elif within and not inside(within, start, end):
        yield Violation("out_of_hours", f"it must be held {_either(within)}")
    if preferred and not inside(preferred, start, end):
        yield Violation("not_preferred", f"it is better held {_either(preferred)}")
    speakers = gathering.many("speakers")
    for speaker in map(schedule.records.__getitem__, speakers):
        if touches(spans(speaker.get("away")), start, end):
            text = f"{label(speaker)} is away on {spoken(start)}"
            yield Violation("speaker_away", text, (speaker.id,))
        if touches(spans(speaker.get("avoids")), start, end):
            text = f"{label(speaker)} would rather not speak on {spoken(start)}"
            yield Violation("speaker_avoids", text, (speaker.id,), 1 / len(speakers))


def of_room(gathering: Record, room: Record) -> Iterator[Violation]:
    """What would be wrong in this room, at any time."""
    audience, layout = gathering.get("audience", 0), gathering.get("layout")
    seats = room.get("seats", audience)
    if seats < audience:
        text = f"{label(room)} seats {seats} of {audience}"
        if seats < ENOUGH * audience:
            yield Violation("overcrowded", f"{text}, under two thirds", (room.id,))
        else:
            yield Violation("few_seats", text, (room.id,), 1 - seats / audience)
    if layout and layout not in room.many("layouts"):
        yield Violation("wrong_layout", f"{label(room)} has no {layout} layout", (room.id,))


def of_needs(
    schedule: Schedule, gathering: Record, supplied: Mapping[str, float]
) -> Iterator[Violation]:
    """What is lacking, given the share of each need that is supplied."""
    needs = gathering.many("needs")
    for need in needs:
        share = supplied.get(need, 0.0)
        if share < 1 - 1e-9:
            resource = schedule.records[need]
            text = f"it lacks {label(resource)}"
            if share:
                text += f" for {round((1 - share) * gathering.audience)} of {gathering.audience}"
            if _awaited(schedule, gathering, need):
                text += " until the vendor confirms"
            if resource.get("essential") and share < ENOUGH - 1e-9:
                yield Violation("essential_missing", text, (need,))
            else:
                yield Violation("need_missing", text, (need,), (1 - share) / len(needs))


def _awaited(schedule: Schedule, gathering: Record, need: str) -> bool:
    return not schedule.hopeful and any(
        order.get("status") == PENDING and schedule.records[order.offer].resource == need
        for order in schedule.orders.get(gathering.id, ())
    )


def share_of(offer: Record, quantity: int | None, gathering: Record) -> float:
    """How much of a gathering's need one order meets."""
    audience = gathering.get("audience")
    return (quantity or 0) / audience if audience and offer.get("per_person") else 1.0


def _supplied(schedule: Schedule, gathering: Record, room: Record, slot: Slot) -> dict[str, float]:
    supplied = dict.fromkeys(room.many("equipment"), 1.0)
    for order in schedule.orders.get(gathering.id, ()):
        offer = schedule.records[order.offer]
        if schedule.counts(order) and not touches(schedule.closed(offer.vendor), *slot[1:]):
            share = share_of(offer, order.get("quantity"), gathering)
            supplied[offer.resource] = supplied.get(offer.resource, 0.0) + share
    return supplied


def _of_slot(
    schedule: Schedule, gathering: Record, room: Record, slot: Slot
) -> Iterator[Violation]:
    _, start, end = slot
    if touches(schedule.closed(room.id), start, end):
        text = f"{label(room)} is closed on {spoken(start)}"
        yield Violation("room_closed", text, (room.id, *room.many("building")))
    days = schedule.days_of(start, end)
    bookings = [b for day in days if (b := schedule.bookings.get((room.id, day)))]
    if days and not any(map(schedule.counts, bookings)):
        state = "is asked for, but not yet confirmed," if bookings else "is not booked"
        text = f"{label(room)} {state} for {label(schedule.records[days[0]])}"
        yield Violation("not_booked", text, (room.id, *(b.id for b in bookings)))
    for taken in (room.id, *gathering.many("speakers")):
        if others := schedule.clashes(gathering.id, slot, taken):
            titles = [label(schedule.records[other]) for other in others[:3]]
            more = f" and {len(others) - 3} more" if len(others) > 3 else ""
            text = f"{label(schedule.records[taken])} also has {', '.join(titles)}{more} then"
            kind = "room_clash" if taken == room.id else "speaker_clash"
            yield Violation(kind, text, tuple(others))


def _of_programme(schedule: Schedule, gathering: Record, slot: Slot) -> Iterator[Violation]:
    id, records = gathering.id, schedule.records
    for earlier in gathering.many("follows"):
        if earlier in schedule.slots and slot.start < (end := schedule.slots[earlier].end):
            text = f"it must follow {label(records[earlier])}, which ends on {spoken(end)}"
            yield Violation("out_of_order", text, (earlier,))
    # People who want both go to the larger one.
    audiences, size = (*gathering.many("shares_audience"), id), gathering.get("audience", 0)
    rivals = dict.fromkeys(
        rival for each in audiences for rival in schedule.clashes(id, slot, each)
    )
    if larger := [other for other in rivals if records[other].get("audience", 0) >= size]:
        text = f"its audience is at {label(records[larger[0]])} then"
        yield Violation("audience_clash", text, tuple(larger))


def _either(windows: tuple[Span, ...]) -> str:
    return " or ".join(f"from {spoken(first)} to {spoken(last)}" for first, last in sorted(windows))
