"""The conference's local times as whole minutes, and windows as spans of them."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache

# From its first minute up to, but not including, its last.
Span = tuple[int, int]

DAY, NOON = 24 * 60, 12 * 60
_MINUTE = timedelta(minutes=1)


@lru_cache(maxsize=65536)
def minute(moment: str) -> int:
    return (datetime.fromisoformat(moment) - datetime.min) // _MINUTE


def date_of(minute: int) -> datetime:
    return datetime.min + minute * _MINUTE


def midnight(minute: int) -> int:
    return minute - minute % DAY


def moment(minute: int) -> str:
    """The form that records hold: 2027-06-14T09:00."""
    return date_of(minute).isoformat(timespec="minutes")


def window(span: Span) -> str:
    return "/".join(map(moment, span))


def day_name(minute: int) -> str:
    when = date_of(minute)
    return f"{when:%A} {when.day} {when:%B}"


def clock(minute: int) -> str:
    return moment(minute)[-5:]


@lru_cache(maxsize=65536)
def spoken(minute: int) -> str:
    """The form that people read: Mon 14 Jun 09:00."""
    return f"{date_of(minute):%a %d %b %H:%M}"


@lru_cache(maxsize=65536)
def spans(windows: str | tuple[str, ...] | None) -> tuple[Span, ...]:
    """The spans of a property that holds no window, one or several."""
    if not isinstance(windows, str):
        return tuple(span for window in windows or () for span in spans(window))
    start, end = windows.split("/")
    return ((minute(start), minute(end)),)


@lru_cache(maxsize=65536)
def joined(windows: str | tuple[str, ...] | None) -> tuple[Span, ...]:
    """As `spans`, but windows that meet or overlap are one, so that a gathering may cross over."""
    found: list[Span] = []
    for first, last in sorted(spans(windows)):
        if found and first <= found[-1][1]:
            found[-1] = found[-1][0], max(last, found[-1][1])
        else:
            found.append((first, last))
    return tuple(found)


def touches(windows: Iterable[Span], start: int, end: int) -> bool:
    for first, last in windows:  # noqa: SIM110 - twice as fast as any(), on scoring's hot path
        if first < end and start < last:
            return True
    return False


def inside(windows: Iterable[Span], start: int, end: int) -> bool:
    for first, last in windows:  # noqa: SIM110
        if first <= start and end <= last:
            return True
    return False


def covers(windows: Iterable[Span], start: int, end: int) -> bool:
    """Whether the windows together leave no minute of a span free."""
    for first, last in sorted(windows):
        if first <= start:
            start = max(start, last)
    return start >= end
