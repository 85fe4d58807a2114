"""Write the Quick Look and the full report."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from harness.data.report_files import write_report
from harness.reports import charts, results, sentences
from harness.reports.evaluation import Evaluation
from harness.reports.exhibits import Exhibits, Paragraph, Part
from harness.reports.findings import Findings, findings_of
from harness.reports.page import page, render
from harness.reports.r_script import r_script
from harness.reports.reliance import RelianceReport
from harness.reports.sentences import NAMES, Scale, cut_note
from harness.reports.sheet import COUNT, Row, Sheet, download, number, span
from scoring.analysis.measure import ends_of
from scoring.analysis.power import Needs
from scoring.analysis.results import Measure
from scoring.analysis.synergy import mean_of

PACKAGES = ("radar-harness", "numpy", "pandas", "scipy", "statsmodels")
MAX_NODES = 36  # shown in the report; the tables folder has them all
MAX_LISTED = 2_000  # subjects listed by name
MAX_EMBEDDED = 1_000_000  # characters of a file that is also carried inside the report


def write_reports(evaluations: Sequence[Evaluation], out: Path) -> None:
    write_report(report_files(evaluations), out)


def quick_look(evaluations: Sequence[Evaluation]) -> str:
    findings = findings_of(evaluations)
    return _quick_look(findings, _shared(findings))


def _quick_look(findings: Findings, shared: dict[str, Any]) -> str:
    simulated, (title, subtitle) = findings.analysis.simulated, _titles(findings)
    body = render("quicklook.html", show=Exhibits(simulated), **shared)
    return page(title, body, "Quick Look", subtitle, simulated)


def report_files(evaluations: Sequence[Evaluation]) -> dict[str, str]:
    """By name: quicklook.html, report.html, analysis.R, and the folders tables and figures.

    The reports are about the latest evaluation, and compare it with the earlier ones.
    """
    findings = findings_of(evaluations)
    shared, simulated = _shared(findings), findings.analysis.simulated
    script, shown, exhibits = r_script(findings), _upper(findings.nodes), Exhibits(simulated)
    sessions = {f"Session {measure.name}": measure.conditions for measure in findings.sessions}
    years = {year.year: year.conditions for year in findings.analysis.years}
    quick = _quick_look(findings, shared)
    body = render(
        "report.html",
        show=exhibits,
        nodes=shown,
        versions=", ".join(f"{name} {version(name)}" for name in PACKAGES),
        answers=_answers(findings),
        script=download(script) if len(script) < MAX_EMBEDDED else None,
        contrast_chart=charts.contrasts(findings),
        node_chart=charts.nodes(findings, shown),
        session_chart=charts.lines(findings, "sessions", "Score after each session", sessions),
        year_chart=charts.lines(findings, "years", "Scores by year", years),
        **shared,
    )
    title, subtitle = _titles(findings)
    full = page(title, body, "Evaluation report", subtitle, simulated)
    files = {"quicklook.html": quick, "report.html": full, "analysis.R": script}
    every = results.measures("all-nodes", "Means at every node", "Node", findings.nodes, Scale())
    at_nodes = results.node_contrasts(findings.nodes, Scale())
    for sheet in filter(None, [*exhibits.sheets, every, at_nodes]):
        files[f"tables/{sheet.name}.csv"] = sheet.csv()
        files[f"tables/{sheet.name}.tex"] = sheet.latex()
    return files | {f"figures/{drawing.name}.svg": drawing.svg for drawing in exhibits.drawings}


def power_page(needs: Needs, advice: Sequence[str]) -> str:
    parts: list[Part] = [*map(Paragraph, advice), lambda: charts.power(needs), results.power(needs)]
    body = Exhibits().parts(parts)
    return page("How large must the study be?", body, "Power")


def _shared(findings: Findings) -> dict[str, Any]:
    analysis, year, subjects = findings.analysis, findings.year, findings.subjects
    listed = subjects.iloc[: 0 if len(subjects) > MAX_LISTED else None]
    rated = [findings.latest.rating.sentences()] if findings.latest.rating else []
    return {
        "findings": findings,
        "analysis": analysis,
        "year": year,
        "latest": findings.latest,
        "scale": Scale.of(analysis),
        "fine": Scale(2),
        "after_test": _after_test(findings),
        "results": results,
        "reliance": RelianceReport(findings),
        "sentences": sentences,
        "notes": [*sentences.fragile(year), *findings.notes, *rated],
        "gains": [gain for gain in analysis.gains if gain.year == year.year],
        "cohorts": [
            (condition, unit, list(rows.itertuples()))
            for (condition, unit), rows in listed.groupby(["condition", "unit"], sort=False)
        ],
        "score_chart": charts.scores(findings),
        "pair_chart": charts.pairs(findings),
        "interaction_chart": charts.interaction(findings),
    }


def _titles(findings: Findings) -> tuple[str, str]:
    latest, year = findings.latest, findings.year
    name = latest.name or "Evaluation"
    found = year.conditions.values()
    counts = {"subject": year.subjects, "condition": len(found)}
    if year.unit != "subject":
        counts[year.unit] = (sum if year.unit == "cohort" and year.method != "within" else max)(
            c.units for c in found if c.unit == year.unit
        )
    parts = [latest.scenario, *(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items())]
    parts.append(f"{year.rater} ratings" if year.rater and latest.has_texts else "")
    title = name if latest.year in name else f"{name}, {latest.year}"
    return title, " · ".join(filter(None, parts))


def _upper(nodes: Sequence[Measure]) -> list[Measure]:
    """As many whole levels of the tree as fit on a page."""
    depths = sorted(node.name.count("/") for node in nodes)
    below = depths[MAX_NODES] if len(depths) > MAX_NODES else len(depths) + 100
    return [node for node in nodes if node.name.count("/") < max(1, below)][:MAX_NODES]


def _after_test(findings: Findings) -> Sheet:
    """Where everyone had every condition, it tells no two conditions apart, only orders."""
    table, sample, scale = findings.latest.scores, findings.samples[-1], Scale()
    if not sample.within or not {"after", "sequence"} <= set(table):
        return Sheet("after-test", "", [])
    runs = table[(sample.included & sample.counts)[-len(table) :]]
    runs = runs.assign(after=pd.to_numeric(runs["after"], errors="coerce")).dropna(subset="after")
    people, unit = runs.drop_duplicates("subject"), findings.year.unit
    groups = [("Everyone", people), *people.groupby("sequence", observed=True)] if len(runs) else []
    units = (group.groupby(unit, observed=True)["after"].mean().to_numpy() for _, group in groups)
    means = [mean_of(each, ends_of("after", each)) for each in units]
    rows = [
        (
            str(name),
            len(group),
            number(mean.value, scale.score),
            span(mean.ci_low, mean.ci_high, scale.score),
        )
        for (name, group), mean in zip(groups, means, strict=True)
    ]
    caption = "Everyone took it after all of their conditions, so it compares none of them."
    columns = ("Order", "Subjects", "Mean", "95% interval")
    return Sheet.of("after-test", NAMES["after"], columns, rows, caption + cut_note(means))


def _answers(findings: Findings) -> Sheet:
    rows: list[Row] = [
        {"Question": question, "Answer": answer}
        | {f"{name} count": number(n, COUNT) for name, n in counts.items()}
        for (question, answer), counts in findings.answers.iterrows()
    ]
    return Sheet("answers", "Choices by condition", rows)
