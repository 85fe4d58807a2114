import json
import re
import shutil
import subprocess
from dataclasses import replace
from importlib.resources import files
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from harness.reports.evaluation import Evaluation, Section
from harness.reports.exhibits import Paragraph
from harness.reports.findings import findings_of
from harness.reports.r_script import r_script
from harness.reports.sources import evaluations_of
from harness.reports.writing import quick_look, write_reports
from ontology.files.errors import InputError
from scoring.analysis.plan import Contrast, Plan, parse_contrast
from tests.scoring.analysis.simulated import WILLIAMS, cases, crossover, run_scores, study

ODD = '=<b>$x_1$ & "5%"'


def evaluation(year="2027", seed=1, effect=2):
    scores = study(seed, effect=effect).assign(kind="simulated", status="final")
    scores["score"] = 0.5 + scores["score"] / 12
    scores = scores.assign(schedule=scores["score"], **{"schedule/quality": scores["score"] ** 2})
    scores.loc[3, "status"] = "dropout"
    who, random = scores[["subject"]], np.random.default_rng(seed)
    return Evaluation(
        scores,
        name="Trial",
        year=year,
        hashes={"scenario": f"crisis{seed}", "backstory": "b1", "tree": "t1"},
        floor=0.1,
        reference=0.95,
        plan=Plan(margin=(-0.05, 0.05)),
        sessions=pd.concat(who.assign(session=n, score=scores["score"] * n / 3) for n in (1, 2, 3)),
        covariates=who.assign(skills=random.normal(size=120))[::-1],
        usage=who.assign(profile=random.choice(["reader", "planner"], 120)),
        questionnaire=who.assign(
            effort=random.integers(1, 6, 120),
            again=random.choice(["yes", "no"], 120),
            remarks=[f"I am person {n}" for n in range(120)],
        ),
        sections=[Section("Cost", [Paragraph("Twelve tokens.")])],
    )


def pages(out):
    return [(out / name).read_text(encoding="utf-8") for name in ("quicklook.html", "report.html")]


def test_choices_are_counted_for_the_same_people_as_scores():
    assert findings_of([evaluation()]).answers.loc["again"].to_numpy().sum() == 119


def test_the_reports_hold_every_part_and_need_no_other_file(tmp_path):
    old, new = evaluation("Y2", 2, effect=0), evaluation("Y10")
    write_reports([new, replace(old, hashes={**old.hashes, "backstory": "b0"})], tmp_path)
    quick, full = pages(tmp_path)
    means = new.scores.drop(3).pivot_table("score", "cohort", "condition").mean()
    for page in (quick, full):
        assert f"TC2 scored {means['TC2'] - means['TC1']:.3f} higher than TC1" in page
        assert "From Y2 to Y10, TC2 rose by" in page
        assert "The backstory changed" in page
        assert "simulated" in page
        assert all(subject in page for subject in new.scores["subject"])
        assert not re.search(r'(src|href)="(?!data:|#)|\bnan\b|>None<', page)
    assert "Since last time" in quick
    for part in ("Progress over sessions", "Adjusted for skills", "exploratory", "Twelve tokens"):
        assert part in full
    assert "effort" in full
    assert "I am person" not in full
    saved = pd.read_csv(tmp_path / "tables/conditions.csv")
    assert list(saved["Mean"]) == pytest.approx(list(means))
    assert ElementTree.parse(tmp_path / "figures/tree.svg").getroot().tag.endswith("svg")


def test_a_label_stays_text_in_every_file(tmp_path):
    write_reports([Evaluation(study(conditions=[ODD, "b"]))], tmp_path)
    assert all("<b>$x" not in page for page in pages(tmp_path))
    assert "'=<b>" in (tmp_path / "tables/conditions.csv").read_text(encoding="utf-8")
    assert r'\$x\_1\$ \& "5\%"' in (tmp_path / "tables/conditions.tex").read_text(encoding="utf-8")


def test_a_study_with_no_scores_yet_still_has_reports(tmp_path):
    write_reports([Evaluation(study().assign(score=np.nan, status="provisional"))], tmp_path)
    assert all("No overall test is possible" in page for page in pages(tmp_path))


def test_studies_under_different_trees_are_not_compared():
    with pytest.raises(InputError, match="--rescore"):
        findings_of([evaluation("1"), replace(evaluation("2"), hashes={"tree": "t2"})])


def test_rescoring_puts_studies_under_the_latest_tree(radar, tmp_path):
    shutil.copytree(files("scenarios") / "library/lost-building", tmp_path / "other")
    tree = tmp_path / "other/tree.yaml"
    text = tree.read_text(encoding="utf-8")
    swapped = re.sub(r"(?m)^(    weight: 0\.)([63])$", lambda m: f"{m[1]}{9 - int(m[2])}", text)
    tree.write_text(swapped, encoding="utf-8")
    for year, scenario in (("1", "lost-building"), ("2", tmp_path / "other")):
        radar("init", tmp_path / year, "--scenario", scenario)
        config = tmp_path / year / "study.yaml"
        text = re.sub(r"(?m)^year:.*", f"year: '{year}'", config.read_text(encoding="utf-8"))
        config.write_text(text, encoding="utf-8")
        radar("enroll", tmp_path / year, "--count", 1)
    folders = [tmp_path / "2", tmp_path / "1"]
    latest, earlier = (each.hashes["tree"] for each in evaluations_of(folders))
    assert latest != earlier
    assert {each.hashes["tree"] for each in evaluations_of(folders, rescore=True)} == {latest}


def test_studies_of_one_year_go_by_their_names_in_the_order_given():
    series = [replace(evaluation(), name=name) for name in ("Study 9", "Study 1")]
    deltas = findings_of([*series, evaluation("2026")]).analysis.deltas
    assert {(d.since, d.year) for d in deltas} == {("2026", "Study 9"), ("Study 9", "Study 1")}
    with pytest.raises(InputError, match="both called 'Study 9'"):
        findings_of([series[0]] * 2)


def test_a_stated_order_beats_the_labels():
    series = [replace(evaluation(year), order=order) for year, order in (("1", 2), ("2", 1))]
    assert findings_of(series).year.year == "1"


def test_a_fall_is_not_called_a_gain():
    old = evaluation("1")
    fall = old.scores["condition"].map({"TC2": 0.02}).fillna(0.05)
    page = quick_look(
        [old, replace(old, year="2", scores=old.scores.assign(score=old.scores["score"] - fall))]
    )
    assert "TC2 fell by 0.020 and TC3 fell by 0.050. So TC2 − TC3 changed by +0.030" in page
    assert "gained" not in page


def test_a_provisional_quick_look_says_that_unrated_texts_count_as_zero():
    scores = evaluation().scores.eval("low = score").eval("high = score")
    assert "count as 0" not in quick_look([Evaluation(scores.assign(status="provisional"))])
    page = quick_look([Evaluation(scores.eval("high = high + 0.1").assign(status="provisional"))])
    assert page.count("texts not yet rated count as 0") == 1
    assert page.index("count as 0") < page.index("TC2 scored")
    assert all(remedy in page for remedy in ("radar rate", "rater: automatic"))


def periodic(make, *arguments, **stated):
    random = np.random.default_rng(4)
    table = make(random, *arguments).drop([1, 7])
    scores = 0.3 + run_scores(random, table, 1, effect=1, ratio=2)[0] / 12
    return Evaluation(table.assign(score=scores), plan=Plan([Contrast("H1", "A", "B")], **stated))


def with_families():
    made = periodic(cases, 16)
    family = made.scores["scenario"] + 10 * (made.scores.index % 7 == 0)
    helped = (made.scores["condition"] == "A") * np.sin(family) / 8
    return replace(
        made, scores=made.scores.assign(case=0, family=family, score=made.scores["score"] + helped)
    )


def factorial():
    scores = study(effect=1, cohorts=1, size=12).drop(columns="cohort", index=range(5))
    level = scores["condition"].str[2].astype(int) - 1
    scores = scores.assign(aid=level // 2, time=np.where(level % 2, "rushed", "calm"))
    contrast = parse_contrast("N=(TC1-TC2)-(TC3-TC4)", list(scores["condition"].unique()))
    return Evaluation(scores, plan=Plan([contrast], crossed=["aid", "time"]))


def test_the_quick_look_draws_pairs_and_sets_perceived_help_beside_the_effect():
    made = periodic(crossover, (6, 6))
    said = (made.scores["condition"] == "A").map({True: 1}) + made.scores.index % 3
    page = quick_look([replace(made, scores=made.scores.assign(perceived_help=said))])
    assert all(part in page for part in ("Each line is a subject", "A first", "Carry-over"))
    assert f"help at +{said.mean():.1f}" in page
    assert "Measured: A scored" in page
    assert "12 subjects" in page


def test_the_methods_say_that_cases_are_clustered_by_family(tmp_path):
    write_reports([with_families()], tmp_path)
    assert "by the family of a case as well" in (tmp_path / "report.html").read_text("utf-8")


def test_a_report_on_the_logarithm_of_time_says_so():
    made = periodic(crossover, (6, 6), measure="minutes", log=True)
    scores = made.scores.assign(minutes=np.where(made.scores["condition"] == "A", 20, 40))
    scores["minutes"] *= 1 + np.sin(scores.index) / 1000
    page = quick_look([replace(made, scores=scores)])
    assert "On minutes, A was 0.5 times B" in page
    assert all(part in page for part in ("Log of minutes by condition", "Other outcomes"))


def test_the_quick_look_draws_the_interaction():
    page = quick_look([factorial()])
    assert all(part in page for part in ("aid × time", "aid:time", "(TC1-TC2)-(TC3-TC4) is"))


ODD_STUDY = study(effect=1, conditions=["TC1", "TC2", ODD])
CEILING = ODD_STUDY.drop(columns="cohort")[22:].eval("score = 1 - exp(score) / 30")
BASELINE = ODD_STUDY.assign(before=ODD_STUDY["score"] + np.sin(ODD_STUDY.index))
FOR_R = {
    "cohorts": lambda: [Evaluation(ODD_STUDY)],
    "two cohorts": lambda: [Evaluation(ODD_STUDY[10:])],
    "ceiling": lambda: [Evaluation(CEILING)],
    "pooled": lambda: [Evaluation(ODD_STUDY, plan=Plan(pooled=True))],
    "paired": lambda: [Evaluation(ODD_STUDY.rename(columns={"cohort": "scenario"}))],
    "baseline": lambda: [Evaluation(BASELINE, plan=Plan(baseline="before"))],
    "years": lambda: [evaluation("1"), evaluation("2", 2)],
    "crossover": lambda: [periodic(crossover, (9, 6))],
    "pooled crossover": lambda: [periodic(crossover, (9, 6), pooled=True)],
    "Williams": lambda: [periodic(crossover, [5] * 6, WILLIAMS)],
    "cases, as ratios": lambda: [periodic(cases, 12, log=True)],
    "cases in families": lambda: [with_families()],
    "factorial": lambda: [factorial()],
}


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
@pytest.mark.parametrize("design", FOR_R)
def test_the_r_script_gives_the_same_tests(tmp_path, design):
    findings = findings_of(FOR_R[design]())
    (tmp_path / "a.R").write_text(r_script(findings), encoding="utf-8")
    done = subprocess.run(["Rscript", tmp_path / "a.R"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")

    def in_r(name, *columns):
        header = done.stdout.split("\n")[0].split()[1:]
        row = dict(
            zip(header, re.search(rf"(?m)^ *{name} (.*)", done.stdout)[1].split(), strict=True)
        )
        return pytest.approx([float(row[column]) for column in columns], rel=1e-6)

    year, analysis = findings.year, findings.analysis
    when = f" in {year.year}" if year.year else ""
    named = [(h.name + when, h) for h in year.hypotheses]
    for name, h in [*named, *((f"gain {g.name}{when}", g) for g in analysis.gains)]:
        assert [h.diff, h.ci_low, h.df, h.p] == in_r(name, "diff", "low", "df2", "p_holm")
    tests = {f"overall{when}": year.anova} | {effect.term: effect for effect in year.effects}
    if analysis.two_way:
        tests["condition:year"] = analysis.two_way.interaction
    for name, test in tests.items():
        assert [test.F, test.df2, test.p] == in_r(name, "F", "df2", "p")
    assert named
    assert "Classical ANOVA" in done.stdout


def test_the_commands_work_on_a_table(radar, tmp_path):
    path = tmp_path / "scores.csv"
    study(effect=2).to_csv(path, sep=";", decimal=",", index=False)
    found = json.loads(radar("analyze", path, "--pooled", "--json").stdout)
    assert (found["unit"], found["anova"]["df2"], len(found["tukey"])) == ("cohort", 8, 6)
    assert "H1 supported" in radar("analyze", path).stdout
    assert "no column named x" in radar("analyze", path, "--measure", "x", code=2).stderr
    radar("report", path, "--out", tmp_path, "--contrast", "Own=TC3-TC2")
    assert "Contradicted" in pages(tmp_path)[0]
    assert "Plan for" in radar("power", "--pilot", path, "--out", tmp_path / "power.html").stdout


def test_power_gives_the_textbook_64_per_group(radar):
    arguments = ["--effect", 0.5, "--icc", 0, "--cohort-size", 1, "--conditions", 2, "--json"]
    assert json.loads(radar("power", *arguments).stdout)["cohorts_per_condition"] == 64
