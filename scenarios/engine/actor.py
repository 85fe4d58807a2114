"""Who acts, and which actions they may take."""

from dataclasses import dataclass
from typing import Literal, get_args

Tool = Literal["mail", "web", "planner", "todo", "briefing", "assistant"]
TOOLS: frozenset[Tool] = frozenset(get_args(Tool))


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
