"""The stretches of the conference that a sentence speaks of."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from scenarios.conference.times import Span, moment

DAY = 24 * 60
NOON = 12 * 60
_CLOCK = r"(?:noon|midday|\d{1,2}:\d\d)"
_UNTIL = r"(?:to|until|till|through|and|-|–)"
_DATE = re.compile(
    rf"(?:(?P<at>{_CLOCK}) on |(?:the (?:start|end) of ))?"
    r"\b(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
    r"(?:,? (?P<day>\d{1,2})(?:st|nd|rd|th)? (?P<month>[a-z]{3})[a-z]*)?"
    r"(?: (?P<half>morning|afternoon))?"
    rf"(?:,? (?:from|between|after) (?P<first>{_CLOCK})(?: onwards?)?)?"
    # "until noon on Thursday" belongs to Thursday.
    rf"(?:,? (?:{_UNTIL}|before) (?P<last>{_CLOCK})(?! on [a-z]+day))?"
)
_JOINS = re.compile(r",? (?:to|until|till|through|-|–) ")


class Stretch(NamedTuple):
    span: Span
    words: str

    @property
    def window(self) -> str:
        return "/".join(map(moment, self.span))


@lru_cache(maxsize=8192)
def stretches(text: str, days: tuple[Span, ...]) -> tuple[Stretch, ...]:
    """Dates that fall outside the `days` are left out."""
    lower = text.lower()
    found: list[tuple[int, int, Span]] = []
    for match in _DATE.finditer(lower):
        for opens, closes in _days(match, days):
            midnight, at = opens - opens % DAY, match["at"]
            first = match["first"] or ("noon" if match["half"] == "afternoon" else None)
            last = match["last"] or ("noon" if match["half"] == "morning" else None)
            if found and _JOINS.fullmatch(lower, found[-1][1], match.start()):
                begins, _, (start, _) = found.pop()
                last = last or at
            else:
                first = first or at
                begins, start = match.start(), midnight + _minutes(first) if first else opens
            end = midnight + _minutes(last) if last else closes
            found.append((begins, match.end(), (start, end)))
    return tuple(Stretch(span, text[a:b]) for a, b, span in found if span[0] < span[1])


def _days(match: re.Match[str], days: tuple[Span, ...]) -> Iterator[Span]:
    for span in days:
        date = datetime.fromisoformat(moment(span[0]))
        same_date = not match["day"] or (int(match["day"]), match["month"]) == (
            date.day,
            f"{date:%b}".lower(),
        )
        if same_date and match["weekday"] == f"{date:%A}".lower():
            yield span
            return


def _minutes(clock: str) -> int:
    hours, _, minutes = clock.partition(":")
    return int(hours) * 60 + int(minutes) if minutes else NOON
