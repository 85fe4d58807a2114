"""Stepping through a subject's work."""

from typing import ClassVar

from pydantic import Field

from harness.results.timeline import Moment, TimelineStep, moment, steps, view_at
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from harness.study.state import TRAINING, StudyRun
from scenarios.engine.refusals import NotFound
from scenarios.engine.views import View


class OnLog(Operation):
    quick: ClassVar[tuple[str, ...]] = ("read",)
    subject: str
    period: int = Field(1, ge=0)
    """Which of their runs."""
    training: bool = False
    """The training, instead of that."""

    def run_in(self, study: Study) -> StudyRun:
        if study.state.subject(self.subject).status == "withdrawn":
            raise NotFound(f"{self.subject} has withdrawn, and their work is erased")
        return study.run_of(self.subject, TRAINING if self.training else self.period)


@operation("experimenter")
class GetTimeline(OnLog):
    """What a subject and their assistant did and what reached them, step by step."""

    def read(self, study: Study, caller: Caller) -> list[TimelineStep]:
        return steps(study, self.run_in(study))


@operation("experimenter")
class ViewMoment(OnLog):
    """A subject's mail, web, planner, to-dos and conversation as they stood after a step."""

    position: int = Field(ge=0, le=10**9)
    mail: str | None = None
    """A message to open."""
    page: str | None = None
    """A page to open."""

    def view(self, study: Study) -> View:
        return view_at(study, self.run_in(study), self.position)

    def read(self, study: Study, caller: Caller) -> Moment:
        return moment(self.view(study), self.mail, self.page)
