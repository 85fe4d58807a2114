"""Work on a whole study, kept out of the process that delivers stimuli."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from harness.processes import Died, Pool
from harness.study.config import Config
from harness.study.folder import Study
from scenarios.engine.refusals import NotNow

T = TypeVar("T")
# Enough that scores need not wait for an export and an archive.
PROCESSES = 3
# With fewer runs than this, starting a process costs more than it saves.
LEAST_SHARE = 20


class StudyWorker:
    """A server uses processes, since a thread would take half of the interpreter's time, and
    all of it while garbage is collected. A command has nothing else to do."""

    def __init__(self, study: Study, processes: bool):
        self._study = study
        self._pool = Pool(PROCESSES) if processes else None

    async def run(self, work: Callable[[Study, Any], T], argument: Any, quick: bool) -> T:
        if quick:
            return await asyncio.to_thread(work, self._study, argument)
        job = partial(_do, self._study.folder, self._study.config, work, argument)
        if self._pool is None:
            return await asyncio.to_thread(job)
        with _told_if_died():
            return await asyncio.wrap_future(self._pool.submit(_in_process, job))


@contextmanager
def shared_out(
    study: Study, work: Callable[[Study, Sequence[T]], None], runs: Sequence[T]
) -> Iterator[None]:
    """Every core does `work` on a share of the runs, while this process goes through the block."""
    count = min(os.cpu_count() or 1, len(runs) // LEAST_SHARE)
    if count < 2:
        work(study, runs)
        yield
        return
    jobs = [partial(_do, study.folder, study.config, work, runs[n::count]) for n in range(count)]
    with _told_if_died(), Pool(count, (__name__,)) as pool:
        done = pool.map(_in_process, jobs)
        yield
        list(done)


@contextmanager
def _told_if_died() -> Iterator[None]:
    try:
        yield
    except Died as error:
        cause = "the process that did this work was stopped, perhaps for lack of memory"
        raise NotNow(f"{cause}; try again") from error


def _in_process(job: Callable[[], T]) -> T:
    # A service manager stops this process too, and the server sees a copy or an erasure through.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    return job()


def _do(folder: Path, config: Config, work: Callable[[Study, Any], T], argument: Any) -> T:
    # Opened anew for each job, so nothing can be out of date.
    with closing(Study(folder, amending=True, config=config)) as study:
        return work(study, argument)
