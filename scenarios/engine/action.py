"""The one definition of an action, from which every door derives its own."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, get_args, get_type_hints

import msgspec
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_snake

from ontology.files.errors import InputError

if TYPE_CHECKING:
    from scenarios.engine.turn import Turn
    from scenarios.format.scenario import Scenario

Tool = Literal["mail", "web", "planner", "todo", "briefing", "assistant"]
TOOLS: frozenset[Tool] = frozenset(get_args(Tool))


class Refused(InputError):
    """An action cannot be done. The message says how to correct it."""


class NotFound(Refused):
    pass


class Forbidden(Refused):
    pass


class NotNow(Refused):
    """Right in itself, but not in this state: no session is running, for instance."""


@dataclass(frozen=True, slots=True)
class Actor:
    role: Literal["subject", "assistant"]
    tools: frozenset[Tool] = TOOLS
    # An assistant that may only propose can look, but not change anything.
    acts: bool = True
    # The most that its model calls may cost, over all sessions.
    cap: float | None = None

    def may(self, spec: "Spec") -> bool:
        return (
            (spec.tool is None or spec.tool in self.tools)
            and spec.role in (None, self.role)
            and (self.acts or not spec.writes)
        )


SUBJECT = Actor("subject")


@dataclass(frozen=True, slots=True)
class Spec:
    name: str
    method: str
    path: str
    tool: Tool | None
    role: str | None
    writes: bool
    logged: bool


class Action(BaseModel):
    """Its docstring and fields are what a person or a model reads to use it."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )
    spec: ClassVar[Spec]

    def handle(self, turn: "Turn") -> Any:
        """Emit events through `turn` and return a msgspec Struct, or raise Refused."""
        raise NotImplementedError

    @classmethod
    def result_type(cls) -> Any:
        return get_type_hints(cls.handle, localns={"Turn": Any})["return"]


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


def invalid(error: ValidationError) -> Refused:
    """Each wrong argument by name, in one line."""
    # `errors()` would build all of them, ten times as slowly, and there may be 200,000.
    every = error.json(include_url=False, include_context=False, include_input=False)
    first = map(msgspec.json.decode, msgspec.json.decode(every, type=list[msgspec.Raw])[:10])
    problems = [(".".join(map(str, e["loc"])), e["msg"]) for e in first]
    return Refused("; ".join(f"{place}: {why}" if place else why for place, why in problems))


def parse_action(scenario: "Scenario", name: str, arguments: Mapping[str, Any]) -> Action:
    if name not in scenario.actions:
        raise NotFound(f"there is no action {name!r}; there are {', '.join(scenario.actions)}")
    try:
        return scenario.actions[name].model_validate(arguments)
    except ValidationError as error:
        raise invalid(error) from error
