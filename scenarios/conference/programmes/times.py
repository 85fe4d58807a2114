"""Times and lengths as programmes write them. Each function gives None for anything else."""

import re
from datetime import datetime, timedelta

DAY = timedelta(days=1)

_CLOCK = re.compile(
    r"(\d{1,2})(?:[:.h]([0-5]\d)(?::\d\d(?:\.\d+)?)?)?\s*(?:([ap])\.?\s?m\.?|h|uhr)?", re.I
)
_UNITS = re.compile(
    r"(?:PT)?(?:(\d{1,4}(?:[.,]\d+)?)\s*h[a-z]*\.?)?\s*(?:(\d{1,6})(?:[.,]0+)?\s*(?:m[a-z]*\.?|')?)?",
    re.I,
)


def parse_moment(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        return None
    return moment if 1900 < moment.year < 9000 else None


def parse_clock(text: str) -> timedelta | None:
    """The time since midnight. Some programmes count on into the night: 25:30."""
    text = text.strip()
    found = _CLOCK.fullmatch(text)
    if not found or text.isdigit():
        return None
    hours = int(found[1])
    if found[3] and hours <= 12:
        hours = hours % 12 + (12 if found[3].lower() == "p" else 0)
    return timedelta(hours=hours, minutes=int(found[2] or 0)) if hours < 36 else None


def parse_minutes(text: str) -> int | None:
    """The minutes in 90, 01:30, 1:30:00, 1h 30m or 1.5 hours."""
    text = text.strip()
    if found := re.fullmatch(r"(\d{1,4}):(\d\d)(?::\d\d)?", text):
        return int(found[1]) * 60 + int(found[2])
    if (found := _UNITS.fullmatch(text)) and found.lastindex:
        return round(float((found[1] or "0").replace(",", ".")) * 60) + int(found[2] or 0)
    return None


def with_days(text: str) -> int | None:
    """The minutes in 1:02:00 if it gives days, hours and minutes, as pretalx does past a day."""
    found = re.fullmatch(r"([1-9]\d?):([01]\d|2[0-3]):([0-5]\d)", text.strip())
    return (int(found[1]) * 24 + int(found[2])) * 60 + int(found[3]) if found else None


def minutes_between(start: datetime | None, end: datetime | None) -> int | None:
    if start is None or end is None:
        return None
    if start.tzinfo is None or end.tzinfo is None:
        start, end = start.replace(tzinfo=None), end.replace(tzinfo=None)
    return round((end - start).total_seconds() / 60)


def minutes_until(start: datetime, clock: timedelta) -> int:
    """The minutes until clocks next show a time, which may be past midnight."""
    return (clock - since_midnight(start)) % DAY // timedelta(minutes=1)


def since_midnight(moment: datetime) -> timedelta:
    return timedelta(hours=moment.hour, minutes=moment.minute)


def midnight(moment: datetime) -> datetime:
    return datetime(moment.year, moment.month, moment.day)
