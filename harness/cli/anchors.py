"""radar rate anchors and radar rate drift."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli.options import Json, StudyFolder, print_json
from harness.cli.rating import app as group
from harness.cli.staffing import ask, print_table


@group.command()
def anchors(
    study: StudyFolder,
    sheet: Annotated[
        Path | None, typer.Argument(help="A filled rating sheet. Left out, anchors are removed.")
    ] = None,
) -> None:
    """Mix an earlier study's rated briefings into the rating page, to show rater drift."""
    from harness.results.anchors import read_anchors

    count = ask(study, "set_anchors", anchors=read_anchors(sheet) if sheet else [])
    print(f"Anchors mixed into the rating page: {count}.")


@group.command()
def drift(study: StudyFolder, as_json: Json = False) -> None:
    """Compare each rater's marks on the anchors with the earlier ones. Above 0 is more lenient."""
    rows = ask(study, "get_rating_status")["drift"]
    if as_json:
        return print_json(rows)
    columns = ("rater", "anchors", "then", "now", "drift", "low", "high")
    return print_table(columns, rows) if rows else print("Nobody has rated an anchor yet.")
