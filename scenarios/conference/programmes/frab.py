"""The schedule format of Pentabarf, frab, pretalx and wafer: days, then rooms, then events."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from ontology.files.dates import midnight, parse_clock, parse_moment, since_midnight
from ontology.files.errors import InputError
from ontology.files.xml import parse_xml
from scenarios.conference.programmes import times
from scenarios.conference.programmes.draft import DraftProgramme

# Whatever a file says of when its days change, a talk from this hour on is a morning talk.
DAWN = timedelta(hours=6)
# Clocks run between 10 hours behind UTC and 14 ahead, but for a few islands.
FURTHEST_BEHIND = timedelta(hours=-10)

Fields = Mapping[str, str]


class Day:
    """A day of a schedule, to which its events are added."""

    def __init__(self, draft: DraftProgramme, number: int, day: Fields, conference: Fields):
        self.draft, self.number = draft, number
        draft.counts_days = True
        opens = parse_moment(day.get("start") or day.get("day_start", ""))
        date = parse_moment(day.get("date", "")) or opens
        self.date = midnight(date) if date else None
        # Events before this time belong to the night after `date`.
        self.change = parse_clock(conference.get("day_change", ""))
        if opens and self.change is None:
            self.change = since_midnight(opens)

    def add_room(self, room: str, events: Iterable[tuple[Fields, list[tuple[str, str]]]]) -> None:
        previous = None
        for event, speakers in events:
            previous = start = self._start(event, previous)
            self.draft.add(
                id=event.get("id") or event.get("guid") or event.get("code", ""),
                title=event.get("title", ""),
                start=start,
                minutes=times.parse_minutes(event.get("duration", "")) or _to_end(event, start),
                length=event.get("duration", ""),
                room=event.get("room") or room,
                speakers=speakers,
                type=event.get("type", ""),
                track=event.get("track", ""),
                group=self.number if self.date else None,
            )

    def _start(self, event: Fields, previous: datetime | None) -> datetime | None:
        title, written = event.get("title", ""), event.get("start", "")
        clock = parse_clock(written)
        stamp = parse_moment(written) or parse_moment(event.get("date", ""))
        if stamp is None:
            if self.date is None or clock is None:
                return None
            start = self.draft.local(self.date + clock, title)
            late = previous is not None and previous - start > times.DAY / 2
            if clock < DAWN and (late if self.change is None else clock < self.change):
                self.draft.note(
                    "A start in the small hours was put in the night after its day", title
                )
                start += times.DAY
            return start
        if clock is None:
            start = self.draft.local(stamp, title)
        else:
            start = self._at_clock(stamp, clock, title)
        if self.date and not timedelta(0) <= start - self.date < times.DAY + DAWN:
            self.draft.note("A day's date disagrees with its talks' own, which were kept", title)
        return start

    def _at_clock(self, stamp: datetime, clock: timedelta, title: str) -> datetime:
        """`start` is what the audience was told, so the timestamp only settles the date."""
        if stamp.tzinfo is None:
            return self.draft.local(midnight(stamp) + clock % times.DAY, title)
        if since_midnight(stamp) != clock % times.DAY:
            self.draft.note("A timestamp is not in local time, so the stated start was kept", title)
            if self.draft.zone:
                earliest = self.draft.local(stamp, title) - times.DAY / 2
            else:
                offset = stamp.utcoffset() or timedelta(0)
                earliest = stamp.replace(tzinfo=None) - offset + FURTHEST_BEHIND
            stamp = earliest + timedelta(minutes=times.minutes_until(earliest, clock))
        return midnight(stamp) + clock % times.DAY


def read_xml(data: bytes, draft: DraftProgramme) -> None:
    root = parse_xml(data, draft.path)
    days = root.findall(".//{*}day")
    if not days:
        cause = "this XML has no <day>; export the schedule as frab or Pentabarf XML"
        raise InputError(cause, draft.path)
    conference = _fields(next(root.iterfind(".//{*}conference"), root))
    draft.title = conference.get("title", "")
    draft.set_zone(conference.get("time_zone_name", ""))
    for number, element in enumerate(days):
        day = Day(draft, number, element.attrib, conference)
        for room in (element, *element.iterfind("{*}room")):
            events = [(_fields(event), _speakers(event)) for event in room.iterfind("{*}event")]
            day.add_room("" if room is element else room.get("name", ""), events)


def _to_end(event: Fields, start: datetime | None) -> int | None:
    end = event.get("end", "")
    if start and (clock := parse_clock(end)) is not None:
        return times.minutes_until(start, clock)
    stamp = parse_moment(event.get("start", "")) or parse_moment(event.get("date", ""))
    return times.minutes_between(stamp if stamp and stamp.tzinfo else start, parse_moment(end))


def _fields(element: Element) -> Fields:
    children = {child.tag.rpartition("}")[2]: _text(child) for child in element}
    return element.attrib | {name: text for name, text in children.items() if text}


def _speakers(event: Element) -> list[tuple[str, str]]:
    people = event.iterfind(".//{*}person")
    return [(person.get("id") or person.get("guid", ""), _text(person)) for person in people]


def _text(element: Element) -> str:
    return "".join(element.itertext()).strip()
