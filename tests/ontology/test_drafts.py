import pytest

from ontology.files.drafts import replacing


def write(out, *names, outdated=()):
    with replacing(out, outdated) as draft:
        for name in names:
            (draft / name).write_text("new")


def contents(folder):
    return {path.name: path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_new_files_replace_the_outdated_and_leave_the_rest(tmp_path):
    for name in ("a", "stale", "mine"):
        (tmp_path / name).write_text("old")
    write(tmp_path, "a", "b", outdated=[tmp_path / "stale"])
    assert contents(tmp_path) == {"a": "new", "b": "new", "mine": "old"}


def test_a_file_that_cannot_take_its_place_brings_the_others_back(tmp_path):
    (tmp_path / "a").write_text("old")
    (tmp_path / "b").mkdir()
    with pytest.raises(OSError, match="b"):
        write(tmp_path, "a", "b", "c")
    assert contents(tmp_path) == {"a": "old"}
