"""From consent to the last session, beside a twin who does the same through the API."""

import pytest
from playwright.sync_api import expect

from harness.study.folder import Study, create_study
from harness.study.questionnaire_answers import answers
from harness.study.questionnaires import BACKGROUND
from scenarios.checks.reference import score_run, score_steps
from tests.browser.chromium import serious_faults
from tests.browser.workstation.seat import Seat, drag, open_mail, pick, press, scroll_to, use
from tests.served import Served

WORKLOAD = {
    "id": "workload",
    "title": "How was that?",
    "when": "after_each_session",
    "questions": [{"id": "effort", "text": "How hard did you work?", "type": "scale"}],
}


def test_a_subject_gets_the_score_that_the_same_actions_get_through_the_api(tmp_path, page):
    folder = tmp_path / "study"
    settings = {"consent": "We record **everything**.", "questionnaires": (BACKGROUND, WORKLOAD)}
    study = create_study(folder, **settings)
    moves = repairs_in(study.scenario)
    study.close()
    with Served(folder, "--no-mail") as served:
        cards = served.staff("enroll", count=2, condition="TC3", purpose="test")
        person, twin = (Seat(served, card, page) for card in cards)
        page.goto(person.card["link"])
        arrive(page)
        twin.post("/staff/give_consent")

        served.staff("start_session")
        train(page, twin)
        served.staff("end_session")
        expect(page.get_by_text("in the skills test")).to_be_visible()

        served.staff("start_session")
        expect(page.get_by_text("Session 1 of 3")).to_be_visible()
        person.post("/staff/skip_ahead", seconds=600)
        replan(page, person, twin, moves)
        for effort in "345":
            served.staff("end_session")
            page.get_by_role("radio", name=effort).check()
            press(page, "Continue")
            if effort != "5":
                expect(page.get_by_text("Please wait here")).to_be_visible()
                served.staff("start_session")
                expect(page.get_by_text(f"Session {int(effort) - 1} of 3")).to_be_visible()
        expect(page.get_by_text("You have finished every session")).to_be_visible()
        assert page.evaluate("localStorage.length") == 0

    study = Study(folder)
    for session in (0, 1):
        ours, theirs = (
            score_run(study.restore(study.run_of(each.id, session))) for each in (person, twin)
        )
        assert ours.flat() == pytest.approx(theirs.flat())
        idle = score_steps(study.scenario_of(study.run_of(person.id, session)))
        assert ours.value > idle.value
    assert ours.flat()["schedule"] > idle.flat()["schedule"]
    (row,) = answers(study.state)
    assert row["background.computer_use"] == "Over 4 hours"
    assert [row[f"workload.effort.{n}"] for n in (1, 2, 3)] == [3, 4, 5]
    study.close()


def repairs_in(scenario):
    """Three of the reference plan's moves into one room on one day."""
    steps = [s.arguments for s in scenario.contents.reference if s.action == "move_gathering"]
    by_place = {}
    for move in {move["gathering"]: move for move in steps}.values():
        if int(move["start"][14:16]) % 15 == 0:
            by_place.setdefault((move["room"], move["start"][:10]), []).append(move)
    return max(by_place.values(), key=len)[:3]


def arrive(page):
    expect(page.locator("strong", has_text="everything")).to_be_visible()
    assert not serious_faults(page)
    press(page, "I agree to take part")
    page.get_by_role("radio", name="Over 4 hours").check()
    page.reload()
    expect(page.get_by_role("radio", name="Over 4 hours")).to_be_checked()
    for option in page.get_by_role("radio", name="6").all():
        option.check()
    assert not serious_faults(page)
    press(page, "Continue")
    expect(page.get_by_text("Please wait here")).to_be_visible()
    assert not serious_faults(page)


def train(page, twin):
    open_mail(page, "Lesson 1")
    use(page, "Web")
    page.locator("section.web").get_by_role("link", name="Website").click()
    press(page, "Choose Iris Novak")
    form = page.locator("form", has=page.locator("select"))
    form.locator("select").select_option("phone")
    form.get_by_role("textbox").fill("555-0188")
    press(form, "Submit")
    expect(form.get_by_text("Done.")).to_be_visible()
    twin.post("/website/entries/iris-profile", property="phone", value="555-0188")

    use(page, "Briefing")
    pick(page, "To", "Maya")
    page.get_by_role("textbox", name="Point 1").fill("The Oak Room is closed by a leak.")
    press(page, "Send briefing")
    expect(page.get_by_text("There is a copy")).to_be_visible()
    twin.post(
        "/briefings", to="maya@organisers.example", body="- The Oak Room is closed by a leak."
    )


def replan(page, person, twin, moves):
    room, date = moves[0]["room"], moves[0]["start"][:10]
    overview = twin.get("/schedule")
    (day,) = (id for id, hours in overview["days"].items() if hours.startswith(date))
    titles = {row["id"]: row["title"] for row in overview["gatherings"]}
    use(page, "Planner")
    page.locator(f'[data-day="{day}"]').click()
    if not any((held["room"], held["day"]) == (room, day) for held in overview["bookings"]):
        scroll_to(page, room).click()
        index = list(overview["days"]).index(day)
        asking = page.locator(".details .part").first.get_by_role("button").nth(index)
        twin.post(f"/rooms/{room}/requests", day=day, bump="bump" in asking.inner_text())
        asking.click()
        expect(scroll_to(page, room)).to_contain_text("Asked for")
        person.post("/staff/skip_ahead", seconds=600)
        expect(scroll_to(page, room)).to_contain_text("Booked")
    for move in moves:
        id, start = move["gathering"], move["start"][:16]
        page.get_by_role("searchbox", name="Find a gathering").fill(titles[id])
        found = page.get_by_role("region", name="Found").locator(f'[data-gathering="{id}"]')
        found.wait_for()
        drag(page, found, room, start[11:])
        twin.post(f"/gatherings/{id}/move", room=room, start=start)
    press(page, f"Publish {len(moves)} changes")
    expect(page.get_by_text("Website up to date")).to_be_visible()
    twin.post("/website/schedule")
    assert person.get("/schedule") == twin.get("/schedule")
