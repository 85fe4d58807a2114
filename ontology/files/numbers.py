"""Numbers as people type them in a table: 12,5 and 1 234.5 and 1/3 and 40%."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

PLAIN = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,3})?"
LARGEST = Decimal("1e100")

_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_ONE_MARK = re.compile(r"[+-]?\d*([.,])\d+([eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")


def decimal_marks(texts: Iterable[str]) -> frozenset[str]:
    """The decimal marks that these cells show beyond doubt. 1,234 shows none."""
    marks = set()
    for text in texts:
        if found := _ONE_MARK.fullmatch(text):
            if not _EITHER.fullmatch(text):
                marks.add(found[1])
        elif (found := _GROUPED.fullmatch(text)) and found[3]:
            marks.add(found[3][0])
    return frozenset(marks)


def without_currency(texts: list[str]) -> list[str]:
    """A column of $5 and 7 $ as plain amounts. With several currencies it stays as it is."""
    signs = set(re.findall("[$£€¥₹]", "".join(texts)))
    if len(signs) != 1:
        return texts
    sign = re.compile(rf"^([+−-]?)[{min(signs)}]\s*(?=.)|(?<=\d)\s*[{min(signs)}]$")
    return [sign.sub(r"\1", text) for text in texts]


def parse_number(text: str, marks: frozenset[str] = frozenset()) -> Decimal:
    """Every digit of a number, or a ValueError that says what is wrong.

    `marks` are the decimal marks of its neighbours, which settle what 1,234 means.
    """
    typed = unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/").strip()
    if typed.endswith("%"):
        return _plain(typed[:-1].strip(), text, marks) / 100
    if "/" not in typed:
        return _plain(typed, text, marks)
    top, bottom = (_plain(part.strip(), text, marks) for part in typed.split("/", 1))
    if not bottom:
        raise ValueError(f"{text!r} divides by zero")
    return top / bottom


def _plain(typed: str, text: str, marks: frozenset[str]) -> Decimal:
    if _EITHER.fullmatch(typed):
        if "," in typed and marks == {"."}:
            typed = typed.replace(",", "")
        elif ("," in typed and marks != {","}) or ("." in typed and "," in marks):
            raise ValueError(
                f"{text!r} could be {re.sub('[.,]', '', typed)} or a number with three decimals; "
                "write it without a thousands separator, or add a fourth decimal"
            )
    elif found := _GROUPED.fullmatch(typed):
        typed = typed.replace(found[1], "")
    typed = typed.replace(",", ".")
    if not re.fullmatch(PLAIN, typed):
        raise ValueError(f"{text[:60]!r} is not a number")
    if abs(value := Decimal(typed)) > LARGEST:
        raise ValueError(f"{text[:60]!r} is too large; the limit is {LARGEST}")
    return value
