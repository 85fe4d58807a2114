"""radar mcp and radar connect: programs at a running server."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import AGENTS, print_json

app = Commands(AGENTS)
Url = Annotated[str, Option(envvar="RADAR_URL", help="The server's address.")]
Token = Annotated[str, Option(envvar="RADAR_TOKEN", help="A subject's or an assistant's.")]
LOCAL = "http://127.0.0.1:8000"


@app.command()
def mcp(
    token: Token,
    url: Url = LOCAL,
    settings: Annotated[
        bool, Option("--settings", help="Print what to paste into the host's settings.")
    ] = False,
) -> None:
    """Offer a running server's tools over standard input and output, for desktop MCP hosts."""
    import asyncio

    from harness.agents.http_client import connect
    from harness.mcp.stdio import relay

    # A wrong address or token is reported now, rather than as an empty list of tools.
    with connect(url, token):
        if not settings:
            return asyncio.run(relay(url, token.strip()))
    # A desktop program does not have the shell's PATH.
    server = {"command": sys.executable, "args": ["-m", "harness", "mcp"]}
    given = {"RADAR_URL": url, "RADAR_TOKEN": token.strip()}
    return print_json({"mcpServers": {"radar": server | {"env": given}}})


@app.command()
def connect(
    function: Annotated[str, Argument(metavar="MODULE:FUNCTION", help="The code to run.")],
    token: Token,
    url: Url = LOCAL,
    folder: Annotated[
        Path | None, Option(exists=True, file_okay=False, help="Keep its memory here.")
    ] = None,
) -> None:
    """Run an agent or an assistant, as the token says, at a running server until the end."""
    from harness.agents import assistant, http_client

    work = assistant.load(function)
    with http_client.connect(url, token, folder) as client:
        if client.me.role == "assistant":
            assistant.assist(client, work)
        else:
            assistant.finish(work(client))
