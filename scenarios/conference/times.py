"""The conference's local times as whole minutes, and windows as spans of them."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache

# From its first minute up to, but not including, its last.
Span = tuple[int, int]

_MINUTE = timedelta(minutes=1)


@lru_cache(maxsize=65536)
def minute(moment: str) -> int:
    return (datetime.fromisoformat(moment) - datetime.min) // _MINUTE


def moment(minute: int) -> str:
    """The form that records hold: 2027-06-14T09:00."""
    return (datetime.min + minute * _MINUTE).isoformat(timespec="minutes")


@lru_cache(maxsize=65536)
def spoken(minute: int) -> str:
    """The form that people read: Mon 14 Jun 09:00."""
    return f"{datetime.min + minute * _MINUTE:%a %d %b %H:%M}"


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
