from dataclasses import replace

import pytest

from harness.reports.behaviour import Behaviour
from harness.reports.behaviour_logs import COLUMNS, LogReader
from harness.reports.behaviour_mail import MailShares
from harness.reports.exhibits import Exhibits
from harness.simulation.parameters import Parameters
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import PRESETS
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.folder import FLAGSHIP, load_scenario
from scoring.behaviour.coding import Coder, read_rules
from tests.scoring.office import answer_xml


@pytest.fixture(scope="module")
def desk():
    return load_scenario("help-desk")


@pytest.fixture(scope="module")
def scripted(desk):
    """Ten minutes in which we know what was done when."""
    run, task = Run(desk), desk.contents.key.tasks[0]
    run.start_session()

    def act(time, name, actor=SUBJECT, **arguments):
        run.wait_until(time)
        if "id" in arguments:
            arguments["id"] = run.mailbox.brought_by(arguments["id"]).id
        run.act(actor, parse_action(desk, name, arguments), time)

    act(0, "read_mail", id="flood")
    act(30, "read_mail", Actor("assistant"), id="printer-refuses")
    act(60, "list_mail")
    act(180, "read_mail", id="noise-1")
    act(360, "read_mail", id=task.stimulus)
    act(480, "send_mail", to=[desk.about.address], body=answer_xml(task.id, "12"))
    with pytest.raises(Refused):
        act(540, "submit_form", form="none")
    run.end_session(600)
    return LogReader(desk).read("S1", "<b>A</b>", run.events)


def test_time_goes_to_what_was_opened_or_is_about_to_be_sent(desk, scripted):
    found = Behaviour([scripted])
    minutes = {"Reading mail": 1 + 3 + 1, "Scanning mail": 2, "Answering and writing": 1}
    assert found.minutes["S1"] == minutes | {"Mistakes": 1, "Idle": 1}
    assert found.usage().set_index("subject").loc["S1"].sum() == 10
    assert scripted.task_times() == [120]


def test_missed_mail_tells_the_subjects_reading_from_the_assistants(desk, scripted):
    missed = {m.stimulus: m.conditions["<b>A</b>"] for m in Behaviour([scripted]).missed}
    assert (missed["printer-refuses"], missed["projector-blank"]) == (
        MailShares(1, 0),
        MailShares(1, 1),
    )
    assert not {"flood", "noise-1", "first-briefing"} & missed.keys()  # opened, noise, not yet sent
    assert (scripted.triage.hits, scripted.triage.false_alarms) == (2, 1)


def test_the_reference_plan_matches_itself(desk):
    (found,) = Behaviour([LogReader(desk).reference()]).alignments.values()
    assert (found.share_matched, found.uncodable) == (1, 0)


def test_labels_stay_text_in_the_section(desk, scripted):
    html = Exhibits().parts(Behaviour([scripted, replace(scripted, subject="S2")]).parts())
    assert "<b>A" not in html
    assert "&lt;b&gt;A" in html
    assert "No subject" in Exhibits().parts(Behaviour([]).parts())


@pytest.mark.parametrize("condition", ["TC1", "TC3", "TC4"])
def test_one_pass_over_a_log_agrees_with_the_engines_state(condition):
    scenario = load_scenario(FLAGSHIP)
    run = simulate(scenario, Trial("1", PRESETS[condition], Parameters()))
    log = LogReader(scenario).read("S1", condition, run.events)
    assert all(row.keys() <= set(COLUMNS) for row in log.rows)
    reads = [row for row in log.rows if row["action"] == "read_mail"]
    assert all(run.mailbox.find(row["target"]).stimulus == row["stimulus"] for row in reads)
    opened = {id: fate.opened for id, fate in log.mail.items() if fate.opened is not None}
    assert len(opened) > 10
    assert opened == pytest.approx({id: run.state.opened[id].working_time for id in opened})
    found = Behaviour([log], read_rules(None, COLUMNS))
    assert sum(found.minutes["S1"].values()) == pytest.approx(sum(scenario.about.sessions) / 60)
    assert found.alignments["S1"].uncodable == 0


@pytest.mark.parametrize("actor", ["subject", "assistant"])
def test_the_default_rules_know_every_action_that_is_logged(actor):
    specs = [action.spec for action in load_scenario(FLAGSHIP).actions.values()]
    rows = [
        {"actor": actor, "action": s.name, "tool": s.tool, "writes": "yes" if s.writes else "no"}
        for s in specs
        if s.logged
    ]
    coded = Coder(read_rules()).code(rows)
    assert [row["action"] for row, one in zip(rows, coded, strict=True) if one.code == "?"] == []


def test_a_mail_program_opens_many_at_once_and_a_page_s_report_takes_no_time(desk):
    run = Run(desk)
    run.start_session()
    run.wait_until(400)
    ids = [run.mailbox.brought_by(id).id for id in ("flood", "noise-1")]
    run.act(SUBJECT, parse_action(desk, "mark_many_mail", {"ids": ids, "add": ["seen"]}), 400)
    run.act(SUBJECT, parse_action(desk, "track", {"items": [{"what": "tool", "at": 410}]}), 430)
    run.end_session(520)
    log = LogReader(desk).read("S1", "TC3", run.events)
    codes = [one.code for one in Coder(read_rules()).code(log.rows) if one.code]
    assert sorted(codes) == ["open flood", "open noise"]
    minutes = Behaviour([log]).minutes["S1"]
    assert minutes == pytest.approx({"Idle": 400 / 60, "Reading mail": 2})


def test_a_session_that_is_opened_again_does_not_count_its_first_part_twice(desk):
    run = Run(desk)
    run.start_session()
    run.end_session(100)
    run.reopen_session(100)
    run.end_session(300)
    rows = LogReader(desk).read("S1", "A", run.events).rows
    assert [row["time"] for row in rows] == [0, 100, 300]
