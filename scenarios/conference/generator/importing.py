"""A backstory from a real programme, with what the programme lacks drawn from a seed."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from random import Random

from scenarios.conference.generator.backstory import backstory
from scenarios.conference.generator.draft import DraftScenario, at
from scenarios.conference.generator.drawing import generate
from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import slug
from scenarios.conference.programmes.files import read_programme
from scenarios.conference.programmes.programme import Programme, ProgrammeEntry
from scenarios.conference.times import Span, minute, touches
from scenarios.domain import Imported
from scenarios.format.scenario import Scenario

HOURS = ("08:00", "22:00")
# The main building gets rooms until it holds this share of the gatherings.
MAIN_SHARE = 0.7
LAYOUTS = ["theatre", "classroom", "banquet", "standing"]
FOR_EVERYONE = ("Plenary", "Keynote", "SpecialEvent", "Meal", "Break")
# The share of spare rooms' days that other groups hold.
HELD = 0.2


def import_programme(path: Path, seed: int = 0) -> Imported:
    programme = read_programme(path)
    draft = DraftScenario(programme.title, Random(f"import {seed}"))
    kinds = {entry.id: _kind(entry) for entry in programme.entries}
    places = _places(programme)
    days = {day: draft.day(_hours(programme, day)) for day in programme.days}
    rooms = _rooms(draft, places, kinds)
    spare = _spare_rooms(draft)
    speakers: dict[str, str] = {}
    for entry in programme.entries:
        for speaker in entry.speakers:
            speakers[speaker.id] = speakers.get(speaker.id) or draft.speaker(speaker.name)
        room, kind = rooms[places[entry.id]], kinds[entry.id]
        full = draft.random.uniform(*((0.85, 1) if kind in FOR_EVERYONE else (0.4, 0.95)))
        draft.gathering(
            kind,
            " ".join(entry.title.split()),
            days[entry.day],
            room,
            _span(entry)[0],
            entry.minutes,
            audience=round(draft.records[room]["seats"] * full),
            speakers=list(dict.fromkeys(speakers[speaker.id] for speaker in entry.speakers)),
            track=entry.track,
        )
    name = slug(programme.title) or "conference"
    drawn = generate(Scenario(backstory(draft, name)), seed, "lost-building")
    origin = {"programme": path.name, **drawn.scenario.origin}
    about = drawn.scenario.model_copy(update={"name": name, "origin": origin})
    counts = {
        "gatherings": len(programme.entries),
        "rooms": len(programme.rooms),
        "days": len(days),
        "speakers": len(speakers),
    }
    filled = _filled_in(programme, draft, kinds, spare)
    warnings = (*programme.warnings, *(f"filled in: {text}" for text in filled))
    return Imported(drawn.model_copy(update={"scenario": about}), counts, warnings)


def _span(entry: ProgrammeEntry) -> Span:
    start = minute(entry.start.isoformat(timespec="minutes"))
    return start, start + entry.minutes


def _kind(entry: ProgrammeEntry) -> str:
    """The class that the entry's type or title suggests."""
    for cls, kind in data("site")["kinds"].items():
        # A talk about parties or breaks is a talk, so with speakers only the type says otherwise.
        titled = "speakers" in kind or not entry.speakers
        texts = [entry.type or "", entry.title if titled else ""]
        if "words" in kind and any(re.search(kind["words"], text, re.I) for text in texts):
            return cls
    return "Talk"


def _hours(programme: Programme, day: date) -> Span:
    entries = [entry for entry in programme.entries if entry.day == day]
    usual = [at(day, clock) for clock in HOURS]
    ends = [*usual, *(end for entry in entries for end in _span(entry))]
    return min(ends), max(ends)


def _places(programme: Programme) -> dict[str, str]:
    """Each entry's room. Those without one share as few foyers as will keep them apart."""
    places, foyers = {}, dict[str, list[Span]]()
    for entry in programme.entries:
        place = entry.room
        if not place:
            names = (f"Foyer {number}" for number in range(1, 2 * len(programme.entries) + 2))
            free = (name for name in names if not touches(foyers.get(name, ()), *_span(entry)))
            place = next(name for name in free if name not in programme.rooms)
            foyers.setdefault(place, []).append(_span(entry))
        places[entry.id] = place
    return places


def _rooms(draft: DraftScenario, places: dict[str, str], kinds: dict[str, str]) -> dict[str, str]:
    """The programme's rooms, the busiest in the main building. Gives their ids by name."""
    main, *others = draft.site["buildings"]
    large = {places[id] for id, kind in kinds.items() if kind in FOR_EVERYONE}
    ids: dict[str, str] = {}
    housed = 0
    for number, (name, count) in enumerate(Counter(places.values()).most_common()):
        in_main = housed + count / 2 < MAIN_SHARE * len(places) or not housed
        housed += count
        seats = 10 * draft.random.randint(*((18, 22) if name in large or not ids else (5, 12)))
        building = main if in_main else others[number % len(others)]
        ids[name] = _room(draft, name, building, seats)
    return ids


def _room(draft: DraftScenario, name: str, building: str, seats: int) -> str:
    equipment = ["projector", "sound-system" if seats >= 150 else "whiteboard"]
    return draft.room(name, building, seats=seats, fee=seats, equipment=equipment, layouts=LAYOUTS)


def _spare_rooms(draft: DraftScenario) -> int:
    """Somewhere to go: a match for each room of the main building, and two halls for a surge."""
    own = draft.of("Room")
    sizes = [room["seats"] for room in own if room["building"] == own[0]["building"]]
    hall = 10 * math.ceil(max(room["seats"] for room in own) * 0.19)
    buildings = draft.site["spare_buildings"]
    for number, seats in enumerate([hall, hall, *(size + 10 for size in sizes)]):
        building = buildings[number % len(buildings)]
        room = _room(draft, f"{building.split()[0]} {101 + number}", building, seats)
        for day in draft.days:
            if draft.random.random() < HELD:
                draft.reserve(room, day, firm=number == 1)
    return len(sizes) + 2


def _filled_in(
    programme: Programme, draft: DraftScenario, kinds: dict[str, str], spare: int
) -> Iterator[str]:
    classes = ", ".join(f"{n} {kind}" for kind, n in Counter(kinds.values()).most_common())
    yield f"each gathering's class, guessed from its type and title ({classes})"
    yield "each gathering's audience, needs and preferred times, and each day's hours"
    if roomless := sum(not entry.room for entry in programme.entries):
        yield f"a foyer for each of the {roomless} gatherings that had no room"
    yield (
        f"{len(draft.of('Building'))} buildings, {spare} spare rooms, other groups' holds, "
        "and each room's seats, equipment and fee"
    )
    if draft.of("Speaker"):
        yield "made-up addresses, affiliations, availability and mail for the speakers"
    yield "the organisers, vendors, orders, budget, website, old mail and the crisis"
