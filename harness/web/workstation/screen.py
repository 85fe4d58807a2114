"""One caller's sight of their workspace."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Raw

from harness.runtime.runs import Status
from harness.runtime.service import Service
from harness.study.access import Caller
from scenarios.engine.action import Action
from scenarios.engine.actor import Tool
from scenarios.engine.refusals import Forbidden
from scenarios.engine.views import View

T = TypeVar("T")


@dataclass(frozen=True)
class Screen:
    service: Service
    caller: Caller
    status: Status

    @property
    def owner(self) -> str:
        """Tells this person from any other at the same address, whichever link they hold."""
        run = self.service.run_name(self.caller)
        return f"{self.caller.role}-{self.caller.holder}-{run.began}"

    async def look(self, draw: Callable[[View], T], *tools: Tool) -> T:
        """Draw something from the caller's view, if they have one of these tools."""
        actor = self.service.actor(self.caller)
        if tools and actor.tools.isdisjoint(tools):
            raise Forbidden(f"this needs the {tools[0]} tool, which your condition lacks")
        return await self.service.view(self.caller, draw)

    async def log(self, action: Action) -> Raw:
        """Take the action as the API would, and give its reply."""
        return Raw(await self.service.act(self.caller, action))
