"""What a newcomer meets first: the help, and a new study's settings."""

import re

import pytest

from harness.study.config import Config
from harness.study.folder import read_config, write_config
from tests import manual
from tests.harness.study.running import Running


def test_the_help_leads_with_the_commands_of_a_first_study(tmp_path):
    text = re.sub(r"\x1b\[[\d;]*m", "", manual.run("radar --help", tmp_path))
    first = re.split("[╭┌]", text)[2]
    assert "Your first study" in first
    names = " ".join(re.findall(r"(?m)^│ (\w+)", first))
    assert names == "demo try init certify enroll serve session report"


def test_settings_stay_short_and_commented_through_certifying_and_saving(tmp_path):
    manual.run("radar init study --scenario help-desk", tmp_path)
    file = tmp_path / "study/study.yaml"
    new = file.read_text(encoding="utf-8")
    assert not re.search("rate_limit|patience|payments|required", new)
    assert re.search(r"\n# Who rates .*\nrater: human\n", new)
    with Running(file.parent) as lab:
        lab.do("configure", settings=lab.do("get_setup")["settings"] | {"cohort_size": 4})
        lab.do("certify")
    saved = file.read_text(encoding="utf-8")
    assert "version: " in saved
    assert re.sub(r" +version: .*\n", "", saved) == new.replace("size: 10", "size: 4")


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"training": None, "questionnaires": []},
        {"questionnaires": ["background", "nasa_tlx"], "payments": {"bonus": "1.50"}},
        {"conditions": {"A": {"assistant": {}}, "B": {"assistant": {"options": {"x": None}}}}},
        {"conditions": {"rater": {"assistant": {"model": "openai:x", "temperature": 0}}}},
        *({"consent": text} for text in ("a\nrater: b\n\n\n", "\n", " a\n# b", "a\u2028rater: b")),
    ],
)
def test_written_settings_load_as_they_were(settings, tmp_path):
    config = Config(**{"name": "s", "year": "1", "seed": 1, "conditions": {"A": {}}} | settings)
    write_config(tmp_path, config)
    assert read_config(tmp_path) == config
