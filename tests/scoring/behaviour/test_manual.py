from harness.reports.behaviour_logs import COLUMNS
from scoring.behaviour.coding import read_rules
from tests import manual


def test_the_manuals_code_runs_and_its_columns_are_complete(tmp_path):
    text = manual.page("behaviour")
    for code in manual.blocks("behaviour", "python"):
        exec(code, {})
    (tmp_path / "rules.yaml").write_text(manual.blocks("behaviour", "yaml")[0])
    assert read_rules(tmp_path / "rules.yaml", COLUMNS).rules
    assert [name for name in COLUMNS if f"`{name}`" not in text] == []
