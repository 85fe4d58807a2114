"""The options and output that the commands on behaviour share."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from harness.cli.options import Json, print_json, write_text
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from harness.reports.behaviour import Behaviour
    from harness.reports.exhibits import Part

Html = Annotated[Path | None, Option(metavar="FILE", help="Also write a page with charts.")]
Csv = Annotated[Path | None, Option(metavar="FILE", help="Also write every row as CSV.")]
RulesFile = Annotated[
    Path | None,
    Option("--rules", metavar="FILE", help="Your coding rules; see `radar trace rules`."),
]


@dataclass(frozen=True)
class Output:
    html: Html = None
    json: Json = False

    def show(
        self, title: str, parts: Sequence["Part"], value: Any, simulated: bool = False
    ) -> None:
        """Print `value` as JSON or else `parts` as text, and write the page if one is asked for."""
        from harness.reports.exhibits import Exhibits, as_text
        from harness.reports.page import page

        if self.html:
            body = Exhibits(simulated).parts(parts, 2)
            write_text(self.html, page(title, body, "Behaviour", "", simulated))
        if self.json:
            print_json(value)
        else:
            print("Simulated subjects.\n\n" * simulated + as_text(parts))


def behaviour_in(folder: Path, rules: Path | None = None) -> tuple["Behaviour", bool]:
    """A study's behaviour, and whether any of it is simulated. A pilot stands in for a study
    that has not begun."""
    from harness.reports.behaviour import Behaviour
    from harness.reports.behaviour_logs import COLUMNS, logs_of
    from harness.study.folder import Study
    from scoring.behaviour.coding import read_rules

    study = Study(folder)
    logs = logs_of(study) or logs_of(study, ("pilot",))
    if not logs:
        raise InputError("no subject has worked in this study yet", folder)
    simulated = any(study.by_simulated_person(study.run_of(log.subject)) for log in logs)
    return Behaviour(logs, read_rules(rules, COLUMNS)), simulated
