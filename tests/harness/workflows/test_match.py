from statistics import fmean

import pytest

from harness.simulation.runner import scores_alone
from harness.workflows import match as matching
from harness.workflows.match import match_difficulty
from scenarios.checks.reference import reference_steps, score_steps, with_reference
from scenarios.conference.generator.drawing import generate
from scenarios.format.folder import FLAGSHIP, load_scenario
from scenarios.format.scenario import Scenario


def ends(scenario):
    return [score_steps(scenario, steps).value for steps in ((), reference_steps(scenario))]


def test_a_mild_scenario_is_matched_by_another_kind_of_crisis(monkeypatch):
    monkeypatch.setattr(matching, "MOST_SIMULATED", 2)
    flagship = load_scenario(FLAGSHIP)
    mild = Scenario(with_reference(generate(flagship, 3, "failed-vendor", severity=0.45, load=0.3)))
    match = match_difficulty(flagship, mild, 1, subjects=4, crisis="surge")
    found = Scenario(match.contents)
    assert found.about.origin["crisis"] == "surge"
    assert ends(found) == pytest.approx(ends(mild), abs=0.02)
    assert ends(mild)[0] > ends(flagship)[0] + 0.1
    scores = scores_alone(found, [f"match/1/{number}" for number in range(4)])
    assert match.found.simulated == pytest.approx(fmean(scores), abs=1e-4)


def test_a_crisis_in_which_doing_nothing_overspends_is_matched_at_both_ends(monkeypatch):
    monkeypatch.setattr(matching, "MOST_SIMULATED", 1)
    monkeypatch.setattr(matching, "MOST_DRAWS", 4)
    lost_day = load_scenario("lost-day")
    match = match_difficulty(lost_day, lost_day, 1, subjects=2, crisis="lost-day")
    assert ends(Scenario(match.contents)) == pytest.approx(ends(lost_day), abs=0.02)


def test_a_target_out_of_reach_is_reported_as_no_match(monkeypatch):
    monkeypatch.setattr(matching, "MOST_DRAWS", 2)
    flagship = load_scenario(FLAGSHIP)
    match = match_difficulty(flagship, flagship, 1, subjects=2, crisis="lost-day", severity=0.2)
    assert not match.close
    assert match.verdict().startswith("No match")
