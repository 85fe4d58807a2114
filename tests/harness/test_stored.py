"""A study in each stored format. Scripts played the subjects and gave any marks.

Format 2's is a crossover in which S004 dropped out in the second period, and S002 rejoined.
"""

import csv
import shutil
from pathlib import Path

import pytest

STORED = sorted((Path(__file__).parent / "stored").glob("*.zip"))


@pytest.fixture(params=STORED, ids=lambda path: path.stem)
def study(request, tmp_path):
    """It holds the scores.csv that its release wrote, and one session that is still paused."""
    shutil.unpack_archive(request.param, tmp_path)
    return tmp_path / "study"


def scores(study):
    with (study / "scores.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_it_opens_verifies_and_scores_the_same(study, radar):
    before = scores(study)
    (study / "scores.csv").unlink()
    radar("verify", study)
    radar("score", study)
    assert len({row["score"] for row in before}) >= 3
    assert [{name: row[name] for name in before[0]} for row in scores(study)] == before


def test_its_paused_session_can_be_finished(study, radar):
    before = [row["status"] for row in scores(study)]
    assert "provisional" in before
    radar("session", "end", study, "--all")
    radar("verify", study)
    radar("score", study)
    after = [status.replace("provisional", "final") for status in before]
    assert [row["status"] for row in scores(study)] == after


def test_a_newer_format_is_refused(study, radar):
    settings = study / "study.yaml"
    text = settings.read_text(encoding="utf-8")
    settings.write_text(text.replace("format: ", "format: 9", 1), encoding="utf-8")
    assert "newer format" in radar("score", study, code=2).stderr
