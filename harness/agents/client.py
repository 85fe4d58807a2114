"""The client: one interface to a subject's workspace, live or on the virtual clock."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from harness.agents.news import News
from ontology.files.errors import InputError
from ontology.records import Records
from ontology.vocabulary import did_you_mean
from scenarios.domain import actions_of
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor, Tool
from scenarios.engine.refusals import NotFound, checked
from scenarios.format.scenario import Scenario

R = TypeVar("R")
Result = TypeVar("Result", covariant=True)
# Even with no news, `listen` comes round this often, so that deadlines can be met.
QUIET_SECONDS = 60


class Gives(Protocol[Result]):
    """An action, seen by what it answers."""

    def handle(self, turn: Any) -> Result: ...


class Finished(BaseException):
    """The last session is over. `except Exception` lets it through, so that every loop ends."""


class ProviderError(Exception):
    """Raise this when a model's provider fails. A batch tries the run again, and counts it apart
    from the agent's own crashes."""


class ModelRefused(InputError):
    """No request to a model can succeed, as with a wrong key, name or setting. A batch stops."""


class Identity(Struct, frozen=True):
    """Who you are in the scenario, and what you may do there."""

    role: Literal["subject", "assistant"]
    tools: list[Tool]
    # False for an assistant that may only propose.
    acts: bool
    title: str
    # What the subject is told before starting, in Markdown.
    instructions: str
    # The subject's mail address.
    address: str
    domain: str | None

    @property
    def actor(self) -> Actor:
        return Actor(self.role, frozenset(self.tools), self.acts)


class Known(Struct, frozen=True):
    """Records as they travel."""

    part: str
    # By id; null for one that is gone.
    changes: dict[str, dict[str, Any] | None]
    base: list[dict[str, Any]] | None = None
    # For each class, itself and those above it.
    ancestors: dict[str, list[str]] = {}


def identity(scenario: Scenario, actor: Actor) -> Identity:
    about = scenario.about
    tools = sorted(actor.tools)
    return Identity(
        actor.role, tools, actor.acts, about.title, about.instructions, about.address, about.domain
    )


class Client(ABC):
    """Every action is a method: `client.read_mail(id="m3")`. `client.do(ReadMail(id="m3"))` is
    the same, checked by type checkers. A call that cannot be done raises `Refused`."""

    me: Identity
    # The condition's `options`, or those given to `radar simulate`.
    options: Mapping[str, Any]
    # Seed your own random draws with this, and runs repeat.
    seed: str
    # Yours alone, and kept between sessions. Whatever JSON can hold.
    memory: dict[str, Any]
    # Where the news has got to.
    cursor: str = ""
    # False on the virtual clock, where nobody waits for you.
    live: bool = False

    @abstractmethod
    def do(self, action: Gives[R]) -> R:
        """Take an action. During a pause or between sessions, it waits."""

    @abstractmethod
    def wait(self, seconds: float = QUIET_SECONDS) -> News:
        """The news since last time, as soon as there is any, or none after `seconds` of work."""

    @abstractmethod
    def known(self) -> Records:
        """A copy of what the subject knows as data. It needs the planner tool."""

    @property
    @abstractmethod
    def folder(self) -> Path:
        """Yours alone, and kept between sessions. It starts as a copy of what was learned."""

    def think(self, seconds: float) -> None:  # noqa: B027
        """Spend time on the virtual clock. Live, thinking has already taken its time."""

    def save(self) -> None:  # noqa: B027
        """Live, keep `memory` now, in case the process is killed before the news is dealt with."""

    def show_reply(self, text: str | None) -> None:  # noqa: B027
        """Show the subject your reply so far, or with "" that you are at work, at least every
        10 s. It is not logged: when it is whole, `chat` it and show None."""

    def watch(self, callback: Callable[[News], None]) -> None:  # noqa: B027
        """Live, call this from another thread when news comes, so that you can break off long
        work. `wait` still gives the same news."""

    def listen(self, seconds: float = QUIET_SECONDS) -> Iterator[News]:
        """News as it comes, until the last session ends. After a quiet spell it is empty."""
        try:
            while True:
                yield self.wait(seconds)
        except Finished:
            return

    @cached_property
    def actions(self) -> Mapping[str, type[Action]]:
        """Every action of the scenario. `me.actor.may(action.spec)` says which are yours."""
        return actions_of(self.me.domain)

    def call(self, name: str, arguments: Mapping[str, Any]) -> Any:
        """Take an action by its name."""
        if name not in self.actions:
            raise NotFound(f"there is no action {name!r}{did_you_mean(name, self.actions)}")
        return self.do(checked(self.actions[name].model_validate, arguments))

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_") or name in ("me", "actions"):
            raise AttributeError(name)
        if name not in self.actions:
            raise AttributeError(f"there is no action {name!r}{did_you_mean(name, self.actions)}")
        return lambda **arguments: self.call(name, arguments)
