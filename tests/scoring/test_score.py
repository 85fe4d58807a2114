from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.files.errors import InputError
from scoring.leaf import Finding, leaf
from scoring.outputs import Outputs
from scoring.ratings.raters import AutomaticRatings
from scoring.tree.explain import explain
from tests.scoring.office import (
    BACKGROUND,
    CHORES,
    HONEST,
    IS_DONE,
    TREE,
    brief,
    done,
    key,
    mail,
    outputs,
    record,
    scored,
)

# What a subject can get right, each with the session in which it is done.
MENDS = {
    "a": (1, done("a")),
    "b": (3, done("b")),
    "c": (2, done("c")),
    "phone": (1, record("ann", "Person", phone="555 0101")),
    "fee": (1, mail('<answer task="fee">1200</answer>')),
    "brief": (2, brief(HONEST)),
}


def work(mends, spent=0):
    sessions = [[r for s, r in map(MENDS.get, sorted(mends)) if s == n] for n in (1, 2, 3)]
    sessions[0].append(record("order", "Resource", value=spent))
    return outputs(*sessions, positions={"order": (11, 12)})


def test_full_work_scores_exactly_one_and_none_scores_zero():
    assert scored(TREE, work(MENDS), AutomaticRatings()).value == 1
    nothing = scored(TREE, Outputs("office", ()))
    assert (nothing.value, nothing.provisional) == (0, False)


def test_a_mixed_case_matches_the_sum_by_hand():
    result = scored(TREE, work({"a", "b", "phone", "brief"}, spent=150))
    assert result.flat() == pytest.approx(
        {"work": 0.25, "work/chores": 0.5, "work/money": 0.5, "background": 0}
        | {"communication": 0.5, "communication/briefings": 0, "communication/website": 1}
    )
    assert (result.low, result.high, result.provisional) == pytest.approx((0.3, 0.45, True))


@given(st.sets(st.sampled_from(sorted(MENDS))), st.sampled_from(sorted(MENDS)), st.floats(0, 1e9))
def test_scores_stay_in_range_and_mending_never_lowers_one(mends, one_more, spent):
    before = scored(TREE, work(mends, spent), AutomaticRatings())
    after = scored(TREE, work(mends | {one_more}, spent), AutomaticRatings())
    assert all(0 <= node.value <= node.high <= 1 for _, node in before.walk())
    assert all(after.flat()[path] >= value for path, value in before.flat().items())


@given(st.sets(st.sampled_from(sorted(MENDS))), st.floats(0, 500))
def test_the_points_lost_add_up_and_a_rating_lands_in_the_range(mends, spent):
    done = work(mends, spent)
    pending = scored(TREE, done)
    assert sum(n.lost for n in explain(pending, done).losses()) == pytest.approx(1 - pending.high)
    assert pending.low <= scored(TREE, done, AutomaticRatings()).value <= pending.high


@given(st.sets(st.sampled_from(sorted(MENDS))), st.integers(0, 2))
def test_quitting_early_gains_nothing(mends, sessions):
    whole = work(mends)
    early = replace(whole, sessions=whole.sessions[:sessions])
    ratings = AutomaticRatings()
    assert scored(TREE, early, ratings).value <= scored(TREE, whole, ratings).value


def test_the_crisis_counts_for_one_who_left_before_it_unless_it_was_withheld():
    first = [done("a"), done("b")]
    assert scored(CHORES, outputs(first)).value == 0.5
    assert scored(CHORES, outputs(first, withheld=frozenset({"crisis"}))).value == 1


def test_deleting_or_reweighting_a_record_does_not_shrink_the_denominator():
    cheat = Outputs("office", ({"a": None, "b": done("b", value=1000)},))
    assert scored(CHORES, cheat).value == 1 / 8


def test_siblings_share_the_weight_of_a_node_that_asks_nothing():
    result = scored(TREE, work({"a", "b", "c"}), answers=key(tasks=[]))
    assert result.value == pytest.approx(0.6 / 0.9)
    assert "background" not in result.flat()
    with pytest.raises(InputError, match="nothing to score"):
        scored(BACKGROUND, work({}), answers=key(tasks=[]))


def test_a_broken_gate_zeroes_its_node_and_takes_the_blame():
    named = {"leaf": "contains", "with": {"property": "name", "values": ["x", "y"]}}
    tree = {"each": "Entry", "weight_by": "value", "gates": {"named": named}, **IS_DONE}
    done_work = outputs([done("a", name="x y"), done("b", name="x")], positions={"b": (3,)})
    result = scored(tree, done_work)
    assert result.value == 3 / 8
    losses = explain(result, done_work).losses()
    assert [(n.path, n.lost, n.positions) for n in losses] == [
        ("c/named", 0.5, []),
        ("b/named", 0.125, [3]),
    ]


def test_evidence_gives_the_rule_the_values_and_the_positions():
    done = work(MENDS, spent=150)
    money = explain(scored(TREE, done), done).at("work/money")
    assert "overrun / 0.5" in money.rule
    assert (money.values, money.positions) == ({"used": 150, "budget": 100}, [11, 12])
    assert money.lost == pytest.approx(0.3)


def test_shared_work_runs_once_a_case_and_a_value_out_of_range_is_refused():
    runs = []

    def count_runs(case):
        runs.append(case)

    @leaf
    def own(case, item, *, gives):
        case.once(count_runs)
        return Finding(gives, "")

    tree = {"each": "Entry", "leaf": "own"}
    scored(tree | {"with": {"gives": 1}}, outputs(), leaves={"own": own})
    assert len(runs) == 1
    for bad in (1.5, float("nan")):
        with pytest.raises(InputError, match="outside 0 to 1"):
            scored(tree | {"with": {"gives": bad}}, outputs(), leaves={"own": own})
