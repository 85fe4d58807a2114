"""The files of a scenario folder, as pydantic models."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, NaiveDatetime, model_validator

from ontology.records import Scalar, Value
from scenarios.engine.actor import Tool
from scenarios.format.parts import Duration, Id, Part, Texts
from scoring.key import Answers, Facts
from scoring.tree.nodes import Node

FORMAT = 1


class Lesson(Part):
    """A line of a training's checklist, which the workstation shows and ticks off."""

    title: str
    """The line in the checklist."""
    text: str = ""
    """How to do it."""
    tool: Tool | None = None
    """Only subjects who have this tool see it."""
    stimulus: str | None = None
    """It shows once this has arrived."""
    done: str
    """An expression over the subject's `records`, the text that they have `sent`, the
    stimuli that they have `replied` to, and whether they have `used_assistant`."""


class About(Part):
    """scenario.yaml"""

    format: int = FORMAT
    """The version of the scenario format."""
    name: Id
    """A short name, which score tables and logs carry."""
    title: str
    """The name that people see."""
    description: str = ""
    """What the scenario is about, for experimenters."""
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
    lessons: tuple[Lesson, ...] = ()
    """For a training. They are not scored."""
    inferred: tuple[str, ...] = ()
    """Stimuli whose facts or answers are worked out, so `check` need not find them in the text."""
    origin: dict[str, Value] = Field({})
    """How the scenario was made: the seed, the crisis, the programme."""


class Attachment(Part):
    name: str = Field(min_length=1, max_length=255)
    """The file's name."""
    content_type: str = Field("text/plain", pattern=r"^[\w.+-]+/[\w.+-]+$")
    """Its MIME type."""
    text: str | None = None
    """Its content, if that is text."""
    base64: str | None = Field(None, pattern=r"^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/=]{4})?$")
    """Its content otherwise, in base64."""


class Mail(Part):
    sender: str = Field(alias="from")
    """The sender, as `ann@example.org` or `Ann Lee <ann@example.org>`."""
    to: Texts = ()
    """The subject, if left out."""
    cc: Texts = ()
    """Who gets a copy."""
    subject: str = ""
    """The subject line."""
    body: str = ""
    """The plain text. If left out, it is drawn from `html`."""
    html: str | None = None
    """The same message in HTML."""
    attachments: tuple[Attachment, ...] = ()
    """Attachments that are written out here."""
    attach: Texts = ()
    """Files in the scenario's folder to attach."""
    date: NaiveDatetime | None = None
    """For base mail; other mail is dated when it arrives."""
    in_reply_to: str | None = None
    """The stimulus whose thread this continues."""
    folder: Literal["inbox", "sent", "archive"] = "inbox"
    """The folder that it is put in."""


class Listing(Part):
    """A table of the records of one class, as the subject knows them."""

    cls: str = Field(alias="class")
    """The class whose records are the rows."""
    columns: tuple[str, ...]
    """The properties to show."""
    title: str = ""
    """The table's heading."""
    where: dict[str, Value] = Field({})
    """Only records with these values are shown."""


class Page(Part):
    id: Id
    """A later page with the same id replaces this one."""
    title: str
    """The page's heading, and the text of links to it."""
    site: str = ""
    """The name of the website that it belongs to."""
    body: str = ""
    """Markdown."""
    file: str | None = None
    """A Markdown file in the scenario's folder that holds the body."""
    tables: tuple[Listing, ...] = ()
    """The tables of records that it shows."""
    forms: tuple[str, ...] = ()
    """The ids of the forms that it offers."""


Role = Literal["backstory", "crisis", "perturbation", "request", "background", "noise", "reply"]


class Content(Part):
    """What one stimulus carries: a mail, a page or a message to the assistant."""

    role: Role = "reply"
    """Its part in the story, for checks and analysis. Subjects never see it."""
    mail: Mail | None = None
    """A mail to deliver."""
    page: Page | None = None
    """A web page to publish."""
    assistant: str | None = None
    """A message to the assistant."""
    facts: Facts = ()
    """True from delivery on, and told only by the prose."""
    shows: Facts = ()
    """True from delivery on, and also handed to the subject as data."""

    @model_validator(mode="after")
    def _one_medium(self) -> Self:
        media = (self.mail, self.page, self.assistant, getattr(self, "mail_file", None))
        if sum(medium is not None for medium in media) != 1:
            raise ValueError("give exactly one of mail, page and assistant")
        return self


class Stimulus(Content):
    """An entry of stimuli.yaml. Without `at` it is there from the start."""

    id: Id
    """The name by which the key, rules and other stimuli refer to it."""
    role: Role = "backstory"
    """Its part in the story, for checks and analysis. Subjects never see it."""
    session: int = Field(1, ge=1)
    """The session in which it arrives."""
    at: Duration | None = None
    """How far into that session it arrives."""
    mail_file: str | None = None
    """In place of `mail`: an .eml file, or an mbox, whose messages become ID-1, ID-2 and so on."""
    every: Duration = 0
    """The time between the messages of a timed mbox."""

    @model_validator(mode="after")
    def _timed(self) -> Self:
        if self.at is None and (self.session > 1 or self.assistant is not None):
            raise ValueError("say with `at` when in the session this arrives")
        return self


class FormField(Part):
    name: str = Field(pattern=r"^[a-z]\w*$")
    """The name under which templates, actions and records hold its value."""
    label: str = ""
    """What people see in place of the name."""
    type: Literal["text", "longtext", "integer", "number", "boolean", "date", "datetime"] = "text"
    """The kind of value. `longtext` gets a box of several lines."""
    choices: tuple[str, ...] = ()
    """The only texts that are allowed."""
    cls: str | None = Field(None, alias="class")
    """Offer the records of this class as the choices."""
    required: bool = True
    """Whether it must be filled in."""
    minimum: float | None = None
    """The lowest number that is allowed."""
    maximum: float | None = None
    """The highest number that is allowed."""


class Requirement(Part):
    that: str
    """An expression over `form`, `records`, `opened`, `session` and `time`."""
    otherwise: str
    """The template of the refusal."""


class Form(Part):
    """An entry of forms.yaml. It runs a named action, or applies its effects."""

    id: Id
    """The name by which pages, tables and rules refer to it."""
    title: str
    """Its heading."""
    description: str = ""
    """The text above its fields."""
    fields: tuple[FormField, ...] = ()
    """What the subject fills in."""
    requires: tuple[Requirement, ...] = ()
    """What must hold, or the form is refused."""
    action: str | None = None
    """An action to run, whose arguments are the fields."""
    effects: Facts = ()
    """Facts whose parts are templates over `form`, `records` and `id`, a fresh record id."""


class TableField(FormField):
    fixed: bool = False
    """The subject sees it, but cannot set it."""


class CalendarFields(Part):
    """The fields that place a record in the week's calendar."""

    start: str
    """The `datetime` field that says when it begins."""
    end: str | None = None
    """The `datetime` field that says when it ends."""
    minutes: str | None = None
    """In place of `end`: the `integer` field that says how long it lasts."""


class RecordTable(Part):
    """An entry of tables.yaml: a class whose records the subject may search."""

    cls: str = Field(alias="class", pattern=r"^[A-Z][A-Za-z0-9]*$")
    """A class of the ontology, or a new one that the fields declare."""
    title: str = ""
    """What people see in place of the class's name."""
    fields: tuple[TableField, ...] = Field(min_length=1, max_length=200)
    """The first names the record."""
    may: tuple[Literal["add", "change", "delete"], ...] = ()
    """What the subject may do besides searching."""
    file: str | None = None
    """A CSV or xlsx file in the scenario's folder that holds records."""
    forms: tuple[str, ...] = ()
    """One that asks for a record of this class is on each record's page; others, on the table's."""
    calendar: CalendarFields | None = None
    """With this, the records are also shown in a week's calendar."""


class Deadline(Part):
    session: int = Field(1, ge=1)
    """The session in which it falls."""
    at: Duration
    """How far into that session it falls."""


class Rule(Part):
    """An entry of rules.yaml: when its trigger happens and `when` holds, `send` follows."""

    id: Id
    """Its name in logs and messages."""
    form: str | None = None
    """The trigger is that this form is submitted."""
    mail_to: str | None = None
    """The trigger is that mail goes to this address, or is copied to it."""
    opened: str | None = None
    """The trigger is that this stimulus is opened."""
    deadline: Deadline | None = None
    """The trigger is that this time comes."""
    when: str | None = None
    """An expression over `form`, `mail`, `records`, `opened`, `session` and `time`."""
    after: Duration = 0
    """The delay between the trigger and `send`."""
    times: int | None = Field(None, ge=1)
    """How often it may fire for one subject."""
    send: Content
    """What follows. Its texts and facts may be templates."""

    @model_validator(mode="after")
    def _one_trigger(self) -> Self:
        triggers = (self.form, self.mail_to, self.opened, self.deadline)
        if sum(trigger is not None for trigger in triggers) != 1:
            raise ValueError("give exactly one of form, mail_to, opened and deadline")
        return self


class Topic(Part):
    """One thing that a correspondent knows."""

    id: Id
    """Its name in logs and messages."""
    about: Texts = Field(min_length=1)
    """The ids of records, or words. Any one of them names the topic."""
    asked: Texts = ()
    """Some of the ways in which people ask it."""
    says: str = ""
    """The answer, as they write it."""
    since: str | None = None
    """The stimulus from whose delivery on they know it."""
    until: str | None = None
    """The stimulus that outdates it."""
    when: str | None = None
    """An expression as in a rule. While it is false, they refuse to tell."""
    secret: bool = False
    """They never tell it."""
    facts: Facts = ()
    """What `says` tells. It is true from `since` on, whether or not anybody asks."""

    @model_validator(mode="after")
    def _something_to_say(self) -> Self:
        if not self.secret and not self.says.strip():
            raise ValueError("give the answer in `says`, or make it `secret`")
        return self


class Phrases(Part):
    """How a correspondent words what is not a topic's answer."""

    greeting: str = "Hello,"
    """The first line of a reply."""
    closing: str | None = None
    """Their name, if left out."""
    unknown: str = "I am sorry, I do not know."
    """The answer to a question that fits no topic."""
    unsure: str = "If I have misunderstood, please ask it another way."
    """It follows `unknown` when a question only nearly fits something that they could tell."""
    referral: str = Field("I do not know, but {who} may.", pattern=r"\{who\}")
    """The answer when they suggest somebody else, for whom `{who}` stands."""
    refusal: str = "I am sorry, that is not something I can tell you."
    """The answer when they know but may not tell."""
    thanks: str | None = None
    """The reply to a mail that asks nothing. Without it, such a mail gets none."""


class Correspondent(Part):
    """An entry of people.yaml: somebody who answers questions by mail."""

    sender: str = Field(alias="from")
    """Their address, as `ann@example.org` or `Ann Lee <ann@example.org>`."""
    after: Duration = 60
    """How long they take to reply."""
    refers_to: str | None = None
    """The address of whom they suggest when nobody knows."""
    voice: Phrases = Phrases()
    """How they word their replies."""
    knows: tuple[Topic, ...] = ()
    """What they can be asked about."""


class Step(Part):
    """An entry of reference.yaml: one ordinary action at a time.

    An argument written `stimulus:ID` stands for the message that the stimulus brought.
    """

    session: int = Field(1, ge=1)
    """The session in which it is taken."""
    at: Duration = 0
    """How far into that session it is taken."""
    action: str
    """The action's name."""
    arguments: dict[str, Any] = Field({}, alias="with")
    """The action's arguments."""
    because: str | None = None
    """The stimulus that calls for it. Whoever ignores that stimulus leaves the step out."""
    derived: bool = False
    """It follows from the key, and is worked out again whenever the reference is played."""


class CaseRequest(Part):
    """An entry of cases.yaml: one request, worked on a fresh copy of the backstory."""

    id: Id
    """Its name in score tables, and after the `#` in `FOLDER#ID`."""
    request: str = Field(min_length=1)
    """What the subject is asked to do. It is added to the instructions."""
    family: str | None = None
    """Cases of one family are alike, so their errors are clustered."""
    end_state: Facts
    """All that the work should change. Empty if the right thing is to do nothing."""
    reference: tuple[Step, ...] = ()
    """The steps that do it, where the records tool alone cannot."""


class AdviceStep(Part):
    action: str
    """The action's name."""
    arguments: dict[str, Any] = Field({}, alias="with")
    """The action's arguments."""


class AdviceVersion(Part):
    reason: str = Field(min_length=1, max_length=1900)
    """What the assistant says for it."""
    steps: tuple[AdviceStep, ...] = Field(min_length=1, max_length=100)
    """What is done if the subject accepts it."""
    confidence: float | None = Field(None, ge=0, le=1)
    """In place of the one that both versions share."""


class Advice(Part):
    """An entry of advice.yaml: what the scripted assistant proposes when a mail arrives."""

    id: Id
    """Its name in the messages of `check` and in the reasons for a mark."""
    stimulus: str
    """The mail on whose arrival it is proposed."""
    confidence: float | None = Field(None, ge=0, le=1)
    """How sure it says that it is, in a condition that shows this."""
    right: AdviceVersion
    """The version that does the work rightly."""
    wrong: AdviceVersion
    """The version that is given where the condition calls for an error."""


Row = Annotated[
    tuple[str, ...],
    Field(min_length=1),
    BeforeValidator(
        lambda row: row if isinstance(row, list | tuple) else [row],
        json_schema_input_type=Scalar | list[Scalar],
    ),
]


class Draw(Part):
    keep: int = Field(ge=0)
    """How many of them a variant keeps."""
    of: tuple[str, ...]
    """Stimuli. Those not kept leave the scenario, with what the key asks about them."""


class Variants(Part):
    """variants.yaml: how a seed varies a scenario whose domain has no generator."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    replace: tuple[tuple[Row, ...], ...] = ()
    """In each group one row is drawn, and its words stand in for the first row's everywhere."""
    shuffle: tuple[tuple[Row, ...], ...] = ()
    """In each group the rows trade places everywhere."""
    reorder: tuple[tuple[str, ...], ...] = ()
    """In each group the stimuli trade their times of arrival."""
    draw: tuple[Draw, ...] = ()
    """From each group only some stimuli are kept."""
    jitter: Duration = 0
    """Timed stimuli move by up to this much, and keep their order."""


class ChangeLimits(Part):
    """What may happen to the records of a class, or to the values of a property on each."""

    change: bool = True
    """Whether they may change at all."""
    same_count: bool = False
    """Whether as many must be added as are deleted."""
    add: bool = True
    """Whether any may be added."""
    delete: bool = True
    """Whether any may be deleted."""
    minimum: int | None = Field(None, ge=0)
    """The fewest that there may be."""
    maximum: int | None = Field(None, ge=0)
    """The most that there may be."""
    also: Texts = ()
    """Properties of the same record that must change with it."""
    steps: Texts = ()
    """What else keeps the scenario consistent, for the author to see to."""
    pilot: bool = False
    """A change needs piloting."""


class ChangeRule(Part):
    """An entry of change_rules.yaml. It holds for subclasses too."""

    classes: Texts = Field(alias="class", min_length=1)
    """The classes that it covers."""
    properties: Texts = Field((), alias="property")
    """The properties that it covers. Without any, it covers the records themselves."""
    backstory: ChangeLimits = ChangeLimits()
    """How the backstory may differ from the original's."""
    crisis: ChangeLimits = ChangeLimits()
    """For a crisis, a perturbation and any other timed stimulus."""


class Contents(Part):
    """A whole folder. Each field is one YAML file of that name."""

    scenario: About
    """The name, the sessions and the instructions."""
    records: tuple[dict[str, Value], ...] = ()
    """The backstory that the subject is handed as data. Each has an `id` and a `type`."""
    tables: tuple[RecordTable, ...] = ()
    """The records that the subject may search and edit."""
    cases: tuple[CaseRequest, ...] = ()
    """Short requests, each worked by itself."""
    stimuli: tuple[Stimulus, ...] = ()
    """The mail and pages, and when each arrives."""
    forms: tuple[Form, ...] = ()
    """What the subject can submit, and what that does."""
    rules: tuple[Rule, ...] = ()
    """What is sent in response to the subject's work, or at a deadline."""
    people: tuple[Correspondent, ...] = ()
    """Who answers questions by mail, and what they know."""
    tree: Node
    """How the work is scored."""
    key: Answers = Answers()
    """The right answers, budgets, floor and reference score."""
    reference: tuple[Step, ...] = ()
    """The steps of a run that does the work well."""
    advice: tuple[Advice, ...] = ()
    """What the scripted assistant proposes."""
    variants: Variants = Variants()
    """What a seed may vary."""
    change_rules: tuple[ChangeRule, ...] = ()
    """Rules beyond the domain's."""
