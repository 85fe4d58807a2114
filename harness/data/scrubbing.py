"""Taking names, addresses and phone numbers out of free text, and leaving the story's own."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from harness.data.names import Names, decoded, spellings
from scenarios.format.scenario import Scenario

ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w.:/-])\+?\(?\d(?:[ .()/-]{0,2}\d){6,14}(?![\w:])")
# Dates, and numbers with decimals or in thousands, which have as many digits.
NO_PHONE = re.compile(
    r".*\b(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?\b.*|\d\d?[-/.]\d\d?[-/.]\d{4}|\d+\.\d+|\d{7,8}"
    r"|[12]?\d{3}-[12]?\d?[03]0|\d{1,2}(?: \d{3})+"
)
# How much of its end tells one phone number from another, whatever the prefix.
LOCAL_DIGITS = 7


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)[-LOCAL_DIGITS:]


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def story_of(scenarios: Iterable[Scenario]) -> frozenset[str]:
    """The scenarios' own texts and ids, and the names of their actions."""
    return frozenset[str]().union(*map(_strings_of, scenarios))


@lru_cache(maxsize=8)
def _strings_of(scenario: Scenario) -> frozenset[str]:
    return frozenset(strings_in([scenario.contents.model_dump(mode="json"), [*scenario.actions]]))


def _names_of(person: Mapping[str, str]) -> list[str]:
    return [person.get("name", ""), *person.get("other_names", "").split(";")]


class Scrubber:
    """`people` has each one's details, as a roster gives them. With `only_theirs`, addresses and
    phone numbers that are not known to be theirs stay."""

    def __init__(
        self,
        people: Mapping[str, Mapping[str, str]],
        story: frozenset[str],
        only_theirs: bool = False,
    ):
        self._people, self._story, self._only_theirs = people, story, only_theirs
        text, everyone = "\n".join(story), people.values()
        self._story_addresses = {address.casefold() for address in ADDRESS.findall(text)}
        self._story_phones = set(map(_digits, PHONE.findall(text)))
        self._addresses = {who.get("email", "").casefold() for who in everyone}
        self._phones = {_digits(who["phone"]) for who in everyone if who.get("phone")}
        names = [name for who in everyone for name in _names_of(who)]
        codes = [who.get(field, "") for who in everyone for field in ("outside_id", "pseudonym")]
        self.names = Names(names, codes, story)
        # Most strings in a log are ids and names of fields, which come again and again.
        self._scrubber_for = lru_cache(1)(
            lambda parts: lru_cache(2**16)(partial(self._scrub_text, parts=parts))
        )

    def parts_of(self, owners: Iterable[str]) -> frozenset[str]:
        names = (name for id in owners for name in _names_of(self._people.get(id, {})))
        return frozenset(part for name in names for part in spellings(name)[1])

    def scrub(self, value: Any, owners: Iterable[str]) -> Any:
        return self.for_writers(owners)(value)

    def for_writers(self, owners: Iterable[str]) -> Callable[[Any], Any]:
        return partial(_walk, self._scrubber_for(self.parts_of(owners)))

    def _scrub_text(self, value: str, parts: frozenset[str]) -> str:
        if value in self._story:
            return value
        plain = decoded(value)
        # What a model is sent is JSON, where the letter of a line break touches the next line.
        lines = re.split(r"(\\[nrt])", plain)
        text = "".join(PHONE.sub(self._phone, ADDRESS.sub(self._address, each)) for each in lines)
        pieces, done = [], 0
        for start, end in self.names.spans(text, parts):
            pieces += [text[done:start], "[name]"]
            done = end
        text = "".join(pieces) + text[done:]
        return value if text == plain else text

    def _address(self, found: re.Match[str]) -> str:
        address = found[0].casefold()
        harmless = self._only_theirs or address in self._story_addresses
        return found[0] if harmless and address not in self._addresses else "[address]"

    def _phone(self, found: re.Match[str]) -> str:
        digits = _digits(found[0])
        harmless = self._only_theirs or digits in self._story_phones or NO_PHONE.fullmatch(found[0])
        return found[0] if harmless and digits not in self._phones else "[phone]"


def _walk(scrub: Callable[[str], str], value: Any) -> Any:
    if isinstance(value, str):
        return scrub(value)
    if isinstance(value, dict):
        if value.get("base64"):
            # What a file holds cannot be checked.
            value = value | {"base64": ""}
        return {k: scrub(v) if type(v) is str else _walk(scrub, v) for k, v in value.items()}
    if isinstance(value, list):
        return [scrub(v) if type(v) is str else _walk(scrub, v) for v in value]
    return value
