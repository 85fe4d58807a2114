"""What staff, subjects and human assistants are told between sessions."""

import pytest
from playwright.sync_api import expect

from harness.study.conditions import Condition
from harness.study.folder import create_study
from harness.study.questionnaires import NASA_TLX
from harness.workflows.new_study import new_study
from tests.browser.console import Console
from tests.browser.workstation.seat import press
from tests.served import Served


def console_of(served, new_context):
    link = served.staff("add_staff", name="Erin", role="experimenter")["link"]
    return Console(new_context().new_page(), link)


@pytest.fixture
def crossover(tmp_path):
    settings = {"training": None, "questionnaires": (NASA_TLX,), "seed": 1}
    new_study(tmp_path / "study", "invoices", "crossover", **settings)
    with Served(tmp_path / "study", "--no-mail") as served:
        yield served


def at_work(served, page):
    (card,) = served.staff("enroll", people=[{"email": "cy@example.org"}])
    page.goto(card["link"])
    press(page, "I agree to take part")
    expect(page.get_by_text("Please wait here")).to_be_visible()
    served.staff("start_session")
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_start_leaves_the_last_periods_questions_on_the_screen(crossover, page, new_context):
    at_work(crossover, page)
    crossover.staff("end_session")
    expect(page.get_by_text("About the task that ended with session 1.")).to_be_visible()
    console = console_of(crossover, new_context)
    console.open("Sessions")
    console.press("Start everyone")
    expect(console.dialog).to_contain_text("Still at a questionnaire: S001")
    console.submit("Start")
    console.sees("A questionnaire is not yet answered by S001")
    console.press("Close")
    console.press("End everyone")
    expect(console.dialog).to_contain_text("will miss it: S001")
    console.press("Cancel")
    page.reload()
    expect(page.get_by_role("heading", name="Your workload")).to_be_visible()
    for option in page.get_by_role("radio", name="35", exact=True).all():
        option.check()
    press(page, "Continue")
    expect(page.get_by_text("Session 2 of 2")).to_be_visible()
    console.open("Timeline")
    console.sees("Session 2 at 0:00")


def test_the_console_says_what_became_of_someone_who_was_at_work(crossover, page, new_context):
    at_work(crossover, page)
    console = console_of(crossover, new_context)
    console.open("Subjects")
    console.press("Add one person…")
    console.fill({"Email": "cy@example.org"})
    console.press("Enrol")
    expect(console.dialog).to_contain_text("The person cy@example.org is enrolled already")
    console.press("Cancel")
    console.press("Manage S001")
    console.press("No-show, dropout or exclusion…")
    expect(console.dialog.get_by_role("option").first).to_have_text("Dropped out")
    console.submit("Record", {"Reason": "A slip"})
    crossover.staff("mark_subject", subject="S001", status="active", reason="My mistake")
    console.open("Sessions")
    console.sees("The rest of session 1 is to come")
    console.open("Staff")
    expect(console.row("My mistake")).to_contain_text("Reinstated")
    console.do("Add someone…", "Make link", {"Name": "erin"})
    expect(console.dialog).to_contain_text("Erin has access already")


def test_a_human_assistant_is_asked_to_stay_and_sees_no_score_of_anothers(
    tmp_path, page, new_context
):
    helped = {"helped": Condition(assistant={"kind": "person"})}
    create_study(tmp_path / "study", "help-desk", questionnaires=(), conditions=helped).close()
    with Served(tmp_path / "study", "--no-mail") as served:
        (subject,) = served.staff("enroll", count=1)
        (helper,) = served.staff("enroll", count=1, purpose="assistant")
        own = new_context().new_page()
        served.staff("start_session")
        for window, card in ((own, subject), (page, helper)):
            window.goto(card["link"])
            expect(window.get_by_role("timer")).to_be_visible()
        served.staff("end_session")
        expect(own.get_by_text("in the skills test")).to_be_visible()
        expect(page.get_by_text("Please stay.")).to_be_visible()
        page.goto(served.staff("pair_assistant", subject="S001", assistant="A001")["link"])
        expect(page.get_by_text("Assisting participant S001")).to_be_visible()
        expect(page.get_by_text("in the skills test")).to_have_count(0)
        console = console_of(served, new_context)
        console.open("Sessions")
        expect(console.row("A001")).to_contain_text("Assists S001")
