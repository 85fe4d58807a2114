"""The stretches of the conference that a sentence speaks of.

Patterns find the phrases and join them up. dateutil says what each date and clock time means.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser

from scenarios.conference.times import DAY, NOON, Span, clock, date_of, day_name, midnight
from scenarios.letters import in_digits

HOUR = 60
EVENING = 18 * HOUR
# A sentence that lists more than this is no notice of a change.
MOST_PHRASES = 40
# Further than this many characters from a date, "the morning" is some other morning.
NEAR = 40
_NAMES = parser.parserinfo()
_MONTH = "(?:{})".format("|".join(n.lower() for names in _NAMES.MONTHS for n in names[::-1]))
_NTH, _YEAR = r"(?:st|nd|rd|th)", r"(?:,? 20\d\d|-\d\d(?:\d\d)?| '\d\d)?"
_UNTIL = r"(?:up )?(?:to|until|till|til|through(?: to)?|thru|-)"
_UNIT = r"(?:people|persons|attendees|seats|chairs|min\w*|hours?|days?|weeks?|words|per|of)\b"
# After a number that is a day or an hour, and not "the first train" or "from one guest".
_ALONE = (
    r"(?! (?!(?:on|onwards?|of|and|or|to|un\w*|up|till?|thr\w*|from|at|in|for|be\w*|after|all|is|as"
    r"|so|but|only|right|then|i|due|which|while|when|will|start\w*|morning|afternoon|evening|[ap]m"
    r"|\w+day)\b)[a-z])"
)
_HALF = r"(?: ?[ap]m\b)"
_PHRASE = re.compile(
    rf"(?<![\w£$€:/])(?:(?P<date>\d\d?{_NTH}?(?: of |[ .-]{{0,2}}){_MONTH}\b{_YEAR}"
    rf"|{_MONTH}\.? (?:the )?\d\d?{_NTH}?\b(?![:.]\d|{_HALF})(?:,? 20\d\d)?"
    r"|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?(?:/\d{2,4})?"
    r"|\d\d?(?P<mark>[.-])\d\d?(?P=mark)(?:20)?\d\d"
    r"|\d\d?\.(?:0[1-9]|1[12]|[1-9])\b(?! ?h))"
    rf"|(?:(?P<nth>\d{_NTH}|last|final|closing|opening) (?:conference |full )?day"
    rf"|(?<!all )day #?(?P<n>\d)(?![:./-]\d|{_NTH}|{_HALF}| {_MONTH}))\b"
    rf"|(?=\d\d|\d{_NTH}{_ALONE})(?P<ordinal>\d\d?){_NTH}\b"
    r"|(?P<past>last )?(?P<weekday>(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)"
    rf"(?:day)?)\b(?:\.? (?P<number>\d\d?)\b(?![:.h/]\d|{_HALF}| ?{_UNTIL} ?\d|[ .-]*{_MONTH}))?"
    r"|(?P<clock>(?:12 ?)?(?:noon|mid-?day|midnight)|lunch ?time|(?<=after |efore |until )lunch"
    r"|(?:(?P<shift>half(?:[ -]past)?|quarter[ -](?:past|after|to)) )?"
    rf"(?P<hour>[012]?\d)(?:[:.h ]?(?P<minute>[0-5][05]))?(?P<half>{_HALF})?"
    rf"(?P<sure> ?(?:h|hrs|o'? ?clock)\b|(?<=\d{{4}}) hours|(?<=[:.h]\d\d) hours)?"
    rf"(?![\w/%]|[.,:]\d)(?![ -]{_UNIT})(?: in the (?:morning|afternoon|evening))?)"
    r"|(?P<part>morning|forenoon|afternoon|evening|[ap]m(?<!i am))\b)"
)
_FREE = re.compile(_ALONE)
_ALL_DAY = re.compile(r"morning,? (?:noon|(?:right )?(?:to|till?|until|through)\b)")
_SAME_DAY = re.compile(r"[ ,.()-]*(?:the |that is,? |which is |of the conference,? \(?)*")
_JOINS = re.compile(rf",? ?{_UNTIL} ?(?:and including )?(?:the (?:end of )?)?")
_ENDS = re.compile(
    r"(?:\b(?:to|until|till?|through|thru|before|by|prior to|earlier than|ahead of"
    r"|(?:end\w*|finish\w*|back) at)|-) ?(?:about|around|the)? ?$"
)
_STARTS = re.compile(
    r"\b(?:from|after|between|hours of|as of|start\w*|begin\w*)(?: at| about| the)? $"
)
_GOES_ON = re.compile(rf" ?(?:{_UNTIL} ?(?:\d|half|noon|mid)|onwards?\b)")
_OPEN_ENDED = re.compile(r",? (?:onwards?\b|until the end of the (?:week|conference))")
_ELSEWHERE = re.compile(
    rf"\bin (?:early |late |mid-?)?{_MONTH}\b|after (?:the|your) (?:conference|event)"
)


class Times(NamedTuple):
    spans: tuple[Span, ...]
    # Whether it gives a date outside the conference.
    elsewhere: bool
    # The sentence in digits, without its dates and times.
    rest: str


class _Phrase(NamedTuple):
    start: int
    end: int
    # For a date, the conference's days that it fits, which may be none.
    days: frozenset[Span] | None = None
    # For a time of day, the first and last minute that it gives.
    first: int | None = None
    last: int | None = None
    # A clock time overrules "in the morning".
    exact: bool = True


@lru_cache(maxsize=8192)
def when(sentence: str, days: tuple[Span, ...]) -> Times:
    """`days` are the conference's hours, in order."""
    # In "15-17 June" and "June 15-17", the month belongs to both.
    joined = rf"({_NTH}? ?(?:-|to|and|&) ?)"
    text = re.sub(
        rf"\b(\d\d?){joined}(\d\d?{_NTH}? ({_MONTH})\b)", _with_month, in_digits(sentence)
    )
    text = re.sub(rf"\b({_MONTH}) (\d\d?)-(\d\d?)\b(?![:.]\d|{_HALF})", r"\1 \2 to \1 \3", text)
    found = list(_phrases(text, days))[:MOST_PHRASES]
    dates = [phrase for phrase in found if phrase.days is not None]
    spans = _spans(text, dates, [phrase for phrase in found if phrase.days is None], days[-1][1])
    rest = text
    for start, end, *_ in found if dates else ():
        rest = rest[:start] + "_" * (end - start) + rest[end:]
    elsewhere = any(not date.days for date in dates) or bool(_ELSEWHERE.search(text))
    return Times(tuple(dict.fromkeys(span for span in spans if span[0] < span[1])), elsewhere, rest)


def _with_month(match: re.Match[str]) -> str:
    return f"{match[1]} {match[4]} {'and' if match[2].strip()[-1] in 'd&' else 'to'} {match[3]}"


def _phrases(text: str, days: tuple[Span, ...]) -> Iterator[_Phrase]:
    last: _Phrase | None = None
    for match in _PHRASE.finditer(text):
        start, end = match.span()
        if match["part"]:
            phrase = _part(match, text)
        elif match["clock"]:
            phrase = _clock(match, text, last)
        else:
            phrase = _Phrase(start, end, frozenset(_days(match, days)))
            # "Tuesday the 15th" is one date, and "Tuesday the 22nd" is not in the conference.
            if last and last.days is not None and _SAME_DAY.fullmatch(text, last.end, start):
                listed = match["weekday"] and text[last.start : last.end].isalpha()
                if not listed:
                    phrase = _Phrase(last.start, end, last.days & (phrase.days or set()))
                    last = None
        if phrase:
            yield from [last] if last else ()
            last = phrase
    yield from [last] if last else ()


def _days(match: re.Match[str], days: tuple[Span, ...]) -> Iterator[Span]:
    if nth := match["nth"] or match["n"]:
        place = int(nth[0]) if nth[0].isdigit() else 1 if nth == "opening" else len(days)
        yield from days[place - 1 : place]
        return
    for span in () if match["past"] else days:
        day = date_of(span[0])
        number, weekday = match["ordinal"] or match["number"], match["weekday"]
        if (
            (not number or int(number) == day.day)
            and (not weekday or _NAMES.weekday(weekday[:3]) == day.weekday())
            and (not match["date"] or _is_date(match["date"], day))
        ):
            yield span


def _is_date(words: str, day: datetime) -> bool:
    """Britons put the day first and Americans the month, and the conference's dates settle it."""
    words = re.sub(r"(?<=\d)\.(?=\d)", "/", words.replace(" the ", " "))
    for dayfirst in (True, False):
        with suppress(ValueError, OverflowError):
            if parser.parse(words, default=day, dayfirst=dayfirst) == day:
                return True
    return False


def _part(match: re.Match[str], text: str) -> _Phrase | None:
    before = text[: match.start()]
    other = re.search(r"\b(?:this|good|yesterday|tomorrow|next|following) $", before)
    if other or (before.endswith(("from ", ", ")) and _ALL_DAY.match(text, match.start())):
        return None if other else _Phrase(*match.span(), first=0, last=DAY, exact=False)
    if match["part"] in ("morning", "forenoon", "am"):
        return _Phrase(*match.span(), first=0, last=NOON, exact=False)
    first = EVENING if match["part"] == "evening" else NOON
    return _Phrase(*match.span(), first=first, last=DAY, exact=False)


def _clock(match: re.Match[str], text: str, last: _Phrase | None) -> _Phrase | None:
    before, words = text[max(0, match.start() - 45) : match.start()], match["clock"]
    pairs = last and last.exact and last.first is not None and last.last is None
    pairs = pairs or "between " in before
    ends = _ENDS.search(before) or (pairs and before.endswith((" and ", " & ")))
    starts = _STARTS.search(before) or _GOES_ON.match(text, match.end())
    if not match["hour"]:
        minute = DAY if "night" in words else NOON
    else:
        plain = words.isdigit() and not re.fullmatch(r"[01]\d[03]0", words)
        if plain and (len(words) > 2 or not (starts or ends) or not _FREE.match(text, match.end())):
            return None
        try:
            time = parser.parse(f"{match['hour']}:{match['minute'] or '00'}{match['half'] or ''}")
        except ValueError:
            return None
        # Nobody means the small hours by "from two to four".
        late = 0 < time.hour < 8 and not match["half"] and not words.startswith("0")
        late = late or (time.hour < 12 and words.endswith(("afternoon", "evening")))
        shift = match["shift"] or ""
        minute = (time.hour + 12 * late) * HOUR + time.minute
        minute += 30 if "half" in shift else -15 if shift.endswith("to") else 15 if shift else 0
    if ends:
        return _Phrase(*match.span(), last=minute)
    return _Phrase(*match.span(), first=minute)


def _spans(text: str, dates: list[_Phrase], times: list[_Phrase], close: int) -> Iterator[Span]:
    # Each time of day belongs to the date before it, unless it leads straight to the next.
    own: dict[_Phrase, list[_Phrase]] = {date: [] for date in dates}
    owner: _Phrase | None = None
    after: _Phrase | None = None
    for phrase in sorted([*dates, *times], reverse=True) if dates else ():
        gap = text[phrase.end : after.start] if after else ""
        leads_on = re.fullmatch(r" (?:on|of) (?:the )?", gap)
        chained = after and after.days is None and len(gap) <= len(" until about ")
        if phrase.days is not None:
            owner = phrase
        else:
            if not (owner and (leads_on or chained)):
                owner = max((date for date in dates if date.start < phrase.start), default=dates[0])
            if phrase.exact or max(owner.start - phrase.end, phrase.start - owner.end) < NEAR:
                own[owner].insert(0, phrase)
        after = phrase
    found: list[Span] = []
    ended = 0
    for date, hours in own.items():
        start = min(phrase.start for phrase in (date, *hours))
        day = min(date.days or (), default=None)
        if day and found and _JOINS.fullmatch(text, ended, start):
            found[-1] = found[-1][0], next(_within(day, hours))[1]
        elif day:
            found += _within(day, hours)
            if not hours and _OPEN_ENDED.match(text, date.end):
                found[-1] = day[0], close
        ended = max(phrase.end for phrase in (date, *hours))
    yield from found


def _within(day: Span, hours: list[_Phrase]) -> Iterator[Span]:
    opens, closes = day
    parts = [phrase for phrase in hours if not phrase.exact]
    first = min((part.first or 0 for part in parts), default=0)
    last = max((part.last or DAY for part in parts), default=DAY)
    pairs: list[list[int | None]] = []
    for time in (phrase for phrase in hours if phrase.exact):
        if time.first is not None or not pairs:
            pairs.append([time.first, time.last])
        else:
            pairs[-1][1] = time.last
    for start, end in pairs or [[None, None]]:
        start, end = start or first, end or last
        # "From 6 to 9" ends in the evening.
        end += NOON if end <= start < end + NOON else 0
        yield max(opens, midnight(opens) + start), min(closes, midnight(opens) + end)


def in_words(span: Span, days: tuple[Span, ...]) -> str:
    """As the assistant says it, so that the subject can check what it understood."""
    (first, last), (day, other) = map(clock, span), map(day_name, span)
    if span == (days[0][0], days[-1][1]):
        return "for the whole conference"
    if span in days:
        return f"all day on {day}"
    if day != other:
        return f"from {first} on {day} to {last} on {other}"
    if any(span[0] == opens for opens, _ in days):
        return f"on {day} until {last}"
    if any(span[1] == closes for _, closes in days):
        return f"on {day} from {first}"
    return f"on {day} from {first} to {last}"
