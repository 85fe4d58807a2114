"""Remote subjects go from a recruiting site to the study and back, and are paid."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect

from harness.study.folder import create_study
from tests import manual, tiny
from tests.browser.workstation.seat import open_mail, press, use
from tests.integration.recruiter import PARAMETERS, Recruiter
from tests.served import Served

# Ids are 24 hexadecimal digits, so some look like numbers.
WORKER, IDLER, DECLINER = "5e0123456789012345678901", "60aa" * 6, "006123456789012345678901"
FINISHED, SCREENED_OUT = "C1A2B3C4", "C9Z8Y7X6"


@pytest.fixture
def recruiter():
    with Recruiter() as running:
        yield running


@pytest.fixture
def served(tmp_path, recruiter):
    links = {"finished": FINISHED, "screened_out": SCREENED_OUT}
    create_study(
        tmp_path / "study",
        tiny.written(tmp_path / "scenario", timed_at=0),
        conditions={"alone": {}},
        training=None,
        questionnaires=(),
        consent="May we?",
        remote={step: recruiter.completion_link(code) for step, code in links.items()},
        payments={"currency": "GBP", "per_session": 9, "bonus": 2},
    ).close()
    with Served(tmp_path / "study", "--no-mail") as server:
        yield server


def test_subjects_return_with_their_completion_code_and_the_bonus_is_paid_once(
    served, recruiter, browser
):
    def command(line):
        return manual.run(line, served.folder.parent)

    def arrive(id):
        page = browser.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{recruiter.url}/start?id={id}")
        return page

    def begin(page):
        for button in ("Continue", "I agree to take part", "Begin session 1"):
            press(page, button)
        open_mail(page, "Welcome")
        return page

    def finish(page):
        for button in ("I am done", "Begin session 2", "I am done"):
            press(page, button)
        go_back(page)

    def go_back(page, link="Complete the study"):
        page.get_by_role("link", name=link).click()
        page.wait_for_url(f"{recruiter.url}/**")
        page.close()

    (link,) = (word for word in command("radar link study").split() if "/join/" in word)
    recruiter.study_url = link.removesuffix("PROLIFIC_PID=") + PARAMETERS
    begin(arrive(WORKER)).close()
    # They come back through the site, in a browser that remembers nothing.
    page = arrive(WORKER)
    use(page, "Web")
    page.locator("section.web").get_by_role("link", name="Shop").first.click()
    form = page.get_by_role("form", name="Order")
    form.get_by_role("textbox").fill("lamp")
    press(form, "Submit")
    expect(form.get_by_text("Done.")).to_be_visible()
    finish(page)

    # The site may also add its parameters to the link just as it was printed.
    recruiter.study_url = f"{link}&{PARAMETERS}"
    page = begin(arrive(IDLER))
    finish(page)
    page = arrive(DECLINER)
    press(page, "Continue")
    press(page, "I do not agree")
    go_back(page, "Return to where you signed up")

    assert recruiter.codes == {WORKER: FINISHED, IDLER: FINISHED, DECLINER: SCREENED_OUT}
    # The address of a subject's page holds their token.
    assert not [each for each in recruiter.referrers if "/s/" in each]
    for _ in range(2):
        recruiter.pay_bonuses(command("radar payments study --bonuses"))
    # The order is 0.6 of the score.
    assert recruiter.paid == {WORKER: Decimal("1.20")}
