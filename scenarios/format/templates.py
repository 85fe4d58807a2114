"""A scenario's templates and conditions, run in the sandbox."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser

from ontology.records import Fact, Record
from scenarios.format.sandbox import TemplateFault, renew_allowance, sandbox

_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\}\}).)*)\}\}", re.S)
_MARKS = re.compile(r"\{[{%#]")


def is_template(value: Any) -> bool:
    if isinstance(value, tuple):
        return any(map(is_template, value))
    return isinstance(value, str) and _MARKS.search(value) is not None


def parse(source: str, expression: bool = False) -> nodes.Template:
    """A template's syntax tree. That of an expression sets the name `result`."""
    try:
        if not expression:
            return sandbox().meter(sandbox().parse(source))
        parser = Parser(sandbox(), source, state="variable")
        value = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateFault(f"unexpected {parser.stream.current.value!r}")
        tree = sandbox().meter(nodes.Template([nodes.Output([value])]))
        tree.body = [nodes.Assign(nodes.Name("result", "store"), value, lineno=1)]
        return tree
    except TemplateSyntaxError as error:
        line = f" (in its line {error.lineno})" if "\n" in source.strip() else ""
        raise TemplateFault(f"{error.message}{line}") from None
    except RecursionError:
        raise TemplateFault("the template is nested too deeply") from None


@lru_cache(4096)
def compiled(source: str, expression: bool = False, html: bool = False) -> Template:
    try:
        return sandbox(html).from_string(parse(source, expression))
    except (RecursionError, SyntaxError, TemplateSyntaxError) as error:
        raise TemplateFault(f"the template cannot be compiled: {error}") from None


def evaluate(source: str, names: Mapping[str, Any]) -> Any:
    """The value of an expression. What is undefined is None, and a record is its id."""
    renew_allowance()
    return _plain(vars(compiled(source, True).make_module(dict(names), shared=True))["result"])


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple | Iterator):
        return tuple(map(_plain, value))
    if isinstance(value, Record):
        return value.id
    return None if isinstance(value, Undefined) else value


def fill(value: Any, names: Mapping[str, Any], html: bool = False) -> Any:
    """Render every text inside `value`. What the names hold is data and is never rendered."""
    if isinstance(value, dict):
        return {key: fill(item, names, key == "html") for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [fill(item, names) for item in value]
    if not is_template(value):
        return value
    renew_allowance()
    return compiled(value, False, html).render(names)


def fill_fact(fact: Fact, names: Mapping[str, Any]) -> Fact:
    """A value that is one whole expression keeps its type, so a number stays a number."""
    whole = isinstance(fact.value, str) and _ONE_EXPRESSION.fullmatch(fact.value)
    value = evaluate(whole[1], names) if whole else fill(fact.value, names)
    value = tuple(value) if isinstance(value, list) else value
    return Fact(fill(fact.record, names), fill(fact.property, names), value)
