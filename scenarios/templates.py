"""A scenario's templates and conditions, run in Jinja's sandbox."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2.sandbox import ImmutableSandboxedEnvironment

from ontology.records import Fact

_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\}\}).)*)\}\}", re.S)


@lru_cache(1)
def _sandbox() -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(keep_trailing_newline=True)


@lru_cache(4096)
def expression(source: str) -> Callable[..., Any]:
    return _sandbox().compile_expression(source)


@lru_cache(4096)
def template(source: str) -> Callable[..., str]:
    return _sandbox().from_string(source).render


def fill(value: Any, names: Mapping[str, Any]) -> Any:
    """Render every text inside `value`. What the names hold is data and is never rendered."""
    if isinstance(value, str):
        return template(value)(names) if "{" in value else value
    if isinstance(value, dict):
        return {key: fill(item, names) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [fill(item, names) for item in value]
    return value


def fill_fact(fact: Fact, names: Mapping[str, Any]) -> Fact:
    """A value that is one whole expression keeps its type, so a number stays a number."""
    whole = isinstance(fact.value, str) and _ONE_EXPRESSION.fullmatch(fact.value)
    value = expression(whole[1])(names) if whole else fill(fact.value, names)
    return Fact(fill(fact.record, names), fill(fact.property, names), value)
