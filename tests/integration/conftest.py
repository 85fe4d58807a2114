import pytest

from tests.browser.chromium import CHROMIUM, launch


# One thread can run only one Playwright, so none may outlive its module.
@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on PATH")
    with launch() as running:
        yield running
