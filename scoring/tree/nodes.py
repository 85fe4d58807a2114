"""The scoring tree as it is written in a scenario's tree.yaml."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from ontology.files.errors import InputError
from ontology.files.numbers import parse_number
from ontology.records import Value
from scoring.tree import ahp
from scoring.tree.value_functions import Strict, ValueFunction

# What `each` may name besides classes: the lists of the answer key.
KEY_LISTS = ("tasks", "updates", "briefings")
DEEPEST = 30


def _as_number(given: Any) -> Any:
    return float(parse_number(given)) if isinstance(given, str) else given


Number = Annotated[float, BeforeValidator(_as_number, json_schema_input_type=float | str)]
Comparisons = tuple[tuple[str, str, Number], ...]


def _as_node(given: Any) -> Any:
    return {"leaf": given} if isinstance(given, str) else given


def _by_name(given: Any) -> Any:
    if isinstance(given, list | tuple) and all(isinstance(name, str) for name in given):
        return {name: name for name in given}
    return given


def _as_tuple(given: Any) -> Any:
    return (given,) if isinstance(given, str) else given


def _by_judge(given: Any) -> Any:
    return {"": given} if isinstance(given, list | tuple) else given


class Node(Strict):
    """One node: a weighted sum (`children`), a `product`, a `leaf` or a `sparql` query.

    Where a node needs nothing but a leaf, the leaf's name stands for it, and a list of leaves'
    names stands for a mapping of such nodes.
    """

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    about: str = Field("", description="What the node measures, for whoever audits a score.")
    weight: Number | None = Field(
        None, ge=0, le=1, description="Its share of the parent. Left out by all, shares are equal."
    )
    each: Annotated[
        tuple[str, ...], BeforeValidator(_as_tuple, json_schema_input_type=str | list[str])
    ] = Field((), description="Average over a class's records, or tasks, updates or briefings.")
    where: dict[str, Value] = Field({}, description="Keep the records with these values.")
    weight_by: str | None = Field(None, description="The property that weights each record.")
    gates: "Nodes" = Field({}, description="Hard constraints: one below 1 makes the node 0.")
    children: "Nodes" = Field({}, description="The terms of a weighted sum.")
    judgements: Annotated[
        dict[str, Comparisons],
        BeforeValidator(_by_judge, json_schema_input_type=Comparisons | dict[str, Comparisons]),
    ] = Field({}, description="[a, b, 3]: child a matters 3 times as much as b. May be by judge.")
    product: "Nodes" = Field({}, description="Factors to multiply.")
    leaf: str | None = Field(None, description="The name of a generic leaf or of the domain's.")
    parameters: dict[str, Any] = Field({}, alias="with", description="The leaf's parameters.")
    sparql: str | None = Field(None, description="An ASK, or a SELECT of one number.")
    value: ValueFunction | None = Field(None, description="From the leaf's measure to [0, 1].")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        kinds = [kind for kind in ("children", "product", "leaf", "sparql") if getattr(self, kind)]
        if len(kinds) > 1:
            raise ValueError(f"a node has only one of {' and '.join(kinds)}")
        if not kinds and not self.gates:
            raise ValueError("a node needs children, product, leaf, sparql or gates")
        for given, needs, cause in (
            (self.parameters, self.leaf, "`with` needs a leaf"),
            (self.value, self.leaf or self.sparql, "a value function needs a leaf or a query"),
            (self.judgements, self.children, "judgements need children to compare"),
            (self.where or self.weight_by, self.classes, "where and weight_by need `each: Class`"),
        ):
            if given and not needs:
                raise ValueError(cause)
        if len(self.each) > 1 and not self.classes:
            raise ValueError(f"{', '.join(KEY_LISTS)} cannot share `each` with anything else")
        for name, part in (self.gates | self.product).items():
            if part.weight is not None:
                raise ValueError(f"{name} is a gate or a factor, so it takes no weight")
        if shared := self.gates.keys() & (self.children | self.product).keys():
            raise ValueError(f"{min(shared)} names both a gate and another part of this node")
        if any("/" in name or not name for name in self.parts):
            raise ValueError("a node's name cannot be empty or hold a slash, which divides paths")
        if self.depth > DEEPEST:
            raise ValueError(f"the tree is more than {DEEPEST} levels deep")
        _ = self.weights
        return self

    @cached_property
    def parts(self) -> Mapping[str, "Node"]:
        return self.gates | self.children | self.product

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts.values()), default=0)

    @cached_property
    def classes(self) -> tuple[str, ...]:
        """The classes that the node expands over."""
        return () if set(self.each) & set(KEY_LISTS) else self.each

    @cached_property
    def priorities(self) -> ahp.Priorities | None:
        if not self.judgements:
            return None
        judgements = [
            ahp.Judgement(a, b, times, judge, f"judgement {number}")
            for judge, comparisons in self.judgements.items()
            for number, (a, b, times) in enumerate(comparisons, 1)
        ]
        try:
            return ahp.priorities(list(self.children), judgements)
        except InputError as error:
            raise ValueError(str(error)) from None

    @cached_property
    def weights(self) -> Mapping[str, float]:
        """Each child's share, however it was given."""
        given = {name: c.weight for name, c in self.children.items() if c.weight is not None}
        if self.priorities:
            if given:
                raise ValueError(f"{min(given)} has a weight, but judgements set the weights here")
            return self.priorities.weights
        if not given:
            return {name: 1 / len(self.children) for name in self.children}
        if missing := [name for name in self.children if name not in given]:
            raise ValueError(f"{', '.join(missing)} has no weight; give one to all or to none")
        if abs(sum(given.values()) - 1) > 1e-6:
            terms = " + ".join(f"{name} {weight:g}" for name, weight in given.items())
            raise ValueError(f"weights must sum to 1, but {terms} = {sum(given.values()):g}")
        return given

    def walk(self, path: str = "") -> Iterator[tuple[str, "Node"]]:
        """This node and all below it, each with its path. The root's path is empty."""
        yield path, self
        for name, part in self.parts.items():
            yield from part.walk(join(path, name))


_Part = Annotated[Node, BeforeValidator(_as_node, json_schema_input_type=Node | str)]
Nodes = Annotated[
    dict[str, _Part],
    BeforeValidator(_by_name, json_schema_input_type=dict[str, _Part] | list[str]),
]
Node.model_rebuild()


def join(path: str, name: str) -> str:
    return f"{path}/{name}" if path else name
