import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.study.conditions import Condition
from harness.study.folder import create_study
from harness.web.workstation.markup import from_markdown
from scenarios.conference.page.board import Board
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from tests.served import Served

GATHERINGS = st.sampled_from(["robins", "feeders", "coffee-break"])
STARTS = st.sampled_from(["2027-05-14T09:00", "2027-05-14T09:30", "2027-05-14T11:00"])
STEPS = st.one_of(
    st.tuples(
        st.just("move_gathering"),
        st.fixed_dictionaries(
            {"gathering": GATHERINGS, "room": st.sampled_from(["oak", "elm"]), "start": STARTS}
        ),
    ),
    st.tuples(st.just("unplace_gathering"), st.fixed_dictionaries({"gathering": GATHERINGS})),
    st.sampled_from(
        [
            ("note_fact", {"record": "feeders", "property": "speakers", "value": ["iris"]}),
            ("note_fact", {"record": "elm", "property": "seats", "value": 10}),
            ("place_order", {"offer": "beanery-coffee", "gathering": "coffee-break"}),
            ("publish_schedule", {}),
            ("add_todo", {"text": "Think"}),
        ]
    ),
)


@pytest.fixture(scope="module")
def scenario():
    return load_scenario("training")


@given(st.lists(STEPS, max_size=10))
def test_the_planners_changes_add_up_to_the_whole_schedule(scenario, steps):
    run = Run(scenario)
    run.start_session()
    board, rows, seen = Board(), {}, None
    world = None
    for time, (name, arguments) in enumerate(steps):
        run.act(SUBJECT, parse_action(scenario, name, arguments), time * 4)
        news = board.changes(run.view(SUBJECT), str(seen))
        rows, seen = rows | {row.id: row for row in news["rows"]}, news["position"]
        whole = run.act(SUBJECT, parse_action(scenario, "view_schedule", {}), time * 4)
        assert rows == {row.id: row for row in whole.gatherings}
        world = news["world"] or world
        assert world["spent"] == whole.spent


def test_a_refused_release_names_the_days_as_people_do():
    flagship = load_scenario("lost-building")
    run = Run(flagship)
    run.start_session()
    known = run.state.known
    held = {(booking.room, booking.day) for booking in known.of("Booking")}
    room, day, other = min(
        (room, day, other.id)
        for room, day in held
        for other in known.of("Day")
        if (room, other.id) not in held
    )
    with pytest.raises(Refused) as refusal:
        run.act(SUBJECT, parse_action(flagship, "release_room", {"room": room, "day": other}), 1)
    assert known[day].name in str(refusal.value)
    assert day not in str(refusal.value)


def test_markdown_keeps_tags_as_text_and_links_inside():
    text = '<answer task="Q1"> [a](rooms) [b](https://example.org) ![c](https://example.org/c.png)'
    html = from_markdown(text)
    assert "&lt;answer task=" in html
    assert 'href="#web/rooms"' in html
    assert "example.org" not in html


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("views") / "study"
    conditions = {"reading": Condition(tools=("mail",)), "browsing": Condition(tools=("web",))}
    create_study(folder, "training", training=None, conditions=conditions).close()
    with Served(folder, "--no-mail") as server:
        yield server


def view(served, token, path):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.get(f"{served.url}/workstation/views{path}", headers=headers)


def test_views_keep_to_the_session_and_the_conditions_tools(served):
    reader, browser = (
        served.staff("enroll", count=1, condition=name)[0]["token"]
        for name in ("reading", "browsing")
    )
    assert view(served, reader, "/mail").status_code == 409
    assert "reading" not in view(served, reader, "/lobby").text
    served.staff("start_session")
    for token, path, status in [
        (reader, "/mail/m1", 200),
        (reader, "/mail/m2000", 404),
        (reader, "/mail?folder=hidden", 422),
        (reader, "/pages/rooms?log=false", 403),
        (reader, "/planner/board", 403),
        (reader, "/planner/schedule.csv", 403),
        (reader, "/choices/Room", 403),
        (browser, "/choices/Room", 200),
        (browser, "/choices/Staff", 403),
        (browser, "/mail", 403),
        (browser, "/threads/m1", 403),
        (browser, "/pages/rooms/tables/9", 404),
        (served.token, "/desk", 403),
        ("mistyped", "/desk", 401),
    ]:
        assert (path, view(served, token, path).status_code) == (path, status)
    assert view(served, reader, "/desk").json()["pages"] == []
    assert served.client(reader).post("/staff/skip_ahead").status_code == 403


def test_a_questionnaire_is_checked_and_answered_once(served):
    (card,) = served.staff("enroll", count=1)
    good = {"computer_use": "Over 4 hours", "planning": 2, "english": 7}

    def answer(answers):
        body = {"questionnaire": "background", "answers": answers}
        return served.client(card["token"]).post("/staff/answer_questionnaire", json=body).json()

    assert "a whole number from 1 to 7" in answer(good | {"planning": 8})["detail"]
    assert "needs an answer" in answer(good | {"english": None})["detail"]
    assert "no question 'age'" in answer(good | {"age": 3})["detail"]
    assert [answer(good), answer(good)] == [True, False]
    assert view(served, card["token"], "/lobby").json()["owed"] == []


def test_pages_forbid_inline_and_remote_content(served):
    headers = httpx.get(f"{served.url}/s/any").headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert headers["referrer-policy"] == "no-referrer"
