"""Each rate is over 10,000 simulated studies. The benchmark prints them all."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx  # noqa: PT013
from statsmodels.regression.linear_model import OLS

from scoring.analysis.analyze import analyze
from scoring.analysis.comparison import differences
from scoring.analysis.power import Design, power
from tests.scoring.analysis import simulated
from tests.scoring.analysis.simulated import DESIGNS, SIZES


def test_the_simulation_makes_the_tests_that_an_analysis_makes():
    random = np.random.default_rng(0)
    groups = [simulated.unit_means(random, 1, n, 0.1, 1, ceiling=0.9) for n in (3, 8, 20)]
    rows = [(f"{at} {s}", f"TC{at + 1}", s) for at, g in enumerate(groups) for s in g[0]]
    found = analyze(pd.DataFrame(rows, columns=["subject", "condition", "score"]))
    tests = differences(3), np.array([[-1.0, 1, 0]])
    wanted = [simulated.p_values(groups, hypothesis, (0, 1))[0] for hypothesis in tests]
    assert [found.anova.p, found.hypotheses[0].p_unadjusted] == approx(wanted)


@pytest.mark.parametrize("skewed", [False, True])
@pytest.mark.parametrize("family", SIZES)
def test_no_test_finds_an_effect_that_is_not_there_over_seven_percent_of_the_time(family, skewed):
    assert max(simulated.null_rates(family, skewed)) <= 0.07


@pytest.mark.parametrize("counts", [(2,) * 8, (3,) * 8, (3,) + (8,) * 7, (6,) * 8])
@pytest.mark.parametrize("sds", [(4,) + (1,) * 7, (8,) + (1,) * 7, (15,) + (1,) * 7, (15, 1) * 4])
def test_a_gain_and_the_tests_of_condition_by_year_hold_their_level(counts, sds):
    random = np.random.default_rng(counts)
    cells = [random.normal(0, sd, (10_000, n)) for n, sd in zip(counts, sds, strict=True)]
    change, both, conditions = differences(2), np.ones((1, 2)), differences(4)
    pairs = (
        (change, conditions[:1]),
        (change, conditions),
        (both, conditions),
        (change, np.ones((1, 4))),
    )
    for years, within_year in pairs:
        assert (simulated.p_values(cells, np.kron(years, within_year)) < 0.05).mean() <= 0.07


@pytest.mark.parametrize(("cohorts", "ratio"), [(2, 1), (3, 1), (3, 15), (8, 3)])
def test_predicted_power_is_the_simulated_power(cohorts, ratio):
    sds = np.array([ratio, 1]) * (2 / (1 + ratio**2)) ** 0.5
    found = simulated.between((cohorts, cohorts), sds, 10, effect=0.8)[1]
    assert power(Design(0.8, icc=0.1, sd_ratio=ratio), cohorts) == approx(found, abs=0.03)


@pytest.mark.parametrize("design", DESIGNS)
def test_each_design_holds_its_level_and_has_its_predicted_power(design):
    null, found, planned = DESIGNS[design]
    assert np.max(null()) <= 0.07
    assert power(*planned) == approx(found(), abs=0.03)


@pytest.mark.parametrize(("people", "families"), [(12, 69), (100, 69), (60, 10)])
def test_a_study_of_cases_holds_its_level_where_the_help_differs_by_family(people, families):
    assert simulated.drawn_cases(people, families, varies=1) <= 0.07


def test_a_small_study_of_many_families_keeps_the_degrees_of_freedom_of_its_people():
    random = np.random.default_rng(2)
    table = simulated.cases(random, 12)
    family = np.concatenate([random.permutation(69)[:10] for _ in range(12)])
    found = analyze(table.assign(score=random.random(120), case=family, family=family))
    assert 8 < found.anova.df2 <= 11


def test_statsmodels_clustered_errors_reject_too_often_with_few_people():
    random, rejected = np.random.default_rng(1), []
    for _ in range(1000):
        who, aided = np.repeat(range(6), [20, 4, 4, 4, 4, 4]), random.integers(0, 2, 40)
        scores = random.normal(size=6)[who] * (aided - 0.5) + random.normal(0, 0.3, 40)
        both = pd.DataFrame({"score": scores, "aided": aided})
        both -= both.groupby(who).transform("mean")
        fit = OLS(*both.to_numpy().T).fit(cov_type="cluster", cov_kwds={"groups": who}, use_t=True)
        rejected.append(fit.pvalues[0] < 0.05)
    assert np.mean(rejected) > 0.1
