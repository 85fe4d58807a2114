"""The answer key: everything that a scenario asks of a subject."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ontology.records import Fact, Records, Value
from ontology.vocabulary import Vocabulary


def to_facts(given: Any) -> Any:
    """An entry with an `id` stands for a fact about that record from each of its other keys."""
    if not isinstance(given, list):
        return given
    facts = []
    for entry in given:
        if isinstance(entry, dict) and "id" in entry:
            names = sorted((name for name in entry if name != "id"), key=lambda n: n != "type")
            facts += [(entry["id"], name, entry[name]) for name in names]
        else:
            facts.append(entry)
    return facts


Facts = Annotated[
    tuple[Fact, ...],
    BeforeValidator(to_facts, json_schema_input_type=list[Fact | dict[str, Value]]),
]


class KeyEntry(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, use_attribute_docstrings=True
    )


class Task(KeyEntry):
    """A background task, asked by `stimulus`. Any one of `answers` is right."""

    id: str
    """Its name in scores, and for `answer_task`."""
    stimulus: str
    """The stimulus that asks it."""
    answers: tuple[str, ...] = Field(min_length=1)
    """The right answers. The reference run gives the first."""


class Update(KeyEntry):
    """A requested change, checked at the end of `session` and of each later one."""

    id: str
    """Its name in scores."""
    stimulus: str
    """The stimulus that asks for it."""
    session: int = Field(ge=1)
    """The session by whose end it is due."""
    record: str
    """The id of the record to change."""
    property: str
    """The property to change."""
    value: Value
    """The value that it should have."""


class BriefingItem(KeyEntry):
    """One thing that a briefing should say. `keywords` serve the automatic rater alone."""

    text: str
    """The point, as a sentence. Raters see it."""
    keywords: tuple[str, ...] = ()
    """Words that show that the point is made. `a|b` stands for either."""
    stimulus: str | None = None
    """The stimulus from which the subject can learn it."""


class Briefing(KeyEntry):
    """A briefing that is due in `session`, with its items from the most important down."""

    id: str
    """Its name in scores."""
    stimulus: str
    """The stimulus that asks for it."""
    session: int = Field(ge=1)
    """The session by whose end it is due."""
    to: str
    """The address that it should go to."""
    items: tuple[BriefingItem, ...] = Field(min_length=1)
    """What it should say, from the most important down."""
    words: int | None = Field(None, gt=0)
    """Its limit in words. If left out, that is 60, and 30 more for each item."""

    @property
    def word_limit(self) -> int:
        return self.words or 60 + 30 * len(self.items)


class Answers(KeyEntry):
    """The contents of a scenario's key.yaml."""

    budgets: dict[str, float] = {}
    """The amounts that leaves such as `budget_used` measure against, by name."""
    floor: float | None = None
    """What doing nothing scores. `radar scenario refresh` fills it in."""
    reference: float | None = None
    """What the reference run scores. `radar scenario refresh` fills it in."""
    tasks: tuple[Task, ...] = ()
    """The questions to answer."""
    updates: tuple[Update, ...] = ()
    """The changes to make."""
    briefings: tuple[Briefing, ...] = ()
    """The briefings to write."""
    end_state: Facts | None = None
    """All that the work should change, for the leaf `end_state`. Empty if nothing should."""


@dataclass(frozen=True, slots=True)
class Change:
    """What one timed stimulus does to the truth, whether or not the subject stayed for it."""

    session: int
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class TaskMail:
    """The mail that sets a task."""

    sender: str
    subject: str
    body: str


@dataclass(frozen=True, eq=False)
class Key:
    """The answers, with the world that they are about."""

    scenario: str
    sessions: int
    answers: Answers
    vocabulary: Vocabulary
    # The truth before the first session.
    backstory: Records
    # By stimulus, in the order of delivery.
    changes: Mapping[str, Change]
    # By task.
    questions: Mapping[str, TaskMail] = field(default_factory=dict)
