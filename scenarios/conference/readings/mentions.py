"""The records that a mail about a conference speaks of."""

import re
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from ontology.records import Record, Records
from scenarios.conference.schedule import by, label
from scenarios.letters import stem
from scenarios.name_finding import NameFound, in_full, in_part

NAMED = ("Gathering", "Room", "Building", "Vendor", "Equipment", "Person")
_GATHERING = (
    "talk|session|panel|workshop|tutorial|keynote|meeting|class|demo|demonstration|poster|lecture"
    "|presentation|slot|discussion|paper|debate|course|plenary|event"
)
_GATHERINGS = frozenset(map(stem, _GATHERING.split("|")))
_OWN = re.compile(
    rf"\b(?:my|our) (?:[\w-]+ ){{0,2}}?(?:{_GATHERING})|\b(?:{_GATHERING}) (?:that |which )?i\b"
)


class Named(NamedTuple):
    record: Record
    # Where it stands in the text.
    at: int
    loosely: bool = False


class Register:
    """The known records by their names."""

    def __init__(self, known: Records):
        self.known = known
        self.records = {cls: known.derived(cls, _by_name) for cls in (*NAMED, "Announcement")}
        self.names = self.names_of(*NAMED)

    def names_of(self, *classes: str) -> frozenset[str]:
        return _interned(tuple(chain(*map(self.records.__getitem__, classes))))


def _by_name(records: list[Record]) -> dict[str, list[Record]]:
    return by(label, records)


@lru_cache(maxsize=64)
def _interned(names: tuple[str, ...]) -> frozenset[str]:
    """One object for the same names, which makes it a quick key in the caches of `names`."""
    return frozenset(names)


@lru_cache(maxsize=16384)
def _around(text: str, at: int, count: int) -> frozenset[str]:
    """The stems of so many words on either side of the one at `at`, within its sentence."""
    before = re.split(r"[.!?\n]", text[max(0, at - 80) : at])[-1]
    after = re.split(r"[.!?\n]", text[at : at + 120])[0]
    words = re.findall(r"\w+", before)[-count:] + re.findall(r"\w+", after)[1 : count + 1]
    return frozenset(map(stem, words))


class Mentions:
    """Of one text. `writer` is whose "my talk" it would be."""

    def __init__(self, text: str, register: Register, writer: Record | None = None):
        self._text, self._register, self._writer = text, register, writer
        self._full, self.rest = in_full(text, register.names)

    def in_full(self, cls: str) -> list[Named]:
        return [found for each in self._full for found in self._named(each, cls)]

    def _named(self, found: NameFound, cls: str, loosely: bool = False) -> list[Named]:
        same = self._register.records[cls].get(found.name, [])
        # Of gatherings with one title, the one whose time is given.
        if len(same) > 1:
            same = [r for r in same if r.get("start", "?").replace("T", " ") in self._text]
        return [Named(record, found.at, loosely) for record in same]

    @cached_property
    def places(self) -> list[Named]:
        """Rooms and buildings."""
        found = [*self.in_full("Building"), *self.in_full("Room")]
        for each in in_part(self.rest, self._register.names_of("Room", "Building")):
            for mention in (*self._named(each, "Room", True), *self._named(each, "Building", True)):
                number = self.rest[each.at].isdigit()
                new = all(mention.record is not other.record for other in found)
                if new and (not number or self._is_room_number(each, mention.record)):
                    found.append(mention)
        return found

    def _is_room_number(self, found: NameFound, room: Record) -> bool:
        building = self._register.known.get(room.get("building", ""))
        words = {stem(word) for word in label(building or room).lower().split()}
        called = self.rest[: found.at].endswith(("room ", "rooms ", "rm ", "no. ", "number "))
        return called or bool(words & _around(self.rest, found.at, 4) or self.in_full("Building"))

    @cached_property
    def rooms(self) -> list[Named]:
        return [each for each in self.places if self._register.known.is_a(each.record, "Room")]

    @cached_property
    def gatherings(self) -> list[Named]:
        """The surest first: by title, by its speaker, then by some words of its title."""
        found = self.in_full("Gathering")
        if self._writer and (own := _OWN.search(self.rest)):
            found += [Named(each, own.start(), True) for each in self._only_one_of(self._writer)]
        for speaker, at, _ in self.in_full("Person"):
            if _GATHERINGS & _around(self.rest, at, 4):
                found += [Named(each, at, True) for each in self._only_one_of(speaker)]
        loose = []
        for each in in_part(self.rest, self._register.names_of("Gathering")):
            # One word of a title names nothing, unless it is "the grants workshop".
            near = [bool(_GATHERINGS & _around(self.rest, each.at, n)) for n in (1, 2, 4)]
            if each.words - _GATHERINGS and (any(near) or len(each.words) > 1):
                loose.append((sum(near) + 2 * len(each.words) + each.share, each))
        for _, each in sorted(loose, key=lambda pair: -pair[0]):
            found += self._named(each, "Gathering", True)
        return list({each.record.id: each for each in found[::-1]}.values())[::-1]

    def _only_one_of(self, speaker: Record) -> list[Record]:
        known = self._register.known
        own = [each for each in known.of("Gathering") if speaker.id in each.many("speakers")]
        own = [each for each in own if each.type.lower() in self.rest] or own
        return own if len(own) == 1 else []
