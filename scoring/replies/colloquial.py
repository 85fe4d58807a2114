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
)
_MINUTES = re.compile(r"(?i)\b(5|10|20|25)(?: minutes)? (past|to) (1[0-2]|[1-9])\b(?![:.]\d)")
# What a name ends in that only says what kind of thing it is.
_KIND = "Room|Suite|Hall|Hotel|House|Building|Centre|Theatre|Ltd|Limited|Inc"
_TITLE = "Dr|Prof|Professor|Mr|Mrs|Ms|Miss|Captain|Councillor|Cllr|Sister|Sir|Dame|Rev"
# The words in one entry mean the same.
_LABELS = "room|rm|suite|office", "floor|level", "gate", "bay", "desk", "unit"
_UNITS = r"""seconds?|secs? minutes?|mins? hours?|hrs?|h|hourly days?|daily|nights? weeks?|weekly
months?|monthly|pcm years?|yrs?|annum mm cm m|metres?|meters? km|kilomet\w+ inch(?:es)? ft|feet
miles? g|grams? kg|kilos?|kilograms? tonnes?|tons? lbs? ml l|litres?|liters? kb mb gb tb
""".split()  # noqa: SIM905
_AMOUNT = re.compile(
    r"^([$£€]?\d[\d.,]*+)(?! ?(?i:[ap]m|k|st|nd|rd|th|million|billion)\b)(?: ?[a-z%°]| [KMGT]B)\D*$"
)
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
    if re.search(MONTH, plain(answers[0])):
        text = re.sub(rf"(?i)(?<=\d)\.(?= {MONTH})", "", text)
    elif any(map(str.isdigit, right)):
        text = re.sub(r"(?i)\b(\d+)(?:st|nd|rd|th)(?= floor)", r"\1", text)
    if re.search(r"\d\.\d\d?$", answers[0]):
        text = re.sub(r"(?<=\d) and a half\b", ".5", text)
        text = re.sub(r"(?<=\d),(?=\d\d?\b)", ".", text)
    if re.search(r"(?i)\d:\d\d|[ap]m$", answers[0]):
        text = _MINUTES.sub(_clock, re.sub(r"(?i)\b(half|past|to) one\b", r"\1 1", text))
    elif re.fullmatch(r"\d{4,6}", canonical(answers[0])):
        text = re.sub(r"(?<![\d.])(\d{1,3})\.(\d{3})(?!\.?\d)", r"\1\2", text)
    # Figures that were spelt out one by one.
    return re.sub(r"\b\d(?: \d){2,}\b", lambda match: match[0].replace(" ", ""), text)


def _address(spoken: re.Match[str]) -> str:
    return re.sub(r" \W?at\W? ", "@", re.sub(r" \W?dot\W? ", ".", spoken[0]))


def _clock(spoken: re.Match[str]) -> str:
    minutes, hour = int(spoken[1]), int(spoken[3])
    if spoken[2].lower() == "to":
        minutes, hour = 60 - minutes, hour - 1 or 12
    return f"{hour}:{minutes:02}"


def _meanings(entries: Sequence[str], words: Sequence[str]) -> set[str]:
    return {entry for entry in entries if any(re.fullmatch(entry, word) for word in words)}


def _differ(entries: Sequence[str], answers: Sequence[str], replies: Sequence[str]) -> bool:
    """Both name a unit or label, and not the same one: 30 days are not 30 minutes."""
    meant, said = _meanings(entries, answers), _meanings(entries, replies)
    return bool(meant and said) and meant.isdisjoint(said)


def short_forms(answer: str, question: str, reply: str) -> list[str]:
    """What else stands for the answer in this exchange."""
    found = re.findall(rf"^(?:{_TITLE})\.? (\S+ .+)", answer)
    found += re.findall(r"^[A-Z]+[ -](\d{5,})$", answer)
    found += [f"floor {number}" for number in re.findall(r"^(\d+)\w\w floor$", answer)]
    # The unit of an amount and the label of a number go without saying.
    for amount in _AMOUNT.findall(answer):
        after = re.findall(rf"{re.escape(amount)} ?(?:per |an? |/)?([a-z]+)", plain(reply))
        if not _differ(_UNITS, re.findall(r"[a-z]+", plain(answer)), after):
            found.append(amount)
    label, _, number = answer.rpartition(" ")
    labelled = _meanings(_LABELS, [plain(label)]) or plain(label) in plain(question).split()
    if labelled and re.fullmatch(r"[A-Z]?\d[\d.]*[A-Z]?", number):
        before = re.findall(rf"([a-z]+) {re.escape(plain(number))}\b", plain(reply))
        found += [] if _differ(_LABELS, [plain(label)], before) else [number]
    found += [f"{at} University" for at in re.findall(r"^(?:The )?University of (.+)", answer)]
    if re.fullmatch(r"[A-Z][a-z]+[A-Z][a-z]+", answer):
        found.append(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", answer))
    # "The Larch" is the Larch Room, unless the reply makes it the Larch Annexe.
    own = re.fullmatch(rf"(?:The )?([A-Z][a-z]+(?: [A-Z][a-z]+)*) (?:{_KIND})", answer)
    if own and not re.search(rf"{own[1]} [A-Z\d]", reply):
        found.append(own[1])
    if own or not re.fullmatch(r"[A-Z][^\d ]+(?: [A-Z][^\d ]+)+", answer):
        return found
    first, *rest = answer.split()
    if re.search(r"\bor\b", question) and question.count(first) == 1:
        found.append(first)
    # A surname stands for the person, unless another first name leads it.
    leads = re.findall(rf"(\w\w+) {re.escape(plain(rest[-1]))}\b", plain(reply))
    theirs = all(word in _BEFORE_SURNAME or plain(first).startswith(word) for word in leads)
    person = re.search(r"(?i)\bwho\b", question) or plain(answer) in plain(question)
    return found + rest if person and theirs else found
