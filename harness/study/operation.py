"""The one definition of a staff operation, for the command line, the console and the API."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_snake

from harness.study.access import Caller, Role
from scenarios.engine.action import declared_in
from scenarios.engine.refusals import Forbidden

if TYPE_CHECKING:
    from harness.runtime.live import Live


@dataclass(frozen=True)
class OperationSpec:
    name: str
    roles: tuple[Role, ...]
    writes: bool


class Operation(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )
    spec: ClassVar[OperationSpec]
    # Whether it may open a study that differs from its certificate.
    amends: ClassVar[bool] = False

    @classmethod
    def permit(cls, caller: Caller) -> None:
        if caller.role not in cls.spec.roles:
            raise Forbidden(f"{cls.spec.name} is not for the role {caller.role}")

    async def run(self, live: "Live", caller: Caller) -> Any:
        """Change the study through `live.record`, and return something that JSON can hold."""
        raise NotImplementedError

    async def finish(self, live: "Live", result: Any) -> Any:
        """Slow work that follows `run`, while other operations take their turns."""
        return result


T = TypeVar("T", bound=type[Operation])


def operation(*roles: Role, writes: bool = True) -> Callable[[T], T]:
    """Declare an operation, served at POST /api/v1/staff/NAME. Those that write take turns."""

    def declare(cls: T) -> T:
        cls.spec = OperationSpec(to_snake(cls.__name__), roles, writes)
        return cls

    return declare


@cache
def operations() -> list[type[Operation]]:
    return declared_in(importlib.import_module("harness.study.operations"), Operation)
