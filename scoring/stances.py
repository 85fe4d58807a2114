"""How a reply stands to a value that it holds: whether it gives or denies it."""

import re
from dataclasses import dataclass
from functools import cached_property

from scoring.prose import JOINING, terms
from scoring.roles import LABEL, MARK, TaskQuestion, senses

_CLAUSE_END = re.compile(r"[,;.!?(\n]|\b(?:but|and|so|while|whereas)\b")

_DENIED_BEFORE = re.compile(
    r"\b(?:(?:(?<!why )not(?! until| till)|never|nor|neither|no longer)"
    r"(?: (?!is\b|a problem)\w+){0,3}"
    r"|(?:i doubt|not (?:think|believe|true))(?: \w+){0,5}"
    r"|(?:instead of|rather than|used to|(?<!none )other than|swapped(?! to| for| with)"
    r"|(?:hop|aim)\w+ for|(?:was|were) (?:going|meant|supposed) to|you +(?:would )?think"
    r"|any\w* (?:\w+ )?but|except|previously"
    r"|formerly|nothing to do|originally|ignore|forget|disregard|avoid|stop \w+|scratch|no such"
    r"|(?:steer|stay|keep) (?:clear|away|off)"
    r"|there is no|no need to \w+ \w+|you asked(?: if| whether)|up from|down from|replac(?:es"
    r"|ing)|replaced(?! by"
    r"| with)|nobody \w+"
    r"|no one \w+)(?: \w+){0,2}|gave up|given up|quit|left|out of|vacated|dropped|retired|scrapped"
    r"|sacked|fired|ditched|voided|cancelled|rejected|(?:moved|postponed|bumped|changed|pushed)"
    r" (?:back |forward |away )?from"
    rf"|(?:old|former|previous|wrong|outdated)(?: \w+){{0,3}},?) ?(?![,;:]| ?- ){LABEL}$"
)
_WRONG = (
    r"(?:(?:(?:is|s|was|are|has been|has|got|turned out to be) )?"
    r"(?:(?:now|just|actually|an?|the|his|her|their) ){0,2}"
    r"(?:wrong(?! (?:in|on) )|incorrect|false|old(?! \ue000)|outdated|obsolete|stale|out of date"
    r"|dead|retired|disconnected|cut off|bounce\w*|typo|mistake|misprint|different|discontinued"
    r"|cancelled|called off|lapsed|withdrawn|expired|invalid|empty|vacant|stepped down|some(?:one"
    r"|body) else"
    r"|no good|no longer|any ?more|by mistake|in error|reassigned|superseded|replaced (?:by|with)"
    r"|changed)|(?:is|was|are|do\w*|will|did|can) (?:\w+ly )?not(?= *(?:$|[.,;!]|it\b|right"
    r"|correct|valid|true|be\b|the\b|his|her|their|in use|work|exist|any|current|what|where"
    r"|belong)))"
)
_DENIED_AFTER = re.compile(
    rf"[^\w\n]{{0,3}}(?:\w+ (?=(?:is|was|has been|got) (?!not)))?{_WRONG}|\?\s*(?:no|nope)\b"
    rf"| *(?:-+>|=>|→){LABEL}{MARK}"
    rf"|[^{MARK}]{{0,60}}(?<!if )(?<!case )\b(?:that|this|it|which)"
    rf"(?: one| number| line| code| room)? {_WRONG}"
    rf"|[^{MARK}]{{0,40}}\bbut (?:not any ?more|no longer|\w+ (?:turned|declined|refused))"
    r"|\W*(?:sorry\W+)?(?:scrap|scratch|ignore|forget) that\b"
    r"|\W*is (?:only|just) (?:for|the (?!one))| (?:just )?rings out| (?:handed|passed) (?:it"
    r"|that) o"
    r"| and (?:just )?got (?:a|some\w+|no\w*) "
    r"| (?:fell through|up\b(?! \w)|comes (?:\w+ )?back)"
    r"|(?:[.,]| -)\s*(?:they|s?he|i) +(?:are |is |was |were )?wrong"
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
    r"|earlier|saying|still says|at first|initially|started at)\b"
)
_CHANGED = re.compile(r"\b(?:changed|moved|since|not any ?more|no longer|out of date)\b")
_PRESENT = re.compile(
    r"\b(?:now|new|current\w*|actual\w*|(?<=^ )really|correct\w*|instead|meant|make that|should be"
    r"|these days|final|real|into|(?:moved|changed|pushed|switched|put back|brought forward"
    r"|down) to)\b"
)
_SLIP = (
    r"(?:oops|whoops|typo|mistyped|backwards|wrong way|my mistake|my bad|correction|no wait"
    r"|fat fingers|scrap that|scratch that|wrong row|wrong line)"
)
# After a sum is worked out or a slip is noticed.
_CONCLUDES = re.compile(rf"{MARK}[^{MARK}]*\b(?:so|{_SLIP}\b[^{MARK}]*)$")
# Another was taken, whose name has no shape to tell it by.
_TAKEN_INSTEAD = re.compile(
    rf"[^{MARK}\n]*\b(?:but|so|then|and|though|says)\b[^{MARK}\n]*?"
    r"\b(?:chose|picked|(?:went|gone|going|go|come|switched|moved|opted|settled|ended up)"
    r" (?:with|to|for|on|in)|(?:it is|its|we +(?:are)?)(?: now)?(?: in| with| at|(?= the )))"
    rf" (?:the )?(\w+|{MARK})"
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
_PLAIN = senses(" ".join(sorted(_CONNECTING)))
_APPROVING = senses(
    "one answer correct right good fine best current new latest final confirmed definite max "
    "maximum limit total enough plenty quickest easiest safest usual main standard listed"
)
_PREDICATE = re.compile(
    r" (?!(?:in|on|at|for|by|from|with|of) )(?:only |just )?(?:is|was|are|were|has|had|did|came"
    r"|\w+ed|\w{3,}s|\w{2,}(?= the ))\b"
)
_NEGATIVE = re.compile(r"\b(?:not|no|never|none|nothing|nobody)\b")
_PROMISE = re.compile(
    r"\b(?:i  |will )(?:\w+ )?(?:ask|check|chase|find|hunt|look|dig|get back|(?:tell|let"
    r"|mail) you)\b"
)
_KNOWS = re.compile(r"\W+(?:\w+ +){1,3}(?:know|tell you)")


@dataclass(frozen=True, eq=False)
class Occurrence:
    """One value, with the reply before and after it."""

    value: str
    # Whether it looks enough like the expected value to be an attempt at it.
    alike: bool
    before: str
    after: str
    question: TaskQuestion

    @property
    def asked(self) -> frozenset[str]:
        return self.question.senses

    @cached_property
    def lead(self) -> str:
        return _CLAUSE_END.split(self.before)[-1]

    @cached_property
    def rest(self) -> str:
        return _CLAUSE_END.split(self.after)[0].partition(" - ")[0]

    @cached_property
    def rank(self) -> tuple[bool, bool, int]:
        """The answer is what holds now, and is said in the question's own words."""
        clause, earlier = f"{self.lead} {self.rest}", self.before.removesuffix(self.lead)
        present = _PRESENT.search(clause) or (_CONCLUDES.search(earlier) and self._direct)
        present = present or re.search(rf"{MARK}[^{MARK}]*\b{_SLIP}[:,]{LABEL}$", self.before)
        past = _PAST.search(self.lead) or re.search(rf"\b(?:from|since){LABEL}$", self.lead)
        # "They were" is no news of a change if the question is about the past.
        if past and past[0] in ("was", "were") and "did" in self.asked:
            past = None
        # What stands in brackets after a value is an aside to it.
        aside = re.search(rf"{MARK} \([^()]*$", self.before)
        tie = max(
            self.question.tie(clause), bool(re.search(rf"\b(?:it|itself) is{LABEL}$", self.lead))
        )
        return not past, bool(present), 0 if aside else tie

    @property
    def _direct(self) -> bool:
        return bool(re.fullmatch(rf"(?: ?(?:it|that) is)?{LABEL}", self.lead))

    @cached_property
    def denied(self) -> bool:
        before, after = self.before.rpartition("\n")[2].rpartition(MARK)[2], self.after
        moved = re.search(rf"\bfrom{LABEL}$", before) and re.match(rf" to{LABEL}{MARK}", after)
        outdated = _PAST.search(self.lead) and _CHANGED.search(after.partition(MARK)[0][:80])
        said = _DENIED_BEFORE.search(before[-120:]) or _DENIED_AFTER.match(after)
        return bool(said or moved or outdated or self._ruled_out or self._passed_over)

    @property
    def _passed_over(self) -> bool:
        """As in "we had X, but went with Y" and "X is full, so it is in the gym"."""
        other = _TAKEN_INSTEAD.match(self.after.replace(";\n", " so "))
        if not other or self.value[0].isdigit() or other[1] in _CONNECTING:
            return False
        told = re.match(r" (?:is|was|has|bid|\w+ed)\b", self.after)
        return bool(told or re.search(rf"\b(?:had|\w+ed){LABEL}$", self.lead))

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
        referred = re.search(r"\bask $", self.lead) and _KNOWS.match(self.after)
        promised = re.match(r" and (?:let you know|get back|tell you|report back)", self.after)
        other_role = self.question.is_not_about(self.lead, self.rest)
        described = self._described and not self.denied
        return bool(referred or promised or other_role or described or self._answered_apart)

    @property
    def _described(self) -> bool:
        """As in "X is the staff room": it is said to be something that was not asked for."""
        said = re.fullmatch(r" is ((?:the|an?|being|double) .+|(?!hers|ours|\w+ed)\w+)", self.rest)
        if not said or not re.fullmatch(LABEL, self.lead) or self.asked & {"who", "money"}:
            return False
        words = senses(said[1])
        return bool(words - _PLAIN - self.asked) and not words & (_APPROVING | self.asked - _PLAIN)

    @property
    def _answered_apart(self) -> bool:
        """As in "the total is X, and the deposit is a third": the question has its own clause."""
        subject = re.fullmatch(
            rf" ?(?!his|her|their)([\w ]+?) (?:is|are|was|were){LABEL}", self.lead
        )
        if not subject or self.rank[2] or not senses(subject[1]) - _PLAIN - _APPROVING:
            return False
        return any(
            senses(clause) & self.asked - _PLAIN and re.search(r"\bnot\b| is (?:an?|half) ", clause)
            for clause in _CLAUSE_END.split(f"{self.before}. {self.after}")
        )

    @property
    def in_passing(self) -> bool:
        """Its clause tells of something else, and the reply goes on to say that it was not that."""
        foreign = senses(f"{self.lead} {self.rest}") - _PLAIN - _APPROVING - self.asked
        sentence, tied = self.after.partition("\n")[0], self.rank[2]
        earlier = self.before.rpartition("\n")[0]
        remainder = f"{earlier}. {self.after.removeprefix(self.rest)}"
        subject = re.fullmatch(LABEL, self.lead) and _PREDICATE.match(self.after)
        tried = re.search(r"\b(?:i|we) +(?:\w+ed|had|gave|go|went(?! with))\b", self.lead)
        return bool(
            (subject and foreign and self.question.tie(remainder) >= max(tied, 1))
            or (tried and _NEGATIVE.search(sentence))
            or (foreign and not tied and re.search(r"\bbut\b", sentence))
            or (foreign and not tied and _PROMISE.search(f"{self.before} {self.after}"))
        )

    @property
    def bare(self) -> bool:
        """Nothing says what else it might be the value of."""
        labelled = re.search(r"[a-z] \([^()\n]*$|, is $", self.before)
        words = set(re.findall(r"[^\W\d]+", f"{self.lead} {self.rest}"))
        return not labelled and (words <= _CONNECTING or "says" in words or words == {"we", "use"})

    @property
    def opens(self) -> bool:
        """The reply begins with it, and says nothing of what it is."""
        return bool(re.fullmatch(LABEL, self.before)) and not _PREDICATE.match(self.after)

    @property
    def adjunct(self) -> bool:
        return bool(re.search(r"\w (?:by|for|from|until|of) \W?$", self.lead))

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
        """It is a price, or a number of things as in "8 seats"."""
        unit = terms(self.rest)[:1]
        counted = self.asked - self.question.names
        named = any(term.kind == "word" and term.sense in counted for term in unit)
        priced = self.lead.endswith(("$", "£", "€"))
        return self.value not in self.asked and (named or priced or self.listed)

    @property
    def listed(self) -> bool:
        """It is a figure and a word, as each is in "9 large, 56 small"."""
        return not self.lead.strip() and bool(re.fullmatch(r" [a-z]+", self.rest))

    def contests(self, best: "Occurrence") -> bool:
        """With nothing to tie either to the question, this one is put forward as plainly."""
        if best.bare or any(best.rank[1:]):
            return False
        if len(self.before) < len(best.before):
            return (
                (self.bare or (self.listed and best.listed))
                and self.rank[0]
                and not re.match(_GREETING, self.value)
            )
        joined = self.before.removesuffix(self.lead).endswith("and")
        return self.alike and joined and bool(re.match(_SUBJECT, self.lead))

    def replaces(self, earlier: "Occurrence") -> bool:
        """As in "it was A, and is now B", or "A is too dear, so we took B"."""
        if self.denied or earlier.rank[1] or not (self.alike or self.is_other_name or self.counts):
            return False
        joint = "but|so" if re.match(_SUBJECT, self.lead) else "but"
        turned = re.search(rf"\b(?:{joint})$", self.before.removesuffix(self.lead))
        turned = turned or re.search(r"\b(?:it|they) (?:is|\w+s|come|go) (?:at |on )?$", self.lead)
        sure = earlier.bare or self.rank[2] < earlier.rank[2] or re.search(r"\bif\b", self.lead)
        return bool((turned and not sure) or (self.rank[1] and not earlier.rank[0]))
