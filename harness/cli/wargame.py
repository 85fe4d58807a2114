"""radar wargame"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from harness.cli.options import AGENTS, Json, Seed, StudyFolder, print_json
from harness.cli.progress import progress_bars

app = typer.Typer()


@app.command(rich_help_panel=AGENTS)
def wargame(
    study: StudyFolder,
    games: Annotated[
        int | None,
        typer.Option(min=0, max=1000, help="Simulated games: 12, or none with --from."),
    ] = None,
    practice: Annotated[
        list[str] | None,
        typer.Option(metavar="SCENARIO", help="Play this, not generated crises. Repeatable."),
    ] = None,
    played: Annotated[
        list[Path] | None,
        typer.Option(
            "--from", metavar="STUDY", help="Learn from people's games there. Repeatable."
        ),
    ] = None,
    prepare: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Only make a practice study for people to play."),
    ] = None,
    condition: Annotated[str | None, typer.Option(help="If more than one learns.")] = None,
    seed: Seed = 1,
    json: Json = False,
) -> None:
    """Teach an assistant in practice scenarios, and freeze what it learned under a hash."""
    from harness.workflows import wargame as workflow

    if prepare:
        workflow.prepare_practice(study, prepare, seed, condition)
        print(f"Made a practice study. Next: radar enroll {prepare}, radar serve {prepare}")
        print(f"When people have played: radar wargame {study} --from {prepare}")
        return
    if games is None:
        games = 0 if played and not practice else workflow.GAMES
    plan = workflow.Practice(games, practice or (), played or (), seed)
    with progress_bars() as show:
        done = workflow.wargame(study, plan, condition, partial(show, "Wargaming"))
    if json:
        print_json(done)
    else:
        print(f"Learned from {done}.\nFrozen in {study / done.folder} as {done.hash}")
