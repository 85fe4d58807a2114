"""One process holds a study at a time, and a server says there where commands can reach it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from harness.store.archive import is_archive
from harness.study.folder import settings_file
from ontology.files.errors import InputError

SERVER_FILE = "server.json"


class Held(InputError):
    pass


@contextmanager
def hold(folder: Path, wait: float = 0) -> Iterator[None]:
    settings_file(folder)
    if is_archive(folder):
        raise InputError("this copy is read-only; `radar restore` makes a study of it", folder)
    lock = FileLock(folder / "study.lock")
    try:
        lock.acquire(timeout=wait)
    except Timeout:
        raise Held("another radar process, probably a server, holds this study", folder) from None
    try:
        # One that is here now was left by a server that was killed.
        (folder / SERVER_FILE).unlink(missing_ok=True)
        yield
    finally:
        lock.release()


@contextmanager
def announce(folder: Path, url: str, token: str) -> Iterator[None]:
    """Tell commands where the server is, in a file that only the folder's owner can read."""
    path, draft = folder / SERVER_FILE, folder / f".{SERVER_FILE}"
    with open(draft, "w", encoding="utf-8", opener=lambda p, f: os.open(p, f, 0o600)) as file:
        json.dump({"url": url, "token": token}, file)
    draft.replace(path)
    try:
        yield
    finally:
        path.unlink(missing_ok=True)
