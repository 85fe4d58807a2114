import csv
import json
from collections import Counter

import pytest

from harness.reports.behaviour import Behaviour
from harness.reports.behaviour_logs import LogReader
from harness.simulation.batches import run_batch
from harness.simulation.recording import record_batch
from harness.simulation.simulation import Trial
from harness.study.conditions import Assistant, Condition
from ontology.files.errors import InputError
from scenarios.authoring import start
from scenarios.checks.fairness import check
from scenarios.checks.play import play
from scenarios.checks.reference import case_scores
from scenarios.format.folder import load_scenario
from scenarios.format.models import Step
from scenarios.format.recordings import RecordedStep, RecordedWork, recorded_work, write_recording
from scenarios.workbench.calls import failure
from scenarios.workbench.importing import import_workbench
from tests.providers import Reply, calling
from tests.scenarios.office import LUNCH, write_office

TO_OAK = RecordedStep("change_record", {"id": "meeting-2", "values": {"room": "Oak"}})
ADD = RecordedStep("add_record", {"type": "Meeting", "values": LUNCH})
WORK = {"move": [TO_OAK], "extend": [], "cancel": [TO_OAK], "book": [ADD, ADD], "nothing": []}
RIGHT = {"move", "nothing"}


def rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def scores(scenario, out, **trial):
    run_batch([scenario], {"it": Trial("", **trial)}, [1], out, workers=0)
    return {row["case"]: float(row["score"]) for row in rows(out / "scores.csv")}


@pytest.fixture
def office(tmp_path):
    lines = [RecordedWork(id, says=f"Did {id}.", steps=tuple(s)) for id, s in WORK.items()]
    write_recording(write_office(tmp_path / "office"), "model", lines)
    return load_scenario(tmp_path / "office")


def test_a_batch_runs_each_case_and_can_be_recorded_and_played_again(office, tmp_path):
    found = scores(office, tmp_path / "first", agent="recorded:model")
    assert found == {id: id in RIGHT for id in WORK}
    record_batch(tmp_path / "first", office, "again", None, 1)
    assert scores(office, tmp_path / "second", agent="recorded:again") == found
    with pytest.raises(InputError, match="no recording 'modle'; there are again, model"):
        scores(office, tmp_path / "third", agent="recorded:modle")


def test_recorded_advice_has_the_models_words_and_is_judged_by_the_end_state(office, tmp_path):
    condition = Condition(assistant=Assistant(function="recorded:model"))
    found = scores(office, tmp_path / "out", condition=condition, accept_all=True)
    assert found == {id: id in RIGHT for id in WORK}
    proposals = {(p["text"], p["advice"]) for p in rows(tmp_path / "out" / "proposals.csv")}
    assert proposals == {(f"Did {id}.", "right" if id in RIGHT else "wrong") for id in WORK}


def test_a_batch_without_cases_plays_again_at_its_times(tmp_path):
    start(tmp_path / "desk", "help-desk")
    desk = load_scenario(tmp_path / "desk")
    run_batch([desk], {"person": Trial("")}, [1], tmp_path / "first", workers=0)
    record_batch(tmp_path / "first", desk, "person", None, 1)
    advised = Condition(assistant=Assistant(function="recorded:person"))
    trials = {"agent": Trial("", agent="recorded:person")}
    trials["advice"] = Trial("", advised, accept_all=True)
    run_batch([desk], trials, [1], tmp_path / "second", workers=0)
    [first], again = (rows(tmp_path / name / "scores.csv") for name in ("first", "second"))
    assert float(first["desk"]) > 0.5
    assert [row["desk"] for row in again] == [first["desk"]] * 2


def test_advice_from_a_failed_run_does_not_say_that_it_failed(office, tmp_path):
    work = RecordedWork("move", steps=(TO_OAK, failure("Out of steps.")))
    write_recording(office.folder, "failed", [work])
    condition = Condition(assistant=Assistant(function="recorded:failed"))
    found = scores(office.case("move"), tmp_path / "out", condition=condition, accept_all=True)
    assert found == {"move": 1}
    (log,) = (tmp_path / "out").glob("runs/**/*.jsonl")
    assert "Out of steps" not in log.read_text("utf-8")


def test_errors_are_clustered_by_family(office, tmp_path, radar):
    radar("simulate", office.folder, "--agent", "recorded:model", "--out", tmp_path / "b")
    found = json.loads(radar("analyze", tmp_path / "b" / "scores.csv", "--json").stdout)
    agent = found["conditions"]["recorded:model"]
    assert (agent["n"], agent["units"]) == (5, 4)


def test_a_study_draws_each_persons_cases_and_advises_on_half(office, tmp_path, radar):
    radar("init", study := tmp_path / "study", "--scenario", office.folder, "--cases", 4)
    radar("enroll", study, "--count", 3)
    radar("simulate", study, "--workers", 0)
    radar("score", study)
    table = rows(study / "scores.csv")
    assert set(Counter((row["subject"], row["condition"]) for row in table).values()) == {2}
    assert len({(row["subject"], row["family"]) for row in table}) == len(table) == 12
    for row in table:
        advised_wrongly = row["condition"] == "assisted" and row["case"] not in RIGHT
        assert bool(row["over_reliance"]) == advised_wrongly


def test_each_case_is_held_against_its_own_plan(office):
    logs = []
    for id, step in {"move": TO_OAK, "book": ADD}.items():
        run = play(case := office.case(id), [Step(action=step.action, arguments=step.arguments)])
        logs.append(LogReader(case).read(id, "alone", run.events))
    assert [each.share_matched for each in Behaviour(logs).alignments.values()] == [1, 1]


def test_workbenchs_recorded_runs_get_its_own_verdicts(shared_data, tmp_path):
    import_workbench(shared_data / "workbench", tmp_path / "office")
    office, verdicts = (
        load_scenario(tmp_path / "office"),
        rows(shared_data / "workbench/verdicts.csv"),
    )
    for name in ("gpt-4_all", "claude-2_all"):
        found = scores(office, tmp_path / name, agent=f"recorded:{name}")
        assert found == {row["case"]: int(row[name]) for row in verdicts}
        lines = [line for id in office.cases for line in recorded_work(name, office.case(id))]
        assert not any("Agent stopped" in line.get("says", "") for line in lines)
    assert check(office).problems == ()
    # 122 have no answer, and two answers change nothing.
    assert [sum(each.values()) for each in case_scores(office)] == [122 + 2, 690]


def test_a_models_batch_of_cases_replays_and_is_recorded_with_its_words(
    office, tmp_path, provider, radar
):
    def script(request):
        asked = "The request: Please move." in request.last
        return calling(TO_OAK.action, **TO_OAK.arguments) if asked else Reply("That is all.")

    provider.script, out = script, tmp_path / "batch"
    radar("simulate", office.folder, "--model", "m", "--base-url", provider.url, "--out", out)
    assert {row["case"] for row in rows(out / "scores.csv") if float(row["score"])} == RIGHT
    assert "5 score as they did" in radar("replay", out, office.folder).stdout
    radar("scenario", "record", out, office.folder, "--name", "m")
    [work] = recorded_work("m", office.case("move"))
    assert (work["says"], work["steps"][0]["arguments"]) == ("That is all.", TO_OAK.arguments)
