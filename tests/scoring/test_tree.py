import pytest

from ontology.files.errors import InputError
from ontology.files.yaml import read_yaml
from scoring.tree.check import cautions, problems
from scoring.tree.nodes import Node
from scoring.tree.value_functions import ValueFunction
from tests.scoring import office


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "tree.yaml").write_text(text, encoding="utf-8")
        return read_yaml(tmp_path / "tree.yaml", Node)

    return read


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("children: [a, b]", [0.5, 0.5]),
        ("children: {a: {weight: 1/3, leaf: x}, b: {weight: 2/3, leaf: x}}", [1 / 3, 2 / 3]),
        ("children: {a: {weight: 40%, leaf: x}, b: {weight: 0.6, leaf: x}}", [0.4, 0.6]),
        ("children: [a, b, c]\njudgements: [[a, b, 2], [c, b, 1/3]]", [0.6, 0.3, 0.1]),
        ("children: [a, b]\njudgements: {ann: [[a, b, 8]], bo: [[a, b, 2]]}", [0.8, 0.2]),
    ],
)
def test_weights_are_given_equal_or_judged(read, text, weights):
    assert list(read(text).weights.values()) == pytest.approx(weights)


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        ("{children: {a: {weight: .5, leaf: x}, b: {weight: .4, leaf: x}}}", "b 0.4 = 0.9"),
        ("{children: {a: {weight: 1, leaf: x}, b: x}}", "b has no weight"),
        ("{children: [a, b], judgements: [[a, b, 3], [b, a, 3]]}", "judgement 2: .*contradicts"),
        ("{children: [a, b, c], judgements: [[a, b, 3]]}", "no judgement links a, b with c"),
        ("{children: [a, b], judgements: [[a, z, 3]]}", "'z' is not one of a, b"),
        ("{children: [a, b], judgements: [[a, b, 0]]}", "between 1/1000 and 1000"),
        ("{leaf: x, children: [a]}", "only one of children and leaf"),
        ("{about: nothing}", "needs children"),
        ("{leaf: x, wieght: 1}", "did you mean 'weight'"),
        ("{leaf: x, each: tasks, weight_by: value}", "need `each: Class`"),
        ("{product: {a: {leaf: x, weight: 1}}}", "takes no weight"),
        ("{leaf: x, value: {linear: {worst: 1, best: 1}}}", "must differ"),
        ("{leaf: x, value: {piecewise: [[1, 0], [0, 1]]}}", "must rise"),
        ("{leaf: x, value: {}}", "exactly one"),
        ("{children: {a/b: x}}", "slash"),
    ],
)
def test_a_faulty_node_is_refused_at_its_line(read, node, cause):
    with pytest.raises(InputError, match=f"line 3, children.bad.*{cause}"):
        read(f"children:\n  good: x\n  bad: {node}\n")


def test_a_tree_survives_being_written_and_read():
    tree = Node.model_validate(office.TREE)
    assert Node.model_validate(tree.model_dump(mode="json", exclude_defaults=True)) == tree
    assert problems(tree, key=office.key()) == []


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        ("{leaf: task_corect}", "did you mean 'task_correct'"),
        ("{leaf: task_correct}", "needs `each: tasks`"),
        ("{each: Entry, leaf: briefing}", "needs `each: briefings`"),
        ("{leaf: equals, with: {property: status}}", "needs a `record`"),
        ("{each: Entry, leaf: equals}", "needs `with: {property"),
        ("{each: tasks, leaf: task_opened, with: {slwo: 3}}", "did you mean 'slow'"),
        ("{each: tasks, leaf: task_opened, with: {slow: soon}}", "slow of task_opened is 'soon'"),
        ("{each: briefings, leaf: briefing, with: {late: 2}}", "late of briefing is 2"),
        ("{leaf: count, with: {of: Entry}}", "needs a `value` function"),
        ("{each: Entri, leaf: equals, with: {property: status}}", "did you mean 'Entry'"),
        ("{each: Entry, leaf: equals, with: {property: staus}}", "did you mean 'status'"),
        ("{leaf: equals, with: {record: a, property: status, session: 4}}", "no session 4"),
        ("{leaf: budget_used, with: {of: Entry, budget: cash}, value: {overrun: 1}}", "'cash'"),
        ("{sparql: 'ASK { ?a'}", ""),
    ],
)
def test_problems_name_the_node_and_the_cause(read, node, cause):
    [problem] = problems(read(f"children: {{bad: {node}}}"), key=office.key())
    assert problem.location == ("children", "bad")
    assert cause in problem.cause


def test_circular_judgements_draw_a_caution(read):
    [caution] = cautions(read("children: [a, b, c]\njudgements: [[a,b,3], [b,c,3], [c,a,3]]"))
    assert "look again" in caution.cause


@pytest.mark.parametrize(
    ("shape", "points"),
    [
        ({"linear": {"worst": 10, "best": 2}}, {0: 1, 4: 0.75, 11: 0}),
        # (1 − e^−1) / (1 − e^−2) = 1 / (1 + e^−1)
        ({"exponential": {"worst": 0, "best": 10, "rate": 2}}, {0: 0, 5: 0.7310586, 12: 1}),
        ({"exponential": {"worst": 0, "best": 10, "rate": 0}}, {5: 0.5}),
        ({"threshold": {"at_least": 2, "at_most": 3}}, {1.9: 0, 2: 1, 3: 1, 3.1: 0}),
        ({"piecewise": [[0, 0], [2, 1], [6, 0.5]]}, {-1: 0, 1: 0.5, 2: 1, 4: 0.75, 9: 0.5}),
        ({"overrun": 0.5}, {0: 1, 1: 1, 1.1: 25 / 26, 1.5: 0.5}),
    ],
)
def test_value_functions_pass_through_known_points(shape, points):
    function = ValueFunction.model_validate(shape)
    assert {x: function(x) for x in points} == pytest.approx(points)
