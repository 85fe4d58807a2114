"""The scenario commands, as docs/scenarios.md gives them."""

import json

from harness.reports.preview import preview
from scenarios.format.folder import load_scenario
from tests import manual
from tests.scenarios.desk import desk, edit


def test_the_guides_commands_run_and_its_stimulus_loads(tmp_path):
    for line in manual.lines(*manual.blocks("scenarios", "sh")):
        manual.run(line, tmp_path, {"RADAR_PASSPHRASE": "correct horse battery"})
    opened = edit(tmp_path / "opened", ("stimuli.yaml", manual.blocks("scenarios", "yaml")[0]))
    assert "new-extension" in [each.id for each in load_scenario(opened).contents.stimuli]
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
