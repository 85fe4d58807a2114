"""radar simulate"""

from functools import partial
from typing import Annotated

import typer

from harness.cli.options import AGENTS, StudyFolder
from harness.cli.progress import progress_bars

app = typer.Typer()


@app.command(rich_help_panel=AGENTS)
def simulate(
    study: StudyFolder,
    workers: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None,
) -> None:
    """Run a study's subjects, simulated, on the virtual clock."""
    from harness.batch.studies import simulate_study
    from harness.study.folder import Study
    from harness.study.holding import hold

    with hold(study), progress_bars() as show:
        count = simulate_study(Study(study), None, partial(show, "Simulating"), workers)
    print(f"Simulated {count} subjects. Next: radar score {study}")
