import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.workstation.seat import press
from tests.providers import Failure, MockProvider, Reply
from tests.served import eventually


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


def test_a_trial_ends_by_saying_why_the_model_was_not_available(page):
    with MockProvider(lambda request: Reply("OK")) as provider:
        command = [sys.executable, "-m", "harness", "try", "help-desk", "--no-browser"]
        command += ["--model", "scripted", "--base-url", provider.url]
        with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as trial:
            try:
                page.goto(trial.stdout.readline().split()[-1])
                provider.script = lambda request: Failure("key")
                press(page, "Begin session 1")
                # A slow start shows the same warning, so first let the model fail for a while.
                eventually(lambda: len(provider.requests) > 5, 120)
                warning = page.get_by_text("Your assistant is not available")
                expect(warning).to_be_visible(timeout=120_000)
            finally:
                trial.terminate()
            output, _ = trial.communicate(timeout=60)
    assert re.search("The assistant was not available: .*refused the key", output)
