"""How far a passage about a thing agrees with a claim about it: in state, day, hour and figure."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.prose import WEEKDAYS, Term
from scoring.ratings.claims import MEASURES, Claim, senses_of

FALSE = -1.0
# The credit left when the state has to be guessed, and when the time of day is missing.
VAGUE, UNDETAILED = 0.5, 0.8
_NOON = ("noon", "12:00", "12")
_DAYS = ("date", *WEEKDAYS)
_CANNOT = re.compile(r"\b(?:can not|will not|unable|no ?(?:body|one) (?:can|will)|not in\b)")
_FUTURE = re.compile(r"\b(?:will|should|expect\w*|due|by|from|only|after)\b")


class Clause(NamedTuple):
    text: str
    # Those that name the thing have the kind `name`.
    terms: Sequence[Term]
    # The number of its sentence in the briefing, and the claims whose thing it names.
    sentence: int = 0
    about: frozenset[Claim] = frozenset()

    @property
    def name_only(self) -> bool:
        return bool(self.about) and not self.words

    @property
    def words(self) -> list[Term]:
        return [term for term in self.terms if term.kind not in ("joining", "name")]

    def has(self, *senses: str) -> bool:
        return any(term.sense in senses for term in self.words)

    @property
    def lists(self) -> bool:
        """It does no more than add a value to a list."""
        values = all(term.kind != "word" or term.sense in WEEKDAYS for term in self.terms)
        return values and bool(re.match(r"(?:,|and\b)(?!.*\b(?:was|is|now)\b)", self.text))


class Passage(NamedTuple):
    own: Sequence[Clause]
    # What is missing from its own clauses is looked for in these, the nearest first.
    after: Sequence[Clause]
    before: Sequence[Clause]

    @property
    def onward(self) -> list[Clause]:
        return [*self.own, *self.after]

    @property
    def near(self) -> int:
        """How many clauses are surely about the thing, so that they can be false."""
        return len(self.own) + len(self.after[:1])


def agreement(claim: Claim, passage: Passage) -> float:
    """From 0 to 1, or FALSE if the passage says otherwise."""
    if any(clause.has("doubt") for clause in passage.own):
        return 0
    passage = passage._replace(after=[each for each in passage.after if not each.has("doubt")])
    said = Clause(" ".join(term.sense for term in claim.said), claim.said)
    day, hour, figure = _day(said, passage), _hour(said, passage), _figure(said, passage)
    state = _state(said, passage, day, hour, figure)
    heard = senses_of(term for clause in passage.onward for term in clause.terms)
    if not state or not all(group & heard for group in claim.required):
        return FALSE if figure == FALSE else 0
    if FALSE in (state, day, hour, figure):
        return FALSE
    values = [mark for mark in (day, figure) if mark is not None] or [1]
    # The state without its day is half the news, but a figure is all of it.
    given = sum(values) / len(values) or (VAGUE if figure is None and state == 1 else 0)
    return state * given * (hour or 1)


def _sign(clause: Clause, quality: str) -> str | None:
    """`+`, `-` or `resumes`: what a clause says of a quality, once its negations are applied."""
    signs, negated, works = [], False, quality == "works"
    for at, term in enumerate(clause.terms):
        if term.kind == "name":
            if works and negated and clause.terms[at - 1].stems in (("no",), ("without",)):
                signs.append("?-")
        elif term.sense == "not":
            negated = not negated
        elif term.sense[1:] == quality:
            signs.append("+" if (term.sense[0] == "+") != negated else "-")
            negated = False
        elif works and term.sense in ("used", "resumes"):
            resumes = term.sense == "resumes" or re.search(r"\bonly\b", clause.text)
            signs.append("-" if negated else "resumes" if resumes else "?+")
            negated = False
    if works and negated and (_CANNOT.search(clause.text) or clause.has("until")):
        signs.append("?-")
    if "+" in signs and "resumes" in signs:
        return "resumes"
    # "Survived the flood" is good news, and "access is lost" is bad.
    sign = next((each for each in ("+", "-", "resumes", "?-", "?+") if each in signs), None)
    return sign and sign.lstrip("?")


def _state(
    said: Clause, passage: Passage, day: float | None, hour: float | None, figure: float | None
) -> float:
    senses = ["+works" if term.sense == "used" else term.sense for term in said.terms]
    quality = next((sense[1:] for sense in senses if sense[0] in "+-"), "")
    if not (meant := quality and _sign(said, quality)):
        return 1 if (day, figure) != (None, None) else _same_words(said, passage)
    own, after, before = ([s for c in part if (s := _sign(c, quality))] for part in passage)
    if figure is not None:
        return FALSE if own and own[0] != meant and quality == "amount" else 1
    # In "Ann is away on Monday, Bo on Tuesday", Bo's clause leaves the state out.
    wordy = sum(t.kind == "word" and t.sense not in WEEKDAYS for t in passage.own[-1].terms) > 1
    sign = next(
        iter([*own, *after, *(s for s in before if s == meant and (day or not wordy))]), None
    )
    if sign == meant:
        return 1
    future = sign == "+" and any(_FUTURE.search(clause.text) for clause in passage.own)
    ends = (day == 1 and said.has("until")) or (day in (None, 1) and hour == 1)
    if meant == "-" and ends and (future or sign == "resumes"):
        return 1
    if sign:
        return FALSE if own and (sign != "resumes" or day != 0) else 0
    words = senses_of(term for term in said.terms if term.kind == "word") - {*WEEKDAYS}
    hinted = any(words & senses_of(c.words) and len(c.terms) > 3 for c in passage.own)
    return VAGUE if (hinted and day in (None, 1)) or day == hour == 1 else 0


def _same_words(said: Clause, passage: Passage) -> float:
    """For a claim that has no value, and whose words have no listed opposite."""
    words = senses_of(term for term in said.words if term.sense != "not")
    near = passage.onward[: passage.near]
    shared = words & senses_of(term for clause in near for term in clause.terms)
    if not shared:
        return 0
    denied = any(c.has("not", "unchanged") for c in near if shared & senses_of(c.terms))
    return FALSE if denied != said.has("not", "unchanged") else min(1, 2 * len(shared) / len(words))


def _values(clause: Clause, *kinds: str) -> Iterator[tuple[str, str]]:
    """Each value of these kinds or senses, with what leads up to it: `not`, `from` and so on."""
    lead = ""
    for at, term in enumerate(clause.terms):
        if term.kind != "name" and (term.kind in kinds or term.sense in kinds):
            yield term.sense, lead
            lead = ""
        elif term.sense == "not" and "can not" not in clause.text:
            # "Not Monday" denies the day, but "not here on Monday" and "no Ann on Monday" do not.
            rest = [t for t in clause.terms[at + 1 :] if t.kind != "joining"]
            on_day = rest and rest[0].sense in kinds and not _CANNOT.search(clause.text)
            lead = "not" if "number" in kinds or on_day else lead
        elif term.sense in ("from", "until", "formerly", "resumes", "was", "by", "than"):
            lead = lead if lead == "not" and "number" in kinds else term.sense
        elif term.kind == "word" and lead != "not" and term.sense not in ("noon", *WEEKDAYS):
            lead = "" if lead in ("was", "by", "than") or term.sense[0] in "+-" else lead


def _figure(said: Clause, passage: Passage) -> float | None:
    values = dict(_values(said, "number"))
    meant = {value for value, lead in values.items() if lead != "from"} or set(values)
    if not meant:
        return None
    measure, clauses = MEASURES & {term.sense for term in said.terms}, passage.onward
    for at, clause in enumerate(clauses):
        found = list(_values(clause, "number"))
        other = measure and clause.has(*MEASURES) and not clause.has(*measure)
        if not found or other or (clause.lists and at >= len(passage.own)):
            continue
        current = {value for value, lead in found if lead in ("", "until", "resumes")}
        if meant & current:
            more = any(c.lists and list(_values(c, "number")) for c in clauses[at + 1 : at + 2])
            listed = more or len(current - set(values)) > (" or " not in clause.text)
            return 0 if listed else len(meant & current) / len(meant)
        rest = (each for each in clauses[at + 1 :] if not each.lists)
        later = {value for each in rest for value, lead in _values(each, "number") if not lead}
        if (current or meant & {value for value, _ in found}) and not meant & later:
            return FALSE if at < passage.near else 0
    return 0


def _day(said: Clause, passage: Passage) -> float | None:
    values = dict(_values(said, *_DAYS))
    if not values:
        leads = [lead for clause in passage.own for _, lead in _values(clause, *WEEKDAYS)]
        one_day = leads == [""]
        whole = any(clause.has("throughout") for clause in passage.own)
        return FALSE if said.has("throughout") and one_day and not whole else None
    weekdays = [value for value in values if value in WEEKDAYS]
    dates = [value for value in values if value not in WEEKDAYS]
    # "Tuesday 15 June" is one day, by either name.
    days = [
        {*weekdays[n : n + 1], *dates[n : n + 1]} for n in range(max(len(weekdays), len(dates)))
    ]
    order = sorted(map(WEEKDAYS.index, weekdays))
    allowed = {*dates, *(WEEKDAYS[order[0] : order[-1] + 1] if order else WEEKDAYS)}
    for at, clause in enumerate([*passage.onward, *passage.before]):
        stray = clause.lists and clause.text.startswith("and") and clause not in passage.own
        if stray or not (found := list(_values(clause, *_DAYS))):
            continue
        later = passage.onward[at + 1 :]
        found += [v for c in later[:2] if c.lists or days[1:] for v in _values(c, *_DAYS)]
        given = {value for value, lead in found if lead not in ("not", "formerly")}
        share = sum(bool(day & given) for day in days) / len(days)
        if not share:
            named = {v for c in later for v, lead in _values(c, *_DAYS) if lead != "not"}
            if any(day & named for day in days) and not clause.has("until", "resumes"):
                continue
            return FALSE if at < passage.near else 0
        strays = {value for value, lead in found if lead in ("", "until")} - allowed
        if strays & {*WEEKDAYS} or (strays and dates and not days[1:]):
            return FALSE
        return _ending(clause) if "until" in values.values() and not days[1:] else share
    return 0


def _ending(clause: Clause) -> float:
    """Whether a clause gives its day as the end of the trouble."""
    if clause.has("until") or re.search(r"\b(?:to|by)\b", clause.text):
        return 1
    if clause.has("resumes", "+works", "used"):
        return FALSE if re.search(r"\b(?:since|last|was|were)\b", clause.text) else 1
    return FALSE if re.search(r"\b(?:on|from|since)\b", clause.text) else VAGUE


def _half(clause: Clause) -> str | None:
    """The half of the day in which the thing is out of action."""
    lead, back = "", _sign(clause, "works") in ("resumes", "+")
    for term in clause.words:
        if term.sense in ("until", "from") or term.stems[0] in ("leav", "depart"):
            lead = "until" if term.sense == "until" else "from"
        elif term.sense == "all day":
            return "all day"
        elif term.sense in ("morning", "afternoon") or (term.sense in _NOON and (lead or back)):
            early = term.sense == "morning" or lead == "until"
            return "morning" if early != back else "afternoon"
    return None


def _hour(said: Clause, passage: Passage) -> float | None:
    if sum(term.sense in WEEKDAYS for term in said.terms) > 1:
        return None
    if (times := _on_the_dial(said, "time")) - {"0:00"}:
        for clause in passage.onward[: passage.near + 1]:
            if times & _on_the_dial(clause, "time", "number"):
                return 1
            if _on_the_dial(clause, "time"):
                return FALSE
        return UNDETAILED
    if not (meant := _half(said)):
        return None
    halves = [_half(clause) for clause in (*passage.onward[: passage.near + 1], *passage.before)]
    given = next(filter(None, halves), None)
    return 1 if given == meant else FALSE if any(halves[: passage.near]) else UNDETAILED


def _on_the_dial(clause: Clause, *kinds: str) -> set[str]:
    """Times as on a clock's face, since people leave out am and pm."""
    found = (re.fullmatch(r"(\d\d?)(:\d\d)?", t.sense) for t in clause.terms if t.kind in kinds)
    return {f"{int(time[1]) % 12}{time[2] or ':00'}" for time in found if time}
