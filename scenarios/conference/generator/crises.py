"""The four kinds of crisis. Each breaks about a given share of the schedule, or says it cannot."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ontology.records import Fact, Record
from scenarios.conference.choices import Choices
from scenarios.conference.generator.backstory import sheet
from scenarios.conference.generator.phrases import half_days, listed, money, weekday
from scenarios.conference.generator.story import NewsItem, Story, When
from scenarios.conference.schedule import Schedule, by, label
from scenarios.conference.supplies import price_of
from scenarios.conference.times import Span, covers, spans, touches, window
from scenarios.conference.violations import ENOUGH
from scenarios.format.models import Mail

# How far from the severity asked for a crisis may fall before more is added to it.
TOLERANCE = 0.05
# What a surge multiplies the attendance by, and at most any one audience.
GROWTH, MOST_GROWTH = (1.7, 1.85), 4
# The minutes for which a room must be in use to be worth its whole fee.
FULL_DAY = 420
# The share of the fees for empty hours that is easy to save, and that a cut budget asks for.
EASY, CUT = 0.5, 0.75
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
    inside = by(lambda room: room.building, (r for r in story.plan.rooms if r.get("building")))
    options = {
        id: _topped_up(story, _held_in(story, rooms), rooms, severity)
        for id, rooms in inside.items()
        if _held_in(story, rooms) and _can_spare(story, rooms)
    }
    if not options:
        return False
    building = story.truth[_draw(story, options, severity)]
    rooms, name = inside[building.id], label(building)
    mail = _breaking(story, "lost_building", "estates", building=name, rooms=_names(rooms))
    text = f"{name} is closed for the whole conference."
    news = NewsItem(text, (story.keyword(building), CLOSED), 1)
    _tell(story, FIRST, mail=mail, facts=_closing(story, [building]), news=news)
    _close_more(story, options[building.id].more)
    return True


def lost_day(story: Story, severity: float) -> bool:
    """A whole day, and as much of its neighbours as it takes, but at most 3/8 of the week."""
    halves = half_days(story.days)
    slots, most = story.plan.slots, max(3 * len(halves) // 8, 2 if story.days[1:] else 0)
    options: dict[Span, float] = {}
    for first in range(len(halves)):
        for last in range(first, min(first + most, len(halves))):
            span = (halves[first][0], halves[last][1])
            if any(span[0] <= a and b <= span[1] for a, b in story.days):
                hit = (id for id, slot in slots.items() if touches([span], *slot[1:]))
                options[span] = story.share(hit)
    if not any(options.values()):
        return False
    # The opening and the closing cannot change days, so they are spared if the week allows.
    inner = {s: d for s, d in options.items() if d and halves[0][0] < s[0] and s[1] < halves[-1][1]}
    options = inner or options
    nearest = min(abs(damage - severity) for damage in options.values())
    near = [s for s, damage in options.items() if abs(damage - severity) <= nearest + TOLERANCE]
    span = story.random.choice(near)
    conference = story.plan.conference
    mail = _breaking(story, "lost_day", "estates", when=story.say.when(span))
    keywords = ("|".join(weekday(day[0]) for day in story.days if touches([span], *day)), CLOSED)
    news = NewsItem(f"The whole campus is closed {story.in_words(span)}.", keywords, 1)
    closed = Fact(conference.id, "closed", (*conference.many("closed"), window(span)))
    _tell(story, FIRST, mail=mail, facts=[closed], news=news)
    after = Schedule(story.truth)
    lost = [each.id for each in after.gatherings if not Choices(after, each, {}).periods]
    if saved := sum(o.get("cost", 0) for id in lost for o in story.plan.orders.get(id, ())):
        _new_budget(story, "less_money", -saved - _spare_fees(story, CUT))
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
    mail = _breaking(
        story, "surge", "registrar", attachment=figures, before=before, attendees=attendees
    )
    news = NewsItem(f"Attendance has risen from {before} to {attendees}.", (str(attendees),), 1)
    facts = [Fact(id, "audience", audience) for id, audience in grown.items()]
    _tell(story, FIRST, mail=mail, facts=facts, news=news)
    feeding = sum(
        order.get("cost", 0) * (audience / story.plan.records[id].audience - 1)
        for id, audience in grown.items()
        for order in plan.orders.get(id, ())
        if order.get("quantity")
    )
    halls = max(room.get("fee", 0) for room in plan.rooms) * len(story.days) / 2
    _new_budget(story, "more_money", feeding + halls - _spare_fees(story, EASY))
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
    # What the old plan costs with the next cheapest suppliers, if it gives up many rooms.
    needed = plan.spent - _spare_fees(story, CUT)
    needed += sum(
        _dearer_by(story, order)
        for orders in plan.orders.values()
        for order in orders
        if truth[order.offer].vendor == vendor.id
    )
    name, budget = label(vendor), _rounded(needed)
    if allowance := plan.conference.get("allowance"):
        budget = min(budget, max(100, _rounded(allowance) - 100))
    mail = _breaking(story, "failed_vendor", "treasurer", vendor=name, budget=money(budget))
    text = f"{name} will not deliver, and the budget is cut to {money(budget)}."
    news = NewsItem(text, (story.keyword(vendor), f"{budget}|{budget:,}"), 1)
    facts = [*_closing(story, [vendor]), Fact(plan.conference.id, "allowance", budget)]
    _tell(story, FIRST, mail=mail, facts=facts, news=news)
    _close_more(story, options[vendor.id].more)
    return True


CRISES: dict[str, Callable[[Story, float], bool]] = {
    "lost-building": lost_building,
    "lost-day": lost_day,
    "surge": surge,
    "failed-vendor": failed_vendor,
}


def aftermath(story: Story) -> None:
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
        mail = _sequel(story, "second_wave", room=label(room))
        text = f"{label(room)} is now closed for the whole conference."
        news = NewsItem(text, (story.keyword(room), CLOSED), 1)
        story.add("crisis", when, mail=mail, facts=_closing(story, [room]), news=news)


def _breaking(story: Story, kind: str, sender: str, **values: Any) -> Mail:
    story.crisis = story.writer.deal(kind)
    story.crisis_names = {name: values[name] for name in ("building", "vendor") if name in values}
    return story.writer.worded(story.crisis["first"], story.staff(sender), **values)


def _sequel(story: Story, part: str, **values: Any) -> Mail:
    voice = story.staff("estates")
    return story.writer.worded(story.crisis[part], voice, **story.crisis_names, **values)


def _new_budget(story: Story, kind: str, change: float) -> None:
    """It moves with the costs, so that it stays a fair guide to what a thrifty plan spends."""
    conference = story.plan.conference
    if allowance := conference.get("allowance"):
        budget = _rounded(allowance + change)
        told = {"budget": money(budget), "cause": story.crisis["cause"]}
        mail = story.writer.mail(kind, story.staff("treasurer"), **told)
        _tell(story, SECOND, mail=mail, facts=[Fact(conference.id, "allowance", budget)])


def _spare_fees(story: Story, thrift: float) -> float:
    """Roughly what could be saved by sharing the rooms that stand empty for much of their day."""
    plan, spare = story.plan, 0.0
    closed = spans(story.truth[plan.conference.id].get("closed"))
    for room, day in plan.bookings:
        uses = plan.busy.get(room, {}).values()
        used = sum(end - start for start, end in uses if day in plan.days_of(start, end))
        share = 1 if covers(closed, *plan.days[day]) else thrift * max(0, 1 - used / FULL_DAY)
        spare += share * plan.records[room].get("fee", 0)
    return spare


def _rounded(amount: float) -> int:
    return math.ceil(amount / 100) * 100


def _dearer_by(story: Story, order: Record) -> float:
    offer = story.truth[order.offer]
    rivals = [each for each in story.plan.offers[offer.resource] if each.vendor != offer.vendor]
    prices = [price_of(rival, order.get("quantity")) for rival in rivals]
    return min(prices, default=0) - order.get("cost", 0)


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


def _close_more(story: Story, more: list[Record]) -> None:
    if more:
        mail = _sequel(story, "more_rooms", rooms=_names(more))
        keywords = tuple(map(story.keyword, more[:3]))
        verb = "are" if more[1:] else "is"
        text = f"{_names(more[:3])} {verb} also closed for the whole conference."
        news = NewsItem(text, keywords, 0.9)
        _tell(story, SECOND, mail=mail, facts=_closing(story, more), news=news)


def _names(rooms: Iterable[Record]) -> str:
    return listed(map(label, rooms))


def _closing(story: Story, records: Iterable[Record]) -> list[Fact]:
    throughout = window((story.days[0][0], story.days[-1][1]))
    return [Fact(record.id, "closed", (throughout,)) for record in records]
