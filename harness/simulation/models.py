"""Running a user's model on every core. Results come in order and do not depend on the cores."""

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from harness.processes import Pool
from scoring.behaviour.model import Evaluate, Job, Measures, Parameters

# Seconds of work below which starting processes costs more than it saves.
WORTH_PROCESSES = 3.0
CHUNKS_PER_WORKER = 8


@dataclass(frozen=True)
class OnAllCores:
    """An `Evaluate` that shares out long lists of jobs. `evaluate` must be picklable."""

    evaluate: Evaluate
    workers: int | None = None

    def __call__(self, parameters: Parameters, seeds: Sequence[int]) -> Sequence[Measures]:
        return self.evaluate(parameters, seeds)

    def many(self, jobs: Sequence[Job]) -> Iterator[Sequence[Measures]]:
        workers, spent = self.workers or os.cpu_count() or 1, 0.0
        for done, job in enumerate(jobs):
            left = len(jobs) - done
            slow = done > 1 and left > 1 and spent / (done - 1) * left > WORTH_PROCESSES
            if workers > 1 and (self.workers or slow):
                chunk = max(1, left // (workers * CHUNKS_PER_WORKER))
                chunks = [jobs[first : first + chunk] for first in range(done, len(jobs), chunk)]
                with Pool(workers) as pool:
                    yield from chain.from_iterable(pool.map(partial(_run, self.evaluate), chunks))
                return
            began = time.perf_counter()
            found = self.evaluate(*job)
            # The first job also pays for the model's imports.
            spent += time.perf_counter() - began if done else 0
            yield found


def _run(evaluate: Evaluate, jobs: Sequence[Job]) -> list[Sequence[Measures]]:
    return [evaluate(*job) for job in jobs]
