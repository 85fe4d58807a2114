"""Conditions: the tools and the assistant that a subject gets."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    JsonValue,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from harness.agents.model_settings import MODEL_ASSISTANT, ModelSettings
from harness.agents.recorded import RECORDED_ASSISTANT, recording_in
from ontology.files.errors import InputError
from scenarios.advice.script import read_options, script
from scenarios.engine.actor import TOOLS, Actor, Tool
from scenarios.format.parts import Duration, Id, Part
from scenarios.format.recordings import PRACTICE, recorded_work, recordings_of
from scenarios.format.scenario import Scenario
from scenarios.training import fitting_tools

OFFICE_TOOLS: tuple[Tool, ...] = ("mail", "web", "planner", "todo", "briefing")
REFERENCE = "harness.agents.reference:ReferenceAssistant"
SCRIPTED, SCRIPTED_CODE = "scripted", "harness.agents.scripted:ScriptedAssistant"
# YAML reads `yes` and `30` as other things than text.
Level = Annotated[
    str, BeforeValidator(lambda v: ("no", "yes")[v] if isinstance(v, bool) else str(v))
]


class Assistant(ModelSettings):
    """Who helps the subject: a language model, a program of yours, or a person."""

    kind: Literal["software", "person"] = "software"
    """A `person` assists from the workstation, with a link of their own."""
    function: str | None = None
    """`scripted`, or `module:name` of one in Python, installed or in the study's folder."""
    command: tuple[str, ...] | None = Field(None, min_length=1)
    """A program and its arguments, run in the study's folder."""
    url: str | None = Field(None, pattern=r"^https?://\S+$")
    """A service that is told of each session. With no model or program, you connect it yourself."""
    options: dict[str, JsonValue] = Field({})
    """Settings of its own."""
    reads: tuple[str, ...] = ()
    """Files and folders that a function or command may read, beside its code and its own folder."""
    trusted: bool = False
    """Whether a function or command runs unconfined, and so could read the answer key."""
    patience: Duration = Field(300, gt=0)
    """How long it may go without a call to the service before it counts as hung."""
    version: str | None = None
    """The release under test, which certifying freezes."""
    tools: tuple[Tool, ...] = OFFICE_TOOLS
    """The specialists that are turned on."""
    acts: bool = False
    """Whether it may act by itself, or only propose."""
    cap: float | None = Field(None, gt=0)
    """What its logged model calls may cost for one subject. At the cap its tools are refused."""
    learned: str | None = None
    """What wargaming taught it: a folder in the study."""

    @property
    def code(self) -> str | None:
        """`module:name` of what runs, for a function or a model."""
        if self.function == SCRIPTED:
            return SCRIPTED_CODE
        if self.recording is not None:
            return RECORDED_ASSISTANT
        return MODEL_ASSISTANT if self.model else self.function

    @property
    def recording(self) -> str | None:
        return recording_in(self.function)

    @property
    def client_options(self) -> dict[str, JsonValue]:
        """What that code finds in `client.options`."""
        names = set(ModelSettings.model_fields)
        return self.model_dump(mode="json", include=names, exclude_defaults=True) or self.options

    def options_in(self, scenario: Scenario, place: int, training: bool = False) -> dict[str, Any]:
        """For one run. The scripted assistant is handed that subject's advice, and no other."""
        if self.recording is not None:
            if training and PRACTICE not in recordings_of(scenario):
                return {"work": []}
            return {"work": recorded_work(PRACTICE if training else self.recording, scenario)}
        if self.function != SCRIPTED:
            return self.client_options
        if not scenario.contents.advice and not training:
            cause = "the scripted assistant needs a scenario with advice.yaml, such as invoices"
            raise InputError(cause, scenario.folder)
        options = read_options(self.options)
        # A mistake planted in training would set how far people trust it afterwards.
        options = options.model_copy(update={"errors": 0}) if training else options
        return {"script": script(scenario, options, place)}

    @property
    def hosted(self) -> bool:
        return bool(self.code or self.command or self.url)

    @model_serializer(mode="wrap")
    def _without_idle_settings(self, dump: SerializerFunctionWrapHandler) -> Any:
        idle = () if self.model else ModelSettings.model_fields
        return {name: value for name, value in dump(self).items() if name not in idle}

    @model_validator(mode="after")
    def _named_once(self) -> Self:
        ways = self.model, self.function, self.command, self.url, self.kind == "person"
        if sum(map(bool, ways)) > 1:
            raise ValueError("an assistant is just one of: model, function, command, url, person")
        if self.function == SCRIPTED:
            try:
                waits = read_options(self.options).own_answer_first
            except InputError as error:
                raise ValueError(error.cause) from None
            if missing := {"mail", "planner" if waits else "mail"}.difference(self.tools):
                raise ValueError(f"the scripted assistant needs the tool {min(missing)}")
            if self.acts:
                raise ValueError("the scripted assistant only proposes, so leave out `acts`")
        if self.model and self.options:
            raise ValueError("a model's settings stand beside `model`, not under `options`")
        for name, field in ModelSettings.model_fields.items():
            if not self.model and getattr(self, name) != field.default:
                raise ValueError(f"{name} is a setting of a language model, so name a `model`")
        return self


class Condition(Part):
    """The tools and the assistant that a subject gets."""

    description: str = ""
    """A few words that say what the condition is."""
    tools: tuple[Tool, ...] = OFFICE_TOOLS
    """The tools that the subject may use."""
    assistant: Assistant | None = None
    """Without one, the subject works alone."""
    training: str | None = None
    """A scenario folder in the study, if this condition has a training of its own."""
    instructions: str = ""
    """Markdown that follows the scenario's own instructions."""
    time: Duration | None = Field(None, gt=0)
    """The length of each session, in place of the scenario's."""
    factors: dict[Id, Level] = Field({})
    """Its level of each factor of a factorial design, such as `time: long`."""

    def lengths(self, usual: Sequence[float]) -> tuple[float, ...]:
        return tuple(self.time or length for length in usual)

    def fitted(self, scenario: Scenario) -> "Condition":
        """Where all the work is in tables, a mail tool would only mislead."""
        if "mail" in (fitting := fitting_tools(scenario)):
            return self

        def fit(holder: Any) -> Any:
            return holder.model_copy(
                update={"tools": tuple(t for t in holder.tools if t in fitting)}
            )

        return fit(self).model_copy(update={"assistant": self.assistant and fit(self.assistant)})

    def actor(self, role: str) -> Actor:
        shared = TOOLS & {"assistant"} if self.assistant else frozenset()
        if role == "subject":
            return Actor("subject", frozenset(self.tools) | shared)
        if self.assistant is None:
            return Actor("assistant", frozenset(), acts=False)
        given = self.assistant
        return Actor("assistant", frozenset(given.tools) | shared, given.acts, given.cap)


PRESETS = {
    "TC1": Condition(
        description="An assistant without learning", assistant=Assistant(function=REFERENCE)
    ),
    "TC2": Condition(
        description="An assistant with learning",
        assistant=Assistant(function=REFERENCE, learned="learned"),
    ),
    "TC3": Condition(description="Conventional tools alone"),
    "TC4": Condition(
        description="A human assistant", assistant=Assistant(kind="person", acts=True)
    ),
}
