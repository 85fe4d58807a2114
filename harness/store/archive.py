"""Sealed copies of a folder and its database: every file's hash is kept, and none is writable."""

import hashlib
import json
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, select

from harness.store import tables
from harness.store.database import open_database, sqlite_url
from ontology.files.errors import InputError

DATABASE = "study.sqlite"
LABEL = "archive.json"
# In the format of `sha256sum --check`, so that a copy can be checked without this program.
SUMS = "SHA256SUMS"
ROWS_AT_ONCE = 10_000


def is_archive(folder: Path) -> bool:
    return (folder / LABEL).exists() or (folder / SUMS).exists()


def copy_database(engine: Engine, path: Path) -> None:
    """Into one SQLite file, as it stood at one moment. Writers need not stop."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
        return
    copy = open_database(sqlite_url(path))
    steady = engine.execution_options(isolation_level="REPEATABLE READ", yield_per=ROWS_AT_ONCE)
    with steady.connect() as source, copy.begin() as target:
        for table in tables.metadata.sorted_tables:
            for rows in source.execute(select(table)).mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in rows])
    copy.dispose()


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def seal(folder: Path, label: dict[str, Any]) -> None:
    # Out of WAL mode, so that a program that reads it leaves no files beside it.
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
    (folder / LABEL).write_text(json.dumps(label, indent=2), encoding="utf-8")
    (folder / SUMS).write_bytes("".join(_sums(folder)).encode())
    for path in files_in(folder):
        path.chmod(0o600)
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    # The analysis copy is for the owner's group too.
    _permit(folder, 0o500 if label["use"] == "archive" else 0o550)


def _permit(folder: Path, mode: int) -> None:
    for path in [folder, *folder.rglob("*")]:
        path.chmod(mode if path.is_dir() else mode & 0o666)


def remove(folder: Path) -> None:
    _permit(folder, 0o700)
    shutil.rmtree(folder)


def unseal(folder: Path) -> dict[str, Any]:
    """Make it an ordinary folder again, and give its label."""
    label = read_label(folder)
    _permit(folder, 0o700)
    (folder / SUMS).unlink(missing_ok=True)
    (folder / LABEL).unlink()
    return label


def read_label(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / LABEL).read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        raise InputError("this is not a copy that `radar archive` wrote", folder) from None


def changed_files(folder: Path) -> list[str]:
    if not (folder / SUMS).is_file():
        return [f"{SUMS} is missing"]
    stated = (folder / SUMS).read_bytes().decode(errors="replace").splitlines(keepends=True)
    names = {line[66:].strip() or SUMS for line in set(stated) ^ set(_sums(folder))}
    found = [f"{name} has been changed, added or removed" for name in sorted(names)]
    return found or read_label(folder).get("damaged", [])


def _sums(folder: Path) -> Iterator[str]:
    for path in files_in(folder):
        if path != folder / SUMS:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
            yield f"{digest}  {path.relative_to(folder).as_posix()}\n"
