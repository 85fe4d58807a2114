import re
import shlex
from pathlib import Path

from harness.study.config import Config
from ontology.yaml_files import read_yaml

MANUAL = (Path(__file__).parents[3] / "docs" / "running-a-study.md").read_text(encoding="utf-8")


def test_the_manuals_commands_run(radar, tmp_path):
    for line in "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program == "printf":
            (tmp_path / arguments[-1]).write_text(arguments[0].replace("\\n", "\n"))
        else:
            radar(*arguments, cwd=tmp_path)
    assert [path.name for path in (tmp_path / "lab-data/outputs").iterdir()] == ["S001.owl"]


def test_the_manuals_settings_load(tmp_path):
    (settings,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    path = tmp_path / "study.yaml"
    path.write_text(f"name: s\nyear: '1'\nseed: 1\nconditions: {{A: {{}}}}\n{settings}")
    assert read_yaml(path, Config).remote.return_within == 3 * 86400
