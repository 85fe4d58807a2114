"""Several workers on one PostgreSQL database: each keeps up with what the others write."""

import asyncio

from harness.runtime.live_run import LiveRun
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
        live = {each.log.name: each for each in self._working()}
        known = {name: each.log.length for name, each in live.items()}
        for name, rows in (await asyncio.to_thread(self._study.logs.tails, known)).items():
            if live[name].log.take_in(rows):
                runs.changed(live[name])
                # Loading many logs at once would hold up this worker's own requests.
                await asyncio.sleep(0)
        before, runs.delivers = runs.delivers, await asyncio.to_thread(self.lock.take)
        if runs.delivers and not before:
            # Their alarms were set to let another worker go first.
            for each in self._working():
                runs.changed(each)

    def _working(self) -> list[LiveRun]:
        return [*map(self._runs.latest, self._study.state.working())]
