"""Every staff operation, and carrying one out from a command: here, or in the study's server."""

import asyncio
import json
import time
from contextlib import closing
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from harness.runtime.runtime import Runtime
from harness.runtime.study_lock import SERVER_FILE, Held, hold
from harness.study.access import OWNER
from harness.study.folder import Study
from harness.study.operation import Operation
from ontology.files.errors import InputError
from scenarios.engine.action import declared_in

DEFAULT_URL = "http://127.0.0.1:8000"
PATIENCE_SECONDS = 30


@cache
def operations() -> dict[str, type[Operation]]:
    packages = map(import_module, ("harness.study.operations", "harness.workflows.operations"))
    return {each.spec.name: each for one in packages for each in declared_in(one, Operation)}


def perform(folder: Path, operation: Operation) -> Any:
    """Its reply, as plain JSON values."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with hold(folder), closing(Study(folder, operation.amends)) as study:
                return asyncio.run(_perform_here(study, operation))
        except Held:
            if (folder / SERVER_FILE).exists():
                return _ask_server(folder, operation)
            # A server that is starting, or another command.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


async def _perform_here(study: Study, operation: Operation) -> Any:
    async with Runtime(study, DEFAULT_URL).running() as service:
        return msgspec.json.decode(msgspec.json.encode(await service.operate(OWNER, operation)))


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
        cause = f"the server at {server['url']} did not answer: {error}"
        raise InputError(cause, folder) from error
    if response.is_error:
        raise InputError(response.json()["detail"], folder)
    return response.json()
