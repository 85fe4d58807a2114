"""A letter beside the known records: who wrote it, and the names, times and numbers in it."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import Any

from ontology.records import Fact, Record, Records
from scenarios.conference.readings.dates import Times, when
from scenarios.conference.readings.mentions import Mentions, Named, Register
from scenarios.conference.readings.website import values_in
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import Span, spans, touches
from scenarios.engine.actions.records import NoteFact
from scenarios.letters import Figure, Letter, Reading, clauses, figures, flags, lowered
from scenarios.name_finding import in_full

# Smaller numbers are seldom figures: "one of them", "my second mail".
LEAST = 5


class LetterInContext:
    """Of a letter's own words, or of one row of a table that is attached to `whole`."""

    def __init__(
        self,
        letter: Letter,
        known: Records,
        register: Register,
        whole: "LetterInContext | None" = None,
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
        self.named = self.mentions(letter.text)

    def _writer(self, letter: Letter) -> Record | None:
        people, bodies = (self.known.derived(c, _by_address) for c in ("Person", "Organisation"))
        return people.get(letter.sender) or bodies.get(letter.sender)

    def mentions(self, text: str) -> Mentions:
        return Mentions(text, self.register, self.speaker)

    def when(self, passage: str) -> Times:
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
        found = {span: each for each in self.clauses for span in self.when(each).spans}
        if not found and not self.letter.quoted:
            found = dict.fromkeys(self.when(self.letter.subject).spans, self.letter.subject)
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
        before = self.mentions(self.letter.quoted)
        found = self.named.in_full("Gathering") or before.in_full("Gathering")[:1]
        return found or [*before.gatherings[:1], *self.named.gatherings][:1]

    @cached_property
    def others(self) -> list[Record]:
        return [m.record for m in self.named.in_full("Person") if m.record is not self.sender]

    def saying(self, mention: Named) -> str:
        """The clause in which it stands."""
        text, at = lowered(self.letter.text), mention.at
        words = text[at : at + 5].strip()
        name = lowered(label(mention.record))
        found = (c for wanted in (name, words) for c in self.clauses if wanted in lowered(c))
        return next(found, "")

    def note(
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

    def numbers(self, passage: str) -> tuple[Figure, ...]:
        return tuple(each for each in figures(self.when(passage).rest) if each.value >= LEAST)


def _by_address(writers: list[Record]) -> dict[str, Record]:
    return {each.get("address"): each for each in reversed(writers)}


def _size(gathering: Record) -> float:
    return gathering.get("importance", 1) * gathering.get("audience", 1)
