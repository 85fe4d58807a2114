from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.analysis.reliability import pass_k


@given(st.lists(st.lists(st.sampled_from([0, 0.9, 1]), min_size=1, max_size=6), min_size=1))
def test_pass_k_is_the_share_of_sets_of_k_runs_that_all_pass(tasks):
    found = pass_k((task, score) for task, scores in enumerate(tasks) for score in scores)
    counted = {
        k: fmean(fmean(min(some) == 1 for some in combinations(runs, k)) for runs in tasks)
        for k in range(1, min(map(len, tasks)) + 1)
    }
    assert found == pytest.approx(counted)
