"""Everything that a mail about a conference might mean, from its text and the known records.

Most readings are wrong. Their cues, which cues.yaml weighs, are what tells the right ones.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

from ontology.records import Fact, Record, Records
from scenarios.conference.dates import Times, in_words, when
from scenarios.conference.mentions import Mentions, Named, Register
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import Span, spans, touches, window
from scenarios.conference.website_readings import updates, values_in
from scenarios.engine.actions.mail import SendMail
from scenarios.engine.actions.records import NoteFact
from scenarios.letters import (
    Figure,
    Letter,
    Reading,
    clauses,
    figures,
    flags,
    lowered,
    negated,
    stems,
)
from scenarios.name_finding import in_full

# The property that a number may set, and how that is said.
FIGURES = {
    "audience": '"{}" now expects {} people.',
    "minutes": '"{}" now lasts {} minutes.',
    "seats": "{} now seats {}.",
}
# Smaller numbers are seldom figures: "one of them", "my second mail".
LEAST = 5
# Every name goes with every figure and time, so a long list of them must stop somewhere.
MOST_READINGS = 1000
_MEANWHILE = re.compile(r"\b(?:while|whilst|during|duration|as long as|when|throughout|length of)")
_THROUGHOUT = re.compile(
    r"(?:whole|entire|all|throughout|duration|during|for|any|rest)\b(?: \w+){0,3}"
    r" (?:conference|week)|further notice|(?:four|4) days|throughout\W*$"
)
_NEAR = re.compile(
    r"\b(?:outside|next to|next door to|beside|near|opposite|behind|above|below) (?:the )?$"
)
_OWN = re.compile(r"\b(?:i|me|myself|we|us)\b|\bmy (?:talk|session|slot|availab|absence)")
_SITE = re.compile(r"\b(?:campus|site|university|building|(?:all|every|no) (?:\w+ )?room)")
_LATER = re.compile(
    r"\b(?:(after|follows?\b|following|until|till|once|later|builds? on|depends|relies|assumes|wait"
    r"|continu|sequel|draws on)|before|preced|ahead|prior|earlier|followed|first|leads?\b|prepar)"
)


def readings(letter: Letter, known: Records) -> Iterator[Reading]:
    reader = _Reader(letter, known, Register(known))
    if reader.days:
        yield from islice(reader.changes(), MOST_READINGS)
        for row in letter.rows:
            line = replace(letter, sentences=(row,), text=row, quoted="", earlier=())
            yield from _Reader(line, known, reader.register, reader).changes()
    for update in updates(letter, reader.register, reader.sender):
        yield replace(update, cues=update.cues | reader.cues)


class _Reader:
    """Of a letter's own words, or of one row of a table that is attached to `whole`."""

    def __init__(
        self, letter: Letter, known: Records, register: Register, whole: "_Reader | None" = None
    ):
        self.letter, self.known, self.register, self.in_row = letter, known, register, bool(whole)
        self.schedule: Schedule = whole.schedule if whole else Schedule(known)
        self.days = tuple(self.schedule.days.values())
        self.sender: Record | None = whole.sender if whole else self._writer(letter)
        cues = {f"from {self.sender.type if self.sender else 'a stranger'}"}
        if self.sender and self.sender.get("job_title"):
            cues.add(f"from the {self.sender.job_title}")
        tests = {
            "reply": letter.quoted,
            "in a table": whole,
            "a value": values_in(letter, register),
        }
        self.cues = flags(tests) | cues
        self.speaker = self.sender if self.sender and known.is_a(self.sender, "Speaker") else None
        self.named = self._mentions(letter.text)

    def _writer(self, letter: Letter) -> Record | None:
        people, bodies = (self.known.derived(c, _by_address) for c in ("Person", "Organisation"))
        return people.get(letter.sender) or bodies.get(letter.sender)

    def _mentions(self, text: str) -> Mentions:
        return Mentions(text, self.register, self.speaker)

    def _when(self, passage: str) -> Times:
        # Without names: "Monday lunch" is a gathering, and "Cedar 210" no figure.
        return when(in_full(passage, self.register.names)[1], self.days)

    @property
    def throughout(self) -> Span:
        return self.days[0][0], self.days[-1][1]

    @cached_property
    def clauses(self) -> list[str]:
        return [clause for sentence in self.letter.sentences for clause in clauses(sentence)]

    @cached_property
    def times(self) -> dict[Span, str]:
        """Each with its clause."""
        found = {span: each for each in self.clauses for span in self._when(each).spans}
        if not found and not self.letter.quoted:
            found = dict.fromkeys(self._when(self.letter.subject).spans, self.letter.subject)
        # A day or the week that the mail goes on to narrow down was only its heading.
        return {
            span: clause
            for span, clause in found.items()
            if not any(span != other and span[0] <= other[0] < span[1] for other in found)
            or span not in (*self.days, self.throughout)
        }

    @cached_property
    def gatherings(self) -> list[Named]:
        """All that are named in full, or else the likeliest."""
        before = self._mentions(self.letter.quoted)
        found = self.named.in_full("Gathering") or before.in_full("Gathering")[:1]
        return found or [*before.gatherings[:1], *self.named.gatherings][:1]

    @cached_property
    def _others(self) -> list[Record]:
        return [m.record for m in self.named.in_full("Person") if m.record is not self.sender]

    def _saying(self, mention: Named) -> str:
        """The clause in which it stands."""
        text, at = lowered(self.letter.text), mention.at
        words = text[at : at + 5].strip()
        name = lowered(label(mention.record))
        found = (c for wanted in (name, words) for c in self.clauses if wanted in lowered(c))
        return next(found, "")

    def changes(self) -> Iterator[Reading]:
        for gathering in self.gatherings:
            yield from self._figures(gathering, ("audience", "minutes"), self.clauses)
        for room in self.named.rooms:
            yield from self._figures(room, ("seats",), self.clauses)
        yield from self._closures()
        yield from self._equipment()
        if not self.in_row:
            yield from self._budget()
            yield from self._relations()
            yield from self._absences(self.speaker) if self.speaker else self._granted()
            yield from self._questions()

    def _note(
        self,
        kind: str,
        fact: Fact,
        told: str,
        passage: str,
        cues: Iterable[str],
        slot: tuple[str, ...] = (),
        mode: Any = "replace",
    ) -> Reading:
        """With another `mode`, the fact's value is the one to add or remove."""
        id, name, value = fact
        topic = (id, name) if mode == "replace" else (id, name, str(value))
        given: Any = value if mode == "replace" else (value,)
        action = NoteFact(record=id, property=name, value=given, mode=mode)
        about = "" if kind == "not away" else label(self.known[id])
        after, reach = action.fact(self.known), partial(self._reach, fact)
        cues = self.cues.union(cues)
        return Reading(kind, slot or topic, told, action, passage, cues, after, about, reach, topic)

    def _reach(self, fact: Fact) -> float:
        """The share of the schedule, by importance, that the fact bears on."""
        record, known, gatherings = self.known[fact.record], self.known, self.schedule.gatherings
        if record.type in ("Conference", "Building", "Vendor"):
            return 1.0
        hit = [g for g in gatherings if record.id in (g.id, g.get("room"), *g.many("speakers"))]
        if fact.property == "closed":
            shut, busy = spans(fact.value), self.schedule.busy.get(record.id, {})
            hit = [known[id] for id, span in busy.items() if touches(shut, *span)]
        return sum(map(_size, hit)) / (sum(map(_size, gatherings)) or 1)

    # Numbers

    def _numbers(self, passage: str) -> tuple[Figure, ...]:
        return tuple(each for each in figures(self._when(passage).rest) if each.value >= LEAST)

    def _figures(
        self, mention: Named, properties: tuple[str, ...], passages: Iterable[str]
    ) -> Iterator[Reading]:
        record, slot = mention.record, (mention.record.id, "size")
        earlier = {figure.value for figure in self._numbers(self.letter.quoted)}
        for passage in passages:
            for value, cues in self._numbers(passage):
                if mention.loosely and str(value) in label(record):
                    continue
                for name in properties:
                    now = record.get(name) or 0
                    tests = {
                        "as known": value in map(record.get, properties),
                        "said before": value in earlier,
                        "more": value > now,
                        "far off": not now / 3 <= value <= now * 3,
                        "round": value % 15 == 0,
                        "named loosely": mention.loosely,
                    }
                    meant = {name: value}
                    if name == "audience" and not self.in_row:
                        meant["extra audience"] = now + value
                    for kind, total in meant.items():
                        if total != now:
                            told = FIGURES[name].format(label(record), total)
                            fact = Fact(record.id, name, total)
                            yield self._note(kind, fact, told, passage, cues | flags(tests), slot)

    def _granted(self) -> Iterator[Reading]:
        """The length that a speaker asked for in an earlier mail, now that somebody answers."""
        for person in self._others:
            for asking in self.letter.earlier:
                if asking.sender == person.get("address"):
                    for found in _Reader(asking, self.known, self.register).changes():
                        if found.kind == "minutes" and "before minutes" in found.cues:
                            cues = self.cues | (found.cues & {"after from", "more"})
                            passage = self.letter.text
                            yield replace(found, kind="granted", passage=passage, cues=cues)

    def _budget(self) -> Iterator[Reading]:
        for conference in self.known.of("Conference"):
            now = conference.get("allowance", 0)
            for passage in self.clauses:
                for value, cues in self._numbers(passage):
                    if "money" in cues and value != now:
                        fact = Fact(conference.id, "allowance", value)
                        cues |= flags({"far off": not now / 3 <= value <= now * 3})
                        told = f"The budget is now {value:,}."
                        yield self._note("budget", fact, told, passage, cues)

    # Times

    def _length(self, span: Span) -> frozenset[str]:
        return flags({"throughout": span == self.throughout})

    def _absences(self, speaker: Record) -> Iterator[Reading]:
        id, name, away = speaker.id, label(speaker), spans(speaker.get("away"))
        quoted = [s for line in self.letter.quoted.splitlines() for s in self._when(line).spans]
        for span, passage in self.times.items():
            said, slot = in_words(span, self.days), (id, window(span))
            cues = self._length(span) | flags({"said before": span in quoted})
            cues |= flags({"not of themselves": not _OWN.search(lowered(passage))})
            for kind, verb in (("away", "is away"), ("avoids", "would rather not speak")):
                if span not in away and span not in spans(speaker.get(kind)):
                    fact, told = Fact(id, kind, window(span)), f"{name} {verb} {said}."
                    yield self._note(kind, fact, told, passage, cues, slot, "add")
        new = flags({"another time": self.times.keys() - {*away, *quoted}})
        for span in away:
            if span in quoted or span in self.times:
                told = f"{name} is no longer away {in_words(span, self.days)}."
                fact, passage = Fact(id, "away", window(span)), " ".join(self.letter.sentences)
                yield self._note("not away", fact, told, passage, new, mode="remove")
        for other in () if self.times else self.named.in_full("Person"):
            for span in set(spans(other.record.get("away"))[-1:]).difference(away):
                fact = Fact(id, "away", window(span))
                told = f"{name} is away {in_words(span, self.days)}."
                yield self._note("away too", fact, told, self._saying(other), (), mode="add")

    def _closures(self) -> Iterator[Reading]:
        places = [*self.named.places, *self.named.in_full("Vendor")]
        rooms = [each.record for each in self.named.rooms]
        buildings = {each.record.id for each in places} - {room.id for room in rooms}
        inside = Counter(room.get("building") for room in rooms)
        dated = self.times or any(self._when(each).elsewhere for each in self.clauses)
        numbers = [figure.value for each in self.clauses for figure in self._numbers(each)]
        lasting = self.times.keys() <= {self.throughout}
        tests = {
            "no date": not self.times,
            "another date": dated and not self.times,
            "said to be throughout": not self.times and _THROUGHOUT.search(self.named.rest),
            "somebody named": not self.times and self._others,
            "equipment named": lasting and self.named.in_full("Equipment"),
            "gathering named": self.named.in_full("Gathering"),
        }
        for mention in places:
            record, own = mention.record, self._saying(mention)
            building = record.get("building")
            cues = flags(tests) | flags(
                {
                    "named loosely": mention.loosely,
                    "its building too": building in buildings and inside[building] > 1,
                    "one of its rooms named": inside[record.id] == 1,
                    "several of its rooms named": inside[record.id] > 1,
                    "other rooms named": any(
                        room.get("building") != record.id for room in rooms if room is not record
                    ),
                    "a figure": lasting
                    and any(n < 10**4 and str(n) not in label(record) for n in numbers),
                    "only near it": _NEAR.search(self.named.rest[: mention.at][-40:]),
                }
            )
            times = self.times or ({} if self.in_row else {self.throughout: own})
            for span, passage in times.items():
                # What is said of the place counts, and not what else happens at that time.
                said = passage if self._mentions(passage).places else own or passage
                yield from self._closed(record, span, said, cues)
        if self.times and not rooms and not self.in_row:
            linked, words = self._linked()
            shared = {f"{min(words, 3)} words shared"}
            site = flags({"whole site": _SITE.search(self.named.rest), "a place named": places})
            for span, passage in self.times.items():
                for conference in self.known.of("Conference"):
                    yield from self._closed(conference, span, passage, flags(tests) | site)
                for room in linked:
                    for found in self._closed(room, span, passage, shared):
                        yield replace(found, kind="closed meanwhile")

    def _closed(
        self, record: Record, span: Span, passage: str, cues: Iterable[str]
    ) -> Iterator[Reading]:
        if span in self.schedule.closed(record.id):
            return
        name = "The whole site" if record.type == "Conference" else label(record)
        fact, slot = Fact(record.id, "closed", window(span)), (record.id, window(span))
        told = f"{name} is closed {in_words(span, self.days)}."
        cues = self._length(span).union(cues)
        yield self._note(f"{record.type.lower()} closed", fact, told, passage, cues, slot, "add")
        for (room, day), hold in self.schedule.reservations.items():
            if room == record.id and not hold.get("firm") and span == self.schedule.days.get(day):
                holder = self.known.get(hold.get("holder", ""))
                told = f"The booking of {name} on {label(self.known[day])} cannot be moved."
                named = flags({"holder named": holder and label(holder) in self.letter.text})
                yield self._note("firm", Fact(hold.id, "firm", True), told, passage, named, slot)

    def _linked(self) -> tuple[list[Record], int]:
        """The room of an earlier mail with no date that has rare words in common with this one."""
        earlier, own = self.letter.earlier, stems(self.named.rest)
        shared = [own & stems(each.text) for each in earlier]
        counts = Counter(word for words in shared for word in words)
        rare = [sum(counts[word] == 1 and len(word) > 3 for word in words) for words in shared]
        for words, at in sorted(((n, at) for at, n in enumerate(rare) if n), reverse=True):
            if _MEANWHILE.search(lowered(earlier[at].text)):
                first = _Reader(earlier[at], self.known, self.register)
                waiting = first.sender and not first.speaker and not first.times
                if waiting and len(first.named.rooms) == 1:
                    return [first.named.rooms[0].record], words
        return [], 0

    # Equipment, order and questions

    def _equipment(self) -> Iterator[Reading]:
        for item in self.named.in_full("Equipment"):
            id, name, passage = item.record.id, label(item.record), self._saying(item)
            for room, *_ in self.named.rooms:
                if id in room.many("equipment"):
                    fact, told = Fact(room.id, "equipment", id), f"{label(room)} has no {name}."
                    yield self._note("broken", fact, told, passage, (), mode="remove")
            for gathering, *_ in self.gatherings or self._mentions("my talk").gatherings:
                if id not in gathering.many("needs"):
                    fact = Fact(gathering.id, "needs", id)
                    told = f'"{label(gathering)}" now needs a {name}.'
                    own = self.speaker and self.speaker.id in gathering.many("speakers")
                    yield self._note("needs", fact, told, passage, flags({"own": own}), mode="add")

    def _relations(self) -> Iterator[Reading]:
        body = "\n".join(self.letter.sentences)
        named = self._mentions(body)
        if len(named.gatherings) < 2:
            return
        first, second = sorted(named.gatherings[:2], key=lambda each: each.at)
        order, slot = _first_is_later(named.rest, first.at, second.at), ("order",)
        for sign, (one, *_), (other, *_) in ((1, first, second), (-1, second, first)):
            a, b = label(one), label(other)
            if other.id not in one.many("follows"):
                cues = flags({"said to be later": sign * order > 0, "named first": sign > 0})
                fact, told = Fact(one.id, "follows", other.id), f'"{a}" must come after "{b}".'
                yield self._note("follows", fact, told, body, cues, slot, "add")
            if sign > 0 and other.id not in one.many("shares_audience"):
                fact = Fact(one.id, "shares_audience", other.id)
                told = f'"{a}" and "{b}" must not overlap.'
                yield self._note("same audience", fact, told, body, (), slot, "add")

    def _questions(self) -> Iterator[Reading]:
        """News with its time or its figure left out, and somebody to ask."""
        letter = self.letter
        if self.times or not self.sender or letter.quoted:
            return
        others = self._others
        staff = next((each for each in others if not self.known.is_a(each, "Speaker")), None)
        questions: list[tuple[str, Record, str]] = []
        if self.speaker and not others:
            question = "When exactly are you away? Which day and times can you not come?"
            questions.append(("ask speaker", self.speaker, question))
        elif staff and not self.speaker:
            for room, *_ in self.named.rooms[:1]:
                questions.append(("ask closure", staff, f"When is {label(room)} closed?"))
            for gathering, *_ in self.gatherings[:1]:
                question = f'How many people are now expected at "{label(gathering)}"?'
                questions.append(("ask audience", staff, question))
        for kind, person, question in questions:
            if address := person.get("address"):
                action = SendMail(to=[address], subject=question.partition("?")[0], body=question)
                told, cues = f"Ask {label(person)}: {question}", self.cues
                cues |= flags({"a figure": self._numbers(letter.text)})
                yield Reading(kind, (letter.id, "ask"), told, action, letter.text, cues)


def _by_address(writers: list[Record]) -> dict[str, Record]:
    return {each.get("address"): each for each in reversed(writers)}


def _size(gathering: Record) -> float:
    return gathering.get("importance", 1) * gathering.get("audience", 1)


def _first_is_later(text: str, first: int, second: int) -> int:
    """Above 0 if the gathering named first is to come later, and below 0 if earlier."""
    start = text.rfind("\n", 0, first) + 1
    for link in [*_LATER.finditer(text, first, second)][::-1] or _LATER.finditer(text, start):
        later = bool(link[1])
        # "A cannot start before B", but "A cannot start until B".
        later ^= negated(text, link.start()) and link[0] not in ("until", "till")
        # "After A, B", and "A ... B must come after".
        later ^= not first < link.start() < second
        return 1 if later else -1
    return 0
