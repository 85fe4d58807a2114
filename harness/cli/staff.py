"""radar staff"""

from enum import StrEnum
from typing import Annotated

import typer

from harness.cli.options import RUN, Json, StudyFolder, print_json
from harness.cli.staffing import OneSubject, ask, local_time, print_table

app = typer.Typer(
    name="staff",
    help="Give and revoke staff access, and read the study log.",
    rich_help_panel=RUN,
    no_args_is_help=True,
)
Role = StrEnum("Role", ["experimenter", "evaluator", "rater"])


@app.command()
def add(
    study: StudyFolder, name: str, role: Annotated[Role, typer.Option()], as_json: Json = False
) -> None:
    """Print someone's link to the console, which is not shown again."""
    welcome = ask(study, "add_staff", name=name, role=role.value)
    if as_json:
        return print_json(welcome)
    return print(f"{welcome['name']}, {role}: {welcome['link']}")


@app.command()
def revoke(study: StudyFolder, name: str) -> None:
    """End someone's access at once."""
    ask(study, "revoke_staff", name=name)
    print(f"{name}'s token no longer works.")


@app.command("list")
def list_staff(study: StudyFolder, as_json: Json = False) -> None:
    """List who has access."""
    rows = ask(study, "list_staff")
    if as_json:
        return print_json(rows)
    return print_table(("name", "role"), rows) if rows else print("Nobody has a staff token.")


@app.command()
def log(study: StudyFolder, subject: OneSubject = None, as_json: Json = False) -> None:
    """Print who did what, when and why."""
    rows = ask(study, "get_study_log", subject=subject, limit=1_000_000)
    if as_json:
        return print_json(rows)
    for row in rows:
        about = row["subjects"]
        row["subjects"] = " ".join(about) if len(about) < 4 else f"{len(about)} subjects"
        row["time"] = local_time(row["wall_time"])
        row["status"] = row["data"].get("status")
    return print_table(("position", "time", "actor", "kind", "status", "subjects", "note"), rows)
