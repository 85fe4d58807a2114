import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pandas as pd
import pytest
from msgspec import structs

from harness.reports.evaluation import Evaluation
from harness.reports.findings import findings_of
from harness.reports.results import factors
from harness.reports.sentences import variance
from harness.reports.sheet import Sheet
from harness.reports.writing import quick_look, write_reports
from scoring.analysis.plan import Contrast, Plan
from tests.harness.reports.test_writing import evaluation

LONG = {f"TC{n}": f"Assistant with proposals, α ≥ 0.{n}, and a planner" for n in (1, 2, 3, 4)}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    out = tmp_path_factory.mktemp("report")
    contrasts = [Contrast(f"H{n}", LONG[f"TC{n}"], LONG["TC1"]) for n in (2, 3, 4)]
    years = [evaluation("2026", 2), evaluation("2027")]
    plan = replace(years[0].plan, contrasts=contrasts)
    write_reports([replace(e, scores=e.scores.replace(LONG), plan=plan) for e in years], out)
    return out


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_every_table_is_set_within_an_article_page(report):
    characters = "".join(map(chr, [*range(0x250), *range(0x370, 0x460), *range(0x2000, 0x2300)]))
    odd = [[characters[at : at + 8]] for at in range(0, len(characters), 8)]
    sheet = Sheet.of("odd", "王 η² ≤ 1", ["[Label]"], [*odd, ["王小明 😀"]])
    (report / "tables/odd.tex").write_text(sheet.latex(), encoding="utf-8")
    body = "".join(rf"\input{{tables/{p.name}}}\clearpage" for p in report.glob("tables/*.tex"))
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}"
    (report / "paper.tex").write_text(rf"{preamble}\begin{{document}}{body}\end{{document}}")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    done = subprocess.run(command, cwd=report, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1000:]
    assert not re.findall(r"Overfull.*|Float too large.*", done.stdout)


@pytest.mark.parametrize("figure", ["scores", "contrasts", "tree", "years"])
def test_long_names_of_conditions_are_shown_whole(report, figure):
    root = ElementTree.parse(report / f"figures/{figure}.svg").getroot()
    shown = " ".join(text.text for text in root.findall(".//{*}text"))
    assert all(name in shown for name in LONG.values())


def test_a_report_over_years_gives_each_years_means(report):
    saved = pd.read_csv(report / "tables/years.csv").set_index(["Year", "Condition"])
    for year, seed in ((2026, 2), (2027, 1)):
        scores = evaluation(seed=seed).scores.drop(3)
        mean = scores.query("condition == 'TC2'").groupby("cohort")["score"].mean().mean()
        assert saved.loc[(year, LONG["TC2"]), "Mean"] == pytest.approx(mean)


def test_a_correlation_that_rounds_to_nothing_has_no_sign():
    year = findings_of([evaluation()]).year
    tiny = structs.replace(year, icc=structs.replace(year.icc, value=-0.001))
    assert "within cohorts is 0.00 " in variance(tiny)


def test_the_usage_table_says_which_way_the_score_goes():
    trial = evaluation()
    usage = trial.scores[["subject"]].assign(idle=100 - 10 * trial.scores["score"] + [0, 0.01] * 60)
    (row,) = factors(findings_of([replace(trial, usage=usage)]).year).rows
    assert row["Difference"].values == pytest.approx((-0.1,), abs=0.005)


@pytest.mark.parametrize(("measure", "cut"), [("score", True), ("minutes", False)])
def test_the_interval_of_a_mean_score_stays_between_0_and_1(measure, cut):
    values = [0.1, 0.9, 0.4, 0.8]
    scores = pd.DataFrame({"subject": [*"wxyz"], "condition": [*"AABB"], "score": values})
    page = quick_look([Evaluation(scores.assign(minutes=values), plan=Plan(measure=measure))])
    assert ("0.000 to 1.000" in page, "is cut there" in page) == (cut, cut)
    # Uncut, with t = 12.706 on one degree of freedom.
    assert ("−4.582 to 5.582" in page) != cut


def test_the_quick_look_of_a_crossover_gives_its_after_test_by_order():
    rows = [
        (f"S{n}", condition, period, order, 0.3 + 0.03 * n * period, after)
        for n, (order, after) in enumerate(
            zip(["AB", "BA"] * 3, [0.4, 0.7, 0.5, 0.8, 0.6, 0.9], strict=True)
        )
        for period, condition in enumerate(order, 1)
    ]
    columns = ["subject", "condition", "period", "sequence", "score", "after"]
    page = quick_look([Evaluation(pd.DataFrame(rows, columns=columns))])
    table = page.partition("Later unaided test.</b>")[2].partition("</table>")[0]
    cells = re.findall(r"<td[^>]*>(.*?)</td>", table)
    # An SD of 0.1 among three, with t = 4.303.
    assert cells[4:] == ["AB", "3", "0.500", "0.252 to 0.748", "BA", "3", "0.800", "0.552 to 1.000"]
    assert cells[:3] == ["Everyone", "6", "0.650"]
