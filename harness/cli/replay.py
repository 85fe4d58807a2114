"""radar replay and radar transcript"""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import AGENTS, Json, Texts, reply
from harness.cli.staffing import ask

app = Commands(AGENTS)


@app.command()
def replay(
    batch: Annotated[Path, Argument(help="The folder that `radar simulate --out` made.")],
    scenarios: Annotated[
        Texts, Argument(help="The folders of its scenarios that are not shipped.")
    ] = None,
    json: Json = False,
) -> None:
    """Score a batch again from its logs, with no provider. Exits with 1 if a score differs."""
    from harness.simulation.replay import replay_batch
    from scenarios.format.folder import load_scenario

    runs = list(replay_batch(batch, [load_scenario(each) for each in scenarios or []]))
    differing = [run for run in runs if not run.same]
    lines = [f"{run.log}: scored {run.stored} then, and {run.score} now" for run in differing]
    total = f"Replayed {len(runs)} runs: {len(runs) - len(differing)} score as they did."
    reply(json, {"runs": [run._asdict() for run in runs]}, *lines, total)
    raise typer.Exit(bool(differing))


@app.command()
def transcript(
    source: Annotated[
        Path, Argument(metavar="LOG | STUDY", help="A batch's .jsonl log, or a study.")
    ],
    subject: Annotated[str | None, Argument(help="In a study: whose.")] = None,
    json: Annotated[
        bool, Option("--json", help="Print each request whole, one to a line.")
    ] = False,
) -> None:
    """Print what a language model was sent, and what it replied."""
    import msgspec

    from harness.agents.transcript import exchanges, model_calls, readable
    from harness.simulation.batches import read_log

    if subject or source.is_dir():
        steps = ask(source, "get_timeline", subject=subject)
        acted = (step for step in steps if step["kind"] == "acted")
        calls = [(s["position"], s["actor"], s["details"]) for s in acted]
    else:
        calls = model_calls(read_log(source))
    if json:
        for each in exchanges(calls):
            print(msgspec.json.encode(each).decode())
    else:
        print("\n\n".join(readable(calls)) or "No exchange with a model was logged.")
