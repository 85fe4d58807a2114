import gc
from types import FunctionType, ModuleType

import pytest

from scenarios.engine.action import ReadAction
from scenarios.engine.actions.desk import SaveNotes
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.run import Run
from scenarios.engine.state import Pending, State
from scenarios.engine.turn import Turn
from scenarios.format.data import ScenarioData
from scenarios.format.folder import load_scenario
from scenarios.format.models import Content, Contents, Requirement, Rule
from scoring.key import Answers, Key

HIDDEN = (
    ScenarioData,
    Contents,
    Run,
    State,
    Turn,
    Key,
    Answers,
    Content,
    Rule,
    Requirement,
    Pending,
)


def reachable(root):
    """Every object that any chain of attributes or items leads to, private ones included."""
    found, todo = {}, [root]
    while todo:
        each = todo.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            todo += gc.get_referents(each)
            # A Struct that the collector does not track gives it no referents.
            todo += [getattr(each, name) for name in getattr(each, "__struct_fields__", ())]
    return found


@pytest.mark.parametrize("name", ["lost-building", "help-desk"])
@pytest.mark.parametrize("actor", [SUBJECT, Actor("assistant")])
def test_nothing_in_a_view_leads_to_the_truth_the_key_or_what_is_to_come(name, actor):
    run = Run(load_scenario(name))
    run.start_session()
    run.wait_until(run.scenario.about.sessions[0] / 2)
    state, held = run.state, reachable(run.view(actor))
    assert not [each for each in held.values() if isinstance(each, HIDDEN)]

    untold = [record for id, record in state.truth.items() if record != state.known.get(id)]
    assert untold or name == "help-desk"
    assert not held.keys() & set(map(id, [state.truth, *untold]))

    texts = {each for each in held.values() if isinstance(each, str)}
    come, coming = [], []
    for stimulus in run.scenario.stimuli.values():
        if stimulus.mail and stimulus.at is not None:
            (come if stimulus.id in state.delivered else coming).append(stimulus.mail.body)
    assert come
    assert texts.issuperset(come)
    assert coming
    assert not texts & (set(coming) - set(come))


def test_a_view_holds_only_the_actors_own_notepad():
    run = Run(load_scenario("help-desk"))
    run.start_session()
    run.act(SUBJECT, SaveNotes(text="I do not trust it"), 1)
    assert "I do not trust it" in reachable(run.view(SUBJECT)).values()
    assert "I do not trust it" not in reachable(run.view(Actor("assistant"))).values()


def test_every_action_that_only_reads_answers_from_a_view():
    reading = [a for a in load_scenario("training").actions.values() if a.spec.method == "GET"]
    assert reading
    assert all(issubclass(action, ReadAction) for action in reading)
