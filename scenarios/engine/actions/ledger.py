"""What an assistant or agent reports of itself: its knowledge, model calls, cost and outages."""

from datetime import date
from functools import partial
from typing import Annotated, Any

from msgspec import Struct
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ontology.records import Fact
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.assistant import loggable
from scenarios.engine.actions.mail import Body, Done
from scenarios.engine.decide import SPENDING, spent
from scenarios.engine.turn import Turn
from scenarios.engine.views import View

Name = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**12)]
Nested = Annotated[dict[str, Any], AfterValidator(partial(loggable, deepest=50))]


class Spending(Struct, frozen=True):
    spent: float
    # Both are None without a cap.
    cap: float | None
    left: float | None


def _spending(total: float, cap: float | None) -> Spending:
    return Spending(total, cap, None if cap is None else max(0.0, round(cap - total, 9)))


@action("POST /knowledge", None, writes=False)
class LogKnowledge(Action):
    """Record something that you know or have learned, for the evaluators. Nothing else changes."""

    text: str = Field(min_length=1, max_length=20_000)
    item: Name | None = None
    """The id of an item that you logged before, if this edits it."""
    created: date | None = None
    """When it was learned, if not just now."""
    author: Name = ""
    """Who it came from, such as the user, a developer or wargaming."""
    tool: Name = ""
    """The tool or interface through which it came."""
    algorithm: Name = ""
    """The learning algorithm, if any."""

    def handle(self, turn: Turn) -> Done:
        return Done(self.item or f"knowledge-{turn.events[0].position}")


class Exchange(BaseModel):
    """A request and its reply, told by what they add to your call before."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    number: Count
    """One more than that of the call before, from 1."""
    setup: Nested = Field({})
    """Whichever have changed of `model`, `system`, `tools` and `settings`."""
    keeps: Count = 0
    """How many of that call's messages, its response included, this request begins with."""
    messages: list[Nested] = Field([])
    """Those that follow them, in pydantic-ai's form."""
    response: Nested


@action("POST /model-calls", None, writes=False)
class LogModelCall(Action):
    """Record one call to a language model. The answer says how much you may still spend."""

    model: Name = ""
    prompt: Body = ""
    reply: Body = ""
    latency: float = Field(0, ge=0, le=10**6)
    """In seconds."""
    cost: float = Field(0, ge=0, le=10**9)
    """In the study's currency."""
    input_tokens: Count = 0
    output_tokens: Count = 0
    cached_tokens: Count = 0
    """Of the input, those that the provider had cached."""
    retries: Count = 0
    """Attempts that failed before this one."""
    malformed: Count = 0
    """Tool calls in the reply that named no tool, or whose arguments did not fit it."""
    cut: bool = False
    """Whether the reply was cut off for its length."""
    stopped: bool = False
    """Whether you gave the reply up, so that its tokens are an estimate."""
    exchange: Exchange | None = None

    def handle(self, turn: Turn) -> Spending:
        # The call that breaks the cap is logged too: that money is gone.
        id = f"spending:{turn.actor.role}"
        total = round(spent(turn.known, turn.actor) + self.cost, 9)
        if self.cost:
            turn.enter([Fact(id, "type", SPENDING), Fact(id, "cost", total)])
        return _spending(total, turn.actor.cap)


@action("POST /outage", None, role="assistant", writes=False, logged=False)
class ReportOutage(Action):
    """Say that you cannot work, as when your provider is down, or that you are back.

    The subject and the monitor see it at once, and the time between counts as time without you.
    """

    reason: str | None = Field(None, min_length=1, max_length=500)
    """Why, for the experimenter. Leave it out to say that you are back."""

    def handle(self, turn: Turn) -> Done:
        outage = turn.state.outage
        if self.reason != (outage.reason if outage else None):
            turn.emit("outage", {"reason": self.reason})
        return Done("out" if self.reason else "back")


@action("GET /spending", None, logged=False)
class ViewSpending(ReadAction):
    """Show what your logged model calls have cost, and your cap. At the cap you can do no more."""

    def read(self, view: View) -> Spending:
        return _spending(spent(view.known, view.actor), view.actor.cap)
