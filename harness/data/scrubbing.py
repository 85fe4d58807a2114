"""Taking names, addresses and phone numbers out of free text, and leaving the story's own."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from harness.data.traces import strings_in
from scenarios.format.scenario import Scenario

ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w.:/-])\+?\(?\d(?:[ .()/-]{0,2}\d){6,14}(?![\w:])")
# Dates, and numbers with decimals or in thousands, which have as many digits.
NO_PHONE = re.compile(
    r".*\b(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?\b.*|\d\d?[-/.]\d\d?[-/.]\d{4}|\d+\.\d+|\d{7,8}"
    r"|[12]?\d{3}-[12]?\d?[03]0|\d{1,2}(?: \d{3})+"
)
WORD = re.compile(r"\w+")
# How much of its end tells one phone number from another, whatever the prefix.
LOCAL_DIGITS = 7


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)[-LOCAL_DIGITS:]


def _key(text: str) -> tuple[str, ...]:
    """Without case or accents, as people type their own names either way."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(WORD.findall(bare.casefold()))


class Scrubber:
    """Everyone's full name and outside id go wherever they stand. A first or last name alone
    goes from its owner's texts only, since it may be an ordinary word to anyone else."""

    def __init__(self, people: Mapping[str, Mapping[str, str]], scenarios: Iterable[Scenario]):
        self._people = people
        contents = [scenario.contents.model_dump(mode="json") for scenario in scenarios]
        self._story = frozenset(strings_in(contents))
        text = "\n".join(self._story)
        self._addresses = {address.casefold() for address in ADDRESS.findall(text)}
        self._story_phones = set(map(_digits, PHONE.findall(text)))
        self._phones = {_digits(who["phone"]) for who in people.values() if who.get("phone")}
        known = [who.get(field, "") for who in people.values() for field in ("name", "outside_id")]
        # A short number could be a room or a price.
        self._names = {_key(each) for each in known if not re.fullmatch(r"\d{0,4}|.", each)}
        self._longest = max(map(len, self._names), default=1)
        # Most strings in a log are ids and names of fields, which come again and again.
        self._scrubbed = lru_cache(2**16)(self._scrub_text)

    def scrub(self, value: Any, owners: Iterable[str]) -> Any:
        names = (self._people.get(id, {}).get("name", "") for id in owners)
        parts = frozenset(part for name in names for part in _key(name) if len(part) > 1)
        return self._walk(value, parts)

    def _walk(self, value: Any, parts: frozenset[str]) -> Any:
        if isinstance(value, str):
            return value if value in self._story else self._scrubbed(value, parts)
        if isinstance(value, dict):
            if value.get("base64"):
                # What a file holds cannot be checked.
                value = value | {"base64": ""}
            return {name: self._walk(item, parts) for name, item in value.items()}
        if isinstance(value, list):
            return [self._walk(item, parts) for item in value]
        return value

    def _scrub_text(self, value: str, parts: frozenset[str]) -> str:
        text = ADDRESS.sub(self._address, unicodedata.normalize("NFC", value))
        text = PHONE.sub(self._phone, text)
        return self._without_names(text, parts) if self._names else text

    def _address(self, found: re.Match[str]) -> str:
        return found[0] if found[0].casefold() in self._addresses else "[address]"

    def _phone(self, found: re.Match[str]) -> str:
        digits = _digits(found[0])
        harmless = digits in self._story_phones or NO_PHONE.fullmatch(found[0])
        return found[0] if harmless and digits not in self._phones else "[phone]"

    def _without_names(self, text: str, parts: frozenset[str]) -> str:
        words = list(WORD.finditer(text))
        keys = [w[0].lower() if w[0].isascii() else "".join(_key(w[0])) for w in words]
        pieces, done, at = [], 0, 0
        while at < len(words):
            sizes = range(min(self._longest, len(words) - at), 0, -1)
            size = next((n for n in sizes if tuple(keys[at : at + n]) in self._names), 0)
            size = size or keys[at] in parts
            if size:
                pieces += [text[done : words[at].start()], "[name]"]
                done = words[at + size - 1].end()
            at += size or 1
        return "".join(pieces) + text[done:]
