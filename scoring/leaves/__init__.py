"""The generic leaves, which any scenario's tree may name."""

from collections.abc import Mapping
from functools import cache

from scoring.leaf import Leaf, leaves_in


def with_generic(leaves: Mapping[str, Leaf] | None = None) -> dict[str, Leaf]:
    """The generic leaves and a domain's, which replace any of the same name."""
    return {**_generic(), **(leaves or {})}


@cache
def _generic() -> dict[str, Leaf]:
    from scoring.leaves import records

    return leaves_in(records)
