import pytest

from scenarios.checks.play import play
from scenarios.checks.reference import reference_steps
from scenarios.engine.actions.ledger import LogKnowledge, LogModelCall, Spending, ViewSpending
from scenarios.engine.actions.mail import ListMail
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.refusals import Forbidden
from scenarios.engine.run import Run
from scenarios.engine.state import fork, to_snapshot
from scenarios.format.folder import load_scenario


def test_the_cap_stops_the_assistant_alone_and_loses_no_call():
    run, helper = Run(load_scenario("help-desk")), Actor("assistant", acts=False, cap=0.3)
    run.start_session()
    assert run.act(helper, LogModelCall(cost=0.1), 1) == Spending(0.1, 0.3, 0.2)
    run.act(helper, ListMail(), 2)
    assert run.act(helper, LogModelCall(cost=0.2, prompt="p", reply="r"), 3).left == 0
    with pytest.raises(Forbidden, match=r"spending cap of 0\.3"):
        run.act(helper, ListMail(), 4)
    run.act(SUBJECT, ListMail(), 5)
    run.act(helper, LogModelCall(cost=1), 6)

    again = Run(run.scenario)
    again.replay(run.events)
    assert again.act(helper, ViewSpending(), 7) == Spending(1.3, 0.3, 0)
    assert {"cost": 0.2, "prompt": "p", "reply": "r"} in [event.data for event in run.events]


def test_an_edit_keeps_the_knowledge_items_id():
    run, helper = Run(load_scenario("help-desk")), Actor("assistant", acts=False)
    run.start_session()
    first = run.act(helper, LogKnowledge(text="a", author="user", created="2027-01-01"), 1).id
    assert run.events[-1].data == {"text": "a", "author": "user", "created": "2027-01-01"}
    assert run.act(helper, LogKnowledge(text="b"), 2).id != first
    assert run.act(helper, LogKnowledge(text="c", item=first), 3).id == first


def test_a_fork_goes_on_like_the_original_and_leaves_it_alone():
    scenario = load_scenario("lost-building")
    whole = play(scenario, reference_steps(scenario))
    half = len(whole.events) // 2
    original = Run(scenario)
    original.replay(whole.events[:half])
    before = to_snapshot(original.state)

    copy = Run(scenario, fork(original.state))
    copy.replay(whole.events[half:])

    assert to_snapshot(original.state) == before
    assert to_snapshot(copy.state) == to_snapshot(whole.state)
