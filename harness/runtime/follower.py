"""Several workers on one PostgreSQL database: each keeps up with what the others write."""

import asyncio

from harness.runtime.run_log import RunLog
from harness.runtime.runs import LiveRuns
from harness.runtime.timekeeper import Timekeeper
from harness.store.leader_lock import LeaderLock
from harness.study.folder import Study

POLL_SECONDS = 0.1


class Follower:
    def __init__(self, study: Study, runs: LiveRuns, timekeeper: Timekeeper):
        self._study, self._runs, self._timekeeper = study, runs, timekeeper
        self.lock = LeaderLock(study.logs.engine)
        runs.delivers = self.lock.take()

    async def poll(self) -> None:
        runs = self._runs
        await runs.catch_up()
        await self._timekeeper.follow_others(self._study.state.open_sessions)
        logs = {log.name: log for log in self._working()}
        known = {name: log.length for name, log in logs.items()}
        for name, rows in (await asyncio.to_thread(self._study.logs.tails, known)).items():
            if logs[name].take_in(rows):
                runs.changed(logs[name])
                # Loading many logs at once would hold up this worker's own requests.
                await asyncio.sleep(0)
        before, runs.delivers = runs.delivers, await asyncio.to_thread(self.lock.take)
        if runs.delivers and not before:
            # Their alarms were set to let another worker go first.
            for log in self._working():
                runs.changed(log)

    def _working(self) -> list[RunLog]:
        return [self._runs.log_of(subject.runs[-1]) for subject in self._study.state.working()]
