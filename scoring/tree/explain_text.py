"""An explained score as plain text."""

from collections.abc import Iterator, Mapping

from scoring.tree.explain import Explained

DEAREST = 10


def explanation(node: Explained, depth: int = 3, log: Mapping[int, str] | None = None) -> str:
    """The node's rule and evidence, the tree below it, and the points lost there."""
    lines = [f"{node.path or node.name}: {value_range(node.value, node.high)}"]
    lines += filter(None, (node.about, node.rule, node.reason))
    lines += [f"  {name}: {value}" for name, value in node.shown_values().items()]
    lines += [f"  log {position}: {(log or {}).get(position, '')}" for position in node.positions]
    if node.text:
        lines += ["", f"Text {node.text_id}:", *(f"  {line}" for line in node.text.splitlines())]
    if node.children:
        lines += ["", "weight  value    lost  node", *_rows(node, depth, "")]
        lines += _losses(node)
    # What subjects typed must not drive the auditor's terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def value_range(low: float, high: float) -> str:
    return f"{low:.4f} to {high:.4f} (provisional)" if high > low else f"{low:.4f}"


def _rows(node: Explained, depth: int, indent: str) -> Iterator[str]:
    for child in node.children if depth else ():
        weight = child.role if child.share is None else f"{child.share:.3f}"
        value = f"{child.value:.3f}{'+' if child.high > child.value else ' '}"
        lost = f"{100 * child.lost:.2f}" if child.lost else ""
        note = f": {child.reason}" if child.reason else ""
        if child.children and (depth == 1 or child.expands):
            note = f" ({len(child.children)} below)"
        yield f"{weight:>6}  {value} {lost:>6}  {indent}{child.name}{note}"
        if not child.expands:
            yield from _rows(child, depth - 1, indent + "  ")


def _losses(node: Explained) -> Iterator[str]:
    rules = list(node.losses_by_rule().values())
    if rules:
        yield from ("", f"Points lost, of 100 overall: {100 * node.lost:.2f}")
    for nodes in rules[:DEAREST]:
        worst, lost = nodes[0], sum(each.lost for each in nodes)
        more = f" (and {len(nodes) - 1} more under this rule)" if len(nodes) > 1 else ""
        yield f"{100 * lost:6.2f}  {worst.path}{more}"
        yield f"        {worst.reason}"
    if rest := rules[DEAREST:]:
        lost = sum(each.lost for nodes in rest for each in nodes)
        yield f"{100 * lost:6.2f}  under {len(rest)} other rules"
