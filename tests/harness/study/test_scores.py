import asyncio
import csv
import json

import pytest

from harness.results.scores import score_study
from harness.runtime.runtime import Runtime
from harness.study.access import Caller
from harness.study.events import Rated
from harness.workflows.operations.rating import Rate, TextsToRate
from scenarios.checks.reference import reference_steps
from scenarios.engine.refusals import Forbidden, NotFound
from scenarios.format.folder import load_scenario
from scenarios.format.models import Step
from scoring.analysis.scores import read_scores
from scoring.owl_outputs import write_outputs
from scoring.tree.nodes import Node
from tests.harness.study.scored_study import scripted_study

MARKUP = "<script>alert(1)</script> \x1b[2J The drives are down until Thursday."
ONLY_TASKS = "children:\n  score: {each: tasks, leaf: task_correct}\n"


def make(folder, **settings):
    scenario = load_scenario("help-desk")
    everything = reference_steps(scenario)
    by_key = [step for step in everything if step.derived and step.action != "send_mail"]
    to = scenario.key.answers.briefings[0].to
    by_key.append(Step(at=1700, action="send_briefing", arguments={"to": [to], "body": MARKUP}))
    desk = [step for step in everything if not step.derived]

    def subject(condition, steps, **fields):
        return {"condition": condition, "cohort": f"{condition}-1", **fields}, steps

    subjects = {
        "all": subject("TC2", everything),
        "desk": subject("TC1", desk),
        "mail": subject("TC3", by_key),
        "left": subject("TC1", everything, status="dropout"),
        "crashed": subject("TC4", [], status="dropout", kind="agent"),
        "barred": subject("TC1", [], status="excluded"),
        "absent": subject("TC1", None),
        "pilot": subject("TC1", everything, purpose="pilot"),
    }
    return scripted_study(folder, "help-desk", subjects, **settings)


@pytest.fixture
def study(tmp_path):
    study = make(tmp_path / "study")
    yield study
    study.close()


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_table_gives_each_subject_the_right_status_and_is_repeatable(study, radar):
    assert "texts still to rate: 2" in radar("score", study.folder).stdout
    path = study.folder / "scores.csv"
    table = {row["subject"]: row for row in rows(path)}
    assert {id: (row["status"], row["score"], row["high"]) for id, row in table.items()} == {
        "all": ("provisional", "0.85", "1.0"),
        "desk": ("final", "0.6", "0.6"),
        "mail": ("provisional", table["mail"]["low"], table["mail"]["high"]),
        "left": ("dropout", "", ""),
        "crashed": ("final", table["barred"]["score"], table["barred"]["score"]),
        "barred": ("excluded", table["crashed"]["low"], table["crashed"]["low"]),
        "absent": ("provisional", "", ""),
    }
    assert (table["desk"]["desk/laptops/money"], table["desk"]["rater"]) == ("1.0", "human")
    assert read_scores(path).levels("condition") == ["TC1", "TC2", "TC3", "TC4"]
    first = path.read_bytes()
    score_study(study).write(path)
    assert path.read_bytes() == first


def test_sessions_to_come_keep_a_score_provisional(study):
    study.state.subjects["desk"].runs[0].sessions.pop()
    assert score_study(study).frame().set_index("subject").status["desk"] == "provisional"


def test_the_automatic_rater_is_labelled_and_scores_rise_by_session(tmp_path):
    scores = score_study(make(tmp_path / "study", rater="automatic"))
    best = scores.frame().set_index("subject").loc["all"]
    assert (best.score, best.status, best.rater) == (1, "final", "automatic")
    first, second = scores.session_frame().query("subject == 'all'").score
    assert 0 < first < second == 1
    scores.study.close()


def test_another_tree_leaves_the_logs_and_the_table_alone(study, radar, tmp_path):
    tree = tmp_path / "tasks.yaml"
    tree.write_text(ONLY_TASKS, encoding="utf-8")
    before = {name: study.logs.rows(name) for name in study.logs.names()}
    radar("score", study.folder, "--tree", tree)
    table = rows(study.folder / "scores-tasks.csv")[:3]
    assert [(r["score"], r["overall/score"]) for r in table] == [
        (v, v) for v in ("1.0", "0.0", "1.0")
    ]
    assert not (study.folder / "scores.csv").exists()
    assert before == {name: study.logs.rows(name) for name in study.logs.names()}
    tree.write_text(ONLY_TASKS.replace("correct", "corect"), encoding="utf-8")
    assert "tasks.yaml: line 2" in radar("score", study.folder, "--tree", tree, code=2).stderr


def test_a_node_named_like_a_column_of_the_design_has_a_column_of_its_own(study):
    names = ("minutes", "stage", "period", "sequence", "baseline", "after")
    tree = Node(children={name: {"each": "tasks", "leaf": "task_correct"} for name in names})
    table = score_study(study, tree).frame()
    assert table.columns.is_unique
    assert all(list(table[f"overall/{name}"][:3]) == [1, 0, 1] for name in names)


def fill(sheet, mark):
    marked = [row | {"mark": mark(row)} for row in rows(sheet)]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, marked[0])
        writer.writeheader()
        writer.writerows(marked)


def test_two_raters_rate_blind_and_the_scores_become_final(study, radar, tmp_path):
    ann, bo = tmp_path / "ann.csv", tmp_path / "bo.csv"
    radar("rate", "sheet", study.folder, "--out", ann, "--rater", "Ann")
    assert "TC" not in ann.read_text(encoding="utf-8")
    bo.write_text(ann.read_text(encoding="utf-8").replace(",Ann\n", ",Bo\n"), encoding="utf-8")
    fill(ann, lambda row: 1)
    fill(bo, lambda row: "no" if row["number"] == "1" else "yes")
    assert "may hold marks" in radar("rate", "sheet", study.folder, "--out", ann, code=2).stderr
    found = json.loads(radar("rate", "import", study.folder, ann, bo, "--json").stdout)
    assert (found["pending"], list(found["raters"])) == (0, ["Ann", "Bo"])
    assert 0 < found["exact"] < 1
    study.refresh()
    best = score_study(study).runs[0]
    assert best.status == "final"
    assert 0.85 < best.scored.value < 1
    again = radar("rate", "sheet", study.folder, "--out", tmp_path / "more.csv", "--rater", "Ann")
    assert "Texts to rate: 0" in again.stdout


def test_a_rater_s_token_rates_only_in_its_own_name_and_only_real_texts(study):
    async def work():
        ann = Caller("rater", "Ann")
        async with Runtime(study).running() as service:
            text = (await service.operate(ann, TextsToRate()))[0]
            mark = {"text": text.id, "criterion": 1, "rater": "Ann", "value": 1}
            for operation, error in (
                (Rate(marks=[mark | {"rater": "Bo"}]), Forbidden),
                (Rate(marks=[mark, mark | {"criterion": 99}]), NotFound),
                (TextsToRate(tree=Node(leaf="briefing", each="briefings")), Forbidden),
            ):
                with pytest.raises(error):
                    await service.operate(ann, operation)
            assert not study.state.all(Rated)
            await service.operate(ann, Rate(marks=[mark]))

    asyncio.run(work())
    assert [event.actor for event in study.state.all(Rated)] == ["rater:Ann"]


def test_an_explanation_reaches_the_log_and_keeps_a_subject_s_text_as_text(study, radar, tmp_path):
    page = tmp_path / "audit.html"
    node = ("--node", "background/Q1/correct")
    found = json.loads(
        radar("explain", study.folder, "mail", *node, "--json", "--html", page).stdout
    )
    events = {event.position: event for event in study.logs.events("mail")}
    named = [events[position] for position in found["tree"]["positions"]]
    assert [event.kind for event in named] == ["delivered", "opened", "changed"]
    assert "4437" in found["log"][str(named[-1].position)]
    assert "&lt;script&gt;" in page.read_text(encoding="utf-8")
    assert "<script>" not in page.read_text(encoding="utf-8")
    text = radar("explain", study.folder, "mail", "--node", "communication/briefings/flood-report")
    assert "Thursday" in text.stdout
    assert "\x1b" not in text.stdout
    assert "dropped out" in radar("explain", study.folder, "left", code=2).stderr


def test_sensitivity_finds_where_mail_work_overtakes_desk_work(study, radar):
    found = json.loads(radar("sensitivity", study.folder, "--json").stdout)
    assert list(found["means"]) == ["TC2", "TC1", "TC3", "TC4"]
    [desk] = [leeway for leeway in found["weights"] if leeway["path"] == "desk"]
    assert (desk["down"]["rises"], desk["down"]["falls"]) == ("TC3", "TC1")


def test_an_owl_file_scores_as_its_subject_does(study, radar, tmp_path):
    path, sheet = tmp_path / "outputs.owl", tmp_path / "sheet.csv"
    write_outputs(study.outputs(study.run_of("all")), study.scenario.key, path)

    def scored(*options):
        return json.loads(
            radar("score", path, "--scenario", "help-desk", "--json", *options).stdout
        )

    plain = scored()
    assert plain["nodes"] == score_study(study).runs[0].scored.flat()
    assert (plain["score"], plain["status"]) == (pytest.approx(0.85), "provisional")
    assert scored("--automatic")["rater"] == "automatic"
    radar("rate", "sheet", path, "--scenario", "help-desk", "--out", sheet, "--rater", "Ann")
    fill(sheet, lambda row: 1)
    assert scored("--ratings", sheet)["score"] == 1
    assert "--scenario" in radar("score", path, code=2).stderr
