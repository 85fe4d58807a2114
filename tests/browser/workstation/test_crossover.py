"""A remote subject's way through a crossover."""

from playwright.sync_api import expect

from harness.results.scores import score_study
from harness.study.config import Remote
from harness.study.folder import Study
from harness.study.questionnaires import NASA_TLX, PERCEIVED_HELP
from harness.workflows.new_study import new_study
from tests.browser.chromium import serious_faults
from tests.browser.workstation.seat import press
from tests.served import Served


def test_from_the_open_link_through_two_periods_to_the_completion_link(tmp_path, page):
    folder, done = tmp_path / "study", "https://recruiter.example/done?id={id}"
    settings = {"training": None, "questionnaires": (NASA_TLX, PERCEIVED_HELP), "seed": 1}
    new_study(folder, "help-desk", "crossover", remote=Remote(finished=done), **settings)
    page.on("dialog", lambda dialog: dialog.accept())
    with Served(folder, "--no-mail") as served:
        page.goto(served.staff("open_link")["link"] + "ann")
        press(page, "Continue")
        press(page, "I agree to take part")
        (subject,) = served.staff("list_subjects")
        for period, condition in enumerate(subject["condition"].split("-")):
            for session in (2 * period + 1, 2 * period + 2):
                press(page, f"Begin session {session}")
                expect(page.get_by_text(f"Session {session} of 4")).to_be_visible()
                pane = page.get_by_role("complementary", name="Assistant")
                expect(pane).to_have_count(int(condition == "assisted"))
                press(page, "I am done")
            expect(page.get_by_role("heading", name="Your workload")).to_be_visible()
            for option in page.get_by_role("radio", name=str(35 + 20 * period), exact=True).all():
                option.check()
            assert not serious_faults(page)
            page.screenshot(path=tmp_path / "workload.png")
            press(page, "Continue")
            if condition == "assisted":
                page.get_by_role("radio", name="2", exact=True).check()
                press(page, "Continue")
        link = page.get_by_role("link", name="Complete the study")
        expect(link).to_have_attribute("href", done.format(id="ann"))
    rows = score_study(Study(folder)).rows
    assert [(row["period"], row["nasa_tlx"]) for row in rows] == [(1, 35), (2, 55)]
    helped = {row["condition"]: row.get("perceived_help") for row in rows}
    assert helped == {"alone": None, "assisted": 2}
