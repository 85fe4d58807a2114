"""The one definition of an action, from which every adapter derives its own."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any, ClassVar, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_snake

from scenarios.engine.actor import Spec, Tool
from scenarios.engine.turn import Turn
from scenarios.engine.views import View


class Action(BaseModel):
    """Its docstring and fields are what a person or a model reads to use it."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )
    spec: ClassVar[Spec]

    def handle(self, turn: Turn) -> Any:
        """Emit events through `turn` and return a msgspec Struct, or raise Refused."""
        raise NotImplementedError

    @classmethod
    def result_type(cls) -> Any:
        return get_type_hints(cls.handle)["return"]


class ReadAction(Action):
    """An action whose answer comes from a view alone, so that it cannot give the truth away."""

    def read(self, view: View) -> Any:
        raise NotImplementedError

    def handle(self, turn: Turn) -> Any:
        return self.read(turn.view)

    @classmethod
    def result_type(cls) -> Any:
        return get_type_hints(cls.read)["return"]


A = TypeVar("A", bound=type[Action])


def action(
    route: str,
    tool: Tool | None,
    *,
    role: str | None = None,
    writes: bool | None = None,
    logged: bool = True,
) -> Callable[[A], A]:
    """Declare an action: its REST route under /api/v1, and the tool and role that it needs."""
    method, path = route.split()

    def declare(cls: A) -> A:
        changes = method != "GET" if writes is None else writes
        cls.spec = Spec(to_snake(cls.__name__), method, path, tool, role, changes, logged)
        return cls

    return declare


def declared_in(package: ModuleType, base: type = Action) -> list[Any]:
    """The declared subclasses of `base` in a package's modules, so a new one needs no list."""
    found: list[Any] = []
    for entry in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for cls in vars(importlib.import_module(entry.name)).values():
            if isinstance(cls, type) and issubclass(cls, base) and "spec" in vars(cls):
                found += [cls] if cls.__module__ == entry.name else []
    return found


@cache
def core_actions() -> list[type[Action]]:
    return declared_in(importlib.import_module("scenarios.engine.actions"))
