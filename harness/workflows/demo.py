"""A whole simulated study, from an empty folder to its reports."""

import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from harness.reports.evaluation import Evaluation
from harness.reports.studies import evaluation_of
from harness.reports.writing import write_reports
from harness.runtime.study_lock import hold
from harness.simulation.assistant_alone import SEEDS, run_alone
from harness.simulation.simulation import Trial
from harness.simulation.studies import simulate_study
from harness.study.conditions import PRESETS
from harness.study.folder import Study, create_study
from harness.study.operations.enrolment import Enroll
from harness.workflows.new_study import new_study
from harness.workflows.reporting import recorded_report
from harness.workflows.review_sweep import review_sweep
from harness.workflows.staff import perform
from harness.workflows.wargame import NoPractice, Practice, wargame
from ontology.files.errors import InputError
from ontology.files.tables import write_table
from scenarios.authoring import draw, write_draw
from scenarios.format.folder import load_scenario

COHORTS = 3
GAMES_A_YEAR = 8
MARKER = ".radar-demo"
# (what is being done, how much is done, out of how much)
Progress = Callable[[str, int, int], None]


def demo(
    out: Path,
    scenario: str,
    seed: int,
    subjects: int,
    years: int,
    progress: Progress,
    design: Literal["between", "crossover"] | None = None,
) -> list[Evaluation]:
    """`subjects` in each condition, in three cohorts. Each year has a new crisis and more games.

    A crossover, or a scenario with advice of its own, has the conditions that `radar init` gives.
    """
    advised = bool(load_scenario(scenario).contents.advice)
    design = design or ("crossover" if advised else "between")
    presets = design == "between" and not advised
    _clear(out)
    folders = []
    for year in range(1, years + 1):
        folder = out / "studies" / f"Y{year}"
        source = scenario if year == 1 else _next_crisis(scenario, seed + year, out / "scenarios")
        settings: dict[str, Any] = {
            "name": "Simulated demo",
            "year": f"Y{year}",
            "order": year,
            "training": None,
        }
        settings |= {"seed": seed + (year - 1) * 1_000_003, "rater": "automatic"}
        if presets:
            size = max(1, -(-subjects // COHORTS))
            create_study(folder, source, None, cohort_size=size, **settings).close()
            # With no practice but the test itself, TC2 learns nothing, and the report says so.
            with suppress(NoPractice):
                practice = Practice(GAMES_A_YEAR * year, seed=seed)
                wargame(folder, practice, progress=partial(progress, f"Wargaming (Y{year})"))
            for condition in PRESETS:
                perform(folder, Enroll(count=subjects, condition=condition, kind="simulated"))
        else:
            new_study(folder, str(source), design, 2, (), **settings)
            count = subjects * (1 if design == "crossover" else 2)
            perform(folder, Enroll(count=count, kind="simulated"))
        _simulate(folder, f"Simulating subjects (Y{year})", progress)
        folders.append(folder)
    progress("Scoring and reporting", 0, 2)
    # The sweep's workers take the cores that scoring leaves idle.
    with ThreadPoolExecutor(1) as meanwhile:
        told = partial(progress, "Varying the review time")
        sweeping = meanwhile.submit(review_sweep, folder, seed, subjects, told) if presets else None
        evaluations = list(map(evaluation_of, folders))
    progress("Scoring and reporting", 1, 2)
    if sweeping:
        sweep = sweeping.result()
        evaluations[-1] = replace(evaluations[-1], sections=[sweep, *evaluations[-1].sections])
    _write_scores(evaluations, out / "scores.csv")
    with recorded_report((out / "studies").iterdir(), out):
        write_reports(evaluations, out)
    progress("Scoring and reporting", 2, 2)
    return evaluations


def _clear(out: Path) -> None:
    """Only an earlier demo is ever overwritten."""
    if (out / MARKER).exists():
        for name in ("studies", "scenarios"):
            shutil.rmtree(out / name, ignore_errors=True)
    elif out.exists() and any(out.iterdir()):
        raise InputError("this folder is not empty; choose a new one", out)
    out.mkdir(parents=True, exist_ok=True)
    (out / MARKER).touch()


def _simulate(folder: Path, label: str, progress: Progress) -> None:
    with hold(folder), closing(Study(folder)) as study:
        simulate_study(study, progress=lambda done, total: progress(label, done, total))
        # Scripted errors differ from seed to seed. The reference assistant hardly does.
        seeds = SEEDS if study.scenario.contents.advice else COHORTS
        run_alone(study, Trial(""), seeds, partial(progress, "Running the assistants alone"))


def _next_crisis(name: str, seed: int, parent: Path) -> Path:
    scenario, folder = load_scenario(name), parent / str(seed)
    write_draw(draw(scenario, seed), folder, scenario.folder)
    return folder


def _write_scores(evaluations: list[Evaluation], path: Path) -> None:
    columns = list(dict.fromkeys(name for each in evaluations for name in each.scores.columns))
    frames = [each.scores.astype(object).where(each.scores.notna(), None) for each in evaluations]
    write_table(path, columns, [row for frame in frames for row in frame.to_dict("records")])
