"""The questions that a mail asks, as words that can be set beside a correspondent's topics."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from scoring.prose import JOINING, WEEKDAYS, Term, sentences, standard, terms, word_count

MAX_MAIL, MAX_QUESTIONS = 5000, 8
# In words. A fragment may stand for a question, and a note may hint at one. A report does neither.
FRAGMENT, NOTE = 8, 45
# A word's own stem, and its sense, which its synonyms and opposites share.
Meaning = frozenset[str]
# What a question may ask for. A topic that holds no such thing is no answer to it.
WANTS = frozenset(("when", "where", "who", "cause", "count", "money", "seats", "phone"))
# Sides of a thing that a topic covers only if it has the very word, such as "warranty".
PARTICULARS = frozenset(("property", "part", "upkeep", "office life"))
# Whom and when a question is about, which no topic can foresee.
CIRCUMSTANCES = frozenset(("?time", "person"))

_WORDS = Path(__file__).with_name("question_words.yaml")
_OPENS = r"(?:^|[,:-] |\b(?:and|also|so|but|please) )"
_WH = r"(?:whats?|whens?|wheres?|which|who[ms]?|whose|why|hows?)"
_VERB = r"(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have|may|shall|am)"
_QUESTION = (
    r"\?|^(?:is|are|was|were|do (?:the|other|all)|does|did|has|would|any\w*|got any|need|eta"
    r"|heard)\b"
    rf"|^{_WH}\b(?!(?<!s) the| (?:an?|you|i|we|it)\b|.*!)|^(?:\w+ ){{1,2}}{_WH} {_VERB} (?!not)"
    rf"|^\w{{2,4}} (?<!so ){_VERB} (?:you|u|i|we)\b"
    rf"|{_OPENS}(?:(?!which {_VERB}){_WH} (?:\w+ ){{0,3}}(?:{_VERB}|happened)"
    rf"|how (?:many|much|long)|wh(?:at|o)s|(?!do th|do it)(?<!so ){_VERB} (?:i|you|u|we"
    r"|it|he|she|they|the|there|your?|ur|our|any\w*|this|that))\b"
)
_REQUEST = (
    r"\b(?:(?:tell|send|give|remind|update|show|fill|copy|text|ping|read|talk|walk|point) (?:me|us)"
    rf"|as to {_WH}|(?:welcome|value) your|(?:am|i) +missing"
    r"|wonder\w*|grateful|appreciate(?:d| \w+)|let (?:me|us) (?:know|have)|lmk|curious|i take it"
    r"|i assume|enquir\w+|inquir\w+|(?:need|like|want|love|have|good|help\w*|useful|trying|writing)"
    r" to (?:know|hear|check|confirm|verify|find|ask|understand|work out)"
    r"|any (?:news|idea|update|word|chance)|not (?:catch|remember|recall)"
    r"|if you (?:could|would|just)|(?<!will )(?<!to )(?:send|pass) (?:it )?over"
    r"|(?:please|pls|kindly) (?:to )?(?:\w+ )?(?:confirm|advise|send|tell|say|explain|describe"
    r"|clarify|identify|specify|indicate|list|inform|provide|share|state|forward|verify)"
    r"|(?:i|we) (?:\w+ )?need (?:the|your|a|an|some|more)"
    rf"|(?:ask\w*|know|sure|checking|out|idea|(?:tell|ask\w*) \w+) (?:{_WH}|if|whether))\b"
)
_ASKS = re.compile(f"{_QUESTION}|{_REQUEST}")
_COURTESY = re.compile(
    r"\b(?:let (?:me|us) know|tell me|shout) (?:if (?:you (?:need|want|have)|any|there|it|that)"
    r"|how (?:it|you) g)[^,]*|\bi will let you know.*"
    r"|\bno need to (?!re)[^,]*|\bhow are (?:you|things)\b\W*"
    r"|^(?:many )?thank\w* (?:you )?for [^,?]*|(?<=\bhow )much (?=\w+er\b(?<!longer)|more|less)"
)
# "What happens when you try?" asks for no time.
_WHENEVER = re.compile(r"(?<!know )(?<!me )(?<!idea )(?<=\w )when (?=(?:you|i|we|it|they|s?he)\b)")
# Nor does "how much detail" ask for a price.
_NO_PRICE = re.compile(rf"\bhow much (?=\w+ {_VERB}\b|detail|notice|longer)(?!{_VERB}|money)")
_SECOND = re.compile(rf",? (?:and|also),? (?={_WH}\b|{_VERB} (?:the|you|we|i)\b)")
# What stands around the question itself: a greeting, why they ask, and "could you tell me".
_FRAMES = [
    re.compile(pattern)
    for pattern in (
        r"^(?:hi|hello|hey|dear|morning)\b[\w ]{0,20}[,-] *",
        r"^(?:before|since|seeing as|as|to|for|in order to) [^,:]+[,:] *",
        r"^(?!.*\b(?:if|whether) [^,]*,)[^:?]+(?:, (?:but|so)|:) (?=\w+ \w+ \w)",
        r",? (?:so that|so|and|because|before|once|that) (?:i|we) .*| and \w+ (?:an?|some|my) .*",
        rf"^.*?\b(?:know|(?:tell|ask\w*|remind) (?:me|us)|idea|wonder\w*|heard|told|confirm"
        rf"|advise|explain) (?:(?={_WH} )|if |whether )",
    )
]
_FOCUS = re.compile(
    rf"\b(?:what|which|how much) (?!{_VERB}\b)(\w+(?: \w+)??) {_VERB}\b|\bhow many (\w+)"
)
_STATEMENT = re.compile(
    rf"\b(?:{_VERB}|thank\w*|thx|ta|cheers|noted|understood|ok|fyi|(?!expected)\w+ed|sent|done|got"
    r"|please \w+)\b"
)
_HINTS = re.compile(
    r"\b(?:or|whether|kindly(?! note)|if i|what|how|why|asking|would(?= \w+ (?:be|do|suit)\b)"
    r"|(?:i|we|and) +(?:\w+ ){0,2}(?:need|like|love)|(?:i|you|it) +[wc]ould(?! have| be worse)"
    r"|be (?:\w+ ){0,2}(?:glad|help\w*|useful|handy))\b"
)
_CLOSES = re.compile(
    r"\b(?:no (?:need|reply|action)|fyi|glad(?! of| if| to (?:know|have))|noted|good luck"
    r"|let(?:ting)? you know|heads up|(?:thank\w*|ta|cheers) (?:\w+ ){0,5}for"
    r"|(?:i|we) +(?:have )?(?!need\b)\w+ed)\b"
)
_HEADING = re.compile(rf"{_WH}\b(?!.*\b(?:i|you|your)\b)(?:.*:|(?:\W+\w+){{0,5}}\W*$)")
_HEARSAY = re.compile(r"you (?:\w+ to )?know|heard|told you|been told|any (?:idea|clue)")
_PERSONAL = re.compile(r"\b(?:yours?|(?:are|have) you|you (?:need|want))\b")
_TIMES = {*WEEKDAYS, "morning", "afternoon", "noon", "all day", "throughout", "until"}


class Asked(NamedTuple):
    """One question, and the senses of the whole mail."""

    text: str
    words: tuple[Meaning, ...]
    context: Meaning
    title: Meaning
    # What follows "what", "which" or "how many", as in "which brand".
    focus: tuple[Meaning, ...]
    # A fragment or a hint, such as "drives eta", which is a question only if it has an answer.
    tentative: bool
    # It allows that the matter is not the reader's own.
    hearsay: bool
    # It is about the reader.
    personal: bool


def meanings(text: str) -> list[Meaning]:
    """Of those words of a text in standard spelling that say something."""
    return list(dict.fromkeys(filter(None, map(_meaning, _terms(text)))))


def _terms(text: str) -> list[Term]:
    # By its stems alone, "backed up" is "back up", which means working again.
    text = re.sub(r"\bback(?:ed up|ing up| ups)\b", "backup", _WHENEVER.sub("", text))
    return terms(_NO_PRICE.sub("how ", text.replace("how much time", "how long")), _WORDS)


@lru_cache(maxsize=4096)
def senses_of(text: str) -> Meaning:
    return frozenset[str]().union(*meanings(standard(text)))


def _meaning(term: Term) -> Meaning:
    if term.sense in _TIMES or term.kind in ("date", "time"):
        return frozenset(["?time", term.sense])
    idle = term.kind == "joining" and term.sense not in WANTS
    if idle or term.sense in ("not", "doubt", "from", "asking"):
        return frozenset()
    sense = "works" if term.sense in ("used", "resumes") else term.sense.lstrip("+-")
    if sense in PARTICULARS:
        return frozenset([f"!{' '.join(term.stems)}"])
    return frozenset([" ".join(term.stems), sense, *(["when"] if sense == "how long" else [])])


@lru_cache(maxsize=4096)
def phrasing(text: str) -> frozenset[str]:
    """Its words by their senses, singly and in pairs, so that small words and order count too."""
    text = re.sub(r"\b(wh\w+|how)s\b", r"\1 is", standard(text))
    senses = [t.sense for t in _terms(text) if t.sense not in ("asking", "filler")]
    return frozenset([*senses, *map(" ".join, pairwise(senses))])


# A proposed mail is rehearsed, reviewed, sent and judged.
@lru_cache(maxsize=16)
def questions(subject: str, body: str) -> Sequence[Asked]:
    said = [_COURTESY.sub("", sentence) for sentence in sentences(body[:MAX_MAIL])]
    title, whole = standard(subject), " ".join(said)
    context = senses_of(" . ".join([title, *said]))
    asking = _asking(said) or _asking([title] * _may_ask(title, whole))
    hints = [] if asking or _CLOSES.search(standard(body[:MAX_MAIL])) else _hints(title, said)
    parts = [part for one in asking for part in _SECOND.split(_completed(one, said))]
    asked = [_read(one, context, title, not asking) for one in dict.fromkeys(parts or hints)]
    return [each for each in asked[:MAX_QUESTIONS] if each.words] or [
        _read(whole, context, title, each.tentative) for each in asked[:1]
    ]


def _asking(said: list[str]) -> list[str]:
    """The sentences that ask. Beside a question mark, "I need to know" only leads up to it."""
    found = [one for one in said if _ASKS.search(one)]
    if any("?" in one for one in found):
        return [one for one in found if "?" in one or not re.search(r"\b(?:i|we)\b", one)]
    # In a report, "What is down" heads a part of it.
    report = len(said) > 2 and word_count(" ".join(said)) > 2 * FRAGMENT
    addressed = rf"{_REQUEST}|\b(?:i|we|you)\b"
    return [
        one
        for one in found
        if not report or re.search(addressed, one) or not (_HEADING.match(one) or one[-1] == ".")
    ]


def _completed(question: str, said: list[str]) -> str:
    """ "Is that true?" and "Do you know why?" ask about the sentence before."""
    own = [word for word in meanings(question) if not word & (WANTS | CIRCUMSTANCES)]
    earlier = said[: said.index(question)] if question in said and not own else []
    return " ".join([*[one for one in earlier if meanings(one)][-1:], question])


def _may_ask(title: str, body: str) -> bool:
    """Over a report, "What has changed" is a heading."""
    return not title.startswith(("re:", "fw")) and ("?" in title or _terse(body))


def _terse(text: str) -> bool:
    return word_count(text) <= FRAGMENT and not _STATEMENT.search(text)


def _hints(title: str, said: list[str]) -> list[str]:
    """Without a plain question, a short mail is taken whole unless it only tells them something."""
    whole = " ".join(said)
    if _terse(whole):
        return [f"{whole} {title}" if _may_ask(title, whole) else whole]
    hinted = any(_HINTS.search(one) and not _HEADING.match(one) for one in said)
    return [whole] if hinted and word_count(whole) <= NOTE else []


def _read(question: str, context: Meaning, title: str, tentative: bool) -> Asked:
    text = question
    for frame in _FRAMES:
        rest = frame.sub("", text)
        if meanings(rest) and (frame is _FRAMES[-1] or _ASKS.search(rest)):
            text = rest
    return Asked(
        text,
        tuple(meanings(text)),
        context,
        senses_of(title),
        focus_of(text),
        tentative,
        hearsay=bool(_HEARSAY.search(question)),
        personal=bool(_PERSONAL.search(text)),
    )


def focus_of(question: str) -> tuple[Meaning, ...]:
    found = _FOCUS.search(question)
    words = (found[1] or found[2]).split() if found else []
    named = " ".join(takewhile(lambda word: word not in JOINING, words))
    # "Which staff may?" only asks who, and "how many guests does it seat?" asks for seats.
    people = {"person"} if found and found[1] else set()
    people |= {"person", "audience"} if "seats" in senses_of(question) else set()
    return tuple(word for word in meanings(named) if not word & {"?time", *people})
