"""Against NIST's certified values, R, SciPy and statsmodels."""

import json
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx  # noqa: PT013
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.oneway import anova_oneway

from scoring.analysis import power
from scoring.analysis.analyze import analyze
from scoring.analysis.distributions import range_critical, range_tail
from scoring.analysis.plan import Contrast, Plan
from scoring.analysis.scores import read_scores
from tests.scoring.analysis.simulated import study

NIST = ["AtmWtAg", "SiRstv", *(f"SmLs0{n}" for n in range(1, 10))]
R = [
    "plantgrowth",
    "chickwts",
    "toothgrowth",
    "moore",
    "mtcars",
    "oxide",
    "co2",
    "ratpup",
    "co2_year",
]


@pytest.fixture(scope="module")
def expected(shared_data):
    return json.loads((shared_data / "statistics/r/expected.json").read_text())


def same(found, wanted):
    for name, value in wanted.items():
        assert getattr(found, name) == approx(value, rel=1e-6, abs=0 if value else 1e-9), name


@pytest.mark.parametrize("name", NIST)
def test_f_has_twelve_digits_on_nist_data(shared_data, name):
    folder = shared_data / "statistics/nist"
    wanted = json.loads((folder / "certified.json").read_text())[name]
    found = analyze(read_scores(folder / wanted["file"]), Plan(pooled=True)).anova
    assert (found.F, found.df1, found.df2) == approx(
        (wanted["F"], wanted["df_between"], wanted["df_within"]), rel=1e-12
    )


def test_shared_leading_digits_cost_no_accuracy():
    rows = [("a", 1), ("a", 2), ("a", 3), ("b", 3), ("b", 4), ("b", 5)]
    text = "".join(f"s{n},{c},1000000000000000.{d}\n" for n, (c, d) in enumerate(rows))
    found = analyze(read_scores("t.csv", f"subject,condition,score\n{text}".encode()))
    assert found.anova.F == approx(6, rel=1e-13)  # noqa: SIM300


@pytest.mark.parametrize("name", R)
def test_results_match_r(shared_data, expected, name):
    wanted = expected["datasets"][name]
    scores = read_scores(shared_data / "statistics/r" / wanted["file"])
    by_subject, default = (
        analyze(scores, Plan(unit="subject", pooled=True)),
        analyze(scores, Plan(pooled=True)),
    )
    same(analyze(scores, Plan(unit="subject")).anova, wanted["welch_anova"])
    for found, part in ((by_subject, wanted), (default, wanted.get("cohort_means", wanted))):
        assert {c: s.unit_mean for c, s in found.conditions.items()} == approx(part["means"])
        same(found.anova, part["anova"])
        for pair, row in zip(found.tukey, part["tukey"], strict=True):
            assert (pair.a, pair.b, pair.diff) == (row["a"], row["b"], approx(row["diff"]))
            # R finds the range's quantile only roughly, so the width is what has six digits.
            assert pair.ci_high - pair.ci_low == approx(row["ci_high"] - row["ci_low"], rel=1e-6)
            assert pair.p == approx(row["p_adj"], rel=1e-4, abs=1e-9)
        if two_way := part.get("two_way"):
            for tests, kind in ((found.two_way, "type3"), (found.two_way.type2, "type2")):
                for effect, values in (two_way[kind] or {}).items():
                    same(getattr(tests, effect), values)
            assert (found.two_way.condition is None) == (two_way["type3"] is None)
            years = {year.year: year.conditions for year in found.years}
            for cell in two_way["cells"]:
                summary = years[str(cell["year"])][cell["condition"]]
                assert (summary.units, summary.unit_mean) == (cell["n"], approx(cell["mean"]))
    if "icc" in wanted:
        detail = {k: v for k, v in wanted["icc_detail"].items() if "_var_" not in k}
        same(default.icc, {"value": wanted["icc"], **detail})


def test_equivalence_matches_r(shared_data, expected):
    frame = read_scores(shared_data / "statistics/r/plantgrowth.csv").frame()
    for row in expected["tost"]:
        plan = Plan(
            [Contrast("H", row["b"], row["a"])],
            margin=(-row["margin"], row["margin"]),
            pooled=row["method"] != "welch",
        )
        [found] = analyze(frame[frame["condition"] != "trt2"], plan).hypotheses
        same(found, {name: row[name] for name in ("diff", "se", "df")})
        names = ("p_lower", "p_upper", "p", "ci90_low", "ci90_high", "equivalent")
        same(found.equivalence, {name: row[name] for name in names})


def test_power_matches_r(expected):
    for row in expected["power"]["t_test"]:
        design = power.Design(
            row["delta"], cohort_size=1, conditions=2, power=row["power"], pooled=True
        )
        assert power.power(design, row["n"]) == approx(row["power"])
        assert power.cohorts_needed(design) == approx(row["n"])
        assert power.detectable(replace(design, effect=9), row["n"]) == approx(row["delta"])


@pytest.mark.parametrize("groups", [3, 6, 30])
@pytest.mark.parametrize("df", [1, 2.7, 8, 5000])
def test_the_studentized_range_matches_scipy(groups, df):
    for q in (0.3, 2, 6, range_critical(groups, df)):
        assert range_tail(q, groups, df) == approx(stats.studentized_range.sf(q, groups, df), 1e-6)
    assert range_tail(q, groups, df) == approx(0.05)


def test_scipy_loses_the_far_tail_of_the_studentized_range():
    # Among six pairs, p lies between one pair's and six times that.
    one_pair = 2 * stats.t.sf(20 / 2**0.5, 116)
    assert one_pair < range_tail(20, 4, 116) <= 6.000001 * one_pair
    assert not one_pair < stats.studentized_range.sf(20, 4, 116) <= 6.000001 * one_pair


def test_contrasts_and_ancova_match_a_linear_model_of_cohort_means():
    frame = study(effect=1).assign(skill=np.random.default_rng(5).normal(size=120))
    frame["score"] += frame["skill"] / 2
    [year] = analyze(frame, Plan(covariates=["skill"], pooled=True)).years
    means = frame.groupby(["condition", "cohort"], as_index=False)[["score", "skill"]].mean()
    for hypotheses, terms in ((year.hypotheses, ""), (year.ancova.hypotheses, "+ skill")):
        fit = ols(f"score ~ C(condition, Treatment('TC2')) {terms}", means).fit()
        assert [h.diff for h in hypotheses] == approx(list(-fit.params[1:4]))
        assert [h.ci_low for h in hypotheses] == approx(list(-fit.conf_int()[1][1:4]))
        assert [h.p for h in hypotheses] == approx(
            multipletests(fit.pvalues[1:4], method="holm")[1]
        )
    assert year.ancova.slopes["skill"].value == approx(fit.params["skill"])


def test_the_default_is_welchs_test_with_each_conditions_own_interval():
    frame = study(cohorts=8)
    frame["score"] *= frame["condition"].map({"TC1": 0.01, "TC2": 1, "TC3": 3, "TC4": 0.2})
    means = frame.pivot_table("score", "cohort", "condition")
    found = analyze(frame)
    wanted = anova_oneway([means[name] for name in means])
    assert (found.anova.F, found.anova.df2, found.anova.p) == approx(
        (wanted.statistic, wanted.df_denom, wanted.pvalue)
    )
    for each in found.hypotheses:
        wanted = stats.ttest_ind(means["TC2"], means[each.against], equal_var=False)
        assert (each.p_unadjusted, each.ci_low) == approx(
            (wanted.pvalue, wanted.confidence_interval().low)
        )
    for name, summary in found.conditions.items():
        wanted = stats.ttest_1samp(means[name], 0).confidence_interval()
        assert (summary.ci_low, summary.ci_high) == approx(tuple(wanted))
    assert approx(stats.f_oneway(*means.to_numpy().T).statistic) == found.years[0].classical.F


def test_a_usage_factor_is_tested_within_cohorts():
    frame = study().assign(profile=np.random.default_rng(2).choice(list("abc"), 120))
    [found] = analyze(frame, Plan(factors=["profile"], pooled=True)).years[0].factors
    base = "score ~ condition:cohort"
    wanted = ols(f"{base} + profile", frame).fit().compare_f_test(ols(base, frame).fit())
    assert (found.test.F, found.test.p, found.test.df1) == approx(wanted)
    fit, slope = ols(f"{base} + profile", frame).fit(), found.slopes["profile: c"]
    wanted = fit.params["profile[T.c]"], *fit.conf_int().loc["profile[T.c]"]
    assert (slope.value, slope.ci_low, slope.ci_high) == approx(wanted)


def test_the_checks_match_scipy():
    frame = study(conditions=["a", "b"], cohorts=1, size=6).round(1).drop(columns="cohort")
    groups = [rows.to_numpy() for _, rows in frame.groupby("condition")["score"]]
    [year] = analyze(frame).years
    wanted = [
        stats.kruskal(*groups),
        stats.shapiro(np.concatenate([group - group.mean() for group in groups])),
        stats.bartlett(*groups),
        stats.levene(*groups),
    ]
    for check, result in zip([*year.checks[:1], *year.assumptions], wanted, strict=True):
        assert (check.statistic, check.p) == approx(tuple(result))
    exact = stats.permutation_test(groups, lambda a, b: a.mean() - b.mean())
    assert year.checks[1].p == approx(exact.pvalue, abs=0.02)


def test_variance_shares_recover_the_truth_in_a_large_study():
    # TC2 raised by 2 among four conditions is a variance of 0.75, beside 0.2 and 0.8.
    [year] = analyze(study(icc=0.2, effect=2, cohorts=600)).years
    shares = (year.shares.conditions, year.shares.cohorts, year.shares.subjects)
    assert shares == approx(np.array([0.75, 0.2, 0.8]) / 1.75, abs=0.02)
    assert year.icc.ci_low < 0.2 < year.icc.ci_high
    eta = year.eta_squared
    assert eta.ci_low < 0.75 / (0.75 + 0.28) < eta.ci_high < eta.ci_low + 0.05
