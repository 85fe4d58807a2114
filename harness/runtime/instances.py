"""Starting and stopping one instance of an assistant. All of it blocks, so threads call it."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import asdict
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from harness.agents import instance
from harness.agents.assistant import check_version, is_foreign, module_of
from harness.agents.confinement import confine, landlock_version
from harness.agents.instance import DENIED, OUTPUT, Assignment
from harness.agents.model_settings import modules_for
from harness.processes import Died, Worker, without_secrets
from harness.study.conditions import REFERENCE, Assistant
from ontology.files.errors import InputError
from scenarios.domain import ENTRY_POINTS

ANSWER_SECONDS = 60
# A command that is not held to a version need not know `--version`, and may just start working.
OFFER_SECONDS = 5


class Instance:
    """One behind a `url` runs elsewhere, and stops when its token does."""

    def __init__(self, assistant: Assistant, home: Path, given: Assignment):
        self._output, self._worker = given.folder / OUTPUT, None
        call: Callable[[], int | None]
        if assistant.code:
            call = partial(instance.work, assistant.code, assistant.version, home, given)
        elif assistant.command:
            call = partial(instance.run_command, assistant.command, home, given)
        else:
            told = {name: value for name, value in asdict(given).items() if name != "folder"}
            _request("POST", str(assistant.url), json=told)
            return
        self._worker = _in_worker(assistant, home, given.folder, call)

    def ending(self) -> str | None:
        """How it stopped, if it has. This does not block."""
        if self._worker is None or not self._worker.pipe.poll():
            return None
        try:
            _, (code, _) = self._worker.answer(plain=True)
            ending = f"stopped with exit code {code}" if code else "stopped"
        except Died:
            ending = "stopped, as its process died"
        with suppress(OSError, IndexError), self._output.open("rb") as file:
            file.seek(max(0, self._output.stat().st_size - 300))
            ending += f" ({file.read().decode(errors='replace').strip().splitlines()[-1]})"
        return ending

    def stop(self) -> None:
        if self._worker:
            self._worker.close(kill=True)


def checked_version(assistant: Assistant, home: Path) -> str | None:
    """The version that it declares. Raises InputError if it does not load, or is another."""
    if assistant.url:
        try:
            stated = _request("GET", assistant.url).json()["version"]
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f'{assistant.url} should answer GET with {{"version": ...}}'
            ) from error
        declared = None if stated is None else str(stated)
    elif assistant.code and not is_foreign(assistant.code):
        declared = instance.version_of_function(assistant.code, home)
    else:
        declared = _ask_version(assistant, home)
    check_version(assistant.version, declared)
    return declared


def _ask_version(assistant: Assistant, home: Path) -> str | None:
    if assistant.command:
        call = partial(instance.version_of_command, assistant.command, home)
    else:
        call = partial(instance.version_of_function, str(assistant.code), home)
    must_answer = assistant.code or assistant.version
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        closing(_in_worker(assistant, home, Path(folder), call)) as worker,
    ):
        if not worker.pipe.poll(ANSWER_SECONDS if must_answer else OFFER_SECONDS):
            if must_answer:
                raise InputError(f"the assistant took over {ANSWER_SECONDS} s to load")
            return None
        try:
            _, (declared, error) = worker.answer(plain=True)
        except Died:
            raise InputError("loading the assistant ended its process") from None
    if error:
        advice = "; list what it needs under `reads`" if DENIED in error.lower() else ""
        raise InputError(error + advice)
    return declared if must_answer or any(map(str.isdigit, declared or "")) else None


def _in_worker(assistant: Assistant, home: Path, folder: Path, call: Callable[[], Any]) -> Worker:
    confining = None
    if (assistant.command or is_foreign(assistant.code)) and not assistant.trusted:
        if not landlock_version():
            raise InputError(
                "this system cannot keep an assistant from reading the answer key (that takes "
                "Linux 6.2 with Landlock); serve it behind a `url`, or say `trusted: true`"
            )
        program = assistant.command or (module_of(str(assistant.code)),)
        confining = partial(confine, home, folder, program, assistant.reads)
    # Instances share the memory of these, and start without importing them again.
    model = assistant.model
    ours = modules_for(model, assistant.base_url) if model else (module_of(REFERENCE),)
    domains = (entry.module for entry in entry_points(group=ENTRY_POINTS))
    shared = instance.__name__, *domains, *ours
    worker = Worker(shared, without_secrets() if confining else None)
    worker.give(None, partial(instance.in_folder, folder, confining, call))
    if confining:
        # Or half an answer would hold the server up for good.
        os.set_blocking(worker.pipe.fileno(), False)
    return worker


def _request(method: str, url: str, **more: Any) -> httpx.Response:
    secure = url.startswith("https")
    try:
        return httpx.request(
            method, url, timeout=ANSWER_SECONDS, verify=secure, trust_env=secure, **more
        ).raise_for_status()
    except httpx.HTTPError as error:
        raise InputError(f"the assistant does not answer: {error}") from error
