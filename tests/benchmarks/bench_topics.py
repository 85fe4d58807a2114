"""Fits `POINTS` and `NEEDED` of scenarios/engine/topics.py, and tries them on each set left out.

The fit is a logistic regression of the choice among the topics and "I do not know". The sets are
model-labelled. Those numbered were written without sight of the code, but help-desk's ways to ask
were extended after reading them, so even the figures for a set left out are too kind.
"""

import json
import random
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from scenarios.engine.questions import questions
from scenarios.engine.topics import BARS, POINTS, SURE, TopicIndex
from scenarios.format.folder import load_scenario
from scoring.answer_mail import own_words

HERE = Path(__file__).parent
FILES = (
    HERE.parent / "scenarios/engine/questions_model_labelled.jsonl",
    HERE / "hard_questions_model_labelled.jsonl",
)
# The topics that are not known at each stage of help-desk.
UNKNOWN = {
    1: {"briefing", "degraded", "dead-socket", "dropped", "permission", "fault"},
    2: {"blue-square"},
}
# Most of the questions were read before the ways to ask were written, so new ones fit less well.
LENIENCE = 0.5
SHRINKAGE = 0.02
CONFERENCE = {
    "slot": ("How long is {}?", "What's the running time of {}?", "Must {} follow another talk?"),
    "audience": ("What's the latest headcount for {}?", "How big a crowd will {} draw?"),
    "closed": ("When is {} shut?", "Can I use {} on Tuesday?", "Any closures planned for {}?"),
    "fittings": ("How many seats in {}?", "Does {} have a projector?", "Will {} fit 90 people?"),
    "needs": ("What do you need for {}?", "Will you want a projector for {}?"),
    "times": ("When can't you make it?", "Would Wednesday suit you?", "Which days are you here?"),
    "holds": ("Is {} free on Wednesday?", "Has anyone else booked {}?", "Who has {} on Monday?"),
    "prices": ("How much is lunch?", "Could you send me your price list?"),
    "budget": ("What's our budget?", "How much can I spend?", "Is there any more money?"),
}
UNANSWERABLE = ("What colour is {}?", "Is there parking near {}?", "Who cleans {}?")


class Choice(NamedTuple):
    """A row for each topic that could be meant, and a last row for none."""

    set: object
    signs: np.ndarray
    fitting: np.ndarray
    told: np.ndarray
    due: bool
    weight: float = 1


def choice(name, index, among, person, asked, topic, due):
    found = list(index.candidates(asked, person, among, None))
    signs = [[*(each[sign] for sign in POINTS), 0] for _, each in found]
    # Somebody else's secret gets "I do not know" too.
    fitting = [
        k.topic.id == topic if topic else k.topic.secret and k.person is not person
        for k, _ in found
    ]
    return Choice(
        name,
        np.array([*signs, [0] * len(POINTS) + [1]], dtype=float),
        np.array([*fitting, not topic]),
        np.array([*(k.person is person and not k.topic.secret for k, _ in found), False]),
        due,
    )


def thinned(scenario):
    """With every third way to ask, which is as many as most authors will write."""
    people = [
        person.model_copy(
            update={"knows": [t.model_copy(update={"asked": t.asked[::3]}) for t in person.knows]}
        )
        for person in scenario.contents.people
    ]
    contents = SimpleNamespace(people=people)
    return SimpleNamespace(key=scenario.key, truth=scenario.truth, contents=contents)


def desk_choices(scenario, without_answer=False):
    """`without_answer` takes the fitting topic away, so that its neighbours are near misses."""
    index = TopicIndex(scenario)
    for line in (line for path in FILES for line in path.read_text("utf-8").splitlines()):
        row = json.loads(line)
        person = next(p for p in scenario.contents.people if f"<{row['to']}@" in p.sender)
        among = [k for k in index.known if k.topic.id not in UNKNOWN[row["stage"]]]
        topic = None if row["expect"] in ("unknown", "none") else row["topic"]
        if without_answer:
            if row["expect"] != "tell":
                continue
            among, topic = [k for k in among if k.topic.id != topic], None
        if len(asked := questions(row["subject"], own_words(row["body"]))) == 1:
            yield choice(row["set"], index, among, person, asked[0], topic, row["expect"] == "tell")


def conference_choices(scenario):
    """Where many rooms and talks are asked about alike."""
    index, draw = TopicIndex(scenario), random.Random(1)
    among = [k for k in index.known if not k.topic.since]
    for kind, ways in CONFERENCE.items():
        for way in ways:
            for turn in range(5):
                known = draw.choice([k for k in among if k.topic.id.startswith(f"{kind}.")])
                record = scenario.truth[known.topic.about[0]]
                text = way if turn else draw.choice(UNANSWERABLE)
                [asked] = questions("", text.format(record.get("name") or record.get("title")))
                person = among[0].person if turn == 1 and "{}" in way else known.person
                topic = known.topic.id if turn else None
                due = bool(topic) and person is known.person
                # They are few beside help-desk's, and matter as much.
                yield choice("conference", index, among, person, asked, topic, due)._replace(
                    weight=3
                )


def fit(choices):
    """The points of each sign, and last those that are needed."""
    choices = [each for each in choices if each.fitting.any()]
    signs = np.vstack([each.signs for each in choices])
    fitting = np.concatenate([each.fitting for each in choices])
    owner = np.repeat(range(len(choices)), [len(each.signs) for each in choices])

    weights = np.array([each.weight for each in choices])

    def loss(points):
        odds = np.exp(signs @ points)
        every, right = np.bincount(owner, odds), np.bincount(owner, odds * fitting)
        slope = weights[owner] * (odds / every[owner] - odds * fitting / right[owner]) @ signs
        penalty = SHRINKAGE * points
        return weights @ np.log(every / right) + penalty @ points, slope + 2 * penalty

    points = minimize(loss, np.zeros(signs.shape[1]), jac=True, method="L-BFGS-B").x
    points[-1] -= LENIENCE
    return points.round(1)


def tally(choices, points):
    counts = Counter()
    for each in choices:
        odds = np.exp(each.signs @ points)
        best = odds.argmax()
        barred = any(each.signs[best, list(POINTS).index(sign)] for sign in BARS)
        if each.told[best] and (barred or odds[best] < SURE * odds.sum()):
            best = -1
        counts["questions"] += 1
        counts["fitting"] += int(each.fitting[best])
        counts["wrong fact"] += int(each.told[best] and not each.fitting[best])
        counts["none due"] += int(each.told[best] and not each.due)
    return dict(counts)


def everything(desk):
    """The choices as they are, and those with their harder forms."""
    choices = [*desk_choices(desk), *conference_choices(load_scenario("lost-building"))]
    unanswered = [each._replace(weight=0.05) for each in desk_choices(desk, without_answer=True)]
    return choices, [*choices, *desk_choices(thinned(desk)), *unanswered]


def main():
    choices, every = everything(load_scenario("help-desk"))
    for name in dict.fromkeys(each.set for each in choices):
        points = fit([each for each in every if each.set != name])
        print(f"set {name} left out:", tally([c for c in choices if c.set == name], points))
    *points, needed = fit(every).tolist()
    print(f"POINTS = {dict(zip(POINTS, points, strict=True))}\nNEEDED = {needed}")


if __name__ == "__main__":
    main()
