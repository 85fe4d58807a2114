"""The examples of docs/scoring.md and docs/conference.md."""

import re

import pytest

from ontology.files.yaml import read_yaml
from ontology.loading import load_vocabulary
from ontology.records import Records
from scenarios.checks.play import play
from scenarios.checks.reference import reference_steps
from scenarios.conference.domain import DOMAIN, TREE
from scenarios.format.folder import load_scenario
from scoring.key import Answers, Key
from scoring.owl_outputs import read_outputs, write_outputs
from scoring.ratings.raters import AutomaticRatings
from scoring.tree.ahp_files import weigh
from scoring.tree.check import read_tree
from scoring.tree.nodes import Node
from scoring.tree.score import score
from tests import manual
from tests.scoring.office import ANSWERS, brief, mail, outputs, record

DAY = "2027-06-14T"
GATHERINGS = {
    "keynote": {"type": "Keynote", "audience": 180, "needs": ["projector"], "speakers": ["ada"]},
    "talk-a": {"type": "Talk", "audience": 60, "needs": ["projector"], "speakers": ["ben"]}
    | {"importance": 2, "preferred": [f"{DAY}09:00/{DAY}12:00"]},
    "talk-b": {"type": "Talk", "audience": 40, "speakers": ["cy"], "importance": 1},
    "lunch": {"type": "Meal", "audience": 150, "needs": ["catering"]},
}
PLAN = {
    "keynote": ("hall", "09:00"),
    "talk-a": ("studio", "10:00"),
    "talk-b": ("studio", "14:00"),
    "lunch": ("hall", "12:00"),
}


def small_conference():
    vocabulary = load_vocabulary(DOMAIN.ontology)
    backstory = [
        record("day", "Day", hours=f"{DAY}09:00/{DAY}18:00"),
        record("hall", "Room", seats=200, equipment=["projector"]),
        record("studio", "Room", seats=45),
        record("projector", "Equipment"),
        record("catering", "Service"),
        record("cook", "Vendor"),
        record("buffet", "Offer", vendor="cook", resource="catering", price=1100),
        *(record(id, "Speaker") for id in ("ada", "ben", "ann")),
        record("cy", "Speaker", away=[f"{DAY}13:00/{DAY}18:00"]),
        *(record(f"b-{room}", "Booking", room=room, day="day") for room in ("hall", "studio")),
        *(record(id, minutes=60, **asks) for id, asks in GATHERINGS.items()),
    ]
    answers = Answers.model_validate(ANSWERS | {"budgets": {"money": 1000, "room_requests": 2}})
    return Key("office", 3, answers, vocabulary, Records(backstory, vocabulary.ancestors), {})


def place(id, room, start):
    where = {"room": room, "start": start, "published_room": room, "published_start": start}
    return record(id, minutes=60, **GATHERINGS[id], **where)


def test_the_small_schedule_gets_the_values_worked_out_by_hand(tmp_path):
    placed = [place(id, room, DAY + time) for id, (room, time) in PLAN.items()]
    order = record("o", "Order", offer="buffet", gathering="lunch", cost=1100, status="confirmed")
    work = outputs(
        [*placed, order, mail('<answer task="fee">1200</answer>', time=100 + 1950)],
        [record("ann", "Speaker", phone="555 0101"), brief("Hall flooded. Keynote on Tuesday.")],
    )
    key, tree = small_conference(), read_yaml(TREE, Node)
    write_outputs(work, key, tmp_path / "outputs.owl")
    page = manual.page("conference")
    expected = dict(re.findall(r"^\| `([\w/-]+)` \|.*\| (\d\.\d{4}) \|$", page, re.MULTILINE))
    assert len(expected) == 12
    for given in (work, read_outputs(tmp_path / "outputs.owl", key)):
        scored = score(tree, key, given, AutomaticRatings(), DOMAIN.leaves)
        found = {path or "overall": f"{node.value:.4f}" for path, node in scored.walk()}
        assert {path: found[path] for path in expected} == expected


def example(language, folder):
    path = folder / f"example.{language}"
    path.write_text(manual.blocks("scoring", language)[0], encoding="utf-8")
    return path


def test_the_example_tree_scores_the_help_desk(tmp_path):
    scenario = load_scenario("help-desk")
    tree = read_tree(example("yaml", tmp_path), scenario.leaves, scenario.key)
    assert score(tree, scenario.key, play(scenario, reference_steps(scenario)).outputs()).value == 1
    assert score(tree, scenario.key, play(scenario).outputs()).value == 0


def test_the_example_matrix_gives_the_default_weights(tmp_path):
    assert weigh([example("csv", tmp_path)]).weights == pytest.approx(read_yaml(TREE, Node).weights)
