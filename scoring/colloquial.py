"""Values as people say them: "a dozen", "ten past one", or a name cut short."""

import re
import unicodedata
from collections.abc import Sequence

from text_to_num import alpha2digit

from scoring.prose import JOINING
from scoring.spellings import MONTH
from scoring.wording import canonical, plain

_ADDRESS = re.compile(r"(?:\w+ dot )*[\w.-]+ \W?at\W? [\w.-]+(?: \W?dot\W? [\w-]+)+")
_FIGURES = (
    (r"\bhalf a dozen\b", "6"),
    (r"\btwo dozen\b", "24"),
    (r"\b(?:an?|one) (?:even |round )?dozen\b", "12"),
    (r"\ba tenner\b", "£10"),
    (r"\ba fiver\b", "£5"),
    (rf"\b(?<!y[ -])first(?= of {MONTH})", "1st"),
    (rf"\b(?<!y[ -])second(?= of {MONTH})", "2nd"),
    (rf"(?<=\d)\.(?= {MONTH})", ""),
)
_MINUTES = re.compile(r"(?i)\b(5|10|20|25)(?: minutes)? (past|to) (1[0-2]|[1-9]|one)\b(?![:.]\d)")
# What a name ends in that only says what kind of thing it is.
_KIND = "Room|Suite|Hall|Hotel|House|Building|Centre|Theatre|Ltd|Limited|Inc"
_BEFORE_SURNAME = JOINING | {"dr", "prof", "professor", "mr", "mrs", "ms", "ask", "try", "see"}


def unaccented(text: str) -> str:
    return re.sub(r"(?<=[a-zA-Z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))


def written(text: str, answers: Sequence[str]) -> str:
    """With values of the answers' kind in figures and signs."""
    text, right = unaccented(text), set(map(canonical, answers))
    if "@" in answers[0]:
        return _ADDRESS.sub(_address, text)
    if not re.search(r"\d", " ".join(right)):
        return text
    for words, figure in _FIGURES:
        text = re.sub(words, figure, text, flags=re.IGNORECASE)
    # A lone "one" or "none" is a figure only where so small an answer is expected.
    small = right & {"0", "1"}
    text = re.sub(r"(?im)^none\b", "0", text) if small else text
    text = alpha2digit(text, "en", threshold=0 if small else 2)
    if re.search(r"\d:\d\d|[ap]m$", answers[0]):
        text = _MINUTES.sub(_clock, text)
    # Figures that were spelt out one by one.
    return re.sub(r"\b\d(?: \d){2,}\b", lambda match: match[0].replace(" ", ""), text)


def _address(spoken: re.Match[str]) -> str:
    return re.sub(r" \W?at\W? ", "@", re.sub(r" \W?dot\W? ", ".", spoken[0]))


def _clock(spoken: re.Match[str]) -> str:
    minutes, hour = int(spoken[1]), int(spoken[3].lower().replace("one", "1"))
    if spoken[2].lower() == "to":
        minutes, hour = 60 - minutes, hour - 1 or 12
    return f"{hour}:{minutes:02}"


def short_forms(answer: str, question: str, reply: str) -> list[str]:
    """What else stands for the answer in this exchange."""
    found = re.findall(r"^(?:Dr|Prof|Professor|Mr|Mrs|Ms)\.? (\S+ .+)", answer)
    found += re.findall(r"^[A-Z]+-(\d{5,})$", answer)
    if re.fullmatch(r"[A-Z][a-z]+[A-Z][a-z]+", answer):
        found.append(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", answer))
    # "The Larch" is the Larch Room, unless the reply makes it the Larch Annexe.
    own = re.fullmatch(rf"(?:The )?([A-Z][a-z]+) (?:{_KIND})", answer)
    if own and not re.search(rf"{own[1]} [A-Z\d]", reply):
        found.append(own[1])
    if own or not re.fullmatch(r"[A-Z]\D+ [A-Z][^\d ]+", answer):
        return found
    first, *rest = answer.split()
    if re.search(r"\bor\b", question) and question.count(first) == 1:
        found.append(first)
    # A surname stands for the person, unless another first name leads it.
    leads = re.findall(rf"(\w\w+) {re.escape(plain(rest[-1]))}\b", plain(reply))
    theirs = all(word in _BEFORE_SURNAME or plain(first).startswith(word) for word in leads)
    person = re.search(r"(?i)\bwho\b", question) or plain(answer) in plain(question)
    return found + rest if person and theirs else found
