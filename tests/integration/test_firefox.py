"""A subject's session in Firefox, with its own mouse and keyboard events."""

import pytest

from harness.study.conditions import Assistant, Condition
from harness.study.folder import create_study
from tests.browser.workstation.seat import Seat
from tests.integration.firefox import FIREFOX, launch
from tests.served import Served

ROBINS = '.grid [data-gathering="robins"]'


@pytest.mark.skipif(FIREFOX is None, reason="there is no Firefox on PATH")
def test_a_subject_consents_and_works_through_a_session_in_firefox(tmp_path):
    conditions = {"helped": Condition(assistant=Assistant(kind="person"))}
    settings = {"training": None, "questionnaires": (), "consent": "May we?"}
    create_study(tmp_path / "study", "training", conditions=conditions, **settings).close()
    with Served(tmp_path / "study", "--no-mail") as served, launch(tmp_path / "profile") as tab:
        me = Seat(served, served.staff("enroll", count=1)[0], tab)
        tab.goto(me.card["link"])
        tab.click("button", "I agree to take part")
        tab.find("main", "Please wait here")
        served.staff("start_session")

        tab.click(".message-row", "Lesson 2")
        tab.click(".toolbar button", "Reply")
        tab.find("textarea:focus")
        tab.type("Zoë has 555-0177")
        tab.click(".compose-foot button.primary", "Send")
        tab.find(".thread", "You")

        tab.click("nav a", "Planner")
        card, room = tab.find(ROBINS), tab.find('[data-room="elm"]')
        hour = tab.find(".ruler span", "11:00")
        tab.drag((card["x"] + 30, card["y"] + 3), (room["x"] + 50, hour["y"] + 3))
        tab.find(ROBINS, "11:00")

        steps = [{"action": "add_todo", "arguments": {"text": "Tell Iris"}}]
        me.post("/proposals", "assistant_token", reason="Iris should know", steps=steps)
        tab.click("article button", "Accept")
        tab.find(".settled .badge", "Accepted")
        served.staff("end_session")
        tab.find("main", "You have finished every session")
    assert tab.errors == []
    (_, _, sent), (_, _, moved), todo = me.deeds("send_mail", "move_gathering", "add_todo")
    assert sent["body"].startswith("Zoë has 555-0177\n\nOn Mon 3 May")
    assert (moved["room"], moved["start"][:16]) == ("elm", "2027-05-14T11:00")
    assert (todo[0], todo[2]["text"]) == ("assistant", "Tell Iris")
