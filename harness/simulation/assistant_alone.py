"""The assistant alone. A study keeps these runs as a batch, apart from its subjects and logs."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from harness.simulation.batches import Batch, finished_runs, read_log, run_batch
from harness.simulation.simulation import Trial
from harness.study.conditions import SCRIPTED, Condition
from harness.study.folder import Study
from ontology.files.errors import InputError
from scenarios.engine.run import Run

ACCEPT_ALL = "accept-all"
SEEDS = 8


class AloneRun(NamedTuple):
    # The condition whose assistant it is.
    condition: str
    seed: int
    run: Run


def alone_name(condition: str) -> str:
    return f"{condition}+{ACCEPT_ALL}"


def alone_trials(trials: Mapping[str, Trial]) -> dict[str, Trial]:
    """One for each assistant that can run on the virtual clock."""
    return {
        alone_name(name): replace(trial, condition=_unprompted(trial.condition), accept_all=True)
        for name, trial in trials.items()
        if trial.condition.assistant and trial.condition.assistant.code
    }


def _unprompted(condition: Condition) -> Condition:
    """Advice that waits for the subject's own answer would never come."""
    assistant = condition.assistant
    if assistant is None or assistant.function != SCRIPTED:
        return condition
    options = {k: v for k, v in assistant.options.items() if k != "own_answer_first"}
    unprompted = assistant.model_copy(update={"options": options})
    return condition.model_copy(update={"assistant": unprompted})


def _trials(study: Study, pattern: Trial) -> dict[str, Trial]:
    config = study.config
    pattern = replace(pattern, home=study.folder.resolve(), correspondents=config.correspondents)
    return alone_trials({n: replace(pattern, condition=c) for n, c in config.conditions.items()})


def run_alone(
    study: Study,
    pattern: Trial,
    seeds: int = SEEDS,
    progress: Callable[[int, int], None] = lambda done, total: None,
    **how: Any,
) -> Batch:
    """Each of the study's assistants on each of its scenarios. `how` is as for a batch."""
    if not (trials := _trials(study, pattern)):
        cause = "--accept-all needs a condition whose assistant is a `function` or a `model`"
        raise InputError(cause, study.folder)
    scenarios = [study.scenario_in(name) for name in study.config.scenarios]
    out = study.folder / ACCEPT_ALL
    return run_batch(scenarios, trials, range(1, seeds + 1), out, progress, **how)


def runs_alone(study: Study) -> Iterator[AloneRun]:
    """Those that were made with the study's scenarios and conditions as they are now."""
    scenarios = [study.scenario_in(name) for name in study.config.scenarios]
    for name, trial in _trials(study, Trial("")).items():
        found = finished_runs(study.folder / ACCEPT_ALL, scenarios, name, trial.condition)
        for scenario, log in found:
            run = Run(scenario)
            run.replay(read_log(log))
            yield AloneRun(name.removesuffix(alone_name("")), int(log.stem), run)
