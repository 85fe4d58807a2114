"""radar model: test a model against people, fit it, and sweep its parameters."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli import model_options as read
from harness.cli.behaviour_options import Csv, Output
from harness.cli.commands import Commands
from harness.cli.model_options import FitOptions, Hold, MarginOptions, Points
from harness.cli.options import EXPLAIN, Seed, Texts
from ontology.files.errors import InputError

app = Commands(EXPLAIN, "model", "Test, fit and sweep a model of people.")

Runs = Annotated[int, Option(min=1, help="Runs of the model at each point.")]
Measure = Annotated[Texts, Option(metavar="NAME", help="Use only these measures; repeat it.")]
People = Annotated[Path, Argument(help="A table: a row a person, a column a measure.")]
Model = Annotated[
    Path,
    Argument(
        metavar="MODEL.py",
        exists=True,
        dir_okay=False,
        help="Your Python file, which is run. It defines model(parameters, rng) and PARAMETERS.",
    ),
]


@app.command("test")
def equivalence(
    people: People,
    models: Annotated[list[Path], Argument(help="A table for each model, a row a run.")],
    close: MarginOptions,
    output: Output,
    measure: Measure = None,
    fitted: Annotated[
        Texts, Option(metavar="FILE=N", help="A model had N parameters fitted to these people.")
    ] = None,
) -> None:
    """Ask whether each model is equivalent to the people, and which is closest."""
    from harness.reports.behaviour_models import equivalence_parts, likelihood_listing
    from scoring.behaviour.equivalence import compare
    from scoring.behaviour.files import read_samples
    from scoring.behaviour.likelihood import likelihoods

    observed, margins = read_samples(people, measure or ()), close.margins()
    runs = {str(path): read_samples(path, list(observed)) for path in models}
    tests = {name: compare(observed, values, margins) for name, values in runs.items()}
    ratios = likelihoods(observed, runs, read.values(fitted, runs))
    parts = [part for name, found in tests.items() for part in equivalence_parts(name, found)]
    value = {"tests": tests, "likelihoods": ratios}
    output.show("Model test", [*parts, likelihood_listing(ratios)], value)


@app.command()
def fit(
    model: Model,
    means: Annotated[Path, Argument(help="A table of `measure`, `mean` and perhaps `se`.")],
    how: FitOptions,
    output: Output,
    surface: Annotated[
        bool, Option("--surface", help="Search a smooth surface through the noisy runs.")
    ] = False,
    points: Points = 1000,
    runs: Runs = 10,
    seed: Seed = 0,
) -> None:
    """Fit a noisy model to observed means by RMSE, and judge it on fresh seeds."""
    from harness.reports.behaviour_models import fit_parts, means_listing
    from scoring.behaviour import fitting
    from scoring.behaviour.files import read_means
    from scoring.behaviour.model import Holding
    from scoring.behaviour.model_file import ModelFile

    (observed, errors), file = read_means(means), ModelFile(model)
    held, bounds = how.split(file.bounds, file.bounds)
    effort = fitting.Effort(how.method, surface, points, runs, max(200, 10 * runs), seed)
    found = fitting.fit(Holding(file, held), observed, bounds, effort, errors)
    parts = [*fit_parts(found, " standard errors" if errors else ""), means_listing(found)]
    value = {name: part for name, part in vars(found).items() if name != "fresh"}
    output.show(f"Fit of {model.name}", parts, value)


@app.command()
def sweep(
    model: Model,
    people: People,
    over: Annotated[list[str], Option(metavar="NAME=LOW:HIGH:STEPS", help="One axis of the grid.")],
    close: MarginOptions,
    output: Output,
    hold: Hold = None,
    measure: Measure = None,
    runs: Runs = 100,
    seed: Seed = 0,
    csv: Csv = None,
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
    found = run(OnAllCores(Holding(file, held)), observed, grid, close.margins(), runs, seed)
    if csv:
        write_sweep(csv, found)
    output.show(f"Sweep of {model.name}", sweep_parts(found), found)
