"""Workers: processes that make calls for this one, and may die in them.

On Linux a worker is forked from a template, a new interpreter that has only imported some modules.
So it starts in milliseconds and shares their memory, yet holds nothing of this process. The
standard fork server listens on a socket, by which confined code could get itself a free process.
"""

import atexit
import gc
import importlib
import io
import multiprocessing
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
# For workers to end in good order once the process that they work for has gone.
LEAVING_SECONDS = 2
_templates: dict[tuple[str, ...], "_Template"] = {}
_forking = threading.Lock()


class Died(Exception):
    """The worker's process ended without an answer."""


class _PlainValues(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        raise pickle.UnpicklingError(name)


def without_secrets() -> dict[str, str]:
    """The environment, less what opens a study's database or a sealed scenario."""
    return {k: v for k, v in os.environ.items() if not k.startswith(("PG", "RADAR_PASSPHRASE"))}


class Worker:
    """Calls, arguments and results are pickled. What it prints goes to standard error."""

    def __init__(self, preload: tuple[str, ...] = (), environ: Mapping[str, str] | None = None):
        self.pipe, theirs = multiprocessing.Pipe()
        # The keys of the calls that it has yet to answer.
        self.pending: set[Any] = set()
        with theirs:
            self._kill = _fork(preload, theirs) if sys.platform == "linux" else _spawn(theirs)
        self.tell(partial(_move_in, Path.cwd(), sys.path, dict(environ or os.environ)))

    def tell(self, call: Callable[[], Any]) -> None:
        """A call that needs no answer."""
        self._send(None, call, False, False)

    def give(self, key: Any, call: Callable[[], Any], threaded: bool = False) -> None:
        """A threaded call lets the worker take further calls meanwhile."""
        self.pending.add(key)
        self._send(key, call, threaded, True)

    def _send(self, *message: Any) -> None:
        # If it has died, `answer` says so.
        with suppress(ConnectionError):
            self.pipe.send(message)

    def answer(self, plain: bool = False) -> tuple[Any, Any]:
        """The key and result of the next call to finish. Raises what the call raised, or Died.
        Take only `plain` values from a confined worker: any other pickle can run code here."""
        try:
            reply = io.BytesIO(self.pipe.recv_bytes())
            key, result, error = (_PlainValues if plain else pickle.Unpickler)(reply).load()
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Died from None
        self.pending.remove(key)
        if error:
            raise error
        return key, result

    def close(self, kill: bool = False) -> None:
        """An idle worker ends in good order. One at work is killed, with whatever it started."""
        if not self.pipe.closed and (kill or self.pending):
            with suppress(ProcessLookupError):
                self._kill()
        self.pipe.close()


class Pool(ThreadPoolExecutor):
    """Unlike in a ProcessPoolExecutor, a worker that dies fails only its own call."""

    def __init__(self, size: int, preload: tuple[str, ...] = ()):
        super().__init__(size)
        self._preload, self._own = preload, threading.local()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> "Future[T]":
        return super().submit(self._call, partial(fn, *args, **kwargs))

    def _call(self, call: Callable[[], T]) -> T:
        if not hasattr(self._own, "worker"):
            self._own.worker = Worker(self._preload)
        try:
            self._own.worker.give(None, call)
            return self._own.worker.answer()[1]
        except Died:
            vars(self._own).pop("worker").close()
            raise


class _Template:
    def __init__(self, preload: tuple[str, ...]):
        self.socket, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as p; p.be_template()", *preload],
                stdin=theirs.fileno(),
                stdout=2,
                env=without_secrets() | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Ctrl-C is for this process, which stops its workers in good order. In a session
                # of their own, Linux would give them an equal share however nice they were.
                process_group=0,
            )
        # At exit, so that a command has not ended until its workers have.
        weakref.finalize(self, _dismiss, self.socket, self.process)


def _dismiss(ours: socket.socket, template: "subprocess.Popen[bytes]") -> None:
    ours.close()
    template.wait()


def _fork(preload: tuple[str, ...], theirs: Any) -> Callable[[], None]:
    with _forking:
        if preload not in _templates or _templates[preload].process.poll() is not None:
            _templates[preload] = _Template(preload)
        socket.send_fds(_templates[preload].socket, [b"."], [theirs.fileno()])
        pid = _templates[preload].socket.recv(20)
    if not pid:
        raise OSError("no worker process could be started")
    return partial(os.killpg, int(pid), signal.SIGKILL)


def be_template() -> None:
    """Fork a worker for each pipe that arrives, until the process at the other end has gone."""
    # A service manager stops every process at once, and the workers' work may have to finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    atexit.register(_leave_quickly)
    for name in sys.argv[1:]:
        importlib.import_module(name)
    # As the gc module advises before a fork: a worker's collector would copy every shared page.
    gc.freeze()
    requests, workers = socket.socket(fileno=os.dup(0)), list[int]()
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    with suppress(ConnectionError):
        while pipes := socket.recv_fds(requests, 1, 1)[1]:
            workers = _running(workers)
            if not (pid := os.fork()):
                requests.close()
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
                os.set_inheritable(pipes[0], False)
                _serve(Connection(pipes[0]))
                return
            os.setpgid(pid, pid)
            os.close(pipes[0])
            workers.append(pid)
            requests.send(b"%d" % pid)
    give_up = time.monotonic() + LEAVING_SECONDS
    while (workers := _running(workers)) and time.monotonic() < give_up:
        time.sleep(0.005)
    for pid in workers:
        os.killpg(pid, signal.SIGKILL)


def _leave_quickly() -> None:
    """The last thing at exit. Taking the modules apart would cost a worker 30 ms."""
    # A user's code may keep a log of its own. What the template holds is frozen, and not listed.
    for each in (*gc.get_objects(), sys.stdout, sys.stderr):
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(ValueError, OSError):
                each.flush()
    os._exit(0)


def _running(workers: list[int]) -> list[int]:
    return [pid for pid in workers if not os.waitpid(pid, os.WNOHANG)[0]]


def _spawn(theirs: Any) -> Callable[[], None]:
    process = multiprocessing.get_context("spawn").Process(target=_serve_spawned, args=[theirs])
    process.start()
    if sys.platform == "win32":
        return process.kill
    return partial(os.killpg, process.pid or 0, signal.SIGKILL)


def _serve_spawned(pipe: Connection) -> None:
    if sys.platform != "win32":
        os.setsid()
    os.dup2(2, 1)
    _serve(pipe)


def _move_in(folder: Path, path: list[str], environ: dict[str, str]) -> None:
    os.chdir(folder)
    sys.path[:] = path
    os.environ.clear()
    os.environ.update(environ)


def _serve(pipe: Connection) -> None:
    sending = threading.Lock()

    def answer(key: Any, call: Callable[[], Any]) -> None:
        try:
            reply = pickle.dumps((key, call(), None))
        except Exception as error:
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
            reply = pickle.dumps((key, None, error))
        with sending, suppress(ConnectionError):
            pipe.send_bytes(reply)

    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            key, call, threaded, answered = pipe.recv()
            if not answered:
                call()
            elif threaded:
                threading.Thread(target=answer, args=(key, call), daemon=True).start()
            else:
                answer(key, call)
