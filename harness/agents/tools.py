"""Actions as a language model sees them, through MCP or in the LLM agent."""

import inspect
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import msgspec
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
    could = replace(actor, acts=True)
    steps = [
        a for a in offered if could.may(a.spec) and a.spec.writes and a.spec.tool != "assistant"
    ]
    return [_with_steps(t, steps) if t.name == "propose" and steps else t for t in tools]


def _with_steps(tool: ModelTool, steps: list[type[Action]]) -> ModelTool:
    """One who only proposes is shown no tool for a step, and so needs its arguments from here.
    They go into the schema, since some clients cut a description at 2,048 characters."""
    schema = deepcopy(tool.schema)
    choices = schema["$defs"]["ProposedStep"]["properties"]["action"]["anyOf"] = []
    for a in steps:
        usage = f"{signature(a.spec.name, a)}: {(inspect.getdoc(a) or '').splitlines()[0]}"
        choices.append({"type": "string", "enum": [a.spec.name], "description": usage})
    names = ", ".join(a.spec.name for a in steps)
    more = f"A step may name {names}. The schema of `action` gives each one's arguments."
    return replace(tool, description=f"{tool.description}\n\n{more}", schema=schema)


def as_meant(
    model: type[BaseModel], arguments: Mapping[str, Any], actions: Mapping[str, type[Action]]
) -> dict[str, Any]:
    """Some clients send a list or an object as JSON text, also within a proposal's steps."""
    fields, meant = describe("", model, False).schema["properties"], dict(arguments)
    for name in fields.keys() & meant.keys():
        if re.search(r"\[|\bobject\b", _kind(fields[name])):
            meant[name] = _decoded(meant[name])
    if "steps" in fields and isinstance(meant.get("steps"), list):
        meant["steps"] = [_step_as_meant(_decoded(step), actions) for step in meant["steps"]]
    return meant


def _step_as_meant(step: Any, actions: Mapping[str, type[Action]]) -> Any:
    if not isinstance(step, dict):
        return step
    action, given = actions.get(str(step.get("action"))), _decoded(step.get("arguments"))
    if action and isinstance(given, dict):
        return step | {"arguments": as_meant(action, given, {})}
    return step


def _decoded(value: Any) -> Any:
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(value, type=list[Any] | dict[str, Any])
    return value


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
