"""Signing in to the console, and what goes wrong on the day."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from harness.study.conditions import Condition
from harness.study.config import STOCK_CONSENT
from harness.study.folder import create_study
from tests.browser.chromium import serious_faults
from tests.browser.console import Console
from tests.served import Served


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("console") / "study"
    settings = {"training": None, "questionnaires": (), "conditions": {"alone": Condition()}}
    create_study(folder, "training", consent=STOCK_CONSENT, **settings).close()
    with Served(folder, "--no-mail") as server:
        yield server


@pytest.fixture
def console(served, new_context):
    link = served.staff("add_staff", name="Erin", role="experimenter")["link"]
    return Console(new_context(timezone_id="Asia/Tokyo").new_page(), link)


def enrol(served, cohort, count):
    people = [{"name": f"{cohort} {number}", "cohort": cohort} for number in range(count)]
    return served.staff("enroll", people=people)


def test_the_console_opens_only_to_a_staff_link_and_until_it_is_revoked(served, page):
    (subject,) = enrol(served, "door", 1)
    member = served.staff("add_staff", name="Vic", role="evaluator")
    page.goto(f"{served.url}/console/")
    for given, refusal in (("admin", "wrong or revoked"), (subject["link"], "needs an")):
        page.get_by_label("Your link or token").fill(given)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(refusal)
    assert serious_faults(page) == []

    console = Console(page, member["link"])
    assert member["token"] not in page.url
    assert page.evaluate("document.cookie + JSON.stringify(localStorage)") == "{}"
    console.press("Sign out")
    expect(page.get_by_label("Your link or token")).to_be_visible()
    assert page.context.cookies() == []

    console = Console(page, member["link"])
    served.staff("revoke_staff", name="Vic")
    page.get_by_role("link", name="Results").click()
    expect(page.get_by_label("Your link or token")).to_be_visible()


def test_a_no_show_is_replaced_and_a_lost_link_renewed(served, console):
    absent, forgetful = enrol(served, "monday", 2)
    served.staff("start_session", subject=absent["subject"])
    console.open("Subjects")
    console.press(f"Manage {absent['subject']}")
    expect(console.dialog).to_contain_text("monday 0")
    console.is_accessible()
    console.do("No-show, dropout or exclusion…", "Record", {"Reason": "Never came"})
    expect(console.row("monday 0")).to_contain_text("No-show")
    expect(console.row("monday 0")).to_contain_text("Not begun")
    console.press(f"Manage {absent['subject']}")
    expect(console.dialog).to_contain_text("Never came")
    console.do("Replace…", "Enrol", {"Name": "Stand In"})
    console.cards()
    expect(console.row("Stand In")).to_contain_text("monday")

    console.press(f"Manage {forgetful['subject']}")
    console.do("New link…", "Make link")
    (link,) = console.cards().values()
    for token, status in ((forgetful["token"], 401), (link.rpartition("/")[2], 200)):
        with served.client(token) as client:
            assert client.get("/status").status_code == status


def test_a_latecomer_starts_alone_and_a_set_time_is_in_the_browsers_zone(served, console):
    cards = enrol(served, "tuesday", 2)
    punctual, late = (card["subject"] for card in cards)
    for card in cards:
        with served.client(card["token"]) as client:
            client.post("/staff/give_consent", json={}).raise_for_status()
    console.open("Sessions")
    console.press("Start cohort tuesday")
    console.is_accessible()
    console.submit("Start", {late: True})
    expect(console.row(punctual)).to_contain_text("Running")
    expect(console.row(late)).to_contain_text("Not begun")
    console.do(f"Start {late}", "Start")
    expect(console.row(late)).to_contain_text("Running")

    day = datetime.now(UTC).date() + timedelta(days=3)
    plan = {"What to do": "End", "For": "Cohort tuesday", "When": f"{day}T18:30"}
    console.do("At a set time…", "Plan", plan)
    assert served.staff("monitor")["plans"][0]["at"] == f"{day}T09:30:00Z"
    console.sees("End the session for cohort tuesday")
    console.is_accessible()
    console.press("Cancel")
    expect(console.page.get_by_text("Planned")).to_have_count(0)


def test_a_session_that_the_console_starts_waits_for_someone_who_has_not_opened_their_link(
    served, console
):
    (card,) = enrol(served, "thursday", 1)
    console.open("Sessions")
    console.press("Start cohort thursday")
    expect(console.dialog).to_contain_text(f"No consent yet from {card['subject']}")
    console.submit("Start")
    console.sees(f"No consent is recorded for {card['subject']}")
    with served.client(card["token"]) as client:
        status = client.get("/status").json()
    assert (status["phase"], status["time"]) == ("paused", 0)
    seat = console.page.context.new_page()
    seat.goto(card["link"])
    seat.get_by_role("button", name="I agree to take part").click()
    expect(seat.get_by_role("timer")).to_be_visible()


def test_the_timeline_shows_the_schedule_before_and_after_a_step(served, console):
    (card,) = enrol(served, "wednesday", 1)
    served.staff("start_session", cohort="wednesday")
    with served.client(card["token"]) as client:
        talk = next(row for row in client.get("/schedule").json()["gatherings"] if row["room"])
        client.post(f"/gatherings/{talk['id']}/unplace").raise_for_status()
    console.page.goto(f"{served.url}/console/#timeline/{card['subject']}")
    console.page.get_by_role("button", name=f"Unplace gathering: {talk['title']}").click()
    row = console.row(talk["title"]).first
    expect(row.get_by_role("cell").nth(2)).to_have_text("")
    console.is_accessible()
    console.page.keyboard.press("ArrowUp")
    expect(row).to_contain_text(talk["start"][11:16])


def test_a_bad_roster_names_its_line_and_enrols_nobody(served, console):
    before = served.staff("list_subjects")
    console.open("Subjects")
    console.upload("Upload a roster", b"name,email\nAda,ada@lab.example\nBen,ben.lab\n", "a.csv")
    console.sees("line 3")
    assert served.staff("list_subjects") == before


def test_the_open_link_leads_to_the_joining_page(console, new_context):
    console.open("Subjects")
    console.do("Open link…", "Confirm", {"For": "Test subjects"})
    link = console.dialog.get_by_label("Link", exact=True).input_value()
    visitor = new_context().new_page()
    visitor.goto(f"{link}visitor-1")
    expect(visitor.get_by_role("button").first).to_be_visible()
    assert "/join/" in visitor.url


def test_results_give_the_same_reason_for_leaving_as_the_list_of_subjects(served, console):
    (card,) = enrol(served, "friday", 1)
    served.staff("start_session", subject=card["subject"])
    seat = console.page.context.new_page()
    seat.on("dialog", lambda question: question.accept())
    seat.goto(card["link"])
    seat.get_by_role("button", name="I do not agree").click()
    expect(seat.get_by_role("heading", name="Thank you")).to_be_visible()
    for title in ("Subjects", "Results"):
        console.open(title)
        expect(console.row(card["subject"])).to_contain_text("Declined")


def test_the_open_list_of_subjects_shows_a_new_arrival(served, console):
    console.open("Subjects")
    console.sees("Balance")
    enrol(served, "holiday", 1)
    console.sees("holiday 0")


def test_printed_cards_name_no_cohort(console):
    console.open("Subjects")
    console.do("Add without names…", "Enrol", {"How many": "1"})
    cohort = console.page.locator(".pile > p")
    expect(cohort).to_contain_text("Cohort")
    console.page.emulate_media(media="print")
    expect(cohort).to_be_hidden()


def test_a_bonus_that_has_been_paid_is_no_longer_shown_as_owed(console):
    row = {"subject": "S001", "status": "active", "currency": "USD", "milestones": []}
    row |= {"base": "3.00", "bonus": "4.10", "bonus_paid": "2.50", "total": "7.10"}
    console.page.route("**/get_payments", lambda route: route.fulfill(json=[row]))
    console.open("Payments")
    console.sees("Owed: 4.60 USD")


def test_bonuses_count_as_paid_only_after_a_question(console):
    row = {"subject": "S001", "status": "active", "currency": "USD", "milestones": []}
    row |= {"bonus": "4.10", "bonus_paid": "2.50", "total": "7.10"}
    row |= {"outside_id": "ann", "purpose": "study"}
    paid = []
    console.page.route("**/get_payments", lambda route: route.fulfill(json=[row]))
    console.page.route("**/pay_bonuses", lambda route: paid.append(route.fulfill(json="ann,1.60")))
    console.open("Payments")
    console.press("Pay the bonuses…")
    expect(console.dialog).to_contain_text("Count 1.60 USD for 1 subject as paid?")
    assert not paid
    with console.page.expect_download() as download:
        console.press("Count as paid")
    assert download.value.path().read_text() == "ann,1.60"


def test_the_start_dialog_names_the_session_that_each_subject_gets(served, console):
    (card,) = enrol(served, "saturday", 1)
    served.staff("start_session", subject=card["subject"])
    for status in ("excluded", "active"):
        served.staff("mark_subject", subject=card["subject"], status=status, reason="A mistake")
    console.open("Sessions")
    console.press("Start cohort saturday")
    expect(console.dialog).to_contain_text(f"The rest of session 1: {card['subject']}")


def test_a_name_that_is_taken_and_the_last_experimenter_each_bring_a_question(served, console):
    console.open("Staff")
    console.press("Revoke Erin")
    expect(console.dialog).to_contain_text("the last experimenter")
    console.press("Cancel")
    console.do("Add someone…", "Make link", {"Name": "Erin"})
    expect(console.dialog).to_contain_text("Erin has access already, as experimenter")
    assert {"name": "Erin", "role": "experimenter"} in served.staff("list_staff")


def test_an_audit_breaks_the_names_of_rules_only_between_their_parts(served, console):
    (card,) = enrol(served, "sunday", 1)
    served.staff("start_session", subject=card["subject"])
    with served.client(card["token"]) as client:
        client.get("/mail").raise_for_status()
    console.page.set_viewport_size({"width": 400, "height": 768})
    console.page.goto(f"{served.url}/console/reports/audits/{card['subject']}")
    lines_of_each_part = """names => names.flatMap(name => [...name.childNodes])
        .filter(part => part.data && !/[ -]/.test(part.data))
        .map(part => {
            const range = new Range();
            range.selectNode(part);
            return range.getClientRects().length;
        })"""
    assert set(console.page.locator(".losses code").evaluate_all(lines_of_each_part)) == {1}


def test_the_end_dialog_names_whoever_is_a_session_behind(tmp_path, page):
    create_study(tmp_path / "study", "help-desk", training=None, conditions={"A": {}}).close()
    with Served(tmp_path / "study", "--no-mail") as served:
        ahead, late = (card["subject"] for card in enrol(served, "sunday", 2))
        served.staff("start_session", subject=ahead)
        served.staff("end_session", subject=ahead)
        served.staff("start_session", cohort="sunday")
        console = Console(page, served.staff("add_staff", name="Erin", role="experimenter")["link"])
        console.open("Sessions")
        console.press("End cohort sunday")
        expect(console.dialog).to_contain_text(f"behind the others: {late}.")


def test_escape_asks_before_it_throws_a_typed_consent_form_away(console):
    console.open("Set-up")
    console.press("Edit admission")
    console.fill({"Consent form": "May we?"})
    console.page.once("dialog", lambda question: question.dismiss())
    console.page.keyboard.press("Escape")
    expect(console.dialog.get_by_label("Consent form")).to_have_value("May we?")
    console.submit("Save")
    console.sees("May we?")
