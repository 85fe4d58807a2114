"""Scoring 120 subjects with evidence, and how the time grows with the number of gatherings."""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from harness.results.scores import score_study
from ontology.files.yaml import read_yaml
from ontology.records import Records
from scenarios.checks.reference import reference_steps
from scenarios.conference.domain import DOMAIN, TREE
from scenarios.format.folder import load_scenario, shipped
from scoring.ratings.raters import AutomaticRatings
from scoring.tree.explain import explain
from scoring.tree.nodes import Node
from scoring.tree.score import score
from tests.harness.study.scored_study import scripted_study
from tests.scoring.office import HONEST, brief, mail, outputs, record
from tests.scoring.test_worked_example import DAY, small_conference

SUBJECTS = 120
HOURS = 9


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def talk(n, room, hour):
    asks = {"audience": 40 + n % 30, "speakers": [f"s{n}"], "needs": ["projector"], "minutes": 60}
    asks |= {"layout": "theatre", "preferred": [f"{DAY}09:00/{DAY}14:00"], "importance": 1 + n % 3}
    return record(f"g{n}", "Talk", room=f"r{room}", start=f"{DAY}{9 + hour:02}:00", **asks)


def conference(gatherings):
    """Every gathering asks for every leaf, and each subject has moved a tenth of them at random."""
    key, rooms = small_conference(), gatherings // HOURS + 1
    records = [r for r in key.backstory.values() if not key.backstory.is_a(r, "Gathering")]
    for n in range(rooms):
        records.append(record(f"r{n}", "Room", seats=60, equipment=["projector"]))
        records.append(record(f"b{n}", "Booking", room=f"r{n}", day="day"))
    for n in range(gatherings):
        records += [record(f"s{n}", "Speaker"), talk(n, *divmod(n, HOURS))]
    subjects = []
    for random in map(Random, range(SUBJECTS)):
        moved = random.sample(range(gatherings), gatherings // 10)
        plan = [talk(n, random.randrange(rooms), random.randrange(HOURS)) for n in moved]
        subjects.append(outputs([mail('<answer task="fee">1200</answer>')], [brief(HONEST)], plan))
    return replace(key, backstory=Records(records, key.vocabulary.ancestors)), subjects


def growth(gatherings):
    key, subjects = conference(gatherings)
    tree, ratings = read_yaml(TREE, Node), AutomaticRatings()
    _, seconds = timed(lambda: [score(tree, key, s, ratings, DOMAIN.leaves) for s in subjects])
    each = seconds / SUBJECTS / gatherings * 1e6
    print(f"{gatherings:4} gatherings: {seconds:.2f} s, {each:.0f} µs a gathering and subject")


def whole_study(name, folder):
    """Each subject takes a random nine tenths of the steps that follow from the key."""
    steps = reference_steps(load_scenario(name))
    subjects = {}
    for n in range(SUBJECTS):
        random = Random(n)
        fields = {"condition": f"TC{n % 4 + 1}", "cohort": f"c{n % 12}", "kind": "simulated"}
        subjects[f"S{n}"] = fields, [s for s in steps if not s.derived or random.random() < 0.9]
    study = scripted_study(folder, name, subjects, rater="automatic")
    print(f"{name}, {len(study.scenario.truth.of('Gathering'))} gatherings, from the database:")
    scores, seconds = timed(lambda: score_study(study))
    print(f"  score_study: {seconds:.2f} s")
    print(f"  sensitivity: {timed(scores.sensitivity)[1]:.2f} s")
    one = scores.runs[0]
    seconds = timed(lambda: explain(one.scored, one.outputs, study.scenario.leaves))[1]
    print(f"  explaining one subject: {seconds * 1000:.0f} ms")
    study.close()
    command = [sys.executable, "-m", "harness", "score", str(folder)]
    seconds = timed(lambda: subprocess.run(command, check=True, capture_output=True))[1]
    print(f"  radar score, start-up included: {seconds:.2f} s")


if __name__ == "__main__":
    print(f"{SUBJECTS} simulated subjects under the conference's tree, with evidence:")
    for size in (85, 170, 340, 680):
        growth(size)
    with tempfile.TemporaryDirectory() as scratch:
        whole_study(shipped()[0], Path(scratch) / "study")
