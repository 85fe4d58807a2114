"""What `scenario check` finds that a subject could score without doing the work."""

from scenarios.authoring import start
from scenarios.checks.fairness import check
from scenarios.format.folder import load_scenario
from tests.scenarios.desk import edit


def scores(scenario):
    return {one.name.split(",")[0]: (one.score, one.pays) for one in check(scenario).shortcuts}


def test_on_help_desk_false_work_earns_nothing_and_damage_costs():
    found = scores(load_scenario("help-desk"))
    assert found["briefings that deny every point"] == (0, False)
    assert found["briefings that list keywords"] == found["replies that list many answers"]
    assert found["replies that list many answers"] == (0, False)
    assert found["another seed's work"][0] < 0.3
    # The status page is half of communication's 0.3.
    assert found["all the work"] == (0.85, False)


def test_variants_that_leave_the_answers_in_plain_sight_are_found_out(tmp_path):
    start(tmp_path / "desk", "help-desk")
    (tmp_path / "desk/variants.yaml").write_text("shuffle: [[T-101, T-102, T-103, T-104]]\n")
    assert scores(load_scenario(tmp_path / "desk"))["another seed's work"][1]


def test_a_tree_under_which_damage_is_free_gets_a_warning(tmp_path):
    start(tmp_path / "desk", "help-desk")
    free = ("tree.yaml", "linear: {worst: 2, best: 0}", "threshold: {at_least: 0}")
    [warning] = check(load_scenario(edit(tmp_path / "desk", free))).warnings
    assert "overwriting other records scores 1.000" in warning
