import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.workstation.seat import press


def test_a_trial_skips_ahead_and_ends_with_a_score(page):
    command = [sys.executable, "-m", "harness", "try", "help-desk", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as trial:
        try:
            page.goto(trial.stdout.readline().split()[-1])
            press(page, "Begin session 1")
            expect(page.get_by_role("link", name="The server room flooded")).to_be_visible()
            expect(page.get_by_role("link", name="Planner")).to_have_count(0)
            for _ in range(3):
                with page.expect_response("**/skip_ahead"):
                    press(page, "+5 min")
            expect(page.locator(".message-row .when", has_text="09:1").first).to_be_visible()
        finally:
            trial.terminate()
        output, errors = trial.communicate(timeout=60)
    assert "Score as it stood" in output
    assert not errors
