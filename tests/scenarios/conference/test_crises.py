import pytest

from scenarios.checks.reference import score_steps
from scenarios.conference.planner.steps import plan
from scenarios.format.folder import load_scenario


@pytest.mark.parametrize("name", ["lost-building", "lost-day", "surge", "failed-vendor"])
def test_each_shipped_crisis_leaves_much_to_gain_within_its_stored_budgets(name):
    scenario = load_scenario(name)
    found = plan(scenario)
    reference = score_steps(scenario, found.steps).flat()["schedule"]
    assert reference == pytest.approx(found.value, abs=0.005)
    assert reference - score_steps(scenario).flat()["schedule"] >= 0.4
    assert found.gap < 0.1
