"""Rebuilding each request to a model, whole, from a log that holds only what each one added."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from scenarios.engine.actions.ledger import LogModelCall
from scenarios.engine.events import Event


class ModelExchange(Struct, frozen=True):
    position: int
    actor: str
    model: str
    system: str
    tools: list[dict[str, Any]]
    settings: dict[str, Any]
    # In pydantic-ai's form, as is the response.
    messages: list[dict[str, Any]]
    response: dict[str, Any]


def is_model_call(event: Event) -> bool:
    return (event.kind, event.cause) == ("acted", LogModelCall.spec.name)


def exchanges(events: Iterable[Event]) -> Iterator[ModelExchange]:
    # By number, as an assistant that was killed goes on from the last call that it remembers.
    earlier: dict[tuple[str, int], tuple[dict[str, Any], list[dict[str, Any]]]] = {}
    blank: dict[str, Any] = {"model": "", "system": "", "tools": [], "settings": {}}
    for event in filter(is_model_call, events):
        if given := LogModelCall(**event.data).exchange:
            setup, history = earlier.get((event.actor, given.number - 1), (blank, []))
            setup = {name: given.setup.get(name, value) for name, value in setup.items()}
            messages = history[: given.keeps] + given.messages
            earlier[event.actor, given.number] = setup, [*messages, given.response]
            yield ModelExchange(
                event.position, event.actor, messages=messages, response=given.response, **setup
            )
