"""radar report"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from harness.cli.analysis import PlanOptions
from harness.cli.commands import Commands
from harness.cli.options import EVALUATE
from ontology.files.errors import InputError
from scoring.analysis.plan import parse_years

app = Commands(EVALUATE)


@app.command()
def report(
    sources: Annotated[
        list[Path], Argument(metavar="STUDY...", help="Study folders or score tables.")
    ],
    stated: PlanOptions,
    out: Annotated[Path, Option(help="The folder to write to.")] = Path("report"),
    rescore: Annotated[
        bool, Option("--rescore", help="Score every study under the latest one's tree.")
    ] = False,
) -> None:
    """Write the Quick Look and the full report. Several studies give the change between them."""
    from harness.reports.findings import in_order
    from harness.reports.sources import evaluations_of
    from harness.reports.writing import write_reports
    from harness.workflows.reporting import recorded_report
    from ontology.files.tables import column_name

    with recorded_report(sources, out):
        order = parse_years(stated.years)
        *earlier, latest = in_order(evaluations_of(sources, rescore, order), order)
        plan = stated.amend(latest.plan, list(latest.scores["condition"].unique()))
        changes: dict[str, Any] = {"plan": plan}
        for part, names in (("covariates", stated.covariate), ("usage", stated.factor)):
            if columns := list(map(column_name, names or ())):
                known = getattr(latest, part)
                table = known if known is not None and set(columns) <= set(known) else latest.scores
                if missing := [name for name in columns if name not in table]:
                    raise InputError(f"no column named {missing[0]}", latest.name)
                changes[part] = table[["subject", *columns]]
        write_reports([*earlier, replace(latest, **changes)], out)
    print(f"Quick Look:  {out / 'quicklook.html'}")
    print(f"Full report: {out / 'report.html'}")
