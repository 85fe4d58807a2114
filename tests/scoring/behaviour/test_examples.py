import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[3] / "examples" / "behaviour"


def run(name):
    example = runpy.run_path(str(EXAMPLES / f"{name}.py"))
    return example["main"](), example.get("TRUE")


def test_only_success_trials_tell_the_linear_model_from_the_pattern_model():
    verdicts, _ = run("learning_models")
    assert verdicts == {"linear": ("equivalent", "different"), "pattern": ("equivalent",) * 2}


def test_the_array_model_reaches_the_solution_of_its_equations():
    found, _ = run("array_model")
    # The odds of "old" are total / B, so their ratio gives s and either one gives B.
    s = 1 / (40 * (0.69 / 0.31) / (0.25 / 0.75) - 39)
    assert found.parameters == pytest.approx({"similarity": s, "reference": 3 * 40 * s}, rel=0.1)


def test_keystroke_times_give_the_sum_of_reading_and_planning_only():
    fits, true = run("keystrokes")
    for found in fits.values():
        assert found.inseparable == [["read", "plan"]]
        assert found.parameters["read"] + found.parameters["plan"] == pytest.approx(1, abs=0.1)
        assert found.parameters["press"] == pytest.approx(true["press"], abs=0.03)


def test_sixteen_parameters_are_recovered_from_48_means():
    found, true = run("visual_search")
    assert (len(found.parameters), len(found.observed)) == (16, 48)
    assert found.rmse < 0.015
    for name, value in true.items():
        assert found.parameters[name] == pytest.approx(value, abs=3 * found.uncertainty[name])
