"""Starting and stopping one instance of an assistant. All of it blocks, so threads call it."""

import multiprocessing
import os
import signal
import subprocess
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import httpx
import msgspec

from harness.agents import instance
from harness.agents.assistant import check_version, declared_version, load
from harness.agents.instance import OUTPUT, Assignment
from harness.study.conditions import REFERENCE, Assistant
from ontology.files.errors import InputError

ANSWER_SECONDS = 60
# A command that is not held to a version need not know `--version`, and may just start working.
OFFER_SECONDS = 5


class Instance(Protocol):
    def exit_code(self) -> int | None: ...

    def stop(self) -> None: ...


def start(assistant: Assistant, home: Path, given: Assignment) -> Instance:
    if assistant.code:
        return Function(assistant.code, assistant.version, home, given)
    if assistant.command:
        return Command(assistant.command, home, given)
    return Service(str(assistant.url), given)


def checked_version(assistant: Assistant, home: Path) -> str | None:
    """The version that it declares. Raises InputError if it does not load, or is another."""
    declared = _ask_version(assistant, home)
    check_version(assistant.version, declared)
    return declared


def _ask_version(assistant: Assistant, home: Path) -> str | None:
    try:
        if assistant.function == REFERENCE:
            return declared_version(load(REFERENCE))
        if assistant.code:
            return _version_of_function(assistant.code, home)
        if assistant.command:
            return _version_of_command(assistant.command, home, assistant.version)
        declared = _request("GET", str(assistant.url)).json()["version"]
        return None if declared is None else str(declared)
    except (OSError, subprocess.SubprocessError, httpx.HTTPError) as error:
        raise InputError(f"the assistant does not answer: {error}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f'{assistant.url} should answer GET with {{"version": ...}}') from error


@cache
def _processes() -> Any:
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    # Instances share the memory of what is loaded here, and start without importing it again.
    context = multiprocessing.get_context("forkserver")
    shared = [instance.__name__, "scenarios.conference.domain", REFERENCE.partition(":")[0]]
    context.set_forkserver_preload(shared)
    return context


def _version_of_function(function: str, home: Path) -> str | None:
    ours, theirs = multiprocessing.Pipe(duplex=False)
    process = _processes().Process(target=instance.report_version, args=(function, home, theirs))
    process.start()
    theirs.close()
    try:
        if not ours.poll(ANSWER_SECONDS):
            raise InputError(f"{function} took over {ANSWER_SECONDS} s to load")
        answer = ours.recv()
    except EOFError:
        raise InputError(f"loading {function} ended its process") from None
    finally:
        process.kill()
        process.join()
    if isinstance(answer, InputError):
        raise answer
    return answer


def _version_of_command(command: tuple[str, ...], home: Path, wanted: str | None) -> str | None:
    """The last word of the first line that `--version` prints, as most programs have it."""
    try:
        done = subprocess.run(
            [*command, "--version"],
            cwd=home,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=ANSWER_SECONDS if wanted else OFFER_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        if wanted:
            raise
        return None
    words = done.stdout.decode(errors="replace").strip().partition("\n")[0].split()
    if words and (wanted or (not done.returncode and any(map(str.isdigit, words[-1])))):
        return words[-1]
    return None


class Function:
    def __init__(self, function: str, version: str | None, home: Path, given: Assignment):
        arguments = function, version, home, given
        self._process = _processes().Process(target=instance.work, args=arguments)
        self._process.start()

    def exit_code(self) -> int | None:
        return self._process.exitcode

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Command:
    def __init__(self, command: tuple[str, ...], home: Path, given: Assignment):
        told = {f"RADAR_{name.upper()}": str(value) for name, value in asdict(given).items()}
        told["RADAR_OPTIONS"] = msgspec.json.encode(given.options).decode()
        with (given.folder / OUTPUT).open("ab") as output:
            self._process = subprocess.Popen(
                command,
                cwd=home,
                env=os.environ | told,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def exit_code(self) -> int | None:
        return self._process.poll()

    def stop(self) -> None:
        if hasattr(os, "killpg"):
            # With whatever it started, as a shell script would.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()


class Service:
    """It runs elsewhere, and stops when its token does."""

    def __init__(self, url: str, given: Assignment):
        told = {name: value for name, value in asdict(given).items() if name != "folder"}
        try:
            _request("POST", url, json=told)
        except httpx.HTTPError as error:
            raise InputError(f"the assistant does not answer: {error}") from error

    def exit_code(self) -> int | None:
        return None

    def stop(self) -> None:
        pass


def _request(method: str, url: str, **more: Any) -> httpx.Response:
    secure = url.startswith("https")
    return httpx.request(
        method, url, timeout=ANSWER_SECONDS, verify=secure, trust_env=secure, **more
    ).raise_for_status()
