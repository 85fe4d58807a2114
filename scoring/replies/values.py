"""The values that a reply holds, and its words around them."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from text_to_num import alpha2digit

from scoring.prose import sentences
from scoring.replies.assent import with_assent
from scoring.replies.colloquial import short_forms, unaccented, written
from scoring.spellings import Mention, mentions_of
from scoring.wording import canonical, mentions, plain, straight

MAX_REPLY = 10_000
# Stands in the text for each value.
MARK = "\ue000"
_NAME_LINE = re.compile(r"(?:-+ *)?[A-Z](?:\.|[^\W\d]*)(?:[ '-][A-Z][^\W\d]*\.?){0,2}")
_GREETING = re.compile(r"(?m)(?:\b(?:Hi|Hello|Hey|Dear|Morning) |^ *)[A-Z]\w+(?=,|$)")
_CLOSING = re.compile(r"(?i)(?:\w+ ){0,2}(?:thanks|regards|wishes|cheers|best|sincerely|yours)\W*")
_FOOTER = re.compile(
    r"(?im)^(?:-{2,} *$|sent: |sent (?:\w+ ){0,2}(?:[\d:]+ )?from (?:my|outlook|mail)\b)"
)


class MarkedReply(NamedTuple):
    # In standard spelling, with a sentence on each line.
    text: str
    # One for each MARK. Any accepted answer has the value of the first.
    values: list[Mention]
    # The words that the reply capitalised within a sentence.
    names: frozenset[str]

    @property
    def attempts(self) -> list[str]:
        """The different values that look like the answer."""
        return list(dict.fromkeys(mention.value for mention in self.values if mention.alike))


def marked(
    reply: str,
    accepted: Sequence[str],
    question: str,
    known: Collection[str] = (),
    besides: Collection[str] = (),
) -> MarkedReply:
    """The arguments are those of `stated`."""
    reply = straight(reply[:MAX_REPLY]).replace(MARK, " ")
    if not re.search(r"(?i)\bmy sig(?:nature)?\b", reply):
        # The question greets the writer by the name with which they sign.
        topical = " ".join([_GREETING.sub(" ", question), *accepted, *known])
        reply = _unsigned(reply, plain(topical))
    reply = with_assent(reply, accepted[0], straight(question))
    spellings = [*accepted, *short_forms(accepted[0], question, reply)]
    spellings = [unaccented(alpha2digit(answer, "en")) for answer in spellings]
    right, text = set(map(canonical, spellings)), written(reply, spellings)
    found = [m for spelling in spellings for m in mentions_of(spelling, text)]
    found += [m for other in known for m in mentions_of(other, text) if m.value == other]
    # What only looks like a name gives way to a value that it overlaps.
    taken = {at for m in found if m.alike for at in range(m.start, m.end)}
    found = [m for m in found if m.alike or taken.isdisjoint(range(m.start, m.end))]
    found = [m._replace(alike=False) if m.value in besides else m for m in found]
    values, pieces, end = [], [], 0
    for m in sorted(found, key=lambda m: (m.start, -m.end, m.value not in right, not m.alike)):
        if m.start >= end:
            values.append(m._replace(value=canonical(accepted[0])) if m.value in right else m)
            pieces.append(text[end : m.start])
            end = m.end
    text = MARK.join([*pieces, text[end:]])
    return MarkedReply("\n".join(sentences(text)), values, names_in(text))


def names_in(text: str) -> frozenset[str]:
    return frozenset(map(plain, re.findall(r"(?<=[\w,] )[A-Z]\w+", text)))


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
        closes = _CLOSING.fullmatch(line) and (named or line.endswith(","))
        # A name with a title under it, after a whole sentence.
        titled = named and _NAME_LINE.fullmatch(line) and re.search(r" .* .*[.!?]$", lines[at - 1])
        if (closes or titled) and not greeted:
            return "\n".join(lines[:at])
        if signs and not greeted and not led:
            return "\n".join(lines[: at + 1])
    return "\n".join(lines) or reply
