"""Whether a value in a reply is the value of something that was not asked for."""

import re
from typing import NamedTuple

from scoring.prose import WEEKDAYS, standard, terms

# Each value in the reply is replaced by this, which the patterns look for.
MARK = "\ue000"
# What may stand right before a value and say nothing of it.
LABEL = (
    r"(?:[^\w\ue000]|\b(?:ext|extn|extension|x|room|rm|office|number|no|code|the|in|on|at|a)\b)*"
)


def senses(text: str) -> frozenset[str]:
    return frozenset(term.sense for term in terms(text) if term.kind != "joining")


# What goes with one side of a contrast is no answer to a question about another side. The first two
# are between times.
_CONTRASTS = [
    [re.compile(rf"\b(?:{side})\b") for side in sides]
    for sides in (
        (
            "start\\w*|begin\\w*|kick\\w* off|(?<!doors )opens?(?! until| till)",
            "doors (?:open|at|from)",
            "ends?|finish\\w*|clos(?:es?|ing)|shuts?",
        ),
        ("(?<!from )leav(?:es?|ing)|depart\\w*|goes", "back|return\\w*|arriv\\w*|gets? in|lands?"),
        ("half.day", "(?:full|whole).day"),
        ("deposit", "total|balance"),
        ("adults?", "child\\w*|kids?|concessions?"),
        WEEKDAYS,
    )
]
_MEASURE = re.compile(
    r"[ -]?(%|(?:per ?cent|min(?:ute)?s?|sec(?:ond)?s?|h(?:ou)?rs?|days?|weeks?|months?|years?"
    r"|square|sq|met(?:re|er)s?|feet|miles?|km|kg|degrees)\b)"
)
_WHEN = re.compile(r"\b(?:when|time|date|day)\b")
_BESIDES = r"\b(?:incl\w*|excl\w*|plus|with|without|than)\b"
_COUNT = re.compile(r"\bhow many\b|\b(?:capacity|seats|headcount|number of)\b")
_PLACE = re.compile(r"\b(?:room|floor|level|ext|extension|page|gate|bay|desk) $|[$£€]$")
_OTHERS = senses("fax cc manager husband wife assistant secretary deputy neighbour boss")
_WRITERS = re.compile(
    r"(?:\bmy (?:own )?\w+ is|\bmine(?: is)?|\b(?:call|ring|reach) me(?: back)?|cop(?:ied|ying) in"
    r"|^ ?me|^(?:hi|hello|dear)|\blogged as \w+"
    r"|\b(?:next (?:door )?to|opposite|beside|near|across [\w ]*from|(?:took|takes|taken) over from"
    rf"|succeeded)|\b(?:week|day|door|just|right) (?:after|before|past)){LABEL}$"
)
# The writer's own whereabouts, and when they will answer.
_MYSELF = re.compile(
    r"^ ?mine's $|^ ?i +(?:am )?(?:in|on|at|(?:off|away|out|back|on leave|in \w+)(?: \w+)?"
    r"|(?:will |can |should )?(?:tell you|let you know|know|find out|decide|check"
    r"|get back to you)(?: by)?)"
    rf"\b{LABEL}$"
)
_LEADS_TO = re.compile(
    r" (?:(?:belongs to|gets you(?! straight| through)|reaches"
    r"|goes (?:through )?to(?= an? )) (?:the |an? )?(\w+)"
    r"|is (?:the )?(?:\w+ )?(\w+)'s|is only (\w+ing)|(?:would|will|should) (know)$)"
)
_RELATION = re.compile(r"(?:\b(?:his|her|their)|'s) ([\w-]+) (?:is (?:on|from|at)|works)\b")
_THEIR_OWN = senses("desk line mobile name code extension number office room phone direct work")


class TaskQuestion(NamedTuple):
    """What a reply is read against."""

    # In standard spelling.
    text: str
    senses: frozenset[str]
    # Of its capitalised words, which say most about what is asked.
    names: frozenset[str]

    @classmethod
    def of(cls, text: str) -> "TaskQuestion":
        names = " ".join(re.findall(r"(?<=[\w,] )[A-Z]\w+", text))
        said = standard(text)
        return cls(said, frozenset(term.sense for term in terms(said)), senses(standard(names)))

    def tie(self, clause: str) -> int:
        """How much of the question a clause repeats."""
        shared = senses(clause) & self.senses
        sides = sum(self._side(contrast, clause) > 0 for contrast in _CONTRASTS)
        return max(len(shared), sides) + len(shared & self.names)

    def is_not_about(self, lead: str, rest: str) -> bool:
        """Whether the words before and after a value in its clause give it another role."""
        clause = f"{lead} {re.split(_BESIDES, rest)[0]}"
        said = senses(clause)
        said -= _OTHERS if re.search(r"\bmanaged to\b", lead) else set()
        others = _OTHERS & said if not said & self.senses - {"phone"} else frozenset()
        # "The manager is Ann" may well be who was asked for.
        others -= _OTHERS if "who" in self.senses and lead.startswith("the ") else set()
        if owner := _LEADS_TO.match(rest):
            others |= senses(owner[owner.lastindex or 0])
        # "Her manager is on", but not "her office is on".
        if relation := _RELATION.search(lead):
            others |= senses(relation[1]) - _THEIR_OWN
        if _COUNT.search(self.text):
            measure = _MEASURE.match(rest)
            others |= senses(measure[1]) if measure else set()
            others |= {"place"} if _PLACE.search(lead) else set()
        # The start of "2-4pm" does not say when it ends.
        ends = re.search(r"\b(?:end|finish|until|over)", self.text)
        return bool(
            others - self.senses
            or _WRITERS.search(lead)
            or (_MYSELF.search(lead) and not re.search(r"\b(?:your|are you|will you)\b", self.text))
            or (ends and re.match(rf" ?(?:-|to|until|till) ?{MARK}", rest))
            or any(self._side(contrast, clause) < 0 for contrast in _CONTRASTS)
        )

    def _side(self, contrast: list[re.Pattern[str]], clause: str) -> int:
        """1 if the clause is on the question's side, -1 if only on another, and else 0."""
        if contrast in _CONTRASTS[:2] and not _WHEN.search(self.text):
            return 0
        ours, theirs = ({s for s in contrast if s.search(text)} for text in (self.text, clause))
        return 0 if not (ours and theirs) else 1 if ours & theirs else -1
