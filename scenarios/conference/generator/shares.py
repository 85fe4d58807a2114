"""How much of the schedule's quality each gathering carries."""

from ontology.records import Records
from scoring.tree.nodes import Node


def shares(tree: Node, records: Records) -> dict[str, float]:
    """By gathering, summing to 1. They size a crisis; the scorer has the last word."""
    equal = {gathering.id: 1.0 for gathering in records.of("Gathering")}
    found = _below(tree, records, equal) or equal
    total = sum(found.values())
    return {id: found.get(id, 0) / total for id in equal}


def _below(node: Node, records: Records, gatherings: dict[str, float]) -> dict[str, float]:
    found: dict[str, float] = {}
    for cls in node.classes:
        for record in records.of(cls):
            if record.id in gatherings:
                found[record.id] = record.get(node.weight_by, 1) if node.weight_by else 1
    if not node.classes:
        for name, part in (node.children | node.product).items():
            for id, share in _below(part, records, gatherings).items():
                found[id] = found.get(id, 0) + share * node.weights.get(name, 1)
    total = sum(found.values())
    return {id: share / total for id, share in found.items()} if total else {}
