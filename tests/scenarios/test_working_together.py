import pytest

from harness.agents.news import news_since
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.refusals import Forbidden, Refused
from scenarios.engine.run import Run
from scenarios.engine.state import from_snapshot, to_snapshot
from scenarios.format.folder import load_scenario

PROPOSER = Actor("assistant", frozenset({"assistant", "planner", "web"}), acts=False)
MOVE = {"gathering": "robins", "room": "elm", "start": "2027-05-14T11:30"}
REQUEST = {"room": "elm", "day": "friday"}


@pytest.fixture(scope="module")
def scenario():
    return load_scenario("training")


@pytest.fixture
def run(scenario):
    run = Run(scenario)
    run.start_session()
    return run


def do(run, actor, name, **arguments):
    return run.act(actor, parse_action(run.scenario, name, arguments), 1)


def propose(run, **steps):
    listed = [{"action": name, "arguments": given} for name, given in steps.items()]
    return do(run, PROPOSER, "propose", reason="Because", steps=listed).id


def test_an_assistant_hears_once_of_a_proposal_that_the_subject_has_overtaken(run):
    moving, asking = propose(run, move_gathering=MOVE), propose(run, request_room=REQUEST)
    news = news_since(run.view(PROPOSER), "", 1, 1, 1)
    assert news.overtaken == []
    do(run, SUBJECT, "move_gathering", **MOVE | {"room": "snug"})
    news = news_since(run.view(PROPOSER), news.cursor, 1, 1, 1)
    assert news
    assert news.overtaken == [moving] != [asking]
    do(run, SUBJECT, "publish_schedule")
    assert not news_since(run.view(PROPOSER), news.cursor, 1, 1, 1)


def test_adding_or_removing_one_value_keeps_the_others(run):
    early, late = "2027-05-14T09:00/2027-05-14T10:00", "2027-05-14T15:00/2027-05-14T16:00"
    note = {"record": "elm", "property": "closed", "mode": "add"}
    for id in [propose(run, note_fact=note | {"value": [each]}) for each in (early, late, early)]:
        do(run, SUBJECT, "accept_proposal", id=id)
    assert run.state.known["elm"].closed == (early, late)
    do(run, SUBJECT, "note_fact", **note | {"mode": "remove", "value": early})
    assert run.state.known["elm"].closed == (late,)
    with pytest.raises(Refused):
        do(run, SUBJECT, "note_fact", **note | {"property": "seats", "value": 7})


def test_accepting_does_what_the_same_actions_would_and_replays(scenario, run):
    steps = {"request_room": REQUEST, "move_gathering": MOVE, "publish_schedule": {}}
    id = propose(run, **steps)
    assert not run.state.truth.changes
    assert not run.state.pending
    do(run, SUBJECT, "accept_proposal", id=id)

    direct = Run(scenario)
    direct.start_session()
    for name, given in steps.items():
        do(direct, SUBJECT, name, **given)
    assert run.state.truth.changes == direct.state.truth.changes
    assert run.state.truth["robins"].published_room == "elm"
    assert run.state.pending == direct.state.pending
    assert [event.position for event in run.events] == list(range(1, len(run.events) + 1))
    replayed = Run(scenario)
    replayed.replay(run.events)
    assert to_snapshot(replayed.state) == to_snapshot(run.state)
    restored = Run(scenario, from_snapshot(scenario, to_snapshot(run.state)))
    assert do(restored, PROPOSER, "view_conversation").proposals[0].status == "accepted"


def test_a_proposal_that_events_have_overtaken_does_nothing_and_stays_open(run):
    id = propose(run, move_gathering=MOVE, request_room=REQUEST)
    do(run, SUBJECT, "request_room", **REQUEST)
    before = to_snapshot(run.state)
    with pytest.raises(Refused, match=r"step 2 \(request_room\): you have already asked"):
        do(run, SUBJECT, "accept_proposal", id=id)
    # The refusal itself is logged.
    run.state.position -= 1
    assert to_snapshot(run.state) == before
    assert do(run, SUBJECT, "view_conversation").proposals[0].status == "open"


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ({"send_mail": {"to": "a@b.example"}}, "needs the mail tool"),
        ({"view_schedule": {}}, "needs no proposal"),
        ({"accept_proposal": {"id": "proposal-1"}}, "needs no proposal"),
        ({"move_gathering": MOVE | {"room": "attic"}}, "no Room with the id 'attic'"),
        ({"fly": {}}, "there is no action 'fly'"),
    ],
)
def test_a_step_that_cannot_be_done_is_refused_when_proposed(run, steps, message):
    with pytest.raises(Refused, match=message):
        propose(run, **steps)


def test_only_the_subject_settles_a_proposal_and_only_once(run):
    id = propose(run, move_gathering=MOVE)
    with pytest.raises(Forbidden):
        do(run, Actor("assistant"), "accept_proposal", id=id)
    do(run, SUBJECT, "reject_proposal", id=id, comment="Too late")
    with pytest.raises(Refused, match="already rejected"):
        do(run, SUBJECT, "accept_proposal", id=id)
    assert do(run, PROPOSER, "view_conversation").proposals[0].comment == "Too late"


def test_an_edit_cannot_reach_a_tool_that_the_subject_lacks(run):
    id = propose(run, move_gathering=MOVE)
    steps = [{"action": "add_todo", "arguments": {"text": "x"}}]
    with pytest.raises(Forbidden, match="todo tool"):
        do(run, Actor("subject", frozenset({"assistant"})), "accept_proposal", id=id, steps=steps)


def test_saving_a_draft_logs_only_what_changed(run):
    do(run, SUBJECT, "save_draft", id="d", to="a@b.example", body="One")
    logged = len(run.events)
    do(run, SUBJECT, "save_draft", id="d", to="a@b.example", body="One")
    do(run, SUBJECT, "save_draft", id="d", to="a@b.example", body="Two")
    assert [event.data for event in run.events[logged:]] == [
        {"facts": [("draft:d", "body", "Two")]}
    ]
