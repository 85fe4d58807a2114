"""radar subject"""

from typing import Annotated

import typer

from harness.cli.options import RUN, Json, StudyFolder, print_json
from harness.cli.staffing import (
    All,
    CardsFile,
    Cohort,
    OneSubject,
    SubjectId,
    ask,
    give_cards,
    print_table,
    warn,
    whom,
)

app = typer.Typer(
    name="subject",
    help="See the roll and its balance; handle no-shows, exclusions and lost links.",
    rich_help_panel=RUN,
    no_args_is_help=True,
)
COLUMNS = ("subject", "name", "outside_id", "condition", "cohort", "experience", "status", "why")


@app.command("list")
def list_subjects(study: StudyFolder, as_json: Json = False) -> None:
    """List everyone on the roll."""
    rows = ask(study, "list_subjects")
    if as_json:
        return print_json(rows)
    if not rows:
        print("Nobody is enrolled.")
    columns = (*COLUMNS, "skills", "session", "assistant")
    return print_table(columns, (row | row["person"] for row in rows))


@app.command()
def balance(study: StudyFolder, as_json: Json = False) -> None:
    """Show how the real subjects are spread over the conditions."""
    rows = ask(study, "get_balance")
    if as_json:
        return print_json(rows)
    return print_table(("condition", "subjects", "free", "left", "experience", "cohorts"), rows)


def _add(command: str, status: str, help: str) -> None:
    @app.command(command, help=help)
    def mark(
        study: StudyFolder,
        subject: SubjectId,
        reason: Annotated[str, typer.Option(help="Kept in the study log.")],
    ) -> None:
        row = ask(study, "mark_subject", subject=subject, status=status, reason=reason)
        print(f"{subject} ({row['condition']}) is now: {status.replace('_', '-')}.")


_add("no-show", "no_show", "Free the place of one who did not come.")
_add("drop", "dropout", "Record that one has stopped. Their data stays, with no overall score.")
_add("exclude", "excluded", "Leave one out of the results. Their data stays.")
_add("reinstate", "active", "Make one active again, if their place is still free.")


@app.command()
def relink(
    study: StudyFolder,
    subject: OneSubject = None,
    cohort: Cohort = None,
    everyone: All = False,
    out: CardsFile = None,
    as_json: Json = False,
) -> None:
    """Replace lost links. The old ones stop working."""
    give_cards(study, "new_links", out, as_json, **whom(cohort, subject, everyone))


@app.command()
def pair(
    study: StudyFolder,
    subject: SubjectId,
    assistant: Annotated[
        str | None, typer.Argument(help="A trained human assistant, such as A001.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Give a subject's assistant a new link and token, and revoke the old."""
    pairing = ask(study, "pair_assistant", subject=subject, assistant=assistant)
    if as_json:
        return print_json(pairing)
    print(f"For {pairing['assistant'] or 'the assistant'}, with {subject}: {pairing['link']}")
    return warn(pairing["warnings"])
