import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.weightstats import ttost_ind

from ontology.files.errors import InputError
from scoring.analysis import power
from scoring.analysis.analyze import analyze
from scoring.analysis.plan import Contrast, Plan, parse_contrast
from scoring.analysis.scores import read_scores, year_order
from tests.scoring.analysis.simulated import study

POOLED = Plan(pooled=True)


def table(text, header="subject,condition,score"):
    return read_scores("t.csv", "\n".join([header, *text.split()]).encode())


def years(*frames):
    return pd.concat(frame.assign(year=f"Y{n}") for n, frame in enumerate(frames, 1))


def agent_runs():
    random = np.random.default_rng(3)
    frame = pd.MultiIndex.from_product(
        [["TC1", "TC2"], range(10), range(5)], names=["condition", "scenario", "seed"]
    ).to_frame(index=False)
    score = random.normal(size=10)[frame["scenario"]] + random.normal(0, 0.1, 100)
    return frame.assign(subject=frame["condition"], kind="agent", status="final", score=score)


@pytest.mark.parametrize("names", [("1", "2", "3"), ("None", "NA", "null"), ("B", "C", "A")])
def test_any_labels_are_groups_and_keep_their_sign(names):
    a, b, c = names
    found = analyze(table(f"p,{a},1 q,{a},3 r,{b},9 s,{b},11 t,{c},4 u,{c},6"), POOLED)
    assert (found.anova.df1, found.anova.df2) == (2, 3)
    assert [(p.a, p.b, p.diff) for p in found.tukey] == [(a, b, 8), (a, c, 3), (b, c, -5)]


def test_cohort_labels_count_within_their_condition():
    found = analyze(study(), POOLED)
    assert (found.unit, found.anova.df2) == ("cohort", 8)


def test_blank_scores_are_left_out_and_repeats_count_once():
    found = analyze(table("p,a,1 p,a,3 q,a,4 r,a, s,b,n/a t,b,5 u,b,7"))
    assert {name: (c.n, c.mean) for name, c in found.conditions.items()} == {
        "a": (2, 3),
        "b": (2, 6),
    }
    assert "such as p" in found.notes[0]
    assert "blank score (2)" in found.notes[1]


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        (study(cohorts=1), "only one cohort"),
        (study(cohorts=1).query("condition in ('TC1', 'TC2')"), "each condition has only one"),
        (study().assign(score=0.1), "do not vary"),
        (study().assign(score=lambda f: (f["condition"] == "TC2") * 0.7 + 0.1), "do not vary"),
    ],
)
def test_without_an_error_term_there_are_estimates_and_a_reason(frame, reason):
    found = analyze(frame)
    means = frame.groupby("condition")["score"].mean()
    assert found.anova is None
    assert reason in found.reason
    assert found.hypotheses[0].diff == approx(means["TC2"] - means["TC1"])
    assert {(h.verdict, h.p) for h in found.hypotheses} == {("withheld", None)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("p,a,1, q,,2,", "line 3, column condition: the condition is missing"),
        ("p,a,1, q,a,2, r,A.,3,", "line 4, column condition: 'A.' looks like 'a'"),
        ("p,a,1, q,a,high,", "line 3, column score: 'high' is not a number"),
        ("p,a,1, q,a,inf,", "line 3, column score"),
        ("p,a,1,done", "'done' is not final or provisional"),
        ("p,a,1, Total,all,1,", "row of totals"),
        ("", "no rows"),
    ],
)
def test_a_faulty_table_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        analyze(table(text, "subject,condition,score,status"))


def test_verdicts_follow_the_sign_and_wait_for_final_scores():
    def verdicts(frame, **plan):
        return {h.verdict for h in analyze(frame, Plan(**plan)).hypotheses}

    assert verdicts(study(effect=3)) == {"supported"}
    assert verdicts(study(effect=-3)) == {"contradicted"}
    assert verdicts(study()) == {"undecided"}
    assert verdicts(study(effect=3).assign(status="provisional")) == {"withheld"}
    assert verdicts(study(effect=3), unfinished=[""]) == {"withheld"}


def test_scores_that_wait_for_ratings_give_estimates_but_no_verdict():
    frame = study(effect=3)
    [h1, *_] = analyze(
        frame.assign(low=frame["score"], score=None, status="provisional")
    ).hypotheses
    assert (h1.diff, h1.verdict) == (analyze(frame).hypotheses[0].diff, "withheld")


def test_dropouts_are_counted_and_bounded():
    text = "a,TC1,.2, b,TC1,.4, c,TC2,.6, d,TC2,.9, e,TC2,.5,dropout f,TC2,.1,excluded"
    scores = table(text, "subject,condition,score,status")
    [year] = analyze(scores, Plan(floor=0.3, reference=0.9)).years
    assert [(f.enrolled, f.dropouts, f.excluded, f.analysed) for f in year.flow][1] == (4, 1, 1, 2)
    assert year.hypotheses[0].diff == approx(0.45)
    assert [bound.hypotheses[0].diff for bound in year.bounds] == approx([0.3, 0.5])


def test_human_and_automatic_ratings_are_never_pooled():
    human, automatic = study(1).assign(rater="human"), study(2).assign(rater="automatic")
    assert analyze(pd.concat([automatic, human])).anova == analyze(human).anova
    assert analyze(pd.concat([automatic, human[:50]])).anova == analyze(automatic).anova
    halves = analyze(pd.concat([automatic[::2], human[1::2]]))
    assert (halves.conditions["TC1"].n, halves.hypotheses[0].verdict) == (15, "withheld")
    assert analyze(years(human, automatic)).deltas == []


def test_uneven_margins_keep_their_sides():
    frame = study(conditions=["TC1", "TC2"]).drop(columns="cohort")
    found = analyze(frame, Plan(margin=(-0.1, 2))).hypotheses[0].equivalence
    _, lower, upper = ttost_ind(frame["score"][30:], frame["score"][:30], -0.1, 2, "unequal")
    assert (found.p_lower, found.p_upper) == approx((lower[1], upper[1]))


def test_agent_runs_are_ten_paired_clusters_and_crashes_stay_in():
    frame = agent_runs()
    frame.loc[:9, "status"] = "dropout"
    found = analyze(frame)
    means = frame.pivot_table("score", "scenario", "condition")
    wanted = stats.ttest_rel(means["TC2"], means["TC1"])
    assert (found.hypotheses[0].df, found.hypotheses[0].p) == (9, approx(wanted.pvalue))
    assert (found.anova.p, found.tukey[0].p) == approx([wanted.pvalue] * 2)
    assert found.conditions["TC1"].n == 50


def test_people_beside_agents_are_compared_on_their_own_variance():
    people = study().assign(kind="person")
    found = analyze(pd.concat([people, agent_runs().replace({"TC1": "a", "TC2": "b"})]))
    means = people.pivot_table("score", "cohort", "condition")
    wanted = stats.ttest_ind(means["TC2"], means["TC1"], equal_var=False)
    assert found.hypotheses[0].p_unadjusted == approx(wanted.pvalue)


def test_unequal_cells_get_type_three_sums_of_squares():
    frame = years(study(1), study(2)).drop(columns="cohort").sample(90, random_state=1)
    found = analyze(frame, POOLED).two_way
    wanted = anova_lm(ols("score ~ C(condition, Sum) * C(year, Sum)", frame).fit(), typ=3)
    assert approx(list(wanted["F"][1:4])) == [found.condition.F, found.year.F, found.interaction.F]


def test_a_harder_year_moves_the_deltas_but_not_the_gain():
    first = study(1, conditions=["TC1", "TC2", "TC3"])
    second = study(1, effect=3).eval("score = score - 5")
    second[:90] = first.assign(score=first["score"] - 5 + 3 * (first["condition"] == "TC2"))
    found = analyze(years(first, second))
    assert {d.condition: d.diff for d in found.deltas} == approx({"TC1": -5, "TC2": -2, "TC3": -5})
    gains = [(g.against, g.primary, g.diff, g.verdict) for g in found.gains]
    assert gains == [("TC3", True, approx(3), "supported"), ("TC1", False, approx(3), "supported")]
    assert (found.two_way.condition, found.two_way.interaction.df1) == (None, 2)
    assert "TC4 in Y1" in found.two_way.reason
    assert list(found.frames()["hypotheses"]["year"]) == ["Y1"] * 2 + ["Y2"] * 3


def test_years_follow_their_numbers_or_else_the_order_given():
    assert year_order(["Y10", "Y2v1.1", "Y2"]) == ["Y2", "Y2v1.1", "Y10"]
    assert year_order(["pilot", "main"]) == ["pilot", "main"]
    found = analyze(years(study(1), study(2)), Plan(years=["Y2", "Y1"])).to_dict()["deltas"][0]
    assert (found["from"], found["to"]) == ("Y2", "Y1")


def test_a_contrast_may_name_conditions_with_hyphens():
    assert parse_contrast("H=no-aid-full-aid", ["no-aid", "full-aid"]) == Contrast(
        "H", "no-aid", "full-aid"
    )


ROW = st.fixed_dictionaries(
    {
        "subject": st.sampled_from("klmnopqrstuvw"),
        "condition": st.sampled_from(["TC1", "TC2", "TC3"]),
        "score": st.sampled_from([0, 0.1, 0.3, 0.7, 1, None]),
        "cohort": st.sampled_from(["1", "2", ""]),
        "year": st.sampled_from("12"),
        "scenario": st.sampled_from("ab"),
        "seed": st.sampled_from("12"),
        "period": st.sampled_from(["1", "2", "3"]),
        "kind": st.sampled_from(["person", "agent"]),
        "status": st.sampled_from(["final", "final", "dropout", "excluded"]),
    }
)
OPTIONAL = st.sets(st.sampled_from(["cohort", "year", "scenario", "seed", "kind", "status"]))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(st.lists(ROW, min_size=1, max_size=60), OPTIONAL, st.sets(st.sampled_from(range(5))))
def test_no_table_gives_nan_or_a_traceback(rows, absent, options):
    frame = pd.DataFrame(rows).drop_duplicates(["subject", "period"], ignore_index=True)
    frame = frame.drop(columns=[*absent, *["period"] * (0 in options)])
    frame["skill"], frame["assistant_uptime"] = frame.index % 3, frame.index % 7 / 6
    plan = Plan(
        margin=(-1, 1),
        covariates=["skill"],
        factors=["skill"],
        paired=1 in options,
        pooled=2 in options,
        baseline="skill" if 3 in options else None,
        crossed=["skill"] * (4 in options),
    )
    found = analyze(frame, plan)
    assert found.anova or found.reason
    json.dumps(found.to_dict(), allow_nan=False)


@pytest.mark.parametrize(
    "header", ["Cohort ID", "cohort_no", "CohortNumber", "Cohort #", "cohorts"]
)
def test_a_header_that_means_the_cohort_is_read_as_it(header):
    frame = study().rename(columns={"cohort": header})
    for scores in (frame, read_scores("t.csv", frame.to_csv(index=False).encode())):
        assert analyze(scores).anova == analyze(study()).anova


@pytest.mark.parametrize(
    "header",
    [
        *("slot", "Time slot", "cohrot", "lab cohort", "Group No.", "Lab session", "session_date"),
        *("Cohort/slot", "Kohorte"),
    ],
)
def test_a_header_that_may_mean_the_cohort_stops_the_analysis(header):
    frame = study().rename(columns={"cohort": header})
    with pytest.raises(InputError, match=f"{header} may hold the cohort"):
        analyze(frame)
    assert analyze(frame, Plan(unit="subject")).unit == "subject"
    assert analyze(frame, Plan(factors=[header])).unit == "subject"


def test_a_slot_stops_the_analysis_however_it_is_numbered():
    frame = study().drop(columns="cohort")
    slots = frame.index // 10 % 2
    for columns in ({"slot": slots}, {"slot": slots + 9.3}, {"slot": slots + 1, "cohort": ""}):
        with pytest.raises(InputError, match="slot may hold the cohort"):
            analyze(frame.assign(**columns))


def test_columns_that_only_share_a_word_with_a_label_are_left_alone():
    frame = study().drop(columns="cohort")
    others = {
        "room": frame.index % 2,
        "rater": "human",
        "group": frame["condition"],
        "cohort size": 10,
    }
    found = analyze(frame.assign(**others, years=frame.index % 9, year_of_birth=frame.index % 5))
    assert (found.unit, len(found.years)) == ("subject", 1)
    assert len(analyze(frame.assign(**{"Study year": frame.index % 2})).years) == 2


def test_no_shows_are_counted_apart_and_never_filled_in():
    text = "a,TC1,.2, b,TC1,.4, c,TC2,.6, d,TC2,.9, e,TC2,0,no_show f,TC2,,No-show"
    [year] = analyze(table(text, "subject,condition,score,status")).years
    assert (year.flow[1].no_shows, year.flow[1].dropouts, year.bounds) == (2, 0, [])
    assert year.hypotheses[0].diff == approx(0.45)


def with_uptime(effect, uptime, rows=slice(30, 59)):
    frame = study(effect=effect).eval("score = 0.5 + score / 20")
    frame.loc[30:59, "assistant_uptime"] = 1.0
    frame.loc[rows, "assistant_uptime"] = uptime
    return frame


@pytest.mark.parametrize(
    ("frame", "verdict"),
    [
        (with_uptime(0, 0), "withheld"),
        (with_uptime(4, 0), "withheld"),
        (with_uptime(4, 0.8), "withheld"),
        (with_uptime(0, 0.3, slice(30, 39)), "withheld"),
        (with_uptime(4, 0.9, slice(30, 30)), "supported"),
        (with_uptime(0, 0.999), "undecided"),
    ],
)
def test_a_verdict_is_withheld_if_outages_could_explain_it(frame, verdict):
    contrasts = [Contrast("aided", "TC2", "TC3"), Contrast("unaided", "TC1", "TC3")]
    found = analyze(frame, Plan(contrasts))
    assert [h.verdict for h in found.hypotheses] == [verdict, "undecided"]
    assert found.hypotheses[0].ci_low is not None
    assert any("assistant of TC2 was working" in note for note in found.notes)


def test_last_years_outage_is_not_this_years_progress():
    found = analyze(years(with_uptime(0, 0), with_uptime(6, 1)))
    assert (found.hypotheses[1].verdict, found.gains[0].verdict) == ("supported", "withheld")


def test_power_that_cannot_be_reached_is_a_message():
    with pytest.raises(InputError, match="cannot be reached"):
        power.needs(power.Design(0))
    found = power.needs(power.Design(0.5, icc=0.2), cohorts=3)
    assert found.cohort_size_holm is None
    assert "add cohorts" in found.reason


def test_a_pilot_gives_back_the_values_it_was_drawn_with():
    found = power.from_pilot(analyze(study(icc=0.2, effect=0.5, cohorts=500)).years[0])
    wanted = {"effect": 0.5, "sd": 1, "icc": 0.2, "cohort_size": 10, "conditions": 4}
    assert {name: found[name] for name in wanted} == approx(wanted, abs=0.06)


def test_an_effect_size_rests_on_the_same_variance_as_its_test():
    scores = {"TC1": [9.9, 10, 10.1], "TC2": [10.9, 11, 11.1], "TC3": [0, 10, 20]}
    rows = [(f"{name}{n}", name, v) for name, vs in scores.items() for n, v in enumerate(vs)]
    frame = pd.DataFrame(rows, columns=["subject", "condition", "score"])
    # By default the SD is 0.1, whatever TC3's, and Hedges' factor on 4 degrees of freedom 0.7979.
    assert analyze(frame).hypotheses[0].hedges_g.value == approx(7.979, rel=1e-3)
    h1 = analyze(frame, POOLED).hypotheses[0]
    # The pooled SD is √(100.02 / 3), and Hedges' factor on 6 degrees of freedom is 0.8686.
    assert h1.hedges_g.value == pytest.approx(0.8686 / (100.02 / 3) ** 0.5, rel=1e-3)
    assert h1.hedges_g.ci_high < 2.5


def test_the_interval_of_a_mean_of_shares_stays_between_0_and_1():
    scores = {"subject": range(6), "condition": [*"AAABBB"], "score": [1, 1, 0.6, 0, 0, 0.3]}
    found = analyze(pd.DataFrame(scores)).conditions
    assert (found["A"].ci_high, found["B"].ci_low) == (1, 0)
