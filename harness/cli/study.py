"""radar init, enroll and verify"""

from typing import Annotated

import typer

from harness.cli.options import RUN, Json, StudyFolder, print_json

app = typer.Typer()


@app.command(rich_help_panel=RUN)
def init(
    study: StudyFolder,
    scenario: Annotated[str | None, typer.Option(help="A folder or a shipped name.")] = None,
    seed: Annotated[int | None, typer.Option(help="Drawn at random if left out.")] = None,
    training: Annotated[bool, typer.Option(help="Begin with a training session.")] = True,
) -> None:
    """Make a study folder with study.yaml and its own copy of the scenario."""
    from harness.study.folder import create_study
    from scenarios.folder import FLAGSHIP

    settings: dict[str, int | None] = {} if training else {"training": None}
    settings |= {} if seed is None else {"seed": seed}
    create_study(study, scenario or FLAGSHIP, **settings).close()
    print(f"Made {study / 'study.yaml'}. Next: radar enroll {study} --count 40")


@app.command(rich_help_panel=RUN)
def enroll(
    study: StudyFolder,
    count: Annotated[int, typer.Option(min=1, max=100_000)],
    condition: Annotated[str | None, typer.Option(help="Instead of drawing one.")] = None,
    as_json: Json = False,
) -> None:
    """Enrol subjects and print their links, which are not shown again."""
    from harness.study.holding import perform
    from harness.study.operations.enrolment import Enroll

    enrolled = perform(study, Enroll(count=count, condition=condition))
    if as_json:
        return print_json(enrolled)
    for row in enrolled:
        print(row["subject"], row["condition"], row["cohort"], row["link"], sep="  ")
    return None


@app.command(rich_help_panel=RUN)
def verify(study: StudyFolder) -> None:
    """Check that every log is whole and replays to its snapshots. Exits with 1 if not."""
    from harness.study.verify import faults_in

    faults = faults_in(study)
    print("\n".join(faults) or "Every log is whole and replays to its snapshots.")
    raise typer.Exit(1 if faults else 0)
