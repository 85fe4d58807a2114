"""What goes wrong on a day in the lab, or with remote subjects."""

import html
import re
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from harness.data.export import export
from harness.data.verify import faults_in
from harness.reports.audit import audit_page
from harness.reports.conduct import conduct
from harness.results.changes import changes_under_way
from harness.results.evidence import evidence
from harness.results.scores import score_study
from harness.study.config import STOCK_CONSENT
from harness.study.folder import create_study, read_config
from harness.workflows.operations.setup import describe
from harness.workflows.trial import prepare_trial
from ontology.files.tables import read_table
from scenarios.engine.refusals import NotNow, Refused
from scenarios.format.folder import load_scenario
from scoring.case import Case
from scoring.leaves.records import update_made
from scoring.outputs import Delivery, Outputs
from scoring.owl_outputs import read_outputs, write_outputs
from tests import tiny
from tests.harness.study.running import Running

LONG_ID = "5f8a1c2d3e4b5a6978877665"
ROUTE = {"form": "route", "values": {"ticket": "T-101", "team": "network"}}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "study"


def tokens(lab, count, **how):
    return [card["token"] for card in lab.do("enroll", count=count, condition="A", **how)]


def inbox(lab, token):
    return [mail["subject"] for mail in lab.act(token, "list_mail")["items"]]


@pytest.mark.parametrize("text", [STOCK_CONSENT, "May we?"])
def test_nobodys_clock_runs_and_nothing_is_taken_from_them_before_they_consent(folder, text):
    with Running(folder, consent=text, questionnaires=()) as lab:
        agreed, reading = tokens(lab, 2)
        lab.do("give_consent", by=agreed)
        lab.do("show_consent", by=reading)
        assert [row["unconsented"] for row in lab.do("monitor")["subjects"]] == [False, True]
        assert "No consent is recorded for S002" in lab.do("start_session")[0]["warnings"][0]
        lab.skip_to(100)
        lab.do("resume_session")
        with pytest.raises(NotNow, match="paused"):
            lab.act(reading, "list_mail")
        assert lab.status(reading).time == 0
        lab.do("give_consent", by=reading)
        assert lab.status(reading).phase == "running"
        assert lab.status(reading).time < 50 < lab.status(agreed).time


def test_a_clock_waits_for_a_form_that_is_yet_to_be_opened_and_for_the_opening_questions(folder):
    with Running(folder, consent=STOCK_CONSENT) as lab:
        (late,) = tokens(lab, 1)
        assert "No consent" in lab.do("start_session", await_consent=True)[0]["warnings"][0]
        lab.skip_to(450)
        for step in ("show_consent", "give_consent"):
            lab.do(step, by=late)
            assert (lab.status(late).phase, lab.status(late).time) == ("paused", 0)
        answers = {"computer_use": "Over 4 hours", "planning": 1, "english": 7}
        lab.do("answer_questionnaire", by=late, questionnaire="background", answers=answers)
        status = lab.status(late)
        assert (status.phase, status.length) == ("running", 1800)
        assert status.time < 450
        assert all(step["actor"] != "staff" for step in lab.do("get_timeline", subject="S001"))


def test_what_an_unattended_page_reports_is_no_activity(folder):
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.skip_to(300)
        lab.act(token, "track", items=[{"what": "mail_announced", "at": 300}])
        (row,) = lab.do("monitor")["subjects"]
        assert row["actions"] == 0
        assert row["idle"] >= 300


@pytest.mark.parametrize(("scenario", "warned"), [("help-desk", True), ("lost-building", False)])
def test_set_up_warns_where_the_reference_assistant_has_nothing_to_offer(folder, scenario, warned):
    with closing(create_study(folder, scenario)) as study:
        assert ("may propose nothing" in " ".join(describe(study, 0).warnings)) == warned


def test_a_resume_says_whose_clock_still_waits(folder):
    with Running(folder, consent="May we?") as lab:
        tokens(lab, 1)
        lab.do("start_session")
        lab.do("pause_session")
        (warning,) = lab.do("resume_session", subject="S001")[0]["warnings"]
        assert "still waits for consent or answers from S001" in warning


def test_only_a_session_that_a_subject_came_to_is_one_that_they_reached(folder):
    with Running(folder) as lab:
        present, _ = tokens(lab, 2)
        lab.do("start_session")
        lab.act(present, "submit_form", **ROUTE)
        lab.do("end_session")
        assert [row["reached"] for row in lab.do("list_subjects")] == [1, None]


def test_someone_who_declines_is_counted_among_those_who_never_began(folder):
    with Running(folder, consent="May we?") as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.do("give_consent", by=token, agrees=False)
        assert [row["status"] for row in score_study(lab.study).rows] == ["no_show"]


@pytest.mark.parametrize("paused", [False, True])
def test_whoever_opens_the_stock_consent_form_late_has_the_whole_session(folder, paused):
    with Running(folder, consent=STOCK_CONSENT, questionnaires=()) as lab:
        early, late = tokens(lab, 2)
        lab.do("start_session")
        lab.act(early, "submit_form", **ROUTE)
        lab.skip_to(450)
        if paused:
            lab.do("pause_session")
        for token in (late, early):
            lab.do("show_consent", by=token)
            lab.do("give_consent", by=token)
        status = lab.status(late)
        assert status.phase == ("paused" if paused else "running")
        assert status.length - status.time == pytest.approx(1800, abs=50)
        assert lab.status(early).length == 1800


def test_a_clock_that_waits_for_consent_gives_up_when_the_others_time_is_over(folder, monkeypatch):
    with Running(folder, consent="May we?") as lab:
        tokens(lab, 1)
        lab.do("start_session")
        later = time.time() + 1801
        monkeypatch.setattr(time, "time", lambda: later)
        lab.chores()
        assert lab.do("list_subjects")[0]["state"] == "no_show"


def test_an_announcement_is_gone_in_the_next_session_and_stays_in_the_timeline(folder):
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.do("announce", text="One minute left")
        for verb in ("pause", "resume", "end", "start"):
            lab.do(f"{verb}_session")
        assert lab.do("get_standing", by=token)["announcements"] == []
        steps = lab.do("get_timeline", subject="S001")
        assert [step["text"] for step in steps if step["actor"] == "staff"] == [
            "Announcement: One minute left",
            "The session was paused",
            "The session went on",
        ]


def test_someone_excluded_by_mistake_rejoins_their_session_where_it_stood(folder):
    with Running(folder, rater="automatic") as lab:
        wronged, other = tokens(lab, 2)
        lab.do("start_session")
        lab.skip_to(100)
        lab.do("mark_subject", subject="S001", status="excluded", reason="Oops")
        lab.do("mark_subject", subject="S001", status="active", reason="My mistake")
        assert lab.do("monitor")["subjects"][0]["next_session"] == 1
    with Running(folder) as lab:
        (again,) = lab.do("start_session")
        assert (again["session"], again["time"]) == (1, pytest.approx(100, abs=30))
        told = [step["text"] for step in lab.do("get_timeline", subject="S001")]
        assert {"The subject was excluded", "The subject was reinstated"} <= set(told)
        for token in (wronged, other):
            lab.act(token, "submit_form", **ROUTE)
        lab.do("end_session")
        lab.sit()
        first, second = lab.do("get_scores")["rows"]
        assert (first["status"], first["score"]) == ("final", second["score"])
    assert faults_in(folder) == []


def test_someone_whom_staff_exclude_is_not_shown_their_skills_test(folder):
    with Running(folder, training="training", pass_mark=0) as lab:
        excluded, other = tokens(lab, 2)
        lab.sit()
        lab.chores()
        lab.do("mark_subject", subject="S001", status="excluded", reason="Knows the crisis")
        assert lab.do("get_standing", by=other)["skills"]["passed"]
        assert lab.do("get_standing", by=excluded)["skills"] is None


def test_someone_who_has_seen_the_scenario_cannot_come_again_as_a_no_show(folder):
    with Running(folder) as lab:
        ann = {"people": [{"email": "ann@example.org"}]}
        lab.do("enroll", **ann)
        lab.sit()
        lab.do("start_session")
        lab.do("mark_subject", subject="S001", status="no_show", reason="Not here today")
        with pytest.raises(Refused, match="enrolled already"):
            lab.do("enroll", **ann)


def test_an_edit_of_settings_that_have_changed_meanwhile_is_a_conflict(folder):
    with Running(folder) as lab:
        seen = lab.do("get_setup")["version"]
        lab.do("configure", version=seen, settings={"conditions": {"A": {"time": 60}, "B": {}}})
        with pytest.raises(NotNow, match="since you saw them"):
            lab.do("configure", version=seen, settings={"conditions": {"A": {}, "B": {"time": 9}}})
        assert lab.study.config.conditions["A"].time == 60


def test_a_renamed_condition_keeps_its_contrasts(folder):
    with Running(folder, contrasts=["A=A-B"]) as lab:
        lab.do("configure", renamed={"A": "New"}, settings={"conditions": {"New": {}, "B": {}}})
        assert lab.study.config.contrasts == ("A=New-B",)


def test_changing_a_role_or_locking_the_console_takes_a_confirmation(folder):
    with Running(folder) as lab:
        erin = lab.do("add_staff", name="Erin", role="experimenter")["token"]
        for name, arguments in (("add_staff", {"role": "rater"}), ("revoke_staff", {})):
            with pytest.raises(NotNow, match="confirm"):
                lab.do(name, by=erin, name="Erin", **arguments)
        assert lab.do("revoke_staff", by=erin, name="Erin", confirm=True) == []


def test_staff_choose_what_becomes_of_the_mail_of_a_session_that_ends_early(folder):
    with Running(folder, rater="automatic") as lab:
        kept, dropped = tokens(lab, 2)
        lab.do("start_session")
        before = inbox(lab, dropped)
        lab.act(kept, "list_mail")
        assert "had yet to arrive" in lab.do("end_session", subject="S001")[0]["warnings"][0]
        lab.do("end_session", subject="S002", undelivered="drop")
        lab.do("start_session")
        assert any("Briefing" in subject for subject in inbox(lab, kept))
        assert inbox(lab, dropped) == before
        for token in (kept, dropped):
            lab.act(token, "submit_form", **ROUTE)
        lab.do("end_session")
        asked_for_all, asked_for_less = lab.do("get_scores")["rows"]
        assert asked_for_less["score"] > asked_for_all["score"]
    assert faults_in(folder) == []


def test_an_early_end_of_the_last_session_costs_no_points_for_mail_that_never_came(folder):
    with Running(folder, rater="automatic") as lab:
        both = tokens(lab, 2)
        for choice in ("next", "drop"):
            lab.do("start_session")
            for token in both:
                lab.act(token, "submit_form", **ROUTE)
            lab.do("end_session", subject="S001")
            lab.do("end_session", subject="S002", undelivered=choice)
        by_default, dropped = lab.do("get_scores")["rows"]
        assert by_default["score"] == pytest.approx(dropped["score"], abs=1e-3)
        assert lab.study.state.subjects["S001"].withheld(1)
        assert "In A, staff ended sessions early for 2 of the subjects" in str(conduct(lab.study))


def test_mail_that_a_subject_does_not_wait_for_never_comes_and_is_still_asked_for(folder):
    with Running(folder, rater="automatic", may_finish=True) as lab:
        done, stopped = tokens(lab, 2)
        lab.do("start_session")
        before = inbox(lab, done)
        lab.act(stopped, "list_mail")
        lab.do("finish_session", by=done)
        lab.do("end_session", subject="S002")
        lab.do("start_session")
        assert inbox(lab, done) == before != inbox(lab, stopped)
        for token in (done, stopped):
            lab.act(token, "submit_form", **ROUTE)
        lab.do("end_session")
        first, second = lab.do("get_scores")["rows"]
        assert first["score"] == pytest.approx(second["score"], abs=1e-3)
    assert faults_in(folder) == []


def test_a_refused_plan_says_what_it_was_and_can_be_cleared(folder, monkeypatch):
    with Running(folder) as lab:
        tokens(lab, 1)
        due = time.time() + 60
        plan = lab.do("pause_session", cohort="A-1", at=datetime.fromtimestamp(due, UTC))["plan"]
        monkeypatch.setattr(time, "time", lambda: due + 1)
        lab.chores()
        (warning,) = lab.do("monitor")["warnings"]
        when = f"{datetime.fromtimestamp(due):%Y-%m-%d %H:%M}"
        assert warning.startswith(f"The pause for cohort A-1, set for {when}")
        lab.do("cancel_plan", plan=plan)
        assert lab.do("monitor")["warnings"] == []


def test_only_what_would_work_is_offered_for_a_subject(folder):
    with Running(folder, consent="May we?") as lab:
        _, declines = tokens(lab, 2)
        lab.do("give_consent", by=declines, agrees=False)
        assert lab.do("get_choices", subject="S001") == ["leave", "no_show", "new_link"]
        assert lab.do("get_choices", subject="S002") == ["replace"]
        assert len(lab.study.state.subjects) == 2
        states = [lab.do("list_subjects")[1]["state"], lab.do("monitor")["subjects"][1]["status"]]
        assert [*states, lab.do("get_payments")[1]["status"]] == ["declined"] * 3


@pytest.mark.parametrize("change", ["close_link", "open_link"])
def test_a_link_that_was_closed_or_renewed_takes_back_those_who_joined(folder, change):
    with Running(folder) as lab:
        link = lab.do("open_link")["token"]
        lab.do("join", by=link, outside_id=LONG_ID)
        lab.do(change)
        assert lab.do("join", by=link, outside_id=LONG_ID)["returning"]
        with pytest.raises(Refused, match="takes nobody new"):
            lab.do("check_link", by=link, outside_id="newcomer")


def test_someone_who_quits_in_training_frees_their_place_as_soon_as_any_other(folder):
    with Running(folder, training="training", remote={"abandon_after": 600}) as lab:
        token = lab.do("join", by=lab.do("open_link")["token"], outside_id="ann")["token"]
        lab.do("begin_session", by=token)
        lab.do("end_session")
        lab.runtime.presence.last_seen["S001", "subject"] -= 601
        lab.study.state.subjects["S001"].heard_at -= 601
        lab.chores()
        assert lab.do("list_subjects")[0]["why"] == "abandoned"


def test_a_page_left_open_holds_a_place_only_during_a_session(folder):
    with Running(folder, remote={"abandon_after": 600}) as lab:
        door = lab.do("open_link")["token"]
        both = [lab.do("join", by=door, outside_id=id)["token"] for id in ("ann", "ben")]
        lab.do("begin_session", by=both[1])
        for subject, token in zip(lab.study.state.subjects.values(), both, strict=True):
            lab.status(token)
            subject.heard_at -= 601
        lab.chores()
        assert [each["state"] for each in lab.do("list_subjects")] == ["active", "active"]
        lab.runtime.presence.opened -= 601
        lab.chores()
        assert [each["state"] for each in lab.do("list_subjects")] == ["no_show", "active"]


def test_a_page_left_open_earns_nothing_and_no_bonus_is_paid_twice(folder):
    with Running(folder, rater="automatic", payments={"per_session": 2, "bonus": 100}) as lab:
        links = {
            purpose: lab.do("open_link", purpose=purpose)["token"] for purpose in ("study", "pilot")
        }
        who = {"idle": "study", "busy": "study", "pilot": "pilot"}
        joined = {id: lab.do("join", by=links[p], outside_id=id)["token"] for id, p in who.items()}
        lines = []
        for ticket, team in (("T-101", "network"), ("T-103", "identity")):
            for id, token in joined.items():
                lab.do("begin_session", by=token)
                lab.act(token, "track", items=[{"what": "window_shown", "at": 1}])
                if id != "idle":
                    lab.act(
                        token, "submit_form", form="route", values={"ticket": ticket, "team": team}
                    )
                lab.do("finish_session", by=token)
            lines.append(lab.do("pay_bonuses"))
        assert lab.do("get_standing", by=joined["idle"])["pays_for_work"]
        idle, busy, _ = lab.do("get_payments")
        assert (idle["total"], busy["base"]) == ("0.00", "4.00")
        assert [line.split(",")[0] for line in lines] == ["busy", "busy"]
        assert sum(float(line.split(",")[1]) for line in lines) == pytest.approx(
            float(busy["bonus"])
        )
        assert (lab.do("pay_bonuses"), lab.do("pay_bonuses", again=True)) == ("", lines[1])
        assert lab.do("pay_bonuses", purpose="pilot") == f"pilot,{busy['bonus']}\n"


def test_a_bulk_payment_names_those_whose_bonus_it_cannot_list(folder, radar):
    with Running(folder, rater="automatic", payments={"bonus": 100}) as lab:
        earner, _ = tokens(lab, 2)
        lab.do("start_session")
        lab.act(earner, "submit_form", **ROUTE)
        lab.do("end_session")
    result = radar("payments", folder, "--bonuses")
    assert result.stdout == ""
    assert "no outside id are not listed: S001. " in result.stderr


def test_the_bonus_columns_are_in_the_order_of_the_sessions(folder, tmp_path, radar):
    scenario = tiny.written(tmp_path / "ten", sessions=(600,) * 10)
    settings = {"training": None, "conditions": {"A": {}}, "payments": {"bonus": 100}}
    create_study(folder, scenario, **settings).close()
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        for _ in range(10):
            lab.do("start_session")
            lab.act(token, "add_todo", text="Ring back")
            lab.do("end_session")
    assert re.findall(r"bonus (\d+)", radar("payments", folder).stdout) == [
        str(number) for number in range(1, 11)
    ]


@pytest.mark.parametrize(("scenario", "briefs"), [("invoices", False), ("help-desk", True)])
def test_a_trial_has_a_briefing_tool_only_if_a_briefing_is_asked_for(folder, scenario, briefs):
    _, token = prepare_trial(folder, scenario, None)
    with Running(folder) as lab:
        assert ("briefing" in lab.status(token).tools) == briefs


def test_saving_settings_keeps_the_comments_in_the_file(folder):
    create_study(folder, "help-desk", training=None, conditions={"A": {}}).close()
    (folder / "study.yaml").write_text(
        """\
# Approved on 3 May.
name: "Room #4"  # Not the final name
year: "2027"
seed: 1
# No training: see the protocol.
training: null
log: false # as preregistered
consent: | # Version 2
  # Taking part
  May we?
conditions:
  # The control.
  A:
    tools: [mail, web]  # No to-dos
  B: {}  # To be dropped
# The end.
"""
    )
    with Running(folder) as lab:
        lab.do("configure", settings={"conditions": {"A": {"tools": ["mail"]}}})
        lab.do("configure", settings={"cohort_size": 4})
    text, config = (folder / "study.yaml").read_text(), read_config(folder)
    assert (config.name, config.consent) == ("Room #4", "# Taking part\nMay we?\n")
    assert (config.cohort_size, config.conditions["A"].tools) == (4, ("mail",))
    for part in (
        "# Approved on 3 May.\n# Not the final name\nname:",
        "# No training: see the protocol.\ntraining:",
        "# as preregistered\nlog:",
        "# Version 2\nconsent:",
        "# To be dropped\nconditions:\n  # The control.\n  A:\n    # No to-dos\n    tools:",
        "# The end.\n",
        "# The study's name in reports.",
        "# Taking part",
    ):
        assert text.count(part) == 1


def test_a_request_that_is_carried_into_the_next_session_is_due_in_that_one(folder, tmp_path):
    def brief(token):
        body = "The shared drives are down until Thursday. Water ruined the payroll computer."
        lab.act(token, "send_briefing", to="whitlock@harrow-vale.example", body=body)

    with Running(folder, rater="automatic") as lab:
        prompt, carried, late = tokens(lab, 3)
        lab.do("start_session")
        lab.come()
        lab.skip_to(60)
        lab.do("end_session", subject="S002")
        lab.skip_to(1000)
        brief(prompt)
        lab.do("end_session")
        lab.do("start_session")
        lab.come()
        for token in (carried, late):
            brief(token)
        lab.do("end_session")
        scores = score_study(lab.study)
        first, second, third = (row["score"] for row in scores.rows)
        assert first == second > third
        key, file = lab.study.scenario.key, tmp_path / "outputs.owl"
        write_outputs(outputs := scores.runs[1].outputs, key, file)
        assert read_outputs(file, key).deliveries == outputs.deliveries
    assert faults_in(folder) == []


def test_doing_nothing_scores_the_floor_and_earns_no_bonus_when_mail_was_dropped(folder):
    settings = {"training": None, "conditions": {"A": {}}, "payments": {"bonus": 1000}}
    create_study(folder, "lost-building", rater="automatic", **settings).close()
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        for _ in lab.study.scenario.about.sessions:
            lab.do("start_session")
            lab.act(token, "list_mail")
            lab.skip_to(200)
            lab.do("end_session", undelivered="drop")
        scores = score_study(lab.study)
        (row,), (floor, _) = scores.rows, scores.floor_and_reference
        assert row["score"] > lab.study.scenario.contents.key.floor + 0.001
        assert floor == pytest.approx(row["score"], abs=1e-4)
        assert float(lab.do("get_payments")[0]["bonus"]) < 0.1
        assert "Repairs: 0" in str(conduct(lab.study))


def test_a_no_show_who_comes_to_a_later_session_has_seen_the_scenario_and_has_no_score(folder):
    with Running(folder) as lab:
        ann = {"people": [{"email": "ann@example.org"}]}
        lab.do("enroll", **ann)
        lab.do("start_session")
        lab.do("end_session")
        assert [row["spoilt"] for row in lab.do("monitor")["subjects"]] == [True]
        (warning,) = lab.do("start_session")[0]["warnings"]
        assert warning == "S001 missed an earlier session, so this work will get no score."
        lab.come()
        with pytest.raises(Refused, match="enrolled already"):
            lab.do("enroll", **ann)
        assert lab.do("list_subjects")[0]["state"] == "absent"


def test_a_start_says_who_has_no_human_assistant(folder):
    with Running(folder, conditions={"A": {"assistant": {"kind": "person"}}}) as lab:
        tokens(lab, 2)
        lab.do("pair_assistant", subject="S001")
        assert [row["unpaired"] for row in lab.do("monitor")["subjects"]] == [False, True]
        assert lab.do("start_session")[0]["warnings"] == ["No human assistant is paired with S002."]


def test_a_remote_subject_who_leaves_in_training_has_not_failed_it(folder):
    with Running(folder, training="training", pass_mark=0.5) as lab:
        link = lab.do("open_link")["token"]
        for id in ("ann", "bob"):
            lab.do("begin_session", by=lab.do("join", by=link, outside_id=id)["token"])
        lab.runtime.presence.last_seen["S001", "subject"] -= 120
        lab.do("end_session")
        assert [row["state"] for row in lab.do("list_subjects")] == ["abandoned", "failed_skills"]


def test_someone_who_declines_has_one_status_in_an_export(folder, tmp_path, radar):
    with Running(folder, consent="May we?") as lab:
        (token,) = tokens(lab, 1)
        lab.do("give_consent", by=token, agrees=False)
        export(lab.study, tmp_path / "out")
    for name in ("scores", "subjects"):
        assert read_table(tmp_path / "out" / f"{name}.csv").column("status") == ["no_show"]
    for command in ("subject list", "staff log"):
        shown = radar(*command.split(), folder).stdout
        assert "declined" in shown
        assert "excluded" not in shown


def test_a_plan_whose_assistant_could_not_be_served_is_not_certified(folder):
    conditions = {"A": {"assistant": {"function": "scripted"}}, "B": {}}
    with Running(folder, conditions=conditions) as lab, pytest.raises(Refused, match="with advice"):
        lab.do("certify")


def test_an_audit_names_records_and_requests_as_subjects_see_them(folder):
    with Running(folder, rater="automatic") as lab:
        (token,) = tokens(lab, 1)
        for _ in range(2):
            lab.do("start_session")
            lab.skip_to(1500)
            lab.act(token, "answer_task", task="Q1", value="identity")
            lab.do("end_session")
        found = evidence(lab.study, lab.study.run_of("S001"))
    shown = html.unescape(audit_page(found.root, "S001", log=found.log, names=found.names))
    assert "not “Accounts”" in shown
    assert "answered 'identity'" in shown
    assert "sent to whitlock@harrow-vale.example" in shown
    assert not re.search(r"<dd>identity|\$this", shown)
    assert not re.search(r">(Q2|flood-report|storage-down)\b|type Answer", shown)


def test_a_node_that_is_named_like_a_factor_leaves_its_levels_alone(folder):
    node = next(iter(load_scenario("help-desk").contents.tree.children))
    cells = {f"{a}{b}": {"factors": {node: a, "pace": b}} for a in "xy" for b in "pq"}
    with Running(folder, conditions=cells, rater="automatic") as lab:
        lab.do("enroll", count=1, condition="yp")
        lab.sit()
        (row,) = score_study(lab.study).rows
    assert (row[node], row[f"overall/{node}"]) == ("y", 0)


def test_the_report_says_who_had_more_time(folder):
    with Running(folder) as lab:
        tokens(lab, 2)
        lab.do("start_session")
        lab.come()
        lab.do("extend_session", subject="S001", minutes=3)
        lab.skip_to(5000)
        lab.chores()
        said = "extended for 1 of the subjects. On average they gained 3 minutes"
        lab.do("configure", settings={"conditions": {"A": {"time": 600}, "B": {}}})
        assert said in str(conduct(lab.study))


def test_bonuses_are_not_counted_if_the_sum_has_changed_since_it_was_confirmed(folder):
    with Running(folder, payments={"bonus": 100}) as lab:
        token = lab.do("join", by=lab.do("open_link")["token"], outside_id="ann")["token"]
        lab.do("begin_session", by=token)
        lab.act(token, "submit_form", **ROUTE)
        lab.do("finish_session", by=token)
        (owed,) = lab.do("get_payments")
        with pytest.raises(NotNow, match=f"{owed['bonus']} is owed by now"):
            lab.do("pay_bonuses", total="0.01")
        assert lab.do("pay_bonuses", total=owed["bonus"]) == f"ann,{owed['bonus']}\n"


def test_a_timeline_has_announcements_at_their_time_and_no_assistant_that_was_not_there(
    folder, monkeypatch
):
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.act(token, "submit_form", **ROUTE)
        later = time.time() + 100
        monkeypatch.setattr(time, "time", lambda: later)
        lab.do("announce", text="Hello")
        later += 900
        lab.skip_to(1000)
        lab.do("end_session")
        steps = {step["text"]: step for step in lab.do("get_timeline", subject="S001")}
        assert 100 <= steps["Announcement: Hello"]["time"] < 150
        assert "hint" in lab.study.outputs(lab.study.run_of("S001")).deliveries
    assert not [text for text in steps if "assistant" in text]
    assert [step["names"]["network"] for step in steps.values() if step["names"]] == ["Networks"]


def test_someone_who_sat_every_session_is_not_offered_as_a_no_show(folder):
    with Running(folder) as lab:
        tokens(lab, 1)
        lab.sit()
        assert "no_show" in lab.do("get_choices", subject="S001")
        lab.sit()
        assert "no_show" not in lab.do("get_choices", subject="S001")


def test_a_remote_subject_is_told_how_long_their_place_is_kept_and_that_it_was_not(folder):
    with Running(folder, remote={"abandon_after": 600, "return_within": 7200}) as lab:
        token = lab.do("join", by=lab.do("open_link")["token"], outside_id="ann")["token"]
        assert lab.do("get_standing", by=token)["patience"] == 600
        lab.do("begin_session", by=token)
        assert lab.do("finish_session", by=token)["patience"] == 7200
        lab.runtime.presence.last_seen["S001", "subject"] -= 7201
        lab.study.state.subjects["S001"].heard_at -= 7201
        lab.chores()
        assert lab.do("get_standing", by=token)["timed_out"]


def test_a_training_that_ends_before_its_crisis_gives_no_points_for_doing_nothing(folder):
    create_study(folder, "lost-building", conditions={"A": {}}, pass_mark=0.3).close()
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.act(token, "list_mail")
        assert lab.do("monitor")["subjects"][0]["must_pass"]
        lab.do("end_session")
        (row,) = lab.do("list_subjects")
        assert (row["skills"], row["state"]) == (0, "failed_skills")


def test_a_request_that_was_meant_for_an_earlier_session_does_nothing(folder):
    with Running(folder) as lab:
        tokens(lab, 1)
        lab.sit()
        with pytest.raises(NotNow, match="moved on for S001"):
            lab.do("start_session", meant={"S001": 1})
        lab.do("start_session", meant={"S001": 2})
        for verb in ("pause", "end"):
            with pytest.raises(NotNow, match="moved on for S001"):
                lab.do(f"{verb}_session", meant={"S001": 1})
        assert lab.do("end_session", meant={"S001": 2})[0]["status"] == "ended"


def test_results_say_when_conditions_were_scored_on_different_mail(folder):
    create_study(folder, "lost-building", training=None, conditions={"A": {}, "B": {}}).close()
    with Running(folder) as lab:
        for condition in "AB":
            lab.do("enroll", count=1, condition=condition)
        lab.do("start_session")
        lab.come()
        assert changes_under_way(lab.study) == []
        lab.do("end_session", subject="S001", undelivered="drop")
        lab.do("end_session", subject="S002")
        (note,) = changes_under_way(lab.study)
        assert re.search(r"doing nothing by 0\.\d*[1-9]\d* in A, 0\.000 in B", note)
        floor, _ = score_study(lab.study).floor_and_reference
        assert floor == lab.study.scenario.contents.key.floor


def test_a_restart_in_a_session_is_on_record_and_a_chat_is_shown_by_its_words(folder):
    with Running(folder, conditions={"A": {"assistant": {"kind": "person"}}}) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.act(token, "chat", text="Hello", looking_at="network")
        lab.act(token, "view_page", id="status")
    with Running(folder, serving=True) as lab:
        assert [step["text"] for step in lab.do("get_timeline", subject="S001")][-3:] == [
            "Chat: Hello",
            f"View page: {lab.study.scenario.base_pages['status'].page.title}",
            "The server was down, and the clock stood",
        ]
        assert "Incidents recorded: 1" in str(conduct(lab.study))


def test_a_waiting_page_hears_of_new_settings_and_a_rosters_condition_has_any_case(
    folder,
):
    with Running(folder) as lab:
        (card,) = lab.do("enroll", people=[{"name": "Ann", "condition": "b"}])
        assert card["condition"] == "B"
        before = lab.status(card["token"]).standing
        lab.do("configure", settings={"conditions": {"A": {}, "B": {"time": 300}}})
        assert lab.status(card["token"]).standing != before


def test_a_carried_request_does_not_overrule_the_one_that_replaces_it():
    key = load_scenario("help-desk").key
    first, _ = key.answers.updates
    later = first.model_copy(update={"id": "later", "stimulus": "wifi-slow", "session": 2})
    key = replace(key, answers=key.answers.model_copy(update={"updates": (later, first)}))
    case = Case(key, Outputs("", (), {first.stimulus: Delivery(60, carried_to=2)}))
    assert [each.id for each in case.key.answers.updates if update_made(case, each)] == ["later"]


def test_a_timeline_quotes_what_was_typed_even_if_it_spells_an_id(folder):
    with Running(folder) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.act(token, "search_mail", query="identity")
        step = lab.do("get_timeline", subject="S001")[-1]
        assert (step["text"], step["names"]) == ("Search mail: identity", {})


def test_pay_is_not_taken_back_by_a_cut_in_the_rates_or_in_a_score(folder, monkeypatch):
    def work(id):
        token = lab.do("join", by=link, outside_id=id)["token"]
        lab.do("begin_session", by=token)
        lab.act(token, "submit_form", **ROUTE)
        lab.do("finish_session", by=token)

    with Running(folder, payments={"per_session": 3, "bonus": 100}) as lab:
        link = lab.do("open_link")["token"]
        work("ann")
        (before,) = lab.do("get_payments")
        later = time.time() + 60
        monkeypatch.setattr(time, "time", lambda: later)
        lab.do("configure", settings={"payments": {"per_session": 2, "bonus": 50}})
        work("bob")
        ann, bob = lab.do("get_payments")
        assert (ann, bob["base"]) == (before, "2.00")
        lab.do("pay_bonuses")
        monkeypatch.setattr("harness.results.payments.floor_shift", lambda *_: 0.5)
        assert lab.do("get_payments")[0]["total"] == before["total"] != before["base"]


def test_a_clock_goes_on_waiting_for_someone_who_is_at_the_consent_form(folder, monkeypatch):
    with Running(folder, consent="May we?", questionnaires=()) as lab:
        (token,) = tokens(lab, 1)
        lab.do("start_session")
        lab.do("show_consent", by=token)
        later = time.time() + 1801
        monkeypatch.setattr(time, "time", lambda: later)
        lab.chores()
        lab.do("give_consent", by=token)
        assert lab.status(token).phase == "running"
        assert lab.do("get_setup")["in_use"] == ["A"]


def test_an_audit_says_that_a_request_never_arrived_and_writes_times_in_words(folder):
    create_study(folder, "lost-building", training=None, conditions={"A": {"time": 60}}).close()
    with Running(folder) as lab:
        tokens(lab, 1)
        lab.sit()
        found = evidence(lab.study, lab.study.run_of("S001"))
    shown = audit_page(found.root, "S001", names=found.names)
    assert "(which never arrived)”: no briefing was sent" in shown
    assert "Tue 15 Jun 2027 10:30" in shown
    assert not re.search(r"2027-06-\d\dT", shown)
