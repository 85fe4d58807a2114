"""Finding people's names in text, however they are spelt, but not the scenario's own words."""

import calendar
import html
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, permutations
from urllib.parse import unquote

# Thai, Lao, Japanese, Chinese and Korean put no space after a name, so each character is a word.
UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
CAPITALS = "".join(filter(str.isupper, map(chr, range(0x2000))))
SMALL = rf"[^\W\d_{UNSPACED}{CAPITALS}]"
# A hash is one word, though it may spell "ada". AdaQuill and ada_quill are two.
WORD = re.compile(
    rf"\b[a-z]?[0-9a-f]{{12,}}\b|[{CAPITALS}]?{SMALL}+|[{CAPITALS}]+(?!{SMALL})|\d+|[{UNSPACED}]"
)
ESCAPE = re.compile(r"&#?\w{2,8};|(?:%[0-9A-Fa-f]{2})+")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
# Letters whose accent Unicode does not take apart.
BARRED = str.maketrans("øłđı", "oldi")
MONTHS = {month.lower() for month in calendar.month_name[1:]}
# After these, a word of the scenario is a thing or a time: "the Hall", "in June".
LEADING = ("the", "in", "until", "since")
# The most characters between two words of one name.
WIDEST_GAP = 3

Span = tuple[int, int]


def decoded(text: str) -> str:
    """With the letters that HTML or a link has escaped. Markup stays escaped."""

    def letter(found: re.Match[str]) -> str:
        plain = unquote(html.unescape(found[0]))
        return plain if plain.isalpha() or plain in "@'’ \xa0" else found[0]

    return unicodedata.normalize("NFC", ESCAPE.sub(letter, text))


@lru_cache(2**16)
def _key(word: str) -> str:
    """Without case or accents. The dot keeps the number 202706 apart from 2027-06."""
    letters = unicodedata.normalize("NFKD", word.casefold().translate(BARRED))
    return "".join(c for c in letters if not unicodedata.combining(c)) + "." * word.isdigit()


def _keys(text: str) -> list[str]:
    return [_key(word) for word in WORD.findall(text)]


def spellings(name: str) -> tuple[set[str], set[str]]:
    """A name's whole forms and its single parts, each as its words' keys run together."""
    wholes: set[str] = set()
    parts: set[str] = set()
    for spelt in {decoded(name), decoded(name).translate(UMLAUTS)}:
        last, _, first = spelt.partition(",")
        words = f"{first} {last}".split()
        if re.fullmatch(f"[{UNSPACED}]{{2,4}}", spelt):
            words = [spelt[0], spelt[1:]]
        keys = ["".join(_keys(word)) for word in words]
        if len(keys) > 1:
            ends = (keys[0], keys[-1])
            wholes |= {"".join(keys), "".join([keys[-1], *keys[:-1]])}
            wholes |= {a + b for a, b in permutations(keys, 2) if a in ends and len(a) > 1 < len(b)}
        halves = [half for word in words for half in (word, *word.split("-")) if len(half) > 1]
        parts |= {"".join(_keys(half)) for half in halves if not re.fullmatch(r"\d{,4}", half)}
    return wholes - {""}, parts - {""}


class Names:
    """A whole name or a code counts wherever it stands. So does a first or last name with a
    capital, unless the story has that word. Such a word counts only in its owner's texts, and
    there only outside the story's phrases and dates."""

    def __init__(self, names: Iterable[str], codes: Iterable[str], story: frozenset[str]):
        found = [spellings(name) for name in names]
        # A short number could be a room or a price.
        self._wholes = {"".join(_keys(c)) for c in codes if not re.fullmatch(r"\d{,4}|.", c)}
        self._wholes = self._wholes.union(*(wholes for wholes, _ in found))
        self._parts = set[str]().union(*(parts for _, parts in found))
        self._starts = {s[:n] for s in self._wholes | self._parts for n in range(1, len(s) + 1)}
        self._story = story

    @cached_property
    def _words(self) -> tuple[set[str], set[tuple[str, str]]]:
        """The story's, singly and in pairs. They matter only once a name is found."""
        words = _keys("\n".join(self._story))
        return {*words, *MONTHS}, set(pairwise(words))

    def spans(self, text: str, own: Collection[str] = (), parts: bool = True) -> Iterator[Span]:
        """Where names stand in a decoded text. `own` has the parts of its writers' names."""
        if not self._starts or self._starts.isdisjoint(keys := _keys(text)):
            return
        words, end = list(WORD.finditer(text)), 0
        for start in (at for at, key in enumerate(keys) if key in self._starts):
            for stop, spelt in reversed(list(self._runs(words, keys, start))):
                whole = spelt in self._wholes and not self._in_story(keys[start:stop])
                part = parts and spelt in self._parts
                if start >= end and (whole or (part and self._alone(words, start, stop, own))):
                    yield words[start].start(), words[stop - 1].end()
                    end = stop

    def _runs(
        self, words: Sequence[re.Match[str]], keys: Sequence[str], start: int
    ) -> Iterator[tuple[int, str]]:
        """The runs of words from `start` that begin a name, each with its end."""
        spelt = ""
        for at in range(start, len(words)):
            spelt += keys[at]
            apart = at > start and words[at].start() - words[at - 1].end() > WIDEST_GAP
            if apart or spelt not in self._starts:
                return
            yield at + 1, spelt

    def _in_story(self, keys: Sequence[str]) -> bool:
        words, phrases = self._words
        return keys[0] in words and phrases.issuperset(pairwise(keys))

    def _alone(
        self, words: Sequence[re.Match[str]], start: int, stop: int, own: Collection[str]
    ) -> bool:
        """Whether a first or last name is used as one here."""
        text = words[start].string
        written = text[words[start].start() : words[stop - 1].end()]
        keys = _keys(written)
        if " " in written:
            return False
        if not self._in_story(keys):
            return "".join(keys) in own or not written.islower()
        if "".join(keys) not in own:
            return False

        def neighbour(at: int) -> str:
            """The word after the gap before `at`, or before it, if they are of one phrase."""
            joined = 0 < at < len(words) and text[words[at - 1].end() : words[at].start()]
            return _key(words[at - (at == start)][0]) if joined in (" ", "-", "_", "") else ""

        before, after = neighbour(start), neighbour(stop)
        dated = keys[0] in MONTHS and "." in before + after
        phrase = self._words[1] & {(before, keys[0]), (keys[-1], after)}
        ordinary = written.islower() and bool(after)
        return not (dated or phrase or ordinary or before in LEADING)
