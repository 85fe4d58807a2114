"""radar monitor, incident, link and payments"""

import sys
import time
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import RUN, Json, StudyFolder, Texts, print_json, reply
from harness.cli.staffing import Cohort, OneSubject, ask, clock, print_table, warn
from ontology.files.errors import InputError

app = Commands(RUN)
Purpose = Literal["study", "pilot", "test"]
REFRESH_SECONDS = 2
WATCHED = ("subject", "cohort", "state", "period", "session", "clock", "connected", "idle")
COUNTED = ("actions", "delivered", "opened", "lag")
PAID = ("subject", "name", "email", "outside_id", "status", "sessions", "base", "bonus", "total")


@app.command()
def monitor(
    study: StudyFolder,
    cohort: Cohort = None,
    watch: Annotated[bool, Option("--watch", help="Refresh until interrupted.")] = False,
    json: Json = False,
) -> None:
    """Show who is connected or idle, their progress, and how late stimuli come."""
    from rich.console import Console

    while True:
        seen = ask(study, "monitor", cohort=cohort)
        if json:
            return print_json(seen)
        if watch:
            Console().clear()
        print_table((*WATCHED, *COUNTED), map(_readable, seen["subjects"]))
        if not seen["subjects"]:
            print("Nobody is enrolled.")
        for plan in seen["plans"]:
            about = ", ".join(f"{name} {value}" for name, value in plan["arguments"].items())
            print(f"Plan {plan['plan']}: {plan['operation']} ({about or 'all'}) at {plan['at']}")
        warn(seen["warnings"])
        if not watch:
            return None
        time.sleep(REFRESH_SECONDS)


def _readable(row: dict[str, Any]) -> dict[str, Any]:
    begun = row["session"] is not None
    several = row["period"] and row["sequence"] != row["condition"]
    return row | {
        "state": row["phase"] if row["status"] == "active" else row["status"],
        "period": f"{row['period']}: {row['condition']}" if several else None,
        "session": "training" if row["session"] == 0 else row["session"],
        "clock": f"{clock(row['time'])} of {clock(row['length'])}" if begun else None,
        "idle": None if row["idle"] is None else clock(row["idle"]),
        "lag": f"{row['lag'] * 1000:.0f} ms" if begun else None,
    }


@app.command()
def incident(
    study: StudyFolder,
    text: Annotated[str, Argument(help="What happened.")],
    cohort: Cohort = None,
    subject: OneSubject = None,
    repair: Annotated[bool, Option("--repair", help="It is a repair.")] = False,
    withheld: Annotated[
        Texts, Option(metavar="STIMULUS", help="One that a fault kept from them; it is not scored.")
    ] = None,
    period: Annotated[int | None, Option(help="Its run, if not their latest.")] = None,
) -> None:
    """Record an incident or a repair in the study log."""
    kind = "repair" if repair else "incident"
    about = {"cohort": cohort, "subject": subject, "withheld": withheld, "period": period}
    done = ask(study, "record_incident", text=text, kind=kind, **about)
    print(f"Recorded the {kind} at position {done['position']} of the study log.")


@app.command()
def link(
    study: StudyFolder,
    purpose: Annotated[Purpose, Option(help="Each has a link of its own.")] = "study",
    close: Annotated[bool, Option("--close", help="Let nobody else join.")] = False,
    json: Json = False,
) -> None:
    """Make a remote study's open link, in place of any earlier one."""
    made = ask(study, "close_link" if close else "open_link", purpose=purpose)
    reply(json, made, "The link is closed." if close else made["link"])


@app.command()
def payments(
    study: StudyFolder,
    out: Annotated[Path | None, Option(help="Write a CSV file instead.")] = None,
    bonuses: Annotated[
        bool, Option("--bonuses", help="The bonuses still owed, as lines for a bulk payment.")
    ] = False,
    again: Annotated[bool, Option("--again", help="The last such lines again.")] = False,
    pilots: Annotated[bool, Option("--pilots", help="Such lines for the pilots.")] = False,
    json: Json = False,
) -> None:
    """Work out what each person is owed, from each session's snapshot."""
    from harness.study.folder import read_config
    from ontology.files.tables import write_table

    rates = read_config(study).payments
    if not (rates.per_session or rates.bonus):
        raise InputError("set per_session or bonus", study / "study.yaml", "payments")
    if pilots and not (bonuses or again):
        raise InputError("--pilots goes with --bonuses; the table has the pilots already")
    if bonuses or again:
        purpose = "pilot" if pilots else "study"
        # Opened first, since the lines count as paid once they are made.
        with out.open("w", encoding="utf-8") if out else nullcontext(sys.stdout) as file:
            if not file.write(ask(study, "pay_bonuses", again=again, purpose=purpose)):
                typer.echo("There is no bonus to list.", err=True)
        unlisted = ", ".join(
            row["subject"]
            for row in ask(study, "get_payments")
            if row["purpose"] == purpose and float(row["bonus"]) and not row["outside_id"]
        )
        if unlisted:
            advice = "Leave out --bonuses to see what they have earned."
            warn([f"Bonuses with no outside id are not listed: {unlisted}. {advice}"])
        return
    rows = ask(study, "get_payments")
    if json:
        print_json(rows)
        return
    for row in rows:
        row |= {f"bonus_{each['session']}": each["bonus"] for each in row["milestones"]}
    sessions = sorted({each["session"] for row in rows for each in row["milestones"]})
    columns = (*PAID, "bonus_paid", "currency", *(f"bonus_{number}" for number in sessions))
    if out:
        write_table(out, (*columns, "provisional"), rows)
    else:
        print_table(columns, rows)
    if any(row["provisional"] for row in rows):
        warn(["Some texts are not yet rated, so bonuses may rise."])
