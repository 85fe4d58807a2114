"""One assistant, for one subject and one session, in a process of its own."""

import os
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import msgspec

from harness.agents.assistant import assist, check_version, declared_version, load
from harness.agents.client import Finished
from harness.agents.http_client import HttpClient

OUTPUT = "output.log"
DENIED = "permission denied"


@dataclass(frozen=True)
class Assignment:
    """What an instance is told."""

    url: str
    token: str
    subject: str
    session: int
    folder: Path
    seed: str
    options: Mapping[str, Any]


class SessionClient(HttpClient):
    """It finishes with its session. The next one gets a new process."""

    def __init__(self, given: Assignment):
        super().__init__(given.url, given.token, given.folder, given.options, given.seed)
        self._assigned = given.session

    def _while_idle(self, status: dict[str, Any]) -> None:
        if status["phase"] in ("waiting", "finished"):
            raise Finished

    def _enter(self, session: int) -> None:
        if session != self._assigned:
            raise Finished
        self._session = session


def work(function: str, version: str | None, home: Path, given: Assignment) -> None:
    assistant = load(function, home)
    check_version(version, declared_version(assistant))
    client = SessionClient(given)
    dealt_with = client.cursor

    @contextmanager
    def remembering() -> Iterator[None]:
        nonlocal dealt_with
        try:
            yield
            dealt_with = client.cursor
        except Exception:
            # The same news would only crash the next instance too.
            dealt_with = client.cursor
            raise
        finally:
            client.save(dealt_with)

    assist(client, assistant, remembering)


def run_command(command: tuple[str, ...], home: Path, given: Assignment) -> int:
    told = {f"RADAR_{name.upper()}": str(value) for name, value in asdict(given).items()}
    told["RADAR_OPTIONS"] = msgspec.json.encode(given.options).decode()
    return subprocess.run(command, cwd=home, env=os.environ | told, check=False).returncode


def version_of_function(function: str, home: Path) -> str | None:
    return declared_version(load(function, home))


def version_of_command(command: tuple[str, ...], home: Path) -> str | None:
    """The last word of the first line that `--version` prints, as most programs have it."""
    done = subprocess.run([*command, "--version"], cwd=home, capture_output=True, check=False)
    complaints = done.stderr.decode(errors="replace").splitlines()
    if done.returncode and (refused := [line for line in complaints if DENIED in line.lower()]):
        raise PermissionError(refused[-1])
    words = done.stdout.decode(errors="replace").strip().partition("\n")[0].split()
    return words[-1] if words else None


def in_folder(
    folder: Path, confine: Callable[[], None] | None, call: Callable[[], Any]
) -> tuple[Any, str | None]:
    """Make a worker ready for the assistant's code, and call it. Gives its result and its error."""
    with (folder / OUTPUT).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.stdout = sys.stderr
    if hasattr(os, "nice"):
        # However hard it works, the service comes first.
        os.nice(10)
    if confine:
        (folder / ".tmp").mkdir(exist_ok=True)
        os.environ["TMPDIR"] = str(folder / ".tmp")
        confine()
    try:
        return call(), None
    except Exception as error:
        traceback.print_exc()
        return None, str(error)
