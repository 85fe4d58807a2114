"""A process that makes calls for this one, and may die in them."""

import atexit
import gc
import io
import multiprocessing
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from harness.agents.assistant import is_foreign, module_of


class Died(Exception):
    """The worker's process ended without an answer."""


def may_fork(functions: Iterable[str | None]) -> bool:
    """Whether a copy of this process would run them as a new interpreter would, which is slower
    to start. Another thread, even a library's native one, may hold a lock. A user's module may
    have opened a connection, seeded a generator or started a GPU as it was imported."""
    if sys.platform != "linux":
        return False
    if any(name and is_foreign(name) and module_of(name) in sys.modules for name in functions):
        return False
    try:
        return len(_numbers("task")) == 1
    except OSError:
        return False


def _numbers(kind: str) -> list[int]:
    return [int(each.name) for each in Path("/proc/self", kind).iterdir()]


class Worker:
    """Calls `function` with each set of arguments that it is given. Only a forked worker's
    `function` need not be picklable."""

    def __init__(self, function: Callable[..., Any], fork: bool):
        context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        self.pipe, theirs = context.Pipe()
        arguments = function, theirs, fork, gc.get_threshold()
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        self._busy = False
        # A copy must not finalise this process's garbage, such as a connection to a database.
        gc.freeze()
        try:
            self._process.start()
        finally:
            gc.unfreeze()
            theirs.close()

    def give(self, *arguments: Any) -> None:
        # If it is dead, `result` says so.
        with suppress(ConnectionError):
            self.pipe.send(arguments)
        self._busy = True

    def result(self) -> Any:
        try:
            result, error = self.pipe.recv()
        except (EOFError, OSError):
            raise Died from None
        self._busy = False
        if error:
            raise error
        return result

    def dismiss(self) -> None:
        """An idle worker ends in good order, and one at work is stopped."""
        self.pipe.close()
        if self._busy:
            self._process.kill()

    def close(self) -> None:
        self.dismiss()
        self._process.join()


def _serve(function: Callable[..., Any], pipe: Connection, forked: bool, thresholds: Any) -> None:
    gc.set_threshold(*thresholds)
    # It is a daemon only so that its parent's exit ends it. An agent may start processes.
    multiprocessing.current_process().daemon = False
    # What an agent prints must stay out of a command's results.
    os.dup2(2, 1)
    sys.stdout = sys.stderr = sys.__stderr__
    if forked:
        _disinherit(keep=pipe.fileno())
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), None))
            except Exception as error:
                error.add_note(f"In the worker:\n{traceback.format_exc()}")
                pipe.send((None, error))
    if forked:
        _finish()


def _disinherit(keep: int) -> None:
    """Let go of the parent's locks, connections, pipes and duties at exit."""
    # Not closed, or an inherited object could later use or close another file of that number.
    nothing = os.open(os.devnull, os.O_RDONLY)
    for descriptor in _numbers("fd"):
        if descriptor > 2 and descriptor not in (keep, nothing):
            os.dup2(nothing, descriptor, inheritable=False)
    atexit._clear()


def _finish() -> None:
    """What a new interpreter does at its exit, and a fork skips: an agent may keep its own log."""
    atexit._run_exitfuncs()
    # The parent's objects are frozen, and so are not among these.
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(ValueError, OSError):
                each.flush()
