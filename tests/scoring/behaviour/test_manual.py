import re
from pathlib import Path

from harness.reports.behaviour_logs import COLUMNS
from scoring.behaviour.coding import read_rules

MANUAL = Path(__file__).parents[3] / "docs" / "behaviour.md"


def test_the_manuals_code_runs_and_its_columns_are_complete(tmp_path):
    text = MANUAL.read_text(encoding="utf-8")
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(code, {})
    (tmp_path / "rules.yaml").write_text(re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1])
    assert read_rules(tmp_path / "rules.yaml", COLUMNS).rules
    assert [name for name in COLUMNS if f"`{name}`" not in text] == []
