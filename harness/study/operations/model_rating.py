"""Keeping a language model's marks, apart from people's."""

from typing import TYPE_CHECKING

from pydantic import Field

from harness.results.ratings import MODEL_RATED
from harness.study.access import Caller
from harness.study.operation import Operation, operation
from harness.study.operations.rating import GivenMark

if TYPE_CHECKING:
    from harness.runtime.live import Live


@operation("experimenter", "evaluator")
class KeepModelMarks(Operation):
    """Keep a model's marks in the study log. `rater: model` scores by the last model named."""

    model: str = Field(min_length=1, max_length=200)
    marks: list[GivenMark] = Field(max_length=200_000)

    async def run(self, live: "Live", caller: Caller) -> None:
        marks = [[mark.text, mark.criterion, self.model, mark.value] for mark in self.marks]
        entry = MODEL_RATED, {"model": self.model, "marks": marks}
        await live.record(caller, self.spec.name, [entry])
