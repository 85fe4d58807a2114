"""radar demo"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from harness.cli.commands import Commands
from harness.cli.options import RUN, Seed
from harness.cli.progress import progress_bars

app = Commands(RUN)


@app.command()
def demo(
    out: Annotated[Path, Option(help="A new folder, or an earlier demo's.")] = Path("demo"),
    scenario: Annotated[str | None, Option(help="A folder or a shipped name.")] = None,
    seed: Seed = 1,
    subjects: Annotated[int, Option(min=1, max=10_000, help="In each condition.")] = 30,
    years: Annotated[int, Option(min=1, max=20, help="Each has a new crisis.")] = 1,
    design: Annotated[
        Literal["between", "crossover"] | None,
        Option(help="By default, a crossover if the scenario has advice of its own."),
    ] = None,
) -> None:
    """Run a whole study with simulated subjects, and write its reports."""
    from harness.study.folder import Study
    from harness.study.wargames import teaching
    from harness.workflows.demo import demo as run
    from scenarios.format.folder import FLAGSHIP

    with progress_bars() as show:
        scores = run(out, scenario or FLAGSHIP, seed, subjects, years, show, design)[-1].scores
    print("Mean overall score of the simulated subjects, rated automatically:")
    for condition, mean in scores.groupby("condition")["score"].mean().items():
        print(f"  {condition}  {mean:.3f}")
    study = Study(out / "studies" / f"Y{years}")
    print(*teaching(study), sep="\n")
    study.close()
    print(f"Scores:      {out / 'scores.csv'}")
    print(f"Quick Look:  {out / 'quicklook.html'}")
    print(f"Full report: {out / 'report.html'}")
