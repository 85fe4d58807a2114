"""Work on a whole study, kept out of the process that delivers stimuli."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from harness.study.config import Config
from harness.study.folder import Study
from scenarios.engine.refusals import NotNow

if TYPE_CHECKING:
    from harness.runtime.live import Live

T = TypeVar("T")
# Enough that scores need not wait for an export and an archive.
PROCESSES = 3
_limiters: WeakKeyDictionary["Live", Any] = WeakKeyDictionary()


async def aside(live: "Live", work: Callable[..., T], *arguments: Any) -> T:
    """`work(study, *arguments)`. A server has another process do it, since a thread would take
    half of the interpreter's time, and all of it while garbage is collected."""
    job = partial(_do, live.study.folder, live.study.config, work, arguments)
    if not live.unattended:
        return await asyncio.to_thread(job)
    from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

    limiter = _limiters.setdefault(live, CapacityLimiter(PROCESSES))
    try:
        return await to_process.run_sync(_in_process, job, limiter=limiter)
    except BrokenWorkerProcess as error:
        cause = "the process that did this work was stopped, perhaps for lack of memory"
        raise NotNow(f"{cause}; try again") from error


def _in_process(job: Callable[[], T]) -> T:
    # Ctrl-C and systemd reach this process too, and the server sees a copy or an erasure through.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    gc.set_threshold(200_000, 20, 100)
    return job()


def _do(folder: Path, config: Config, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    # Opened anew for each job, so nothing can be out of date.
    with closing(Study(folder, amending=True, config=config)) as study:
        return work(study, *arguments)
