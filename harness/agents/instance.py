"""One assistant in Python, for one subject and one session, in a process of its own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from harness.agents.assistant import assist, check_version, declared_version, load
from harness.agents.client import Finished
from harness.agents.http_client import HttpClient
from ontology.files.errors import InputError

OUTPUT = "output.log"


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
        self._session = given.session

    def _while_idle(self, status: dict[str, Any]) -> None:
        if status["phase"] in ("waiting", "finished"):
            raise Finished

    def _enter(self, session: int) -> None:
        if session != self._session:
            raise Finished


def work(function: str, version: str | None, home: Path, given: Assignment) -> None:
    _stand_apart(given.folder / OUTPUT)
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


def report_version(function: str, home: Path, pipe: Connection) -> None:
    """Send the declared version, or the error that loading gave."""
    try:
        pipe.send(declared_version(load(function, home)))
    except InputError as error:
        pipe.send(InputError(str(error)))


def _stand_apart(output: Path) -> None:
    with output.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    # Ctrl-C is for the server, which stops its instances in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # However hard it works, the service comes first.
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
