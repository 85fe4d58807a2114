import time
from collections import Counter
from datetime import UTC, datetime

import pytest
from statsmodels.stats.power import TTestIndPower

from harness.data.verify import faults_in
from harness.results.scores import score_study
from harness.study.access import WRONG_TOKENS_A_MINUTE, TooMany, Unauthorised
from harness.study.folder import Study, read_config
from harness.study.session_events import gap_warnings
from ontology.files.errors import InputError
from scenarios.engine.refusals import Forbidden, NotNow, Refused
from tests.harness.study.running import Running

LONG_ID = "5f8a1c2d3e4b5a6978877665"
STORAGE_DOWN = {"form": "set-status", "values": {"service": "storage", "status": "down"}}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "study"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_certified_study_cannot_change_unnoticed(folder):
    with Running(folder) as lab:
        first = lab.do("certify")["certificates"]
        assert lab.do("certify")["certificates"] == first
        lab.do("enroll", count=2)
        lab.sit()
        edit(folder / "study.yaml", "name: study", "name: renamed")
        assert faults_in(folder) == []
        edit(folder / "study.yaml", "rater: human", "rater: automatic")
        with pytest.raises(InputError, match="certified: rater"):
            lab.do("start_session")
        with pytest.raises(InputError, match="certified: rater"):
            Study(folder)
        assert "rater" in faults_in(folder)[0]
        with pytest.raises(Refused, match="give a reason"):
            lab.do("certify")
        old, new = lab.do("certify", amend="No raters came.")["certificates"]
        assert (new["changed"], new["reason"], new["after_start"]) == (
            ["rater"],
            "No raters came.",
            True,
        )
        assert new["hash"] != old["hash"]
        assert lab.study.config.rater == "automatic"
    assert faults_in(folder) == []


def test_certifying_freezes_files_and_assistants(folder):
    with Running(folder, training="training") as lab:
        lab.do("certify")
        with pytest.raises(Refused, match=r"conditions\.B\.assistant"):
            lab.do("configure", settings={"conditions": {"A": {}, "B": {"assistant": {}}}})
        for name in ("scenario", "training"):
            with (folder / name / "tree.yaml").open("a") as tree:
                tree.write("# edited\n")
        assert lab.do("get_setup")["changed"] == ["scenario/", "training/"]


@pytest.mark.parametrize(
    "settings",
    [
        {"database": "sqlite://"},
        {"conditions": {"A": {"assistant": {"command": ["true"]}}}},
        {"conditions": {"A": {"assistant": {"learned": "scenario"}}}},
        {"training": "../elsewhere"},
        {"contrasts": ["A-C"]},
    ],
)
def test_configuring_refuses_what_it_must_and_changes_nothing(folder, settings):
    with Running(folder) as lab:
        before = (folder / "study.yaml").read_bytes()
        with pytest.raises(Refused):
            lab.do("configure", settings=settings)
        assert (folder / "study.yaml").read_bytes() == before


def test_setup_gives_the_detectable_effect_and_warns_of_a_known_crisis(folder):
    with Running(folder.with_name("last-year")):
        pass
    with Running(folder, assignment="individual", subjects_per_condition=64) as lab:
        setup = lab.do("get_setup")
    expected = TTestIndPower().solve_power(nobs1=64, alpha=0.05, power=0.8)
    assert setup["detectable"]["effect"] == pytest.approx(expected, abs=1e-3)
    assert "public" in setup["warnings"][0]
    assert "last-year" in setup["warnings"][1]


def test_a_roster_is_enrolled_once_and_names_stay_out_of_the_log(folder):
    people = [{"name": "Ada Quill", "email": "ada@example.org"}, {"name": "Bo Reed"}]
    with Running(folder) as lab:
        assert [card["name"] for card in lab.do("enroll", people=people)] == [
            "Ada Quill",
            "Bo Reed",
        ]
        with pytest.raises(Refused, match="already, as S001"):
            lab.do("enroll", people=[{"name": "New"}, {"email": "ADA@example.org"}])
        assert len(lab.do("list_subjects")) == 2
        evaluator = lab.do("add_staff", name="Eve", role="evaluator")["token"]
        assert "Quill" not in str(
            [lab.do("list_subjects", by=evaluator), lab.study.logs.rows("study")]
        )
        with pytest.raises(Forbidden):
            lab.do("export", by=evaluator, identified=True)
        with pytest.raises(Forbidden):
            lab.do("export", by=evaluator, out="elsewhere")


def test_pilots_enter_neither_balance_nor_results(folder):
    with Running(folder) as lab:
        lab.do("enroll", count=3, purpose="pilot", condition="A")
        lab.do("enroll", count=2)
        lab.sit()
        assert [row["subjects"] for row in lab.do("get_balance")] == [1, 1]
        assert [each.subject.id for each in score_study(lab.study).runs] == ["S001", "S002"]


def test_a_no_show_is_replaced_in_their_place(folder):
    with Running(folder, subjects_per_condition=2, cohort_size=2) as lab:
        gone = lab.do("enroll", count=4)[0]
        with pytest.raises(NotNow, match="still holds"):
            lab.do("enroll", count=1, replaces="S001")
        lab.do("mark_subject", subject="S001", status="no_show", reason="Not here by 9:15.")
        (new,) = lab.do("enroll", count=1, replaces="S001")
        assert (new["condition"], new["cohort"]) == (gone["condition"], gone["cohort"])
        with pytest.raises(NotNow, match="refilled"):
            lab.do("mark_subject", subject="S001", status="active", reason="Came after all.")


def test_lost_links_and_revoked_staff_stop_working(folder):
    with Running(folder) as lab:
        (old,) = lab.do("enroll", count=1)
        rater = lab.do("add_staff", name="Ray", role="rater")["token"]
        for token in (old["token"], rater):
            lab.service.tokens.caller(token)
        (new,) = lab.do("new_links", subject="S001")
        assert lab.do("revoke_staff", name="Ray") == []
        assert lab.status(new["token"]).subject == "S001"
        for token in (old["token"], rater):
            with pytest.raises(Unauthorised):
                lab.service.tokens.caller(token)
    assert new["token"].encode() not in (folder / "study.sqlite").read_bytes()


def test_rate_limits_spare_the_rest_of_the_lab(folder, monkeypatch):
    with Running(folder, rate_limit=5) as lab:
        busy, other = (card["token"] for card in lab.do("enroll", count=2))
        tokens, errors = lab.service.tokens, Counter()
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda now=time.monotonic(): now)  # noqa: B008
            for token in [busy] * 7 + ["wrong"] * (WRONG_TOKENS_A_MINUTE + 1):
                try:
                    tokens.caller(token, "lab")
                except Refused as error:
                    errors[token == busy, type(error)] += 1
            assert tokens.caller(other, "lab").holder == "S002"
    assert errors == {(True, TooMany): 2, (False, TooMany): 1, (False, Unauthorised): 600}


def test_one_subject_is_paused_extended_or_started_late_alone(folder):
    with Running(folder) as lab:
        a, b, late = (card["token"] for card in lab.do("enroll", count=3, condition="A"))
        lab.do("start_session", without=["S003"])
        lab.do("pause_session", subject="S001")
        lab.do("extend_session", subject="S001", minutes=5)
        assert [lab.status(t).phase for t in (a, b, late)] == ["paused", "running", "waiting"]
        lab.do("start_session", subject="S003")
    with Running(folder) as lab:
        assert [lab.status(t).length for t in (a, b, late)] == [2100, 1800, 1800]
        assert [lab.status(t).phase for t in (a, b, late)] == ["paused", "running", "running"]
        lab.do("end_session", cohort="A-1")
        assert [(s["session"], s["subjects"]) for s in lab.do("start_session")] == [(2, 3)]
    assert faults_in(folder) == []


@pytest.mark.parametrize(("late", "phase"), [(-30, "waiting"), (1, "running"), (3600, "waiting")])
def test_a_plan_outlives_a_restart_and_runs_once_or_is_missed(folder, monkeypatch, late, phase):
    due = time.time() + 600
    with Running(folder) as lab:
        (card,) = lab.do("enroll", count=1)
        lab.do("start_session", at=datetime.fromtimestamp(due, UTC))
        dropped = lab.do("end_session", at=datetime.fromtimestamp(due, UTC))
        lab.do("cancel_plan", plan=dropped["plan"])
    with Running(folder) as lab:
        monkeypatch.setattr(time, "time", lambda: due + late)
        for _ in range(2):
            lab.chores()
        seen = lab.do("monitor")
        assert lab.status(card["token"]).phase == phase
        assert (len(seen["plans"]), len(seen["warnings"])) == (late < 0, late > 300)


def test_unequal_gaps_are_warned_of(folder, monkeypatch):
    with Running(folder) as lab:
        lab.do("enroll", count=2)
        lab.sit()
        lab.do("start_session", cohort="A-1")
        assert gap_warnings(lab.study.state) == []
        monkeypatch.setattr(time, "time", lambda later=time.time() + 86400: later)  # noqa: B008
        (state,) = lab.do("start_session", cohort="B-1")
        assert state["warnings"] == ["The gap after session 1 is 0.0 hours in A and 24.0 in B."]


def test_the_stock_consent_text_is_offered_and_holds_nobody_up(radar, tmp_path):
    radar("init", tmp_path / "new", "--scenario", "help-desk", "--no-training")
    stock = read_config(tmp_path / "new").consent
    with Running(tmp_path / "lab", consent=stock) as lab:
        token = lab.do("join", by=lab.do("open_link")["token"], outside_id="p1")["token"]
        stands = lab.do("begin_session", by=token)
        assert stands["step"] == "working"
        assert "You may stop at any time" in stands["consent"]
        assert lab.do("give_consent", by=token)["consent"] is None


def test_the_monitor_and_announcements(folder):
    with Running(folder) as lab:
        here, _ = (card["token"] for card in lab.do("enroll", count=2))
        lab.do("start_session")
        # As if the process had stalled past the first timed mail, at 5 seconds.
        lab.skip_to(8)
        lab.act(here, "send_mail", to=["x@example.org"], subject="Hello", body="Hello")
        one, two = lab.do("monitor")["subjects"]
        assert (one["connected"], one["actions"], two["connected"], two["actions"]) == (
            True,
            1,
            False,
            0,
        )
        assert 3 <= one["lag"] < 3 + one["time"] - 7.9
        assert one["idle"] + 7.9 <= two["idle"]
        before = lab.status(here).standing
        lab.do("announce", subject="S002", text="Not for you.")
        assert lab.status(here).standing == before
        lab.do("announce", text="Ten minutes left.")
        assert lab.status(here).standing > before
        assert [a["text"] for a in lab.do("get_standing", by=here)["announcements"]] == [
            "Ten minutes left."
        ]


def test_what_a_fault_withheld_is_not_scored(folder):
    with Running(folder, rater="automatic") as lab:
        cards = lab.do("enroll", count=2, condition="A")
        lab.do("start_session")
        for card in cards:
            lab.act(card["token"], "submit_form", **STORAGE_DOWN)
        lab.do("record_incident", subject="S001", text="Lost mail.", withheld=["wifi-slow"])
        spared, other = (each.scored.value for each in score_study(lab.study).runs)
        assert spared > other > 0


@pytest.mark.parametrize(("mark", "step"), [(None, "waiting"), (0.5, "screened_out")])
def test_a_skills_test_blocks_only_with_a_pass_mark(folder, mark, step):
    with Running(folder, training="training", pass_mark=mark) as lab:
        (card,) = lab.do("enroll", count=1)
        lab.sit()
        standing = lab.do("get_standing", by=card["token"])
        assert (standing["step"], standing["skills"]["passed"]) == (step, mark is None)
        if mark:
            with pytest.raises(NotNow):
                lab.do("start_session", subject="S001")
            lab.do("mark_subject", subject="S001", status="active", reason="Broken keyboard.")
        assert lab.do("start_session")[0]["session"] == 1


def test_a_human_assistant_is_trained_then_paired(folder):
    conditions = {"A": {}, "B": {"assistant": {"kind": "person", "acts": True}}}
    with Running(folder, training="training", conditions=conditions) as lab:
        (card,) = lab.do("enroll", count=1, condition="B")
        lab.do("enroll", people=[{"name": "Hal"}], purpose="assistant")
        with pytest.raises(NotNow, match="training"):
            lab.do("pair_assistant", subject="S001", assistant="A001")
        lab.sit()
        token = lab.do("pair_assistant", subject="S001", assistant="A001")["token"]
        assert [state["cohort"] for state in lab.do("start_session")] == ["B-1"]
        assert (lab.status(token).subject, lab.status(token).phase) == ("S001", "running")
        with pytest.raises(Unauthorised):
            lab.status(card["assistant_token"])


def test_a_remote_subject_goes_from_the_open_link_to_their_bonus(folder):
    remote = {
        "finished": "https://example.org/done?id={id}",
        "screened_out": "https://example.org/no",
    }
    settings = {"remote": remote, "consent": "May we?", "payments": {"per_session": 5, "bonus": 10}}
    with Running(folder, rater="automatic", **settings) as lab:
        door = lab.do("open_link")["token"]
        token = lab.do("join", by=door, outside_id=LONG_ID)["token"]
        with pytest.raises(NotNow, match="consent"):
            lab.do("begin_session", by=token)
        assert lab.do("give_consent", by=token)["step"] == "ready"
        lab.do("begin_session", by=token)
        lab.act(token, "submit_form", **STORAGE_DOWN)
        back = lab.do("join", by=door, outside_id=LONG_ID.upper())
        assert (back["subject"], lab.status(back["token"]).phase) == ("S001", "running")
        assert lab.do("finish_session", by=token)["link"] is None
        lab.do("begin_session", by=token)
        assert (
            lab.do("finish_session", by=token)["link"] == f"https://example.org/done?id={LONG_ID}"
        )
        other = lab.do("join", by=door, outside_id="77")["token"]
        assert lab.do("give_consent", by=other, agrees=False)["link"] == remote["screened_out"]
        paid, unpaid = lab.do("get_payments")
        # They did nothing in the second session. The floor is 0 and the reference 1.
        score = score_study(lab.study).runs[0].scored.value
        assert (paid["base"], paid["bonus"], unpaid["total"]) == (
            "5.00",
            f"{10 * score:.2f}",
            "0.00",
        )
        assert score > 0


def test_the_open_link_refills_places_and_gives_away_nobodys_work(folder):
    with Running(folder, subjects_per_condition=1) as lab:
        door = lab.do("open_link")["token"]
        first = lab.do("join", by=door, outside_id="101")
        second = lab.do("join", by=door, outside_id="102")
        lab.do("begin_session", by=first["token"])
        for id, error in (("103", NotNow), ("101", Forbidden), ("{{%PROLIFIC_PID%}}", Refused)):
            with pytest.raises(error):
                lab.do("join", by=door, outside_id=id, token=second["token"])
        assert lab.do("join", by=door, outside_id="101", token=first["token"])["returning"]
        lab.runtime.presence.last_seen["S001", "subject"] -= 1801
        lab.study.state.subjects["S001"].heard_at -= 1801
        lab.chores()
        lab.do("join", by=door, outside_id="103")
        gone, stays, new = lab.do("list_subjects")
        assert (gone["why"], stays["why"], new["condition"]) == (
            "abandoned",
            None,
            gone["condition"],
        )
        assert lab.do("get_standing", by=first["token"])["step"] == "left"
        lab.do("close_link")
        with pytest.raises(Unauthorised):
            lab.do("join", by=door, outside_id="104")


def test_someone_who_never_came_to_the_training_has_no_skills_score(folder):
    with Running(folder, training="training") as lab:
        came, _ = lab.do("enroll", count=2)
        lab.do("start_session")
        lab.status(came["token"])
        lab.do("end_session")
        assert [each["skills"] for each in lab.do("list_subjects")] == [0, None]
