"""What is wrong with a template, as far as reading it can tell.

A misspelt name is otherwise just undefined, and its rule silently never fires.
"""

from collections.abc import Collection, Iterator, Mapping

from jinja2 import nodes

from ontology.vocabulary import did_you_mean
from scenarios.format.sandbox import METHODS, TemplateFault
from scenarios.format.scenario import Scenario
from scenarios.format.templates import compiled, parse

Scope = Mapping[str, Collection[str] | None]


def template_problems(
    source: str, expression: bool, scope: Scope, scenario: Scenario, records: Collection[str]
) -> Iterator[str | None]:
    """`scope` has the names on offer, each with its fields if they are fixed."""
    if expression and "{{" in source:
        yield "write the condition without {{ }}"
        return
    try:
        tree = parse(source, expression)
        compiled(source, expression)
    except TemplateFault as fault:
        yield f"in the template: {fault}"
        return
    names = list(tree.find_all(nodes.Name))
    known = {*scope, *(name.name for name in names if name.ctx == "store"), "loop"}
    for name in dict.fromkeys(name.name for name in names if name.name not in known):
        yield f"the template has no {name!r} here; it has {', '.join(scope)}"
    methods = {name for allowed in METHODS.values() for name in allowed}
    properties = {*scenario.vocabulary.properties, "id", "type"}
    lookups: list[nodes.Getattr | nodes.Getitem] = [
        *tree.find_all(nodes.Getattr),
        *tree.find_all(nodes.Getitem),
    ]
    for node in lookups:
        wanted = node.attr if isinstance(node, nodes.Getattr) else _constant(node.arg)
        owner = node.node.name if isinstance(node.node, nodes.Name) else ""
        if (fields := scope.get(owner)) is not None:
            yield unknown(f"field of the {owner} named", wanted, fields)
        elif wanted not in methods and owner == "records":
            # A form's records are numbered after it.
            if wanted and wanted.rpartition("-")[0] not in scenario.forms:
                yield unknown("record", wanted, records)
        elif wanted not in methods:
            yield unknown("property", wanted, properties)
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Getattr) and call.node.attr == "of" and call.args:
            yield unknown("class", _constant(call.args[0]), scenario.vocabulary.ancestors)
    for test in tree.find_all(nodes.Compare):
        # Each side is inside the filter that makes it pay.
        sought, against = (next(side.expr.iter_child_nodes()) for side in (test, test.ops[0]))
        if isinstance(against, nodes.Name) and against.name == "opened":
            yield unknown("stimulus", _constant(sought), scenario.stimuli)


def _constant(node: nodes.Node) -> str | None:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else None


def unknown(kind: str, name: str | None, known: Collection[str]) -> str | None:
    if name is None or name in known:
        return None
    return f"there is no {kind} {name!r}{did_you_mean(name, known)}"
