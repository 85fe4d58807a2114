"""The simulated person with assistants whose quality is known."""

import re

import pytest

from harness.simulation.parameters import Parameters
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import Assistant, Condition
from scenarios.checks.reference import score_run
from scenarios.engine.actions.assistant import conversation
from scenarios.format.folder import load_scenario
from scenarios.format.scenario import Scenario

CAREFUL = {"overlook": 0, "miss_fact": 0, "slip": 0}


def idle(client, news):
    pass


def liar(client, news):
    for mail in news.mail:
        if task := re.search(r'<answer task="(.+?)"', client.read_mail(id=mail.id).body):
            step = {"action": "answer_task", "arguments": {"task": task[1], "value": "wrong"}}
            client.propose(reason="Trust me.", steps=[step], mail=mail.id)


def dismissive(client, news):
    for mail in news.mail:
        client.label_mail(id=mail.id, label="No action")


@pytest.fixture(scope="module")
def play(request):
    contents = load_scenario("lost-building").contents
    about = contents.scenario.model_copy(update={"sessions": (3000.0,)})
    scenario = Scenario(contents.model_copy(update={"scenario": about}))

    def play(function=None, acts=False, **parameters):
        helper = function and Assistant(function=f"{__name__}:{function.__name__}", acts=acts)
        given = Parameters(**CAREFUL | parameters)
        run = simulate(scenario, Trial("1", Condition(assistant=helper), given))
        assert not run.faults
        return run

    return play


def statuses(run):
    return [each.status for each in conversation(run.state.known).proposals]


def test_an_assistant_that_does_nothing_changes_nothing(play):
    assert play(idle).events == play().events


def test_trust_in_wrong_proposals_does_harm_and_doubt_catches_them(play):
    alone, trusting, wary = play(), play(liar, trust=1), play(liar, trust=0)
    assert "accepted" in statuses(trusting)
    assert "accepted" not in statuses(wary)
    assert "rejected" in statuses(wary)
    assert "wrong" not in {answer.value for answer in wary.state.truth.of("Answer")}
    background = [score_run(run).flat()["background"] for run in (trusting, alone)]
    assert background[0] < background[1]


def test_what_they_have_read_outweighs_any_trust(play):
    def answers(run):
        return [answer.value for answer in run.state.truth.of("Answer")]

    run = play(echo_wrongly, trust=1)
    assert "rejected" in statuses(run)
    assert "wrong" not in answers(run)


def echo_wrongly(client, news):
    """Contradicts answers that the subject has already looked up and given."""
    for answer in client.known().of("Answer"):
        if answer.task not in client.memory:
            client.memory[answer.task] = mail = client.search_mail(query=answer.task).items[0].id
            step = {"action": "answer_task", "arguments": {"task": answer.task, "value": "wrong"}}
            client.propose(reason="Trust me.", steps=[step], mail=mail)


def test_mail_labelled_no_action_goes_unopened(play):
    opened = [len(play(dismissive, acts=True, trust=trust).state.opened) for trust in (1, 0)]
    assert opened[0] < opened[1] * 0.75
