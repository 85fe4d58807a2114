"""Running many trials, here, on every core or on a cluster. The results are the same on each."""

import multiprocessing
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, NamedTuple, TypeVar

from harness.agents.parameters import Parameters
from harness.batch.simulation import Simulated, Trial, simulate
from harness.study.conditions import Condition
from ontology.errors import InputError, missing_extra
from scenarios.engine.run import Run
from scenarios.format import Contents
from scenarios.reference import score_run
from scenarios.scenario import Scenario

T = TypeVar("T")
# Below this many trials, starting processes costs more than it saves.
WORTH_PROCESSES = 16
# Seconds to wait before each new try of a run that a provider's failure cut short.
RETRY_PAUSES = (1, 4)
_loaded: dict[str, Scenario] = {}


class Job(NamedTuple):
    scenario: Scenario
    trial: Trial
    # It must be a function that can be pickled.
    measure: Callable[[Simulated], Any]


class Packed(NamedTuple):
    """A scenario on its way to another process, perhaps on another machine."""

    key: str
    contents: Contents
    hash: str
    ontology: bytes | None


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
    jobs: Sequence[Job], workers: int | None = None, scheduler: str | None = None
) -> Iterator[tuple[int, Any]]:
    """Each job's place in `jobs` and its measure, as they finish. 0 workers is this process."""
    if workers is None:
        # A user's code, or an assistant, may take any time at all.
        slow = any(job.trial.agent or job.trial.condition.assistant for job in jobs)
        workers = (os.cpu_count() or 1) if len(jobs) >= (4 if slow else WORTH_PROCESSES) else 1
    if scheduler:
        return _on_cluster(jobs, scheduler)
    # A user's code may kill the process that it runs in.
    foreign = any(not (job.trial.function or "harness.").startswith("harness.") for job in jobs)
    workers = min(workers, len(jobs))
    if workers == 0 or (workers == 1 and not foreign):
        return ((index, _measured(*job)) for index, job in enumerate(jobs))
    return _in_processes(jobs, workers)


def _measured(scenario: Scenario, trial: Trial, measure: Callable[[Simulated], T]) -> T:
    run = simulate(scenario, trial)
    for retries, pause in enumerate(RETRY_PAUSES, 1):
        if not run.void:
            break
        time.sleep(pause)
        run = simulate(scenario, trial)
        run.retries = retries
    return measure(run)


def _pack(jobs: Sequence[Job]) -> dict[Scenario, Packed]:
    packed = {}
    for scenario in {job.scenario for job in jobs}:
        path = scenario.folder and scenario.folder / "ontology.ttl"
        ontology = path.read_bytes() if path and path.exists() else None
        packed[scenario] = Packed(os.urandom(8).hex(), scenario.contents, scenario.hash, ontology)
    return packed


def _unpack(packed: Packed) -> Scenario:
    if packed.key not in _loaded:
        with TemporaryDirectory() as folder:
            if packed.ontology is not None:
                Path(folder, "ontology.ttl").write_bytes(packed.ontology)
            _loaded[packed.key] = Scenario(packed.contents, packed.hash, Path(folder))
    return _loaded[packed.key]


def _start_worker(scenarios: Path) -> None:
    # What an agent prints must stay out of a command's results.
    sys.stdout = sys.stderr
    for packed in pickle.loads(scenarios.read_bytes()):
        _unpack(packed)


def _run(key: str, trial: Trial, measure: Callable[[Simulated], T]) -> T:
    return _measured(_loaded[key], trial, measure)


class _Worker:
    """One process with a pool to itself, since a death breaks every job of a pool."""

    def __init__(self, scenarios: Path, stopping: Event):
        context = multiprocessing.get_context("spawn")
        self._start = partial(ProcessPoolExecutor, 1, context, _start_worker, (scenarios,))
        self._pool, self._stopping = self._start(), stopping

    def run(self, key: str, job: Job, journal: Path) -> Any:
        # One death may be another's doing. After two, the run is scored as it stood.
        for died in (False, False, True):
            if self._stopping.is_set() or (died and not journal.exists()):
                break
            trial = replace(job.trial, journal=journal, died=died)
            try:
                result = self._pool.submit(_run, key, trial, job.measure).result()
            except BrokenProcessPool:
                self.close()
                self._pool = self._start()
            else:
                journal.unlink(missing_ok=True)
                return result
        raise InputError("a worker process keeps dying; run this again to go on from here")

    def close(self) -> None:
        self._pool.shutdown()


def _in_processes(jobs: Sequence[Job], workers: int) -> Iterator[tuple[int, Any]]:
    packed, stopping = _pack(jobs), Event()
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def run(index: int, job: Job) -> tuple[int, Any]:
        worker = idle.get()
        try:
            return index, worker.run(packed[job.scenario].key, job, folder / str(index))
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        # By a file: writing so much to the pipe of a worker that died starting would never return.
        scenarios = folder / "scenarios"
        scenarios.write_bytes(pickle.dumps(list(packed.values())))
        for _ in range(workers):
            idle.put(stack.enter_context(closing(_Worker(scenarios, stopping))))
        threads = ThreadPoolExecutor(workers)
        stack.callback(threads.shutdown, cancel_futures=True)
        stack.callback(stopping.set)
        for future in as_completed(threads.submit(run, *each) for each in enumerate(jobs)):
            yield future.result()


def _run_packed(trial: Trial, measure: Callable[[Simulated], T], packed: list[Packed]) -> T:
    return _measured(_unpack(packed[0]), trial, measure)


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
            s: cluster.submit(partial(list, [p]), key=p.key) for s, p in _pack(jobs).items()
        }
        places = {
            cluster.submit(
                partial(_run_packed, job.trial, job.measure), sent[job.scenario], pure=False
            ): index
            for index, job in enumerate(jobs)
        }
        for future in distributed.as_completed(places, loop=cluster.loop):
            try:
                yield places.pop(future), future.result()
            except distributed.KilledWorker as error:
                cause = "one run ended every worker that tried it; go on without --scheduler"
                raise InputError(f"{cause}, which scores such a run as it stood") from error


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
