"""Comparing what people type with what the key expects."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from itertools import islice

_TYPOGRAPHY = str.maketrans("‘’‚′“”„«»‐‑–—−", '\'\'\'\'"""""-----', "\u200b\u00ad\ufeff")
_AMOUNT = re.compile(r"[$€£]? ?(-?(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*|0)(?:\.\d+)?)")


def straight(text: str) -> str:
    """Without the curly quotes, long dashes and special spaces that editors put in."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)


def plain(text: object) -> str:
    """Without differences of case, spacing or typography."""
    return " ".join(straight(str(text)).casefold().split())


def canonical(value: object) -> str:
    """The same for two spellings of one short answer, such as `$1,200.00` and `1200`."""
    text = plain(value).rstrip(".! ").strip("\"' ").rstrip(".")
    if amount := _AMOUNT.fullmatch(text):
        return f"{Decimal(amount[1].replace(',', '')).normalize():f}"
    return text


def mentions(plain_text: str, phrase: str) -> bool:
    """Whether the phrase is there as whole words. `a|b` stands for either."""
    return phrase_pattern(phrase).search(plain_text) is not None


@lru_cache(maxsize=4096)
def phrase_pattern(phrase: str) -> re.Pattern[str]:
    either = "|".join(re.escape(plain(option)) for option in phrase.split("|"))
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)")


def first_few(texts: Iterable[str], joint: str = ", ") -> str:
    shown = list(islice(texts, 6))
    return joint.join(shown[:5] + ["..."] * (len(shown) > 5))
