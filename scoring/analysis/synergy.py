"""The pair against the assistant alone, and intervals for measures of reliance."""

import numpy as np
import pandas as pd
from scipy import special
from statsmodels.stats.proportion import proportion_confint
from statsmodels.stats.weightstats import DescrStatsW

from scoring.analysis import welch
from scoring.analysis.distributions import t_critical
from scoring.analysis.plan import ALPHA
from scoring.analysis.results import Estimate, Interval

# A variance below this is rounding.
NONE = 1e-18


def against_alone(pair: pd.DataFrame, alone: pd.DataFrame, unit: str) -> tuple[Estimate, float]:
    """The pair's lead, and the assistant's own score on the scenarios that the pair worked.

    Each run is set against the assistant's mean on its scenario. The error is Welch's, from the
    pair's units on one side and the assistant's seeds on the other.
    """
    means = alone.groupby("scenario")["score"].mean()
    expected = pair["scenario"].map(means).astype(float)
    leads = (pair["score"] - expected).groupby(pair[unit]).mean().to_numpy(float)
    base, diff = float(expected.groupby(pair[unit]).mean().mean()), float(leads.mean())
    worked = alone[alone["scenario"].isin(pair["scenario"])]
    off = worked["score"] - worked["scenario"].map(means).astype(float)
    seeds = off.groupby(worked["seed"]).mean().to_numpy(float)
    if unit == "scenario":  # The assistant's luck is in each scenario's lead already.
        seeds = np.zeros(len(leads))
    if min(len(leads), len(seeds)) < 2:
        few = f"one {unit}" if len(leads) < 2 else "one run of the assistant alone"
        return Estimate(diff=diff, reason=f"{few} shows no spread"), base
    variances = np.array([leads.var(ddof=1), seeds.var(ddof=1)])
    if variances.max() < NONE:
        diff = round(diff, 9)
        return Estimate(diff=diff, ci_low=diff, ci_high=diff), base
    counts = np.array([len(leads), len(seeds) if variances[1] >= NONE else len(leads)])
    both = np.array([base + diff, base])
    test = welch.of_means(np.array([[1.0, -1.0]]), counts, both, variances, (0, 1))
    half = t_critical(test.df2) * float(test.se)
    return Estimate(diff=diff, ci_low=diff - half, ci_high=diff + half, p=float(test.p)), base


def mean_of(units: np.ndarray, ends: welch.Ends = welch.UNBOUNDED) -> Interval:
    reach = DescrStatsW(units).tconfint_mean(ALPHA) if len(units) > 1 else ()
    return Interval(float(units.mean()), *np.clip(reach, *ends).tolist())


def share_of(units: np.ndarray, cases: float) -> Interval:
    """The mean of units' shares, which rest on `cases` decisions in all.

    One person's decisions go together, so Clopper and Pearson's interval is taken on the number
    of independent ones that would give the same error.
    """
    share, count = float(units.mean()), len(units)
    if count < 2:
        return Interval(share)
    error = max(NONE, units.var(ddof=1) / count)
    allowance = (special.ndtri(ALPHA / 2) / special.stdtrit(count - 1, ALPHA / 2)) ** 2
    # If all did the same every time, nothing shows how far their decisions go together.
    worth = min(cases, allowance * share * (1 - share) / error) if 0 < share < 1 else count
    return Interval(share, *map(float, proportion_confint(share * worth, worth, ALPHA, "beta")))
