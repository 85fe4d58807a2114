import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    """Real public files, which are not ours to ship."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data files are not in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def radar():
    """Run the real command and check its exit code."""

    def run(*arguments, code=0, **options):
        command = [sys.executable, "-m", "harness", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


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
