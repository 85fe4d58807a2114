"""Crossovers, factorials, short cases and baselines."""

import json

import numpy as np
import pandas as pd
import pytest
from pytest import approx  # noqa: PT013
from scipy import stats
from statsmodels.formula.api import ols

from ontology.files.errors import InputError
from scoring.analysis import power
from scoring.analysis.analyze import analyze
from scoring.analysis.plan import Contrast, Plan, parse_contrast
from scoring.analysis.scores import read_scores
from tests.scoring.analysis.simulated import WILLIAMS, cases, crossover, run_scores, study

AB = [Contrast("H", "A", "B")]


def scored(make, *arguments, seed=2, **truth):
    random = np.random.default_rng(seed)
    table = make(random, *arguments)
    return table.assign(score=run_scores(random, table, 1, **{"effect": 1, "ratio": 2} | truth)[0])


def numbers(found):
    return approx(
        [found.diff, found.se, getattr(found, "df", None) or found.df2, found.p], rel=1e-6
    )


def test_the_crossover_matches_r(shared_data):
    scores = read_scores(shared_data / "statistics/designs/crossover.csv")
    contrasts = [Contrast("H", "aided", "alone")]
    [default], [pooled] = (
        analyze(scores, Plan(contrasts, pooled=p)).hypotheses for p in (False, True)
    )
    assert numbers(default) == [0.05124875, 0.006520043, 15.08266, 1.031094e-06]
    assert numbers(pooled) == [0.05124875, 0.006067757, 24, 1.191961e-08]


def test_the_factorial_matches_r(shared_data):
    scores = read_scores(shared_data / "statistics/designs/factorial.csv")
    text = "N=(aided/calm-alone/calm)-(aided/rushed-alone/rushed)"
    plan = Plan(
        [parse_contrast(text, scores.levels("condition"))], crossed=["assistant", "pressure"]
    )
    found = analyze(scores, plan)
    assert [effect.term for effect in found.effects] == [
        "assistant",
        "pressure",
        "assistant:pressure",
    ]
    assert numbers(found.effects[0]) == [0.164172, 0.02235072, 33.94147, 1.65656e-08]
    assert numbers(found.effects[1]) == [0.1334815, 0.02235072, 33.94147, 9.420481e-07]
    for each in (found.effects[2], found.hypotheses[0]):
        assert numbers(each) == [-0.2178798, 0.04470143, 33.94147, 2.509314e-05]


def test_halie_matches_r(shared_data):
    frame = pd.read_csv(shared_data / "statistics/designs/halie.csv")
    wanted = {
        "InstructDavinci": [0.2102041, 0.02977897, 97, 2.525294e-10],
        "Jumbo": [0.08051948, 0.03332963, 76, 0.01809992],
        "InstructBabbage": [0.06756757, 0.04202871, 73, 0.1122282],
        "Davinci": [-0.007317073, 0.03580622, 81, 0.838591],
    }
    contrasts = [Contrast(name, f"{name}/aided", f"{name}/alone") for name in wanted]
    plan = Plan(contrasts, paired=True, crossed=["model", "assistant"])
    found = analyze(frame.drop(columns="period"), plan)
    for h in found.hypotheses:
        assert [h.diff, h.se, h.df, h.p_unadjusted] == approx(wanted[h.name], rel=1e-6)
    both = found.effects[2]
    assert [both.F, both.df1, both.df2, both.p] == approx([7.8104776, 3, 175.88508, 6.342839e-05])
    assert found.years[0].subjects == 331

    # With its periods, the table is also adjusted for those and for the questions.
    frame["aided"] = frame["assistant"].eq("aided") * 1.0
    fit = ols("score ~ subject + C(period) + scenario + model:aided", frame).fit()
    assert [h.diff for h in analyze(frame, plan).hypotheses] == approx(
        [fit.params[f"model[{name}]:aided"] for name in wanted]
    )


def by_sequence(table):
    """Welch's test of half of each unit's first period less its second."""
    wide = table.pivot_table("score", "subject", "period").dropna()
    halves, first = (wide[1] - wide[2]) / 2, table.groupby("subject")["condition"].first()
    sides = (halves[first[wide.index] == name] for name in "AB")
    return stats.ttest_ind(*sides, equal_var=False)


def test_a_crossover_is_welchs_test_of_its_sequences_whoever_drops_out():
    table = scored(crossover, (12, 9)).assign(status="final")
    table.loc[[1, 3], "status"] = "dropout"
    table["scenario"] = "variant " + table["period"].astype(str)
    [year] = analyze(table.sample(frac=1, random_state=0), Plan(AB)).years
    wanted = by_sequence(table.drop([1, 3]))
    assert (year.hypotheses[0].p, year.hypotheses[0].df) == approx((wanted.pvalue, wanted.df))
    assert (year.order[0].name, len(year.bounds)) == ("Period and scenario", 2)


def test_a_crossover_in_cohorts_has_the_cohort_as_its_unit():
    table = scored(crossover, (12, 12))
    table["cohort"] = table.index // 8
    found = analyze(table, Plan(AB))
    wanted = by_sequence(table.assign(subject=table["cohort"]))
    assert (found.unit, found.hypotheses[0].p) == ("cohort", approx(wanted.pvalue))
    assert analyze(table.assign(cohort=table.index // 2 % 2), Plan(AB)).unit == "subject"


def test_carry_over_is_the_difference_between_the_sequences_totals():
    table = scored(crossover, (10, 14))
    table.loc[(table["period"] == 2) & (table["condition"] == "B"), "score"] += 4
    found, totals = analyze(table, Plan(AB)), table.groupby("subject")["score"].sum()
    wanted = stats.ttest_ind(totals[:10], totals[10:], equal_var=False)
    assert found.years[0].order[1].p == approx(wanted.pvalue)
    assert any("may be biased" in note for note in found.notes)


@pytest.mark.parametrize("table", [scored(crossover, [3] * 6, WILLIAMS), scored(cases, 12)])
def test_more_periods_are_a_linear_model_with_person_period_and_scenario(table):
    table = table.drop([2, 4, 5])
    fit = ols("score ~ subject + C(period) + C(scenario) + condition", table).fit()
    default, pooled = (analyze(table, Plan(AB, pooled=p)).hypotheses[0] for p in (False, True))
    assert [default.diff, pooled.diff] == approx([-fit.params["condition[T.B]"]] * 2)
    assert pooled.p == approx(fit.pvalues["condition[T.B]"])
    assert default.df < table["subject"].nunique()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (scored(crossover, (8, 0)), "told apart from the period; .* different orders"),
        (scored(crossover, (8, 1)), "an order has only one unit"),
        (scored(crossover, (4, 4)).eval("scenario = condition"), "told apart from the scenario"),
    ],
)
def test_a_design_that_cannot_give_a_test_says_why(table, cause):
    [found] = analyze(table, Plan(AB)).hypotheses
    assert found.verdict == "withheld"
    assert pd.Series([found.reason]).str.contains(cause).all()


def test_one_thin_sequence_among_many_does_not_cost_the_study_its_power():
    [found] = analyze(scored(crossover, [5, 5, 5, 5, 5, 2], WILLIAMS), Plan(AB)).hypotheses
    assert 15 < found.df < 27


def test_two_rows_for_one_period_are_refused():
    with pytest.raises(InputError, match="subject S000 has two rows for period 1"):
        analyze(scored(crossover, (4, 4)).replace({"S005": "S000"}))
    with pytest.raises(InputError, match="round may hold the period"):
        analyze(scored(crossover, (4, 4)).rename(columns={"period": "round"}))


def test_a_covariate_keeps_the_pairing():
    table = scored(crossover, (12, 12), correlation=0.95, ratio=1).drop(columns="period")
    table["age"], table["size"] = table.index // 2 % 7, np.sin(table.index)
    wide = table.pivot_table("score", "subject", "condition")
    found = analyze(table, Plan(AB, paired=True, covariates=["age"])).adjusted
    assert (found.n, found.hypotheses[0].p) == (24, approx(stats.ttest_rel(wide.A, wide.B).pvalue))
    found = analyze(table, Plan(AB, paired=True, covariates=["size"])).adjusted
    fit = ols("score ~ subject + condition + size", table).fit()
    assert found.hypotheses[0].diff == approx(-fit.params["condition[T.B]"])


def test_times_on_tasks_of_their_own_give_a_ratio(radar, tmp_path):
    table = scored(cases, 12).drop(columns="period")
    table["scenario"], table["forecast"] = table.index, np.cos(table.index)
    table["minutes"] = np.exp(table["score"] / 4 + table["forecast"] + 3)
    table.to_csv(path := tmp_path / "t.csv", index=False)
    options = ["--paired", "--log", "--contrast", "A-B", "--covariate", "forecast"]
    found = json.loads(radar("analyze", path, "--measure", "minutes", *options, "--json").stdout)
    [adjusted] = found["adjusted"]["hypotheses"]
    fit = ols("np.log(minutes) ~ subject + condition + forecast", table).fit()
    assert adjusted["ratio"] == approx(np.exp(-fit.params["condition[T.B]"]))
    assert adjusted["ratio_low"] == approx(np.exp(adjusted["ci_low"]))
    assert "times B" in radar("analyze", path, "--measure", "minutes", *options).stdout
    assert "--log needs values above 0" in radar("analyze", path, "--log", code=2).stderr


def test_verdicts_allow_for_a_baseline_and_the_later_test_is_compared_too():
    frame = study(effect=1, conditions=["TC1", "TC2"]).drop(columns="cohort")
    frame["baseline"], frame["after"] = frame["score"] + np.sin(frame.index), np.cos(frame.index)
    stages = ("baseline", 9), ("treatment", frame["score"]), ("after", -9)
    runs = pd.concat(frame.assign(stage=s, score=v, period=n) for n, (s, v) in enumerate(stages, 1))
    [year] = analyze(runs, Plan(baseline="baseline")).years
    fit = ols("score ~ condition + baseline", frame).fit()
    assert (year.hypotheses[0].diff, year.hypotheses[0].se) == approx(
        (fit.params.iloc[1], fit.HC2_se.iloc[1])
    )
    wanted = stats.ttest_ind(frame["after"][30:], frame["after"][:30], equal_var=False)
    assert (year.outcomes[0].name, year.outcomes[0].hypotheses[0].p) == (
        "after",
        approx(wanted.pvalue),
    )
    waiting = runs.assign(status=np.where(runs["stage"] == "after", "provisional", "final"))
    assert analyze(waiting, Plan(measure="after")).hypotheses[0].verdict == "withheld"


def test_factors_that_are_not_crossed_are_named(radar, tmp_path):
    frame = study().assign(
        aid=lambda f: f["condition"] > "TC1", time=lambda f: f["condition"] > "TC2"
    )
    frame.assign(seat=frame.index % 2).to_csv(path := tmp_path / "t.csv", index=False)
    said = radar("analyze", path, "--crossed", "aid", "--crossed", "time", code=2).stderr
    assert "no scores for aid False with time True" in said
    assert "changes within a cohort" in radar("analyze", path, "--crossed", "seat", code=2).stderr


def test_a_factor_need_not_be_part_of_the_conditions_name():
    frame = study(conditions=["a", "b"]).drop(columns="cohort").assign(time=lambda f: f.index % 3)
    found = analyze(frame, Plan(crossed=["condition", "time"], pooled=True)).effects
    fit = ols("score ~ C(condition, Sum) * C(time, Sum)", frame).fit()
    assert [effect.p for effect in found] == approx(
        list(map(float, fit.wald_test_terms(scalar=True).pvalues[1:]))
    )


def test_a_crossovers_gain_is_the_change_in_its_contrast():
    old, new = (scored(crossover, (9, 9), seed=n, effect=n).assign(year=n) for n in (1, 2))
    found = analyze(pd.concat([old, new]), Plan(AB))
    before, after = (year.hypotheses[0] for year in found.years)
    [gain] = found.gains
    assert (gain.diff, gain.se) == approx((after.diff - before.diff, np.hypot(after.se, before.se)))


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("N=(1-2)-(a-b-a)", {"1": 1, "2": -1, "a-b": -1, "a": 1}),
        ("(1 + 2)/2 − a", {"1": 0.5, "2": 0.5, "a": -1}),
        ("2*a - 1 - 2", {"a": 2, "1": -1, "2": -1}),
    ],
)
def test_any_contrast_can_be_written(text, weights):
    assert parse_contrast(text, ["1", "2", "a", "a-b"]).weights == weights


@pytest.mark.parametrize("text", ["a+b", "a-a", "a-c", "(a-b)/0", "a*b", "a-b+1", "(" * 900, ""])
def test_what_is_no_contrast_is_refused(text):
    with pytest.raises(InputError, match=r"not a contrast|add up to"):
        parse_contrast(text, ["a", "b"])


def test_a_pilot_crossover_sizes_a_crossover():
    pilot = analyze(scored(crossover, (400, 400), ratio=1, correlation=0.7), Plan(AB)).years[0]
    design = power.design_of(pilot, effect=0.3)
    truth = power.design_of(None, design="crossover", effect=0.3, correlation=0.7)
    assert power.needs(design).subjects == approx(power.needs(truth).subjects, rel=0.15)


def two_by_two(**columns):
    cells = pd.DataFrame({"aid": ["no", "yes"] * 2, "time": ["usual"] * 2 + ["long"] * 2})
    frame = pd.concat([cells.assign(condition=list("ABCD"))] * 6, ignore_index=True)
    score = 0.4 + 0.2 * (frame["aid"] == "yes") + np.sin(frame.index) / 50
    return frame.assign(subject=frame.index, score=score, **columns)


def test_the_sign_of_a_studys_effect_does_not_depend_on_who_was_drawn_first():
    plan = Plan(crossed=["aid", "time"], declared=list("ABCD"))
    for frame in (two_by_two(), two_by_two()[::-1]):
        aid, time, _ = analyze(frame, plan).effects
        assert (aid.contrast, time.contrast) == ("yes − no", "long − usual")
        assert (aid.diff, aid.withheld) == (approx(0.2, abs=0.02), None)


@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ({"status": "provisional"}, "some scores are provisional"),
        ({"assistant_uptime": [None, 0.1] * 12}, "outages could explain"),
    ],
)
def test_effects_are_withheld_as_verdicts_are(columns, why, radar, tmp_path):
    two_by_two(**columns).to_csv(path := tmp_path / "scores.csv", index=False)
    assert why in analyze(read_scores(path), Plan(crossed=["aid", "time"])).effects[0].withheld
    said = radar("analyze", path, "--crossed", "aid").stdout
    assert "No verdict on aid" in " ".join(said.split())


def test_a_tiny_study_is_told_what_it_lacks():
    frame = two_by_two(baseline=np.cos(range(24)))
    [pairs] = analyze(frame[:8]).years
    assert pairs.assumptions[-1].p is None
    seated = analyze(frame.assign(cohort=1), Plan(AB, baseline="baseline"))
    assert "only one cohort" in seated.hypotheses[0].reason
