import sqlite3
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import event

from harness.store import erasing
from harness.store.database import open_database, sqlite_url
from harness.store.logs import EventRow, Logs, Write

NAMES = [f"S{number:03}" for number in range(12)]


def row(name, position, size=5):
    return EventRow(name, position, f"<{name}>" * size, "", None, None)


def on_disk(folder, name):
    return any(f"<{name}>".encode() in path.read_bytes() for path in folder.iterdir())


def schema(folder):
    with closing(sqlite3.connect(folder / "db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sorted(database.execute("SELECT type, name FROM sqlite_master"))


@pytest.fixture
def logs(tmp_path, monkeypatch):
    """Written turn about, so that pages split and leave copies of rows in their gaps."""
    monkeypatch.setattr(erasing, "STEP_CHARACTERS", 100_000)
    logs, draw = Logs(open_database(sqlite_url(tmp_path / "db"))), Random(1)
    for position in range(1, 61):
        logs.commit([Write([row(name, position, draw.randrange(10, 120)) for name in NAMES])])
    yield logs
    logs.engine.dispose()


@pytest.mark.parametrize("in_use", [False, True])
def test_no_fragment_of_an_erased_log_is_left_in_anothers_pages(logs, tmp_path, in_use):
    before, kept = schema(tmp_path), logs.rows(NAMES[-1])
    for name in NAMES[:-1]:
        assert on_disk(tmp_path, name)
        erasing.erase(logs, [name], [], in_use)
        assert not on_disk(tmp_path, name)
    assert (schema(tmp_path), logs.rows(NAMES[-1])) == (before, kept)


def test_what_others_write_between_the_steps_of_an_erasure_is_kept(logs, tmp_path):
    other, written = Logs(open_database(sqlite_url(tmp_path / "db"))), []

    @event.listens_for(logs.engine, "before_cursor_execute")
    def write(connection, cursor, statement, *_):
        if statement == "BEGIN IMMEDIATE":
            written.append(position := 61 + len(written))
            other.commit([Write([row(name, position) for name in ("S000", "S011")])])
            # Straggling rows of an erased log come at one step, and go at the next.
            other.commit([Write([row("A", 9)]) if position % 2 else erasing.leftovers("A")])

    erasing.erase(logs, ["S005"], [], in_use=True)
    other.engine.dispose()
    assert len(written) > 6
    for name in ("S000", "S011"):
        assert [each.position for each in logs.rows(name)] == [*range(1, 61), *written]
    assert len(logs.rows("A")) == written[-1] % 2


@pytest.mark.parametrize("in_use", [False, True])
@pytest.mark.parametrize(
    "cut_at", ["INSERT OR IGNORE", "ALTER TABLE swapped", "DELETE FROM events_"]
)
def test_an_erasure_that_was_cut_short_loses_nothing_and_is_finished_by_the_next(
    logs, tmp_path, cut_at, in_use
):
    before, kept = schema(tmp_path), logs.rows("S002")

    def cut(connection, cursor, statement, *_):
        if statement.startswith(cut_at):
            raise RuntimeError

    event.listen(logs.engine, "before_cursor_execute", cut)
    with pytest.raises(RuntimeError):
        erasing.erase(logs, ["S000"], [], in_use=True)
    event.remove(logs.engine, "before_cursor_execute", cut)
    logs.commit([Write([row("S002", 61)])])
    erasing.erase(logs, ["S001"], [], in_use)
    assert not on_disk(tmp_path, "S000")
    assert not on_disk(tmp_path, "S001")
    assert (schema(tmp_path), logs.rows("S002")) == (before, [*kept, row("S002", 61)])
