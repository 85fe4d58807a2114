import gc
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.commands import Template

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
# These go first, so that no worker is left alone with one at the end.
LONGEST = ("tests/harness/workflows/test_demo.py", "tests/test_manual.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))
    # Every library is imported by now, and each full collection would go through them all.
    gc.freeze()


@pytest.fixture(scope="session")
def shared_data():
    """Real public files, which are not ours to ship."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data files are not in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def radar():
    """Run the real command and check its exit code.

    Forked commands share one hash seed, so a test that output repeats needs a `fresh` one.
    """
    template = Template()

    def run(*arguments, code=0, fresh=False, **options):
        arguments = list(map(str, arguments))
        if fresh or options or not template.fits():
            command = [sys.executable, "-m", "harness", *arguments]
            done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        else:
            done = template.run(arguments)
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    yield run
    template.close()


@pytest.fixture(scope="session")
def postgres():
    from tests import postgres

    if postgres.find_programs() is None:
        pytest.skip("PostgreSQL is not installed")
    with postgres.cluster() as running:
        yield running


@pytest.fixture
def provider():
    """A scripted language model. Set its `script`."""
    from tests.providers import MockProvider

    pytest.importorskip("pydantic_ai")
    with MockProvider() as running:
        yield running
