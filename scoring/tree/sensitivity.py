"""How far each weight may move before the order of the conditions changes.

One weight moves at a time, and its siblings keep their proportions. The overall score is linear
in the value of any one node, so nothing has to be scored again.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ontology.files.errors import InputError
from scoring.tree.nodes import Node, join
from scoring.tree.score import Scored

# Weights are tried at this many even steps, and a change of order is then narrowed down.
STEPS = 1000
TIE = 1e-12


@dataclass(frozen=True, slots=True)
class Limit:
    """Past `weight`, `rises` overtakes `falls`."""

    weight: float
    rises: str
    falls: str


@dataclass(frozen=True, slots=True)
class Leeway:
    """A limit of None means that the order holds all the way to 0, or to 1."""

    path: str
    weight: float
    down: Limit | None
    up: Limit | None

    @property
    def margin(self) -> float:
        limits = [abs(limit.weight - self.weight) for limit in (self.down, self.up) if limit]
        return min(limits, default=math.inf)


@dataclass(frozen=True, slots=True)
class Sensitivity:
    # From the best condition down.
    means: dict[str, float]
    # From the weight with the least room.
    weights: list[Leeway]


# For one weight and one condition, by the part of the siblings' weight that applied: the sums of
# influence × (the node's value, the siblings' mean, the parent's value).
Sums = dict[float, list[float]]


def sensitivity(tree: Node, conditions: Mapping[str, Sequence[Sequence[Scored]]]) -> Sensitivity:
    """Each condition is a list of units, such as cohorts, whose means count equally."""
    if len(conditions) < 2:
        raise InputError("an order needs scores from at least two conditions")
    means = dict.fromkeys(conditions, 0.0)
    sums: dict[str, dict[str, Sums]] = {name: defaultdict(dict) for name in conditions}
    for name, units in conditions.items():
        for unit in units:
            for scored in unit:
                influence = 1 / len(units) / len(unit)
                means[name] += influence * scored.value
                _gather(scored, "", influence, sums[name])
    means = dict(sorted(means.items(), key=lambda pair: -pair[1]))
    found = [
        _leeway(path, weight, means, {name: sums[name][path] for name in means})
        for parent, node in tree.walk()
        for child, weight in node.weights.items()
        if any((path := join(parent, child)) in each for each in sums.values())
    ]
    return Sensitivity(means, sorted(found, key=lambda leeway: leeway.margin))


def _gather(scored: Scored, path: str, influence: float, sums: dict[str, Sums]) -> None:
    """`influence` is what the condition's mean gains for each unit that this node gains."""
    children = scored.children
    if not children or any(gate.value < 1 for gate in scored.gates):
        return
    if scored.kind == "product":
        shares = [math.prod(c.value for c in children if c is not child) for child in children]
    else:
        shares = scored.shares()
    for child, share in zip(children, shares, strict=True):
        below = path if scored.kind == "each" else join(path, child.name)
        _gather(child, below, influence * share, sums)
    if scored.kind != "sum" or len(scored.node.children) < 2:
        return
    for own in children:
        # Where a node is not asked for, its weight changes nothing: siblings keep their ratios.
        others = [child for child in children if child is not own]
        declared = [w for name, w in scored.node.weights.items() if name != own.name]
        weights = [child.weight for child in others] if any(declared) else [1.0] * len(others)
        if total := sum(weights):
            applied = round(total / (sum(declared) or len(declared)), 12)
            rest = sum(w * child.value for w, child in zip(weights, others, strict=True)) / total
            row = sums[join(path, own.name)].setdefault(applied, [0.0, 0.0, 0.0])
            row[0] += influence * own.value
            row[1] += influence * rest
            row[2] += influence * scored.value


def _leeway(path: str, weight: float, means: dict[str, float], sums: dict[str, Sums]) -> Leeway:
    def mean(name: str, w: np.ndarray) -> np.ndarray:
        moved = np.full_like(w, means[name])
        for applied, (own, rest, now) in sums[name].items():
            moved += (w * own + (1 - w) * applied * rest) / (w + (1 - w) * applied) - now
        return moved

    def limit(end: float) -> Limit | None:
        start, found = weight, None
        for _ in range(3):
            w = np.linspace(start, end, STEPS + 1)
            moved = {name: mean(name, w) for name in means}
            changes = [
                (int(passed.argmax()), rises, falls)
                for falls, rises in combinations(means, 2)
                if (passed := moved[rises] > moved[falls] + TIE).any()
            ]
            if not changes:
                break
            step, rises, falls = min(changes)
            start, end = w[max(0, step - 1)], w[step]
            found = Limit(round(float(end), 6), rises, falls)
        return found

    return Leeway(path, weight, limit(0.0), limit(1.0))
