"""The nodes of a tree that match nothing in a scenario, and the tree without them."""

from collections.abc import Collection, Iterator

from scoring.tree.nodes import Node, join
from scoring.tree.score import Scored


def unmatched(tree: Node, scored: Scored) -> Iterator[str]:
    """The paths of the highest nodes that ask nothing, and so leave their weight to siblings."""
    # The nodes under a broken gate are not scored, though they may match.
    gated = (each.node for _, each in scored.walk() if each.kind == "gated")
    found = {id(each.node) for _, each in scored.walk()}
    found |= {id(below) for node in gated for _, below in node.walk()}
    # What is asked of each record may well not apply to these records.
    itemised = {id(below) for _, node in tree.walk() if node.each for _, below in node.walk()}
    for path, node in tree.walk():
        for name, part in node.parts.items() if id(node) in found else ():
            if id(part) not in found and (part.each or id(part) not in itemised):
                yield join(path, name)


def without(tree: Node, paths: Collection[str], path: str = "") -> Node:
    """The siblings of a node that is left out share its weight, as they did in scoring."""
    if not any(each.startswith(join(path, "")) for each in paths):
        return tree
    kept = {
        kind: {
            name: without(part, paths, join(path, name))
            for name, part in getattr(tree, kind).items()
            if join(path, name) not in paths
        }
        for kind in ("gates", "children", "product")
    }
    total = sum(tree.weights[name] for name in kept["children"]) or 1
    kept["children"] = {
        name: child.model_copy(update={"weight": tree.weights[name] / total})
        for name, child in kept["children"].items()
    }
    given = {name: getattr(tree, name) for name in tree.model_fields_set - {"judgements", *kept}}
    return Node(**given | {kind: parts for kind, parts in kept.items() if parts})
