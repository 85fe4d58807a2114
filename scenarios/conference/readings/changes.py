"""Everything that a mail about a conference might mean, from its text and the known records.

Most readings are wrong. Their cues, which cues.yaml weighs, are what tells the right ones.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from ontology.records import Fact, Record, Records
from scenarios.conference.readings.context import LetterInContext
from scenarios.conference.readings.dates import in_words
from scenarios.conference.readings.mentions import Named, Register
from scenarios.conference.readings.website import updates
from scenarios.conference.schedule import label
from scenarios.conference.times import Span, spans, window
from scenarios.engine.actions.mail import SendMail
from scenarios.letters import Letter, Reading, flags, lowered, negated, stems

# The property that a number may set, and how that is said.
FIGURES = {
    "audience": '"{}" now expects {} people.',
    "minutes": '"{}" now lasts {} minutes.',
    "seats": "{} now seats {}.",
}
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
    mail = LetterInContext(letter, known, Register(known))
    if mail.days:
        yield from islice(_changes(mail), MOST_READINGS)
        for row in letter.rows:
            line = replace(letter, sentences=(row,), text=row, quoted="", earlier=())
            yield from _changes(LetterInContext(line, known, mail.register, mail))
    for update in updates(letter, mail.register, mail.sender):
        yield replace(update, cues=update.cues | mail.cues)


def _changes(mail: LetterInContext) -> Iterator[Reading]:
    for gathering in mail.gatherings:
        yield from _figures(mail, gathering, ("audience", "minutes"))
    for room in mail.named.rooms:
        yield from _figures(mail, room, ("seats",))
    yield from _closures(mail)
    yield from _equipment(mail)
    if not mail.in_row:
        yield from _budget(mail)
        yield from _relations(mail)
        yield from _absences(mail, mail.speaker) if mail.speaker else _granted(mail)
        yield from _questions(mail)


def _figures(
    mail: LetterInContext, mention: Named, properties: tuple[str, ...]
) -> Iterator[Reading]:
    record, slot = mention.record, (mention.record.id, "size")
    earlier = {figure.value for figure in mail.numbers(mail.letter.quoted)}
    for passage in mail.clauses:
        for value, cues in mail.numbers(passage):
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
                if name == "audience" and not mail.in_row:
                    meant["extra audience"] = now + value
                for kind, total in meant.items():
                    if total != now:
                        told = FIGURES[name].format(label(record), total)
                        fact = Fact(record.id, name, total)
                        yield mail.note(kind, fact, told, passage, cues | flags(tests), slot)


def _granted(mail: LetterInContext) -> Iterator[Reading]:
    """The length that a speaker asked for in an earlier mail, now that somebody answers."""
    for person in mail.others:
        for asking in mail.letter.earlier:
            if asking.sender == person.get("address"):
                for found in _changes(LetterInContext(asking, mail.known, mail.register)):
                    if found.kind == "minutes" and "before minutes" in found.cues:
                        cues = mail.cues | (found.cues & {"after from", "more"})
                        passage = mail.letter.text
                        yield replace(found, kind="granted", passage=passage, cues=cues)


def _budget(mail: LetterInContext) -> Iterator[Reading]:
    for conference in mail.known.of("Conference"):
        now = conference.get("allowance", 0)
        for passage in mail.clauses:
            for value, cues in mail.numbers(passage):
                if "money" in cues and value != now:
                    fact = Fact(conference.id, "allowance", value)
                    cues |= flags({"far off": not now / 3 <= value <= now * 3})
                    told = f"The budget is now {value:,}."
                    yield mail.note("budget", fact, told, passage, cues)


def _absences(mail: LetterInContext, speaker: Record) -> Iterator[Reading]:
    id, name, away = speaker.id, label(speaker), spans(speaker.get("away"))
    quoted = [s for line in mail.letter.quoted.splitlines() for s in mail.when(line).spans]
    for span, passage in mail.times.items():
        said, slot = in_words(span, mail.days), (id, window(span))
        cues = flags({"throughout": span == mail.throughout, "said before": span in quoted})
        cues |= flags({"not of themselves": not _OWN.search(lowered(passage))})
        for kind, verb in (("away", "is away"), ("avoids", "would rather not speak")):
            if span not in away and span not in spans(speaker.get(kind)):
                fact, told = Fact(id, kind, window(span)), f"{name} {verb} {said}."
                yield mail.note(kind, fact, told, passage, cues, slot, "add")
    new = flags({"another time": mail.times.keys() - {*away, *quoted}})
    for span in away:
        if span in quoted or span in mail.times:
            told = f"{name} is no longer away {in_words(span, mail.days)}."
            fact, passage = Fact(id, "away", window(span)), " ".join(mail.letter.sentences)
            yield mail.note("not away", fact, told, passage, new, mode="remove")
    for other in () if mail.times else mail.named.in_full("Person"):
        for span in set(spans(other.record.get("away"))[-1:]).difference(away):
            fact = Fact(id, "away", window(span))
            told = f"{name} is away {in_words(span, mail.days)}."
            yield mail.note("away too", fact, told, mail.saying(other), (), mode="add")


def _closures(mail: LetterInContext) -> Iterator[Reading]:
    places = [*mail.named.places, *mail.named.in_full("Vendor")]
    rooms = [each.record for each in mail.named.rooms]
    buildings = {each.record.id for each in places} - {room.id for room in rooms}
    inside = Counter(room.get("building") for room in rooms)
    dated = mail.times or any(mail.when(each).elsewhere for each in mail.clauses)
    numbers = [figure.value for each in mail.clauses for figure in mail.numbers(each)]
    lasting = mail.times.keys() <= {mail.throughout}
    tests = {
        "no date": not mail.times,
        "another date": dated and not mail.times,
        "said to be throughout": not mail.times and _THROUGHOUT.search(mail.named.rest),
        "somebody named": not mail.times and mail.others,
        "equipment named": lasting and mail.named.in_full("Equipment"),
        "gathering named": mail.named.in_full("Gathering"),
    }
    for mention in places:
        record, own = mention.record, mail.saying(mention)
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
                "only near it": _NEAR.search(mail.named.rest[: mention.at][-40:]),
            }
        )
        times = mail.times or ({} if mail.in_row else {mail.throughout: own})
        for span, passage in times.items():
            # What is said of the place counts, and not what else happens at that time.
            said = passage if mail.mentions(passage).places else own or passage
            yield from _closed(mail, record, span, said, cues)
    if mail.times and not rooms and not mail.in_row:
        linked, words = _linked(mail)
        shared = {f"{min(words, 3)} words shared"}
        site = flags({"whole site": _SITE.search(mail.named.rest), "a place named": places})
        for span, passage in mail.times.items():
            for conference in mail.known.of("Conference"):
                yield from _closed(mail, conference, span, passage, flags(tests) | site)
            for room in linked:
                for found in _closed(mail, room, span, passage, shared):
                    yield replace(found, kind="closed meanwhile")


def _closed(
    mail: LetterInContext, record: Record, span: Span, passage: str, cues: Iterable[str]
) -> Iterator[Reading]:
    if span in mail.schedule.closed(record.id):
        return
    name = "The whole site" if record.type == "Conference" else label(record)
    fact, slot = Fact(record.id, "closed", window(span)), (record.id, window(span))
    told = f"{name} is closed {in_words(span, mail.days)}."
    cues = flags({"throughout": span == mail.throughout}).union(cues)
    yield mail.note(f"{record.type.lower()} closed", fact, told, passage, cues, slot, "add")
    for (room, day), hold in mail.schedule.reservations.items():
        if room == record.id and not hold.get("firm") and span == mail.schedule.days.get(day):
            holder = mail.known.get(hold.get("holder", ""))
            told = f"The booking of {name} on {label(mail.known[day])} cannot be moved."
            named = flags({"holder named": holder and label(holder) in mail.letter.text})
            yield mail.note("firm", Fact(hold.id, "firm", True), told, passage, named, slot)


def _linked(mail: LetterInContext) -> tuple[list[Record], int]:
    """The room of an earlier mail with no date that has rare words in common with this one."""
    earlier, own = mail.letter.earlier, stems(mail.named.rest)
    shared = [own & stems(each.text) for each in earlier]
    counts = Counter(word for words in shared for word in words)
    rare = [sum(counts[word] == 1 and len(word) > 3 for word in words) for words in shared]
    for words, at in sorted(((n, at) for at, n in enumerate(rare) if n), reverse=True):
        if _MEANWHILE.search(lowered(earlier[at].text)):
            first = LetterInContext(earlier[at], mail.known, mail.register)
            waiting = first.sender and not first.speaker and not first.times
            if waiting and len(first.named.rooms) == 1:
                return [first.named.rooms[0].record], words
    return [], 0


def _equipment(mail: LetterInContext) -> Iterator[Reading]:
    for item in mail.named.in_full("Equipment"):
        id, name, passage = item.record.id, label(item.record), mail.saying(item)
        for room, *_ in mail.named.rooms:
            if id in room.many("equipment"):
                fact, told = Fact(room.id, "equipment", id), f"{label(room)} has no {name}."
                yield mail.note("broken", fact, told, passage, (), mode="remove")
        for gathering, *_ in mail.gatherings or mail.mentions("my talk").gatherings:
            if id not in gathering.many("needs"):
                fact = Fact(gathering.id, "needs", id)
                told = f'"{label(gathering)}" now needs a {name}.'
                own = mail.speaker and mail.speaker.id in gathering.many("speakers")
                yield mail.note("needs", fact, told, passage, flags({"own": own}), mode="add")


def _relations(mail: LetterInContext) -> Iterator[Reading]:
    body = "\n".join(mail.letter.sentences)
    named = mail.mentions(body)
    if len(named.gatherings) < 2:
        return
    first, second = sorted(named.gatherings[:2], key=lambda each: each.at)
    order, slot = _first_is_later(named.rest, first.at, second.at), ("order",)
    for sign, (one, *_), (other, *_) in ((1, first, second), (-1, second, first)):
        a, b = label(one), label(other)
        if other.id not in one.many("follows"):
            cues = flags({"said to be later": sign * order > 0, "named first": sign > 0})
            fact, told = Fact(one.id, "follows", other.id), f'"{a}" must come after "{b}".'
            yield mail.note("follows", fact, told, body, cues, slot, "add")
        if sign > 0 and other.id not in one.many("shares_audience"):
            fact = Fact(one.id, "shares_audience", other.id)
            told = f'"{a}" and "{b}" must not overlap.'
            yield mail.note("same audience", fact, told, body, (), slot, "add")


def _questions(mail: LetterInContext) -> Iterator[Reading]:
    """News with its time or its figure left out, and somebody to ask."""
    letter = mail.letter
    if mail.times or not mail.sender or letter.quoted:
        return
    others = mail.others
    staff = next((each for each in others if not mail.known.is_a(each, "Speaker")), None)
    questions: list[tuple[str, Record, str]] = []
    if mail.speaker and not others:
        question = "When exactly are you away? Which day and times can you not come?"
        questions.append(("ask speaker", mail.speaker, question))
    elif staff and not mail.speaker:
        for room, *_ in mail.named.rooms[:1]:
            questions.append(("ask closure", staff, f"When is {label(room)} closed?"))
        for gathering, *_ in mail.gatherings[:1]:
            question = f'How many people are now expected at "{label(gathering)}"?'
            questions.append(("ask audience", staff, question))
    for kind, person, question in questions:
        if address := person.get("address"):
            action = SendMail(to=[address], subject=question.partition("?")[0], body=question)
            told, cues = f"Ask {label(person)}: {question}", mail.cues
            cues |= flags({"a figure": mail.numbers(letter.text)})
            yield Reading(kind, (letter.id, "ask"), told, action, letter.text, cues)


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
