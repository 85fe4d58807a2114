"""radar wargame"""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from harness.cli.commands import Commands
from harness.cli.options import AGENTS, Json, Seed, StudyFolder, Texts, reply
from harness.cli.progress import progress_bars

app = Commands(AGENTS)


@app.command()
def wargame(
    study: StudyFolder,
    games: Annotated[
        int | None, Option(min=0, max=1000, help="Simulated games: 12, or none with --from.")
    ] = None,
    practice: Annotated[
        Texts, Option(metavar="SCENARIO", help="Play this, not generated crises. Repeatable.")
    ] = None,
    played: Annotated[
        list[Path] | None,
        Option("--from", metavar="STUDY", help="Learn from people's games there. Repeatable."),
    ] = None,
    prepare: Annotated[
        Path | None, Option(metavar="FOLDER", help="Only make a practice study for people to play.")
    ] = None,
    condition: Annotated[str | None, Option(help="If more than one learns.")] = None,
    seed: Seed = 1,
    json: Json = False,
) -> None:
    """Teach an assistant in practice scenarios, and freeze what it learned under a hash."""
    from harness.study.wargames import summary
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
    frozen = f"Frozen in {study / done.folder} as {done.hash}"
    reply(json, done, f"Learned from {summary(done)}.", frozen)
