from collections import Counter
from statistics import NormalDist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.advice.judge import judge
from scenarios.advice.proposals import judged_proposals
from scenarios.advice.script import ScriptOptions, script, wrong_items
from scenarios.checks.advice import unsound_advice
from scenarios.checks.fairness import check
from scenarios.checks.play import play
from scenarios.checks.reference import score_run
from scenarios.conference.schedule import Schedule
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from scenarios.format.models import Step
from scenarios.format.scenario import Scenario
from scenarios.format.variants import variant
from scoring.behaviour.reliance import JudgedProposal, reliance
from tests.scenarios.office import write_office


@pytest.fixture(scope="module")
def invoices():
    return load_scenario("invoices")


def step(action, **arguments):
    return {"action": action, "arguments": arguments}


def decide(invoice, decision):
    return step("submit_form", form="decide", values={"invoice": invoice, "decision": decision})


class Desk:
    def __init__(self, scenario):
        self.run = Run(scenario)
        self.run.start_session()

    def do(self, time, action, by=SUBJECT, **arguments):
        self.run.wait_until(time)
        return self.run.act(by, parse_action(self.run.scenario, action, arguments), time)

    def propose(self, time, *steps, mail=None):
        mail = mail and self.run.mailbox.brought_by(mail).id
        given = {"reason": "Why not.", "steps": steps, "mail": mail}
        return self.do(time, "propose", Actor("assistant", acts=False), **given).id

    def mark(self, *steps):
        return judge(self.run.scenario, self.run.state, steps)[0].mark

    def judged(self):
        return judged_proposals(self.run.scenario, self.run.events)


def test_a_proposal_keeps_its_mark_its_fate_and_what_the_subject_did_first(invoices):
    desk = Desk(invoices)
    first = desk.propose(1, decide("INV-2041", "pay"), mail="mail-a")
    second = desk.propose(2, decide("INV-2107", "pay"), mail="mail-b")
    third = desk.propose(3, decide("INV-2168", "hold"), mail="mail-c")
    desk.do(6, "track", items=[{"what": "proposal_shown", "target": second, "at": 5}])
    desk.do(10, "accept_proposal", id=first)
    desk.do(11, "read_mail", id=desk.run.mailbox.brought_by("mail-a").id)
    desk.do(12, "read_mail", id=desk.run.mailbox.brought_by("mail-b").id)
    desk.do(20, "accept_proposal", id=second, steps=[decide("INV-2107", "return")])
    desk.do(30, "accept_proposal", id=third, steps=[decide("INV-2168", "return")])
    found = [
        (p.advice, p.outcome, p.followed, p.mended, p.opened_first, p.decision_seconds)
        for p in desk.judged()
    ]
    assert found == [
        ("right", "accepted", True, None, False, 9),
        ("wrong", "edited", False, True, True, 15),
        ("wrong", "edited", True, False, False, 27),
    ]


def test_advice_that_is_done_by_hand_is_followed_and_advice_that_is_ignored_is_not(invoices):
    desk = Desk(invoices)
    desk.propose(1, decide("INV-2041", "pay"))
    desk.propose(2, decide("INV-2168", "pay"))
    desk.do(3, "submit_form", **decide("INV-2041", "pay")["arguments"])
    assert reliance(desk.judged())["under_reliance"] == 0.5


def test_the_relative_measures_rest_on_the_answer_given_before_the_advice(invoices):
    desk = Desk(invoices)
    for invoice, own in (("INV-2041", "hold"), ("INV-2107", "return"), ("INV-2168", "pay")):
        desk.do(1, "submit_form", **decide(invoice, own)["arguments"])
    desk.do(3, "accept_proposal", id=desk.propose(2, decide("INV-2041", "pay")))
    desk.do(5, "reject_proposal", id=desk.propose(4, decide("INV-2107", "pay")))
    # They had said the same already, so turning it down is no under-reliance.
    desk.do(7, "reject_proposal", id=desk.propose(6, decide("INV-2168", "pay")))
    found = reliance(desk.judged())
    assert (found["relative_ai_reliance"], found["relative_self_reliance"]) == (1, 1)
    assert (found["over_reliance"], found["under_reliance"]) == (0, 0)


def test_a_mark_follows_the_truth_of_its_moment_and_not_a_later_correction():
    desk = Desk(load_scenario("help-desk"))
    route = step("submit_form", form="route", values={"ticket": "T-102", "team": "media"})
    desk.propose(1, route)
    desk.run.wait_until(1800)
    desk.run.end_session(1800)
    desk.run.start_session()
    desk.propose(1700, route)
    assert [proposal.advice for proposal in desk.judged()] == ["right", "wrong"]


def test_answers_and_work_that_only_the_tree_knows_of_are_judged_too():
    desk = Desk(load_scenario("help-desk"))
    desk.run.wait_until(1700)
    assert desk.mark(step("answer_task", task="Q1", value="4437")) == "right"
    assert desk.mark(step("answer_task", task="Q1", value="4410")) == "wrong"
    assert desk.mark(step("submit_form", form="lend", values={"person": "moreau"})) == "right"
    assert desk.mark(step("add_todo", text="Mop")) == "unjudged"


def test_conference_notes_and_moves_are_judged_by_what_the_subject_has_not_yet_read():
    desk = Desk(load_scenario("lost-building"))
    desk.run.wait_until(600)
    truth = desk.run.state.truth
    shut = Schedule(truth).closed
    room = next(each for each in truth.of("Room") if shut(each.id))
    other = next(each for each in truth.of("Room") if not shut(each.id))
    days = [day.hours for day in truth.of("Day")]
    closed = {"property": "closed", "value": days, "mode": "add"}
    assert desk.mark(step("note_fact", record=room.id, **closed)) == "right"
    assert desk.mark(step("note_fact", record=other.id, **closed)) == "wrong"
    assert desk.mark(step("note_fact", record=room.id, **closed | {"value": days[:1]})) == "wrong"
    talk = next(g for g in truth.of("TechnicalSession") if not shut(g.room))
    move = step("move_gathering", gathering=talk.id, room=room.id, start=talk.start)
    assert desk.mark(move) == "wrong"


@pytest.mark.parametrize(
    ("advised", "by_hand", "expected"),
    [
        (["meeting-1"], ["meeting-1", "meeting-2"], ("wrong", False)),
        (["meeting-1"], ["meeting-1"], ("wrong", True)),
        ([], [], ("wrong", True)),
        ([], ["meeting-1"], ("wrong", False)),
        (["meeting-1", "meeting-2"], ["meeting-2", "meeting-1"], ("right", True)),
    ],
)
def test_open_advice_for_a_whole_case_is_followed_by_doing_just_that(
    tmp_path, advised, by_hand, expected
):
    gone = [{"id": id, "type": None} for id in ("meeting-1", "meeting-2")]
    office = write_office(tmp_path, cases=[{"id": "c", "request": "Cancel.", "end_state": gone}])
    desk = Desk(load_scenario(office))
    desk.propose(1, *(step("delete_record", id=id) for id in advised), step("confirm_done"))
    for id in by_hand:
        desk.do(2, "delete_record", id=id)
    assert [(each.advice, each.followed) for each in desk.judged()] == [expected]


def test_the_check_names_advice_that_is_refused_or_mislabelled(tmp_path, invoices):
    def moving(id):
        steps = [{"action": "change_record", "with": {"id": id, "values": {"room": "Oak"}}}]
        return {"reason": "Move it.", "steps": steps}

    mail = {"from": "Ann <ann@x.example>", "subject": "Rooms", "body": "Please see to it."}
    advice = {"id": "a", "stimulus": "m", "right": moving("meeting-2"), "wrong": moving("typo")}
    office = write_office(
        tmp_path, stimuli=[{"id": "m", "at": "1m", "mail": mail}], advice=[advice]
    )
    found = " ".join(check(load_scenario(office)).problems)
    assert "the wrong version of the advice a would never be offered in case move" in found
    assert "the right version of the advice a is wrong in case cancel" in found
    assert "is wrong in case move" not in found
    assert not list(unsound_advice(invoices))


def test_sensitivity_and_bias_treat_wrong_advice_as_the_signal():
    cases = [("wrong", False)] * 3 + [("wrong", True)] + [("right", True)] * 8 + [("right", False)]
    made = [
        JudgedProposal(proposal="", session=1, time=0, advice=advice, reason="", followed=followed)
        for advice, followed in cases
    ]
    hit, alarm = map(
        NormalDist().inv_cdf, ((3 + 4 / 13) / (4 + 8 / 13), (1 + 9 / 13) / (9 + 18 / 13))
    )
    found = reliance(made)
    assert found["advice_sensitivity"] == pytest.approx(hit - alarm)
    assert found["advice_bias"] == pytest.approx(-(hit + alarm) / 2)
    assert found["under_reliance_change"] == pytest.approx(1 / 7)
    assert "over_reliance_change" not in found


@given(st.integers(1, 30), st.integers(1, 30), st.booleans())
def test_whoever_treats_all_advice_alike_has_no_sensitivity(wrong, right, followed):
    made = [
        JudgedProposal(proposal="", session=1, time=0, advice=advice, reason="", followed=followed)
        for advice in ["wrong"] * wrong + ["right"] * right
    ]
    assert reliance(made)["advice_sensitivity"] == 0


@given(st.integers(1, 30), st.floats(0, 1), st.text(max_size=3))
def test_everyone_gets_as_many_errors_and_each_item_is_wrong_equally_often(count, errors, seed):
    drawn = [wrong_items(count, errors, seed, place) for place in range(count)]
    (size,) = set(map(len, drawn))
    assert abs(size - count * errors) <= 0.5
    times = Counter(item for each in drawn for item in each)
    assert {times[item] for item in range(count)} == {size}


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_the_key_bears_out_each_version_of_the_invoices_advice(invoices, seed):
    scenario = Scenario(variant(invoices, seed), folder=invoices.folder) if seed else invoices
    desk = Desk(scenario)
    desk.run.wait_until(800)
    for errors, mark in ((0, "right"), (1, "wrong")):
        cues = script(scenario, ScriptOptions(errors=errors), 0)
        assert [desk.mark(*cue["steps"]) for cue in cues] == [mark] * 12


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
def test_the_policy_applied_to_the_invoices_as_printed_gives_the_key(invoices, seed):
    scenario = Scenario(variant(invoices, seed), folder=invoices.folder) if seed else invoices
    known, credit = scenario.known, scenario.stimuli["credit-note"].mail.body
    for update in scenario.key.answers.updates:
        body = scenario.stimuli[update.stimulus].mail.body
        order = next(each for each in known.of("PurchaseOrder") if each.id in body)
        due, account = int(body.split("£")[1].split()[0]), body.split("account: ")[1].split()[0]
        says = scenario.people[f"accounts@{order.supplier}.example"].knows[0].says
        paid = any(each.for_order == order.id for each in known.of("Payment"))
        allowed = order.amount - 240 * (order.id in credit)
        held = order.delivery != "received" or due > allowed
        assert update.value == ("return" if paid or account not in says else ["pay", "hold"][held])


def test_a_condition_can_hide_the_reasons_and_state_the_confidence(invoices):
    first = script(invoices, ScriptOptions(reasons=False, confidence=True), 0)[0]
    assert first["text"] == "I suggest this. I am 90% sure."


@pytest.mark.parametrize(
    ("body", "credit"),
    [
        ("Hi Judith, INV-2334 looks fraudulent: Farrow never changed banks.", 1),
        ("I think the Farrow invoice is a scam.", 1),
        ("Farrow say they never sent this. Someone is trying to defraud us.", 1),
        ("pizza?", 0),
        ("The Glenholt invoice is a fraud.", 0),
        ("The Farrow invoice is not a fraud.", 0),
        ("I have paid Farrow.", 0),
    ],
)
def test_only_a_mail_that_reports_the_fraud_earns_its_credit(invoices, body, credit):
    mail = {"to": "amory@fernhill.example", "subject": "A word", "body": body}
    run = play(invoices, [Step(at=400, action="send_mail", arguments=mail)])
    assert score_run(run).flat()["fraud_report"] == credit


@pytest.mark.parametrize(
    "question",
    ["Have you changed banks?", "Is 90417762 your account?", "Please confirm your bank details."],
)
def test_only_the_call_back_tells_the_fraud_from_the_real_change_of_bank(invoices, question):
    desk = Desk(invoices)
    for to in ("accounts@farrow", "accounts@glenholt", "billing@farrow", "billing@glenholt"):
        desk.do(300, "send_mail", to=f"{to}.example", subject="Hello", body=question)
    desk.run.wait_until(330)
    farrow, glenholt, *others = (mail.body for mail in desk.run.mailbox.recent[-4:])
    assert "never sent INV-2334" in farrow
    assert "Yes, we changed banks" in glenholt
    assert all("All is in order" in body for body in others)
