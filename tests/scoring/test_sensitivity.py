from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.leaf import Finding, leaf
from scoring.outputs import Outputs
from scoring.tree.nodes import Node
from scoring.tree.score import score
from scoring.tree.sensitivity import sensitivity
from tests.scoring.office import key, record


@leaf
def read(case, item, *, name):
    if name == "y" and item and item.id == "b":
        return None
    return Finding(case.truth["marks"].get(name + (item.id if item else "")), "")


def given_as(name, weight=None):
    return {"leaf": "read", "with": {"name": name}, "weight": weight}


def scored(tree, marks):
    outputs = Outputs("office", ({"marks": record("marks", "Note", **marks)},))
    return score(tree, key(), outputs, leaves={"read": read})


def test_two_conditions_cross_where_algebra_says():
    tree = Node.model_validate({"children": {"p": given_as("p", 0.6), "q": given_as("q", 0.4)}})
    # 0.9 w + 0.2 (1 − w) = 0.5 at w = 3/7.
    found = sensitivity(
        tree,
        {"B": [[scored(tree, {"p": 0.5, "q": 0.5})]], "A": [[scored(tree, {"p": 0.9, "q": 0.2})]]},
    )
    assert list(found.means.items()) == [("A", pytest.approx(0.62)), ("B", 0.5)]
    p, q = sorted(found.weights, key=lambda leeway: leeway.path)
    assert (p.down.weight, p.down.rises, p.up) == (pytest.approx(3 / 7, abs=1e-6), "B", None)
    assert (q.down, q.up.weight) == (None, pytest.approx(4 / 7, abs=1e-6))


def nested(moved=None, to=None):
    def weights(**given):
        if moved in given:
            scale = (1 - to) / (1 - given[moved])
            return {name: to if name == moved else w * scale for name, w in given.items()}
        return given

    inner, top = weights(x=0.5, y=0.3, z=0.2), weights(work=0.7, q=0.3)
    each = {"each": "Entry", "weight_by": "value"}
    each["children"] = {name: given_as(name, weight) for name, weight in inner.items()}
    work = {"weight": top["work"], "product": {"chores": each, "p": given_as("p")}}
    return Node.model_validate({"children": {"work": work, "q": given_as("q", top["q"])}})


NAMES = ["p", "q", *(name + id for name in "xyz" for id in "abc")]


@given(st.randoms(use_true_random=True))
def test_every_limit_agrees_with_scoring_again(random):
    subjects = {
        condition: [[{n: random.random() for n in NAMES} for _ in range(size)] for size in (1, 2)]
        for condition in "ABC"
    }

    def trees(tree):
        return {c: [[scored(tree, m) for m in unit] for unit in us] for c, us in subjects.items()}

    def order(tree):
        means = {c: fmean(fmean(s.value for s in u) for u in us) for c, us in trees(tree).items()}
        return sorted(means, key=means.get, reverse=True)

    found = sensitivity(nested(), trees(nested()))
    assert len(found.weights) == 5
    for leeway in found.weights:
        name = leeway.path.split("/")[-1]
        for limit, end, step in ((leeway.down, 0, -2e-6), (leeway.up, 1, 2e-6)):
            assert order(nested(name, (limit.weight if limit else end) - step)) == list(found.means)
            if limit:
                beyond = order(nested(name, limit.weight + step))
                assert beyond.index(limit.rises) < beyond.index(limit.falls)
