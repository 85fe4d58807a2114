"""radar session"""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from harness.cli.options import RUN, StudyFolder
from harness.cli.staffing import All, Cohort, OneSubject, ask, local_time, warn, whom
from ontology.files.errors import InputError

app = typer.Typer(
    name="session",
    help="Start, pause, extend and end sessions, now or at a set time.",
    rich_help_panel=RUN,
    no_args_is_help=True,
)
At = Annotated[
    str | None,
    typer.Option(
        metavar="TIME", help="14:30 today, or 2027-06-14T09:00; this machine's time zone."
    ),
]


def _moment(text: str) -> datetime:
    today = "" if "-" in text[:5] else f"{datetime.now().date()}T"
    try:
        return datetime.fromisoformat(today + ("0" * (text[1:2] == ":") + text)).astimezone()
    except (ValueError, OverflowError):
        raise InputError(f"--at {text}: write a time like 14:30 or 2027-06-14T09:00") from None


def _perform(verb: str, study: Path, at: str | None, **arguments: Any) -> None:
    done = ask(study, f"{verb}_session", at=at and _moment(at), **arguments)
    if at:
        when = local_time(datetime.fromisoformat(done["at"]).timestamp())
        print(f"Plan {done['plan']}: {verb} at {when}, if `radar serve` is running then.")
        return
    for row in done:
        session = f"session {row['session']}" if row["session"] else "training"
        clock = f"{row['time'] / 60:.1f} of {row['length'] / 60:g} minutes"
        print(f"{row['cohort']}: {session} {row['status']} at {clock}")
    warn(done[0]["warnings"])


@app.command()
def start(
    study: StudyFolder,
    cohort: Cohort = None,
    subject: OneSubject = None,
    everyone: All = False,
    without: Annotated[
        list[str] | None, typer.Option(metavar="SUBJECT", help="One who is late, to start later.")
    ] = None,
    at: At = None,
) -> None:
    """Begin the next session."""
    _perform("start", study, at, without=without, **whom(cohort, subject, everyone))


@app.command()
def extend(
    study: StudyFolder,
    minutes: Annotated[float, typer.Option(help="How much longer.")],
    cohort: Cohort = None,
    subject: OneSubject = None,
    everyone: All = False,
    at: At = None,
) -> None:
    """Give the session under way more time."""
    _perform("extend", study, at, minutes=minutes, **whom(cohort, subject, everyone))


def _add(verb: str, help: str) -> None:
    @app.command(verb, help=help)
    def change(
        study: StudyFolder,
        cohort: Cohort = None,
        subject: OneSubject = None,
        everyone: All = False,
        at: At = None,
    ) -> None:
        _perform(verb, study, at, **whom(cohort, subject, everyone))


_add("pause", "Stop the clock.")
_add("resume", "Start the clock again after a pause or an outage.")
_add("end", "End the session now and take snapshots.")


@app.command()
def cancel(study: StudyFolder, plan: Annotated[int, typer.Argument(help="Its number.")]) -> None:
    """Drop something that was set for later with --at."""
    print(f"Cancelled plan {plan}: {ask(study, 'cancel_plan', plan=plan)['operation']}.")


@app.command()
def announce(
    study: StudyFolder,
    text: str,
    cohort: Cohort = None,
    subject: OneSubject = None,
    everyone: All = False,
) -> None:
    """Show a message on subjects' pages."""
    told = ask(study, "announce", text=text, **whom(cohort, subject, everyone))["subjects"]
    print(f"Subjects told: {len(told)}.")
