"""MCP tools, derived from the actions. Each token lists only its own."""

import sys
import time
from importlib.metadata import version
from typing import Any

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from msgspec.json import encode
from msgspec.structs import asdict
from pydantic import Field, ValidationError

from harness.agents.news import News
from harness.agents.tools import FOR_PAGES, as_meant, describe, signature, tools_for
from harness.runtime.agent_queries import GetInstructions, WaitForNews
from harness.runtime.service import Service
from harness.store.logs import Unavailable
from harness.study.access import Caller
from ontology.files.errors import InputError
from ontology.vocabulary import did_you_mean
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor
from scenarios.engine.refusals import NotFound, NotNow, Refused, invalid

NAME = "radar-harness"
# In a call's `_meta`, since most clients fix their HTTP headers for a whole connection.
KEY = f"{NAME}/idempotency-key"
INSTRUCTIONS = (
    "These tools are one office worker's mail, web pages and planner. Call get_instructions first. "
    "Then call wait_for_news, deal with what it brings, and repeat until its phase is finished."
)
# Some clients give up on a tool after 5 s, and do not say so. A later reply may reach nobody.
SURE_SECONDS = 4
CALL_AGAIN = "There is news. Call wait_for_news again to get it."


class NextNews(WaitForNews):
    __doc__ = WaitForNews.__doc__

    wait: float = Field(3, ge=0, le=300)
    """Seconds to wait at most. Give more if your client waits that long for a tool."""
    cursor: str = Field("", max_length=20_000)
    """Leave it out to go on from your last news. With "" you hear of everything so far."""


QUERIES: dict[str, Any] = {"get_instructions": GetInstructions, "wait_for_news": NextNews}


class Tools:
    def __init__(self, service: Service):
        self._service = service
        self._listed: dict[Actor, list[types.Tool]] = {}
        # A model need not carry the cursor from call to call.
        self._cursors: dict[Caller, str] = {}
        # Each caller's latest wait for news, unless they have called something off since.
        self._waits: dict[Caller, NextNews] = {}

    def of(self, actor: Actor) -> list[types.Tool]:
        if actor not in self._listed:
            queries = [describe(name, query, True) for name, query in QUERIES.items()]
            self._listed[actor] = [
                types.Tool(
                    name=tool.name,
                    description=tool.description,
                    input_schema=tool.schema,
                    annotations=types.ToolAnnotations(read_only_hint=tool.read_only),
                )
                for tool in queries + tools_for(self._service.actions.values(), actor)
            ]
        return self._listed[actor]

    async def list(self, context: ServerRequestContext[Any, Any], _: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self.of(self._service.actor(_caller(context))))

    async def call(
        self, context: ServerRequestContext[Any, Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            reply = await self._reply(context, call.name, call.arguments or {}, key_of(call))
        except NotNow as error:
            return failure(f"{error}; wait_for_news returns when that changes")
        except (InputError, Unavailable) as error:
            return failure(str(error))
        return types.CallToolResult(content=[types.TextContent(text=reply.decode())])

    async def cancelled(self, context: ServerRequestContext[Any, Any], _: Any) -> None:
        self._waits.pop(_caller(context), None)

    async def _reply(self, context: Any, name: str, arguments: dict[str, Any], key: Any) -> bytes:
        service, caller = self._service, _caller(context)
        model = QUERIES.get(name) or service.actions.get(name)
        if model is None or name in FOR_PAGES:
            names = [tool.name for tool in self.of(service.actor(caller))]
            hint = did_you_mean(name, names) or f"; yours are {', '.join(names)}"
            raise NotFound(f"there is no tool {name[:80]!r}{hint}")
        if model is NextNews and arguments.get("cursor") is None:
            arguments = {name: value for name, value in arguments.items() if name != "cursor"}
        try:
            parsed = model.model_validate(as_meant(model, arguments, service.actions))
        except ValidationError as error:
            raise Refused(f"{invalid(error)}. Call it as {signature(name, model)}") from error
        if isinstance(parsed, Action):
            keyed = key is not None and parsed.spec.method != "GET"
            return await service.act(caller, parsed, str(key) if keyed else None)
        if isinstance(parsed, NextNews):
            return encode(await self._news(context, parsed))
        return encode(await parsed.answer(service, caller))

    async def _news(self, context: Any, query: NextNews) -> Any:
        """News counts as heard only in a reply that the client is still waiting for."""
        caller, began = _caller(context), time.monotonic()
        own_cursor = "cursor" in query.model_fields_set
        if not own_cursor:
            query = query.model_copy(update={"cursor": self._cursors.get(caller, "")})
        self._waits[caller] = query
        news = await query.answer(self._service, caller)
        gone = await context.request.is_disconnected() or self._waits.get(caller) is not query
        if not gone and time.monotonic() - began < SURE_SECONDS:
            self._cursors[caller] = news.cursor
        elif news and not own_cursor:
            nothing = News(query.cursor, news.phase, news.session, news.time, news.left)
            return asdict(nothing) | {"note": CALL_AGAIN}
        return news


def _caller(context: Any) -> Caller:
    return context.request.scope["caller"]


def key_of(call: types.CallToolRequestParams) -> Any:
    return dict(call.meta or {}).get(KEY)


def failure(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)


def server_with(**handlers: Any) -> Server[Any]:
    return Server(
        NAME,
        version=version(NAME),
        instructions=INSTRUCTIONS,
        # Without this, the SDK lists every tool before each call.
        get_tool_input_schema=lambda name: None,
        **handlers,
    )


def manager_for(service: Service) -> StreamableHTTPSessionManager:
    tools = Tools(service)
    for condition in service.config.conditions.values():
        for role in ("subject", "assistant"):
            tools.of(condition.actor(role))
    server = server_with(on_list_tools=tools.list, on_call_tool=tools.call)
    server.add_notification_handler(
        "notifications/cancelled", types.CancelledNotificationParams, tools.cancelled
    )
    # No check of the Host header: a page that rebinds a name still has no token.
    return StreamableHTTPSessionManager(
        server,
        json_response=True,
        stateless=True,
        # The service's own limit holds, as for every request, and its refusal names it.
        max_request_body_size=sys.maxsize,
    )
