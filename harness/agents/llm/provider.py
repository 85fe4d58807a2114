"""Asking a model, through time-outs, retries and a limiter.

Callers are threads. Those of one process share an event loop, and with it their connections.
"""

import asyncio
import os
import random
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, NamedTuple, cast

from pydantic_ai import exceptions
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import InstructionPart, ModelMessage, ModelRequest, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from harness.agents.client import ModelRefused, ProviderError
from harness.agents.llm.connections import connect, explain
from harness.agents.llm.limiter import Limiter
from harness.agents.model_settings import ModelSettings

ATTEMPTS = 5
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 20
LONGEST_RETRY_AFTER = 600
# A shorter delay is not worth calling an outage.
OUTAGE_SECONDS = 2
CAUGHT_UP_SECONDS, GATHER_SECONDS = 0.005, 0.15
SENT_SETTINGS = {"temperature", "top_p", "thinking", "max_tokens"}
HOPELESS = (
    exceptions.ModelAuthenticationError,
    exceptions.ModelNotFoundError,
    exceptions.ModelQuotaExceededError,
    exceptions.ModelSchemaTooComplexError,
    exceptions.UserError,
    UserWarning,
)
TIMED_OUT = (exceptions.ModelTimeoutError, exceptions.ModelRequestTimeout)
BUSY = (exceptions.ModelRateLimitError, exceptions.ModelOverloadedError)


class ContextFull(ProviderError):
    """The request is too long for the model."""


@dataclass(frozen=True)
class Setup:
    """All of a request but its messages. It stays the same, so that providers can cache it."""

    settings: ModelSettings
    system: str
    tools: Sequence[dict[str, Any]] = ()
    # False where the tools are there only because the messages name them.
    may_call: bool = True
    # True to stream a reply that nobody follows.
    streamed: bool = False

    @cached_property
    def plain(self) -> dict[str, Any]:
        sent = self.settings.model_dump(include=SENT_SETTINGS, exclude_none=True) | {"cache": True}
        if str(self.settings.model).startswith("anthropic:") and {"temperature", "top_p"} & {*sent}:
            # Later versions of the protocol take neither.
            sent["extra_headers"] = {"anthropic-version": "2023-06-01"}
        return {
            "model": self.settings.model,
            "system": self.system,
            "tools": list(self.tools),
            "settings": sent if self.may_call else sent | {"tool_choice": "none"},
        }

    @cached_property
    def parameters(self) -> ModelRequestParameters:
        return ModelRequestParameters(
            function_tools=[ToolDefinition(**tool) for tool in self.tools],
            instruction_parts=[InstructionPart(self.system)],
        )


class Answer(NamedTuple):
    response: ModelResponse
    # Of the attempt that succeeded, and how many failed before it.
    latency: float
    retries: int = 0


@dataclass
class Progress:
    """For a caller who follows a request. It is then streamed, and retried until cancelled."""

    changed: threading.Event = field(default_factory=threading.Event)
    text: str = ""
    # Why the provider is out, while it is.
    outage: str | None = None

    def update(self, text: str, outage: str | None) -> None:
        if (text, outage) != (self.text, self.outage):
            self.text, self.outage = text, outage
            self.changed.set()


class Provider:
    def __init__(self, model: Model, loop: asyncio.AbstractEventLoop):
        self.model, self.limiter, self._loop = model, Limiter(), loop

    def ask(
        self, setup: Setup, messages: Sequence[ModelMessage], progress: Progress | None = None
    ) -> Future[Answer]:
        """It fails with ModelRefused if no request can succeed, else with ProviderError."""
        return asyncio.run_coroutine_threadsafe(self._retry(setup, messages, progress), self._loop)

    async def _retry(
        self, setup: Setup, messages: Sequence[ModelMessage], progress: Progress | None
    ) -> Answer:
        limiter, retries, failures, began = self.limiter, 0, 0, 0.0
        while True:
            async with limiter.place():
                sent = time.monotonic()
                began = began or sent
                try:
                    response = await self._request(setup, messages, progress)
                except Exception as caught:  # Each provider's client has errors of its own too.
                    error, asked = caught, getattr(caught, "retry_after", None) or 0
                    if isinstance(error, BUSY + TIMED_OUT):
                        limiter.pushed_back(sent, min(asked, LONGEST_RETRY_AFTER))
                else:
                    limiter.answered()
                    return Answer(response, time.monotonic() - sent, retries)
            why, now = explain(error, setup.settings), time.monotonic()
            backoff = min(FIRST_PAUSE * 2 ** min(retries, 10), LONGEST_PAUSE)
            pause = min(asked, LONGEST_RETRY_AFTER) or backoff * random.uniform(0.75, 1)
            retries += 1
            if isinstance(error, BUSY):
                # While others are answered, this one has only to wait its turn.
                began = began if progress else max(began, limiter.last_answer)
            else:
                failures += 1
            if isinstance(error, HOPELESS):
                # In a session, someone may yet renew the key or the credit.
                if not progress:
                    raise ModelRefused(why)
            elif isinstance(error, exceptions.ModelContextWindowExceededError):
                raise ContextFull(f"{why}; lower `context_tokens`")
            elif isinstance(error, exceptions.ModelRequestRejectedError):
                raise ProviderError(why)
            if progress:
                out = progress.outage or now + pause - began > OUTAGE_SECONDS
                progress.update("", why if out else None)
            elif failures >= ATTEMPTS or (retries > 1 and now - began > setup.settings.timeout):
                raise ProviderError(why)
            await asyncio.sleep(pause)

    async def _request(
        self, setup: Setup, messages: Sequence[ModelMessage], progress: Progress | None
    ) -> ModelResponse:
        timeout = setup.settings.timeout
        progress = progress or (Progress() if setup.streamed else None)
        # A stream may take longer, so long as it never falls silent.
        limits = {"timeout": timeout, "request_timeout": 10 * timeout if progress else timeout}
        settings = cast(Any, setup.plain["settings"] | limits | {"max_retries": 0})
        given = {"model_settings": settings, "model_request_parameters": setup.parameters}
        if not progress:
            response = await model_request(self.model, messages, **given)
        else:
            async with model_request_stream(self.model, messages, **given) as stream:
                last = time.monotonic()
                async for _ in stream:
                    progress.update(stream.get().text or "", None)
                    # Once caught up, let tokens gather: waking for each is most of their cost.
                    if progress.text and time.monotonic() - last > CAUGHT_UP_SECONDS:
                        await asyncio.sleep(GATHER_SECONDS)
                    last = time.monotonic()
            response = stream.get()
        if response.finish_reason == "error" and not response.parts:
            raise ProviderError("the reply ended in an error")
        return response


@cache
def _shared(pid: int) -> tuple[asyncio.AbstractEventLoop, dict[Any, Provider]]:
    """By process, as a thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="models", daemon=True).start()
    return loop, {}


_connecting = threading.Lock()


def provider_of(settings: ModelSettings) -> Provider:
    with _connecting:
        loop, providers = _shared(os.getpid())
        which = settings.model, settings.base_url, settings.key_variable
        if which not in providers:
            providers[which] = Provider(connect(settings), loop)
        return providers[which]


def check(settings: ModelSettings, *, streamed: bool) -> None:
    """Small requests, which find a wrong key, model or setting before anyone sits down.
    With `streamed`, the model must also stream, as an assistant's does in a session."""
    provider, asked = provider_of(settings), [ModelRequest.user_text_prompt("Reply: OK")]
    setup = Setup(settings, "This is a test of the connection.")
    cause = "the model does not answer"
    try:
        provider.ask(setup, asked).result()
        if streamed:
            cause = "the model answers but does not stream, which an assistant must"
            provider.ask(replace(setup, streamed=True), asked).result()
    except ProviderError as error:
        raise ModelRefused(f"{cause}: {error}") from None
