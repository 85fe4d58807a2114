"""radar calibrate"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.cli import model_options as read
from harness.cli.behaviour_options import Output
from harness.cli.commands import Commands
from harness.cli.model_options import FitOptions, MarginOptions, Points
from harness.cli.options import EXPLAIN, Json, Seed, Texts
from harness.cli.progress import progress_bars

if TYPE_CHECKING:
    from harness.reports.exhibits import Part
    from harness.workflows.calibrate import Calibration, Pilot

app = Commands(EXPLAIN)


@app.command()
def calibrate(
    pilot: Annotated[Path, Argument(help="A study in which some subjects have finished.")],
    how: FitOptions,
    margins: MarginOptions,
    out: Annotated[Path | None, Option(help="By default, PILOT/calibration.")] = None,
    condition: Annotated[
        str | None, Option(help="By default, the largest without an assistant.")
    ] = None,
    effect: Annotated[float, Option(help="The difference in score worth finding.")] = 0.05,
    icc: Annotated[float, Option(help="How alike a cohort's scores are taken to be.")] = 0.1,
    over: Annotated[
        Texts, Option(metavar="NAME=LOW:HIGH:STEPS", help="Then sweep this around the fit.")
    ] = None,
    points: Points = 120,
    runs: Annotated[int, Option(min=2, help="Simulated subjects at each point.")] = 3,
    seed: Seed = 0,
    workers: Annotated[int | None, Option(min=1, help="By default, every core.")] = None,
    json: Json = False,
) -> None:
    """Fit the simulated subject to a pilot, test it for equivalence, and size the study."""
    from harness.reports.behaviour_models import sweep_parts, write_sweep
    from harness.simulation.parameters import Parameters
    from harness.study.folder import Study
    from harness.workflows import calibrate as workflow
    from ontology.files.yaml import write_yaml
    from scoring.behaviour.equivalence import compare
    from scoring.behaviour.fitting import Effort
    from scoring.behaviour.model import Holding
    from scoring.behaviour.sweep import sweep

    names = Parameters.model_fields
    (held, bounds), grid = how.split(workflow.BOUNDS, names), read.grid(over, names)
    people, close = workflow.read_pilot(Study(pilot), condition), margins.margins()
    compare(people.samples, people.samples, close)  # A wrong --within shows before the long run.
    out = out or pilot / "calibration"
    out.mkdir(parents=True, exist_ok=True)
    effort = Effort(how.method, True, points, runs, 20 * runs, seed)
    with progress_bars() as bars:
        subject = workflow.SimulatedSubject(people, held, workers, partial(bars, "Simulating"))
        found = workflow.calibrate(people, subject, bounds, effort, close, effect, icc)
        rounded = {name: round(value, 4) for name, value in found.parameters.model_dump().items()}
        write_yaml(out / "parameters.yaml", rounded)
        fitted = Holding(subject, found.fit.parameters)
        swept = sweep(fitted, people.samples, grid, close, 10 * runs, seed) if grid else None
    parts = _parts(people, found, out)
    if swept:
        write_sweep(out / "sweep.csv", swept)
        parts += sweep_parts(swept)
    value = {
        "condition": people.condition,
        "subjects": len(people.people),
        "simulated": people.simulated,
        "parameters": found.parameters.model_dump(),
        "fit": {name: part for name, part in vars(found.fit).items() if name != "fresh"},
        "test": found.test,
        "likelihoods": found.likelihoods,
        "power": found.power,
        "sweep": swept,
    }
    Output(out / "calibration.html", json).show("Calibration", parts, value, people.simulated)


def _parts(pilot: "Pilot", found: "Calibration", out: Path) -> list["Part"]:
    from harness.reports.behaviour_models import equivalence_parts, fit_parts, likelihood_listing
    from harness.reports.exhibits import Paragraph

    power, design = found.power, found.power.design
    doubt = "The simulated subject is not shown to be equivalent, so take this as a rough guide."
    return [
        Paragraph(
            f"The simulated subject, fitted to {len(pilot.people)} subjects in {pilot.condition}."
        ),
        *fit_parts(found.fit, " standard errors"),
        Paragraph("Equivalence", "heading"),
        *equivalence_parts("The simulated subject", found.test),
        Paragraph("It is tested on the people it was fitted to, which favours it.", "muted"),
        likelihood_listing(found.likelihoods),
        Paragraph("Size of the study", "heading"),
        Paragraph(
            f"To find a difference of {design.effect:g} with {design.power:.0%} power after "
            f"Holm's adjustment, each condition needs {power.cohorts_per_condition_holm} cohorts "
            f"of {design.cohort_size}. That rests on an SD of {design.sd:.3f} (the larger of the "
            f"pilot's and the simulation's) and an assumed ICC of {design.icc:g}. For other "
            f"designs, start from: radar power --effect {design.effect:g} --sd {design.sd:.3f} "
            f"--icc {design.icc:g} --cohort-size {design.cohort_size}"
        ),
        *[Paragraph(doubt, "note")] * (found.test.verdict != "equivalent"),
        Paragraph(f"Written to {out}: parameters.yaml and calibration.html.", "muted"),
    ]
