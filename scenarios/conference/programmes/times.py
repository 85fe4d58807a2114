"""Times and lengths as programmes write them. Each function gives None for anything else."""

import re
from datetime import datetime, timedelta

from ontology.files.dates import since_midnight

DAY = timedelta(days=1)

_UNITS = re.compile(
    r"(?:PT)?(?:(\d{1,4}(?:[.,]\d+)?)\s*h[a-z]*\.?)?\s*(?:(\d{1,6})(?:[.,]0+)?\s*(?:m[a-z]*\.?|')?)?",
    re.I,
)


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
