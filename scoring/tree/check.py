"""What is wrong with a tree, given the leaves that exist and the scenario that it scores."""

import inspect
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from ontology.files.errors import InputError
from ontology.files.yaml import error_at, read_yaml
from ontology.records import Record
from ontology.vocabulary import did_you_mean
from scoring.key import Briefing, Key, Task, Update
from scoring.leaf import Leaf
from scoring.leaves import with_generic
from scoring.leaves.queries import parse_query
from scoring.tree.nodes import Node

ITEMS: dict[str, type] = {"tasks": Task, "updates": Update, "briefings": Briefing}
# The parameters that tell a leaf which record or text to look at.
_NAMING = frozenset(("record", "reply_to", "sent_to"))


class Problem(NamedTuple):
    """`location` holds the keys that lead to the node in the YAML file."""

    location: tuple[str, ...]
    cause: str

    @property
    def path(self) -> str:
        return "/".join(self.location[1::2]) or "overall"

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def problems(
    tree: Node, leaves: Mapping[str, Leaf] | None = None, key: Key | None = None
) -> list[Problem]:
    """Faults that would stop or falsify scoring. With a key, names are checked against it too."""
    known = with_generic(leaves)
    found = []
    for location, node, item in _nodes(tree, (), type(None)):
        causes = list(_leaf_problems(node, known, item))
        if key and not causes:
            causes += _name_problems(node, key, generic=node.leaf not in (leaves or {}))
        found += [Problem(location, cause) for cause in causes]
    return found


def read_tree(path: Path, leaves: Mapping[str, Leaf], key: Key) -> Node:
    """A tree from a file of its own, checked against a scenario."""
    tree = read_yaml(path, Node)
    for problem in problems(tree, leaves, key):
        raise error_at(path, problem.location, problem.cause)
    return tree


def cautions(tree: Node) -> list[Problem]:
    """Judgements that are too inconsistent to trust. They do not stop scoring."""
    return [
        Problem(location, f"the consistency ratio is {found.consistency_ratio:.2f}; {found.doubt}")
        for location, node, _ in _nodes(tree, (), type(None))
        if (found := node.priorities) and found.doubt
    ]


def _nodes(
    node: Node, location: tuple[str, ...], item: type
) -> Iterator[tuple[tuple[str, ...], Node, type]]:
    """Each node with the type of the item that the nearest `each` hands it."""
    if node.each:
        item = ITEMS.get(node.each[0], Record)
    yield location, node, item
    for field in ("gates", "children", "product"):
        for name, part in getattr(node, field).items():
            yield from _nodes(part, (*location, field, name), item)


def _leaf_problems(node: Node, leaves: Mapping[str, Leaf], item: type) -> Iterator[str]:
    if query := node.sparql or (node.leaf == "sparql" and node.parameters.get("query")):
        try:
            parse_query(str(query))
        except InputError as error:
            yield str(error)
    if node.leaf is None:
        return
    if node.leaf not in leaves:
        yield f"there is no leaf {node.leaf!r}{did_you_mean(node.leaf, leaves)}"
        return
    leaf, given = leaves[node.leaf], node.parameters
    hints = get_type_hints(leaf.function, include_extras=True)
    parameters = list(inspect.signature(leaf.function).parameters.values())
    if leaf.takes_item and (hint := hints.get(parameters[1].name)):
        takes = get_args(hint) or (hint,)
        if item not in takes and Any not in takes:
            lists = [name for name, kind in ITEMS.items() if kind in takes]
            yield f"{leaf.name} needs `each: {lists[0] if lists else 'Class'}` here or above"
        elif item is not Record and "record" in hints and _NAMING.isdisjoint(given):
            yield f"{leaf.name} needs a `record`, or `each: Class` here or above"
    if leaf.is_measure and node.value is None:
        yield f"{leaf.name} gives an amount, so the node needs a `value` function"
    named = {each.name: each for each in parameters if each.kind is each.KEYWORD_ONLY}
    for name, parameter in named.items():
        if name not in given and parameter.default is parameter.empty:
            yield f"{leaf.name} needs `with: {{{name}: ...}}`"
    for name, value in given.items():
        if name not in named:
            yield f"{leaf.name} has no parameter {name!r}{did_you_mean(name, named)}"
            continue
        try:
            # Strictly, because the leaf gets the value as it was written.
            TypeAdapter(hints.get(name, Any)).validate_json(to_json(value), strict=True)
        except ValidationError as error:
            yield f"{name} of {leaf.name} is {value!r}: {error.errors()[0]['msg'].lower()}"


def _name_problems(node: Node, key: Key, generic: bool) -> Iterator[str]:
    """A misspelt name would otherwise match nothing, and score as work not done."""
    given = node.parameters if generic else {}
    vocabulary = key.vocabulary
    for cls in filter(None, (*node.classes, given.get("of"))):
        if cause := vocabulary.class_problem(cls):
            yield cause
    properties = [node.weight_by, given.get("property"), given.get("same_as")]
    for name in filter(None, (*properties, *node.where, *(given.get("where") or ()))):
        if name not in vocabulary.properties and name not in ("id", "type"):
            hint = did_you_mean(name, vocabulary.properties)
            yield f"the ontology has no property {name!r}{hint}"
    if "budget" in given and key.answers.budgets.get(given["budget"], 0) <= 0:
        yield f"the key has no budget above 0 named {given['budget']!r}"
    if given.get("session") is not None and not 1 <= given["session"] <= key.sessions:
        yield f"there is no session {given['session']}; the scenario has {key.sessions}"
