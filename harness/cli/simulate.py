"""radar simulate"""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import AGENTS, BaseUrl, Json, Texts, print_json, read_options, reply
from harness.cli.progress import progress_bars
from ontology.files.errors import InputError

app = Commands(AGENTS)
BATCH, STUDY, LIMITS = "A batch of scenarios", "A study", "Limits of one run"


def _in(panel: str, help: str, *names: str, **more: Any) -> Any:
    return Option(*names, help=help, rich_help_panel=panel, **more)


@app.command()
def simulate(
    sources: Annotated[
        list[str],
        Argument(metavar="STUDY | SCENARIO...", help="A study, or scenarios for a batch."),
    ],
    agent: Annotated[
        Texts,
        Option(
            metavar="MODULE:FUNCTION", help="Your agent or recorded:NAME, in the person's place."
        ),
    ] = None,
    model: Annotated[
        Texts, Option(metavar="NAME", help="A language model as the agent, such as openai:NAME.")
    ] = None,
    base_url: BaseUrl = None,
    option: Annotated[
        Texts, Option(metavar="NAME=VALUE", help="For `client.options`, or a model's setting.")
    ] = None,
    parameters: Annotated[
        Path | None, Option(help="The simulated person's, as `radar calibrate` writes them.")
    ] = None,
    workers: Annotated[
        int | None, Option(min=0, help="By default, every core. 0 is this process, for a debugger.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    concurrency: Annotated[
        int | None, _in(BATCH, "Runs at once, in threads. For a model, 200.", min=1, max=2000)
    ] = None,
    json: Json = False,
    out: Annotated[Path | None, _in(BATCH, "Its folder. Running again completes it.")] = None,
    assistant: Annotated[
        Texts,
        _in(
            BATCH,
            "Your assistant, or `scripted`, beside a simulated person.",
            metavar="MODULE:NAME",
        ),
    ] = None,
    accept_all: Annotated[
        bool,
        Option(
            "--accept-all",
            help="Add each assistant alone: a subject who reads nothing and accepts everything. "
            "In a study, run only that.",
        ),
    ] = False,
    alone: Annotated[bool, _in(BATCH, "Add the simulated person alone.", "--alone")] = False,
    seeds: Annotated[
        int | None,
        _in(
            BATCH, "Runs of each scenario: 1, or 8 for a study's --accept-all.", min=1, max=100_000
        ),
    ] = None,
    budget: Annotated[
        float | None, _in(BATCH, "The most that its model calls may cost in all.", min=1e-9)
    ] = None,
    condition: Annotated[str | None, _in(STUDY, "Only this condition's subjects.")] = None,
    force: Annotated[bool, _in(STUDY, "Even if they look like real people.", "--force")] = False,
    action_seconds: Annotated[float, _in(LIMITS, "Scenario time for each action.", min=0)] = 2,
    max_steps: Annotated[int, _in(LIMITS, "Calls to the client.", min=1)] = 50_000,
    max_seconds: Annotated[float, _in(LIMITS, "Real time.", min=0, max=10**6)] = 3600,
) -> None:
    """Run a study's subjects, or a batch of agents and assistants, on the virtual clock."""
    from harness.agents.model_settings import MODEL_AGENT, read_settings
    from harness.simulation.assistant_alone import alone_trials
    from harness.simulation.batches import run_batch
    from harness.simulation.parameters import Parameters
    from harness.simulation.simulation import Trial
    from harness.simulation.virtual_client import Limits
    from harness.study.conditions import SCRIPTED, Assistant, Condition
    from ontology.files.yaml import read_yaml
    from scenarios.advice import script
    from scenarios.format.folder import load_scenario

    person = read_yaml(parameters, Parameters) if parameters else Parameters()
    options, limits = read_options(option, base_url), Limits(action_seconds, max_steps, max_seconds)
    pattern = Trial("", parameters=person, home=Path.cwd(), options=options, limits=limits)
    agents = {name: replace(pattern, agent=name) for name in agent or []}
    for name in model or []:
        agents[name] = replace(pattern, agent=MODEL_AGENT, options=options | {"model": name})
        read_settings(agents[name].options)
    where = {"workers": workers, "scheduler": scheduler}
    batch: dict[str, Any] = where | {"budget": budget, "concurrency": concurrency}
    if ((folder := Path(sources[0])) / "study.yaml").exists():
        for_a_batch = sources[1:] or out or assistant or alone
        if accept_all:
            if for_a_batch or agents or options or condition:
                cause = "in a study, --accept-all runs the study's own assistants and nothing else"
                raise InputError(cause, folder)
            _assistants_alone(folder, pattern, seeds, json, **batch)
        elif for_a_batch or budget or concurrency or (seeds or 1) > 1 or len(agents) > 1:
            cause = "a study runs by itself, with one --agent at most and no options of a batch"
            raise InputError(cause, folder)
        else:
            pattern = next(iter(agents.values()), pattern)
            _study(folder, json, pattern=pattern, condition=condition, force=force, **where)
        return
    if out is None or condition:
        cause = "no study.yaml here; for a batch of scenarios give --out, and no --condition"
        raise InputError(cause, sources[0])
    conditions = {"alone": pattern} if alone or not (agents or assistant) else {}
    if accept_all and not assistant:
        raise InputError("--accept-all needs an --assistant whose proposals it accepts")
    for name in assistant or []:
        if name == SCRIPTED:
            script.read_options(options)
        assisted = Condition(assistant=Assistant(function=name, options=options))
        conditions[name] = replace(pattern, condition=assisted)
    conditions |= alone_trials(conditions) if accept_all else {}
    if both := conditions.keys() & agents.keys():
        raise InputError(f"{min(both)} is given as both an agent and an assistant")
    scenarios, each = list(map(load_scenario, sources)), range(1, (seeds or 1) + 1)
    with _progress("Running") as show:
        done = run_batch(scenarios, conditions | agents, each, out, show, **batch)
    _show(done, json, f"radar analyze {out / 'scores.csv'}")


@contextmanager
def _progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """What an agent prints goes with the bar, and stays out of the results."""
    with redirect_stdout(sys.stderr), progress_bars() as show:
        yield partial(show, label)


def _study(folder: Path, json: bool, **how: Any) -> None:
    from harness.runtime.hosting import unlearned
    from harness.runtime.study_lock import hold
    from harness.simulation.studies import simulate_study
    from harness.study.events import Incident
    from harness.study.folder import Study

    with hold(folder), _progress("Simulating") as show:
        study = Study(folder)
        earlier = len(study.state.all(Incident))
        count = simulate_study(study, how["pattern"].parameters, show, **how)
    faults = [event.note for event in study.state.all(Incident)[earlier:]]
    notes = unlearned(study)
    if faults:
        notes.append(f"Incidents: {len(faults)}. The first: {faults[0]}")
    contents = study.scenario.contents
    rated = contents.key.briefings or any(n.leaf == "rubric" for _, n in contents.tree.walk())
    if study.config.rater == "human" and rated:
        notes.append("Texts wait for raters unless study.yaml says `rater: automatic`.")
    notes.append(f"Simulated {count} subjects. Next: radar report {folder}")
    reply(json, {"subjects": count, "incidents": faults}, *notes)


def _assistants_alone(
    folder: Path, pattern: Any, seeds: int | None, json: bool, **how: Any
) -> None:
    from harness.simulation.assistant_alone import SEEDS, run_alone
    from harness.study.folder import Study

    with closing(Study(folder)) as study, _progress("Running") as show:
        seeds = seeds or (2 if study.config.draws_from_one else SEEDS)
        batch = run_alone(study, pattern, seeds, show, **how)
    _show(batch, json, f"radar report {folder}")


def _show(batch: Any, json: bool, next_step: str) -> None:
    scored = any(row["scored"] for row in batch.summary())
    if json:
        print_json({"conditions": batch.summary(), "kept": batch.kept})
    else:
        _summarise(batch)
        if scored:
            kept = f"Kept {batch.kept} earlier runs. " if batch.kept else ""
            print(f"{kept}Next: {next_step}")
    if not scored:
        print("radar: no run was scored, so there is nothing to analyse", file=sys.stderr)
        raise typer.Exit(1)


def _summarise(batch: Any) -> None:
    for row in batch.summary():
        mean = "no score" if row["mean"] is None else f"mean {row['mean']:.3f}"
        kind = next(entry.kind for entry, _ in batch.runs if entry.condition == row["condition"])
        outcomes = ", ".join(f"{outcome} {count}" for outcome, count in row["outcomes"].items())
        print(f"{row['condition']} ({kind}): {mean}; runs: {outcomes}")
        if len(row["pass_k"]) > 1:
            passes = (f"pass^{k} {share:.2f}" for k, share in row["pass_k"].items())
            print(f"  Full marks: {', '.join(passes)}")
        if usage := row["usage"]:
            print(
                "  Model calls: {model_calls:.0f}, costing {cost:.4f} in all; malformed tool "
                "calls: {malformed:.0f}; cut replies: {cut:.0f}".format(**usage)
            )
        if row["provider_failures"]:
            print(f"  Provider failures, which are not scored: {row['provider_failures']}")
        if row["first_fault"] and not row["first_fault"].startswith("budget"):
            print(f"  The first fault: {row['first_fault'].strip().splitlines()[-1]}")
    if any("budget" in row["outcomes"] for row in batch.summary()):
        print("The budget ran out, so some runs have no score. A higher --budget completes them.")
