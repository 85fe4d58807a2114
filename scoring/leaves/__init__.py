"""The generic leaves, which any scenario's tree may name."""

from collections.abc import Mapping

from scoring.leaf import Leaf, leaves_in
from scoring.leaves import end_state, queries, records, tasks, texts

GENERIC = leaves_in(records, tasks, texts, queries, end_state)


def with_generic(leaves: Mapping[str, Leaf] | None = None) -> dict[str, Leaf]:
    """The generic leaves and a domain's, which replace any of the same name."""
    return {**GENERIC, **(leaves or {})}
