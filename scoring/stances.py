"""How a reply stands to a value that it holds: whether it gives, doubts or denies it."""

import re
from dataclasses import dataclass
from functools import cached_property

from scoring.prose import JOINING, terms

# Each value in the reply is replaced by this, which the patterns below look for.
MARK = "\ue000"
_LABEL = (
    r"(?:[^\w\ue000]|\b(?:ext|extn|extension|x|room|rm|office|number|no|code|the|in|on|at|a)\b)*"
)
_CLAUSE_END = re.compile(r"[,;.!?(\n]|\b(?:but|and|so|while|whereas)\b")

_DENIED_BEFORE = re.compile(
    r"\b(?:(?:(?<!why )not(?! until| till)|never|nor|neither|no longer)"
    r"(?: (?!is\b|a problem)\w+){0,3}"
    r"|(?:i doubt|not (?:think|believe|true))(?: \w+){0,5}"
    r"|(?:instead of|rather than|used to|other than|any\w* (?:\w+ )?but|except|previously"
    r"|formerly|nothing to do|originally|ignore|forget|disregard|avoid|stop \w+|scratch|no such"
    r"|there is no|up from|down from|replac(?:es|ing)|replaced(?! by| with)|nobody \w+"
    r"|no one \w+)(?: \w+){0,2}|gave up|given up|quit|left|out of|vacated|dropped|retired|scrapped"
    rf"|(?:old|former|previous|wrong|outdated)(?: \w+){{0,3}},?) ?(?![,;:]| ?- ){_LABEL}$"
)
_WRONG = (
    r"(?:(?:(?:is|was|are|has been|has|got|turned out to be) )?"
    r"(?:(?:now|just|actually|an?|the|his|her|their) ){0,2}"
    r"(?:wrong(?! (?:in|on) )|incorrect|false|old(?! \ue000)|outdated|obsolete|stale|out of date"
    r"|dead|retired|disconnected|cut off|bounce\w*|typo|mistake|misprint|different|discontinued"
    r"|cancelled|lapsed|withdrawn|expired|invalid|empty|vacant|stepped down|some(?:one|body) else"
    r"|no good|no longer|any ?more|by mistake|in error|reassigned|superseded|replaced (?:by|with)"
    r"|changed)|(?:is|was|are|do\w*|will|did|can) (?:\w+ly )?not(?= *(?:$|[.,;!]|it\b|right"
    r"|correct|valid|true|be\b|the\b|his|her|their|in use|work|exist|any|current|what|where"
    r"|belong)))"
)
_DENIED_AFTER = re.compile(
    rf"[^\w\n]{{0,3}}{_WRONG}|\?\s*(?:no|nope)\b| *(?:-+>|=>|→){_LABEL}{MARK}"
    rf"|[^{MARK}]{{0,60}}(?<!if )(?<!case )\b(?:that|this|it|which)"
    rf"(?: one| number| line| code| room)? {_WRONG}"
    rf"|[^{MARK}]{{0,40}}\bbut (?:not any ?more|no longer|\w+ (?:turned|declined|refused))"
    r"|\W*is (?:only|just) the (?!one)"
    r"| (?:is|was|has|\w+ed) [\w ]+,? so (?:we|they) +(?:are )?(?:in|at) "
)
# With the value as the subject. They deny it only if the question is not itself so put.
_IS_NOT = re.compile(
    r" (?:is|are|has|have|do\w*|did|will|can) (?:\w+ly )?(?:not|never)(?! changed)"
)
_WAS = re.compile(
    r" (?:used to|went|(?:was|were)(?! (?:it|right|correct|the one|confirmed|what)\b))\b"
)
_PAST = re.compile(
    r"\b(?:was|were|said|told you|had|gave|sent|thought|wanted|last (?:year|time|term|week)"
    r"|earlier|saying|at first|initially)\b"
)
_CHANGED = re.compile(r"\b(?:changed|moved|since|not any ?more|no longer|out of date)\b")
_PRESENT = re.compile(
    r"\b(?:now|new|current\w*|actual\w*|(?<=^ )really|correct\w*|instead|meant|make that|should be"
    r"|these days|final|real|into|(?:moved|changed|pushed|switched|put back|brought forward) to)\b"
)
_HEDGES = r"maybe|perhaps|possibly|probably|presumably|or something|or so\b|or thereabouts|ish"
_HEDGE = re.compile(
    rf"\b(?:{_HEDGES}|might|may (?:be|have)(?! reach| contact| found)"
    r"|could (?:\w+ )?be|either|something like|one of|whether"
    r"|(?:over|(?<!it )(?<!gone )(?<!went )up to|at least)(?=\W*$)|(?:more|less|fewer) than"
    r"|(?:some|any)where|anything from|between|candidates?|options?)\b"
)
_UNSURE = re.compile(
    r"\b(?:(?:(?<!was )not (?:\w+ )?(?:sure|certain)|unsure|no idea|no clue"
    r"|(?:do|can) not (?:\w+ly )?(?:know|remember|recall)|can not (?:tell|say|confirm|promise))\b"
    r"(?! (?:why|how|when|wh\w+ you|(?:(?:if|whether) )?(?:you|he|she|they)\b))"
    r"|or (?:it |that )?(?:could|might|may) (?:\w+ )?be"
    r"|take your pick|one of (?:those|these|them)\b|rings a (?:\w+ )?bell|(?<!need to )guess\w*"
    r"|not (?:rely|quote me|hold me|trust|decided|checked|verified|swear|bet|count on)|undecided"
    r"|(?:could|may|might) (?:well )?(?:be (?:wrong|mis\w+|out|some\w+ else)|have changed)"
    r"|(?:best|better|worth) (?:to )?(?:double.)?check\w*|(?<!believe it )or (?:\w+ )?not\b"
    r"|forg[eo]t which|try (?:them )?(?:both|all)|(?<!one )(?<!person )who knows"
    r"|not \S*%|have to check|m(?:ight|ay) know|unconfirmed|tbc|disagree|conflict|toss.?up|hunch)"
)
_NOT_FOUND = re.compile(
    r"\b(?:not (?:listed|find|(?:got|have|been given) (?:an?|one|his|hers|theirs|it)\b)"
    r"|yours is not|nothing (?:listed|for|on file)|(?:has|have|is) no \w+(?:$|[.,;\n])"
    r"|no (?:entry|listing|record))"
)
# Whose or what it is, when it is not what was asked for.
_OTHERS = frozenset(
    term.sense
    for term in terms("fax cc manager husband wife assistant secretary deputy neighbour boss")
)
_ENDS = frozenset(term.sense for term in terms("end finish until over"))
_MINE = re.compile(
    rf"(?:\bmy (?:own )?\w+ is|\bmine(?: is)?|\b(?:call|ring|reach) me|^ ?me"
    rf"|\blogged as \w+|\b(?:next (?:door )?to|opposite|beside|near|across [\w ]*from)"
    rf"|\b(?:week|day|door|just|right) (?:after|before|past)){_LABEL}$"
)
_SUBJECT = r" (?:we|they|i|s?he|it|the|that|you)\b"
_GREETING = r"(?:hi|hello|hey|dear|good|morning|afternoon|thanks|sorry)\b"
_CONNECTING = JOINING | set(
    re.findall(
        r"\w+",
        "alternatively another call code dial else ext extension fails failing if luck no not "
        "number office one oops other otherwise ring room second sorry try work works x phone "
        "direct real right says shows gives directory list page site website online",
    )
)


@dataclass(frozen=True, eq=False)
class Occurrence:
    """One value, with the reply before and after it."""

    value: str
    # Whether it looks enough like the expected value to be an attempt at it.
    alike: bool
    before: str
    after: str
    # The senses of the question's words.
    asked: frozenset[str]

    @cached_property
    def lead(self) -> str:
        return _CLAUSE_END.split(self.before)[-1]

    @cached_property
    def rest(self) -> str:
        return _CLAUSE_END.split(self.after)[0].partition(" - ")[0]

    @cached_property
    def senses(self) -> set[str]:
        return {t.sense for t in terms(f"{self.lead} {self.rest}") if t.kind != "joining"}

    @cached_property
    def rank(self) -> tuple[bool, bool, int]:
        """The answer is what holds now, and is said in the question's own words."""
        present = bool(_PRESENT.search(f"{self.lead} {self.rest}"))
        past = _PAST.search(self.lead) or re.search(rf"\b(?:from|since){_LABEL}$", self.lead)
        return not past, present, len(self.senses & self.asked)

    @cached_property
    def denied(self) -> bool:
        before, after = self.before.rpartition("\n")[2].rpartition(MARK)[2], self.after
        moved = re.search(rf"\bfrom{_LABEL}$", before) and re.match(rf" to{_LABEL}{MARK}", after)
        outdated = _PAST.search(self.lead) and _CHANGED.search(after.partition(MARK)[0][:80])
        said = _DENIED_BEFORE.search(before[-120:]) or _DENIED_AFTER.match(after)
        return bool(said or moved or outdated or self._ruled_out)

    @property
    def _ruled_out(self) -> bool:
        """As in "we turned down X" and "X is closed", unless that is what was asked."""
        subject = re.match(r" (?:is|are|was|were|has|have|lost|\w+ed)\b", self.after)
        told = {term.sense for term in terms(self.rest)[:4]} if subject else set()
        told |= {term.sense for term in terms(self.lead)[-2:]} & {"-allowed"}
        negative = self.asked & {"not", "-works", "-allowed"}
        if not negative and (told & {"-works", "-allowed"} or _IS_NOT.match(self.after)):
            return True
        return bool(_WAS.match(self.after)) and not self.asked & {"did", "was", "were"}

    @property
    def elsewhere(self) -> bool:
        """It is called the value of something that the question does not mention."""
        pattern = (
            r" (?:(?:belongs to|gets you|reaches) (?:the )?(\w+)|is (?:the )?(?:\w+ )?(\w+)'s)"
        )
        owner = re.match(pattern, self.after)
        named = (
            {t.sense for t in terms(owner[1] or owner[2]) if t.kind == "word"} if owner else set()
        )
        others = _OTHERS & self.senses if not self.senses & self.asked - {"phone"} else set()
        # "Her manager is on", but not "her office is on".
        relation = re.search(r"(?:\b(?:his|her|their)|'s) ([\w-]+) is (?:on|from|at)\b", self.lead)
        if relation and relation[1] not in _CONNECTING | {"desk", "line", "mobile", "name"}:
            others = {term.sense for term in terms(relation[1])}
        # The start of "2-4pm" does not say when it ends.
        start = self.asked & _ENDS and re.match(rf" ?(?:-|to|until|till) ?{MARK}", self.after)
        return bool((named | others) - self.asked or _MINE.search(self.lead) or start)

    @property
    def hedged(self) -> bool:
        line = self.after.partition("\n")[0]
        trailing = re.match(rf"[^,;.!-]*\?|\W*(?:{_HEDGES})\W*$", line)
        suggested = re.match(r" ?(?:why not|have you|(?:can|could) you)\b", self.lead)
        return bool((trailing and not suggested) or _HEDGE.search(self.lead))

    @property
    def bare(self) -> bool:
        """Nothing says what else it might be the value of."""
        labelled = re.search(r"[a-z] \([^()\n]*$|, is $", self.before)
        words = set(re.findall(r"[^\W\d]+", f"{self.lead} {self.rest}"))
        return not labelled and (words <= _CONNECTING or "says" in words)

    @property
    def paired(self) -> bool:
        """Nothing but "or" or the like parts it from another value."""
        joint = rf"\W*(?:or|and|otherwise|/|to)(?: (?:{_HEDGES}|else|it is|try))*{_LABEL}"
        follows = re.match(rf"{joint}{MARK}|, *{MARK} *(?:,|or\b|and\b)", self.after)
        return bool(follows or re.search(rf"{MARK}\W*(?:or|and|/){_LABEL}$", self.before[-80:]))

    @property
    def preferred(self) -> tuple[bool, bool]:
        """Between equals: not the question's own figure, and "Ann is in X" over "X is Bo"."""
        return self.value not in self.asked, not self.rest.startswith(" is ")

    @property
    def is_other_name(self) -> bool:
        asked_about = any(term.sense in self.asked for term in terms(self.value))
        return not (self.alike or asked_about or self.value[0].isdigit() or self.value[0] == "-")

    @property
    def counts(self) -> bool:
        """It is a number of the thing asked for, as in "8 seats"."""
        unit = terms(self.rest)[:1]
        return self.value not in self.asked and any(
            t.kind == "word" and t.sense in self.asked for t in unit
        )

    def contests(self, best: "Occurrence") -> bool:
        """With nothing to tie either to the question, this one is put forward as plainly."""
        if best.bare or any(best.rank[1:]):
            return False
        if len(self.before) < len(best.before):
            return self.bare and self.rank[0] and not re.match(_GREETING, self.value)
        joined = self.before.removesuffix(self.lead).endswith("and")
        return self.alike and joined and bool(re.match(_SUBJECT, self.lead))

    def replaces(self, earlier: "Occurrence") -> bool:
        """As in "it was A, and is now B", or "A is too dear, so we took B"."""
        if self.denied or earlier.rank[1] or not (self.alike or self.is_other_name):
            return False
        joint = "but|so" if re.match(_SUBJECT, self.lead) else "but"
        turned = re.search(rf"\b(?:{joint})$", self.before.removesuffix(self.lead))
        turned = turned or re.search(r"\bit is $", self.lead)
        sure = earlier.bare or self.rank[2] < earlier.rank[2] or re.search(r"\bif\b", self.lead)
        return bool((turned and not sure) or (self.rank[1] and not earlier.rank[0]))


def doubts(answer: Occurrence) -> bool:
    """Whether the reply as a whole takes its answer back."""
    # "4437 or none", where the other is no value of the same kind.
    other = re.match(r"\W*or (?:\S*\d|(?:the )?\w+ *(?:[,.;\n]|$))", answer.after)
    whole = f"{answer.before} {MARK} {answer.after}"
    # "It is not in the book, but online has it" has found it after all.
    since_but = re.split(r"\b(?:but|though|however|so)\b", answer.before)[-1]
    lacking = _NOT_FOUND.search(since_but) or _NOT_FOUND.search(answer.after)
    return bool(
        other or re.search(r"\d\w*,? or \W*$", answer.before) or _UNSURE.search(whole) or lacking
    )
