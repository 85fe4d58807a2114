"""Conditions: the tools and the assistant that a subject gets."""

from typing import Literal

from scenarios.engine.action import TOOLS, Actor, Tool
from scenarios.format import Part

OFFICE_TOOLS: tuple[Tool, ...] = ("mail", "web", "planner", "todo", "briefing")


class Assistant(Part):
    kind: Literal["software", "person"] = "software"
    version: str | None = None
    """The release under test, which certifying freezes."""
    tools: tuple[Tool, ...] = OFFICE_TOOLS
    """The specialists that are turned on."""
    acts: bool = False
    """Whether it may act by itself, or only propose."""
    learned: str | None = None
    """What wargaming taught it: a folder in the study."""


class Condition(Part):
    description: str = ""
    tools: tuple[Tool, ...] = OFFICE_TOOLS
    assistant: Assistant | None = None
    training: str | None = None
    """A scenario folder in the study, if this condition has a training of its own."""

    def actor(self, role: str) -> Actor:
        shared = TOOLS & {"assistant"} if self.assistant else frozenset()
        if role == "subject":
            return Actor("subject", frozenset(self.tools) | shared)
        if self.assistant is None:
            return Actor("assistant", frozenset(), acts=False)
        return Actor("assistant", frozenset(self.assistant.tools) | shared, self.assistant.acts)


PRESETS = {
    "TC1": Condition(description="An assistant without learning", assistant=Assistant()),
    "TC2": Condition(
        description="An assistant with learning", assistant=Assistant(learned="learned")
    ),
    "TC3": Condition(description="Conventional tools alone"),
    "TC4": Condition(
        description="A human assistant", assistant=Assistant(kind="person", acts=True)
    ),
}
