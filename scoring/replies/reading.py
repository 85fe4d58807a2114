"""Which value a reply in plain words gives as its answer.

Each value gets the sum of its cues' weights, and the highest wins. So one value is picked by how
the reply is worded and never by the key, and listing many gains nothing.
"""

from collections.abc import Collection, Sequence
from functools import cache
from math import fsum
from pathlib import Path
from typing import Literal, NamedTuple

from scoring.prose import stem
from scoring.replies.assent import dissents
from scoring.replies.cues import ReplyWord, cues_of, overlap, senses_of, words_of
from scoring.replies.values import marked
from scoring.wording import canonical, straight

WEIGHTS = Path(__file__).with_name("weights.tsv")
# In log odds. Above FIRM a value is given as the answer, and only below DENIED can it be denied.
FIRM, DENIED = 0.4, -2.0
# More values of the answer's kind than these are a list, however each is described.
MAX_VALUES_IN_REPLY = 12
MAX_VALUES_IN_SENTENCE = 3
_JOINING = frozenset((*",;/&-()|+", "and", "or"))
_LISTING = _JOINING | {".", "0"}
_DENYING = frozenset(map(stem, ("not", "never", "wrong", "incorrect", "mistake", "forget")))
_PLAIN = frozenset(
    map(
        stem,
        """actually call changed code correct correction dial ext extension instead make mean meant
        moved new now number office oops phone really right ring room sorry try use
        """.split(),  # noqa: SIM905
    )
)


class Stated(NamedTuple):
    # In canonical form. Any accepted answer is given as the first.
    value: str
    stance: Literal["firm", "unsure", "denied"]
    # It may be the value of something else, so it takes back no earlier answer.
    aside: bool = False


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
    if dissents(straight(reply), accepted[0], straight(question)):
        return Stated(right, "denied")
    text = marked(reply, accepted, question, known, besides)
    if len(text.attempts) > MAX_VALUES_IN_REPLY:
        return Stated(text.attempts[0], "unsure")
    words = list(words_of(text, question))
    odds = {value: _odds(cues_of(value, words)) for value in text.attempts}
    if not odds:
        return None
    best = max(odds, key=odds.__getitem__)
    if odds[best] > FIRM and not _is_listed(best, words):
        return Stated(best, "firm", _is_aside(best, words))
    if odds.get(right, 0) < DENIED and _is_denied(right, words):
        return Stated(right, "denied")
    return Stated(best, "unsure")


def _odds(cues: Collection[str]) -> float:
    # fsum gives the same result in any order, and a set's order differs between processes.
    return fsum(_weights().get(cue, 0) for cue in cues)


@cache
def _weights() -> dict[str, float]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {cue: float(weight) for cue, weight in rows}


def _sentences_with(value: str, words: Sequence[ReplyWord]) -> list[list[ReplyWord]]:
    numbers = {word.sentence for word in words if word.value == value}
    return [[word for word in words if word.sentence == number] for number in numbers]


def _is_denied(value: str, words: Sequence[ReplyWord]) -> bool:
    """Low odds alone only say that it is not given, as in "tell me if 7892 does not work"."""
    for sentence in _sentences_with(value, words):
        texts = {word.text for word in sentence}
        if texts.isdisjoint(("if", "?")) and (
            texts & _DENYING or senses_of(sentence) & {"gone", "slip"}
        ):
            return True
    return False


def _is_listed(value: str, words: Sequence[ReplyWord]) -> bool:
    """It is one of many in a sentence, or "or" joins it to a rival, or both stand alone."""
    for sentence in _sentences_with(value, words):
        if len({word.value for word in sentence if word.text == "<like>"}) > MAX_VALUES_IN_SENTENCE:
            return True
        told = [word for word in sentence if word.text == "or" or word.text not in _JOINING]
        for left, joint, right in zip(told, told[1:], told[2:], strict=False):
            alike = left.text == right.text == "<like>" and left.value != right.value
            if alike and joint.text == "or" and value in (left.value, right.value):
                return True
    worded = {word.sentence for word in words if not word.value and word.text not in _LISTING}
    bare = {word.value for word in words if word.sentence not in worded and word.text == "<like>"}
    return value in bare and len(bare) > 1


def _is_aside(value: str, words: Sequence[ReplyWord]) -> bool:
    """Its clauses speak of something, but of nothing in the question, and it corrects nothing."""
    clauses = {word.clause for word in words if word.value == value}
    own = [word for word in words if word.clause in clauses]
    spoken = {word.text for word in own if word.shape in ("<word>", "<name>")}
    return bool(spoken - _PLAIN) and not overlap(own) and "slip" not in senses_of(words)
