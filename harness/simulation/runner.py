"""Running many trials, here, on every core or on a cluster. The results are the same on each."""

import os
import shutil
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from harness.agents.assistant import is_foreign, module_of
from harness.agents.model_settings import MODEL_AGENT, MODEL_ASSISTANT, modules_for
from harness.agents.recorded import RECORDED_AGENT
from harness.processes import Died, Worker
from harness.simulation.simulation import MOST_RESTARTS, Simulated, Trial, simulate
from ontology.files.errors import InputError, missing_extra
from scenarios.checks.reference import score_run
from scenarios.engine.decide import SPENDING
from scenarios.engine.run import Run
from scenarios.format.scenario import Scenario

T = TypeVar("T")
# Below this many trials, starting processes costs more than it saves.
WORTH_PROCESSES = 16
# Runs of a language model that are under way at once. Its limiter decides how many of them ask.
CONCURRENCY = 200
# Seconds to wait before each new try of a run that a provider's failure cut short.
RETRY_PAUSES = (1, 4)
# One that may be another's doing, and then one for each start of an assistant.
MOST_DEATHS = 2 + MOST_RESTARTS
KEEPS_DYING = "a worker process keeps dying; run this again to go on from here"
# In a worker: the scenarios that it has been sent, so that its runs share them.
_scenarios: dict[int, Scenario] = {}
# In each thread of a Dask worker: the process that runs users' code for it.
_on_dask = threading.local()


class Job(NamedTuple):
    scenario: Scenario
    trial: Trial
    # It must be a function that can be pickled.
    measure: Callable[[Simulated], Any]


class TrialMeasurement(NamedTuple):
    value: Any
    hung: bool
    cost: float


def run_trials(
    scenario: Scenario,
    trials: Sequence[Trial],
    measure: Callable[[Simulated], T],
    workers: int | None = None,
) -> Iterator[T]:
    """`measure` of each trial's run, in order."""
    return in_order(run_jobs([Job(scenario, trial, measure) for trial in trials], workers))


def in_order(finished: Iterable[tuple[int, T]]) -> Iterator[T]:
    early: dict[int, T] = {}
    due = 0
    for index, result in finished:
        early[index] = result
        while due in early:
            yield early.pop(due)
            due += 1


def run_jobs(
    jobs: Sequence[Job],
    workers: int | None = None,
    scheduler: str | None = None,
    concurrency: int | None = None,
) -> Iterator[tuple[int, Any]]:
    """Each job's place in `jobs` and its measure, as they finish. 0 workers is this process.

    With `concurrency`, that many runs share the workers. By default only a model's runs do, since
    a user's code may keep state in globals."""
    if workers is None and all(job.trial.function == RECORDED_AGENT for job in jobs):
        # It takes longer to send a recording to another process than to play it.
        workers = 1
    elif workers is None:
        # A user's code, or an assistant, may take any time at all.
        slow = any(job.trial.agent or job.trial.condition.assistant for job in jobs)
        workers = (os.cpu_count() or 1) if len(jobs) >= (4 if slow else WORTH_PROCESSES) else 1
    if scheduler:
        return _on_cluster(jobs, scheduler)
    apart = any(is_foreign(job.trial.function) or _shares(job, concurrency) for job in jobs)
    workers = min(workers, len(jobs))
    if workers == 0 or (workers == 1 and not apart):
        return ((index, _measured(*job).value) for index, job in enumerate(jobs))
    return _in_processes(dict(enumerate(jobs)), workers, concurrency)


def _shares(job: Job, concurrency: int | None) -> bool:
    return concurrency > 1 if concurrency else job.trial.function in (MODEL_AGENT, MODEL_ASSISTANT)


def _measured(
    scenario: Scenario, trial: Trial, measure: Callable[[Simulated], Any]
) -> TrialMeasurement:
    run = simulate(scenario, trial)
    for retries, pause in enumerate(RETRY_PAUSES, 1):
        if not run.stopped_by("provider"):
            break
        time.sleep(pause)
        if trial.journal:
            shutil.rmtree(trial.journal)
        run = simulate(scenario, trial)
        run.retries = retries
    return TrialMeasurement(
        measure(run), run.hung, sum(r.cost for r in run.state.known.of(SPENDING))
    )


def preloaded(jobs: Collection[Job]) -> tuple[str, ...]:
    """Our own modules that the jobs need. A user's is imported afresh in each worker, since it
    may open a connection, seed a generator or start a GPU."""
    # Not each job's measure, since every new list of modules takes a new template.
    modules, libraries = {"harness.simulation.batches", "scenarios.format.folder"}, set[str]()
    for job in jobs:
        trial, assistant = job.trial, job.trial.condition.assistant
        modules.add(module_of(trial.function or ""))
        if trial.function in (MODEL_AGENT, MODEL_ASSISTANT):
            options = assistant.client_options if assistant else trial.options
            libraries.update(
                modules_for(str(options.get("model")), str(options.get("base_url") or ""))
            )
    for scenario in {job.scenario.whole for job in jobs}:
        modules |= {action.__module__ for action in scenario.actions.values()}
    ours = {name for name in modules if name.startswith(("harness.", "scenarios."))}
    return tuple(sorted(ours | libraries))


class _Runner(Worker):
    def __init__(self, preload: tuple[str, ...]):
        super().__init__(preload)
        self._sent: dict[Scenario, int] = {}
        # Whether its runs are in threads, and whether code that hung is still running in it.
        self.shared = self.hung = False

    def takes(self, shared: bool) -> bool:
        return not self.pending or (shared and self.shared and not self.hung)

    def run(self, index: int, job: Job, shared: bool) -> None:
        if (whole := job.scenario.whole) not in self._sent:
            self._sent[whole] = len(self._sent)
            self.tell(partial(_keep, self._sent[whole], whole))
        self.shared = shared
        work = partial(_run_kept, self._sent[whole], job.scenario.case_id, job.trial, job.measure)
        self.give(index, work, threaded=shared)


def _keep(key: int, scenario: Scenario) -> None:
    _scenarios[key] = scenario


def _run_kept(
    key: int, case: str | None, trial: Trial, measure: Callable[[Simulated], Any]
) -> TrialMeasurement:
    return _measured(_scenarios[key].case(case), trial, measure)


def _in_processes(
    jobs: Mapping[int, Job],
    size: int,
    concurrency: int | None = None,
    kept: list[_Runner] | None = None,
) -> Iterator[tuple[int, Any]]:
    """`kept` holds the workers from one call to the next."""
    waiting, deaths, preload = deque(jobs), Counter[int](), preloaded(jobs.values())
    workers = [] if kept is None else kept
    budget, dearest = jobs[waiting[0]].trial.limits.budget, 0.0

    def start_runs() -> None:
        most = concurrency or max(size, CONCURRENCY)
        if budget:
            # Only as many as can be paid for to their end, or all would be cut off unscored.
            most = min(most, max(1, int(budget.left / dearest)) if dearest else size)
        while waiting and sum(len(worker.pending) for worker in workers) < most:
            job = jobs[index := waiting[0]]
            # A run that has died is tried again by itself, from its start and with a journal.
            shared = _shares(job, concurrency) and not deaths[index]
            journal = Path(folder, str(index)) if deaths[index] else None
            if len(workers) < size and all(worker.pending for worker in workers):
                workers.append(_Runner(preload))
            if not (free := [worker for worker in workers if worker.takes(shared)]):
                return
            job = job._replace(trial=replace(job.trial, journal=journal))
            min(free, key=lambda worker: len(worker.pending)).run(waiting.popleft(), job, shared)

    def bury(worker: _Runner) -> None:
        worker.close(kill=True)
        workers.remove(worker)
        for index in worker.pending:
            deaths[index] += 1
            if deaths[index] > (MOST_DEATHS if Path(folder, str(index)).exists() else 1):
                raise InputError(KEEPS_DYING)
            waiting.appendleft(index)

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            while waiting or any(worker.pending for worker in workers):
                start_runs()
                busy: dict[Any, _Runner] = {each.pipe: each for each in workers if each.pending}
                for worker in [busy[pipe] for pipe in wait(busy)]:
                    try:
                        index, measured = worker.answer()
                    except Died:
                        bury(worker)
                        continue
                    dearest, worker.hung = max(dearest, measured.cost), worker.hung or measured.hung
                    if worker.hung and not worker.pending:
                        bury(worker)
                    yield index, measured.value
        finally:
            for worker in workers if kept is None else ():
                worker.close()


def _for_dask(
    case: str | None, trial: Trial, measure: Callable[[Simulated], Any], sent: list[Scenario]
) -> Any:
    job = Job(sent[0].case(case), trial, measure)
    if not is_foreign(trial.function):
        return _measured(*job).value
    ((_, value),) = _in_processes({0: job}, 1, kept=vars(_on_dask).setdefault("workers", []))
    return value


def _on_cluster(jobs: Sequence[Job], scheduler: str) -> Iterator[tuple[int, Any]]:
    try:
        import distributed
    except ImportError:
        raise missing_extra("--scheduler", "cluster") from None
    try:
        cluster = distributed.Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from error
    with cluster:
        # The scheduler makes a task again when its worker dies. Scattered data would be lost.
        sent: dict[Scenario, Any] = {
            scenario: cluster.submit(partial(list, [scenario]), key=os.urandom(8).hex())
            for scenario in {job.scenario.whole for job in jobs}
        }
        places = {
            cluster.submit(
                partial(_for_dask, job.scenario.case_id, job.trial, job.measure),
                sent[job.scenario.whole],
                pure=False,
            ): index
            for index, job in enumerate(jobs)
        }
        for future in distributed.as_completed(places, loop=cluster.loop):
            try:
                yield places.pop(future), future.result()
            except distributed.KilledWorker:
                raise InputError(KEEPS_DYING) from None


def overall_score(run: Run) -> float:
    return score_run(run).value


def scores_alone(scenario: Scenario, seeds: Iterable[str]) -> list[float]:
    """Of the default simulated person without an assistant, one for each seed."""
    return list(run_trials(scenario, [Trial(seed) for seed in seeds], overall_score))
