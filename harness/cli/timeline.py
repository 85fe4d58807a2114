"""radar timeline"""

from typing import Annotated, Any

import typer

from harness.cli.options import RUN, Json, StudyFolder, print_json
from harness.cli.staffing import SubjectId, ask, print_table

app = typer.Typer()


@app.command(rich_help_panel=RUN)
def timeline(
    study: StudyFolder,
    subject: SubjectId,
    at: Annotated[
        int | None, typer.Option(help="Print, as JSON, what they could see at this position.")
    ] = None,
    period: Annotated[int, typer.Option(help="Which of their runs.")] = 1,
    training: Annotated[bool, typer.Option("--training", help="In the training.")] = False,
    as_json: Json = False,
) -> None:
    """List a subject's work step by step."""
    log = {"subject": subject, "period": period, "training": training}
    steps = ask(study, "get_timeline", **log)
    if at is not None:
        last: dict[str, Any] = next(
            (step for step in reversed(steps) if step["position"] <= at), {}
        )
        opened = {name: last.get(name) for name in ("mail", "page")}
        return print_json(ask(study, "view_moment", position=at, **log, **opened))
    if as_json:
        return print_json(steps)
    for step in steps:
        step["time"] = "{}:{:02}".format(*divmod(int(step["time"]), 60))
    columns = ("position", "session", "time", "actor", "text")
    return print_table(columns, steps) if steps else print(f"{subject} has not begun.")
