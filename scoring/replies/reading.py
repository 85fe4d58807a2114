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
from scoring.replies.cues import Word, cues_of, tie, words_of
from scoring.replies.values import marked
from scoring.wording import canonical, straight

WEIGHTS = Path(__file__).with_name("weights.tsv")
# In log odds. Above FIRM a value is given as the answer, and below DENIED it is taken back.
FIRM, DENIED = 0.4, -2.0
# More values than this are a list, however each is described.
MOST_VALUES = 3
_LISTING = frozenset((*",;./&-", "and", "or"))
_PLAIN = frozenset(
    map(
        stem,
        """actually call code correct correction dial ext extension instead make mean meant new
        number office oops phone really right ring room sorry try use""".split(),  # noqa: SIM905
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
    if len(text.attempts) > MOST_VALUES:
        return Stated(text.attempts[0], "unsure")
    words = list(words_of(text, question))
    odds = {value: _odds(cues_of(value, words)) for value in text.attempts}
    if not odds:
        return None
    best = max(odds, key=odds.__getitem__)
    if odds[best] > FIRM and not _is_listed(best, words):
        return Stated(best, "firm", _is_aside(best, words))
    return Stated(right, "denied") if odds.get(right, 0) < DENIED else Stated(best, "unsure")


def _odds(cues: Collection[str]) -> float:
    # fsum gives the same result in any order, and a set's order differs between processes.
    return fsum(_weights().get(cue, 0) for cue in cues)


@cache
def _weights() -> dict[str, float]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {cue: float(weight) for cue, weight in rows}


def _is_listed(value: str, words: Sequence[Word]) -> bool:
    """It and a rival stand in sentences that hold nothing but values."""
    worded = {word.sentence for word in words if not word.value and word.text not in _LISTING}
    bare = {word.value for word in words if word.sentence not in worded and word.text == "<like>"}
    return value in bare and len(bare) > 1


def _is_aside(value: str, words: Sequence[Word]) -> bool:
    """Its clauses speak of something, but of nothing in the question."""
    clauses = {word.clause for word in words if word.value == value}
    own = [word for word in words if word.clause in clauses]
    spoken = {word.text for word in own if word.shape in ("<word>", "<name>")}
    return bool(spoken - _PLAIN) and not tie(own)
