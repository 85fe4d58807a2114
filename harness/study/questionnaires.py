"""Questionnaires: how study.yaml states them, and those that ship."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from ontology.records import Scalar
from scenarios.engine.refusals import Refused
from scenarios.format.parts import Id, Part

MAX_ANSWER = 10_000


def _distinct(items: Any) -> Any:
    ids = [item.id for item in items]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise ValueError(f"the id {twice!r} is used twice")
    return items


class Question(Part):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Id
    """Its name in the results, after the questionnaire's id and a dot."""
    text: str
    """The question as it is asked."""
    type: Literal["choice", "scale", "number", "text"] = "choice"
    """The kind of answer that it takes."""
    choices: tuple[str, ...] = ()
    """What to choose from or, for a scale, the words at its two ends."""
    minimum: float | None = None
    """The least answer. A scale starts at 1 without it."""
    maximum: float | None = None
    """The greatest answer. A scale ends at 7 without it."""
    step: int = Field(1, ge=1)
    """Between the points of a scale."""
    required: bool = True
    """Whether it must be answered."""

    @model_validator(mode="after")
    def _answerable(self) -> Self:
        if self.type == "choice" and len(self.choices) < 2:
            raise ValueError("give at least two choices, or another type: scale, number or text")
        if self.type == "scale" and not 2 <= len(self.points) <= 21:
            raise ValueError("a scale has 2 to 21 points, from its minimum to its maximum")
        if self.type == "scale" and len(self.choices) not in (0, 2):
            raise ValueError("a scale's choices are the words at its two ends")
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise ValueError("the minimum is above the maximum")
        return self

    @property
    def points(self) -> range:
        """A scale runs from 1 to 7 unless told otherwise."""
        low = 1 if self.minimum is None else self.minimum
        return range(int(low), int(7 if self.maximum is None else self.maximum) + 1, self.step)

    def problem(self, answer: Scalar | None) -> str | None:
        if answer is None or answer == "":
            return "needs an answer" if self.required else None
        if self.type == "choice":
            return None if answer in self.choices else f"takes one of {', '.join(self.choices)}"
        if self.type == "text":
            fits = isinstance(answer, str) and len(answer) <= MAX_ANSWER
            return None if fits else f"takes text of up to {MAX_ANSWER:,} characters"
        if isinstance(answer, bool | str):
            return "takes a number"
        if self.type == "scale" and answer not in self.points:
            steps = f" in steps of {self.step}" * (self.step > 1)
            return f"takes a whole number from {self.points[0]} to {self.points[-1]}{steps}"
        if self.minimum is not None and answer < self.minimum:
            return f"takes at least {self.minimum:g}"
        if self.maximum is not None and answer > self.maximum:
            return f"takes at most {self.maximum:g}"
        return None


class Questionnaire(Part):
    """In place of one of your own, name `background`, `nasa_tlx` or `perceived_help`."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Id
    """Its name in the results."""
    title: str
    """The heading that subjects see."""
    introduction: str = ""
    """Markdown."""
    when: Literal["start", "after_training", "after_each_session", "after_each_period", "end"] = (
        "end"
    )
    """The point in the study at which it is asked."""
    conditions: tuple[str, ...] = ()
    """Who is asked; everyone, if left out."""
    assisted: bool = False
    """Whether it is asked only about work with an assistant."""
    mean: bool = False
    """Whether the mean of its answers is a column of the score table, under its id."""
    questions: Annotated[tuple[Question, ...], Field(min_length=1), AfterValidator(_distinct)]
    """The questions, in order."""

    @model_validator(mode="before")
    @classmethod
    def _shipped(cls, given: Any) -> Any:
        if isinstance(given, str) and given not in SHIPPED:
            raise ValueError(f"the questionnaires that ship are {', '.join(SHIPPED)}")
        return SHIPPED[given].model_dump() if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_a_mean(self) -> Self:
        if self.mean and any(each.type in ("choice", "text") for each in self.questions):
            raise ValueError("a `mean` needs questions that are all scales or numbers")
        return self

    def check(self, answers: dict[str, Scalar | None]) -> None:
        if extra := answers.keys() - {question.id for question in self.questions}:
            raise Refused(f"{self.id} has no question {min(extra)!r}")
        for question in self.questions:
            if problem := question.problem(answers.get(question.id)):
                raise Refused(f"“{question.text}” {problem}")


Questionnaires = Annotated[tuple[Questionnaire, ...], AfterValidator(_distinct)]

BACKGROUND = Questionnaire(
    id="background",
    title="About you",
    when="start",
    questions=(
        Question(
            id="computer_use",
            text="How much of a usual working day do you spend at a computer?",
            choices=("Under an hour", "1 to 4 hours", "Over 4 hours"),
        ),
        Question(
            id="planning",
            text="How much experience do you have of planning events or schedules?",
            type="scale",
            choices=("None at all", "A great deal"),
        ),
        Question(
            id="english",
            text="How easily do you read English?",
            type="scale",
            choices=("With difficulty", "Very easily"),
        ),
    ),
)

# The raw Task Load Index (Hart and Staveland, 1988), which NASA has put in the public domain.
_TASK_LOAD = {
    "mental": "How mentally demanding was the task?",
    "physical": "How physically demanding was the task?",
    "temporal": "How hurried or rushed was the pace of the task?",
    "performance": "How successful were you in accomplishing what you were asked to do?",
    "effort": "How hard did you have to work to accomplish your level of performance?",
    "frustration": "How insecure, discouraged, irritated, stressed, and annoyed were you?",
}
NASA_TLX = Questionnaire(
    id="nasa_tlx",
    title="Your workload",
    when="after_each_period",
    mean=True,
    questions=tuple(
        Question(
            id=id,
            text=text,
            type="scale",
            choices=("Perfect", "Failure") if id == "performance" else ("Very low", "Very high"),
            minimum=0,
            maximum=100,
            step=5,
        )
        for id, text in _TASK_LOAD.items()
    ),
)
PERCEIVED_HELP = Questionnaire(
    id="perceived_help",
    title="The assistant",
    when="after_each_period",
    assisted=True,
    mean=True,
    questions=(
        Question(
            id="help",
            text="Compared with working alone, how much did the assistant hinder or help you?",
            type="scale",
            choices=("Hindered a lot", "Helped a lot"),
            minimum=-3,
            maximum=3,
        ),
    ),
)
SHIPPED = {each.id: each for each in (BACKGROUND, NASA_TLX, PERCEIVED_HELP)}

# The answers that stand for experience where no roster states it.
EXPERIENCE = "background.planning", "background.work"
