"""The Typer app that holds a module's commands, and options that come in groups."""

from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any

import typer

# Where the output goes is listed after the other options.
LAST = ("csv", "html", "json")


class Commands(typer.Typer):
    """With a name they are called as `radar NAME COMMAND`, and without as `radar COMMAND`.

    A command's parameter whose type is a dataclass stands for an option for each of its fields.
    """

    def __init__(self, panel: str, name: str | None = None, help: str | None = None, **more: Any):
        super().__init__(name=name, help=help, rich_help_panel=panel, no_args_is_help=True, **more)

    def command(self, name: str | None = None, **more: Any) -> Callable[[Any], Any]:
        more.setdefault("rich_help_panel", None if self.info.name else self.rich_help_panel)
        register = super().command(name, **more)
        return lambda function: register(_with_groups(function))


def _with_groups(command: Any) -> Any:
    own = signature(command).parameters
    groups: dict[str, Any] = {n: p.annotation for n, p in own.items() if is_dataclass(p.annotation)}

    @wraps(command)
    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field.name: given.pop(field.name) for field in fields(group)})
        command(**given)

    parts = (signature(groups[n]).parameters.values() if n in groups else [own[n]] for n in own)
    return taking(run, [each for part in parts for each in part])


def taking(run: Any, parameters: Sequence[Parameter]) -> Any:
    """Have Typer see these parameters in a function that takes any keywords."""
    ordered = sorted(parameters, key=lambda each: each.name in LAST)
    run.__annotations__ = {each.name: each.annotation for each in ordered}
    run.__signature__ = Signature([each.replace(kind=Parameter.KEYWORD_ONLY) for each in ordered])
    return run
