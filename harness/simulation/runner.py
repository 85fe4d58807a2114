"""Running many trials, here, on every core or on a cluster. The results are the same on each."""

import os
import pickle
import shutil
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from harness.agents.assistant import RESTARTS
from harness.simulation.parameters import Parameters
from harness.simulation.simulation import Simulated, Trial, simulate
from harness.simulation.workers import Died, Worker, is_foreign, may_fork
from harness.study.conditions import Condition
from ontology.files.errors import InputError, missing_extra
from scenarios.checks.reference import score_run
from scenarios.engine.action import core_actions
from scenarios.engine.run import Run
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario

T = TypeVar("T")
# Below this many trials, starting processes costs more than it saves.
WORTH_PROCESSES = 16
# Seconds to wait before each new try of a run that a provider's failure cut short.
RETRY_PAUSES = (1, 4)
# One that may be another's doing, and then one for each start of an assistant.
MOST_DEATHS = 2 + RESTARTS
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
    foreign = any(is_foreign(job.trial.function) for job in jobs)
    workers = min(workers, len(jobs))
    if workers == 0 or (workers == 1 and not foreign):
        return ((index, _measured(*job)) for index, job in enumerate(jobs))
    return _in_processes(dict(enumerate(jobs)), workers)


def _measured(scenario: Scenario, trial: Trial, measure: Callable[[Simulated], T]) -> T:
    run = simulate(scenario, trial)
    for retries, pause in enumerate(RETRY_PAUSES, 1):
        if not run.void:
            break
        time.sleep(pause)
        if trial.journal:
            shutil.rmtree(trial.journal)
        run = simulate(scenario, trial)
        run.retries = retries
    return measure(run)


def _pack(jobs: Iterable[Job]) -> dict[Scenario, Packed]:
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


def _run_inherited(jobs: Mapping[int, Job], index: int, journal: Path | None) -> Any:
    scenario, trial, measure = jobs[index]
    return _measured(scenario, replace(trial, journal=journal), measure)


def _save(jobs: Mapping[int, Job], path: Path) -> None:
    packed = _pack(jobs.values())
    path.write_bytes(pickle.dumps({i: (packed[job.scenario], *job[1:]) for i, job in jobs.items()}))


@cache
def _saved(path: Path) -> dict[int, Job]:
    found = pickle.loads(path.read_bytes())
    return {index: Job(_unpack(packed), *rest) for index, (packed, *rest) in found.items()}


def _run_saved(path: Path, index: int, journal: Path | None) -> Any:
    return _run_inherited(_saved(path), index, journal)


def _in_processes(jobs: Mapping[int, Job], workers: int) -> Iterator[tuple[int, Any]]:
    """It starts no thread, since that would rule out forking."""
    waiting, functions = deque(jobs), {job.trial.function for job in jobs.values()}
    deaths: Counter[int] = Counter()
    busy: dict[Any, tuple[Worker, int]] = {}

    def start() -> Worker:
        # Imported once here, rather than in every copy.
        core_actions()
        fork, path = may_fork(functions), folder / "jobs"
        # By a file: writing so much to a new worker's pipe would wait for its imports.
        if not (fork or path.exists()):
            _save(jobs, path)
        worker = Worker(partial(_run_inherited, jobs) if fork else partial(_run_saved, path), fork)
        stack.callback(worker.close)
        return worker

    def employ(worker: Worker) -> None:
        if not waiting:
            worker.dismiss()
            return
        index = waiting.popleft()
        # Only a run that has died pays for a journal. It is tried again from its start.
        worker.give(index, folder / str(index) if deaths[index] else None)
        busy[worker.pipe] = worker, index

    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        while waiting or busy:
            if waiting and len(busy) < workers:
                employ(start())
            # Quick jobs may all be done before every worker is needed.
            for pipe in wait(list(busy), 0 if waiting and len(busy) < workers else None):
                worker, index = busy.pop(pipe)
                try:
                    result = worker.result()
                except Died:
                    worker.close()
                    deaths[index] += 1
                    if deaths[index] > (MOST_DEATHS if (folder / str(index)).exists() else 1):
                        cause = "a worker process keeps dying; run this again to go on from here"
                        raise InputError(cause) from None
                    waiting.appendleft(index)
                else:
                    employ(worker)
                    yield index, result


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
        deadly = {}
        for future in distributed.as_completed(places, loop=cluster.loop):
            index = places.pop(future)
            try:
                yield index, future.result()
            except distributed.KilledWorker:
                deadly[index] = jobs[index]
    # They ended every worker that tried them. Here they can be scored as they stood.
    yield from _in_processes(deadly, os.cpu_count() or 1)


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
