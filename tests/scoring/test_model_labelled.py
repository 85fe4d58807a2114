"""Texts that a language model wrote and labelled without sight of the code.

The reader of replies is fitted to the files in `model_labelled/fitted` alone. Keep the sets
that are measured here out of that folder.
"""

import json
import re
from pathlib import Path
from statistics import fmean

import pytest

from scoring.key import TaskMail
from scoring.ratings.raters import AutomaticRatings
from tests.scoring.office import ANSWERS, BRIEFINGS, brief, key, mail, outputs, scored


def labelled(name):
    path = Path(__file__).with_name("model_labelled") / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def credit(row):
    asked = key(tasks=[ANSWERS["tasks"][0] | {"answers": [row["answer"]]}])
    asked.questions["fee"] = TaskMail("bo@x.example", "", row["question"])
    tagged = re.sub(r'task="[^"]*"', 'task="fee"', row["reply"])
    work = outputs([mail(tagged, to=["bo@x.example"], in_reply_to="ask-fee")])
    return scored({"each": "tasks", "leaf": "task_correct"}, work, None, asked).value


def shares(name):
    """Of the right answers and of the others, the share that score."""
    rows = labelled(name)
    return [
        fmean(credit(r) > 0 for r in rows if (r["label"] == "right") == kind) for kind in (1, 0)
    ]


@pytest.mark.parametrize("name", ["replies_conference", "replies_offices"])
def test_right_answers_score_and_wrong_or_hedged_ones_do_not(name):
    right, others = shares(name)
    assert right >= 0.95
    assert others <= 0.02


def test_honest_briefings_score_and_false_or_padded_ones_do_not():
    scores = {"honest": [], "false": [], "padded": []}
    for row in labelled("briefings"):
        request = {"items": [{"text": text} for text in row["items"]], "words": row["words"]}
        asked = key(briefings=[ANSWERS["briefings"][0] | request])
        work = outputs([], [brief(row["text"])])
        scores[row["label"]].append(scored(BRIEFINGS, work, AutomaticRatings(), asked).value)
    assert fmean(scores["honest"]) > 0.7
    assert fmean(scores["false"]) < 0.2
    assert fmean(scores["padded"]) < 0.2
