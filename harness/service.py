"""The running service: one live study behind every door."""

import asyncio
import gc
import importlib
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, nullcontext
from pathlib import Path

import uvicorn

from harness.api.app import create_app
from harness.diagnostics import log_as_json
from harness.runtime.live import Live
from harness.runtime.serving import Serving
from harness.runtime.study_lock import announce, hold
from harness.study.access import OWNER
from harness.study.folder import Study
from ontology.files.errors import InputError

# Each has `opened(app, live, serving)`, an async context that lasts as long as the service.
DOORS = (
    "harness.web.adapter",
    "harness.mcp.adapter",
    "harness.mail.adapter",
    "harness.runtime.hosting",
)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, live: Live):
        super().__init__(config)
        self._live = live

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.presence.close()
        await super().shutdown(sockets)


def serve(folder: Path, serving: Serving, ready: Callable[[Live], None]) -> None:
    log_as_json()
    with nullcontext() if serving.worker else hold(folder, wait=5):
        study = Study(folder)
        if serving.worker and not study.logs.shared:
            raise InputError("--worker needs a PostgreSQL `database` in study.yaml", folder)
        asyncio.run(_serve(study, serving, ready))


async def _serve(study: Study, serving: Serving, ready: Callable[[Live], None]) -> None:
    try:
        listener = socket.create_server((serving.host, serving.port), backlog=4096)
    except OSError as error:
        cause = f"cannot listen on {serving.host}:{serving.port}: {error.strerror}"
        raise InputError(f"{cause}; choose another with --port") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    host = "127.0.0.1" if serving.host == "0.0.0.0" else serving.host
    url = f"http://{host}:{listener.getsockname()[1]}"
    async with AsyncExitStack() as stack:
        stack.callback(study.close)
        live = await stack.enter_async_context(Live(study, url, not serving.worker).running())
        app = create_app(live)
        for name in DOORS:
            await stack.enter_async_context(
                importlib.import_module(name).opened(app, live, serving)
            )
        if live.leads:
            stack.enter_context(announce(study.folder, url, live.tokens.lend(OWNER)))
        config = uvicorn.Config(
            app,
            lifespan="off",
            # A link holds a token, so paths are never logged.
            access_log=False,
            log_level="warning",
            log_config=None,
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=1,
        )
        # What is loaded by now stays for good; the collector need not walk it in mid-session.
        gc.freeze()
        # Young objects are walked in small lots, as one lot of 50,000 held stimuli up for 30 ms.
        gc.set_threshold(5_000, 1, 300)
        # Work in a thread would else hold the loop up for 5 ms after each system call.
        sys.setswitchinterval(0.0005)
        server = _Server(config, live)
        # Uvicorn raises the signal again once it has stopped, which would skip the doors' closing.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        ready(live)
        await server.serve([listener])
