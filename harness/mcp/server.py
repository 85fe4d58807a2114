"""MCP tools, derived from the actions. Each token lists only its own."""

import sys
from importlib.metadata import version
from typing import Any

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import Field, ValidationError

from harness.agents.news import News
from harness.agents.tools import FOR_PAGES, describe, signature, tools_for
from harness.runtime.agent_queries import GetInstructions, WaitForNews
from harness.runtime.live import Live
from harness.runtime.workspace import Unavailable, encode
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


class NextNews(WaitForNews):
    __doc__ = WaitForNews.__doc__

    cursor: str = Field("", max_length=20_000)
    """Leave it out to go on from your last news. With "" you hear of everything so far."""


QUERIES: dict[str, Any] = {"get_instructions": GetInstructions, "wait_for_news": NextNews}


class Tools:
    def __init__(self, live: Live):
        self._live = live
        self._listed: dict[Actor, list[types.Tool]] = {}
        # A model need not carry the cursor from call to call.
        self._cursors: dict[Caller, str] = {}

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
                for tool in queries + tools_for(self._live.study.actions.values(), actor)
            ]
        return self._listed[actor]

    async def list(self, context: ServerRequestContext[Any, Any], _: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self.of(self._live.actor(_caller(context))))

    async def call(
        self, context: ServerRequestContext[Any, Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            reply = await self._reply(
                _caller(context), call.name, call.arguments or {}, key_of(call)
            )
        except NotNow as error:
            return failure(f"{error}; wait_for_news returns when that changes")
        except (InputError, Unavailable) as error:
            return failure(str(error))
        return types.CallToolResult(content=[types.TextContent(text=reply.decode())])

    async def _reply(self, caller: Caller, name: str, arguments: dict[str, Any], key: Any) -> bytes:
        live = self._live
        model = QUERIES.get(name) or live.study.actions.get(name)
        if model is None or name in FOR_PAGES:
            names = [tool.name for tool in self.of(live.actor(caller))]
            hint = did_you_mean(name, names) or f"; yours are {', '.join(names)}"
            raise NotFound(f"there is no tool {name[:80]!r}{hint}")
        if model is NextNews and arguments.get("cursor") is None:
            arguments = arguments | {"cursor": self._cursors.get(caller, "")}
        try:
            parsed = model.model_validate(arguments)
        except ValidationError as error:
            raise Refused(f"{invalid(error)}. Call it as {signature(name, model)}") from error
        if isinstance(parsed, Action):
            keyed = key is not None and parsed.spec.method != "GET"
            return await live.act(caller, parsed, str(key) if keyed else None)
        answer = await parsed.answer(live, caller)
        if isinstance(answer, News):
            self._cursors[caller] = answer.cursor
        return encode(answer)


def _caller(context: Any) -> Caller:
    return context.request.state.caller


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


def manager_for(live: Live) -> StreamableHTTPSessionManager:
    tools = Tools(live)
    for condition in live.study.config.conditions.values():
        for role in ("subject", "assistant"):
            tools.of(condition.actor(role))
    # No check of the Host header: a page that rebinds a name still has no token.
    return StreamableHTTPSessionManager(
        server_with(on_list_tools=tools.list, on_call_tool=tools.call),
        json_response=True,
        stateless=True,
        # The service's own limit holds, as for every request, and its refusal names it.
        max_request_body_size=sys.maxsize,
    )
