"""Several workers on one PostgreSQL database: each keeps up with what the others write."""

import asyncio
from typing import TYPE_CHECKING

from harness.store.leader_lock import Baton
from harness.study.state import Subject

if TYPE_CHECKING:
    from harness.runtime.live import Live

POLL_SECONDS = 0.1


class Follower:
    def __init__(self, live: "Live"):
        self._live = live
        self._saved = live.timekeeper.clocks.saved()
        self.baton = Baton(live.study.logs.engine)
        live.timekeeper.delivers = self.baton.take()

    async def poll(self) -> None:
        await self._live.catch_up()
        await self.follow_clocks()
        await self._follow_logs()
        await self._follow_baton()

    def _working(self) -> list[Subject]:
        roll = self._live.study.roll
        sessions = [roll.sessions[id] for id in self._live.timekeeper.clocks]
        subjects = [roll.subjects[id] for s in sessions if s.status != "ended" for id in s.subjects]
        return [subject for subject in subjects if subject.status != "withdrawn"]

    async def follow_clocks(self) -> None:
        """A checkpoint that moves shows that the session goes on, with no wall clock involved."""
        live, before = self._live, self._saved
        self._saved = await asyncio.to_thread(live.timekeeper.clocks.saved)
        for id, time in self._saved.items():
            if id in live.timekeeper.clocks and time > before.get(id, 0):
                session = live.study.roll.sessions[id]
                if session.status == "running":
                    live.timekeeper.clocks[id].skip_to(time)
                    live.timekeeper.start_clock(session)

    async def _follow_logs(self) -> None:
        live = self._live
        workspaces = {each.log: each for each in map(live.workspace, self._working())}
        known = {log: workspace.length for log, workspace in workspaces.items()}
        for log, rows in (await asyncio.to_thread(live.study.logs.tails, known)).items():
            if workspaces[log].take_in(rows):
                live.timekeeper.after_turn(workspaces[log])
                # Loading many logs at once would hold up this worker's own requests.
                await asyncio.sleep(0)

    async def _follow_baton(self) -> None:
        keeper = self._live.timekeeper
        before, keeper.delivers = keeper.delivers, await asyncio.to_thread(self.baton.take)
        if keeper.delivers and not before:
            # Their alarms were set to let another worker go first.
            for subject in self._working():
                keeper.timer.set(subject.id, 0)
