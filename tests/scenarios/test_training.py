import shutil

import pytest

from ontology.files.errors import InputError
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.advice.script import ScriptOptions, script
from scenarios.checks.reference import score_run
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.run import Run
from scenarios.format.folder import find_scenario, load_scenario
from scenarios.training import fitting_tools, progress, write_training

ASSISTANT = Actor("assistant", acts=False)


def training_for(name, tmp_path):
    write_training(load_scenario(name), tmp_path / "training")
    run = Run(load_scenario(tmp_path / "training"))
    run.start_session()
    return run


def done(run, actor=SUBJECT):
    return {lesson.title for lesson in progress(run.view(actor)) if lesson.done}


def do(run, name, actor=SUBJECT, **arguments):
    """The lessons that this action finishes."""
    before = done(run)
    run.act(actor, parse_action(run.scenario, name, arguments), run.state.time + 11)
    return done(run) - before


def reply(run, stimulus, body):
    asked = run.mailbox.brought_by(stimulus)
    do(run, "read_mail", id=asked.id)
    return do(run, "send_mail", to=asked.sender, body=body, in_reply_to=asked.id)


@pytest.fixture
def mail_only(tmp_path):
    files = {
        "scenario": {"name": "letters", "title": "Letters"},
        "tree": {"sparql": "ASK {}"},
    }
    (tmp_path / "letters").mkdir()
    for name, content in files.items():
        write_yaml(tmp_path / "letters" / f"{name}.yaml", content)
    return tmp_path / "letters"


def test_a_scenario_gets_only_the_tools_that_it_has_a_use_for(mail_only):
    tools = {name: fitting_tools(load_scenario(name)) for name in ("surge", "help-desk", mail_only)}
    assert tools == {
        "surge": ("mail", "web", "planner", "todo", "briefing"),
        "help-desk": ("mail", "web", "todo", "briefing"),
        mail_only: ("mail", "todo"),
    }


def test_a_scenario_with_no_domain_is_taught_no_conference(tmp_path):
    run = training_for("help-desk", tmp_path)
    assert run.scenario.about.domain is None
    assert done(run) == set()
    assert reply(run, "lesson-question", "No idea") == set()
    assert reply(run, "lesson-question", "It is 4417.") == {"Answer a question"}
    values = {"notice": "closing", "value": "19:30"}
    assert do(run, "submit_form", form="edit-notice", values=values) == {"Use a form"}
    assert do(run, "chat", ASSISTANT, text="Hello") == set()
    assert do(run, "chat", text="Hello") == {"Work with your assistant"}
    assert do(run, "send_briefing", to="maya@office.example", body="Done") == {"Send a briefing"}


def test_mail_alone_passes_the_skills_test_of_a_scenario_with_no_pages(mail_only, tmp_path):
    run = training_for(mail_only, tmp_path)
    reply(run, "lesson-question", "Hi Maya, his extension is 4417.")
    assert score_run(run).value == 1


def test_each_lesson_of_the_conferences_training_is_ticked_by_its_own_work(tmp_path):
    run = training_for("surge", tmp_path)
    assert "Order a service" not in [lesson.title for lesson in progress(run.view(SUBJECT))]
    run.wait_until(400)
    assert done(run) == set()
    phone = {"entry": "iris-profile", "property": "phone", "value": "555-0188"}
    assert do(run, "update_website", **phone) == {"Change the website"}
    assert reply(run, "lesson-question", "It is 555-0177.") == {"Answer a question"}
    assert do(run, "add_todo", text="Rooms") == set()
    assert do(run, "update_todo", id="todo-1", done=True) == {"Keep a to-do"}
    steps = [{"action": "add_todo", "arguments": {"text": "Coffee"}}]
    assert do(run, "propose", ASSISTANT, reason="Why not", steps=steps) == set()
    assert do(run, "reject_proposal", id="proposal-1") == {"Work with your assistant"}
    closed = {"record": "oak", "property": "closed", "value": ["2027-05-14T09:00/2027-05-14T13:00"]}
    assert do(run, "note_fact", **closed) == {"Tell the planner of news"}
    do(run, "request_room", room="elm", day="friday")
    for id, start in (("robins", "11:30"), ("coffee-break", "10:00"), ("feeders", "10:30")):
        assert not do(run, "move_gathering", gathering=id, room="elm", start=f"2027-05-14T{start}")
    assert do(run, "release_room", room="oak", day="friday") == {"Find another room"}
    assert do(run, "place_order", offer="grand-coffee", gathering="coffee-break") == set()
    do(run, "cancel_order", order="order-1")
    order = {"offer": "beanery-coffee", "gathering": "coffee-break"}
    assert do(run, "place_order", **order) == {"Order a service"}
    assert do(run, "publish_schedule") == {"Move a talk and publish"}
    briefing = {"to": "maya@organisers.example", "body": "The Oak Room is closed by a leak."}
    assert do(run, "send_briefing", **briefing) == {"Send a briefing", "Use the briefing tool"}
    assert all(lesson.done for lesson in progress(run.view(SUBJECT)))


def test_a_lesson_with_a_misspelt_name_stops_the_scenario_from_loading(tmp_path):
    folder = shutil.copytree(find_scenario("training"), tmp_path / "training")
    about = read_yaml(folder / "scenario.yaml")
    write_yaml(folder / "scenario.yaml", about | {"lessons": [{"title": "A", "done": "snet"}]})
    with pytest.raises(InputError, match=r"lessons.*no 'snet'"):
        load_scenario(folder)


def test_the_lesson_on_the_assistant_is_asked_for_only_while_it_can_be_done(tmp_path):
    def asked_for():
        return all(each.possible for each in progress(run.view(SUBJECT)))

    run = training_for("help-desk", tmp_path)
    assert asked_for()
    run.note_outage("it has not connected", 1)
    assert not asked_for()
    run.note_outage(None, 2)
    do(run, "chat", ASSISTANT, text="I cannot chat.", no_replies=True)
    assert not asked_for()
    (cue,) = script(run.scenario, ScriptOptions(confidence=True, own_answer_first=True), 0)
    do(run, "propose", ASSISTANT, reason=cue["text"], steps=cue["steps"])
    assert asked_for()
    assert do(run, "accept_proposal", id="proposal-1") == {"Use a form", "Work with your assistant"}
