"""The starter scenario, with edits."""

from scenarios.authoring import start
from scenarios.format.folder import load_scenario


def edit(folder, *edits):
    """Each edit is (file, text to append) or (file, old text, new text)."""
    if not folder.exists():
        start(folder)
    for name, *change in edits:
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        if len(change) == 2:
            assert change[0] in text
        new = text.replace(*change, 1) if len(change) == 2 else text + change[0]
        path.write_text(new, encoding="utf-8")
    return folder


def desk(tmp_path, *edits):
    return load_scenario(edit(tmp_path / "desk", *edits))
