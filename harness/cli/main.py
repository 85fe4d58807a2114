"""The radar command: gathers every module's commands and translates errors once."""

import importlib
import io
import pkgutil
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from harness import cli
from harness.cli.options import AGENTS, AUTHOR, EVALUATE, RUN
from ontology.files.errors import InputError, from_system

MISTAKE = 2
FIRST_STUDY = ("demo", "try", "init", "certify", "enroll", "serve", "session", "report")
PANELS = (RUN, AUTHOR, AGENTS, EVALUATE)


class InWorkingOrder(TyperGroup):
    def __init__(self, **given: Any):
        super().__init__(**given)
        for name in FIRST_STUDY:
            self.commands[name].rich_help_panel = "Your first study"  # type: ignore[attr-defined]

    def list_commands(self, ctx: Any) -> list[str]:
        def place(name: str) -> tuple[int, str]:
            panel = getattr(self.commands[name], "rich_help_panel", None)
            return PANELS.index(panel) if panel in PANELS else len(PANELS), name

        return [*FIRST_STUDY, *sorted(self.commands.keys() - FIRST_STUDY, key=place)]


def build() -> typer.Typer:
    app = typer.Typer(
        help="Measure whether an assistant helps people do hard work.",
        cls=InWorkingOrder,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for found in pkgutil.iter_modules(cli.__path__):
        module = importlib.import_module(f"{cli.__name__}.{found.name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, rich_help_panel=module.app.rich_help_panel)
    return app


def main() -> None:
    # Redirected output is otherwise in the locale's code page, which lacks most names' letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(build()(prog_name="radar", standalone_mode=False))
    except typer.Abort:
        sys.exit(1)
    except typer.TyperException as error:
        # With no arguments the help has been printed, and there is no message.
        if message := error.format_message():
            fail(InputError(f"{message.rstrip('.')} (see --help)"))
        sys.exit(MISTAKE)
    except InputError as error:
        fail(error)
    except OSError as error:
        fail(from_system(error))


def fail(error: InputError) -> None:
    print(f"radar: {error}", file=sys.stderr)
    sys.exit(MISTAKE)
