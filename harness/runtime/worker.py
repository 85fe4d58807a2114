"""Work on a whole study, kept out of the process that delivers stimuli."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import closing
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
        try:
            return await asyncio.wrap_future(self._pool.submit(_in_process, job))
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
