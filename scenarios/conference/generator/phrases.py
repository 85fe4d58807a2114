"""Times, lists and names in plain words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from scenarios.conference.times import NOON, Span, clock, day_name, midnight

# By the shape of a span. The wordings have many more of each.
PLAIN = {
    "whole_day": "all day on {day}",
    "morning": "on {day} until noon",
    "after_noon": "on {day} from noon onwards",
    "until": "on {day} until {end}",
    "onwards": "on {day} from {start} onwards",
    "between": "on {day} from {start} to {end}",
}


def weekday(minute: int) -> str:
    return day_name(minute).split()[0]


def dates(days: Sequence[Span]) -> str:
    first, last = day_name(days[0][0]), day_name(days[-1][0])
    return first if first == last else f"{first} to {last}"


def half_days(days: Iterable[Span]) -> list[Span]:
    found = []
    for first, last in days:
        noon = midnight(first) + NOON
        found += [(first, noon), (noon, last)] if first < noon < last else [(first, last)]
    return found


def in_words(
    span: Span,
    days: Sequence[Span],
    form: Callable[[str], str] = PLAIN.__getitem__,
    day: Callable[[int], str] = day_name,
    time: Callable[[int], str] = clock,
) -> str:
    """Such as "on Tuesday 15 June until noon"."""
    start, end = span
    if len(days) > 1 and start <= days[0][0] and days[-1][1] <= end:
        return "for the whole conference"
    held = [each for each in days if each[0] <= start and end <= each[1]]
    if not held:
        opening = "the start of" if any(start == first for first, _ in days) else None
        last = next((first for first, last in days if end == last), None)
        begins = f"{opening or f'{time(start)} on'} {day(start)}"
        ends = f"the end of {day(last)}" if last else f"{time(end)} on {day(end)}"
        return f"from {begins} until {ends}"
    opens, closes = span if span in held else held[0]
    noon = midnight(opens) + NOON
    named = {(opens, noon): "morning", (noon, closes): "after_noon", (opens, closes): "whole_day"}
    shape = "until" if start == opens else "onwards" if end == closes else "between"
    wording = form(named.get(span, shape))
    return wording.format(day=day(opens), start=time(start), end=time(end))


def listed(names: Iterable[str]) -> str:
    *others, last = list(names) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def money(amount: float) -> str:
    return f"${amount:,.0f}"


def slug(text: str) -> str:
    ascii = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", ascii.lower().replace("'", "")))[:48].rstrip("-")


def keyword(name: str, others: Iterable[str]) -> str:
    """What a short report would keep of a name: a word that sets it apart from the others."""
    shared = {word for other in others if other != name for word in _words(other)}
    own = [word for word in _words(name) if word not in shared]
    telling = [word for word in own if len(word) > 4 or word.isdigit()] or own
    return "|".join(sorted(telling, key=len, reverse=True)[:3]) or name


def _words(text: str) -> list[str]:
    return re.findall(r"\w\w+", text.lower())
