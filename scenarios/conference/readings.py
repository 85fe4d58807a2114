"""Everything that a mail about a conference might mean, from its text and the known records.

Most readings are wrong. Their cues, which cues.yaml weighs, are what tells the right ones.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from ontology.records import Fact, Record, Records
from scenarios.conference.actions.website import UpdateWebsite
from scenarios.conference.dates import Stretch, stretches
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import spans, touches
from scenarios.engine.actions.records import NoteFact
from scenarios.letters import Letter, Reading, by_name, figures, flags, mentions

NAMED = ("Gathering", "Room", "Building", "Vendor", "Equipment", "Announcement")
DETAILS = {"phone": "phone number", "affiliation": "affiliation", "job_title": "job title"}
# The property that a number may set, and how that is said.
FIGURES = {
    "Gathering": {
        "audience": '"{}" now expects {} people.',
        "minutes": '"{}" now lasts {} minutes.',
    },
    "Room": {"seats": "{} now seats {}."},
}
_PHONE = re.compile(r"\+?\d[\d ()-]{6,}\d")
Mentioned = dict[str, list[Record]]


def readings(letter: Letter, known: Records) -> Iterator[Reading]:
    reader = _Reader(letter, known)
    if reader.days:
        for passages in (letter.sentences, *((row,) for row in letter.rows)):
            yield from reader.changes(passages)
    yield from reader.updates()


class _Reader:
    def __init__(self, letter: Letter, known: Records):
        self.letter, self.known = letter, known
        self.days = tuple(sorted(span for d in known.of("Day") for span in spans(d.get("hours"))))
        self.names = by_name(record for cls in NAMED for record in known.of(cls))
        writers = (*known.of("Person"), *known.of("Organisation"))
        self.sender = next((w for w in writers if w.get("address") == letter.sender), None)
        cues = {f"from {self.sender.type if self.sender else 'a stranger'}"}
        if self.sender and self.sender.get("job_title"):
            cues.add(f"from the {self.sender.job_title}")
        self.cues = flags({"reply": letter.quoted}) | cues

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.known)

    def _mentioned(self, text: str) -> Mentioned:
        found: Mentioned = {cls: [] for cls in NAMED}
        for name in mentions(text, self.names)[0]:
            same = self.names[name]
            # Of gatherings with one title, the one whose time is given.
            if len(same) > 1:
                same = [r for r in same if r.get("start", "?").replace("T", " ") in text]
            for cls in NAMED:
                found[cls] += [record for record in same if self.known.is_a(record, cls)]
        return found

    def changes(self, passages: tuple[str, ...]) -> Iterator[Reading]:
        in_row = passages is not self.letter.sentences
        named = self._mentioned(passages[0] if in_row else self.letter.text)
        times = {s: passage for passage in passages for s in self._stretches(passage)}
        for cls, properties in FIGURES.items():
            for record in named[cls]:
                yield from self._figures(record, properties, passages, in_row)
        yield from self._budget(passages)
        yield from self._absences(times)
        yield from self._closures(named, times, passages, in_row)
        yield from self._equipment(named, passages)

    def _note(
        self, kind: str, fact: Fact, told: str, passage: str, cues: Iterable[str], slot: str = ""
    ) -> Reading:
        record = self.known[fact.record]
        cues = {*cues, *self.cues, *flags({"named here": label(record) in passage})}
        action = NoteFact(record=fact.record, property=fact.property, value=fact.value)
        slots, reach = (fact.record, slot or kind), self._reach(fact)
        return Reading(
            kind, slots, told, action, passage, frozenset(cues), fact, label(record), reach
        )

    def _reach(self, fact: Fact) -> float:
        """The share of the schedule, by importance, that the fact bears on."""
        gatherings = self.known.of("Gathering")
        record, known = self.known[fact.record], self.known
        if record.type in ("Conference", "Building", "Vendor"):
            return 1.0
        hit = [g for g in gatherings if record.id in (g.id, g.get("room"), *g.many("speakers"))]
        if fact.property == "closed":
            shut, busy = spans(fact.value), self.schedule.busy.get(record.id, {})
            hit = [known[id] for id, span in busy.items() if touches(shut, *span)]
        return sum(map(_size, hit)) / (sum(map(_size, gatherings)) or 1)

    def _figures(
        self, record: Record, properties: dict[str, str], passages: Iterable[str], in_row: bool
    ) -> Iterator[Reading]:
        earlier = {figure.value for figure in figures(self.letter.quoted)}
        for passage in passages:
            # Without names and dates, whose numbers are no figures.
            dates = [stretch.words for stretch in self._stretches(passage)]
            rest = mentions(passage, [*self.names, *dates])[1]
            for value, cues in figures(rest):
                for name, sentence in properties.items():
                    now = record.get(name) or 0
                    tests = {
                        "in a table": in_row,
                        "as known": value in map(record.get, properties),
                        "said before": value in earlier,
                        "more": value > now,
                        "far off": not now / 3 <= value <= now * 3,
                        "round": value % 15 == 0,
                    }
                    if value and value != now:
                        fact, told = Fact(record.id, name, value), (label(record), value)
                        found = cues | flags(tests)
                        yield self._note(name, fact, sentence.format(*told), passage, found, "size")

    def _stretches(self, passage: str) -> tuple[Stretch, ...]:
        # "Monday lunch" is a gathering, not a date.
        for name in self.names if "day" in passage else ():
            passage = passage.replace(name, "_")
        return stretches(passage, self.days)

    def _budget(self, passages: Iterable[str]) -> Iterator[Reading]:
        for conference in self.known.of("Conference"):
            now = conference.get("allowance", 0)
            for passage in passages:
                for value, cues in figures(passage):
                    if "money" in cues and value != now:
                        fact = Fact(conference.id, "allowance", value)
                        cues |= flags({"far off": not now / 3 <= value <= now * 3})
                        yield self._note(
                            "budget", fact, f"The budget is now {value:,}.", passage, cues
                        )

    def _absences(self, times: dict[Stretch, str]) -> Iterator[Reading]:
        speaker = self.sender
        if speaker is None or not self.known.is_a(speaker, "Speaker"):
            return
        earlier = {stretch.window for stretch in stretches(self.letter.quoted, self.days)}
        # A follow-up takes back what the mail that it quotes had said.
        kept = [window for window in speaker.many("away") if window not in earlier]
        for stretch, passage in times.items():
            if stretch.window not in speaker.many("away"):
                fact = Fact(speaker.id, "away", (*kept, stretch.window))
                told = f"{label(speaker)} is away {stretch.words}."
                cues = self._length(stretch) | flags({"said before": stretch.window in earlier})
                yield self._note("away", fact, told, passage, cues)

    def _length(self, stretch: Stretch) -> frozenset[str]:
        throughout = stretch.span == (self.days[0][0], self.days[-1][1])
        return flags({"throughout": throughout, "only a weekday": stretch.words.isalpha()})

    def _closures(
        self, named: Mentioned, times: dict[Stretch, str], passages: tuple[str, ...], in_row: bool
    ) -> Iterator[Reading]:
        whole = Stretch((self.days[0][0], self.days[-1][1]), "for the whole conference")
        buildings = {building.id for building in named["Building"]}
        places = [*named["Building"], *named["Room"], *named["Vendor"]]
        for record in places or self.known.of("Conference"):
            kind = f"{record.type.lower()} closed"
            own = next((each for each in passages if label(record) in each), "")
            undated = {whole: own} if places and not in_row else {}
            for stretch, passage in (times or undated).items():
                if self.schedule.closed(record.id).count(stretch.span):
                    continue
                tests = {
                    "in a table": in_row,
                    "no date": not times,
                    "its building too": record.get("building") in buildings,
                    "rooms named": named["Room"] and record.type != "Room",
                    "other rooms named": any(
                        r.get("building") != record.id for r in named["Room"] if r is not record
                    ),
                    "equipment named": named["Equipment"],
                    "gathering named": named["Gathering"],
                }
                fact = Fact(record.id, "closed", (*record.many("closed"), stretch.window))
                name = label(record) if places else "The whole site"
                told = f"{name} is closed {stretch.words}."
                cues = self._length(stretch) | flags(tests)
                yield self._note(kind, fact, told, passage, cues, "use")
                for hold in self.known.of("Reservation") if times else ():
                    if hold.room == record.id and not hold.get("firm"):
                        yield from self._hold(hold, stretch, passage)

    def _hold(self, hold: Record, stretch: Stretch, passage: str) -> Iterator[Reading]:
        day, holder = self.known[hold.day], self.known.get(hold.get("holder", ""))
        if stretch.span in spans(day.get("hours")):
            told = f"The booking of {label(self.known[hold.room])} on {label(day)} cannot be moved."
            cues = flags({"holder named": holder and label(holder) in self.letter.text})
            reading = self._note("firm", Fact(hold.id, "firm", True), told, passage, cues)
            # It is a rival of the room's being closed.
            yield replace(reading, slot=(hold.room, "use"))

    def _equipment(self, named: Mentioned, passages: Iterable[str]) -> Iterator[Reading]:
        for item in named["Equipment"]:
            name = label(item)
            passage = next((each for each in passages if name.lower() in each.lower()), "")
            for room in named["Room"]:
                if item.id in room.many("equipment"):
                    left = tuple(id for id in room.many("equipment") if id != item.id)
                    fact = Fact(room.id, "equipment", left or None)
                    yield self._note("broken", fact, f"{label(room)} has no {name}.", passage, ())
            for gathering in named["Gathering"]:
                if item.id not in gathering.many("needs"):
                    fact = Fact(gathering.id, "needs", (*gathering.many("needs"), item.id))
                    told = f'"{label(gathering)}" now needs a {name}.'
                    yield self._note("needs", fact, told, passage, ())

    def updates(self) -> Iterator[Reading]:
        letter = self.letter
        values = [pair for pair in letter.quotations if pair[0].rstrip(".,") not in self.names]
        values += [(found, each) for each in letter.sentences for found in _PHONE.findall(each)]
        if not values:
            return
        profiles = self.known.of("Profile")
        notices = self._mentioned(f"{letter.text}\n{letter.quoted}")["Announcement"]
        targets = [(notice, "text") for notice in notices]
        for profile in profiles:
            if self.sender and profile.get("about") == self.sender.id:
                targets += [(profile, name) for name in DETAILS]
        for value, passage in dict(values).items():
            for entry, name in targets:
                if value == entry.get(name):
                    continue
                tests: dict[str, Any] = {
                    "like a phone number": _PHONE.fullmatch(value),
                    "others have it": any(other.get(name) == value for other in profiles),
                    "others have it as another detail": any(
                        other.get(each) == value
                        for other in profiles
                        for each in DETAILS.keys() - {name}
                    ),
                    "old value given": entry.get(name) and entry.get(name) in letter.text,
                    "said before": value in letter.quoted,
                    "entry in quotes": f'"{label(entry)}"' in letter.text + letter.quoted,
                }
                yield Reading(
                    name,
                    (entry.id, "website"),
                    f'Set the {DETAILS.get(name, name)} of {label(entry)} online to "{value}".',
                    UpdateWebsite.model_validate(
                        {"entry": entry.id, "property": name, "value": value}
                    ),
                    passage,
                    self.cues | flags(tests),
                    Fact(entry.id, name, value),
                )


def _size(gathering: Record) -> float:
    return gathering.get("importance", 1) * gathering.get("audience", 1)
