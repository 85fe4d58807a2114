"""Questionnaires: how study.yaml states them, and what each subject still owes."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from harness.study.state import TRAINING, Roll, Subject
from ontology.records import Scalar
from scenarios.engine.refusals import Refused
from scenarios.format.models import Id, Part

MAX_ANSWER = 10_000


def _distinct(items: Any) -> Any:
    ids = [item.id for item in items]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise ValueError(f"the id {twice!r} is used twice")
    return items


class Question(Part):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Id
    text: str
    type: Literal["choice", "scale", "number", "text"] = "choice"
    choices: tuple[str, ...] = ()
    """What to choose from or, for a scale, the words at its two ends."""
    minimum: float | None = None
    maximum: float | None = None
    required: bool = True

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
        return range(int(low), int(7 if self.maximum is None else self.maximum) + 1)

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
            return f"takes a whole number from {self.points[0]} to {self.points[-1]}"
        if self.minimum is not None and answer < self.minimum:
            return f"takes at least {self.minimum:g}"
        if self.maximum is not None and answer > self.maximum:
            return f"takes at most {self.maximum:g}"
        return None


class Questionnaire(Part):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Id
    title: str
    introduction: str = ""
    """Markdown."""
    when: Literal["start", "after_training", "after_each_session", "end"] = "end"
    conditions: tuple[str, ...] = ()
    """Who is asked; everyone, if left out."""
    questions: Annotated[tuple[Question, ...], Field(min_length=1), AfterValidator(_distinct)]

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

# The answer that stands for experience where no roster states it.
EXPERIENCE = "background.planning"


class Owed(NamedTuple):
    questionnaire: Questionnaire
    # The session that it follows, if any.
    session: int | None


def owed(roll: Roll, subject: Subject, asked: tuple[Questionnaire, ...], done: bool) -> list[Owed]:
    """What is due and unanswered, in order. `done` says that the last session has ended."""
    ended = [session.number for session in subject.sessions if session.status == "ended"]
    occasions: list[tuple[str, int | None]] = [("start", None)]
    occasions += [("after_training" if n == TRAINING else "after_each_session", n) for n in ended]
    occasions += [("end", None)] if done else []
    answered = {
        (event.data["questionnaire"], event.data["session"])
        for event in roll.of_kind("answered")
        if event.data["subject"] == subject.id
    }
    return [
        Owed(each, session)
        for when, session in dict.fromkeys(occasions)
        for each in asked
        if each.when == when
        and (not each.conditions or subject.condition in each.conditions)
        and (each.id, session) not in answered
    ]


def answers(roll: Roll) -> list[dict[str, Scalar | None]]:
    """A row for each subject who has answered anything, with columns such as `workload.effort`.

    A questionnaire that follows each session has the session's number too: `workload.effort.2`.
    """
    rows: dict[str, dict[str, Scalar | None]] = {}
    for event in roll.of_kind("answered"):
        data = event.data
        suffix = f".{data['session']}" if data["session"] else ""
        row = rows.setdefault(data["subject"], {"subject": data["subject"]})
        # The answers of one who has withdrawn are erased.
        for question, answer in (data["note"] or {}).items():
            row[f"{data['questionnaire']}.{question}{suffix}"] = answer
    return list(rows.values())
