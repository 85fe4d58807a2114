"""The made-up campus conference that the shipped crises share."""

from datetime import date, timedelta
from random import Random

from scenarios.conference.generator.backstory import backstory
from scenarios.conference.generator.draft import DraftScenario, at
from scenarios.conference.generator.files import data
from scenarios.conference.times import Span, touches, window
from scenarios.format.models import Contents

# How often a place on the stage goes to someone who has one already.
SPEAKS_AGAIN = 0.25


def campus() -> Contents:
    """The backstory alone, with no crisis."""
    plan = data("campus")
    draft = DraftScenario(plan["title"], Random("campus"))
    opens, closes = plan["hours"]
    dates = [date.fromisoformat(plan["first_day"]) + timedelta(n) for n in range(plan["days"])]
    days = [draft.day((at(each, opens), at(each, closes))) for each in dates]
    rooms = {room["name"]: draft.room(**room) for room in plan["rooms"]}
    for room, number, firm in plan["reservations"]:
        draft.reserve(rooms[room], days[number - 1], firm)
    groups = {name: draft.add("Group", name, name=name) for name in plan["audiences"]}

    busy: dict[str, list[Span]] = {}
    ids = {}
    first, last = plan["daytime"]["hours"]
    daytime = [window((at(each, first), at(each, last))) for each in dates]
    for cls, clock, minutes, room, audience, who, titles in plan["timetable"]:
        for number, title in titles.items():
            index = int(number) - 1
            start = at(dates[index], clock)
            count = draft.site["kinds"][cls].get("speakers", 0)
            speakers = [_speaker(draft, busy, (start, start + minutes)) for _ in range(count)]
            more = {
                "audience": audience,
                "speakers": speakers,
                "shares_audience": [id for name, id in groups.items() if who in (name, "all")],
                "within": plan["within"].get(title),
            }
            where = days[index], rooms[room]
            ids[title] = draft.gathering(cls, title, *where, start, minutes, **more)
            if cls in plan["daytime"]["classes"]:
                draft.records[ids[title]]["within"] = daytime
    for title, earlier in plan["follows"].items():
        draft.records[ids[title]]["follows"] = [ids[each] for each in earlier]
    return backstory(draft, "campus")


def _speaker(draft: DraftScenario, busy: dict[str, list[Span]], span: Span) -> str:
    free = [id for id, spans in busy.items() if len(spans) == 1 and not touches(spans, *span)]
    again = free and draft.random.random() < SPEAKS_AGAIN
    id = draft.random.choice(free) if again else draft.speaker(draft.new_name())
    busy.setdefault(id, []).append(span)
    return id
