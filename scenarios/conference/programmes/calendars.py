"""Programmes in iCalendar."""

import re
from collections import Counter
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any

from dateutil.rrule import rrulestr
from icalendar import Calendar, TypesFactory, vRecur

from ontology.files.errors import InputError
from scenarios.conference.programmes import times
from scenarios.conference.programmes.draft import DraftProgramme

MAX_REPEATS = 366
_FREE_TEXT = re.compile(rb"(SUMMARY|LOCATION|DESCRIPTION)[;:]", re.I)
_PLAIN_RULE = {"FREQ", "INTERVAL", "COUNT", "UNTIL", "BYDAY", "WKST"}


def read_calendar(data: bytes, draft: DraftProgramme) -> None:
    # Lines are folded by bytes, even within a character, so they are joined before decoding.
    lines = re.sub(rb"\n[ \t]", b"", b"\n".join(data.splitlines())).splitlines()
    try:
        calendars = Calendar.from_ical(b"\n".join(_mended(lines, draft)), multiple=True)
    except (ValueError, KeyError, OSError) as error:  # OSError: a TZID such as "Europe"
        raise InputError(f"this is not iCalendar: {str(error)[:200]}", draft.path) from None
    if not calendars:
        raise InputError("the calendar is cut short: END:VCALENDAR is missing", draft.path)
    events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
    draft.title = _text(calendars[0], "X-WR-CALNAME", "NAME", "X-WR-CALDESC")
    starts = [start for event in events if (start := _moment(event, "DTSTART"))]
    zones = Counter(str(s.tzinfo) for s in starts if s.tzinfo and s.tzname() != "UTC")
    if zones:
        usual = zones.most_common(1)[0][0]
        draft.zone = next(start.tzinfo for start in starts if str(start.tzinfo) == usual)
        if len(zones) > 1:
            draft.warnings.append(f"Several time zones are used; all times were put in {usual}.")
    else:
        draft.set_zone(_text(calendars[0], "X-WR-TIMEZONE"))
    moved = {(_text(event, "UID"), _moment(event, "RECURRENCE-ID")) for event in events}
    for event in events:
        _add(event, moved, draft)


def _mended(lines: list[bytes], draft: DraftProgramme) -> list[bytes]:
    """Some programs leave a text's line breaks raw. What follows one is no property."""
    mended: list[bytes] = []
    for line in filter(None, map(bytes.rstrip, lines)):
        name = re.match(rb"([\w-]+)[;:]", line)
        word = name[1].decode().upper() if name else ""
        starts = word in ("BEGIN", "END") or word.startswith("X-") or word in TypesFactory.types_map
        if starts or not mended or not _FREE_TEXT.match(mended[-1]):
            mended.append(line)
            continue
        if not mended[-1].upper().startswith(b"DESCRIPTION"):
            what = "A line that is no property was joined to the title or room above it"
            draft.note(what, line.decode(errors="replace"))
        mended[-1] += b"\\n" + line
    return mended


def _add(event: Any, moved: set[tuple[str, datetime | None]], draft: DraftProgramme) -> None:
    title, uid = _text(event, "SUMMARY"), _text(event, "UID")
    if _text(event, "STATUS").upper() == "CANCELLED":
        draft.note("Left out as cancelled", title)
        return
    first = _moment(event, "DTSTART")
    minutes = times.minutes_between(first, _moment(event, "DTEND"))
    if isinstance(length := _value(event, "DURATION"), timedelta):
        minutes = minutes or length // timedelta(minutes=1)
    if type(_value(event, "DTSTART")) is date:
        draft.note("Only a date is given, so the entry lasts from midnight to midnight", title)
        minutes = minutes or 24 * 60
    starts: list[datetime | None] = [first]
    if first and ("RRULE" in event or "RDATE" in event):
        try:
            starts = [s for s in _repeats(event, first, title, draft) if (uid, s) not in moved]
        except (TypeError, ValueError):
            draft.note("Only the first was taken of a repeat that cannot be read", title)
    categories = [str(c) for found in _all(event, "CATEGORIES") for c in getattr(found, "cats", ())]
    for number, start in enumerate(starts):
        draft.add(
            id=f"{uid}-{number + 1}" if uid and number else uid,
            title=title,
            start=start and draft.local(start, title),
            minutes=minutes,
            room=_text(event, "LOCATION"),
            speakers=[("", name) for name in _speakers(event, title, draft)],
            track=categories[0] if categories else "",
        )


def _repeats(event: Any, first: datetime, title: str, draft: DraftProgramme) -> list[datetime]:
    def comparable(value: Any, clock: time) -> datetime:
        moment = value if isinstance(value, datetime) else datetime.combine(value, clock)
        return moment if moment.tzinfo and first.tzinfo else moment.replace(tzinfo=first.tzinfo)

    def listed(name: str) -> set[datetime]:
        values = [one.dt for found in _all(event, name) for one in getattr(found, "dts", ())]
        return {comparable(value, first.time()) for value in values if isinstance(value, date)}

    starts = {first} | listed("RDATE")
    for rule in _all(event, "RRULE"):
        if (
            isinstance(rule, vRecur)
            and set(rule) <= _PLAIN_RULE
            and rule.get("FREQ") in (["DAILY"], ["WEEKLY"])
            and ("COUNT" in rule or "UNTIL" in rule)
            and rule.get("INTERVAL", [1])[0] > 0
        ):
            endless = vRecur({key: value for key, value in rule.items() if key != "UNTIL"})
            found = islice(rrulestr(endless.to_ical().decode(), dtstart=first), MAX_REPEATS)
            ends = [comparable(until, time.max) for until in rule.get("UNTIL", ())]
            starts.update(start for start in found if all(start <= end for end in ends))
            draft.note("A repeating entry became one entry each time", title)
        else:
            draft.note("Only the first was taken of an endless or irregular repeat", title)
    return sorted(starts - listed("EXDATE"))


def _speakers(event: Any, title: str, draft: DraftProgramme) -> list[str]:
    if names := [name for one in _all(event, "ATTENDEE") if (name := one.params.get("CN"))]:
        draft.note("Attendees were taken as speakers", title)
        return [name if isinstance(name, str) else ", ".join(name) for name in names]
    if line := re.match(r"(?:Speaker|Presenter)\(?s?\)?:(.+)", _text(event, "DESCRIPTION"), re.I):
        draft.note("Speakers were taken from the first line of the description", title)
        return re.split(r"[,;&]| and ", line[1])
    return []


def _all(event: Any, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def _text(event: Any, *names: str) -> str:
    return next((str(value).strip() for name in names for value in _all(event, name)), "")


def _value(event: Any, name: str) -> Any:
    try:
        return _all(event, name)[0].dt
    except (IndexError, AttributeError, ValueError):
        return None


def _moment(event: Any, name: str) -> datetime | None:
    value = _value(event, name)
    if not isinstance(value, date) or not 1900 < value.year < 9000:
        return None
    return value if isinstance(value, datetime) else datetime.combine(value, time.min)
