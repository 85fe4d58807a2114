import pytest

from scenarios.engine.actions.mail import MarkManyMail
from scenarios.engine.actor import SUBJECT
from scenarios.engine.refusals import NotFound
from scenarios.engine.run import Run
from tests import tiny


@pytest.fixture
def run():
    run = Run(tiny.scenario(timed_at=0))
    run.start_session()
    return run


def test_flags_are_added_to_those_a_message_has_and_it_opens_once(run):
    run.act(SUBJECT, MarkManyMail(ids=["m1"], add=["flagged"]), 1)
    run.act(SUBJECT, MarkManyMail(ids=["m1", "m2", "m2"], add=["seen"], folder="archive"), 2)
    assert run.state.flags == {1: ["flagged", "seen"], 2: ["seen"]}
    assert run.state.folders["archive"] == [1, 2]
    assert [e.data["stimulus"] for e in run.events if e.kind == "opened"] == ["welcome", "question"]
    assert run.act(SUBJECT, MarkManyMail(ids=["m1", "m2"], remove=["flagged"]), 3).ids == ["m1"]


def test_one_unknown_id_changes_nothing(run):
    with pytest.raises(NotFound, match="m9"):
        run.act(SUBJECT, MarkManyMail(ids=["m1", "m9"], folder="trash"), 1)
    assert run.state.folders["trash"] == []
