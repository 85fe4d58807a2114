"""Rebuilding each request to a model, whole, from a log that holds only what each one added."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from scenarios.engine.actions.ledger import Exchange, LogModelCall
from scenarios.engine.events import Event

# Its position in the log, its actor and its arguments.
LoggedCall = tuple[int, str, dict[str, Any]]
TITLES = {"user-prompt": "sent", "text": "reply", "tool-call": "calls", "tool-return": "result of"}


class WholeExchange(Struct, frozen=True):
    position: int
    actor: str
    model: str
    system: str
    tools: list[dict[str, Any]]
    settings: dict[str, Any]
    # In pydantic-ai's form, as is the response.
    messages: list[dict[str, Any]]
    response: dict[str, Any]


def model_calls(events: Iterable[Event]) -> list[LoggedCall]:
    wanted = "acted", LogModelCall.spec.name
    return [(e.position, e.actor, e.data) for e in events if (e.kind, e.cause) == wanted]


def _logged(calls: Iterable[LoggedCall]) -> Iterator[tuple[int, str, Exchange]]:
    for position, actor, data in calls:
        if data.get("exchange"):
            yield position, actor, Exchange(**data["exchange"])


def exchanges(calls: Iterable[LoggedCall]) -> Iterator[WholeExchange]:
    # By number, as an assistant that was killed goes on from the last call that it remembers.
    earlier: dict[tuple[str, int], tuple[dict[str, Any], list[dict[str, Any]]]] = {}
    blank: dict[str, Any] = {"model": "", "system": "", "tools": [], "settings": {}}
    for position, actor, given in _logged(calls):
        setup, history = earlier.get((actor, given.number - 1), (blank, []))
        setup = {name: given.setup.get(name, value) for name, value in setup.items()}
        messages = history[: given.keeps] + given.messages
        earlier[actor, given.number] = setup, [*messages, given.response]
        yield WholeExchange(position, actor, messages=messages, response=given.response, **setup)


def readable(calls: Iterable[LoggedCall]) -> Iterator[str]:
    """A paragraph for each part of each message, in the order in which they were logged."""
    for position, _, given in _logged(calls):
        if "system" in given.setup:
            yield f"[{position}] system: {given.setup['system']}"
        for message in (*given.messages, given.response):
            for part in message.get("parts", ()):
                kind = part.get("part_kind")
                title = f"{TITLES.get(kind, kind)} {part.get('tool_name', '')}".strip()
                yield f"[{position}] {title}: {part.get('content', part.get('args', ''))}"
