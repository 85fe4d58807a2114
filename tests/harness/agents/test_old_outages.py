"""A study from release 0.1, which logged an assistant's faults but not its outages."""

import shutil
from pathlib import Path

import pytest

from tests.harness.simulation.test_batches import table


def test_uptime_is_worked_out_from_the_incidents(tmp_path, radar):
    # One session of 26 s. The first assistant had the wrong version, and was left off after
    # failing four times at once. The second crashed once, and was back after 0.5 s.
    shutil.unpack_archive(Path(__file__).with_name("outages-0.1.0.zip"), tmp_path)
    radar("score", tmp_path / "study")
    wrong, once, none = (row["assistant_uptime"] for row in table(tmp_path / "study/scores.csv"))
    assert float(wrong) < 0.1
    assert float(once) == pytest.approx(1 - 0.5 / 26, abs=0.001)
    assert none == ""
