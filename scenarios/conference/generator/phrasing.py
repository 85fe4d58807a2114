"""Dates, times and names in the many ways that people write them, each with one meaning."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from ontology.records import Record, Records
from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import in_words
from scenarios.conference.schedule import label
from scenarios.conference.times import NOON, Span, clock, date_of, midnight

# How often a room or a gathering is called by something other than its name.
LOOSELY = 0.6
_SUFFIXES = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}


class Phrasing:
    def __init__(self, random: Random, wordings: dict[str, Any], days: Sequence[Span]):
        self.random = random
        self.wordings = wordings
        self.days = days

    def when(self, span: Span) -> str:
        style = self.random.choice(self.wordings["clock"])

        def time(minute: int) -> str:
            hour, past = divmod(minute - midnight(minute), 60)
            # "Seven o'clock" could be in the morning or the evening.
            if past % 30 or not 9 <= hour <= 18:
                return clock(minute)
            half = "am" if 60 * hour < NOON else "pm"
            twelve = (hour - 1) % 12 + 1
            slots = {"h": hour, "hh": f"{hour:02}", "h12": twelve, "ampm": half}
            word = data("site")["cardinals"][twelve - 1]
            return style[past // 30].format(**slots, AMPM=half.upper(), hword=word)

        return in_words(span, self.days, self._any, self.day, time)

    def day(self, minute: int) -> str:
        """In a form that fits no other day of the conference."""
        dates = [midnight(first) for first, _ in self.days]
        own = midnight(minute)
        slots = self._date(own, dates)
        others = [self._date(each, dates) for each in dates if each != own]

        def plain(form: str) -> bool:
            numeric = "{m}" in form or "{mm}" in form
            # 3/4 is in March or in April, depending on who reads it.
            if numeric and slots["d"] <= 12 and not form.startswith("{yyyy}"):
                return False
            if own not in dates:
                return "{n" not in form and "{d" in form and ("{mon" in form or numeric)
            return form.format_map(slots) not in map(form.format_map, others)

        return self.random.choice(list(filter(plain, self.wordings["day"]))).format_map(slots)

    def length(self, minutes: int) -> str:
        return self.random.choice(self.wordings["length"].get(minutes, [f"{minutes} minutes"]))

    def nicknames(self, record: Record) -> list[str]:
        return self.wordings["names"].get(label(record), [])

    def room(self, room: Record) -> str:
        loose = self.nicknames(room) if self.random.random() < LOOSELY else []
        return self.random.choice(loose or [label(room)])

    def gathering(self, gathering: Record, world: Records, writer: Record | None = None) -> str:
        """`writer` is the speaker who is writing, if one is."""
        kind, title = data("site")["kinds"].get(gathering.type, {}).get("noun"), label(gathering)
        slots = {"title": title, "lower": title.lower(), "kind": kind or "session"}
        if self.random.random() >= LOOSELY:
            return self._any("any_gathering").format_map(slots)
        loose = list(self.nicknames(gathering))
        turns = Counter(id for each in world.of("Gathering") for id in each.many("speakers"))
        sole = [world[id] for id in gathering.many("speakers") if turns[id] == 1]
        if writer in sole:
            loose.append(self._any("own_gathering").format_map(slots))
        elif sole and not writer:
            loose.append(self._any("their_gathering").format(**slots, speaker=label(sole[0])))
        return self.random.choice(loose or [f'"{title}"'])

    def _any(self, kind: str) -> str:
        return self.random.choice(self.wordings[kind])

    def _date(self, minute: int, dates: list[int]) -> dict[str, Any]:
        on, ordinals = date_of(minute), data("site")["ordinals"]
        number = dates.index(minute) + 1 if minute in dates else 0
        codes = {"weekday": "%A", "wd": "%a", "dd": "%d", "month": "%B", "mon": "%b", "mm": "%m"}
        return {
            **{slot: f"{on:{code}}" for slot, code in (codes | {"yy": "%y"}).items()},
            "d": on.day,
            "dth": f"{on.day}{_SUFFIXES.get(on.day, 'th')}",
            "dword": ordinals[on.day - 1],
            "m": on.month,
            "yyyy": on.year,
            "n": number,
            "nth": ordinals[number - 1] if number <= len(ordinals) else f"{number}.",
        }
