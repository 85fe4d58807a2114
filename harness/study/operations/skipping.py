"""Skipping ahead in time, for whoever is only trying a scenario."""

from typing import TYPE_CHECKING

from pydantic import Field

from harness.study.access import Caller
from harness.study.operation import Operation, operation
from harness.study.state import Roll, Subject
from scenarios.engine.refusals import Forbidden, NotNow

if TYPE_CHECKING:
    from harness.runtime.live import Live


def may_skip(roll: Roll, subject: Subject) -> bool:
    """Only if everyone on the clock is a test subject."""
    ids = subject.session.subjects if subject.session else [subject.id]
    return all(roll.subjects[id].purpose == "test" for id in ids)


@operation("subject")
class SkipAhead(Operation):
    """Move a test subject's clock forward. What falls due on the way arrives at once."""

    seconds: float | None = Field(None, gt=0)
    """To the next stimulus, or else the session's end, if left out."""

    async def run(self, live: "Live", caller: Caller) -> float:
        subject = live.study.roll.subject(caller.holder)
        session = subject.session
        if not may_skip(live.study.roll, subject):
            raise Forbidden("only test subjects may skip ahead")
        if session is None or live.timekeeper.phase(subject) != "running":
            raise NotNow("no session is running")
        now = live.timekeeper.now(session)
        wanted = now + self.seconds if self.seconds else live.workspace(subject).next_due
        time = min(max(wanted, now), session.length)
        data = {"session": session.id, "status": "running", "time": time}
        await live.record(caller, self.spec.name, [("session_changed", data)])
        return time
