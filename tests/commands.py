"""Running `radar` in a process of its own, without importing its libraries every time.

A template process imports the libraries, and none of our code, and forks once for each command.
The command then starts, prints and exits as it does in a new interpreter.
"""

import gc
import importlib
import json
import os
import runpy
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

LIBRARIES = (
    "alembic.command fastapi httpx jinja2 matplotlib.backends.backend_svg matplotlib.figure "
    "openpyxl pandas pyarrow.parquet pydantic rdflib rich.table scipy.stats sqlalchemy "
    "statsmodels.api statsmodels.formula.api typer yaml"
)


class Template:
    """Runs one command at a time."""

    def __init__(self):
        self.process, self.environ = None, dict(os.environ)

    def fits(self):
        """Forking is safe only on Linux, and an interpreter reads its variables only once."""
        changed = self.environ.items() ^ os.environ.items()
        return sys.platform == "linux" and not any(name.startswith("PYTHON") for name, _ in changed)

    def run(self, arguments):
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=self.environ,
            process_group=0,
        )
        with tempfile.TemporaryDirectory() as folder:
            outputs = [Path(folder, name) for name in ("stdout", "stderr")]
            request = [arguments, Path.cwd(), dict(os.environ), outputs]
            try:
                print(json.dumps(request, default=str), file=self.process.stdin, flush=True)
                code = int(self.process.stdout.readline())
            except BaseException:
                # After a timeout, its late answer must not pass for the next command's.
                self.close()
                raise
            texts = (output.read_text(encoding="utf-8") for output in outputs)
            return subprocess.CompletedProcess(arguments, code, *texts)

    def close(self):
        if self.process:
            with self.process, suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process = None


def become_command(arguments, folder, environ, outputs):
    for number, path in enumerate([os.devnull, *outputs]):
        with Path(path).open("wb" if number else "rb") as file:
            os.dup2(file.fileno(), number)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environ)
    sys.path.insert(0, folder)
    sys.argv[1:] = arguments
    runpy.run_module("harness", run_name="__main__", alter_sys=True)
    sys.exit()


if __name__ == "__main__":
    for name in LIBRARIES.split():
        importlib.import_module(name)
    gc.freeze()
    for line in sys.stdin:
        if not (pid := os.fork()):
            become_command(*json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
