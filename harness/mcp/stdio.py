"""MCP over standard input and output, for desktop hosts: a relay to a running server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2
import mcp
import mcp_types as types
from mcp.client.streamable_http import streamable_http_client
from mcp.server.stdio import stdio_server

from harness.mcp.server import KEY, failure, key_of, server_with


@asynccontextmanager
async def connected(url: str, token: str) -> AsyncIterator[mcp.Client]:
    """The official client, at a server's /mcp."""
    headers = {"Authorization": f"Bearer {token}"}
    secure = url.startswith("https")
    async with (
        httpx2.AsyncClient(headers=headers, timeout=330, verify=secure, trust_env=secure) as http,
        mcp.Client(streamable_http_client(f"{url.rstrip('/')}/mcp", http_client=http)) as client,
    ):
        yield client


async def relay(url: str, token: str) -> None:
    # A connection for each request, so that the host outlives a restart of the server.
    async def list_tools(context: Any, _: Any) -> types.ListToolsResult:
        async with connected(url, token) as client:
            return await client.list_tools()

    async def call_tool(context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        meta: Any = {KEY: key_of(call)}
        try:
            async with connected(url, token) as client:
                return await client.call_tool(call.name, call.arguments, meta=meta)
        except Exception:
            return failure(f"{url} did not answer; check whether this was done before you retry")

    server = server_with(on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server() as (read, write):
        await server.run(read, write, server.create_initialization_options())
