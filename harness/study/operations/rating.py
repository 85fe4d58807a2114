"""Handing out texts to rate, and taking in the marks."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct
from pydantic import BaseModel, Field, field_validator

from harness.results.blinding import scrubbed_texts
from harness.results.ratings import human_ratings, marks_removed, rated
from harness.results.scores import score_study
from harness.results.worker import aside
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from scenarios.engine.refusals import Forbidden, NotFound, Refused
from scoring.ratings.raters import NOT_PEOPLE, Mark, Text
from scoring.ratings.sheet import Agreement, agreement
from scoring.tree.check import problems
from scoring.tree.nodes import Node

if TYPE_CHECKING:
    from harness.runtime.live import Live


class GivenMark(BaseModel):
    text: str
    criterion: int = Field(ge=1)
    rater: str = Field(min_length=1, max_length=200)
    value: float = Field(ge=0, le=1)

    @field_validator("rater")
    @classmethod
    def _is_a_person(cls, rater: str) -> str:
        if rater.casefold() in NOT_PEOPLE:
            raise ValueError("that name is kept for the harness")
        return rater


class TextToRate(Struct, frozen=True):
    id: str
    question: str
    body: str
    criteria: list[str]


def _texts(study: Study, tree: Node | None) -> dict[str, Text]:
    return score_study(study, tree).texts()


def _agreement(study: Study, texts: dict[str, Text]) -> Agreement:
    return agreement(texts.values(), human_ratings(study))


class OnTexts(Operation):
    tree: Node | None = None
    """Another tree than the scenario's, which may have texts of its own."""

    def check_tree(self, live: "Live", caller: Caller) -> None:
        # A tree can put any record before the rater, who would then no longer be blind.
        if self.tree and caller.role == "rater":
            raise Forbidden("a rater works with the scenario's own tree")
        scenario = live.study.scenario
        for problem in problems(self.tree, scenario.leaves, scenario.key) if self.tree else ():
            raise Refused(str(problem))

    async def texts(self, live: "Live", caller: Caller) -> dict[str, Text]:
        self.check_tree(live, caller)
        return await aside(live, _texts, self.tree)


@operation("experimenter", "evaluator", "rater", writes=False)
class TextsToRate(OnTexts):
    """The briefings and other texts that need marks, with nothing on who wrote them."""

    async def run(self, live: "Live", caller: Caller) -> list[TextToRate]:
        self.check_tree(live, caller)
        return [
            TextToRate(text.id, text.question, body, [each.text for each in text.criteria])
            for text, body in await aside(live, scrubbed_texts, self.tree)
        ]


# It takes its own turn, so that pausing a session never waits while it scores.
@operation("experimenter", "evaluator", "rater", writes=False)
class Rate(OnTexts):
    """Keep raters' marks in the study log. A rater's new mark on a point replaces their old one."""

    marks: list[GivenMark] = Field(min_length=1, max_length=200_000)

    async def run(self, live: "Live", caller: Caller) -> Agreement:
        texts = await self.texts(live, caller)
        for mark in self.marks:
            if caller.role == "rater" and mark.rater != caller.holder:
                raise Forbidden(f"this token rates as {caller.holder}, not as {mark.rater}")
            if mark.text not in texts or mark.criterion > len(texts[mark.text].criteria):
                raise NotFound(f"there is no point {mark.criterion} of a text {mark.text!r}")
        marks = [Mark(**mark.model_dump()) for mark in self.marks]
        entry = rated(live.study.roll, marks)
        await live.in_turn(partial(live.record, caller, self.spec.name, [entry]))
        return await aside(live, _agreement, texts)


@operation("experimenter", "evaluator")
class RemoveMarks(Operation):
    """Take all of a rater's marks so far out of the scores. The study log keeps them."""

    rater: str

    async def run(self, live: "Live", caller: Caller) -> None:
        await live.record(caller, self.spec.name, [marks_removed(live.study.roll, self.rater)])
