"""A study from release 0.1, which logged an assistant's faults but not its outages."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from harness.results.uptime import assistant_uptime
from harness.study.folder import Study


def test_uptime_is_worked_out_from_the_incidents(tmp_path):
    # One session of 26 s. The first assistant had the wrong version, and was left off after
    # failing four times at once. The second crashed once, and was back after 0.5 s.
    shutil.unpack_archive(Path(__file__).with_name("outages-0.1.0.zip"), tmp_path)
    with closing(Study(tmp_path / "study")) as study:
        runs = (subject.runs[0] for subject in study.state.subjects.values())
        wrong, once, none = (assistant_uptime(study, r, study.restore(r).outputs()) for r in runs)
    assert wrong < 0.1
    assert once == pytest.approx(1 - 0.5 / 26, abs=0.001)
    assert none is None
