"""Leaves: the rules at the bottom of the tree, and what they find."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType, ModuleType
from typing import Any

from msgspec import Struct

from scoring.case import Case
from scoring.outputs import Outputs
from scoring.ratings.raters import Text

__all__ = ["Case", "Finding", "Leaf", "leaf", "leaves_in", "measure"]


# A study makes some hundred thousand of these, and they form no cycles for the collector to find.
class Finding(Struct, frozen=True, gc=False):
    """A leaf's result with its evidence. A value of None is pending: work not yet rated."""

    value: float | None
    reason: str
    # The ids of the records and stimuli that it rests on, from which log positions follow.
    records: Sequence[str] = ()
    # The figures behind the value, by name.
    values: Mapping[str, Any] = MappingProxyType({})
    # What was, or is to be, rated.
    text: Text | None = None

    def positions(self, outputs: Outputs) -> list[int]:
        """The places in the log of the events behind its records."""
        found: set[int] = set()
        for id in self.records:
            found.update(outputs.positions.get(id, ()))
            if id in outputs.deliveries:
                found.update(outputs.deliveries[id].positions)
        return sorted(found)


Rule = Callable[..., Finding | None]


@dataclass(frozen=True, slots=True)
class Leaf:
    function: Rule
    # Whether it takes the record, task, update or briefing of the nearest `each` above it.
    takes_item: bool
    # Whether its value is in a unit of its own, and so needs a value function.
    is_measure: bool

    def __call__(self, *arguments: Any, **parameters: Any) -> Finding | None:
        return self.function(*arguments, **parameters)

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def rule(self) -> str:
        """The first paragraph of the docstring, which audits show."""
        return " ".join((inspect.getdoc(self.function) or self.name).split("\n\n")[0].split())


def leaf(function: Rule) -> Leaf:
    """Make a leaf of `f(case)` or `f(case, item)`, whose value lies in [0, 1].

    Keyword-only parameters come from the node's `with`. Return None where the scenario asks
    nothing, and the node's siblings share its weight. That must never depend on what the subject
    did: work not done is 0.
    """
    return Leaf(function, function.__code__.co_argcount > 1, is_measure=False)


def measure(function: Rule) -> Leaf:
    """Make a leaf whose value is a count or an amount, for a value function to judge."""
    return Leaf(function, leaf(function).takes_item, is_measure=True)


def leaves_in(*modules: ModuleType) -> dict[str, Leaf]:
    """Every leaf of these modules, by name."""
    found = (value for module in modules for value in vars(module).values())
    return {value.name: value for value in found if isinstance(value, Leaf)}
