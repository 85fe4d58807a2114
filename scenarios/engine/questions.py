"""The questions that a mail asks, as words that can be set beside a correspondent's topics."""

import re
from pathlib import Path
from typing import NamedTuple

from scoring.prose import WEEKDAYS, Term, sentences, standard, terms

MAX_MAIL, MAX_QUESTIONS = 5000, 8
# A word's own stem, and its sense, which its synonyms and opposites share.
Meaning = frozenset[str]
# What a question may ask for. A topic that holds no such thing is no answer to it.
WANTS = frozenset(
    ("when", "where", "who", "cause", "count", "money", "seats", "phone", "property", "travel")
)

_WORDS = Path(__file__).with_name("question_words.yaml")
_OPENS = r"(?:^|[,:-] |\b(?:and|also|so|but) )"
_WH = r"(?:whats?|whens?|wheres?|which|who[ms]?|whose|why|hows?)"
_VERB = r"(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have|may|shall|am)"
_ASKS = re.compile(
    rf"\?|^(?:is|are|was|were|do the|does|did|has|any\w*|got any|need|eta)\b"
    rf"|^{_WH}\b(?! (?:an?|you|i|we|it)\b)"
    rf"|{_OPENS}(?:{_WH} (?:\w+ ){{0,3}}(?:{_VERB}|happened)|how (?:many|much|long)|wh(?:at|o)s"
    rf"|(?!do th|do it){_VERB} (?:i|you|u|we|it|he|she|they|the|there|your?|ur|our|any\w*|this"
    r"|that))\b|\b(?:(?:tell|send|give|remind|update|show|fill) (?:me|us)|wonder\w*|grateful"
    r"|appreciate \w+|let (?:me|us) (?:know|have)|lmk|curious|i take it|i assume|enquir\w+"
    r"|inquir\w+|(?:need|like|want|love|have|good|help\w*|useful|trying) to (?:know|hear|check"
    r"|confirm|find|ask|understand|work out)|any (?:news|idea|update|word|chance)"
    r"|not (?:catch|remember|recall)|if you (?:could|would|just)"
    r"|(?:please|pls|kindly) (?:to )?(?:\w+ )?(?:confirm|advise|send|tell|say|explain|describe"
    r"|clarify|identify|specify|indicate|list|inform|provide|share|state|forward|give)|(?:i"
    r"|we) (?:\w+ )?need (?:the|your|a|an|some|more)"
    rf"|(?:ask\w*|know|sure|checking|out|idea|tell \w+) (?:{_WH}|if|whether))\b"
)
_COURTESY = re.compile(
    r"\b(?:let (?:me|us) know|tell me|shout) (?:if (?:you (?:need|want|have)|any|there|it|that)"
    r"|how (?:it|you) g)[^,]*|\bi will let you know.*|\bhow are (?:you|things)\b\W*"
    r"|^(?:many )?thank\w* (?:you )?for [^,?]*|(?<=\bhow )much (?=\w+er\b(?<!longer)|more|less)"
)
# "What happens when you try?" asks for no time.
_WHENEVER = re.compile(r"(?<!know )(?<!me )(?<!idea )(?<=\w )when (?=(?:you|i|we|it|they|s?he)\b)")
_SECOND = re.compile(rf",? (?:and|also),? (?={_WH}\b|{_VERB} (?:the|you|we|i)\b)")
_FOCUS = re.compile(rf"\b(?:what|which|how much|how many) (?!{_VERB}\b)(\w+) (?:\w+ )?{_VERB}\b")
_STATEMENT = re.compile(
    rf"\b(?:{_VERB}|thank\w*|thx|ta|cheers|noted|ok|fyi|(?!expected)\w+ed|sent|done|got"
    r"|please \w+)\b"
)
_HINTS = re.compile(r"\b(?:or|whether|need|would|could|asking|kindly|if i|me|send|what|how)\b")
_CLOSES = re.compile(
    r"\b(?:no (?:need|reply|action)|fyi|glad(?! of| if)|noted|good luck|let(?:ting)? you know"
    r"|heads up|(?:thank\w*|ta|cheers) (?:\w+ ){0,5}for|(?:i|we) +(?:have )?(?!need\b)\w+ed)\b"
)
_TIMES = {*WEEKDAYS, "morning", "afternoon", "noon", "all day", "throughout", "until"}


class Asked(NamedTuple):
    """One question, and the senses of the whole mail."""

    text: str
    words: tuple[Meaning, ...]
    context: Meaning
    # The word after "what" or "which", as in "which brand".
    focus: Meaning = frozenset()
    # A fragment or a hint, such as "drives eta", which is a question only if it has an answer.
    tentative: bool = False

    @property
    def hearsay(self) -> bool:
        """It allows that the matter is not the reader's own."""
        return bool(re.search(r"you (?:\w+ to )?know|heard|told you", self.text))

    @property
    def personal(self) -> bool:
        return bool(re.search(r"\b(?:yours?|(?:are|have) you|you (?:need|want))\b", self.text))


def meanings(text: str) -> list[Meaning]:
    """Of those words of a text in standard spelling that say something."""
    # By its stems alone, "backed up" is "back up", which means working again.
    text = re.sub(r"\bback(?:ed up|ing up| ups)\b", "backup", _WHENEVER.sub("", text))
    return list(dict.fromkeys(filter(None, map(_meaning, terms(text, _WORDS)))))


def _meaning(term: Term) -> Meaning:
    if term.sense in _TIMES or term.kind in ("date", "time"):
        return frozenset(["?time", term.sense])
    idle = term.kind == "joining" and term.sense not in WANTS
    if idle or term.sense in ("not", "doubt", "from", "asking"):
        return frozenset()
    sense = "works" if term.sense in ("used", "resumes") else term.sense.lstrip("+-")
    return frozenset([" ".join(term.stems), sense, *(["when"] if sense == "how long" else [])])


def questions(subject: str, body: str) -> list[Asked]:
    said = [_COURTESY.sub("", sentence) for sentence in sentences(body[:MAX_MAIL])]
    title = standard(subject)
    context = frozenset[str]().union(*meanings(" . ".join([title, *said])))
    # "What has changed" over a report is its heading, and calls for no "I do not know".
    heading = "?" not in subject and not any(map(_ASKS.search, said))
    heading = heading and any(map(_STATEMENT.search, said))
    if not title.startswith(("re:", "fw")):
        said = said if any(map(_ASKS.search, said)) else [*said, title]
    asking = [part for one in said if _ASKS.search(one) for part in _SECOND.split(one)]
    whole = " ".join(said)
    # Without a plain question, the mail is taken whole unless it only tells them something.
    terse = 0 < len(whole.split()) <= 8 and not _STATEMENT.search(whole)
    hinted = (terse or _HINTS.search(whole)) and not _CLOSES.search(standard(body[:MAX_MAIL]))
    asked = [
        Asked(one, tuple(meanings(one)), context, _focus(one), heading or not asking)
        for one in list(dict.fromkeys(asking or ([whole] if hinted else [])))[:MAX_QUESTIONS]
    ]
    # "Is that true?" asks about the rest of the mail.
    return [each for each in asked if each.words] or [
        each._replace(words=tuple(meanings(whole))) for each in asked[:1]
    ]


def _focus(question: str) -> Meaning:
    found = _FOCUS.search(question)
    return frozenset[str]().union(*meanings(found[1] if found else "")) - {"?time"}
