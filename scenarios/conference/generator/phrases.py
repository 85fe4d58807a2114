"""Times, lists and names as people write them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from scenarios.conference.times import Span, moment

DAY = 24 * 60
NOON = 12 * 60


class WordedSpan(NamedTuple):
    """A span of time and its wording, such as "on Tuesday 15 June until noon"."""

    span: Span
    words: str


def window(span: Span) -> str:
    return "/".join(map(moment, span))


def day_name(minute: int) -> str:
    when = datetime.fromisoformat(moment(minute))
    return f"{when:%A} {when.day} {when:%B}"


def weekday(minute: int) -> str:
    return day_name(minute).split()[0]


def clock(minute: int) -> str:
    return moment(minute)[-5:]


def midnight(minute: int) -> int:
    return minute - minute % DAY


def dates(days: Sequence[Span]) -> str:
    first, last = day_name(days[0][0]), day_name(days[-1][0])
    return first if first == last else f"{first} to {last}"


def half_days(days: Iterable[Span]) -> list[WordedSpan]:
    found = []
    for first, last in days:
        noon, name = midnight(first) + NOON, day_name(first)
        if first < noon < last:
            found.append(WordedSpan((first, noon), f"on {name} until noon"))
            found.append(WordedSpan((noon, last), f"on {name} from noon onwards"))
        else:
            found.append(WordedSpan((first, last), f"on {name}"))
    return found


def listed(names: Iterable[str]) -> str:
    *others, last = names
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
