"""The adapter for MCP clients: /mcp, over streamable HTTP."""

import asyncio
import importlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request
from starlette.types import Receive, Scope, Send

from harness.runtime.background import stop
from harness.runtime.service import Service
from harness.runtime.serving import Serving
from scenarios.engine.refusals import Forbidden


class McpRoute:
    def __init__(self, service: Service):
        self._service, self._called = service, asyncio.Event()
        self._manager: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    async def keep_open(self) -> None:
        """The SDK is large and most studies never see an MCP client, so it loads with the first."""
        await self._called.wait()
        try:
            server = await asyncio.to_thread(importlib.import_module, "harness.mcp.server")
            manager = await asyncio.to_thread(server.manager_for, self._service)
        except Exception as error:
            self._manager.set_exception(error)
            return
        async with manager.run():
            self._manager.set_result(manager)
            await asyncio.Future()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = self._service.tokens.caller_of(Request(scope))
        if caller.role not in ("subject", "assistant"):
            raise Forbidden("this needs a subject's or an assistant's token")
        self._called.set()
        await (await asyncio.shield(self._manager)).handle_request(scope, receive, send)


@asynccontextmanager
async def opened(app: FastAPI, service: Service, serving: Serving) -> AsyncIterator[None]:
    route = McpRoute(service)
    app.add_route("/mcp", route, include_in_schema=False)  # type: ignore[arg-type]
    task = asyncio.create_task(route.keep_open())
    try:
        yield
    finally:
        await stop(task)
