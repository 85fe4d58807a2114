from harness.study.config import Config
from ontology.files.yaml import read_yaml
from tests import manual


def test_the_manuals_settings_load(tmp_path):
    (settings,) = manual.blocks("running-a-study", "yaml")
    path = tmp_path / "study.yaml"
    path.write_text(f"name: s\nyear: '1'\nseed: 1\nconditions: {{A: {{}}}}\n{settings}")
    assert read_yaml(path, Config).remote.return_within == 3 * 86400
