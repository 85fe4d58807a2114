import re

from playwright.sync_api import expect

from harness.study.conditions import Condition
from harness.study.folder import Study, create_study
from scenarios.checks.reference import score_run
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
