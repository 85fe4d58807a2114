"""What a program needs beside the actions: who it is, what is known, and news without polling."""

import time
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from harness.agents.client import Identity, Known
from harness.agents.news import News, news_since
from harness.runtime.runs import Status
from harness.runtime.service import Service
from harness.study.access import Caller
from scenarios.engine.actions.desk import private
from scenarios.engine.actions.records import ListRecords
from scenarios.engine.decide import permit
from scenarios.engine.refusals import NotNow
from scenarios.engine.views import View


class AgentQuery(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


class GetInstructions(AgentQuery):
    """Read this first: what the subject was told to do, your role, and what you may do."""

    async def answer(self, service: Service, caller: Caller) -> Identity:
        await service.status(caller)
        return service.identity(caller)


class WaitForNews(AgentQuery):
    """Wait for new mail, pages, notices, chat or proposals. The reply comes as soon as there is
    any, or a session starts or stops. When its `phase` is finished, all work is over."""

    wait: float = Field(30, ge=0, le=300)
    """Seconds to wait at most."""
    cursor: str = Field("", max_length=20_000)
    """From the last news. With an empty one you hear of everything so far."""

    async def answer(self, service: Service, caller: Caller) -> News:
        deadline = time.monotonic() + self.wait
        first = status = await service.status(caller)
        while True:
            news = await self._news(service, caller, status)
            left = deadline - time.monotonic()
            moved = (status.phase, status.session) != (first.phase, first.session)
            if news or moved or left <= 0 or status.phase == "finished":
                return news
            last, status = status, await _change(service, caller, status, left)
            if _mark(status) == _mark(last):
                # The time is up, or the service is stopping.
                deadline = 0

    async def _news(self, service: Service, caller: Caller, status: Status) -> News:
        clock = status.time, round(status.length - status.time, 4)
        try:
            where = status.session or 0, *clock, status.period or 0
            return await service.view(caller, lambda view: news_since(view, self.cursor, *where))
        except NotNow:
            return News(self.cursor, status.phase, status.session, *clock)


def _mark(status: Status) -> tuple[int, str, int | None]:
    return status.position, status.phase, status.session


async def _change(service: Service, caller: Caller, last: Status, seconds: float) -> Status:
    return await service.wait(caller, lambda status: _mark(status) != _mark(last), seconds)


class GetKnown(AgentQuery):
    """Every record as the subject knows it: the scenario's base, and what differs from it."""

    have: str | None = Field(None, max_length=300)
    """The `part` whose base you hold already, so that it is not sent again."""

    async def answer(self, service: Service, caller: Caller) -> Known:
        def look(view: View) -> Known:
            permit(view.actor, ListRecords.spec)
            part, known = service.run_name(caller).scenario, view.known
            if part == self.have:
                return Known(part, _changes(view))
            base = [vars(record) for record in known.base()]
            ancestors = {name: sorted(above) for name, above in known.ancestors.items()}
            return Known(part, _changes(view), base, ancestors)

        return await service.view(caller, look)


def _changes(view: View) -> dict[str, dict[str, Any] | None]:
    changed = view.known.changes.items()
    return {id: vars(r) if r else None for id, r in changed if not (r and private(r, view.actor))}
