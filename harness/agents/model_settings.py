"""The settings of a language model. A study can be read without the `llm` extra, so they are
kept apart from the code that needs it."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, ValidationError

from harness.agents.client import ModelRefused
from scenarios.engine.refusals import invalid
from scenarios.format.parts import Duration, Part

MODEL_AGENT = "harness.agents.llm:work"
MODEL_ASSISTANT = "harness.agents.llm:assist"
# They say where requests go and with which key, so nobody sets them over the API.
FILE_ONLY = ("base_url", "key_variable")


class Price(Part):
    """For a million tokens."""

    input: float = Field(ge=0, le=10**6)
    """The price of what the model is sent."""
    output: float = Field(ge=0, le=10**6)
    """The price of what it writes."""


class ModelSettings(Part):
    """A language model, and how it is asked."""

    model: str | None = Field(None, min_length=1, max_length=200)
    """Such as `openai:NAME`, `anthropic:NAME` or `google:NAME`, or a local server's name for it."""
    base_url: str | None = Field(None, pattern=r"^https?://[^\s@?#]+$")
    """A server to ask in place of the provider's. It is sent no key but `key_variable`'s."""
    key_variable: str | None = Field(None, pattern=r"^[A-Z_][A-Z0-9_]*$", max_length=60)
    """The environment variable that holds the key for `base_url`."""
    prompt: str = Field("", max_length=100_000)
    """Your instructions to the model. They follow the scenario's in the system prompt."""
    temperature: float | None = Field(None, ge=0, le=2)
    """How freely the model samples. Without it, the provider decides."""
    top_p: float | None = Field(None, gt=0, le=1)
    """The share of probability that it samples from. Without it, the provider decides."""
    thinking: Literal["minimal", "low", "medium", "high"] | None = None
    """How hard a model that can reason should do so."""
    max_tokens: int = Field(4000, ge=1, le=10**6)
    """The longest reply."""
    context_tokens: int = Field(60_000, ge=1000, le=10**7)
    """When the conversation grows past this, its older part becomes a summary."""
    timeout: Duration = Field(120, gt=0)
    """How long the provider may stay silent before the request is made again."""
    only_when_asked: bool = False
    """Whether an assistant does nothing until the subject writes to it."""
    actions: tuple[str, ...] | None = None
    """The names of the actions to offer, if not all that the condition allows."""
    batch: int = Field(10, ge=1, le=1000)
    """Items of news in one message."""
    rounds: int = Field(12, ge=1, le=1000)
    """Requests to deal with one message."""
    price: Price | None = None
    """For a model whose price is not published."""


def modules_for(model: str | None, base_url: str | None) -> tuple[str, ...]:
    """What a worker for this model should find imported. It takes seconds and 100 MB."""
    protocol = str(model).partition(":")[0]
    # The libraries would import the last two during the first request.
    common = "harness.agents.llm", "genai_prices.data", "anyio._backends._asyncio"
    if protocol in ("anthropic", "google"):
        return *common, f"pydantic_ai.models.{protocol}"
    if base_url or protocol.startswith("openai"):
        return *common, "pydantic_ai.models.openai", "openai.resources.chat.chat"
    return common


def read_settings(options: Mapping[str, Any]) -> ModelSettings:
    """From `client.options`, where `actions` may be called `tools`."""
    try:
        settings = ModelSettings(**{"actions" if k == "tools" else k: options[k] for k in options})
    except ValidationError as error:
        known = ", ".join(ModelSettings.model_fields)
        raise ModelRefused(f"{invalid(error)}; a model's settings are {known}") from None
    if not settings.model:
        raise ModelRefused("name a model, as in --model openai:NAME")
    return settings
