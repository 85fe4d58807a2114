import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.weightstats import ttost_ind

from ontology.files.errors import InputError
from scoring.behaviour.equivalence import Margins, compare
from scoring.behaviour.files import read_samples
from scoring.behaviour.likelihood import BASELINE, likelihoods
from scoring.behaviour.model import Runs
from scoring.behaviour.sweep import sweep


def normal(mean, sd, n):
    """A sample with just this shape, free of luck."""
    return stats.norm.ppf((np.arange(n) + 0.5) / n, mean, sd).tolist()


PEOPLE = {"time": normal(10, 2, 40), "errors": normal(5, 1, 40)}
RIGHT = {"time": normal(10, 2, 300), "errors": normal(5, 1, 300)}


def test_the_right_model_is_equivalent():
    assert compare(PEOPLE, RIGHT).verdict == "equivalent"


@pytest.mark.parametrize("sd", [0, 0.5, 7])
def test_the_right_mean_with_the_wrong_spread_is_refused(sd):
    found = compare(PEOPLE, RIGHT | {"time": normal(10, sd, 300) if sd else [10] * 300})
    assert (found.verdict, found.worst.measure, found.worst.aspect) == (
        "different",
        "time",
        "spread",
    )
    assert all(c.verdict == "equivalent" for c in found.checks if c.aspect == "mean")


def test_few_people_leave_it_undecided():
    assert compare({"time": normal(10, 2, 4)}, RIGHT).verdict == "undecided"


@pytest.mark.parametrize("bounds", [(-0.2, 1.5), (-1.5, 0.2)])
def test_uneven_bounds_agree_with_statsmodels(bounds):
    model = RIGHT | {"time": normal(10.5, 3, 300)}
    check = compare(PEOPLE, model, Margins(absolute={"time": bounds})).checks[0]
    assert check.p == pytest.approx(ttost_ind(model["time"], PEOPLE["time"], *bounds, "unequal")[0])


@pytest.mark.parametrize(("aspect", "shift", "factor"), [(0, 1, 1), (1, 0, 2), (1, 0, 0.5)])
@pytest.mark.parametrize("n", [12, 80])
def test_a_model_just_on_the_margin_passes_about_one_time_in_twenty_at_most(
    aspect, shift, factor, n
):
    rng = np.random.default_rng(n)
    passed = [
        compare({"x": rng.normal(size=n)}, {"x": rng.normal(shift, factor, 200)}).checks[aspect].p
        < 0.05
        for _ in range(600)
    ]
    assert np.mean(passed) < 0.07


def test_a_measure_that_the_model_lacks_is_named():
    with pytest.raises(InputError, match="lacks the measure 'errors'"):
        compare(PEOPLE, {"time": RIGHT["time"]})


def test_likelihoods_rank_models_and_a_baseline():
    wrong = RIGHT | {"time": normal(13, 2, 300)}
    found = likelihoods(PEOPLE, {"wrong": wrong, "right": RIGHT})
    assert [one.model for one in found] == ["right", BASELINE, "wrong"]
    # Forty people, each 1.5 standard deviations further off.
    assert found[2].log10_against_best == pytest.approx(-40 * 1.5**2 / 2 / np.log(10), rel=0.03)
    charged = likelihoods(PEOPLE, {"right": RIGHT}, {"right": 9})
    assert charged[1].log_likelihood == pytest.approx(found[0].log_likelihood - 9)


def test_the_baseline_predicts_each_person_from_the_others():
    people = [1.0, 2.0, 4.0, 8.0, 9.0]
    rests = [(x, np.delete(people, i)) for i, x in enumerate(people)]
    expected = sum(stats.t.logpdf(x, 3, r.mean(), r.std(ddof=1) * 1.25**0.5) for x, r in rests)
    assert likelihoods({"x": people}, {})[0].log_likelihood == pytest.approx(expected)


def test_a_sweep_maps_the_good_region():
    model = Runs(lambda p, rng: {"time": rng.normal(p["mean"], p["sd"])})
    grid = {"mean": [6, 9.5, 10, 10.5, 14], "sd": [0.5, 2, 2.4]}
    found = sweep(model, {"time": PEOPLE["time"]}, grid, runs=300)
    assert found.good == 6
    assert vars(found.region["mean"]) == {"low": 9.5, "high": 10.5, "at_edge": False}
    assert vars(found.region["sd"]) == {"low": 2, "high": 2.4, "at_edge": True}


def test_remarks_and_missing_values_are_left_out_and_a_total_is_refused(tmp_path):
    path = tmp_path / "people.csv"
    path.write_text("Subject,Time taken,Remarks\n1,2.5,checked\n2,NA,\n3,4,late 2 min\n")
    assert read_samples(path) == {"time_taken": [2.5, 4]}
    path.write_text(path.read_text() + "Total,6.5,\n")
    with pytest.raises(InputError, match=r"line 5.*summary"):
        read_samples(path)
