"""One process holds a study at a time. Commands go through the server when that is who."""

import asyncio
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from harness.store.archive import is_archive
from harness.study.access import OWNER
from harness.study.folder import settings_file
from harness.study.operation import Operation
from ontology.files.errors import InputError

DEFAULT_URL = "http://127.0.0.1:8000"
SERVER_FILE = "server.json"
PATIENCE_SECONDS = 30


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


def perform(folder: Path, operation: Operation) -> Any:
    """Carry out an operation, here or in the server, and give its result as plain JSON values."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with hold(folder):
                return asyncio.run(_perform_here(folder, operation))
        except Held:
            if (folder / SERVER_FILE).exists():
                return _ask_server(folder, operation)
            # A server that is starting, or another command.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


async def _perform_here(folder: Path, operation: Operation) -> Any:
    from harness.runtime.live import Live
    from harness.study.folder import Study

    study = Study(folder, operation.amends)
    try:
        async with Live(study, DEFAULT_URL).running(unattended=False) as live:
            return msgspec.json.decode(msgspec.json.encode(await live.operate(OWNER, operation)))
    finally:
        study.close()


def _ask_server(folder: Path, operation: Operation) -> Any:
    import httpx

    server = json.loads((folder / SERVER_FILE).read_text(encoding="utf-8"))
    try:
        response = httpx.post(
            f"{server['url']}/api/v1/staff/{operation.spec.name}",
            content=operation.model_dump_json(),
            headers={"Authorization": f"Bearer {server['token']}"},
            timeout=600,
            trust_env=False,
        )
    except httpx.TransportError as error:
        raise InputError(
            f"the server at {server['url']} did not answer: {error}", folder
        ) from error
    if response.is_error:
        raise InputError(response.json()["detail"], folder)
    return response.json()
