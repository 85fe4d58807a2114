"""Actions as a language model sees them, through MCP or in the LLM agent."""

import inspect
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import BaseModel

from scenarios.engine.action import Action
from scenarios.engine.actor import Actor

# What only the workstation's pages have a use for.
FOR_PAGES = frozenset({"track", "stop_reply"})


@dataclass(frozen=True)
class ModelTool:
    name: str
    description: str
    schema: dict[str, Any]
    read_only: bool


def tools_for(actions: Iterable[type[Action]], actor: Actor) -> list[ModelTool]:
    offered = [action for action in actions if action.spec.name not in FOR_PAGES]
    tools = [
        describe(action.spec.name, action, action.spec.method == "GET")
        for action in offered
        if actor.may(action.spec)
    ]
    # One who only proposes is shown no tool for a step, and so needs its arguments from here.
    could = replace(actor, acts=True)
    steps = [
        f"- {signature(a.spec.name, a)}: {(inspect.getdoc(a) or '').splitlines()[0]}"
        for a in offered
        if could.may(a.spec) and a.spec.writes and a.spec.tool != "assistant"
    ]
    more = "\n".join(["", "", "The actions that a step may name:", *steps])
    return [
        replace(t, description=t.description + more) if t.name == "propose" else t for t in tools
    ]


@cache
def describe(name: str, model: type[BaseModel], read_only: bool) -> ModelTool:
    schema = model.model_json_schema()
    schema.pop("title")
    description = schema.pop("description", "")
    for field in schema["properties"].values():
        field.pop("title", None)
    return ModelTool(name, description, schema, read_only)


def signature(name: str, model: type[BaseModel]) -> str:
    """Such as `add_todo(text: string, mail?: string)`."""
    fields = describe(name, model, False).schema["properties"]
    parts = [
        f"{field}{'' if model.model_fields[field].is_required() else '?'}: {_kind(schema)}"
        for field, schema in fields.items()
    ]
    return f"{name}({', '.join(parts)})"


def _kind(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return "|".join(map(repr, schema["enum"]))
    if "anyOf" in schema:
        return "|".join(dict.fromkeys(_kind(s) for s in schema["anyOf"] if s.get("type") != "null"))
    if schema.get("type") == "array":
        return f"[{_kind(schema.get('items', {}))}]"
    return str(schema.get("type", "object"))
