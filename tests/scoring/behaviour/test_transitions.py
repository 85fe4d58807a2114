import random
from itertools import pairwise

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from scoring.behaviour.transitions import transitions


def table(found, name):
    return np.array([getattr(cell, name) for cell in found.cells])


def test_residuals_and_g_squared_agree_with_a_contingency_table():
    trace = random.Random(1).choices("ABC", (5, 3, 2), k=400)
    counts = [[list(pairwise(trace)).count((a, b)) for b in "ABC"] for a in "ABC"]
    found = transitions([trace])
    assert table(found, "z") == pytest.approx(sm.stats.Table(counts).standardized_resids.ravel())
    expected = stats.chi2_contingency(counts, lambda_="log-likelihood")
    assert (found.g_squared, found.p, found.df) == pytest.approx(expected[:3])


def test_codes_that_cannot_repeat_agree_with_a_log_linear_model():
    found = transitions([random.Random(2).choices("ABCD", (5, 3, 2, 2), k=900)], repeats=False)
    design = [
        [cell.given == code for code in "ABCD"] + [cell.then == code for code in "BCD"]
        for cell in found.cells
    ]
    model = sm.GLM(table(found, "count"), np.array(design, float), sm.families.Poisson()).fit()
    assert (found.df, found.g_squared) == pytest.approx((5, model.deviance))
    assert table(found, "z") == pytest.approx(model.get_influence().resid_studentized, abs=1e-4)
    assert found.p > 0.05


def test_no_pair_spans_two_traces_or_holds_an_uncodable_item():
    found = transitions(["AB?A", "BA"])
    assert {(c.given, c.then): c.count for c in found.cells if c.count} == {
        ("A", "B"): 1,
        ("B", "A"): 1,
    }
    assert found.p is None


def test_a_cycle_shows_at_its_lag():
    cells = transitions(["ABC" * 40], lag=2).cells
    assert {c.given + c.then for c in cells if c.z > 0 and c.p < 0.001} == {"AC", "BA", "CB"}


@pytest.mark.parametrize("traces", [[], [""], ["A"], ["AAAA"], ["ABABAB"], ["AB"]])
@pytest.mark.parametrize("repeats", [True, False])
def test_too_little_gives_no_test(traces, repeats):
    assert transitions(traces, repeats=repeats).p is None
