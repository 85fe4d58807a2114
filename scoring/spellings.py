"""The ways in which people write one short value: a code, a number, a date, a time or a name."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ontology.records import many
from scoring.wording import canonical, plain

MONTHS = "january february march april may june july august september october november december"
MONTH = rf"(?:{'|'.join(f'{m[:3]}(?:{m[3:]})?' for m in MONTHS.split())}|sept)\b"
_NTH = r"(?:st|nd|rd|th)"
_ADDRESS = r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]*\w"
_DATE = (
    rf"\b(?:\d{{4}}-\d\d-\d\d|\d\d?/\d\d?/(?:\d\d){{1,2}}|\d\d?\.\d\d?\.\d{{4}}"
    rf"|(?:\d\d?{_NTH}?(?:(?: day)? of)? {MONTH}|{MONTH}(?:\.? |\.)(?:the )?\d\d?{_NTH}?\b)"
    r"(?:,? (?:19|20)\d\d)?)\b"
)
_TIME = (
    r"\b(?:\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m\b|o'?clock|in the (?:morning|afternoon|evening)"
    r"|at night|tonight)"
    r"|(?:half(?: past)?|quarter (?:past|to)) \d\d?\b(?: ?[ap]m\b| in the \w+)?"
    r"|\d\d?[:h]\d\d\b|noon\b|midday\b)"
)
# These are a date or a time only where one is expected.
_SHORT_DATE = rf"\b\d\d?/\d\d?\b|\b\d\d?\.\d\d\.(?=,| in| at)|\b\d\d?{_NTH}\b"
_SHORT_TIME = (
    r"\b\d\d?\.\d\d\b|(?:(?<=\bat )|(?<=\btill )|(?<=\buntil ))\d\d?\b|\b\d\d?(?= sharp)"
    r"|\b[0-2]\d[0-5]\d\b"
)
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?s?\b"
_YES_OR_NO = r"\b(?:yes|no)\b(?= *(?:[,.!;\n-]|$))"
_START, _END = r"(?<![^\W_])(?<!\d[.,])", r"(?![^\W_])(?![.,]\d)"
_LABEL = (
    r"(?:(?<=\bx)|(?<=\brm)|(?<=\b(?:ext|gbp|usd|eur))|(?<=\b(?:extn|room))|(?<![^\W_])(?<![a-z]-))"
)
_NUMBER = rf"{_LABEL}(?<!\d[.,])(?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?:\.\d+)?(?!\d|{_NTH}\b)"
_PHONE = r"\+?\(?\d(?:(?:[ ()-]{0,3}|\.)\d){6,14}(?!\d)"
_CURRENCIES = frozenset("$£€")
_UNITS = {"k": Decimal(1000), "p": Decimal("0.01")}
_CODE = r"[a-z]{1,4}[ -]?\d+[a-z]?"
# What may stand between the parts of a name: "Alder Hall, room 103".
_GAP = r"(?:\W{1,3}(?:hall|building|room|rm|in|[a-z]))?[\W_]{0,3}(?:room\W{1,3})?"
_SHORTENED = {month: f"{month[:3]}(?:{month[3:]})?" for month in MONTHS.split()} | {
    "september": "sep(?:t|tember)?",
    "university": "uni(?:v|versity)?",
    "road": "r(?:oa)?d",
    "street": "st(?:reet)?",
    "avenue": "ave(?:nue)?",
    "room": "r(?:oo)?m",
    "building": "b(?:uilding|ldg)",
    "po": r"p\.?o",
}


class Mention(NamedTuple):
    """A value of the expected kind in a text."""

    start: int
    end: int
    # The expected value's own, if that is what it is.
    value: str
    # Whether it looks enough like the expected value to be taken for an attempt at it.
    alike: bool = True


def same_value(given: object, expected: object) -> bool:
    """Whether `given` is the expected value in any spelling, with nothing else."""
    if canonical(given) == canonical(expected):
        return True
    text = plain(given).rstrip(".")
    # Without a figure it may be an id, in which every letter and hyphen matters.
    if len(text) > 100 or not re.search(r"\d", text):
        return False
    return Mention(0, len(text), canonical(expected)) in mentions_of(str(expected), text)


def same_values(given: object, expected: object) -> bool:
    """As `same_value`, for a property that may have none or several, in any order."""
    first, second = many(given), many(expected)
    if len(first) == len(second) == 1:
        return same_value(first[0], second[0])
    return set(map(canonical, first)) == set(map(canonical, second))


def mentions_of(expected: str, text: str) -> list[Mention]:
    """The expected value and others of its kind, wherever the text has them, in order."""
    found: list[Mention] = []
    # Of two that overlap the longer wins, so that 45678 is not 4567.
    for mention in sorted(_mentions(plain(expected), text), key=lambda m: (m.start, -m.end)):
        if not found or mention.start >= found[-1].end:
            found.append(mention)
    return found


def _mentions(expected: str, text: str) -> Iterator[Mention]:
    own = canonical(expected)

    def each(pattern: str, within: str = text) -> Iterator[re.Match[str]]:
        return re.finditer(pattern, within, re.IGNORECASE)

    for kind, short, readings in _KINDS:
        if re.fullmatch(kind, expected):
            meant = readings(expected)[0]
            for match in each(f"{kind}|{short}" if short else kind):
                right = any(
                    meant.startswith(one) or one.startswith(meant)
                    for one in readings(plain(match[0]))
                )
                yield Mention(*match.span(), own if right else plain(match[0]))
            return
    # The figures of a date or a time are no number or code.
    rest = re.sub(f"{_DATE}|{_TIME}", lambda m: " " * len(m[0]), text, flags=re.IGNORECASE)
    if re.fullmatch(_PHONE, expected) and not re.fullmatch(r"\d+\.\d+", expected):
        for match in each(_PHONE, rest):
            yield Mention(*match.span(), own if _same_phone(match[0], expected) else match[0])
    if re.fullmatch(r"-?\d*\.?\d+", own):
        yield from _numbers(own, rest, set(expected) & _CURRENCIES)
        return
    yield from (Mention(*match.span(), own) for match in each(_loosely(own)))
    if re.search(r"\d", own):
        alike = _START + _shape(own) + _END
        yield from (Mention(*m.span(), canonical(m[0])) for m in each(alike, rest))
    if not re.fullmatch(_CODE, own) and " " in own and own[0].isalpha():
        names = r"\b(?!Room)[A-Z]\w+ \d+\b" if own[-1].isdigit() else r"\b[A-Z]\w+(?: [A-Z]\w+)+"
        for match in re.finditer(rf"{names}|(?<= at )[A-Z]\w+|(?<= from )[A-Z]\w+", rest):
            if plain(match[0]) not in own and not any(
                m.start() < match.end() and match.start() < m.end() for m in each(_loosely(own))
            ):
                yield Mention(*match.span(), canonical(match[0]), alike=False)


def _shape(value: str) -> str:
    """What others of its kind look like. A code's letters may differ, but a label stays."""
    parts = []
    for part in re.findall(r"[a-z]{3,} (?!$)|[a-z]+|\d+|.", value):
        if part.isdigit():
            parts.append(rf"\d{{{len(part)},{len(part) + 1}}}")
        elif part.isalpha() and len(part) <= 4:
            parts.append(rf"(?:[a-z]{{{len(part)}}}|(?-i:[A-Z]{{{len(part)}}}) (?=\d))")
        else:
            parts.append("-?" if part == "-" else re.escape(part))
    return "".join(parts) + "[a-z]?" * value[-1].isdigit()


def _numbers(own: str, text: str, currency: set[str]) -> Iterator[Mention]:
    if own.isdecimal() and len(own) > 3:
        spaced = _START + r"(?<!\d[ -])" + "[ -]?".join(own) + _END + r"(?![ -]\d+\b(?! ?[a-z]))"
        yield from (Mention(*match.span(), own) for match in re.finditer(spaced, text))
    for match in re.finditer(f"(?:(?<!\\S)-)?{_NUMBER}" if own[0] == "-" else _NUMBER, text, re.I):
        if currency and re.match(r" ?(?:%|per ?cent)", text[match.end() :]):
            continue
        unit = re.match(r"k\b|p\b" if currency else r"k\b", text[match.end() :].lower())
        value = canonical(
            Decimal(match[0].replace(",", "")) * _UNITS[unit[0]] if unit else match[0]
        )
        # After a sum of money, a figure with no sign is a count of something.
        signed = unit or _CURRENCIES & set(text[max(0, match.start() - 2) : match.end() + 2])
        alike = len(value.split(".")[0]) == len(own.split(".")[0])
        alike &= bool(signed or not currency & set(text[: match.start()]))
        other = currency and set(text[: match.start()][-1:]) & _CURRENCIES - currency
        yield Mention(*match.span(), f"{min(other)}{value}" if other else value, alike)


@lru_cache(maxsize=1024)
def _loosely(value: str) -> str:
    """Whatever its spacing and punctuation and, if it has two words, their order."""
    words = re.findall(r"[^\W\d_]+|\d+", value.replace(" & ", " and "))
    parts = [re.escape(part) for part in words] or [re.escape(value)]
    if parts[0] in ("the", "a", "an") and len(parts) > 1 and not re.fullmatch(_CODE, value):
        del parts[0]
    parts = [_SHORTENED.get(part, part) for part in parts]
    if len(parts) == 2 and not re.fullmatch(_CODE, value):
        titled = rf"(?:dr|prof|professor|mr|mrs|ms)\.? {parts[1]}"
        return _START + f"(?:{'|'.join(map(_GAP.join, permutations(parts)))}|{titled})" + _END
    return _START + r"[\W_]{0,3}".join("(?:and|&)" if p == "and" else p for p in parts) + _END


def _same_phone(one: str, other: str) -> bool:
    """With or without a country's code in place of the leading zero."""
    short, long = sorted(
        (re.sub(r"\(0\)|\D", "", each).lstrip("0") for each in (one, other)), key=len
    )
    abroad = any(each.lstrip("(").startswith(("+", "00")) for each in (one, other))
    return long in (short, f"1{short:0>10}") or (
        abroad and long.endswith(short) and len(long) - len(short) <= 3
    )


def _dates(text: str) -> list[str]:
    """Each way to read it, as day/month/year/ as far as it goes."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if month := re.search(MONTH, text):
        numbers.insert(1, [name[:3] for name in MONTHS.split()].index(month[0][:3]) + 1)
    elif numbers[0] > 31:
        numbers.reverse()
    orders = [numbers, numbers[1::-1] + numbers[2:]] if "/" in text else [numbers]
    return ["".join(f"{number % 100}/" for number in order) for order in orders]


def _times(text: str) -> list[str]:
    figures = re.sub(r"^(\d\d)(\d\d)$", r"\1:\2", text)
    hour, minute, *_ = [*map(int, re.findall(r"\d+", figures) or ["12"]), 30 * ("half" in text), 0]
    if "quarter" in text:
        hour, minute = (hour - 1 or 12, 45) if " to " in text else (hour, 15)
    if half := re.search(r"[ap]\.?m|morning|afternoon|evening|night", text):
        return [f"{hour % 12 + 12 * half[0].startswith(('p', 'af', 'e', 'n'))}:{minute}."]
    either = 0 < hour < 12 and not text.startswith("0")
    return [f"{hour + later}:{minute}." for later in ((0, 12) if either else (0,))]


_KINDS = (
    (_ADDRESS, "", lambda text: [f"{text} "]),
    (_DATE, _SHORT_DATE, _dates),
    (_TIME, _SHORT_TIME, _times),
    (_WEEKDAY, "", lambda text: [text[:3]]),
    (_YES_OR_NO, "", lambda text: [text]),
)
