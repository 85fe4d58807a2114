"""Handing out texts to rate, and taking in the marks."""

from msgspec import Struct
from pydantic import BaseModel, Field, field_validator

from harness.results.blinding import scrubbed_texts
from harness.results.ratings import human_ratings, marks_removed, rated
from harness.results.scores import score_study
from harness.study.access import Caller
from harness.study.events import ModelRated
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from scenarios.engine.refusals import Forbidden, NotFound, Refused
from scoring.ratings.raters import NOT_PEOPLE, Mark, Text
from scoring.ratings.sheet import Agreement, agreement
from scoring.tree.check import problems
from scoring.tree.nodes import Node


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


class OnTexts(Operation):
    tree: Node | None = None
    """Another tree than the scenario's, which may have texts of its own."""

    def check_tree(self, study: Study, caller: Caller) -> None:
        # A tree can put any record before the rater, who would then no longer be blind.
        if self.tree and caller.role == "rater":
            raise Forbidden("a rater works with the scenario's own tree")
        scenario = study.scenario
        for problem in problems(self.tree, scenario.leaves, scenario.key) if self.tree else ():
            raise Refused(str(problem))


@operation("experimenter", "evaluator", "rater")
class TextsToRate(OnTexts):
    """The briefings and other texts that need marks, with nothing on who wrote them."""

    def read(self, study: Study, caller: Caller) -> list[TextToRate]:
        self.check_tree(study, caller)
        return [
            TextToRate(text.id, text.question, body, [each.text for each in text.criteria])
            for text, body in scrubbed_texts(study, self.tree)
        ]


@operation("experimenter", "evaluator", "rater")
class Rate(OnTexts):
    """Keep raters' marks in the study log. A rater's new mark on a point replaces their old one."""

    marks: list[GivenMark] = Field(min_length=1, max_length=200_000)

    def read(self, study: Study, caller: Caller) -> dict[str, Text]:
        self.check_tree(study, caller)
        return score_study(study, self.tree).texts()

    def decide(self, turn: StudyTurn) -> None:
        for mark in self.marks:
            if turn.called_by("rater") and mark.rater != turn.holder:
                raise Forbidden(f"this token rates as {turn.holder}, not as {mark.rater}")
            if mark.text not in turn.found or mark.criterion > len(turn.found[mark.text].criteria):
                raise NotFound(f"there is no point {mark.criterion} of a text {mark.text!r}")
        turn.emit(rated(turn.state, [Mark(**mark.model_dump()) for mark in self.marks]))

    def finish(self, study: Study, reply: dict[str, Text]) -> Agreement:
        return agreement(reply.values(), human_ratings(study))


@operation("experimenter", "evaluator")
class RemoveMarks(Operation):
    """Take all of a rater's marks so far out of the scores. The study log keeps them."""

    rater: str

    def decide(self, turn: StudyTurn) -> None:
        turn.emit(marks_removed(turn.state, self.rater))


@operation("experimenter", "evaluator")
class KeepModelMarks(Operation):
    """Keep a model's marks in the study log. `rater: model` scores by the last model named."""

    model: str = Field(min_length=1, max_length=200)
    marks: list[GivenMark] = Field(max_length=200_000)

    def decide(self, turn: StudyTurn) -> None:
        marks = [(mark.text, mark.criterion, self.model, mark.value) for mark in self.marks]
        turn.emit(ModelRated(self.model, marks))
