"""The files of a scenario folder, as pydantic models."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NaiveDatetime,
    model_validator,
)

from ontology.records import Fact, Value
from scoring.key import Answers
from scoring.tree import Node

FORMAT = 1
_DURATION = re.compile(r"(?:([\d.]+)\s*h)?\s*(?:([\d.]+)\s*m(?:in)?)?\s*(?:([\d.]+)\s*s)?", re.I)


def to_seconds(value: Any) -> Any:
    if not isinstance(value, str) or re.fullmatch(r"[\d.]+", value):
        return value
    match = _DURATION.fullmatch(value.strip())
    if not match or not any(match.groups()):
        raise ValueError(f"{value!r} is not a length of time; write it like 45s, 20m or 1h30m")
    hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return hours * 3600 + minutes * 60 + seconds


def to_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Duration = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False),
    BeforeValidator(to_seconds, json_schema_input_type=float | str),
]
Addresses = Annotated[
    tuple[str, ...], BeforeValidator(to_list, json_schema_input_type=str | list[str])
]
Id = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=120)]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, populate_by_name=True, use_attribute_docstrings=True
    )


class About(Part):
    """scenario.yaml"""

    format: int = FORMAT
    name: Id
    title: str
    description: str = ""
    domain: str | None = None
    """The domain whose actions, leaves and ontology the scenario uses."""
    address: str = "you@example.org"
    """The subject's own mail address."""
    start: NaiveDatetime = datetime(2027, 6, 7, 9)
    """The date in the story when the first session begins. Each later one is a day on."""
    sessions: tuple[Duration, ...] = Field((5400, 5400, 5400), min_length=1)
    """How long each session lasts."""
    instructions: str = ""
    """What the subject is told before starting, in Markdown."""
    origin: dict[str, Value] = {}
    """How the scenario was made: the seed, the crisis, the programme."""


class Attachment(Part):
    name: str = Field(min_length=1, max_length=255)
    content_type: str = Field("text/plain", pattern=r"^[\w.+-]+/[\w.+-]+$")
    text: str | None = None
    base64: str | None = Field(None, pattern=r"^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/=]{4})?$")


class Mail(Part):
    sender: str = Field(alias="from")
    to: Addresses = ()
    """The subject, if left out."""
    cc: Addresses = ()
    subject: str = ""
    body: str = ""
    html: str | None = None
    attachments: tuple[Attachment, ...] = ()
    date: NaiveDatetime | None = None
    """For base mail; other mail is dated when it arrives."""
    in_reply_to: str | None = None
    """The stimulus whose thread this continues."""
    folder: Literal["inbox", "sent", "archive"] = "inbox"


class Listing(Part):
    """A table of the records of one class, as the subject knows them."""

    cls: str = Field(alias="class")
    columns: tuple[str, ...]
    title: str = ""
    where: dict[str, Value] = {}


class Page(Part):
    id: Id
    """A later page with the same id replaces this one."""
    title: str
    site: str = ""
    body: str = ""
    """Markdown."""
    tables: tuple[Listing, ...] = ()
    forms: tuple[str, ...] = ()


Role = Literal["backstory", "crisis", "perturbation", "request", "background", "noise", "reply"]


class Content(Part):
    """What one stimulus carries: a mail, a page or a message to the assistant."""

    role: Role = "reply"
    mail: Mail | None = None
    page: Page | None = None
    assistant: str | None = None
    facts: tuple[Fact, ...] = ()
    """True from delivery on, and told only by the prose."""
    shows: tuple[Fact, ...] = ()
    """True from delivery on, and also handed to the subject as data."""

    @model_validator(mode="after")
    def _one_medium(self) -> Self:
        if (self.mail is None) + (self.page is None) + (self.assistant is None) != 2:
            raise ValueError("give exactly one of mail, page and assistant")
        return self


class Stimulus(Content):
    """An entry of stimuli.yaml. Without `at` it is there from the start."""

    id: Id
    role: Role = "backstory"
    session: int = Field(1, ge=1)
    at: Duration | None = None

    @model_validator(mode="after")
    def _timed(self) -> Self:
        if self.at is None and (self.session > 1 or self.assistant is not None):
            raise ValueError("say with `at` when in the session this arrives")
        return self


class FormField(Part):
    name: str = Field(pattern=r"^[a-z]\w*$")
    label: str = ""
    type: Literal["text", "longtext", "integer", "number", "boolean", "datetime"] = "text"
    choices: tuple[str, ...] = ()
    cls: str | None = Field(None, alias="class")
    """Offer the records of this class as the choices."""
    required: bool = True
    minimum: float | None = None
    maximum: float | None = None


class Form(Part):
    """An entry of forms.yaml. It runs a named action, or applies its effects."""

    id: Id
    title: str
    description: str = ""
    fields: tuple[FormField, ...] = ()
    action: str | None = None
    effects: tuple[Fact, ...] = ()
    """Facts whose parts are templates over `form`, `records` and `id`, a fresh record id."""


class Deadline(Part):
    session: int = Field(1, ge=1)
    at: Duration


class Rule(Part):
    """An entry of rules.yaml: when its trigger happens and `when` holds, `send` follows."""

    id: Id
    form: str | None = None
    mail_to: str | None = None
    opened: str | None = None
    deadline: Deadline | None = None
    when: str | None = None
    """An expression over `form`, `mail`, `records`, `opened`, `session` and `time`."""
    after: Duration = 0
    times: int | None = Field(None, ge=1)
    """How often it may fire for one subject."""
    send: Content

    @model_validator(mode="after")
    def _one_trigger(self) -> Self:
        triggers = (self.form, self.mail_to, self.opened, self.deadline)
        if sum(trigger is not None for trigger in triggers) != 1:
            raise ValueError("give exactly one of form, mail_to, opened and deadline")
        return self


class Step(Part):
    """An entry of reference.yaml: one ordinary action at a time.

    An argument written `stimulus:ID` stands for the message that the stimulus brought.
    """

    session: int = Field(1, ge=1)
    at: Duration = 0
    action: str
    arguments: dict[str, Any] = Field({}, alias="with")


class Contents(Part):
    """A whole folder. Each field is one YAML file of that name."""

    scenario: About
    records: tuple[dict[str, Value], ...] = ()
    """The backstory that the subject is handed as data. Each has an `id` and a `type`."""
    stimuli: tuple[Stimulus, ...] = ()
    forms: tuple[Form, ...] = ()
    rules: tuple[Rule, ...] = ()
    tree: Node
    key: Answers = Answers()
    reference: tuple[Step, ...] = ()
