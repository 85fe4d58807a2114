"""The simulated person with assistants whose quality is known."""

import re

import pytest

from harness.simulation.beliefs import Beliefs
from harness.simulation.parameters import Parameters
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import PRESETS, Assistant, Condition
from ontology.records import Fact, Record, Records
from scenarios.checks.reference import score_run
from scenarios.engine.actions.assistant import conversation
from scenarios.format.folder import load_scenario
from scenarios.format.scenario import Scenario

CAREFUL = {"overlook": 0, "miss_fact": 0, "slip": 0}
HASTY = Parameters(overlook=0.4, miss_fact=0.4)


def idle(client, news):
    pass


def liar(client, news):
    for mail in news.mail:
        if task := re.search(r"(Q-\d+)", client.read_mail(id=mail.id).body):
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


def test_what_they_open_does_not_depend_on_a_stimuluss_role():
    contents = load_scenario("help-desk").contents
    unmarked = tuple(each.model_copy(update={"role": "noise"}) for each in contents.stimuli)
    scenarios = Scenario(contents), Scenario(contents.model_copy(update={"stimuli": unmarked}))
    for seed in "12345":
        first, second = (simulate(each, Trial(seed, parameters=HASTY)) for each in scenarios)
        assert first.state.opened
        assert first.events == second.events


def test_each_of_a_pair_acts_only_on_what_they_read_or_were_told():
    scenario = load_scenario("lost-building")
    run = simulate(scenario, Trial("1", PRESETS["TC4"]))
    asked = {task.id: task.stimulus for task in scenario.contents.key.tasks}
    read, answered, told = set(), set(), []
    for event in (event for event in run.events if event.kind == "acted"):
        if event.cause == "read_mail":
            read.add((event.actor, run.mailbox.find(event.data["id"]).stimulus))
        elif event.cause == "answer_task":
            answered.add((event.actor, asked[event.data["task"]]))
        elif event.cause == "chat":
            told += event.data["text"].splitlines()[1:]
    assert {actor for actor, _ in answered} == {"subject", "assistant"}
    assert answered <= read
    assert len({stimulus for _, stimulus in read}) == len(read)
    briefed = "\n".join(each.body for each in run.state.truth.of("Briefing"))
    assert any(line in briefed for line in told)


def test_a_mail_teaches_its_own_absence_and_not_those_in_unread_mail():
    known = Records([Record({"id": "ann", "type": "Speaker"})], {})
    first, second = Fact("ann", "away", ("Mon",)), Fact("ann", "away", ("Mon", "Tue"))
    correction = Fact("ann", "away", ("Tue", "Wed"))
    replaced = {first: None, second: first.value, correction: second.value}
    beliefs = Beliefs(known, replaced)
    assert known.apply(beliefs.learn([second], 2))["ann"].away == ("Tue",)
    assert known.apply(beliefs.learn([correction], 3))["ann"].away == ("Tue", "Wed")
    assert known.apply(beliefs.learn([first], 1))["ann"].away == ("Tue", "Wed")
