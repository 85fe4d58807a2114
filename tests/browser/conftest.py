"""The Chromium on PATH, for every test of pages."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.browser.chromium import CHROMIUM, launch


# Playwright keeps an event loop running, which would break asyncio.run in later tests.
@pytest.fixture(scope="package")
def browser():
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on PATH")
    with launch() as running:
        yield running


@pytest.fixture
def new_context(browser):
    """Makes browser profiles. A script error or a blocked resource in one fails the test."""
    contexts, faults = [], []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        context.set_default_timeout(30_000)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        # Chromium may hang if it is closed while a page reloads itself for a new session.
        for page in context.pages:
            with suppress(Error):
                page.goto("about:blank")
        context.close()
    assert not faults


@pytest.fixture
def page(new_context):
    return new_context().new_page()
