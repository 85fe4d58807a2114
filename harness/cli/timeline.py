"""radar timeline"""

from typing import Annotated, Any

from typer import Option

from harness.cli.commands import Commands
from harness.cli.options import RUN, Json, StudyFolder, print_json
from harness.cli.staffing import SubjectId, ask, clock, print_table

app = Commands(RUN)


@app.command()
def timeline(
    study: StudyFolder,
    subject: SubjectId,
    at: Annotated[
        int | None, Option(help="Print, as JSON, what they could see at this position.")
    ] = None,
    period: Annotated[int, Option(help="Which of their runs.")] = 1,
    training: Annotated[bool, Option("--training", help="In the training.")] = False,
    json: Json = False,
) -> None:
    """List a subject's work step by step."""
    log = {"subject": subject, "period": period, "training": training}
    steps = ask(study, "get_timeline", **log)
    if at is not None:
        last: Any = [{}, *(step for step in steps if step["position"] <= at)][-1]
        opened = {name: last.get(name) for name in ("mail", "page")}
        return print_json(ask(study, "view_moment", position=at, **log, **opened))
    if json:
        return print_json(steps)
    for step in steps:
        step["time"] = clock(step["time"])
    columns = ("position", "session", "time", "actor", "text")
    return print_table(columns, steps) if steps else print(f"{subject} has not begun.")
