"""What the wording of a reply shows about one of its values, as a set of named cues.

Most cues are a word or two with their place: before or after the value, and in its clause, its
sentence or further off. No cue depends on whether the value is the right one.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from scoring.prose import JOINING, listed_senses, standard, stem, terms
from scoring.replies.values import MARK, MarkedReply, names_in

WORDS = Path(__file__).with_name("words.yaml")
# How many words on each side of a value bear on it, and how many of its mentions do.
NEAR, MENTIONS = 50, 3
_SMALL = JOINING | {"not", "no", "never", "if", "out", "up", "off", "from", "one"}
_ENDS = frozenset(".!?;")
_JOINTS = frozenset((",", "but", "and", "so", "-", "(", ")"))


class ReplyWord(NamedTuple):
    # A stem or a sign. A figure is 0, and a value or a name stands as its shape.
    text: str
    # Small words and signs are their own shape. Others are <word>, <name>, <asked> if the question
    # has them too, and for values <this>, <like> and <unlike>.
    shape: str
    sentence: int
    clause: int
    said: str
    value: str


def words_of(reply: MarkedReply, question: str) -> Iterator[ReplyWord]:
    asked, names = _stems(standard(question)), {stem(name) for name in names_in(question)}
    values, sentence, clause, text = iter(reply.values), 0, 0, "."
    for token in re.findall(r"[^\W_]+|[^\w ]", reply.text):
        if token in ("\n", ".") and text in _ENDS:
            continue
        text, shape, value = token.replace("\n", "."), "", ""
        if token == MARK:
            _, _, value, alike = next(values)
            text = "<asked-value>" if _stems(value) <= asked else "<like>" if alike else "<unlike>"
        elif token.isalnum() and token not in _SMALL:
            if (text := stem(token)) in asked:
                shape = "<asked-name>" if text in names else "<asked>"
            elif token in reply.names or token[0].isdigit():
                text = "<name>" if token in reply.names else "0"
            else:
                shape = "<word>"
        clause += text in _JOINTS
        yield ReplyWord(text, shape or text, sentence, clause, token, value)
        sentence, clause = sentence + (text in _ENDS), clause + (text in _ENDS)


def cues_of(value: str, words: Sequence[ReplyWord]) -> set[str]:
    places = [at for at, word in enumerate(words) if word.value == value][-MENTIONS:]
    found = {f"times {len(places)}"}
    for at in places:
        start = max(0, at - NEAR)
        near = [
            word._replace(text="<this>", shape="<this>") if word.value == value else word
            for word in words[start : at + NEAR]
        ]
        this, left, right = words[at], near[: at - start][::-1], near[at - start + 1 :]
        found |= {f"< {cue}" for cue in _side(this, left)}
        found |= {f"> {cue}" for cue in _side(this, right)}
        found |= {f"{_texts(left, 1)} _ {_texts(right, 1)}", f"{_shapes(left)} __ {_shapes(right)}"}
        found.update(_clauses(this, near))
    return found


def _side(this: ReplyWord, words: Sequence[ReplyWord]) -> Iterator[str]:
    """`words` lead away from the value."""
    yield from (f"next {_texts(words, size)}" for size in (1, 2, 3))
    for at, word in enumerate(words):
        roughly = "clause" if word.clause == this.clause else "off"
        place = "sentence" if roughly == "off" and word.sentence == this.sentence else roughly
        pair = words[at : at + 2]
        yield from (f"{place} {word.text}", f"{place} {word.shape}")
        yield from (f"{roughly} {_texts(pair, 2)}", f"{roughly} {_shapes(pair)}")


def _clauses(this: ReplyWord, words: Sequence[ReplyWord]) -> Iterator[str]:
    """What each clause means and holds, and whether it is closer to the question than this one."""
    clauses = {number: list(each) for number, each in groupby(words, lambda word: word.clause)}
    own = clauses.pop(this.clause)
    yield f"tie {min(overlap(own), 3)}"
    yield f"rivals {min(len({word.value for word in words if word.text == '<like>'}), 3)}"
    yield from (f"own {sense}" for sense in senses_of(own))
    yield from (
        f"lead {sense}" for sense in senses_of(own[: [w.text for w in own].index("<this>")])
    )
    for number, clause in clauses.items():
        side, shapes = "<" if number < this.clause else ">", {word.shape for word in clause}
        holds = next((s for s in ("<like>", "<unlike>", "<name>", "0") if s in shapes), "-")
        closer = (overlap(clause) > overlap(own)) - (overlap(clause) < overlap(own))
        yield from (f"{side} tie {holds} {closer}", f"tie {holds} {closer}")
        for sense in senses_of(clause):
            yield from (f"{side} {holds} {sense}", f"other {sense}")
            yield f"{holds} {min(overlap(clause), 1)} {sense}"


def overlap(clause: Sequence[ReplyWord]) -> int:
    """How much of the question it repeats."""
    return len({word.text for word in clause if word.shape.startswith("<asked")})


def _stems(text: str) -> set[str]:
    return set(map(stem, re.findall(r"[^\W_]+", text)))


def senses_of(clause: Sequence[ReplyWord]) -> set[str]:
    """Those that the word lists name, also with how much else the clause speaks of."""
    said = terms(" ".join(word.said for word in clause if not word.value), WORDS)
    senses = [term.sense for term in said if term.kind == "word"]
    listed = [sense for sense in senses if sense in listed_senses(WORDS)]
    return {*listed, *(f"{sense} {min(len(senses) - len(listed), 2)}" for sense in listed)}


def _texts(words: Sequence[ReplyWord], size: int) -> str:
    """`$` is the start or the end of the reply."""
    return " ".join([*(word.text for word in words[:size]), "$"][:size])


def _shapes(words: Sequence[ReplyWord]) -> str:
    """The first two. Several alike in a row count as one."""
    return " ".join([*(shape for shape, _ in groupby(word.shape for word in words)), "$"][:2])
