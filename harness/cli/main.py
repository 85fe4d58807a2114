"""The radar command: gathers every module's commands and translates errors once."""

import importlib
import io
import pkgutil
import sys

import typer

from harness import cli
from ontology.errors import InputError

MISTAKE = 2


def build() -> typer.Typer:
    app = typer.Typer(
        help="Measure whether an assistant helps people do hard work.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for found in pkgutil.iter_modules(cli.__path__):
        module = importlib.import_module(f"{cli.__name__}.{found.name}")
        if hasattr(module, "app"):
            app.add_typer(module.app)
    return app


def main() -> None:
    # Redirected output is otherwise in the locale's code page, which lacks most names' letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        build()(prog_name="radar")
    except InputError as error:
        fail(error)
    except OSError as error:
        fail(InputError(error.strerror or str(error), error.filename))


def fail(error: InputError) -> None:
    print(f"radar: {error}", file=sys.stderr)
    sys.exit(MISTAKE)
