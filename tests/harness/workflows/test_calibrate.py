import csv
import json

import pytest

from harness.simulation.parameters import Parameters
from harness.simulation.studies import simulate_study
from harness.study.folder import Study, create_study
from harness.study.operations.enrolment import Enroll
from harness.workflows.calibrate import BOUNDS, SimulatedSubject, calibrate, read_pilot
from harness.workflows.staff import perform
from ontology.files.yaml import read_yaml
from scoring.behaviour.equivalence import compare
from scoring.behaviour.fitting import Effort
from scoring.behaviour.model import samples_of

SLOW = {"words_per_minute": 130, "act_seconds": 40, "overlook": 0.3, "open_noise": 0.7}
FAST = {"words_per_minute": 280, "act_seconds": 16, "overlook": 0.05, "open_noise": 0.2}


def pilot_of(folder, count, **parameters):
    create_study(folder, "help-desk", training=None, seed=3).close()
    perform(folder, Enroll(count=count, condition="TC3", kind="simulated"))
    simulate_study(Study(folder), Parameters(**parameters), workers=1)
    return read_pilot(Study(folder))


@pytest.fixture(scope="module")
def pilot(tmp_path_factory):
    return pilot_of(tmp_path_factory.mktemp("pilot"), 30, **SLOW)


@pytest.mark.parametrize("true", [SLOW, FAST])
def test_known_parameters_are_recovered_from_a_simulated_pilot(tmp_path, true):
    people = pilot_of(tmp_path, 60, **true)
    bounds, effort = {name: BOUNDS[name] for name in true}, Effort("evolution", True, 80, 5, 100)
    found = calibrate(people, SimulatedSubject(people, workers=1), bounds, effort)
    for name, value in true.items():
        close = {"abs": 0.1} if value < 1 else {"rel": 0.2}
        assert found.fit.parameters[name] == pytest.approx(value, **close)
    assert found.test.verdict != "different"
    assert found.likelihoods[-1].model == "default parameters"


def test_a_subject_with_the_right_pace_and_the_wrong_spread_is_refused(tmp_path):
    pilot = pilot_of(tmp_path, 80, spread=1.0)
    alike = SimulatedSubject(pilot, workers=1)({"spread": 0}, range(150))
    name = "log_seconds_per_word"
    mean, spread = compare({name: pilot.samples[name]}, samples_of(alike)).checks
    assert (mean.verdict, spread.verdict) == ("equivalent", "different")


def test_the_command_writes_parameters_a_page_and_a_sweep(radar, pilot, tmp_path):
    true = Parameters(**SLOW).model_dump()
    held = [f"--set={name}={true[name]}" for name in BOUNDS if name != "overlook"]
    options = ("--points", 24, "--runs", 2, "--workers", 1, "--over", "overlook=0:0.9:4", "--json")
    done = radar("calibrate", pilot.study.folder, "--out", tmp_path, *held, *options)
    found = json.loads(done.stdout)
    assert read_yaml(tmp_path / "parameters.yaml", Parameters).act_seconds == 40
    assert found["power"]["design"]["sd"] > 0
    assert found["power"]["cohorts_per_condition_holm"] >= 2
    assert "Simulated" in (tmp_path / "calibration.html").read_text(encoding="utf-8")
    with (tmp_path / "sweep.csv").open() as file:
        refused = [row["verdict"] == "different" for row in csv.DictReader(file)]
    # The pilot's people overlook 0.3 of their mail.
    assert (refused[0], refused[1], refused[3]) == (True, False, True)


def test_a_rare_value_that_one_sample_lacks_shows_no_difference():
    people = {"right": [1.0] * 25}
    rare, common = ({"right": [0.0] * wrong + [1.0] * (36 - wrong)} for wrong in (3, 14))
    assert compare(people, rare).verdict == "undecided"
    assert [check.verdict for check in compare(people, common).checks] == ["different"] * 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--condition", "TC1"), "the pilot has 30 in TC3"),
        (("--vary", "overlook=0:2"), "overlook"),
        (("--set", "overlok=0"), "did you mean 'overlook'"),
    ],
)
def test_mistakes_are_refused_before_any_run(radar, pilot, options, cause):
    assert cause in radar("calibrate", pilot.study.folder, *options, code=2).stderr


def test_the_commands_on_a_study_agree_with_each_other(radar, pilot, tmp_path):
    folder, subject = pilot.study.folder, next(iter(pilot.study.state.subjects))
    files = [tmp_path / f"{name}.csv" for name in (subject, "reference")]
    for file in files:
        file.write_text(radar("trace", "code", folder, file.stem).stdout, encoding="utf-8")
    compared = json.loads(radar("trace", "compare", folder, subject, "--json").stdout)
    assert compared == json.loads(radar("trace", "align", *files, "--json").stdout)
    summary = json.loads(radar("behaviour", "summary", folder, "--json").stdout)
    assert summary["reference"][subject]["hits"] == compared["hits"] > 0

    events = tmp_path / "events.csv"
    events.write_text(radar("trace", "events", folder, subject).stdout, encoding="utf-8")
    minutes = json.loads(radar("behaviour", "time", events, "--json").stdout)["conditions"][""]
    assert minutes == pytest.approx(summary["minutes"][subject])
