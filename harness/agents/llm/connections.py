"""From a model's settings to pydantic-ai's model, and from its errors to words without a key."""

import os
import warnings
from dataclasses import replace
from typing import Any

import msgspec
from pydantic_ai import exceptions
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.providers import infer_provider_class
from pydantic_ai.tools import ToolDefinition

from harness.agents.client import ModelRefused
from harness.agents.model_settings import ModelSettings

# What a `base_url` may speak, besides OpenAI's chat protocol, and whose client speaks it.
PROTOCOLS = {"anthropic": "anthropic", "google": "google", "openai-responses": "openai"}
SECRET_NAMES = ("KEY", "TOKEN", "SECRET")
SHORTEST_SECRET = 8


def connect(settings: ModelSettings) -> Model:
    name = settings.model or ""
    # pydantic-ai leaves out a temperature that the model cannot take, which a study must not.
    warnings.filterwarnings("error", "Sampling parameters", UserWarning)
    try:
        return _adapting_once(
            _at_server(name, settings) if settings.base_url else infer_model(name)
        )
    except (exceptions.UserError, ImportError) as error:
        hint = "" if ":" in name else ". Write PROVIDER:NAME, or give a local server's base_url"
        raise ModelRefused(f"{name}: {str(error).split('. ')[0].rstrip('.')}{hint}") from None


def _at_server(name: str, settings: ModelSettings) -> Model:
    # A key meant for a provider must not go to another server.
    key = os.environ.get(settings.key_variable) if settings.key_variable else "none"
    if not key:
        raise ModelRefused(f"{name}: set the environment variable {settings.key_variable}")
    protocol = name.partition(":")[0]
    kind: Any = infer_provider_class(PROTOCOLS.get(protocol, "openai"))
    provider = kind(base_url=settings.base_url, api_key=key)
    if protocol in PROTOCOLS:
        return infer_model(name, lambda _: provider)
    from pydantic_ai.models.openai import OpenAIChatModel

    # Local servers often ignore the newer name for the limit.
    profile: Any = {"openai_chat_supports_max_completion_tokens": False}
    name = name.removeprefix("openai:").removeprefix("openai-chat:")
    return OpenAIChatModel(name, provider=provider, profile=profile)


def _adapting_once(model: Any) -> Model:
    """pydantic-ai fits each tool's schema to the provider for every request, which would be
    two fifths of the work of one."""
    adapt, fitted = model.customize_request_parameters, dict[bytes, list[ToolDefinition]]()

    def adapt_once(given: ModelRequestParameters) -> ModelRequestParameters:
        tools = given.function_tools
        key = msgspec.json.encode(
            [(t.name, t.description, t.parameters_json_schema) for t in tools]
        )
        if key not in fitted:
            fitted[key] = adapt(given).function_tools
        return replace(adapt(replace(given, function_tools=[])), function_tools=fitted[key])

    model.customize_request_parameters = adapt_once
    return model


def explain(error: Exception, settings: ModelSettings) -> str:
    """Safe to log. Providers quote a wrong key, in whole or in part."""
    status = getattr(error, "status_code", None)
    if isinstance(error, exceptions.ModelAuthenticationError):
        return f"{settings.model}: the provider refused the key (status {status})"
    if isinstance(error, UserWarning):
        return f"{settings.model}: {str(error).partition('. These')[0]}; leave them out"
    text = f"status {status}, {getattr(error, 'body', '')}" if status else str(error)
    for name, value in os.environ.items():
        secret = name.endswith(SECRET_NAMES) and len(value) >= SHORTEST_SECRET
        if value.strip() and (secret or name == settings.key_variable):
            text = text.replace(value.strip(), "[key]")
    return f"{settings.model}: {' '.join(text.split())[:280] or type(error).__name__}"
