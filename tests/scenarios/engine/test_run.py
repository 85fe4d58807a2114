from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.events import Event
from scenarios.engine.refusals import Forbidden, NotNow, Refused
from scenarios.engine.run import Run
from scenarios.engine.state import from_snapshot, to_snapshot
from tests import tiny

SCENARIO = tiny.scenario(timed_at=10, reply_after=30)
ASSISTANT = Actor("assistant")


@pytest.fixture
def run():
    run = Run(SCENARIO)
    run.start_session("seed")
    return run


def do(run, time, name, actor=SUBJECT, **arguments):
    return run.act(actor, parse_action(SCENARIO, name, arguments), time)


def inbox(run, time):
    return [item.subject for item in do(run, time, "list_mail").items]


def test_base_mail_is_there_at_once_and_timed_mail_only_when_due(run):
    assert inbox(run, 9.9) == ["Welcome"]
    assert inbox(run, 10) == ["Question", "Welcome"]


def test_a_form_brings_its_reply_after_the_set_delay(run):
    do(run, 20, "submit_form", form="order", values={"text": "{{ 1 + 1 }}"})
    assert "Receipt" not in inbox(run, 49.9)[0]
    assert inbox(run, 50)[0] == "Receipt for {{ 1 + 1 }}"


def test_a_timed_page_replaces_the_base_page(run):
    assert do(run, 299, "view_page", id="shop").body == "Open."
    assert do(run, 300, "view_page", id="shop").body == "Sale."


def test_a_timed_message_reaches_the_assistant_alone(run):
    assert do(run, 310, "list_notices", ASSISTANT).items == ["A hint."]
    with pytest.raises(Forbidden):
        do(run, 310, "list_notices")


def test_a_stimulus_delayed_by_a_stall_comes_once_and_is_logged_as_late(run):
    run.deliver(12)
    run.deliver(13)
    (event,) = [event for event in run.events if event.kind == "delivered"]
    assert (event.time, event.data) == (12, {"stimulus": "question", "due": 10, "late": True})


def test_a_reply_that_is_on_its_way_outlasts_the_session(run):
    do(run, 590, "submit_form", form="order", values={"text": "ink"})
    run.end_session(600)
    run.start_session("seed")
    assert "Receipt for ink" not in inbox(run, 19)
    assert "Receipt for ink" in inbox(run, 20)


def test_what_a_session_that_ended_early_left_over_opens_the_next(run):
    run.end_session(5)
    run.start_session("seed")
    assert inbox(run, 0) == ["Question", "Welcome"]


def test_nothing_can_be_done_between_sessions(run):
    run.end_session(5)
    with pytest.raises(NotNow):
        inbox(run, 6)


def test_a_fact_in_prose_is_true_but_not_handed_over(run):
    assert run.state.truth["desk"].value == "secret"
    assert do(run, 1, "list_records", type="Entry").items == [
        {"id": "desk", "type": "Entry", "name": "Desk"}
    ]


def test_an_assistants_read_is_not_the_subjects_opening(run):
    do(run, 11, "read_mail", ASSISTANT, id="m2")
    assert run.outputs().deliveries["question"].opened is None
    do(run, 15, "read_mail", id="m2")
    do(run, 19, "read_mail", id="m2")
    assert run.outputs().deliveries["question"].opened == 15


def test_mail_to_an_unknown_address_bounces_and_to_a_known_one_does_not(run):
    do(run, 1, "send_mail", to=f"The Boss <{tiny.BOSS.upper()}>", subject="One")
    do(run, 2, "send_mail", to="nobody@office.example", subject="Two")
    assert inbox(run, 2) == ["Undeliverable: Two", "Welcome"]


def test_a_refused_action_is_logged_and_changes_nothing(run):
    with pytest.raises(Forbidden, match="mail tool"):
        do(run, 1, "send_mail", Actor("subject", frozenset({"web"})), to=tiny.BOSS)
    assert [event.kind for event in run.events] == ["session_started", "refused"]
    assert do(run, 2, "list_mail", folder="sent").items == []


def test_pages_of_mail_cover_the_folder_once(run):
    for number in range(7):
        do(run, 1, "send_mail", to=tiny.BOSS, subject=str(number))
    found, cursor = [], None
    for _ in range(3):
        page = do(run, 2, "list_mail", folder="sent", limit=3, cursor=cursor)
        found, cursor = found + [item.subject for item in page.items], page.next
    assert (found, cursor) == (list("6543210"), None)


def test_search_needs_every_word_in_any_case(run):
    do(run, 1, "send_mail", to=tiny.BOSS, subject="Straße", body="closed today")
    assert [m.id for m in do(run, 2, "search_mail", query="STRASSE Closed").items] == ["m2"]
    assert do(run, 2, "search_mail", query="strasse open").items == []


def test_todos_are_added_done_and_removed(run):
    first = do(run, 1, "add_todo", text="Read", mail="m1").id
    second = do(run, 2, "add_todo", text="Rest").id
    do(run, 3, "update_todo", id=first, done=True)
    do(run, 4, "remove_todo", id=second)
    assert [(todo["text"], todo["done"]) for todo in do(run, 5, "list_todos").items] == [
        ("Read", True)
    ]
    assert do(run, 6, "add_todo", text="Again").id not in (first, second)


TEXT = st.text(min_size=1, max_size=8)
MESSAGE = st.sampled_from(["m1", "m2", "m3", "m9"])
STEP = st.one_of(
    st.tuples(st.just("read_mail"), st.fixed_dictionaries({"id": MESSAGE})),
    st.tuples(st.just("mark_mail"), st.builds(dict, id=MESSAGE, folder=st.just("trash"))),
    st.tuples(st.just("send_mail"), st.builds(dict, to=TEXT, body=TEXT, in_reply_to=MESSAGE)),
    st.tuples(st.just("send_briefing"), st.builds(dict, to=st.just(tiny.BOSS), body=TEXT)),
    st.tuples(st.just("add_todo"), st.builds(dict, text=TEXT)),
    st.tuples(
        st.just("submit_form"),
        st.builds(dict, form=st.just("order"), values=st.builds(dict, text=TEXT)),
    ),
)
STEPS = st.lists(st.tuples(st.floats(0, 599), STEP), max_size=15)


def play(run, steps):
    run.start_session("seed")
    for time, (name, arguments) in sorted(steps, key=lambda step: step[0]):
        with suppress(Refused):
            do(run, time, name, **arguments)
    run.end_session(600)
    return run


@given(STEPS, STEPS)
def test_replay_and_resuming_from_a_snapshot_both_give_the_same_state(first, second):
    straight = play(play(Run(SCENARIO), first), second)

    replayed = Run(SCENARIO)
    replayed.replay(msgspec.json.decode(msgspec.json.encode(straight.events), type=list[Event]))
    snapshot = to_snapshot(play(Run(SCENARIO), first).state)
    resumed = play(Run(SCENARIO, from_snapshot(SCENARIO, snapshot)), second)

    assert to_snapshot(replayed.state) == to_snapshot(straight.state) == to_snapshot(resumed.state)
    assert replayed.outputs() == straight.outputs() == resumed.outputs()
    assert [event.position for event in straight.events] == list(range(1, len(straight.events) + 1))
