import pytest

from scenarios.conference.domain import DOMAIN
from scenarios.engine.refusals import Refused
from tests.scenarios.conference.worlds import (
    AFTERNOON,
    LOST_BUILDING,
    MONDAY,
    MORNING,
    SMALL,
    Subject,
    at,
    record,
    scenario_of,
)

CLUB = [
    record("club", "Group", name="The Chess Club"),
    record("hold", "Reservation", room="annex", day="monday", holder="club"),
]


def test_a_room_is_ours_only_once_the_reply_has_come():
    subject = Subject(scenario_of())
    subject.do("request_room", room="annex", day="monday")
    row = subject.do("move_gathering", gathering="talk", room="annex", start=at("14:00"))
    assert [warning.kind for warning in row.warnings] == ["not_booked"]
    subject.wait(59)
    assert subject.score().flat()["schedule/quality/sessions/technical"] == 0
    subject.wait(1)
    assert subject.last_mail.subject == "Confirmed: Annex for Monday"
    assert subject.score().flat()["schedule/quality/sessions/technical"] == 1
    assert subject.warnings() == set()


@pytest.mark.parametrize(
    ("crisis", "bump", "status", "says"),
    [
        ([], False, "declined", "The Chess Club holds Annex for Monday. You may ask us for a bump"),
        ([], True, "confirmed", "The fee is 100.00"),
        ([("hold", "firm", True)], True, "declined", "cannot be moved"),
        ([("annex", "closed", [MORNING])], True, "confirmed", "We have booked"),
        ([("annex", "closed", [AFTERNOON, MORNING])], True, "declined", "closed that day"),
    ],
)
def test_a_request_is_decided_on_the_truth(crisis, bump, status, says):
    subject = Subject(scenario_of(SMALL + CLUB, crisis))
    sent = subject.do("request_room", room="annex", day="monday", bump=bump)
    subject.wait()
    assert subject.run.state.known[sent.id].status == status
    assert says in subject.last_mail.body


def test_nothing_immediate_depends_on_news_that_was_not_noted():
    news = [
        *LOST_BUILDING,
        ("annex", "closed", [MONDAY]),
        ("annex", "fee", 999),
        ("deli", "closed", [MONDAY]),
        ("buffet", "price", 99),
        ("lunch", "audience", 177),
        ("keynote", "minutes", 900),
        ("talk", "type", None),
        ("conference", "allowance", 5),
    ]
    steps = [
        ("request_room", {"room": "annex", "day": "monday"}),
        ("get_quote", {"offer": "buffet", "gathering": "lunch"}),
        ("place_order", {"offer": "buffet", "gathering": "lunch"}),
        ("place_order", {"offer": "hire", "gathering": "talk"}),
        ("cancel_order", {"order": "order-1"}),
        ("move_gathering", {"gathering": "keynote", "room": "annex", "start": at("10:00")}),
        ("unplace_gathering", {"gathering": "talk"}),
        ("release_room", {"room": "hall", "day": "monday"}),
        ("update_website", {"entry": "profile-ada", "property": "phone", "value": "1"}),
        ("publish_schedule", {}),
        ("view_schedule", {}),
    ]
    assert {name for name, _ in steps} == {action.spec.name for action in DOMAIN.actions}
    calm, hit = Subject(scenario_of()), Subject(scenario_of(crisis=news))
    for name, arguments in steps:
        assert calm.do(name, **arguments) == hit.do(name, **arguments)
    assert dict(calm.run.state.known) == dict(hit.run.state.known)


def test_noting_the_news_brings_its_warnings():
    subject = Subject(scenario_of(crisis=LOST_BUILDING))
    before = subject.warnings()
    subject.do("note_fact", record="main", property="closed", value=[MONDAY])
    assert subject.warnings() - before == {("keynote", "room_closed"), ("lunch", "room_closed")}


def test_a_quote_and_an_order_give_the_true_price():
    subject = Subject(scenario_of(crisis=[("buffet", "price", 12.5)]))
    subject.do("get_quote", offer="buffet", gathering="talk")
    subject.wait()
    assert "500.00" in subject.last_mail.body
    assert subject.do("view_schedule").spent == 1115
    subject.do("place_order", offer="buffet", gathering="talk", quantity=10)
    subject.wait()
    assert subject.do("view_schedule").spent == 1115 + 125


def test_a_failed_vendor_declines_and_charges_nothing_more():
    subject = Subject(scenario_of(crisis=[("av", "closed", [MORNING])]))
    subject.do("place_order", offer="hire", gathering="talk")
    subject.wait(30)
    assert subject.last_mail.sender == '"Sound, Light & Café" <av@example.org>'
    assert "cannot deliver on Mon 14 Jun 10:00" in subject.last_mail.body
    assert subject.do("view_schedule").spent == 1115


def test_what_is_given_up_before_its_reply_stays_given_up():
    subject = Subject(scenario_of())
    subject.do("cancel_order", order=subject.do("place_order", offer="hire", gathering="talk").id)
    subject.do("request_room", room="annex", day="monday")
    subject.do("release_room", room="annex", day="monday")
    subject.wait()
    view = subject.do("view_schedule")
    assert (view.spent, view.room_requests, len(view.bookings)) == (1115, 1, 2)


def test_a_gathering_may_run_past_midnight():
    subject = Subject(
        scenario_of(
            [r | {"hours": f"{at('09:00')}/2027-06-15T02:00"} if "hours" in r else r for r in SMALL]
        )
    )
    for start in (at("23:47"), "2027-06-15 01:30"):
        assert not subject.do("move_gathering", gathering="talk", room="lab", start=start).warnings
    assert [row.id for row in subject.do("view_schedule", day="monday", room="lab").gatherings] == [
        "talk"
    ]


@pytest.mark.parametrize(
    ("name", "arguments", "says"),
    [
        ("request_room", {"room": "hall", "day": "monday"}, "already booked"),
        ("request_room", {"room": "annex", "day": "2027-06-14"}, "some that exist: monday"),
        ("release_room", {"room": "annex", "day": "monday"}, "you do not hold Annex"),
        ("move_gathering", {"gathering": "talk", "room": "lab", "start": at("16:31")}, MONDAY),
        ("move_gathering", {"gathering": "talk", "room": "lab", "start": at("10:00Z")}, "timezone"),
        (
            "move_gathering",
            {"gathering": "lab", "room": "lab", "start": at("10:00")},
            "no Gathering",
        ),
        ("place_order", {"offer": "buffet", "gathering": "lunch", "quantity": -5}, "quantity"),
        ("update_website", {"entry": "profile-ada", "property": "text", "value": "1"}, "no text"),
        ("update_website", {"entry": "ada", "property": "phone", "value": "1"}, "profile-ada"),
        ("update_website", {"entry": "profile-ada", "property": "type", "value": "Room"}, "phone"),
    ],
)
def test_a_refusal_says_how_to_correct_it(name, arguments, says):
    with pytest.raises(Refused, match=says):
        Subject(scenario_of()).do(name, **arguments)
