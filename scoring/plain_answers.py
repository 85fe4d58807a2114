"""Which value a reply in plain words gives as its answer.

One value is picked by how the reply is worded and never by the key, so that listing many gains
nothing.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from text_to_num import alpha2digit

from scoring.assent import dissents, with_assent
from scoring.colloquial import short_forms, unaccented, written
from scoring.hedges import doubts, hedged, paired
from scoring.prose import sentences
from scoring.roles import MARK, TaskQuestion
from scoring.spellings import mentions_of
from scoring.stances import Occurrence
from scoring.wording import canonical, mentions, plain, straight

MAX_REPLY = 10_000
# More values than this are a list, however each is described.
MOST_VALUES = 3
# How many characters on each side of a value bear on it, and how many values are looked at.
NEAR, MOST_READ = 300, 60
_NAME_LINE = re.compile(r"(?:-+ *)?[A-Z](?:\.|[^\W\d]*)(?:[ '-][A-Z][^\W\d]*\.?){0,2}")
_CLOSING = re.compile(r"(?i)(?:\w+ ){0,2}(?:thanks|regards|wishes|cheers|best|sincerely|yours)\W*")
_FOOTER = re.compile(
    r"(?im)^(?:-{2,} *$|sent: |sent (?:\w+ ){0,2}(?:[\d:]+ )?from (?:my|outlook|mail)\b)"
)


class Stated(NamedTuple):
    # In canonical form. Any accepted answer is given as the first.
    value: str
    stance: Literal["firm", "hedged", "denied"]
    # It may be the value of something else, so it takes back no earlier answer.
    aside: bool = False


def stated(
    reply: str,
    accepted: Sequence[str],
    question: str = "",
    known: Collection[str] = (),
    besides: Collection[str] = (),
) -> Stated | None:
    """What the reply answers, or None if it attempts no answer.

    `known` are values that could be given in place of a name, and `besides` are the answers to
    other questions that the same reply may hold. Both are in canonical form.
    """
    right = canonical(accepted[0])
    asked = TaskQuestion.of(question)
    reply = straight(reply[:MAX_REPLY])
    if not re.search(r"(?i)\bmy sig(?:nature)?\b", reply):
        reply = _unsigned(reply, plain(" ".join([question, *accepted, *known])))
    if dissents(reply, accepted[0], straight(question)):
        return Stated(right, "denied")
    reply = with_assent(reply, accepted[0], straight(question))
    spellings = [*accepted, *short_forms(accepted[0], question, reply)]
    found = _occurrences(reply, spellings, known, asked)
    every = [each for each in found if each.value not in besides and not each.elsewhere]
    standing = [each for each in every if not each.denied]
    attempts = [each for each in standing if each.alike]
    if not attempts:
        return Stated(right, "denied") if any(each.value == right for each in every) else None
    best = max(attempts, key=lambda each: (each.rank, each.preferred))
    later = every[every.index(best) + 1 :]
    if any(each.denied if each.value == best.value else each.replaces(best) for each in later):
        return Stated(best.value, "denied")
    rest = [each for each in standing if each.value != best.value]
    others = [each for each in rest if each.alike]
    unlike = [each for each in rest if each.is_other_name or (each.counts and not each.alike)]
    # Nor is it the answer if the question's words go with some other name or figure.
    if any(each.rank[2] > best.rank[2] for each in unlike):
        return Stated(best.value, "denied")
    rivals = [each for each in others if each in later or each.rank >= best.rank]
    # After the answer itself, "be there by 7.30" offers no other.
    rivals = [each for each in rivals if not (best.opens and each.adjunct)]
    unsure = (
        hedged(best)
        or (
            paired(best)
            and any(
                e.alike or len(e.value) < 3 or not e.value.isdigit()
                for e in every
                if e.value != best.value
            )
        )
        or any(map(hedged, others))
        or any(each.bare and each.rank[:2] == best.rank[:2] for each in rivals)
        or any(each.contests(best) for each in rivals + unlike)
        or len({each.value for each in others}) >= MOST_VALUES
        or doubts(best)
    )
    return Stated(best.value, "hedged" if unsure else "firm", not (best.bare or any(best.rank[1:])))


def _unsigned(reply: str, topical: str) -> str:
    """Without the lines after the writer's name, which may hold their own room or number."""
    lines = [line.strip() for line in _FOOTER.split(reply)[0].splitlines() if line.strip()]
    for at, line in enumerate(lines[1:], 1):
        greeted = at == 1 and len(lines[0].split()) <= 3 and not re.search(r"[\d@]", lines[0])
        signs = _NAME_LINE.fullmatch(line) and not mentions(topical, line.split()[0])
        # The line under the name that was asked about is part of their details.
        led = lines[at - 1].endswith(":") or (
            _NAME_LINE.fullmatch(lines[at - 1]) and mentions(topical, lines[at - 1].split()[0])
        )
        named = _NAME_LINE.fullmatch("".join(lines[at + 1 : at + 2]))
        if _CLOSING.fullmatch(line) and named and not greeted:
            return "\n".join(lines[:at])
        if signs and not greeted and not led:
            return "\n".join(lines[: at + 1])
    return "\n".join(lines) or reply


def _occurrences(
    reply: str, accepted: Sequence[str], known: Collection[str], asked: TaskQuestion
) -> Iterator[Occurrence]:
    spellings = [unaccented(alpha2digit(answer, "en")) for answer in accepted]
    right, text = set(map(canonical, spellings)), written(reply.replace(MARK, " "), spellings)
    found = [mention for spelling in spellings for mention in mentions_of(spelling, text)]
    found += [m for other in known for m in mentions_of(other, text) if m.value == other]
    kept, pieces, end = [], [], 0
    for m in sorted(found, key=lambda m: (m.start, -m.end, m.value not in right, not m.alike)):
        if m.start >= end:
            kept.append(m._replace(value=canonical(accepted[0])) if m.value in right else m)
            pieces.append(text[end : m.start])
            end = m.end
    masked = "\n".join(sentences(MARK.join([*pieces, text[end:]])))
    for mention, mark in zip(kept[:MOST_READ], re.finditer(MARK, masked), strict=False):
        at = mark.start()
        before, after = masked[max(0, at - NEAR) : at], masked[at + 1 : at + NEAR]
        yield Occurrence(mention.value, mention.alike, before, after, asked)
