"""Deleting logs so that their bytes are gone from the database's files too.

SQLite's secure_delete zeroes a deleted row, but not the copies of it that were left in the gaps of
other pages when rows moved. So the tables must be written afresh.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, MetaData, Table, Text, func, literal, select

from harness.store import tables
from harness.store.logs import Logs, Write
from ontology.files.errors import InputError

PATIENCE_SECONDS = 30
# What one transaction copies or deletes while others are waiting to write.
STEP_CHARACTERS = 500_000
_HELD = (tables.events, tables.snapshots, tables.manifest)
_WITH_WORDS = (tables.events, tables.snapshots, tables.notes)


def leftovers(log: str) -> Write:
    """Deletes what was added to a log after its erasure. One that has its beginning stays."""
    first = tables.events.alias()
    begins = first.select().where(first.c.log == log, first.c.position == 1).exists()
    return Write(statements=[table.delete().where(table.c.log == log, ~begins) for table in _HELD])


def erase(logs: Logs, names: Sequence[str], notes: Sequence[str], in_use: bool = False) -> None:
    """VACUUM shuts out all writers, so a database that is `in_use` is rewritten in steps."""
    for name in names:
        logs.commit([Write(statements=[t.delete().where(t.c.log == name) for t in _HELD])])
    logs.commit([Write(statements=[tables.notes.delete().where(tables.notes.c.hash.in_(notes))])])
    with logs.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if logs.shared:
            connection.exec_driver_sql("VACUUM FULL events, snapshots, notes")
            return
        # The settings below must not go back into the pool.
        connection.detach()
        for table in _WITH_WORDS:
            # An erasure that was cut short may have left one.
            _drop_spare(connection, table)
            if in_use:
                _rewrite(connection, table)
        if not in_use:
            connection.exec_driver_sql("VACUUM")
        _empty_wal(connection)


def _rewrite(connection: Connection, table: Table) -> None:
    """Fill a spare table, which triggers keep in step with other writers, and swap the two."""
    name, spare, key = table.name, f"{table.name}_spare", _key(table)
    columns = ", ".join(table.c.keys())
    new, old = (
        ", ".join(f"{row}.{column.name}" for column in some)
        for row, some in (("new", table.c), ("old", table.primary_key))
    )
    with _step(connection):
        table.to_metadata(MetaData(), name=spare).create(connection)
        for change, mirrored in (
            ("insert", f"INSERT INTO {spare} VALUES ({new})"),
            ("delete", f"DELETE FROM {spare} WHERE ({key}) = ({old})"),
        ):
            trigger = f"{spare}_{change} AFTER {change} ON {name} BEGIN {mirrored}; END"
            connection.exec_driver_sql(f"CREATE TRIGGER {trigger}")
    _in_steps(connection, table, f"INSERT OR IGNORE INTO {spare} SELECT {columns} FROM {name}")
    with _step(connection):
        _drop_triggers(connection, spare)
        for before, after in ((name, "swapped"), (spare, name), ("swapped", spare)):
            connection.exec_driver_sql(f"ALTER TABLE {before} RENAME TO {after}")
    _drop_spare(connection, table)


def _drop_spare(connection: Connection, table: Table) -> None:
    spare = table.to_metadata(MetaData(), name=f"{table.name}_spare")
    if connection.dialect.has_table(connection, spare.name):
        _drop_triggers(connection, spare.name)
        _in_steps(connection, spare, f"DELETE FROM {spare.name}")
        spare.drop(connection)


def _drop_triggers(connection: Connection, spare: str) -> None:
    for change in ("insert", "delete"):
        connection.exec_driver_sql(f"DROP TRIGGER IF EXISTS {spare}_{change}")


def _in_steps(connection: Connection, table: Table, statement: str) -> None:
    """Run it on one range of the table's rows after another."""
    texts = (func.coalesce(func.length(c), 0) for c in table.c if isinstance(c.type, Text))
    sizes = select(sum(texts, literal(0)), *table.primary_key).order_by(*table.primary_key)
    ranges: dict[int, list[Any]] = {}
    total = 0
    for size, *key in connection.execute(sizes):
        total += size
        ranges.setdefault(total // STEP_CHARACTERS, [key, key])[1] = key
    marks = ", ".join("?" * len(table.primary_key))
    statement += f" WHERE ({_key(table)}) BETWEEN ({marks}) AND ({marks})"
    for first, last in ranges.values():
        with _step(connection):
            connection.exec_driver_sql(statement, (*first, *last))


def _key(table: Table) -> str:
    return ", ".join(table.primary_key.columns.keys())


@contextmanager
def _step(connection: Connection) -> Iterator[None]:
    """One transaction. If it fails, closing the connection rolls it back."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    began = time.monotonic()
    yield
    connection.exec_driver_sql("COMMIT")
    held = time.monotonic() - began
    # Or else it would fall to a subject's next action.
    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
    # A waiting writer is not woken. It looks again after about as long as it has waited so far.
    time.sleep(held)


def _empty_wal(connection: Connection) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    # While it waits for a reader, it shuts out writers.
    connection.exec_driver_sql("PRAGMA busy_timeout=10")
    while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
        if time.monotonic() > deadline:
            raise InputError("another program is reading the database; close it and run this again")
        time.sleep(0.05)
