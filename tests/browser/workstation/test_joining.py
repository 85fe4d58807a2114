"""Arriving by the open link."""

import pytest
from playwright.sync_api import expect

from harness.study.folder import create_study
from tests.browser.workstation.seat import press
from tests.served import Served


@pytest.fixture
def served(tmp_path):
    settings = {"conditions": {"A": {}}, "subjects_per_condition": 1, "consent": "May we?"}
    create_study(tmp_path / "study", "help-desk", **settings).close()
    with Served(tmp_path / "study", "--no-mail") as server:
        yield server


def test_a_missing_id_a_phone_and_a_full_study_are_told_before_any_question(served, new_context):
    link, page = served.staff("open_link")["link"], new_context().new_page()
    page.goto(link)
    expect(page.get_by_role("alert")).to_contain_text("holds no id")
    phone = new_context(viewport={"width": 390, "height": 840}).new_page()
    phone.goto(f"{link}bo")
    expect(phone.get_by_role("alert")).to_contain_text("needs a computer")
    expect(phone.get_by_role("button")).to_have_count(0)
    assert served.staff("list_subjects") == []

    page.goto(f"{link}&PROLIFIC_PID=ann")
    expect(page.get_by_role("radio")).to_have_count(0)
    press(page, "Continue")
    expect(page.get_by_role("button", name="I agree to take part")).to_be_visible()
    assert served.staff("list_subjects")[0]["person"] == {"outside_id": "ann"}
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("no places left")
