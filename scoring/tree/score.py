"""Scoring one subject's outputs under a tree."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from ontology.files.errors import InputError
from scoring.behaviour.reliance import RELIANCE_COLUMNS
from scoring.case import Case
from scoring.key import Key
from scoring.leaf import Finding, Leaf
from scoring.leaves import with_generic
from scoring.leaves.records import matching
from scoring.outputs import Outputs
from scoring.ratings.raters import Ratings
from scoring.tree.nodes import Node, Nodes, join


class Scored(Struct, frozen=True, gc=False):
    """A node with its value. Pending work counts as 0 in `value` and as 1 in `high`."""

    name: str
    # each (a mean over items), sum, product, leaf, deleted (its record is gone) or gated (a gate
    # is broken, or the node holds nothing but gates).
    kind: str
    value: float
    high: float
    # As declared, or the item's own. Siblings share the weight of one that asks nothing.
    weight: float
    node: Node
    children: Sequence["Scored"] = ()
    gates: Sequence["Scored"] = ()
    finding: Finding | None = None

    @property
    def low(self) -> float:
        return self.value

    @property
    def provisional(self) -> bool:
        return self.high > self.value

    def shares(self) -> list[float]:
        """Each child's part in a sum or a mean."""
        total = sum(child.weight for child in self.children)
        return [child.weight / total for child in self.children]

    def flat(self, path: str = "") -> dict[str, float]:
        """The values below this node by path, down to but without the nodes of single records."""
        values = {}
        for child in () if self.kind == "each" else self.children:
            values[join(path, child.name)] = child.value
            values |= child.flat(join(path, child.name))
        return values

    def walk(self, path: str = "") -> Iterator[tuple[str, "Scored"]]:
        """This node and all below it, each with its path. The root's path is empty."""
        yield path, self
        for part in (*self.gates, *self.children):
            yield from part.walk(join(path, part.name))


def score(
    tree: Node,
    key: Key,
    outputs: Outputs,
    ratings: Ratings | None = None,
    leaves: Mapping[str, Leaf] | None = None,
) -> Scored:
    """The scored tree. `leaves` are the domain's; the generic ones are always there."""
    scored = _Scorer(Case(key, outputs, ratings), with_generic(leaves)).node("overall", tree, 1.0)
    if scored is None:
        raise InputError("the tree finds nothing to score in this scenario")
    return scored


class _Scorer:
    def __init__(self, case: Case, leaves: Mapping[str, Leaf]):
        self.case = case
        self.leaves = leaves

    def node(self, name: str, node: Node, weight: float, item: Any = None) -> Scored | None:
        """None where the scenario asks nothing."""
        if not node.each:
            return self.once(name, node, weight, item)
        scored = self.records(node) if node.classes else self.entries(node)
        return _mean(name, "each", weight, node, [each for each in scored if each], ())

    def parts(self, nodes: Nodes, weights: Mapping[str, float], item: Any) -> list[Scored]:
        found = [self.node(n, part, weights.get(n, 1.0), item) for n, part in nodes.items()]
        return [each for each in found if each]

    def entries(self, node: Node) -> Iterator[Scored | None]:
        for entry in getattr(self.case.key.answers, node.each[0]):
            if entry.stimulus not in self.case.outputs.withheld:
                yield self.once(entry.id, node, 1.0, entry)

    def records(self, node: Node) -> Iterator[Scored | None]:
        # The records and their weights are the scenario's, whatever the subject made of them.
        for asked in matching(self.case.asked, node.classes, node.where):
            weight = asked.get(node.weight_by, 1.0) if node.weight_by else 1.0
            if not isinstance(weight, int | float) or not 0 <= weight < math.inf:
                cause = f"{node.weight_by} is {weight!r}, but a weight is a number, 0 or more"
                raise InputError(cause, place=asked.id)
            if record := self.case.truth.get(asked.id):
                yield self.once(asked.id, node, weight, record)
            else:
                finding = Finding(0.0, f"{asked.id} was deleted", (asked.id,))
                yield Scored(asked.id, "deleted", 0.0, 0.0, weight, node, finding=finding)

    def once(self, name: str, node: Node, weight: float, item: Any) -> Scored | None:
        if not node.gates:
            return self.body(name, node, weight, item, ())
        gates = self.parts(node.gates, {}, item)
        if any(gate.high < 1 for gate in gates):
            return Scored(name, "gated", 0.0, 0.0, weight, node, (), gates)
        scored = self.body(name, node, weight, item, gates)
        if scored is None and gates:
            scored = Scored(name, "gated", 1.0, 1.0, weight, node, (), gates)
        if scored and any(gate.value < 1 for gate in gates):  # A gate waits for its rating.
            return structs.replace(scored, value=0.0)
        return scored

    def body(
        self, name: str, node: Node, weight: float, item: Any, gates: Sequence[Scored]
    ) -> Scored | None:
        if node.leaf or node.sparql:
            return self.leaf(name, node, weight, item, gates)
        if node.children:
            terms = self.parts(node.children, node.weights, item)
            return _mean(name, "sum", weight, node, terms, gates)
        factors = self.parts(node.product, {}, item)
        if not factors:
            return None
        value, high = math.prod(f.value for f in factors), math.prod(f.high for f in factors)
        return Scored(name, "product", value, high, weight, node, factors, gates)

    def leaf(
        self, name: str, node: Node, weight: float, item: Any, gates: Sequence[Scored]
    ) -> Scored | None:
        leaf = self.leaves.get(node.leaf or "sparql")
        if leaf is None:
            raise InputError(f"there is no leaf named {node.leaf!r}", place=name)
        parameters = node.parameters if node.leaf else {"query": node.sparql}
        if leaf.takes_item:
            finding = leaf.function(self.case, item, **parameters)
        else:
            finding = leaf.function(self.case, **parameters)
        if finding is None:
            return None
        value = finding.value
        if value is None:
            return Scored(name, "leaf", 0.0, 1.0, weight, node, (), gates, finding)
        value = node.value(value) if node.value else float(value)
        if not 0 <= value <= 1:
            cause = f"{leaf.name} gave {value:g}, outside 0 to 1; give the node a value function"
            raise InputError(cause, place=name)
        return Scored(name, "leaf", value, value, weight, node, (), gates, finding)


def _mean(
    name: str, kind: str, weight: float, node: Node, parts: list[Scored], gates: Sequence[Scored]
) -> Scored | None:
    total = value = high = 0.0
    for part in parts:
        total += part.weight
        value += part.weight * part.value
        high += part.weight * part.high
    if not total:
        return None
    # Dividing by a total summed in the same order makes full marks exactly 1.
    return Scored(name, kind, value / total, high / total, weight, node, parts, gates)


TABLE_COLUMNS = frozenset(
    (
        *("subject", "condition", "cohort", "year", "scenario", "seed", "kind", "status", "rater"),
        *("score", "low", "high", "assistant_uptime", "experience", "skills", "case", "family"),
        *("period", "sequence", "stage", "minutes", "baseline", "after"),
        *("perceived_help", "model_cost"),
        *RELIANCE_COLUMNS,
    )
)


def column_of(path: str, factors: Container[str] = ()) -> str:
    """A node's column. One named like a score table's own gets the root's name first."""
    return f"overall/{path}" if path.lower() in TABLE_COLUMNS or path in factors else path
