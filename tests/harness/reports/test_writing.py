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
from harness.reports.writing import write_reports
from ontology.files.errors import InputError
from tests.scoring.analysis.simulated import study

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
        margin=(-0.05, 0.05),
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


def test_the_reports_hold_every_part_and_need_no_other_file(tmp_path):
    old, new = evaluation("Y2", 2, effect=0), evaluation("Y10")
    write_reports([new, replace(old, hashes={**old.hashes, "backstory": "b0"})], tmp_path)
    quick, full = pages(tmp_path)
    means = new.scores.drop(3).pivot_table("score", "cohort", "condition").mean()
    for page in (quick, full):
        assert f"TC2 scored {means['TC2'] - means['TC1']:.3f} higher than TC1" in page
        assert "From Y2 to Y10, TC2 gained" in page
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


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
@pytest.mark.parametrize("method", ["pooled", "welch", "paired"])
def test_the_r_script_gives_the_same_contrasts(tmp_path, method):
    scores = study(effect=1, conditions=["TC1", "TC2", ODD])
    scores = {
        "pooled": scores,
        "welch": scores.assign(cohort=scores["cohort"].where(scores["condition"] != ODD, "")),
        "paired": scores.rename(columns={"cohort": "scenario"}),
    }[method]
    findings = findings_of([Evaluation(scores)])
    (tmp_path / "a.R").write_text(r_script(findings), encoding="utf-8")
    done = subprocess.run(["Rscript", tmp_path / "a.R"], capture_output=True, text=True, check=True)
    [h1] = findings.year.hypotheses
    row = re.search(r"H1 +TC2 +TC1(.*)", done.stdout)[1].split()
    wanted = [h1.diff, h1.ci_low, h1.ci_high, h1.df, h1.p_unadjusted, h1.p]
    assert (h1.method, list(map(float, row))) == (method, pytest.approx(wanted))
    assert "Error" not in done.stderr


def test_the_commands_work_on_a_table(radar, tmp_path):
    path = tmp_path / "scores.csv"
    study(effect=2).to_csv(path, sep=";", decimal=",", index=False)
    found = json.loads(radar("analyze", path, "--json").stdout)
    assert (found["unit"], found["anova"]["df2"], len(found["tukey"])) == ("cohort", 8, 6)
    assert "H1 supported" in radar("analyze", path).stdout
    assert "no column named x" in radar("analyze", path, "--measure", "x", code=2).stderr
    radar("report", path, "--out", tmp_path, "--contrast", "Own=TC3-TC2")
    assert "Contradicted" in pages(tmp_path)[0]
    assert "Plan for" in radar("power", "--pilot", path, "--out", tmp_path / "power.html").stdout


def test_power_gives_the_textbook_64_per_group(radar):
    arguments = ["--effect", 0.5, "--icc", 0, "--cohort-size", 1, "--conditions", 2, "--json"]
    assert json.loads(radar("power", *arguments).stdout)["cohorts_per_condition"] == 64
