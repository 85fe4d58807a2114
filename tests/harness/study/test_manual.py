from harness.study.config import Config
from ontology.files.yaml import read_yaml
from tests import manual


def test_the_manuals_settings_load(tmp_path):
    path = tmp_path / "study.yaml"
    loaded = []
    for settings in manual.blocks("running-a-study", "yaml"):
        path.write_text(f"name: s\nyear: '1'\nseed: 1\nconditions: {{A: {{}}}}\n{settings}")
        loaded.append(read_yaml(path, Config))
    lab, remote = loaded
    assert (lab.subjects_per_condition, remote.remote.return_within) == (30, 3 * 86400)
