import numpy as np
import pytest

from ontology.files.errors import InputError
from scoring.behaviour.fitting import Effort, fit
from scoring.behaviour.model import Runs

X = np.arange(8)


def decay(p, rng):
    values = p["floor"] + np.exp(-p["rate"] * X) + rng.normal(0, 0.05, len(X))
    return {f"y{x}": value for x, value in zip(X, values, strict=True)}


OBSERVED = {f"y{x}": 0.3 + np.exp(-0.4 * x) for x in X}
BOUNDS = {"floor": (0, 1), "rate": (0.05, 1.5)}


@pytest.mark.parametrize("method", ["evolution", "annealing"])
@pytest.mark.parametrize("surface", [False, True])
def test_known_parameters_are_recovered(method, surface):
    found = fit(Runs(decay), OBSERVED, BOUNDS, Effort(method, surface, points=300))
    assert found.parameters == pytest.approx({"floor": 0.3, "rate": 0.4}, abs=0.05)
    assert found.rmse < 0.02
    assert (found.undetermined, found.inseparable, found.at_bound) == ([], [], [])


def test_the_fit_is_judged_on_seeds_that_the_search_never_saw():
    calls = []

    def evaluate(parameters, seeds):
        calls.append(set(seeds))
        return Runs(lambda p, rng: {"y": p["a"] + rng.normal(0, 0.1)})(parameters, seeds)

    found = fit(evaluate, {"y": 0.5}, {"a": (0, 1)}, Effort(runs=1, fresh_runs=500))
    fresh = next(at for at, seeds in enumerate(calls) if len(seeds) == 500)
    assert not calls[fresh] & set().union(*calls[:fresh])
    assert found.rmse > 5 * found.search_rmse


@pytest.mark.parametrize("common_noise", [True, False])
def test_it_names_what_the_data_cannot_separate(common_noise):
    def model(p, rng):
        rng = rng if common_noise else np.random.default_rng(abs(hash((*p.values(), rng.random()))))
        return decay({"floor": p["a"] + p["b"] + p["c"], "rate": p["rate"]}, rng)

    bounds = dict.fromkeys(("a", "b", "c", "unused"), (-0.3, 0.5)) | {"rate": (0.05, 1.5)}
    found = fit(Runs(model), OBSERVED, bounds, Effort(surface=True, points=300, fresh_runs=600))
    assert (found.inseparable, found.undetermined) == ([["a", "b", "c"]], ["unused"])


def test_standard_errors_make_measures_in_different_units_weigh_alike():
    model = Runs(lambda p, rng: {"ms": 1000 * p["a"], "share": p["a"]})
    found = fit(model, {"ms": 400, "share": 0.6}, {"a": (0, 1)}, errors={"ms": 100, "share": 0.1})
    assert (found.parameters["a"], found.rmse) == pytest.approx((0.5, 1), abs=0.01)


def test_a_range_that_is_too_narrow_shows():
    assert "floor" in fit(Runs(decay), OBSERVED, BOUNDS | {"floor": (0.5, 1)}).at_bound


def test_a_mean_that_the_model_does_not_give_is_named():
    with pytest.raises(InputError, match="gives no 'y11'"):
        fit(Runs(decay), {"y11": 1}, BOUNDS)
