"""Holm's adjustment, which is written by hand only because of what statsmodels' costs."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from statsmodels.stats.multitest import multipletests

from scoring.analysis.contrasts import holm


@given(st.lists(st.floats(0, 1) | st.sampled_from([0.01, 0.02]), min_size=1, max_size=12))
def test_it_matches_statsmodels_which_collects_all_garbage_at_every_call(ps):
    with patch("gc.collect") as collect:
        found = holm(ps)
        assert not collect.called
        assert found == approx(list(multipletests(ps, method="holm")[1]), rel=1e-12, abs=0)
        assert collect.called


def test_a_test_that_could_not_be_made_still_counts_in_the_family():
    assert holm([0.04, None, 0.01]) == [approx(0.08), None, approx(0.03)]
    assert holm([]) == []
