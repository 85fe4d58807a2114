"""The scenario commands, as docs/scenarios.md gives them."""

import json
import re

from harness.reports.preview import preview
from scenarios.format.folder import load_scenario
from tests import manual
from tests.scenarios.desk import desk, edit


def test_the_guide_leads_from_an_empty_folder_to_a_study(tmp_path):
    guide = manual.page("scenarios")
    env = {"RADAR_PASSPHRASE": "correct horse battery"}
    for intro, kind, block in re.findall(r"([^\n]*)\n\n```(sh|yaml)\n(.*?)```", guide, re.S):
        file = re.search(r"`front-desk/(\S+)`:$", intro)
        if kind == "sh":
            for line in manual.lines(block):
                manual.run(line, tmp_path, env)
        elif file and "under `tasks:`" in intro:
            edit(tmp_path / "front-desk", (file[1], "tasks:\n", f"tasks:\n{block}"))
        elif file:
            edit(tmp_path / "front-desk", (file[1], block))
    for folder in ("opened", "front-desk-1"):
        assert [task.id for task in load_scenario(tmp_path / folder).contents.key.tasks] == [
            "Q2",
            "Q1",
        ]
    assert (tmp_path / "my-study/study.yaml").exists()
    assert "Late opening" in (tmp_path / "preview.html").read_text(encoding="utf-8")


def test_the_flagship_is_listed_first(radar):
    names = [entry["name"] for entry in json.loads(radar("scenario", "list", "--json").stdout)]
    assert names[0] == "lost-building"
    assert {"training", "help-desk"} < set(names)


def test_check_exits_with_1_for_a_problem_and_2_for_a_mistake(radar, tmp_path):
    folder = edit(tmp_path / "desk", ("key.yaml", "floor: 0.0", "floor: 0.2"))
    report = json.loads(radar("scenario", "check", folder, "--json", code=1).stdout)
    assert (report["ok"], report["floor"], report["reference"]) == (False, 0, 1)
    assert report["coverage"]["breadth"] == 0.5
    edit(folder, ("key.yaml", "stimulus: phone-question", "stimulus: phone"))
    assert "key.yaml: line 3" in radar("scenario", "check", folder, code=2).stderr


def test_the_preview_holds_every_message_as_text(tmp_path):
    edits = [
        ("stimuli.yaml", old, "<script>x</script>") for old in ("Late opening", "What visitors")
    ]
    html = preview(desk(tmp_path, *edits))
    assert "<script>" not in html
    for text in ("reading group", "<strong>at the door</strong>", "extension?", "Thank you!"):
        assert text in html
