"""Work on a whole study, kept out of the process that delivers stimuli."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from harness.processes import Died, Pool
from harness.study.config import Config
from harness.study.folder import Study
from scenarios.engine.refusals import NotNow

if TYPE_CHECKING:
    from harness.runtime.live import Live

T = TypeVar("T")
# Enough that scores need not wait for an export and an archive.
PROCESSES = 3
_pools: WeakKeyDictionary["Live", Pool] = WeakKeyDictionary()


async def aside(live: "Live", work: Callable[..., T], *arguments: Any) -> T:
    """`work(study, *arguments)`. A server has another process do it, since a thread would take
    half of the interpreter's time, and all of it while garbage is collected."""
    job = partial(_do, live.study.folder, live.study.config, work, arguments)
    if not live.unattended:
        return await asyncio.to_thread(job)
    if live not in _pools:
        _pools[live] = Pool(PROCESSES)
    try:
        return await asyncio.wrap_future(_pools[live].submit(_in_process, job))
    except Died as error:
        cause = "the process that did this work was stopped, perhaps for lack of memory"
        raise NotNow(f"{cause}; try again") from error


def _in_process(job: Callable[[], T]) -> T:
    # A service manager stops this process too, and the server sees a copy or an erasure through.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    return job()


def _do(folder: Path, config: Config, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    # Opened anew for each job, so nothing can be out of date.
    with closing(Study(folder, amending=True, config=config)) as study:
        return work(study, *arguments)
