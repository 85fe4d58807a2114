"""Auditing a score: each node's rule, values and log positions, and where points were lost."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ontology.files.errors import InputError
from ontology.vocabulary import did_you_mean
from scoring.leaf import Leaf
from scoring.leaves import with_generic
from scoring.outputs import Outputs
from scoring.tree.nodes import join
from scoring.tree.score import Scored

_BROKEN = "A broken gate makes the node 0."


@dataclass(frozen=True, slots=True)
class Explained:
    """One node, as an auditor reads it."""

    name: str
    path: str
    # The path without the names of records, which is the node's place in tree.yaml.
    rule_path: str
    # term, factor or gate: what it is to its parent. Only a term has a share.
    role: str
    share: float | None
    # Whether its children are records, tasks, updates or briefings.
    expands: bool
    value: float
    high: float
    # Points of the overall score, out of 1, lost here and below. Pending work is not lost.
    lost: float
    about: str
    rule: str
    reason: str
    values: dict[str, Any]
    records: list[str]
    positions: list[int]
    # The text that was rated, or waits to be, and its id on the rating sheet.
    text: str | None
    text_id: str | None
    children: list["Explained"]

    def walk(self) -> Iterator["Explained"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def item(self) -> str:
        """The record, task, update or briefing that the node is about, if any."""
        rule = self.rule_path.split("/")
        return ", ".join(name for name in self.path.split("/") if name not in rule)

    def shown_values(self) -> dict[str, str]:
        return {name: _shown(value) for name, value in self.values.items()}

    def at(self, path: str) -> "Explained":
        nodes = {node.path: node for node in self.walk()}
        if (path := path.strip("/")) not in nodes:
            raise InputError(f"the scored tree has no node {path!r}{did_you_mean(path, nodes)}")
        return nodes[path]

    def losses(self) -> list["Explained"]:
        """The leaves and broken gates that lost points, the dearest first. They sum to `lost`."""
        leaves = [node for node in self.walk() if not node.children and node.lost > 0]
        return sorted(leaves, key=lambda node: -round(node.lost, 12))

    def losses_by_rule(self) -> dict[str, list["Explained"]]:
        """The same losses, gathered over the records of each rule, the dearest rule first."""
        rules: dict[str, list[Explained]] = {}
        for node in self.losses():
            rules.setdefault(node.rule_path, []).append(node)
        return dict(sorted(rules.items(), key=lambda rule: -sum(node.lost for node in rule[1])))


def explain(
    scored: Scored, outputs: Outputs, leaves: Mapping[str, Leaf] | None = None
) -> Explained:
    rules = {name: leaf.rule for name, leaf in with_generic(leaves).items()}

    def visit(
        scored: Scored, path: str, rule_path: str, role: str, share: float | None, stake: float
    ) -> Explained:
        children = [
            visit(
                part,
                join(path, part.name),
                rule_path if scored.kind == "each" else join(rule_path, part.name),
                part_role,
                part_share,
                stake * part_stake,
            )
            for part, part_role, part_share, part_stake in _parts(scored)
        ]
        finding = scored.finding
        text = finding.text if finding else None
        return Explained(
            name=scored.name,
            path=path,
            rule_path=rule_path,
            role=role,
            share=share,
            expands=scored.kind == "each",
            value=scored.value,
            high=scored.high,
            lost=stake * (1 - scored.high),
            about=scored.node.about if scored.kind == "each" or not scored.node.each else "",
            rule=_rule(scored, rules),
            reason=finding.reason if finding else "",
            values=dict(finding.values) if finding else {},
            records=list(finding.records) if finding else [],
            positions=finding.positions(outputs) if finding else [],
            text=text.body if text else None,
            text_id=text.id if text else None,
            children=children,
        )

    return visit(scored, "", "", "term", None, 1.0)


def _parts(scored: Scored) -> Iterator[tuple[Scored, str, float | None, float]]:
    """Each part with its role, its share, and the part of its parent's points that it can lose."""
    broken = sum(gate.high < 1 for gate in scored.gates)
    for gate in scored.gates:
        # Broken gates share the whole loss equally, however narrowly each is broken.
        yield gate, "gate", None, 1 / broken / (1 - gate.high) if gate.high < 1 else 0.0
    if scored.kind == "product":
        # Each factor takes its cut of what the factors before it left.
        left = 1.0
        for factor in scored.children:
            yield factor, "factor", None, left
            left *= factor.high
    else:
        for term, share in zip(scored.children, scored.shares(), strict=True):
            yield term, "term", share, share


def _rule(scored: Scored, rules: Mapping[str, str]) -> str:
    node = scored.node
    if scored.kind == "each":
        weighted = f", weighted by {node.weight_by}" if node.weight_by else ""
        return f"The mean over {', '.join(node.each)}{weighted}."
    if scored.kind == "product":
        return f"The product {' × '.join(factor.name for factor in scored.children)}."
    if scored.kind == "gated":
        return "1 if every gate holds, and nothing more is asked." if scored.high else _BROKEN
    if scored.kind == "deleted":
        return "A record that the scenario asks for scores 0 if it is gone."
    if scored.kind == "sum":
        rule = "The weighted sum."
        if found := node.priorities:
            rule += (
                f" Weights from pairwise judgements: λmax {found.lambda_max:.3f}, consistency"
                f" ratio {found.consistency_ratio:.3f} ({found.random_index_source}'s index)."
            )
        present = {child.name for child in scored.children}
        if idle := [name for name in node.children if name not in present]:
            rule += f" Nothing is asked under {', '.join(idle)}, so the rest share that weight."
        return rule
    rule = f"{node.leaf}: {rules[node.leaf]}" if node.leaf else f"{rules['sparql']} {node.sparql}"
    if node.parameters:
        rule += f" With {', '.join(f'{k} = {_shown(v)}' for k, v in node.parameters.items())}."
    return f"{rule} Value: {node.value}." if node.value else rule


def _shown(value: Any) -> str:
    if isinstance(value, Mapping):
        return " and ".join(f"{name} is {_shown(each)}" for name, each in value.items())
    if value == "$this":
        return "this one"
    if isinstance(value, tuple | list):
        return ", ".join(map(_shown, value)) or "nothing"
    return f"{round(value, 4):.12g}" if isinstance(value, float) else str(value)
