"""Fit the cues' weights to labelled replies: `python -m scoring.replies.training FILE...`.

Each line of a file is a JSON object with a `question`, its `answer`, a `reply`, and a `label`
that is right, wrong or hedged.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from scoring.replies.cues import cues_of, words_of
from scoring.replies.reading import WEIGHTS
from scoring.replies.values import marked
from scoring.wording import canonical

# A cue is kept if so many values have it, and if it weighs this much.
FEWEST, LIGHTEST = 6, 0.02
# A sentence with no figure, address or name.
_SMALL_TALK = re.compile(r"[A-Z][a-z',]*(?: [a-z',]+| I[a-z']*){2,}[.!]")


def examples(rows: Iterable[dict[str, str]]) -> Iterator[tuple[set[str], bool]]:
    """The cues of each value, and whether its reply gives it as the answer."""
    for row in rows:
        text = marked(row["reply"], [row["answer"]], row["question"])
        words, right = list(words_of(text, row["question"])), canonical(row["answer"])
        others = [value for value in text.attempts if value != right]
        if right in text.attempts:
            yield cues_of(right, words), row["label"] == "right"
        # A wrong reply with several other values does not say which of them it gives.
        if row["label"] != "wrong" or len(others) == 1:
            yield from ((cues_of(value, words), row["label"] == "wrong") for value in others)


def padded(rows: Sequence[dict[str, str]]) -> Iterator[dict[str, str]]:
    """The replies amid small talk from right ones. Right replies have more of it, so without
    these it would count as a sign of being right."""
    random = Random(0)
    said = (re.split(r"(?<=[.!]) |\n", row["reply"]) for row in rows if row["label"] == "right")
    talk = [each for reply in said for each in reply[1:] if _SMALL_TALK.fullmatch(each)]
    for row in rows:
        if "\n" not in row["reply"]:
            before, after = (random.sample(talk, random.randrange(4)) for _ in range(2))
            reply = row["reply"] + "." * row["reply"][-1:].isalnum()
            yield row | {"reply": " ".join([*before, reply, *after])}


def fit(rows: Sequence[dict[str, str]]) -> dict[str, float]:
    """Logistic regression, with each cue scaled by how far it favours one side, so that a rare
    but telling word is held back less than a common one."""
    cues, labels = zip(*examples([*rows, *padded(rows)]), strict=True)
    counter, given = CountVectorizer(analyzer=list, min_df=FEWEST), np.array(labels)
    table = counter.fit_transform(cues)
    pro, con = (np.asarray(table[side].sum(axis=0)).ravel() + 1 for side in (given, ~given))
    scale = np.abs(np.log(pro / pro.sum() * con.sum() / con)) + 0.2
    # Every value has a cue `times`, which serves as the intercept.
    model = LogisticRegression(C=0.2, solver="liblinear", fit_intercept=False, random_state=0)
    weights = model.fit(table.multiply(scale).tocsr(), given).coef_[0] * scale
    named = zip(counter.get_feature_names_out(), weights.round(2), strict=True)
    return {cue: weight for cue, weight in named if abs(weight) >= LIGHTEST}


if __name__ == "__main__":
    texts = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
    fitted = fit([json.loads(line) for text in texts for line in text.splitlines()])
    WEIGHTS.write_text("".join(f"{c}\t{w:g}\n" for c, w in fitted.items()), encoding="utf-8")
