"""Stepping through a subject's work."""

import asyncio
from typing import TYPE_CHECKING

from pydantic import Field

from harness.results.timeline import Moment, TimelineStep, moment, steps, view_at
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from harness.study.state import TRAINING
from scenarios.engine.views import View

if TYPE_CHECKING:
    from harness.runtime.live import Live


class OnLog(Operation):
    subject: str
    training: bool = False
    """The training's log, instead of the scenario's."""

    @property
    def session(self) -> int:
        return TRAINING if self.training else 1


@operation("experimenter", writes=False)
class GetTimeline(OnLog):
    """What a subject and their assistant did and what reached them, step by step."""

    async def run(self, live: "Live", caller: Caller) -> list[TimelineStep]:
        return await asyncio.to_thread(steps, live.study, self.subject, self.session)


@operation("experimenter", writes=False)
class ViewMoment(OnLog):
    """A subject's mail, web, planner, to-dos and conversation as they stood after a step."""

    position: int = Field(ge=0, le=10**9)
    mail: str | None = None
    """A message to open."""
    page: str | None = None
    """A page to open."""

    def view(self, study: Study) -> View:
        return view_at(study, self.subject, self.session, self.position)

    async def run(self, live: "Live", caller: Caller) -> Moment:
        return await asyncio.to_thread(lambda: moment(self.view(live.study), self.mail, self.page))
