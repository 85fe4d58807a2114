"""What the commands that run a study share."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from harness.cli.options import print_json
from ontology.files.errors import InputError

SubjectId = Annotated[str, Argument(metavar="SUBJECT", help="A pseudonym, such as S001.")]
Cohort = Annotated[str | None, Option(help="One cohort.")]
OneSubject = Annotated[str | None, Option(help="One subject.")]
All = Annotated[bool, Option("--all", help="Everyone.")]
CardsFile = Annotated[
    Path | None, Option(help="Also write the links to this new CSV file, for a mail merge.")
]


def ask(study: Path, operation: str, /, **arguments: Any) -> Any:
    """Carry out the operation of that name, through the server if one holds the study."""
    from harness.workflows.staff import operations, perform
    from scenarios.engine.refusals import checked

    model = operations()[operation]
    given = checked(model.model_validate, {k: v for k, v in arguments.items() if v is not None})
    return perform(study, given)


def whom(cohort: str | None, subject: str | None, everyone: bool) -> dict[str, str | None]:
    if (cohort is not None) + (subject is not None) + everyone != 1:
        raise InputError("give one of --cohort, --subject and --all")
    return {"cohort": cohort, "subject": subject}


def print_table(columns: Sequence[str], rows: Iterable[dict[str, Any]]) -> None:
    """Plain and never wrapped, so that a link can be copied. Empty columns are left out."""
    cells = [[_cell(row.get(name)) for name in columns] for row in rows]
    shown = [at for at in range(len(columns)) if any(row[at] for row in cells)]
    lines = [[name.replace("_", " ") for name in columns], *cells]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines if shown else ():
        print("  ".join(line[at].ljust(widths[at]) for at in shown).rstrip())


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        value = ", ".join(f"{name} {each}" for name, each in value.items() if each is not None)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3g}"
    return "" if value is None else printable(str(value))


def printable(text: str) -> str:
    """What a subject typed, or a roster holds, must not steer the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


def give_cards(
    study: Path, operation: str, out: Path | None, json: bool, /, **arguments: Any
) -> None:
    from ontology.files.tables import write_table

    if out:
        # Before the links are made, since they cannot be shown again.
        out.touch(0o600, exist_ok=False)
    try:
        cards = ask(study, operation, **arguments)
    except BaseException:
        if out:
            out.unlink()
        raise
    if out:
        write_table(out, list(cards[0]), cards)
    columns = ("subject", "name", "condition", "cohort", "link")
    print_json(cards) if json else print_table(columns, cards)


def warn(warnings: Iterable[str]) -> None:
    for warning in dict.fromkeys(warnings):
        typer.echo(f"Warning: {warning}", err=True)


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))
