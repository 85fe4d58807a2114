"""radar model: test a model against people, fit it, and sweep its parameters."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli import model_options as read
from harness.cli.behaviour_options import PANEL, Csv, Html, show
from harness.cli.model_options import (
    Hold,
    Margin,
    Measure,
    Method,
    Points,
    Runs,
    Spread,
    Vary,
    Within,
)
from harness.cli.options import Json, Seed
from ontology.files.errors import InputError

app = typer.Typer(
    name="model",
    help="Test, fit and sweep a model of people.",
    rich_help_panel=PANEL,
    no_args_is_help=True,
)

People = Annotated[Path, typer.Argument(help="A table: a row a person, a column a measure.")]
Model = Annotated[
    Path,
    typer.Argument(
        metavar="MODEL.py",
        exists=True,
        dir_okay=False,
        help="Your Python file, which is run. It defines model(parameters, rng) and PARAMETERS.",
    ),
]


@app.command("test")
def equivalence(
    people: People,
    models: Annotated[list[Path], typer.Argument(help="A table for each model, a row a run.")],
    measure: Measure = None,
    margin: Margin = 1.0,
    spread: Spread = 2.0,
    within: Within = None,
    fitted: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE=N", help="A model had N parameters fitted to these people."),
    ] = None,
    html: Html = None,
    json: Json = False,
) -> None:
    """Ask whether each model is equivalent to the people, and which is closest."""
    from harness.reports.behaviour_models import equivalence_parts, likelihood_listing
    from scoring.behaviour.equivalence import compare
    from scoring.behaviour.files import read_samples
    from scoring.behaviour.likelihood import likelihoods

    observed, close = read_samples(people, measure or ()), read.margins(margin, spread, within)
    runs = {str(path): read_samples(path, list(observed)) for path in models}
    tests = {name: compare(observed, values, close) for name, values in runs.items()}
    ratios = likelihoods(observed, runs, read.values(fitted, runs))
    parts = [part for name, found in tests.items() for part in equivalence_parts(name, found)]
    value = {"tests": tests, "likelihoods": ratios}
    show("Model test", [*parts, likelihood_listing(ratios)], value, json, html)


@app.command()
def fit(
    model: Model,
    means: Annotated[Path, typer.Argument(help="A table of `measure`, `mean` and perhaps `se`.")],
    vary: Vary = None,
    hold: Hold = None,
    method: Method = "evolution",
    surface: Annotated[
        bool, typer.Option("--surface", help="Search a smooth surface through the noisy runs.")
    ] = False,
    points: Points = 1000,
    runs: Runs = 10,
    seed: Seed = 0,
    html: Html = None,
    json: Json = False,
) -> None:
    """Fit a noisy model to observed means by RMSE, and judge it on fresh seeds."""
    from harness.reports.behaviour_models import fit_parts, means_listing
    from scoring.behaviour import fitting
    from scoring.behaviour.files import read_means
    from scoring.behaviour.model import Holding
    from scoring.behaviour.model_file import ModelFile

    (observed, errors), file = read_means(means), ModelFile(model)
    held = read.values(hold, file.bounds)
    bounds = {name: ends for name, ends in file.bounds.items() if name not in held}
    bounds |= read.ranges(vary, file.bounds)
    effort = fitting.Effort(method, surface, points, runs, max(200, 10 * runs), seed)
    found = fitting.fit(Holding(file, held), observed, bounds, effort, errors)
    parts = [*fit_parts(found, " standard errors" if errors else ""), means_listing(found)]
    value = {name: part for name, part in vars(found).items() if name != "fresh"}
    show(f"Fit of {model.name}", parts, value, json, html)


@app.command()
def sweep(
    model: Model,
    people: People,
    over: Annotated[
        list[str], typer.Option(metavar="NAME=LOW:HIGH:STEPS", help="One axis of the grid.")
    ],
    hold: Hold = None,
    measure: Measure = None,
    margin: Margin = 1.0,
    spread: Spread = 2.0,
    within: Within = None,
    runs: Runs = 100,
    seed: Seed = 0,
    html: Html = None,
    csv: Csv = None,
    json: Json = False,
) -> None:
    """Map the whole region of parameters in which the model is equivalent to the people."""
    from harness.reports.behaviour_models import sweep_parts, write_sweep
    from harness.simulation.models import OnAllCores
    from scoring.behaviour.files import read_samples
    from scoring.behaviour.model import Holding
    from scoring.behaviour.model_file import ModelFile
    from scoring.behaviour.sweep import sweep as run

    observed, file = read_samples(people, measure or ()), ModelFile(model)
    grid, held = read.grid(over, file.bounds), read.values(hold, file.bounds)
    if loose := [name for name in file.bounds if name not in grid and name not in held]:
        raise InputError(f"give --over or --set for {', '.join(loose)}", model)
    close = read.margins(margin, spread, within)
    found = run(OnAllCores(Holding(file, held)), observed, grid, close, runs, seed)
    if csv:
        write_sweep(csv, found)
    show(f"Sweep of {model.name}", sweep_parts(found), found, json, html)
