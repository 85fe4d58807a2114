"""Who gets a score, and what is on record of how they were treated."""

import pytest

from harness.reports.studies import evaluation_of
from harness.reports.writing import quick_look, report_files
from harness.results.changes import changes_under_way
from harness.results.scores import score_study
from harness.study.config import STOCK_CONSENT
from harness.study.folder import write_config
from ontology.files.errors import InputError
from scenarios.engine.refusals import NotNow, Refused
from tests.harness.study.running import Running


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "study"


def outcomes(lab):
    return [(row["status"], row.get("score")) for row in score_study(lab.study).rows]


@pytest.mark.parametrize("consent", [STOCK_CONSENT, "Our own text."])
def test_only_those_who_came_to_every_session_are_scored(folder, consent):
    with Running(folder, consent=consent, rater="automatic") as lab:
        idle, once, at_the_form, _ = (card["token"] for card in lab.do("enroll", count=4))
        for token in (idle, once):
            lab.do("give_consent", by=token)
        for present in ([idle, once, at_the_form], [idle, at_the_form]):
            lab.do("start_session")
            for token in present:
                lab.status(token)
            lab.do("end_session")
    with Running(folder) as lab:
        floor = lab.study.scenario.contents.key.floor
        left_out = [("dropout", None), ("no_show", None), ("no_show", None)]
        assert outcomes(lab) == [("final", pytest.approx(floor, abs=1e-3)), *left_out]


def test_a_consent_form_that_is_added_later_takes_no_score_from_those_who_had_finished(folder):
    with Running(folder, rater="automatic") as lab:
        lab.do("enroll", count=1)
        for _ in range(2):
            lab.sit()
        lab.do("configure", settings={"consent": "Our own text."})
        (late,) = lab.do("enroll", count=1)
        for _ in range(2):
            lab.do("start_session")
            with pytest.raises(InputError):
                lab.act(late["token"], "add_todo", text="Ring Ann")
            lab.do("end_session")
        assert [status for status, _ in outcomes(lab)] == ["final", "no_show"]


@pytest.mark.parametrize(("seconds", "status"), [(1, "final"), (600, "dropout")])
def test_a_session_that_staff_skip_for_everyone_makes_no_dropouts(folder, seconds, status):
    with Running(folder, rater="automatic") as lab:
        lab.do("enroll", count=2)
        lab.sit()
        lab.do("start_session")
        lab.skip_to(seconds)
        lab.do("end_session")
        assert [each for each, _ in outcomes(lab)] == [status] * 2


def test_a_change_to_a_condition_under_way_is_reported_though_nothing_was_certified(folder):
    with Running(folder) as lab:
        lab.do("enroll", count=2)
        lab.do("configure", settings={"conditions": {"A": {}, "B": {"tools": ["mail"]}}})
        lab.sit()
        assert changes_under_way(lab.study) == []
        config = lab.study.config
        write_config(
            folder,
            config.model_copy(update={"conditions": dict.fromkeys("AB", config.conditions["B"])}),
        )
        lab.do("start_session")
        lab.do("configure", settings={"conditions": {"A": {"tools": ["mail"]}, "B": {}}})
        first, second = changes_under_way(lab.study)
        assert first.endswith("after subjects had begun: conditions.A.tools.")
        assert second.endswith("after subjects had begun: conditions.B.tools.")
        lab.come()
        lab.do("end_session")
        lab.do("configure", settings={"contrasts": ["B-A"]})
        changes = [first, second, "Changed since subjects last worked: contrasts."]
        assert set(changes) <= set(lab.do("analyze")["notes"])
    page = quick_look([evaluation_of(folder, full=False)])
    assert all(line in page for line in changes)


def test_no_report_or_export_has_a_name_from_an_answer_or_the_consent_form(folder, tmp_path):
    question = {"id": "more", "text": "Anything else?", "type": "text"}
    asked = [{"id": "last", "title": "Last", "when": "start", "questions": [question]}]
    consent = "If in doubt, call Dana Thorn on 07700 900123."
    with Running(folder, questionnaires=asked, consent=consent) as lab:
        lab.do("add_staff", name="Dana Thorn", role="experimenter")
        people = [{"name": name} for name in ("Ada Quill", "Bo Reed", "Cy Dunn")]
        for card, text in zip(
            lab.do("enroll", people=people), ("Ada Quill", "No", "No"), strict=True
        ):
            lab.do("give_consent", by=card["token"])
            said = {"questionnaire": "last", "answers": {"more": text}}
            lab.do("answer_questionnaire", by=card["token"], **said)
        lab.sit()
        lab.do("export", out=str(tmp_path / "export"))
    assert "call [name] on [phone]." in (tmp_path / "export/study_log.csv").read_text()
    assert "Quill" not in str(report_files([evaluation_of(folder)]))


def test_what_is_said_of_the_assistant_at_the_end_is_about_the_runs_that_had_one(folder, radar):
    options = "--scenario", "help-desk", "--design", "cases", "--cases", 2, "--no-training"
    radar("init", folder, *options)
    with Running(folder) as lab:
        token = lab.do("enroll", count=1)[0]["token"]
        lab.do("give_consent", by=token)
        for _ in range(4):
            lab.sit()
        said = {"questionnaire": "perceived_help", "answers": {"help": 2}}
        lab.do("answer_questionnaire", by=token, **said)
        found = {r["condition"]: r.get("perceived_help") for r in score_study(lab.study).rows}
        assert found == {"alone": None, "assisted": 2}


def test_a_retried_operation_acts_once_also_after_a_restart(folder):
    with Running(folder) as lab:
        cards = lab.do("enroll", key="cards", count=1)
        assert lab.do("enroll", key="cards", count=1) == cards
        usual = lab.do("start_session")[0]["length"]
        for _ in range(2):
            assert lab.do("extend_session", key="more", minutes=5)[0]["length"] == usual + 300
    with Running(folder) as lab:
        assert lab.do("extend_session", key="more", minutes=5)[0]["length"] == usual + 300
        with pytest.raises(Refused, match="different request"):
            lab.do("extend_session", key="more", minutes=6)
        with pytest.raises(NotNow, match="done already"):
            lab.do("enroll", key="cards", count=1)
        assert len(lab.study.state.subjects) == 1


def test_someone_who_misses_one_case_keeps_the_others(folder):
    with Running(folder, design="cases", scenarios=list("xyz"), rater="automatic") as lab:
        lab.do("enroll", count=1)
        for present in (True, False, True):
            for _ in range(2):
                lab.do("start_session")
                if present:
                    lab.come()
                lab.do("end_session")
        assert [status for status, _ in outcomes(lab)] == ["final", "dropout", "final"]
