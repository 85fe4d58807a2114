"""docs/reference/ says what the code does today."""

import re

from docs.generate import FOLDER, PYTHON_NAMES, pages
from tests import manual


def test_the_references_are_up_to_date():
    written = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    stale = [name for name, text in pages().items() if written.get(name) != text]
    assert not stale, f"out of date in docs/reference: {', '.join(stale)}; run `make docs`"


def test_every_study_setting_and_scenario_field_is_explained():
    text = (FOLDER / "settings.md").read_text(encoding="utf-8")
    assert "| `cohort_size` | whole number, at least 1 | `10` | How many" in text
    text += (FOLDER / "scenario-format.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| `(\w+)`.*\|  \|$", text) == []


def test_every_name_that_the_manual_or_an_example_imports_is_in_the_reference():
    files = [*manual.PAGES.values(), *manual.ROOT.glob("examples/**/*.py")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    lines = re.findall(r"(?m)^from ((?:harness|scenarios|scoring|ontology)\S*) import (.+)", text)
    imported = {(module, name) for module, names in lines for name in names.split(", ")}
    listed = {(module, name) for module, names in PYTHON_NAMES.items() for name in names}
    assert imported
    assert not imported - listed, "add these to docs/generate.py, and run `make docs`"
