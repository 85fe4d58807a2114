"""A backstory's records while they are being made."""

from datetime import date
from random import Random
from typing import Any

from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import half_days, slug
from scenarios.conference.times import Span, day_name, midnight, minute, moment, window

Properties = dict[str, Any]
# The minutes by which a meal or a ceremony can move before people mind.
LEEWAY = 60


def at(day: date, clock: str = "00:00") -> int:
    return minute(f"{day.isoformat()}T{clock}")


def minutes_in(clock: str) -> int:
    return at(date.min, clock)


class DraftScenario:
    def __init__(self, title: str, random: Random):
        self.title = title
        self.random = random
        self.site = data("site")
        self.records: dict[str, Properties] = {}
        self.days: dict[str, Span] = {}
        # The (room, day) of each gathering, which the predecessor has booked.
        self.used: dict[tuple[str, str], None] = {}
        self._names: set[str] = set()
        # Ids that the generator relies on are taken before any title can take them.
        self._taken = {"conference", "room-office", *self.site["staff"], *self.site["resources"]}

    def add(self, cls: str, label: str, /, **properties: Any) -> str:
        """A record under an id made from `label`, unless `id` is given."""
        id = properties.pop("id", None) or self._free_id(slug(label) or cls.lower())
        given = {name: value for name, value in properties.items() if value not in (None, [], ())}
        self.records[id] = {"id": id, "type": cls, **given}
        return id

    def _free_id(self, stem: str) -> str:
        id, number = stem, 1
        while id in self._taken:
            number += 1
            id = f"{stem}-{number}"
        self._taken.add(id)
        return id

    def of(self, cls: str) -> list[Properties]:
        return [record for record in self.records.values() if record["type"] == cls]

    def day(self, hours: Span) -> str:
        name = day_name(hours[0])
        id = self.add("Day", name, name=name, hours=window(hours))
        self.days[id] = hours
        return id

    def room(self, name: str, building: str, **properties: Any) -> str:
        building = self._named("Building", building)
        return self.add("Room", name, name=name, building=building, **properties)

    def reserve(self, room: str, day: str, firm: bool) -> None:
        holder = self._named("Group", self.random.choice(self.site["groups"]))
        self.add("Reservation", f"hold {room} {day}", room=room, day=day, holder=holder, firm=firm)

    def _named(self, cls: str, name: str) -> str:
        found = next((each["id"] for each in self.of(cls) if each["name"] == name), None)
        return found or self.add(cls, name, name=name)

    def new_name(self) -> str:
        """Surnames differ for as long as there are any left."""
        origins = self.site["names"]
        fresh = [(o, last) for o in origins for last in o["last"] if last not in self._names]
        while True:
            origin, last = self.random.choice(fresh) if fresh else self._two_surnames()
            name = f"{self.random.choice(origin['first'])} {last}"
            if name not in self._names:
                self._names |= {name, last}
                return name

    def _two_surnames(self) -> tuple[Properties, str]:
        origin = self.random.choice(self.site["names"])
        return origin, "-".join(self.random.sample(origin["last"], 2))

    def speaker(self, name: str) -> str:
        place = self.random.choice(self.site["affiliations"])
        id = self.add("Speaker", name, name=name, affiliation=place)
        self.records[id]["address"] = f"{id.replace('-', '.')}@{slug(place)}.example"
        return id

    def gathering(
        self, cls: str, title: str, day: str, room: str, start: int, minutes: int, **more: Any
    ) -> str:
        """One that is scheduled and published, with the needs and times of its class."""
        kind = self.site["kinds"][cls]
        own = midnight(self.days[day][0])

        def stretched(first: int, last: int) -> Span:
            """To hold the predecessor's slot, which must break nothing."""
            return min(first, start), max(last, start + minutes)

        # People have planned round the programme, so each gathering prefers its own half-day.
        halves = half_days([self.days[day]])
        preferred, within = stretched(*halves[-1 if start >= halves[-1][0] else 0]), []
        if hours := more.pop("within", None) or kind.get("within"):
            within = [window(stretched(*(own + minutes_in(clock) for clock in hours)))]
            preferred = max(start - LEEWAY, own), start + minutes + LEEWAY
        layout = kind.get("layout")
        self.used[room, day] = None
        return self.add(
            cls,
            title,
            title=title,
            minutes=minutes,
            **more,
            importance=kind.get("importance"),
            needs=kind["needs"],
            layout=layout if layout in self.records[room]["layouts"] else None,
            within=within,
            preferred=[window(preferred)],
            room=room,
            start=moment(start),
            published_room=room,
            published_start=moment(start),
        )
