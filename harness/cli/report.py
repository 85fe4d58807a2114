"""radar report"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from harness.cli.analysis import (
    Baseline,
    Contrasts,
    Covariates,
    Crossed,
    Factors,
    Log,
    Margin,
    Outcome,
    Pooled,
    Years,
)
from harness.cli.options import EVALUATE
from ontology.files.errors import InputError

app = typer.Typer()


@app.command(rich_help_panel=EVALUATE)
def report(
    sources: Annotated[
        list[Path], typer.Argument(metavar="STUDY...", help="Study folders or score tables.")
    ],
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = Path("report"),
    rescore: Annotated[
        bool, typer.Option("--rescore", help="Score every study under the latest one's tree.")
    ] = False,
    measure: Outcome = None,
    log: Log = False,
    contrast: Contrasts = None,
    crossed: Crossed = None,
    baseline: Baseline = None,
    pooled: Pooled = False,
    covariate: Covariates = None,
    factor: Factors = None,
    margin: Margin = None,
    years: Years = None,
) -> None:
    """Write the Quick Look and the full report. Several studies give the change between them."""
    from harness.reports.findings import in_order
    from harness.reports.sources import evaluations_of
    from harness.reports.writing import write_reports
    from harness.workflows.reporting import recorded_report
    from scoring.analysis.plan import amended, parse_contrast, parse_margin, parse_years

    with recorded_report(sources, out):
        order = parse_years(years)
        *earlier, latest = in_order(evaluations_of(sources, rescore, order), order)
        conditions = list(latest.scores["condition"].unique())
        stated = {"measure": measure, "log": log, "crossed": crossed, "baseline": baseline}
        changes: dict[str, Any] = {"plan": amended(latest.plan, (), (), pooled=pooled, **stated)}
        if contrast:
            changes["contrasts"] = [parse_contrast(text, conditions) for text in contrast]
        if margin:
            changes["margin"] = parse_margin(margin)
        for part, names in (("covariates", covariate), ("usage", factor)):
            if columns := ["_".join(name.lower().split()) for name in names or ()]:
                known = getattr(latest, part)
                table = known if known is not None and set(columns) <= set(known) else latest.scores
                if missing := [name for name in columns if name not in table]:
                    raise InputError(f"no column named {missing[0]}", latest.name)
                changes[part] = table[["subject", *columns]]
        write_reports([*earlier, replace(latest, **changes)], out)
    print(f"Quick Look:  {out / 'quicklook.html'}")
    print(f"Full report: {out / 'report.html'}")
