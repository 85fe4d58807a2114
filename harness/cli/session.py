"""radar session"""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli.options import RUN, StudyFolder

app = typer.Typer(
    name="session",
    help="Start, pause, resume and end sessions.",
    rich_help_panel=RUN,
    no_args_is_help=True,
)
Cohort = Annotated[str | None, typer.Option(help="One cohort.")]
All = Annotated[bool, typer.Option("--all", help="Every cohort.")]


def _perform(name: str, study: Path, cohort: str | None, everyone: bool) -> None:
    from harness.study.holding import perform
    from harness.study.operations import sessions
    from ontology.errors import InputError

    if (cohort is not None) == everyone:
        raise InputError("give either --cohort or --all")
    for row in perform(study, getattr(sessions, name)(cohort=cohort)):
        session = f"session {row['session']}" if row["session"] else "training"
        clock = f"{row['time'] / 60:.1f} of {row['length'] / 60:g} minutes"
        print(f"{row['cohort']}: {session} {row['status']} at {clock}")


@app.command()
def start(study: StudyFolder, cohort: Cohort = None, everyone: All = False) -> None:
    """Begin the next session."""
    _perform("StartSession", study, cohort, everyone)


@app.command()
def pause(study: StudyFolder, cohort: Cohort = None, everyone: All = False) -> None:
    """Stop the clock."""
    _perform("PauseSession", study, cohort, everyone)


@app.command()
def resume(study: StudyFolder, cohort: Cohort = None, everyone: All = False) -> None:
    """Start the clock again after a pause or an outage."""
    _perform("ResumeSession", study, cohort, everyone)


@app.command()
def end(study: StudyFolder, cohort: Cohort = None, everyone: All = False) -> None:
    """End the session now and take snapshots."""
    _perform("EndSession", study, cohort, everyone)
