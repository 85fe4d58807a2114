"""Each design, from `radar init` to its report."""

import csv
import json
from contextlib import closing

import pytest

from harness.data.verify import faults_in
from harness.reports.behaviour import Behaviour
from harness.reports.behaviour_logs import LogReader, logs_of
from harness.study.folder import Study, read_config
from ontology.files.errors import InputError
from scenarios.format.folder import load_scenario
from scoring.behaviour.coding import Coder, read_rules, trace_of
from tests import tiny
from tests.harness.study.running import Running
from tests.scenarios.desk import desk


def table(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def simulated(radar, folder, count, *options):
    radar("init", folder, "--scenario", "help-desk", "--seed", 1, *options)
    settings = folder / "study.yaml"
    settings.write_text(settings.read_text().replace("rater: human", "rater: automatic"))
    radar("enroll", folder, "--count", count)
    radar("simulate", folder, "--workers", 0)
    radar("score", folder)
    return table(folder / "scores.csv")


def test_a_simulated_crossover_goes_from_init_to_a_report_an_export_and_an_erasure(tmp_path, radar):
    folder = tmp_path / "study"
    rows = simulated(radar, folder, 8, "--design", "crossover")
    assert [(row["subject"], row["period"]) for row in rows[:2]] == [("S001", "1"), ("S001", "2")]
    assert len({(row["scenario"], row["condition"]) for row in rows}) == 4
    assert {(row["status"], row["minutes"]) for row in rows} == {("final", "60.0")}
    (found,) = json.loads(radar("analyze", folder, "--json").stdout)["hypotheses"]
    mean = lambda name: sum(float(r["score"]) for r in rows if r["condition"] == name) / 8  # noqa: E731
    assert found["diff"] == pytest.approx(mean("assisted") - mean("alone"))
    assert found["df"] <= 6
    radar("report", folder, "--out", tmp_path / "report")
    assert "simulated" in (tmp_path / "report" / "quicklook.html").read_text().lower()
    radar("export", folder, "--out", tmp_path / "data")
    theirs = [row for row in table(tmp_path / "data" / "events.csv") if row["subject"] == "S001"]
    assert {(row["period"], row["session"]) for row in theirs} == set(
        zip("1122", "1234", strict=True)
    )
    radar("withdraw", folder, "S001", "--yes")
    assert not [name for name in Study(folder).logs.names() if "S001" in name]
    assert not list((tmp_path / "data" / "outputs").glob("S001*"))
    assert faults_in(folder) == []


def test_a_factorial_study_tests_both_factors_and_their_interaction(tmp_path, radar):
    rows = simulated(radar, tmp_path / "study", 12, "--design", "factorial")
    assert {(row["time"], row["minutes"]) for row in rows} == {("usual", "60.0"), ("long", "90.0")}
    effects = json.loads(radar("analyze", tmp_path / "study", "--json").stdout)["effects"]
    assert [each["term"] for each in effects] == ["assistant", "time", "assistant:time"]


def test_a_treatments_row_has_the_scores_before_and_after_it(tmp_path, radar):
    options = "--design", "factorial", "--baseline", "--after"
    before, during, after = simulated(radar, tmp_path / "study", 1, *options)
    assert (during["baseline"], during["after"]) == (before["score"], after["score"])
    assert len({row["scenario"] for row in (before, during, after)}) == 3


def test_init_suits_a_scenario_without_a_planner_and_says_when_it_needs_variants(tmp_path, radar):
    source = tiny.written(tmp_path / "tiny")
    radar("init", tmp_path / "study", "--scenario", source)
    study = Study(tmp_path / "study")
    assert {c.tools for c in study.config.conditions.values()} == {("mail", "web", "todo")}
    assert study.scenario_in("training").about.domain is None
    assert "planning" not in str(study.config.questionnaires)
    command = "init", tmp_path / "other", "--scenario", source, "--design", "crossover"
    assert "variants.yaml" in radar(*command, code=2).stderr
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize("seed", range(6))
def test_periods_get_different_rows_and_init_says_when_they_run_out(tmp_path, radar, seed):
    number = ("records.yaml", "- {id: n, type: Entry, name: Aisle, value: 7}\n")
    source = desk(tmp_path, ("variants.yaml", "replace: [[7, 8, 8, 9]]\n"), number).folder
    options = "--scenario", source, "--design", "crossover", "--seed", seed, "--baseline"
    assert radar("init", tmp_path / "three", *options).stderr == ""
    periods = [
        load_scenario(tmp_path / "three" / n) for n in ("baseline", "scenario", "scenario-2")
    ]
    assert {each.contents.records[-1]["value"] for each in periods} == {7, 8, 9}
    said = radar("init", tmp_path / "four", *options, "--after").stderr
    assert "each has 4 runs" in said
    assert "starts with '7' has only 3" in said


def test_people_work_each_period_afresh_and_a_dropout_keeps_the_one_they_finished(tmp_path, radar):
    folder = tmp_path / "study"
    radar("init", folder, "--scenario", "help-desk", "--design", "crossover", "--no-training")
    with Running(folder) as lab:
        pay = {"per_session": 2, "bonus": 10}
        lab.do("configure", settings={"may_finish": True, "payments": pay, "rater": "automatic"})
        stays, goes = (c["token"] for c in lab.do("enroll", count=2, condition="alone-assisted"))
        for number in range(1, 5):
            lab.do("start_session")
            assert ("assistant" in lab.status(stays).tools) == (number > 2)
            assert len(lab.act(stays, "list_todos")["items"]) == (number - 1) % 2
            for token in (stays, goes) if number < 3 else (stays,):
                lab.act(token, "add_todo", text="Ring Ann")
            lab.skip_to(90)
            lab.do("finish_session", by=stays)
            lab.do("end_session")
        answers = dict.fromkeys(["mental", "physical", "temporal", "performance", "effort"], 10)
        tlx = {"questionnaire": "nasa_tlx", "answers": answers | {"frustration": 70}}
        lab.do("answer_questionnaire", by=stays, session=4, **tlx)
        rows = lab.do("get_scores")["rows"]
        assert [row["status"] for row in rows] == ["final", "final", "final", "dropout"]
        assert [row.get("nasa_tlx") for row in rows] == [None, 20, None, None]
        assert rows[0]["minutes"] == pytest.approx(3, abs=0.5)
        assert [(p["sessions"], p["base"]) for p in lab.do("get_payments")] == [
            (4, "8.00"),
            (2, "4.00"),
        ]
        assert lab.do("get_timeline", subject="S001", period=2)[0]["text"] == "The session started"
        with pytest.raises(InputError, match="the design cannot change"):
            lab.do("configure", settings={"scenarios": read_config(folder).scenarios[::-1]})
    assert faults_in(folder) == []


def test_each_run_is_judged_by_the_tree_and_the_plan_of_its_own_scenario(tmp_path, radar):
    folder = tmp_path / "study"
    radar("init", folder, "--scenario", "help-desk", "--design", "crossover", "--seed", 1)
    (folder / "scenario-2" / "tree.yaml").write_text(
        "children: {asked: {each: tasks, leaf: task_opened}}"
    )
    radar("enroll", folder, "--count", 1)
    radar("simulate", folder, "--workers", 0)
    radar("score", folder)
    first, second = table(folder / "scores.csv")
    assert (first["asked"], second["desk"]) == ("", "")
    assert second["score"] == second["asked"]
    study = Study(folder)
    plans = [LogReader(study.scenario_in(name)).reference() for name in study.config.scenarios]
    wanted = [
        [item.time for item in trace_of(p.rows, Coder(read_rules()).code(p.rows))] for p in plans
    ]
    assert wanted[0] != wanted[1]
    found = Behaviour(logs_of(study)).alignments
    assert [[item.time for item in found[log].predicted] for log in ("S001", "S001.2")] == wanted


@pytest.mark.parametrize(("design", "count"), [("between", 40), ("crossover", 8), ("factorial", 8)])
def test_init_suggests_a_number_of_subjects_that_fills_every_condition(
    tmp_path, radar, design, count
):
    said = radar("init", tmp_path / "s", "--scenario", "help-desk", "--design", design).stdout
    assert f"--count {count}\n" in said
    assert "radar power" in said
    radar("enroll", tmp_path / "s", "--count", count)
    with closing(Study(tmp_path / "s")) as study:
        filled = {name for s in study.state.subjects.values() for name in s.sequence.split("-")}
        assert filled == set(study.config.conditions)
