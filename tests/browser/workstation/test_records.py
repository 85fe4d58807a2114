import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from harness.study.conditions import Assistant, Condition
from harness.study.folder import Study, create_study
from harness.workflows.trial import prepare_trial, trial_score
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.checks.reference import score_run
from scenarios.format.recordings import RecordedStep, RecordedWork, write_recording
from scenarios.workbench.importing import import_workbench
from tests.browser.workstation.seat import press
from tests.scenarios.office import write_office
from tests.served import Served


def served_cases(folder, scenario, cases):
    conditions = {"a": Condition(tools=("web",)), "b": Condition(tools=("web",))}
    settings = {"training": None, "questionnaires": (), "assignment": "individual", "seed": 1}
    create_study(
        folder, scenario, conditions=conditions, design="cases", cases=cases, **settings
    ).close()
    return Served(folder, "--no-mail")


def work_all(served, page, ways):
    """`ways` has the work for each case, by its id. Gives each case's score."""
    (card,) = served.staff("enroll", count=1, purpose="test")
    study, subject = Study(served.folder), card["subject"]
    runs = study.runs(study.state.subject(subject))
    for run in runs:
        served.staff("start_session", subject=subject)
        page.goto(card["link"])
        ways[run.scenario.partition("#")[2]]()
        # Or the page would reload itself for the next case, in the middle of the next visit.
        page.goto("about:blank")
        served.staff("end_session", subject=subject)
    study.refresh()
    scores = [score_run(study.restore(run)).value for run in runs]
    study.close()
    return scores


def fill_in(page, button, **values):
    box = page.locator("dialog, .editing").or_(page.get_by_role("form", name=button))
    for label, value in values.items():
        field = box.get_by_label(re.compile(f"^{label.replace('_', ' ')}"))
        is_list = field.evaluate("field => field.tagName") == "SELECT"
        field.select_option(value) if is_list else field.fill(value)
    box.locator("button.primary").click()
    expect(page.locator(".toast").or_(page.get_by_text("Done."))).to_be_visible()


def test_a_person_edits_adds_deletes_and_undoes(tmp_path, page):
    def change(label, id, value):
        page.get_by_role("button", name=f"Change {label} of {id}").click()
        fill_in(page, "Save", **{label: value})

    def cancel():
        press(page, "Week")
        expect(page.locator(".slot")).to_have_count(2)
        page.get_by_role("link", name="09:00–09:15 Stand-up").click()
        press(page, "Delete")
        expect(page.locator(".slot")).to_have_count(1)

    def book():
        press(page, "Add")
        fill_in(page, "Add", Topic="Lunch", Start="2027-06-09T12:00", Length="30")

    def nothing():
        page.get_by_label("Search Meeting").fill("meeting-3")
        expect(page.locator(".records tbody tr")).to_have_count(1)
        press(page, "Delete meeting-3")
        expect(page.get_by_text("Nothing to show")).to_be_visible()
        press(page.get_by_role("navigation", name="Tables"), "Undo")
        expect(page.locator(".records tbody tr")).to_have_count(1)

    ways = {"cancel": cancel, "book": book, "nothing": nothing}
    ways["move"] = lambda: change("Room", "meeting-2", "Oak")
    ways["extend"] = lambda: change("Length", "meeting-3", "90")
    with served_cases(tmp_path / "study", write_office(tmp_path / "office"), 5) as served:
        assert work_all(served, page, ways) == [1] * 5


def test_a_person_does_a_task_of_each_of_workbenchs_domains(tmp_path, page, shared_data):
    def table(name, search=None):
        page.get_by_role("navigation", name="Tables").get_by_role("link", name=name).click()
        if search:
            page.get_by_label(f"Search {name}").fill(search)

    def newest(name, column, search):
        table(name, search)
        for order in ("ascending", "descending"):
            page.get_by_role("columnheader", name=column).get_by_role("button").click()
            expect(page.get_by_role("columnheader", name=column)).to_have_attribute(
                "aria-sort", order
            )
        return page.locator(".records tbody tr").first

    def chart():
        table("Charts")
        press(page, "Add")
        days = {"First_day": "2023-11-21", "Last_day": "2023-11-29"}
        fill_in(page, "Add", Value="total_visits", Kind="bar", **days)

    def cancel():
        table("Calendar")
        press(page, "Week")
        for _ in range(2):
            press(page, "The week after")
        expect(page.get_by_role("heading", name="Wed 13 Dec")).to_be_visible()
        page.locator(".day").nth(2).get_by_role("link").first.click()
        press(page, "Delete")
        expect(page.locator(".toast")).to_be_visible()

    def qualify():
        table("Customers", "Cameron Anderson")
        expect(page.locator(".records tbody tr")).to_have_count(1)
        page.get_by_role("button", name="Change Status").click()
        fill_in(page, "Save", Status="Qualified")

    def reply():
        newest("Mail", "Sent", "sofia.santos").get_by_role("link").click()
        fill_in(page, "Reply", Body="Got it, thank you!")

    def review():
        table("Project tasks", name)
        page.get_by_label("Filter List").select_option("In Progress")
        moving = page.get_by_role("button", name="Change List")
        for left in range(len(moved["end_state"]), 0, -1):
            expect(moving).to_have_count(left)
            moving.first.click()
            fill_in(page, "Save", List="In Review")
        expect(moving).to_have_count(0)

    def remind():
        table("Calendar")
        page.get_by_label("From Start").fill("2023-11-30")
        press(page, "Start")
        first = page.locator(".records tbody tr").first
        expect(first).to_contain_text("2023-11-30")
        subject, to = first.locator(".cell").all_inner_texts()[:2]
        table("Mail")
        press(page, "Write a mail")
        fill_in(page, "Write a mail", To=to, Subject=subject, Body="Remember to attend this event.")

    import_workbench(shared_data / "workbench", office := tmp_path / "office")
    cases = read_yaml(office / "cases.yaml")

    def asking(words):
        return next(c for c in cases if re.search(words, c["request"]) and c["end_state"])

    moved = asking("tasks that are in progress to in review")
    name = re.search(r"(\w+)'s tasks", moved["request"])[1]
    ways = {"analytics-1": chart, "calendar-1": cancel, "customer_relationship_manager-1": qualify}
    ways |= {moved["id"]: review, asking("latest email from sofia with 'Got it")["id"]: reply}
    ways[asking("attendees of the first event on November 30")["id"]] = remind
    write_yaml(office / "cases.yaml", [case for case in cases if case["id"] in ways])
    with served_cases(tmp_path / "study", office, 6) as served:
        assert work_all(served, page, ways) == [1] * 6


def test_a_remote_subject_takes_recorded_advice(tmp_path, page):
    step = RecordedStep("change_record", {"id": "meeting-2", "values": {"room": "Oak"}})
    office = write_office(tmp_path / "office")
    write_recording(office, "model", [RecordedWork("move", says="I moved it.", steps=(step,))])
    advice = Assistant(function="recorded:model")
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as pool:
        making = pool.submit(prepare_trial, tmp_path / "study", f"{office}#move", advice)
    subject, token = making.result()
    with Served(tmp_path / "study", "--no-mail") as served:
        page.goto(f"{served.url}/s/{token}")
        press(page, "Begin session 1")
        card = page.get_by_role("article", name="I moved it.")
        expect(card).to_contain_text("Change Budget review (meeting-2)", timeout=30_000)
        expect(card).to_contain_text("in place of Elm")
        press(card, "Accept")
        expect(page.get_by_role("button", name="Change Room of meeting-2: Oak")).to_be_visible()
    assert trial_score(tmp_path / "study", subject) == 1
