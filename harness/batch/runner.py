"""Running many trials on every core. Results come in order and do not depend on the cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from harness.agents.parameters import Parameters
from harness.batch.simulation import Trial, simulate
from harness.study.conditions import Condition
from scenarios.engine.run import Run
from scenarios.format import Contents
from scenarios.reference import score_run
from scenarios.scenario import Scenario

T = TypeVar("T")
# Below this many trials, starting processes costs more than it saves.
WORTH_PROCESSES = 16
_loaded: list[Scenario] = []


def run_trials(
    scenario: Scenario,
    trials: Sequence[Trial],
    measure: Callable[[Run], T],
    workers: int | None = None,
) -> Iterator[T]:
    """`measure` of each trial's run. It must be a function that can be pickled."""
    if workers is None:
        workers = (os.cpu_count() or 1) if len(trials) >= WORTH_PROCESSES else 1
    if workers == 1:
        yield from (measure(simulate(scenario, trial)) for trial in trials)
        return
    context = multiprocessing.get_context("spawn")
    parts = (scenario.contents, scenario.hash, scenario.folder)
    with ProcessPoolExecutor(workers, context, _load, parts) as pool:
        yield from pool.map(partial(_run, measure), trials)


def _load(contents: Contents, hash: str, folder: Path | None) -> None:
    _loaded.append(Scenario(contents, hash, folder))


def _run(measure: Callable[[Run], T], trial: Trial) -> T:
    return measure(simulate(_loaded[0], trial))


def overall_score(run: Run) -> float:
    return score_run(run).value


def evaluator(
    scenario: Scenario,
    measure: Callable[[Run], Any] = overall_score,
    condition: Condition | None = None,
    workers: int | None = None,
) -> Callable[[dict[str, float], Iterable[Any]], list[Any]]:
    """`evaluate(parameters, seeds)`, for matching, fitting and sweeps: one measure per seed."""

    def evaluate(parameters: dict[str, float], seeds: Iterable[Any]) -> list[Any]:
        given = Parameters(**parameters)
        trials = [Trial(str(seed), condition or Condition(), given) for seed in seeds]
        return list(run_trials(scenario, trials, measure, workers))

    return evaluate
