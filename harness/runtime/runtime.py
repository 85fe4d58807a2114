"""Puts a running study together. Its parts call one way, down this list:

Staff (operations and chores) → LiveRuns (callers and deliveries) → LiveRun (one run's steps) →
StudyLog and RunLog (turns and commits) → Timekeeper (clocks and alarms) → the store.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from harness.runtime.background import Background
from harness.runtime.follower import POLL_SECONDS, Follower
from harness.runtime.metrics import Metrics
from harness.runtime.presence import Presence
from harness.runtime.run_log import RunLog
from harness.runtime.runs import LiveRuns
from harness.runtime.service import Service
from harness.runtime.staff import Staff
from harness.runtime.study_log import StudyLog
from harness.runtime.timekeeper import Timekeeper
from harness.runtime.worker import StudyWorker
from harness.store.grouping import Tails, Writer
from harness.store.logs import Conflict, Unavailable
from harness.study.access import Tokens
from harness.study.chores import RESTART, note_restart
from harness.study.folder import Study

BEAT_SECONDS = 1


class Runtime:
    def __init__(self, study: Study, url: str = "", serving: bool = False):
        """Every server does the chores, such as sessions at a set time, as any other may die.
        A command leaves them."""
        self.study, self._serving = study, serving
        url, metrics = (study.config.url or url).rstrip("/"), Metrics()
        self.writer, self.tails = Writer(study.logs), Tails(study.logs)
        self.tokens, self.presence = Tokens(study.logs, study.config.rate_limit), Presence()
        metrics.connected.set_function(self.presence.subjects_listening)
        self.timekeeper = Timekeeper(study.logs, self.writer, metrics)
        self._background = Background(self.timekeeper.halt)
        self._study_log = study_log = StudyLog(
            study, self.writer, self.tails, self.timekeeper, self.tokens
        )
        open_log = partial(RunLog, study, writer=self.writer, tails=self.tails, metrics=metrics)
        shared = self.timekeeper, self.presence, self._background
        self.runs = LiveRuns(study, study_log, *shared, open_log)
        self.worker = StudyWorker(study, serving)
        self.staff = Staff(study, study_log, self.runs, *shared, self.worker, url)
        self.service = Service(
            study, self.runs, self.staff, self.tokens, self.presence, self.timekeeper, metrics, url
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Service]:
        every, follower = self._background.every, None
        self.timekeeper.timer.start()
        try:
            await self.runs.recover()
            # Another worker may have been serving all along.
            if self._serving and not self.study.logs.shared:
                await self._background.spawn(self.staff.record(RESTART, note_restart))
            every(BEAT_SECONDS, self._beat)
            if self._serving:
                every(BEAT_SECONDS, self.staff.do_chores)
            if self.study.logs.shared:
                follower = Follower(self.study, self.runs, self.timekeeper)
                every(POLL_SECONDS, follower.poll)
            yield self.service
        finally:
            self.timekeeper.timer.stop()
            await self._background.finish()
            await self._background.spawn(self._close())
            await self.writer.close()
            await self.tails.close()
            if follower:
                follower.lock.drop()
            with suppress(Conflict, Unavailable):
                self.study.logs.record_heads(self.runs.open_logs())

    async def _beat(self) -> None:
        await self.timekeeper.beat(self._study_log.catch_up)
        await self.runs.follow()
        await asyncio.to_thread(self.study.logs.checkpoint)

    async def _close(self) -> None:
        await self.runs.catch_up()
        await self.timekeeper.save()
        await self.staff.close()
