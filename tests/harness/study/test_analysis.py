"""Statistics and ratings through a running server."""

import csv
import json

import pytest
from statsmodels.formula.api import ols
from statsmodels.stats.power import TTestPower

from harness.reports.studies import evaluation_of
from harness.reports.writing import write_reports
from harness.study import events
from harness.study.config import Config
from harness.study.design import detectable_effect
from harness.study.state import TRAINING
from ontology.files.errors import InputError
from scenarios.checks.reference import reference_steps
from scenarios.format.folder import load_scenario
from scenarios.format.models import Step
from tests.harness.study.scored_study import record, scripted_study
from tests.harness.study.test_scores import make, rows
from tests.served import Served

TABLE = "subject;condition;score\n1;A;1,0\n2;A;2,0\n3;A;3,0\n4;B;3,0\n5;B;4,0\n6;B;5,0\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    steps = reference_steps(load_scenario("help-desk"))
    subjects = {
        f"s{n}": (
            {"condition": f"TC{3 + n % 2}", "cohort": None, "experience": ["yes", "no"][n % 3 > 0]},
            [step for at, step in enumerate(steps) if (at * 7 + n) % 12 >= n - 2 * (n % 2)],
        )
        for n in range(10)
    }
    folder = tmp_path_factory.mktemp("analysis") / "study"
    study = scripted_study(
        folder, "help-desk", subjects, rater="automatic", contrasts=["Help=TC4-TC3"]
    )
    for n in range(10):
        record(study, events.Attended([f"s{n}"], TRAINING))
        record(study, events.Tested(f"s{n}", n * 7 % 10 / 10, True))
        record(study, events.Answered(f"s{n}", "background", None, note={"planning": n % 7 + 1}))
    study.close()
    return folder


def test_a_study_is_analysed_as_planned_and_adjusted_for_experience_and_skills(
    folder, tmp_path, radar
):
    evaluation = evaluation_of(folder)
    write_reports([evaluation], tmp_path)
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(word in report for word in ("ANCOVA", "skills", "Help", "background.planning"))

    with Served(folder, "--no-mail") as server:
        found = server.staff("analyze")
        assert server.staff("power", pilot=True, effect=0.1)["design"]["cohort_size"] == 1
    assert found == json.loads(radar("analyze", folder, "--json").stdout)
    assert "(minutes)" in str(found["years"][0]["factors"])
    table = evaluation.scores.merge(evaluation.covariates)
    fit = ols("score ~ condition + experience + skills", table).fit()
    [adjusted] = found["years"][0]["ancova"]["hypotheses"]
    assert adjusted["name"] == "Help"
    assert adjusted["diff"] == pytest.approx(fit.params["condition[T.TC4]"])
    assert adjusted["se"] == pytest.approx(fit.HC2_se["condition[T.TC4]"])


def test_a_study_takes_its_test_from_its_settings(tmp_path, radar):
    steps = reference_steps(load_scenario("help-desk"))
    cells = {f"{a}{t}": {"factors": {"aid": a, "pace": t}} for a in "ab" for t in "xy"}
    subjects = {
        f"s{n}": ({"condition": [*cells][n % 4], "cohort": None}, steps[: n + 1]) for n in range(12)
    }
    settings = {"conditions": cells, "pooled": True, "rater": "automatic"}
    scripted_study(tmp_path / "study", "help-desk", subjects, **settings).close()
    found = json.loads(radar("analyze", tmp_path / "study", "--json").stdout)
    terms = [(effect["term"], effect["df2"]) for effect in found["effects"]]
    assert terms == [("aid", 8), ("pace", 8), ("aid:pace", 8)]


def test_a_crossover_detects_what_a_paired_test_does():
    config = Config(
        **{"name": "", "year": "", "seed": 1, "assignment": "individual", "design": "crossover"},
        scenarios=["one", "two"],
        conditions={"a": {}, "b": {}},
    )
    # Scores that correlate at 0.5 have differences with the same SD as their own.
    wanted = TTestPower().solve_power(nobs=40, alpha=0.05, power=0.8)
    assert detectable_effect(config, 40, 0).effect == pytest.approx(wanted, abs=0.002)


def test_a_posted_table_and_power_give_what_the_commands_give(folder, radar, tmp_path):
    (tmp_path / "t.csv").write_text(TABLE, encoding="utf-8")
    with Served(folder, "--no-mail") as server:
        found = server.staff("analyze", table=TABLE, contrasts=["B-A"])
        sized = server.staff("power", effect=0.8, icc=0.1)
        with server.client(server.token) as client:
            bad = client.post("/staff/analyze", json={"table": TABLE + "7;B;high\n"})
    assert found["anova"]["F"] == pytest.approx(6)
    assert found == json.loads(
        radar("analyze", tmp_path / "t.csv", "--contrast=B-A", "--json").stdout
    )
    assert sized == json.loads(radar("power", "--effect=0.8", "--icc=0.1", "--json").stdout)
    assert bad.is_client_error
    assert "line 8" in bad.text


def test_ratings_are_imported_while_the_study_is_served(radar, tmp_path):
    make(tmp_path / "study").close()
    study, sheet = tmp_path / "study", tmp_path / "ann.csv"
    with Served(study, "--no-mail"):
        radar("rate", "sheet", study, "--out", sheet, "--rater", "Ann")
        marked = [row | {"mark": "yes"} for row in rows(sheet)]
        with sheet.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, marked[0])
            writer.writeheader()
            writer.writerows(marked)
        assert json.loads(radar("rate", "import", study, sheet, "--json").stdout)["pending"] == 2
        sheet.write_text(sheet.read_text().replace(",Ann", ",Bo"))
        assert json.loads(radar("rate", "import", study, sheet, "--json").stdout)["pending"] == 0
    assert json.loads(radar("score", study, "--json").stdout)["subjects"][0]["status"] == "final"


def test_the_sheet_hides_the_name_that_a_subject_signs_with(radar, tmp_path):
    to = load_scenario("help-desk").key.answers.briefings[0].to
    signed = {"to": [to], "body": "The drives are down. Yours, Zelda Quillfeather"}
    steps = [Step(at=1700, action="send_briefing", arguments=signed)]
    fields = {"condition": "TC3", "cohort": None, "note": {"name": "Zelda Quillfeather"}}
    scripted_study(tmp_path / "study", "help-desk", {"s1": (fields, steps)}).close()
    radar("rate", "sheet", tmp_path / "study", "--out", tmp_path / "sheet.csv")
    text = rows(tmp_path / "sheet.csv")[0]["text"]
    assert "The drives are down" in text
    assert "Quillfeather" not in text


def test_pilot_subjects_size_a_study_but_are_no_results(tmp_path, radar):
    steps, folder = reference_steps(load_scenario("help-desk")), tmp_path / "study"
    pilots = {
        f"p{n}": ({"condition": f"TC{3 + n % 2}", "cohort": None, "purpose": "pilot"}, steps[:n])
        for n in range(6)
    }
    scripted_study(folder, "help-desk", pilots).close()
    sized = json.loads(radar("power", "--pilot", folder, "--effect", 0.1, "--json").stdout)
    assert sized["design"]["conditions"] == 2
    assert "Pilot subjects left out: 6" in radar("score", folder).stdout
    assert "never enter the results" in radar("analyze", folder, code=2).stderr


def test_a_folder_of_results_is_pointed_to_its_table(tmp_path):
    (tmp_path / "scores.csv").write_text(TABLE)
    with pytest.raises(InputError, match="take its table"):
        evaluation_of(tmp_path)
