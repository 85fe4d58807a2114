"""A language model as the subject (`work`) or as the assistant (`assist`), on pydantic-ai.

Options: `model` (such as openai:NAME), `base_url` for a local OpenAI-compatible server, `tools`
to offer only some, `rounds` of tool calls for each piece of news, `batch` and `max_tokens`.
"""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from harness.agents.client import Client, ProviderError
from harness.agents.news import News
from harness.agents.tools import signature, tools_for
from ontology.files.errors import InputError, missing_extra
from scenarios.engine.refusals import Refused

try:
    from pydantic_ai import exceptions, messages
    from pydantic_ai.direct import model_request
    from pydantic_ai.models import Model, ModelRequestParameters, infer_model
    from pydantic_ai.tools import ToolDefinition
except ImportError:
    raise missing_extra("a language model", "llm") from None

__version__ = "1"
ROLES = {
    "subject": "You do this work yourself, with the tools.",
    "assistant": "You assist the person who has this work. Where you lack a tool, use propose.",
}
# The loop does these itself.
NOT_OFFERED = ("log_model_call", "view_spending")
LONGEST_RESULT = 20_000
REMEMBERED = 8
# These statuses say that the request itself is at fault: too long for the model, for instance.
OUR_FAULT = (400, 413, 422)


def work(client: Client) -> None:
    for news in client.listen():
        assist(client, news)


def assist(client: Client, news: News) -> None:
    items = [*news.chat, *news.notices, *news.proposals, *news.pages, *news.mail]
    size = int(client.options.get("batch", 10))
    for first in range(0, len(items), size):
        asyncio.run(_deal_with(client, items[first : first + size], news.left))


def model_from(options: Mapping[str, Any]) -> Model:
    if not (name := options.get("model")):
        raise InputError("name a model, as in --option model=openai:NAME")
    if not options.get("base_url"):
        return infer_model(name)
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    # A key meant for OpenAI must not go to another server.
    provider = OpenAIProvider(base_url=options["base_url"], api_key="none")
    # Local servers often ignore the newer name for the limit.
    profile: Any = {"openai_chat_supports_max_completion_tokens": False}
    return OpenAIChatModel(name.removeprefix("openai:"), provider=provider, profile=profile)


async def ask(model: Model, history: list[Any], **more: Any) -> messages.ModelResponse:
    try:
        return await model_request(model, history, **more)
    except exceptions.ModelAPIError as error:
        if getattr(error, "status_code", None) in OUR_FAULT:
            raise
        raise ProviderError(str(error)) from error


async def _deal_with(client: Client, items: list[Any], left: float) -> None:
    """A fresh conversation each time, with its own last notes, keeps the prompt short."""
    options, notes = client.options, client.memory.setdefault("notes", [])
    if client.view_spending().left == 0:
        return
    tools = [
        ToolDefinition(name=t.name, description=t.description, parameters_json_schema=t.schema)
        for t in tools_for(client.actions.values(), client.me.actor)
        if t.name in options.get("tools", [t.name]) and t.name not in NOT_OFFERED
    ]
    instructions = (
        f"{client.me.instructions}\n\n{ROLES[client.me.role]} Deal with the news, then end with "
        "a short note to yourself of what you must remember."
    )
    prompt = "\n".join(
        [*(f"Your note: {note}" for note in notes), f"{left / 60:.0f} minutes are left. News:"]
        + [f"{type(item).__name__} {_text(item)}" for item in items]
    )
    history: list[Any] = [messages.ModelRequest.user_text_prompt(prompt, instructions=instructions)]
    async with model_from(options) as model:
        for _ in range(int(options.get("rounds", 12))):
            began = time.monotonic()
            response = await ask(
                model,
                history,
                model_settings={"max_tokens": int(options.get("max_tokens", 2000))},
                model_request_parameters=ModelRequestParameters(function_tools=tools),
            )
            if _log(client, prompt, response, time.monotonic() - began).left == 0:
                return
            if not response.tool_calls:
                notes[:] = [*notes, response.text or ""][-REMEMBERED:]
                return
            results = [_result(client, call) for call in response.tool_calls]
            prompt = "\n".join(str(result.content) for result in results)
            history += [response, messages.ModelRequest(results, instructions=instructions)]


def _result(client: Client, call: messages.ToolCallPart) -> messages.ToolReturnPart:
    name = call.tool_name
    try:
        if name in NOT_OFFERED:
            raise Refused(f"there is no tool {name}")
        text = _text(client.call(name, call.args_as_dict()))[:LONGEST_RESULT]
    except (Refused, ValueError) as error:
        usage = f" Usage: {signature(name, client.actions[name])}" if name in client.actions else ""
        text = f"Refused: {error}.{usage}"
    return messages.ToolReturnPart(name, text, call.tool_call_id)


def _log(client: Client, prompt: str, response: messages.ModelResponse, latency: float) -> Any:
    cost = 0.0
    # A local model has no price.
    with suppress(LookupError, ValueError):
        cost = float(response.cost().total_price)
    calls = [f"{call.tool_name} {call.args_as_json_str()}" for call in response.tool_calls]
    return client.log_model_call(
        model=response.model_name or "",
        prompt=prompt[:LONGEST_RESULT],
        reply="\n".join([response.text or "", *calls]).strip()[:LONGEST_RESULT],
        latency=latency,
        cost=cost,
        input_tokens=response.usage.input_tokens,
        output_tokens=response.usage.output_tokens,
    )


def _text(value: Any) -> str:
    return msgspec.json.encode(value).decode()
