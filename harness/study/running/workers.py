"""Several workers on one PostgreSQL database: each keeps up with what the others write."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.study.live import Live

POLL_SECONDS = 0.1
# A further worker lets the first deliver, and steps in only if it has not.
GRACE_SECONDS = 0.3


class Follower:
    def __init__(self, live: "Live"):
        self._live = live
        self._saved = live.timekeeper.clocks.saved()

    async def poll(self) -> None:
        await self._live.catch_up()
        self._follow_clocks()
        self._follow_logs()

    def _follow_clocks(self) -> None:
        """A checkpoint that moves shows that the session goes on, with no wall clock involved."""
        live, before = self._live, self._saved
        self._saved = live.timekeeper.clocks.saved()
        for id, time in self._saved.items():
            if id in live.timekeeper.clocks and time > before.get(id, 0):
                session = live.study.roll.sessions[id]
                if session.status == "running":
                    live.timekeeper.clocks[id].skip_to(time)
                    live.timekeeper.start_clock(session)

    def _follow_logs(self) -> None:
        live = self._live
        sessions = [live.study.roll.sessions[id] for id in live.timekeeper.clocks]
        subjects = [id for s in sessions if s.status != "ended" for id in s.subjects]
        workspaces = [live.workspace(live.study.roll.subjects[id]) for id in subjects]
        lengths = live.study.logs.lengths([workspace.log for workspace in workspaces])
        for workspace in workspaces:
            if workspace.behind(lengths[workspace.log]):
                live.spawn(live.timekeeper.settle(workspace.subject))
