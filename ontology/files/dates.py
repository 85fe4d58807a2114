"""Dates and times as people and spreadsheets write them. Anything else gives None."""

import re
from datetime import datetime, timedelta

from dateutil import parser

_CLOCK = re.compile(
    r"(\d{1,2})(?:[:.h]([0-5]\d)(?::\d\d(?:\.\d+)?)?)?\s*(?:([ap])\.?\s?m\.?|h|uhr)?", re.I
)
_CLOCK_AT_END = re.compile(
    r"(?:^|[ T,])(\d{1,2}(?:[:.h]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?| ?h| Uhr)?| ?[ap]\.?m\.?|h))$", re.I
)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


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


def split_moment(text: str) -> tuple[str, timedelta | None]:
    """The date as written, if any, and the time of day."""
    if re.match(r"\d{4}-?\d\d-?\d\d[T ]", text) and (moment := parse_moment(text)):
        return f"{moment:%Y-%m-%d}", since_midnight(moment)
    if re.fullmatch(r"(0|\d{5})[.,]\d{3,}|\d{5}[.,]\d+", text):  # a spreadsheet's count of days
        days, minutes = divmod(round(float(text.replace(",", ".")) * 24 * 60), 24 * 60)
        return str(days or ""), timedelta(minutes=minutes)
    if found := _CLOCK_AT_END.search(text):
        return text[: found.start()].strip(" ,"), parse_clock(found[1])
    return "", None


def parse_date(text: str, day_first: bool, default: datetime) -> datetime | None:
    """`default` gives whatever the text leaves out."""
    if re.fullmatch(r"\d{5}", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text))
    numbers = re.search(r"(\d+)([./-]) ?(\d+)", text)
    if numbers and (len(numbers[1]) == 4 or numbers[2] == "."):
        day_first = len(numbers[1]) < 4
    elif not numbers:
        day_first = len(text) != 8 or not text.isdigit()
    try:
        day = parser.parse(text, default=default, dayfirst=day_first, ignoretz=True)
    except (ValueError, OverflowError):
        return None
    # dateutil swaps day and month when it must, but one sheet keeps one order.
    swapped = numbers and len(numbers[1]) < 4 and int(numbers[3 if day_first else 1]) != day.month
    return None if swapped else day


def since_midnight(moment: datetime) -> timedelta:
    return timedelta(hours=moment.hour, minutes=moment.minute)


def midnight(moment: datetime) -> datetime:
    return datetime(moment.year, moment.month, moment.day)
