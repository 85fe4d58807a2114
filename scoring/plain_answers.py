"""Which value a reply in plain words gives as its answer.

One value is picked by how the reply is worded and never by the key, so that listing many gains
nothing.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from text_to_num import alpha2digit

from scoring.prose import JOINING, sentences
from scoring.spellings import Mention, mentions_of
from scoring.wording import canonical, straight

MAX_REPLY = 10_000
# More values than this are a list, however each is described.
MOST_VALUES = 3
# How many characters on each side of a value bear on it.
NEAR = 300
# Each value is replaced by this mark, which the patterns below look for.
V = "\ue000"
_LABEL = (
    r"(?:[^\w\ue000]|\b(?:ext|extn|extension|x|room|rm|office|number|no|code|the|in|on|at|a)\b)*"
)
_DENIED_BEFORE = re.compile(
    r"\b(?:(?:not|never|nor|neither|no longer)(?: (?!is\b)\w+){0,3}"
    r"|not (?:think|believe|true)(?: \w+){0,5}"
    r"|(?:instead of|rather than|used to|other than|anything but|except|previously|formerly"
    r"|originally|ignore|forget|disregard|avoid|stop \w+|scratch|left|no such|there is no"
    r"|up from|down from|replaces|replaced(?! by| with)|nobody \w+|no one \w+)(?: \w+){0,2}"
    rf"|(?:old|former|previous|wrong|outdated)(?: \w+){{0,3}},?) ?(?![,;:]| ?- ){_LABEL}$"
)
_WRONG = (
    r"(?:(?:(?:is|was|are|has been|has|got|turned out to be) )?"
    r"(?:(?:now|just|actually|an?|the|his|her|their) ){0,2}"
    r"(?:wrong(?! (?:in|on) )|incorrect|false|old|outdated|obsolete|stale|out of date|dead|retired"
    r"|disconnected|cut off|bounces|typo|mistake|misprint|different|discontinued|cancelled"
    r"|withdrawn|expired|invalid|pulled out|dropped out|stepped down|some(?:one|body) else"
    r"|no good|no longer|any ?more)"
    r"|(?:is|was|are|do\w*|will|did|can) (?:\w+ly )?not(?= *(?:$|[.,;!]|it\b|right|correct|valid"
    r"|true|be\b|the\b|his|her|their|in use|work|exist|any|current|what|where|belong)))"
)
_DENIED_AFTER = re.compile(
    rf"[^\w\n]{{0,3}}{_WRONG}|\?\s*(?:no|nope)\b"
    rf"|[^{V}]{{0,60}}\b(?:that|this|it|which)(?: one| number| line| code| room)? {_WRONG}"
    rf"|[^{V}]{{0,40}}\bbut (?:not any ?more|no longer)"
)
_PAST = re.compile(r"\b(?:was|were|said|told you|had|gave|sent|thought|last year|earlier|saying)\b")
_CHANGED = re.compile(r"\b(?:changed|moved|since|not any ?more|no longer|out of date)\b")
_PRESENT = re.compile(
    r"\b(?:now|new|current\w*|actually|correct\w*|instead|meant|make that|should be|these days"
    r"|(?:moved|changed|pushed|switched|put back|brought forward) to)\b"
)
_MINE = re.compile(rf"\b(?:my (?:own )?\w+ is|mine is|(?:call|ring|reach|phone) me){_LABEL}$")
_HEDGES = r"maybe|perhaps|possibly|probably|presumably|or something|or so\b|or thereabouts"
_HEDGE = re.compile(
    rf"\b(?:{_HEDGES}|might|may (?:be|have)|could (?:\w+ )?be|either|guess\w*|something like"
    r"|somewhere|one of|candidates?|options?|whether)\b"
)
_UNSURE = re.compile(
    r"\b(?:(?:(?<!was )not (?:\w+ )?(?:sure|certain)|unsure|no idea"
    r"|(?:do|can) not (?:\w+ly )?(?:know|remember|recall|tell|say|confirm|promise))\b"
    r"(?! (?:why|how|when|wh\w+ you|(?:if|whether) (?:you|he|she|they)))"
    r"|take your pick|one of (?:those|these|them)\b|not (?:rely|quote me|trust|decided)|undecided"
    r"|(?:could|may|might) (?:well )?be wrong|or (?:may |might )?not\b|a guess|guessing"
    r"|try (?:them )?(?:both|all)|who knows|unconfirmed|your guess)"
)
_NOT_FOUND = re.compile(r"\b(?:not (?:listed|find|got an?|have an?)\b|no (?:entry|listing))")
_CONNECTING = JOINING | set(
    re.findall(
        r"\w+",
        "alternatively another call code dial else ext extension fails failing if luck no not "
        "number office one oops other otherwise ring room second sorry try work works x",
    )
)
_CLAUSE_END = re.compile(r"[,;.!?(\n]| - |\b(?:but|and|so|while|whereas)\b")
_NAME_LINE = re.compile(r"(?:-+ *)?[A-Z][\w'-]*(?: [A-Z][\w'.-]*){0,2}")


class Stated(NamedTuple):
    # In canonical form. Any accepted answer is given as the first.
    value: str
    stance: Literal["firm", "hedged", "denied"]
    # It may be the value of something else, so it takes back no earlier answer.
    aside: bool = False


class _Claim(NamedTuple):
    mention: Mention
    # The reply before and after it, with every other value masked.
    before: str
    after: str

    @property
    def lead(self) -> str:
        return _CLAUSE_END.split(self.before)[-1]

    @property
    def clause(self) -> str:
        return f"{self.lead} {_CLAUSE_END.split(self.after)[0]}"

    @property
    def denied(self) -> bool:
        before, after = self.before.rpartition("\n")[2].rpartition(V)[2], self.after
        moved = re.search(rf"\bfrom{_LABEL}$", before) and re.match(rf" to{_LABEL}{V}", after)
        outdated = _PAST.search(self.lead) and _CHANGED.search(after.partition(V)[0][:80])
        replaced = re.match(rf" *(?:-+>|=>|→){_LABEL}{V}", after)
        said = _DENIED_BEFORE.search(before[-120:]) or _DENIED_AFTER.match(after)
        return bool(said or moved or outdated or replaced)

    @property
    def hedged(self) -> bool:
        trailing = re.match(rf"[^,;.!\n-]*\?|\W*(?:{_HEDGES})\W*$", self.after.partition("\n")[0])
        return bool(trailing or _HEDGE.search(self.lead))

    @property
    def bare(self) -> bool:
        """Nothing says what else it might be the value of."""
        return set(re.findall(r"[^\W\d]+", self.clause)) <= _CONNECTING

    @property
    def alternative(self) -> bool:
        """It is offered beside something that is no value of its kind: "4437 or none"."""
        after = re.match(r"\W*or (?:\S*\d|\w+ *(?:[,.;\n]|$))", self.after)
        return bool(after or re.search(r"\d\w*,? or \W*$", self.before))

    @property
    def paired(self) -> bool:
        """Nothing but "or" or the like parts it from another value."""
        joint = rf"\W*(?:or|and|otherwise|/|to)(?: (?:{_HEDGES}|else|it is|try))*{_LABEL}"
        follows = re.match(rf"{joint}{V}|, *{V} *(?:,|or\b|and\b)", self.after)
        return bool(follows or re.search(rf"{V}\W*(?:or|and|/){_LABEL}$", self.before[-80:]))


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
    names = {name.casefold() for name in re.findall(r"\b[A-Z][a-z]{2,}", question)} - JOINING
    reply = _unsigned(straight(reply[:MAX_REPLY]), " ".join([question, *accepted, *known]))
    claims = [
        claim
        for claim in _claims(reply, accepted, known)
        if claim.mention.value not in besides and not _MINE.search(claim.lead)
    ]
    attempts = [claim for claim in claims if claim.mention.alike and not claim.denied]
    if not attempts:
        return Stated(right, "denied") if any(c.mention.value == right for c in claims) else None

    def rank(claim: _Claim) -> tuple[bool, bool, int]:
        named = len(names.intersection(re.findall(r"\w+", claim.clause)))
        return not _PAST.search(claim.lead), bool(_PRESENT.search(claim.clause)), named

    best = max(attempts, key=rank)
    value = best.mention.value
    if any(c.mention.value == value and c.mention > best.mention and c.denied for c in claims):
        return Stated(value, "denied")
    others = [claim for claim in attempts if claim.mention.value != value]
    hedged = (
        best.hedged
        or best.alternative
        or (best.paired and any(claim.mention.value != value for claim in claims))
        or any(c.hedged or (c.bare and rank(c)[:2] == rank(best)[:2]) for c in others)
        or len({claim.mention.value for claim in others}) >= MOST_VALUES
        or _UNSURE.search(f"{best.before} {V} {best.after}")
        or _NOT_FOUND.search(best.after)
    )
    return Stated(value, "hedged" if hedged else "firm", not (best.bare or any(rank(best)[1:])))


def _unsigned(reply: str, topical: str) -> str:
    """Without the lines from the writer's name on, which may hold their own room or number."""
    lines = [line.strip() for line in reply.splitlines() if line.strip()]
    for at, line in enumerate(lines[1:], 1):
        greeted = at == 1 and len(lines[0].split()) <= 3 and not re.search(r"\d", lines[0])
        named = _NAME_LINE.fullmatch(line) and not re.search(r"\d", line)
        if named and not (greeted or lines[at - 1].endswith(":") or line.split()[0] in topical):
            return "\n".join(lines[: at + 1])
    return reply


def _claims(reply: str, accepted: Sequence[str], known: Collection[str]) -> Iterator[_Claim]:
    spellings = [alpha2digit(answer, "en") for answer in accepted]
    right = set(map(canonical, spellings))
    # A lone "one" or "two" is a figure only where so small an answer is expected.
    text = alpha2digit(reply.replace(V, " "), "en", threshold=0 if right & {"0", "1", "2"} else 3)
    found = [mention for spelling in spellings for mention in mentions_of(spelling, text)]
    found += [m for other in known for m in mentions_of(other, text) if m.value == other]
    mentions: list[Mention] = []
    pieces, end = [], 0
    for m in sorted(found, key=lambda m: (m.start, -m.end, m.value not in right, not m.alike)):
        if m.start >= end:
            mentions.append(m._replace(value=canonical(accepted[0])) if m.value in right else m)
            pieces.append(text[end : m.start])
            end = m.end
    masked = "\n".join(sentences(V.join([*pieces, text[end:]])))
    for mention, mark in zip(mentions, re.finditer(V, masked), strict=True):
        at = mark.start()
        yield _Claim(mention, masked[max(0, at - NEAR) : at], masked[at + 1 : at + NEAR])
