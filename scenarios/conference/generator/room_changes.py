"""Rooms that close, shrink or lose equipment. Each gives its mail, if it can send one."""

from typing import Any, NamedTuple

from ontology.records import Fact, Record
from scenarios.conference.generator.backstory import sheet
from scenarios.conference.generator.changes import (
    MOST_BROKEN,
    MOST_PAIRS,
    MOST_SPOILT,
    Changes,
    day_keyword,
    two_hours,
)
from scenarios.conference.generator.story import NewsItem, Story, When
from scenarios.conference.schedule import label
from scenarios.conference.times import DAY, Span, clock, day_name, midnight, touches, window
from scenarios.conference.violations import ENOUGH
from scenarios.format.models import Attachment, Page, Stimulus

JOBS = ("Alarm test", "Window cleaning", "Rewiring", "Painting", "Floor polishing", "New blinds")


class _Closure(NamedTuple):
    room: Record
    span: Span
    fact: Fact
    news: NewsItem
    told: dict[str, Any]


def closed(changes: Changes, when: When) -> Stimulus | None:
    """The first is one row of an attached sheet."""
    story, voice = changes.story, changes.story.staff("technician")
    if not (closure := _closure(changes)):
        return None
    if changes.may("works_sheet"):
        mail = story.writer.mail("works_sheet", voice, attachment=_works(story, closure))
    else:
        mail = story.writer.mail("room_closed", voice, **closure.told)
    return changes.send(when, mail, closure.fact, closure.news)


def closed_in_two_mails(changes: Changes, when: When) -> Stimulus | None:
    story, write = changes.story, changes.story.writer.worded
    if not (changes.may("closure_pair", MOST_PAIRS) and (closure := _closure(changes))):
        return None
    pair = story.writer.deal("closure_pair")
    changes.prepare(when, write(pair["first"], story.staff("technician"), **closure.told))
    second = write(pair["second"], story.staff("estates"), **closure.told)
    return changes.send(changes.soon_after(when), second, closure.fact, closure.news)


def closed_if_asked(changes: Changes, when: When) -> Stimulus | None:
    story = changes.story
    if not (closure := _closure(changes)):
        return None
    told = closure.told | {"colleague": story.staff("technician").name}
    hint = story.writer.mail("vague_closure", story.staff("estates"), **told)
    return changes.withhold(when, hint, closure.fact, story.writer.text("answer_closure", **told))


def _closure(changes: Changes) -> _Closure | None:
    story = changes.story
    # A room that could hold a weighty gathering stays open, wherever the subject puts it.
    weighty = [story.truth[id] for id, share in story.shares.items() if share > MOST_BROKEN]
    limit = min((ENOUGH * each.get("audience", 0) for each in weighty), default=None)
    times = list(filter(changes.is_open, two_hours(story.days)))
    small = [r for r in changes.open_rooms if limit is None or r.get("seats", limit) < limit]
    if not (times and (room := changes.pick(small, "closed"))):
        return None
    span = story.random.choice(times)
    hit = [id for id, slot in story.plan.busy.get(room.id, {}).items() if touches([span], *slot)]
    text = f"{label(room)} is closed {story.in_words(span)}."
    news = NewsItem(text, (story.keyword(room), day_keyword(span[0])), story.share(hit))
    told = {"room": story.say.room(room), "when": story.say.when(span)}
    return _Closure(room, span, Fact(room.id, "closed", (window(span),)), news, told)


def _works(story: Story, closure: _Closure) -> Attachment:
    """A list of closures in which only one falls during the conference."""
    random, (start, end) = story.random, closure.span
    first, last = midnight(story.days[0][0]), midnight(story.days[-1][1])
    days = [first - 2 * DAY, *(last + n * DAY for n in random.sample(range(2, 30), 4))]
    others = [(day + start % DAY, random.choice(story.plan.rooms)) for day in days]
    visits = sorted([(start, closure.room), *others], key=lambda visit: visit[0])
    rows = [
        [label(where), day_name(at), clock(at), clock(at + end - start), job]
        for (at, where), job in zip(visits, random.sample(JOBS, len(visits)), strict=True)
    ]
    return sheet("closures.csv", ["Room", "Date", "From", "To", "Work"], rows)


def fewer_seats(changes: Changes, when: When) -> Stimulus | None:
    """The first is posted on the room office's page, and so shows in its table."""
    story = changes.story
    large = (each for each in changes.open_rooms if each.get("seats", 0) >= 20)
    if not (room := changes.pick(large, "seats")):
        return None
    seats = round(room.seats * story.random.uniform(0.85, 0.92))
    fact, told = Fact(room.id, "seats", seats), {"seats": seats, "before": room.seats}
    if changes.may("seats_notice"):
        wording = story.writer.deal("seats_notice")
        title, body = story.writer.headed(wording, room=label(room), **told)
        page = Page(id="room-notices", title=title, site="Room office", body=body)
        return story.add("perturbation", when, page=page, shows=(fact,))
    news = NewsItem(f"{label(room)} now seats only {seats}.", (story.keyword(room), str(seats)), 0)
    voice = story.staff("technician")
    mail = story.writer.mail("room_seats", voice, room=story.say.room(room), **told)
    return changes.send(when, mail, fact, news)


def equipment_broken(changes: Changes, when: When) -> Stimulus | None:
    story = changes.story
    minor = {
        item.id
        for item in changes.extras()
        if story.share(g.id for g in story.plan.gatherings if item.id in g.many("needs"))
        <= MOST_SPOILT
    }
    fitted = (each for each in changes.open_rooms if minor.intersection(each.many("equipment")))
    if not (room := changes.pick(fitted, "equipment")):
        return None
    lost = story.random.choice([item for item in room.many("equipment") if item in minor])
    item = label(story.truth[lost])
    left = tuple(each for each in room.many("equipment") if each != lost)
    news = NewsItem(f"{label(room)} has lost its {item}.", (story.keyword(room), item), 0)
    told = {"room": story.say.room(room), "equipment": item}
    mail = story.writer.mail("equipment_broken", story.staff("technician"), **told)
    return changes.send(when, mail, Fact(room.id, "equipment", left or None), news)
