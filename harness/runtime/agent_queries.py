"""What a program needs beside the actions: who it is, what is known, and news without polling."""

import time
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from harness.agents.client import Identity, Known, identity
from harness.agents.news import News, news_since
from harness.runtime.live import Live, Status
from harness.study.access import Caller
from harness.study.state import TRAINING
from scenarios.engine.actions.desk import private
from scenarios.engine.actions.records import ListRecords
from scenarios.engine.decide import permit
from scenarios.engine.refusals import NotNow
from scenarios.engine.run import Run


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


class GetInstructions(Query):
    """Read this first: what the subject was told to do, your role, and what you may do."""

    async def answer(self, live: Live, caller: Caller) -> Identity:
        status, study = await live.status(caller), live.study
        subject = study.roll.subjects[caller.holder]
        number = status.session if subject.working else study.next_session(subject)
        scenario = study.scenario_of(subject, 1 if number is None else number)
        return identity(scenario, live.actor(caller))


class WaitForNews(Query):
    """Wait for new mail, pages, notices, chat or proposals. The reply comes as soon as there is
    any, or a session starts or stops. When its `phase` is finished, all work is over."""

    wait: float = Field(30, ge=0, le=300)
    """Seconds to wait at most."""
    cursor: str = Field("", max_length=20_000)
    """From the last news. With an empty one you hear of everything so far."""

    async def answer(self, live: Live, caller: Caller) -> News:
        deadline = time.monotonic() + self.wait
        first = status = await live.status(caller)
        while True:
            news = await self._news(live, caller, status)
            left = deadline - time.monotonic()
            moved = (status.phase, status.session) != (first.phase, first.session)
            if news or moved or left <= 0 or status.phase == "finished":
                return news
            last, status = status, await _change(live, caller, status, left)
            if _mark(status) == _mark(last):
                # The time is up, or the service is stopping.
                deadline = 0

    async def _news(self, live: Live, caller: Caller, status: Status) -> News:
        clock = status.time, round(status.length - status.time, 4)
        try:
            actor, session = live.actor(caller), status.session or TRAINING
            return await live.look(
                caller, lambda run: news_since(run.view(actor), self.cursor, session, *clock)
            )
        except NotNow:
            return News(self.cursor, status.phase, status.session, *clock)


def _mark(status: Status) -> tuple[int, str, int | None]:
    return status.position, status.phase, status.session


async def _change(live: Live, caller: Caller, last: Status, seconds: float) -> Status:
    return await live.wait(caller, lambda status: _mark(status) != _mark(last), seconds)


class GetKnown(Query):
    """Every record as the subject knows it: the scenario's base, and what differs from it."""

    have: Literal["training", "scenario"] | None = None
    """The `part` whose base you hold already, so that it is not sent again."""

    async def answer(self, live: Live, caller: Caller) -> Known:
        await live.status(caller)
        actor = live.actor(caller)
        permit(actor, ListRecords.spec)

        def view(run: Run) -> Known:
            session = live.study.roll.subjects[caller.holder].session
            part = "training" if session and session.number == TRAINING else "scenario"
            changed = run.state.known.changes.items()
            changes = {
                id: vars(r) if r else None for id, r in changed if not (r and private(r, actor))
            }
            if part == self.have:
                return Known(part, changes)
            base = run.scenario.known
            ancestors = {name: sorted(above) for name, above in base.ancestors.items()}
            return Known(part, changes, [vars(record) for record in base.values()], ancestors)

        return await live.look(caller, view)
