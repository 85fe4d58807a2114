"""Commands that derive their options and help from an operation's definition."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any, get_origin

import typer
from typer import Argument, Option
from typer.core import TyperGroup

from harness.cli.commands import Commands, taking
from harness.cli.options import RUN, Json, StudyFolder, print_json
from harness.cli.staffing import All, ask, whom
from ontology.files.errors import InputError

AT = Option(metavar="TIME", help="14:30 today, or 2027-06-14T09:00; this machine's time zone.")


@dataclass(frozen=True)
class Derived:
    operation: str
    # Prints the reply, given the arguments too.
    show: Callable[[Any, dict[str, Any]], None]
    # The fields that are given by position, and those that the command sets itself.
    positional: tuple[str, ...] = ()
    fixed: Mapping[str, Any] = field(default_factory=dict)
    help: str | None = None


def derived_group(name: str, help: str, commands: Mapping[str, Derived]) -> Commands:
    """Its commands are made when they are called for, as the definitions are slow to import."""

    class Group(TyperGroup):
        def list_commands(self, ctx: Any) -> list[str]:
            return [*commands, *self.commands]

        def get_command(self, ctx: Any, name: str) -> Any:
            return _command(name, commands[name]) if name in commands else self.commands.get(name)

    return Commands(RUN, name, help, cls=Group)


def _command(name: str, derived: Derived) -> Any:
    from harness.workflows.staff import operations

    model = operations()[derived.operation]
    fields = {key: each for key, each in model.model_fields.items() if key not in derived.fixed}
    chooses = {"cohort", "subject"} <= fields.keys()

    def run(study: Path, json: bool, everyone: bool = False, **given: Any) -> None:
        if chooses:
            whom(given["cohort"], given["subject"], everyone)
        if given.get("at"):
            given["at"] = _moment(given["at"])
        done = ask(study, derived.operation, **given, **derived.fixed)
        print_json(done) if json else derived.show(done, given)

    declared: list[tuple[str, Any, Any]] = [("study", StudyFolder, ...), ("json", Json, False)]
    for key, each in fields.items():
        kind: Any = list[str] if get_origin(each.annotation) is tuple else each.annotation
        how = Argument if key in derived.positional else Option
        shown = Annotated[str, AT] if key == "at" else Annotated[kind, how(help=each.description)]
        declared.append((key, shown, ... if each.is_required() else None))
    declared += [("everyone", All, False)] * chooses
    taking(
        run, [Parameter(n, Parameter.KEYWORD_ONLY, annotation=a, default=d) for n, a, d in declared]
    )
    app = typer.Typer(add_completion=False)
    app.command(name, help=derived.help or " ".join((model.__doc__ or "").split()))(run)
    return typer.main.get_command(app)


def _moment(text: str) -> datetime:
    today = "" if "-" in text[:5] else f"{datetime.now().date()}T"
    try:
        return datetime.fromisoformat(today + ("0" * (text[1:2] == ":") + text)).astimezone()
    except (ValueError, OverflowError):
        raise InputError(f"--at {text}: write a time like 14:30 or 2027-06-14T09:00") from None
