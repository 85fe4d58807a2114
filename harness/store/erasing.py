"""Deleting logs so that their bytes are gone from the database's files too."""

import time
from collections.abc import Sequence

from harness.store import tables
from harness.store.logs import Logs, Write
from ontology.files.errors import InputError

PATIENCE_SECONDS = 30
_HELD = (tables.events, tables.snapshots, tables.manifest)


def leftovers(log: str) -> Write:
    """Deletes what was added to a log after its erasure. One that has its beginning stays."""
    first = tables.events.alias()
    begins = first.select().where(first.c.log == log, first.c.position == 1).exists()
    return Write(statements=[table.delete().where(table.c.log == log, ~begins) for table in _HELD])


def erase(logs: Logs, names: Sequence[str], notes: Sequence[str]) -> None:
    statements = [table.delete().where(table.c.log.in_(names)) for table in _HELD]
    statements.append(tables.notes.delete().where(tables.notes.c.hash.in_(notes)))
    logs.commit([Write(statements=list(statements))])
    with logs.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if logs.engine.dialect.name != "sqlite":
            connection.exec_driver_sql("VACUUM FULL events, snapshots, notes")
            return
        # Deleted rows linger in free pages, in the gaps of pages in use, and in the WAL.
        connection.exec_driver_sql("VACUUM")
        deadline = time.monotonic() + PATIENCE_SECONDS
        # SQLite waits for readers, but not for the checkpoint that a subject's next action starts.
        while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            if time.monotonic() > deadline:
                cause = "another program is reading the database; close it and run this again"
                raise InputError(cause)
            time.sleep(0.05)
