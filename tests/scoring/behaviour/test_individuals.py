import numpy as np
import pytest
from scipy import optimize, stats

from ontology.files.errors import InputError
from scoring.behaviour.curves import fit_learner, fit_learning
from scoring.behaviour.detection import Counts, by_condition, from_counts, from_text, observer
from scoring.behaviour.files import read_counts

TRIALS = np.arange(1.0, 41)
z = stats.norm.ppf


@pytest.mark.parametrize("rates", [(".69", ".25"), ("69%", "0,25"), ("69/100", "5/20")])
def test_hits_of_69_and_false_alarms_of_25_give_1_17(rates):
    found = from_text(*rates)
    assert (round(found.d_prime, 2), round(found.criterion, 2)) == (1.17, 0.09)


def test_rates_of_0_and_1_move_in_by_half_a_trial():
    found = from_counts(Counts(20, 0, 0, 10))
    assert found.d_prime == pytest.approx(z(19.5 / 20) - z(0.5 / 10))
    assert (found.hit_rate, found.corrected) == (1, True)
    assert from_counts(Counts(20, 0, 0, 10), True).d_prime == pytest.approx(
        z(20.5 / 21) - z(0.5 / 11)
    )


@pytest.mark.parametrize(
    "rates", [("1", ".2"), ("69", "25"), ("5/4", "1/4"), ("x", ".2"), ("0/0", "1/2")]
)
def test_rates_that_give_no_d_prime_are_refused(rates):
    with pytest.raises(InputError):
        from_text(*rates)


def test_the_standard_error_is_that_of_repeated_experiments():
    rng = np.random.default_rng(0)
    repeated = z(rng.binomial(200, 0.7, 9999) / 200) - z(rng.binomial(200, 0.2, 9999) / 200)
    assert from_counts(Counts(140, 60, 40, 160)).se == pytest.approx(repeated.std(), rel=0.05)


def test_a_condition_has_the_mean_of_its_subjects_and_not_their_pooled_counts():
    counts = [Counts(98, 2, 50, 50), Counts(50, 50, 2, 98), Counts(3, 1, 0, 0)]
    (group,) = by_condition(observer("", "A", one) for one in counts)
    assert (group.n, group.d_prime) == pytest.approx((2, z(0.98)))


def test_trials_and_counts_are_read_alike(tmp_path):
    trials, counts = tmp_path / "trials.csv", tmp_path / "counts.csv"
    trials.write_text("Participant,Signal,Response\na,1,yes\na,1,Y\na,1,0\na,noise,no\n")
    counts.write_text("subject;Hits;Misses;False alarms;CR\na;2;1;0;1\n")
    assert read_counts(trials) == read_counts(counts) == {("a", ""): (2, 1, 0, 1)}


@pytest.mark.parametrize(
    ("law", "curve"),
    [
        ("power", lambda n, a, b, c: a + b * n**-c),
        ("exponential", lambda n, a, b, c: a + b * np.exp(-c * (n - 1))),
    ],
)
@pytest.mark.parametrize("first", [0, 2])
def test_curves_agree_with_least_squares(law, curve, first):
    trials = TRIALS[first:]
    values = curve(trials, 2, 8, 0.4) + np.random.default_rng(1).normal(0, 0.02, len(trials))
    found = fit_learner(list(zip(trials, values, strict=True)))
    own = getattr(found, law)
    expected = optimize.curve_fit(curve, trials, values, (2, 8, 0.4))[0]
    assert (own.asymptote, own.gain, own.rate) == pytest.approx(expected, rel=1e-3)
    assert found.better == law


def learners(shape, rates):
    rng = np.random.default_rng(3)
    return {
        str(n): list(zip(TRIALS, 1 + 5 * shape(rate) + rng.normal(0, 0.1, 40), strict=True))
        for n, rate in enumerate(rates)
    }


def exponential(rate):
    return np.exp(-rate * (TRIALS - 1))


def test_averaged_exponential_learners_trigger_the_remark():
    found = fit_learning(learners(exponential, np.geomspace(0.02, 1.5, 20)))
    assert found.mean.better == "power"
    assert "Averaging misleads" in found.remark


def test_there_is_no_remark_when_the_mean_is_true_to_the_individuals():
    assert fit_learning(learners(exponential, [0.2] * 20)).remark is None
    assert fit_learning(learners(lambda c: TRIALS**-c, np.linspace(0.3, 1, 20))).remark is None


def test_no_law_is_claimed_without_change_or_trials():
    found = fit_learning({"flat": [(n, 0.1) for n in TRIALS], "brief": [(1, 2), (2, 1)]})
    assert (found.subjects["flat"].better, found.too_short, found.remark) == (None, ["brief"], None)
