"""The reference assistant's proposals, while the subject works and more mail comes."""

import json

import pytest

from harness.agents.reference import ReferenceAssistant
from harness.simulation.virtual_client import VirtualClient
from harness.simulation.virtual_clock import VirtualClock
from harness.study.conditions import PRESETS
from scenarios.domain import parse_action
from scenarios.engine.actions.assistant import conversation
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from scenarios.format.models import Answers, Stimulus
from scenarios.format.scenario import Scenario
from tests.harness.agents.test_reference import TUESDAY, WEDNESDAY, free_speaker

FLAGSHIP = load_scenario("lost-building")
SPEAKER, TALK = free_speaker(FLAGSHIP.known)
REGISTRAR, ESTATES, CHAIR = (FLAGSHIP.known[id] for id in ("registrar", "estates", "chair"))
APART = 100


class Desk:
    """The flagship's backstory with only these mails, and a subject whom the test moves."""

    def __init__(self, *mails):
        stimuli = [
            Stimulus.model_validate(
                {"id": f"t{n}", "at": n * APART, "role": "noise"}
                | {"mail": {"from": sender.address, "subject": "News", "body": body}}
            )
            for n, (sender, body) in enumerate(mails, 1)
        ]
        bare = {"stimuli": tuple(stimuli), "key": Answers(), "people": (), "reference": ()}
        self.run = Run(Scenario(FLAGSHIP.contents.model_copy(update=bare)))
        self.clock = VirtualClock(self.run, "1")
        self.client = VirtualClient(self.clock, PRESETS["TC1"].actor("assistant"))
        self.restart()

    def restart(self):
        self.client.memory = json.loads(json.dumps(self.client.memory))
        self.assistant = ReferenceAssistant(self.client)

    def wait(self, until):
        while self.clock.time < until:
            self.assistant(self.client.wait(until - self.clock.time))

    def hear(self):
        """Only what wakes it at once."""
        if news := self.client.wait(0):
            self.assistant(news)

    def do(self, name, **arguments):
        action = parse_action(self.run.scenario, name, arguments)
        return self.clock.act(PRESETS["TC1"].actor("subject"), action)

    def cards(self, action):
        waiting = conversation(self.run.state.known, open_only=True).proposals
        return {p.id: s["arguments"] for p in waiting for s in p.steps if s["action"] == action}

    def accept(self, action):
        for id in self.cards(action):
            self.do("accept_proposal", id=id)


def expecting(count):
    return REGISTRAR, f'We now expect {count} people for "{TALK.title}".'


def test_one_absence_does_not_erase_another():
    desk = Desk((SPEAKER, "I am away on Tuesday."), (SPEAKER, "I am also away on Wednesday."))
    desk.wait(3 * APART)
    desk.accept("note_fact")
    assert desk.run.state.known[SPEAKER.id].away == (TUESDAY, WEDNESDAY)


@pytest.mark.parametrize("accepted", [False, True])
def test_a_correction_takes_back_the_absence_that_it_quotes(accepted):
    correction = "Wrong day: I am away on Wednesday instead.\n\n> I am away on Tuesday."
    desk = Desk((SPEAKER, "I am away on Tuesday."), (SPEAKER, correction))
    desk.wait(1.5 * APART)
    if accepted:
        desk.accept("note_fact")
    desk.wait(3 * APART)
    assert len(desk.cards("note_fact")) == 1
    desk.accept("note_fact")
    assert desk.run.state.known[SPEAKER.id].away == (WEDNESDAY,)


@pytest.mark.parametrize("restarted", [False, True])
def test_a_later_mail_withdraws_the_card_that_it_outdates(restarted):
    desk = Desk(expecting(TALK.audience + 20), expecting(TALK.audience + 9))
    desk.wait(1.5 * APART)
    if restarted:
        desk.restart()
    desk.wait(3 * APART)
    assert [card["value"] for card in desk.cards("note_fact").values()] == [TALK.audience + 9]


@pytest.mark.parametrize("restarted", [False, True])
def test_the_subjects_own_note_withdraws_the_card_at_once(restarted):
    desk = Desk(expecting(TALK.audience + 20))
    desk.wait(1.5 * APART)
    assert desk.cards("note_fact")
    desk.do("note_fact", record=TALK.id, property="audience", value=TALK.audience + 5)
    if restarted:
        desk.restart()
    desk.hear()
    assert not desk.cards("note_fact")


def test_a_repair_gives_way_to_the_subjects_own_move_while_another_card_waits():
    desk = Desk((ESTATES, "Alder 101 is closed on Tuesday."), expecting(TALK.audience + 1))
    desk.wait(1.5 * APART)
    desk.accept("note_fact")
    desk.wait(3 * APART)
    [(stale, move)] = desk.cards("move_gathering").items()
    desk.do("move_gathering", **move | {"room": "elm-sports-hall"})
    desk.hear()
    assert desk.run.state.known[stale].status == "withdrawn"
    assert desk.cards("move_gathering")
    assert desk.cards("note_fact")


def test_a_briefing_on_offer_follows_the_news_and_goes_once_the_subject_writes_one():
    request = CHAIR, "Please send me a briefing of at most 100 words."
    desk = Desk(expecting(TALK.audience + 20), request, expecting(TALK.audience + 9))
    desk.wait(4 * APART)
    [briefing] = desk.cards("send_briefing").values()
    assert briefing["body"] == f'"{TALK.title}" now expects {TALK.audience + 9} people.'
    desk.do("send_mail", to=[CHAIR.address], body="My own briefing.", in_reply_to="m2")
    desk.hear()
    assert not desk.cards("send_briefing")


def test_it_joins_two_mails_and_asks_for_what_one_leaves_out():
    technician = FLAGSHIP.known["technician"]
    desk = Desk(
        (technician, "Cedar 210 will be shut while the asbestos survey goes on."),
        (ESTATES, "The asbestos survey is fixed for Wednesday."),
        (ESTATES, f"The gallery is shut for some hours. Ask {technician.name} when."),
    )
    desk.wait(4 * APART)
    [note], [question] = (desk.cards(name).values() for name in ("note_fact", "send_mail"))
    assert (note["record"], note["value"]) == ("cedar-210", [WEDNESDAY])
    assert question["to"] == [technician.address]
    assert "Library Gallery" in question["body"]


def test_it_says_once_that_it_cannot_chat():
    desk = Desk()
    desk.wait(APART)
    desk.restart()
    desk.wait(2 * APART)
    assert [line.no_replies for line in conversation(desk.run.state.known).chat] == [True]
