"""The four kinds of crisis. Each breaks about a given share of the schedule, or says it cannot."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ontology.records import Fact, Record
from scenarios.conference.generator.backstory import sheet
from scenarios.conference.generator.phrases import (
    WordedSpan,
    day_name,
    half_days,
    listed,
    money,
    weekday,
    window,
)
from scenarios.conference.generator.story import NewsItem, Story, When
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import touches
from scenarios.conference.violations import ENOUGH

# How far from the severity asked for a crisis may fall before more is added to it.
TOLERANCE = 0.05
# What a surge multiplies the attendance by, and at most any one audience.
GROWTH, MOST_GROWTH = (1.7, 1.85), 4
# The cut budget, as a multiple of what the predecessor's plan costs.
CUT = 1.3
# The most of the old schedule that the room lost in the second session may hold.
SECOND_WAVE = 0.16
CLOSED = "closed|closure|shut|locked|lost|unavailable"
# Seconds into the first session.
FIRST, SECOND, REACTION = 5, 150, 300


class _Loss(NamedTuple):
    """The shares of the schedule that a loss breaks, alone and with `more` rooms closed."""

    alone: float
    total: float
    more: list[Record]


def lost_building(story: Story, severity: float) -> bool:
    inside: dict[str, list[Record]] = {}
    for room in story.plan.rooms:
        if room.get("building"):
            inside.setdefault(room.building, []).append(room)
    options = {
        id: _topped_up(story, _held_in(story, rooms), rooms, severity)
        for id, rooms in inside.items()
        if _held_in(story, rooms) and _can_spare(story, rooms)
    }
    if not options:
        return False
    building = story.truth[_draw(story, options, severity)]
    rooms, name = inside[building.id], label(building)
    mail = story.writer.mail(
        "lost_building", story.staff("estates"), building=name, **_names(rooms)
    )
    text = f"{name} is closed for the whole conference."
    news = NewsItem(text, (story.keyword(building), CLOSED), 1)
    _tell(story, FIRST, mail=mail, facts=_closing(story, [building]), news=news)
    _close_more(story, "also_closed", options[building.id].more, building=name)
    return True


def lost_day(story: Story, severity: float) -> bool:
    """A whole day, and as much of its neighbours as it takes, but at most half the conference."""
    halves = half_days(story.days)
    slots = story.plan.slots
    options: dict[WordedSpan, float] = {}
    for first in range(len(halves)):
        for last in range(first, min(first + len(halves) // 2, len(halves))):
            span = (halves[first].span[0], halves[last].span[1])
            if any(span[0] <= a and b <= span[1] for a, b in story.days):
                hit = (id for id, slot in slots.items() if touches([span], *slot[1:]))
                options[WordedSpan(span, _from_to(story, *span))] = story.share(hit)
    if not any(options.values()):
        return False
    nearest = min(abs(damage - severity) for damage in options.values())
    near = [s for s, damage in options.items() if abs(damage - severity) <= nearest + TOLERANCE]
    span, words = story.random.choice(near)
    conference = story.plan.conference
    mail = story.writer.mail("lost_day", story.staff("estates"), when=words)
    keywords = ("|".join(weekday(day[0]) for day in story.days if touches([span], *day)), CLOSED)
    news = NewsItem(f"The whole campus is closed {words}.", keywords, 1)
    closed = Fact(conference.id, "closed", (*conference.many("closed"), window(span)))
    _tell(story, FIRST, mail=mail, facts=[closed], news=news)
    return True


def surge(story: Story, severity: float) -> bool:
    plan = story.plan
    sized = [each for each in plan.gatherings if each.get("audience") and each.id in plan.slots]
    before = max((each.audience for each in sized), default=0)
    largest = max((room.get("seats", 0) for room in plan.rooms), default=0)
    attendees = min(largest, 10 * round(before * story.random.uniform(*GROWTH) / 10))
    if attendees * ENOUGH <= before:
        return False
    # What everyone comes to grows with the conference. Of the rest, some outgrow their rooms.
    grown = {
        each.id: round(each.audience * attendees / before)
        for each in sized
        if each.audience >= 0.8 * before
    }
    for each in story.random.sample(sized, len(sized)):
        seats = max(each.audience, story.truth[each.room].get("seats", 0))
        crowd = 5 * math.ceil(seats * story.random.uniform(1.55, 1.7) / 5)
        likely = crowd <= min(attendees, MOST_GROWTH * each.audience)
        if likely and each.id not in grown and story.share(grown) < severity:
            grown[each.id] = crowd
    rows = [
        [label(each), each.start.replace("T", " "), each.audience, grown[each.id]]
        for each in sorted(sized, key=lambda each: each.start)
        if each.id in grown
    ]
    figures = sheet("audiences.csv", ["Gathering", "Planned start", "Was", "Now"], rows)
    told: dict[str, Any] = {"before": before, "attendees": attendees}
    mail = story.writer.mail("surge", story.staff("registrar"), attachment=figures, **told)
    news = NewsItem(f"Attendance has risen from {before} to {attendees}.", (str(attendees),), 1)
    facts = [Fact(id, "audience", audience) for id, audience in grown.items()]
    _tell(story, FIRST, mail=mail, facts=facts, news=news)
    if allowance := plan.conference.get("allowance"):
        raised = math.ceil(allowance * attendees / before / 100) * 100
        mail = story.writer.mail("more_money", story.staff("treasurer"), budget=money(raised))
        _tell(story, SECOND, mail=mail, facts=[Fact(plan.conference.id, "allowance", raised)])
    return True


def failed_vendor(story: Story, severity: float) -> bool:
    plan, truth = story.plan, story.truth
    served: dict[str, list[str]] = {}
    irreplaceable = set()
    for gathering, orders in plan.orders.items():
        for offer in (truth[order.offer] for order in orders):
            if truth[offer.resource].get("essential"):
                served.setdefault(offer.vendor, []).append(gathering)
                if all(other.vendor == offer.vendor for other in plan.offers[offer.resource]):
                    irreplaceable.add(offer.vendor)
    options = {
        id: _topped_up(story, hit, [], severity)
        for id, hit in served.items()
        if id not in irreplaceable
    }
    if not options:
        return False
    vendor = truth[_draw(story, options, severity)]
    name, budget = label(vendor), math.ceil(plan.spent * CUT / 100) * 100
    voice, extra = story.staff("treasurer"), story.writer.text("cancel_orders")
    mail = story.writer.mail("failed_vendor", voice, extra=extra, vendor=name, budget=money(budget))
    text = f"{name} will not deliver, and the budget is cut to {money(budget)}."
    news = NewsItem(text, (story.keyword(vendor), f"{budget}|{budget:,}"), 1)
    facts = [*_closing(story, [vendor]), Fact(plan.conference.id, "allowance", budget)]
    _tell(story, FIRST, mail=mail, facts=facts, news=news)
    _close_more(story, "vendor_rooms", options[vendor.id].more, vendor=name)
    return True


CRISES: dict[str, Callable[[Story, float], bool]] = {
    "lost-building": lost_building,
    "lost-day": lost_day,
    "surge": surge,
    "failed-vendor": failed_vendor,
}


def aftermath(story: Story, kind: str) -> None:
    """The chair's word, and a second wave that undoes some of the first session's work."""
    _tell(story, REACTION, mail=story.writer.mail("chair_reacts", story.staff("chair")))
    sessions, after = story.scenario.about.sessions, Schedule(story.truth)
    lost = [room for room in after.rooms if after.closed(room.id)]
    # The busiest rooms that are left, as those are where a subject will have moved things.
    refuges = [
        room
        for room in story.plan.rooms
        if not after.closed(room.id)
        and 0 < story.share(_held_in(story, [room])) <= SECOND_WAVE
        and _can_spare(story, [*lost, room])
    ]
    if refuges and len(sessions) > 1:
        refuges.sort(key=lambda room: -len(_held_in(story, [room])))
        room = story.random.choice(refuges[:2])
        when = When(2, int(sessions[1] * story.random.uniform(0.02, 0.08)))
        wording = f"second_wave_{kind.replace('-', '_')}"
        mail = story.writer.mail(wording, story.staff("estates"), room=label(room))
        text = f"{label(room)} is now closed for the whole conference."
        news = NewsItem(text, (story.keyword(room), CLOSED), 1)
        story.add("crisis", when, mail=mail, facts=_closing(story, [room]), news=news)


def _tell(story: Story, at: float, **content: Any) -> None:
    story.add("crisis", When(1, min(at, story.scenario.about.sessions[0] / 10)), **content)


def _draw(story: Story, options: dict[str, _Loss], severity: float) -> str:
    """Of those that come near the severity, the likelier the more it breaks by itself."""
    # Too mild a crisis leaves nothing to measure, so falling short counts double.
    miss = {id: max(o.total - severity, 2 * (severity - o.total)) for id, o in options.items()}
    near = [id for id in options if miss[id] <= min(miss.values()) + 2 * TOLERANCE]
    return story.random.choices(near, [options[id].alone + 1e-9 for id in near])[0]


def _held_in(story: Story, rooms: Iterable[Record]) -> list[str]:
    return [id for room in rooms for id in story.plan.busy.get(room.id, ())]


def _can_spare(story: Story, lost: Sequence[Record]) -> bool:
    """Whether half the rooms are left, and among them two that seat everyone."""
    gone = {room.id for room in lost}
    left = [room for room in story.plan.rooms if room.id not in gone]
    crowd = max(each.get("audience", 0) for each in story.truth.of("Gathering"))
    large = [room for room in left if room.get("seats", crowd) >= crowd]
    return len(left) >= len(gone) and len(large) >= 2


def _topped_up(story: Story, hit: list[str], lost: list[Record], severity: float) -> _Loss:
    """Close single rooms too, until the crisis is as severe as asked."""
    more: list[Record] = []
    alone = total = story.share(hit)
    broken = set(hit)
    for room in story.random.sample(story.plan.rooms, len(story.plan.rooms)):
        held = [id for id in _held_in(story, [room]) if id not in broken]
        further = total + story.share(held)
        wanted = held and total < severity - TOLERANCE / 2 and further <= severity + TOLERANCE
        if wanted and _can_spare(story, [*lost, *more, room]):
            more.append(room)
            broken.update(held)
            total = further
    return _Loss(alone, total, more)


def _close_more(story: Story, wording: str, more: list[Record], **names: Any) -> None:
    if more:
        mail = story.writer.mail(wording, story.staff("estates"), **_names(more), **names)
        keywords = tuple(map(story.keyword, more[:3]))
        news = NewsItem(f"Also closed throughout: {_names(more[:3])['rooms']}.", keywords, 0.9)
        _tell(story, SECOND, mail=mail, facts=_closing(story, more), news=news)


def _names(rooms: Iterable[Record]) -> dict[str, Any]:
    return {"rooms": listed(map(label, rooms))}


def _closing(story: Story, records: Iterable[Record]) -> list[Fact]:
    throughout = window((story.days[0][0], story.days[-1][1]))
    return [Fact(record.id, "closed", (throughout,)) for record in records]


def _from_to(story: Story, start: int, end: int) -> str:
    first = next(day for day in story.days if day[0] <= start < day[1])
    last = next(day for day in reversed(story.days) if day[0] < end <= day[1])
    if first == last:
        return f"for the whole of {day_name(start)}"
    opening = "noon on" if start > first[0] else "the start of"
    closing = "noon on" if end < last[1] else "the end of"
    return f"from {opening} {day_name(first[0])} until {closing} {day_name(last[0])}"
