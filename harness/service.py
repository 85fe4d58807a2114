"""The running service: one study behind every adapter."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, nullcontext
from pathlib import Path

import uvicorn

from harness.api.app import create_app
from harness.diagnostics import log_as_json
from harness.mail import adapter as mail
from harness.mcp import adapter as mcp
from harness.runtime.hosting import hosting
from harness.runtime.presence import Presence
from harness.runtime.runtime import Runtime
from harness.runtime.service import Service
from harness.runtime.serving import Serving, address, listen
from harness.runtime.study_lock import announce, hold
from harness.study.access import OWNER
from harness.study.folder import Study
from harness.web import adapter as web
from ontology.files.errors import InputError

# Each has `opened(app, service, serving)`, an async context that lasts as long as the service.
ADAPTERS = web, mcp, mail
# A closed terminal sends SIGHUP, which Windows lacks.
STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, presence: Presence):
        super().__init__(config)
        self._presence = presence

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._presence.close()
        await super().shutdown(sockets)


def serve(folder: Path, serving: Serving, ready: Callable[[Service], None]) -> None:
    log_as_json()
    with nullcontext() if serving.worker else hold(folder, wait=5):
        study = Study(folder)
        if serving.worker and not study.logs.shared:
            raise InputError("--worker needs a PostgreSQL `database` in study.yaml", folder)
        asyncio.run(_serve(study, serving, ready))


async def _serve(study: Study, serving: Serving, ready: Callable[[Service], None]) -> None:
    try:
        listener = listen(serving.host, serving.port, backlog=4096)
    except OSError as error:
        cause = f"cannot listen on {address(serving.host, serving.port)}: {error.strerror}"
        raise InputError(f"{cause}; choose another with --port") from error
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(serving.host, serving.host)
    url = f"http://{address(host, listener.getsockname()[1])}"
    async with AsyncExitStack() as stack:
        stack.callback(study.close)
        runtime = Runtime(study, url, serving=True)
        service = await stack.enter_async_context(runtime.running())
        app = create_app(service)
        for adapter in ADAPTERS:
            await stack.enter_async_context(adapter.opened(app, service, serving))
        await stack.enter_async_context(hosting(runtime, url, serving))
        if not serving.worker:
            stack.enter_context(announce(study.folder, url, service.tokens.lend(OWNER)))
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
        server = _Server(config, runtime.presence)
        # Uvicorn raises the signal again once it has stopped, which would skip the closing.
        for stop in STOPS:
            # Under nohup, the signal is meant to be passed over.
            if signal.getsignal(stop) != signal.SIG_IGN or stop == signal.SIGINT:
                signal.signal(stop, server.handle_exit)
        ready(service)
        await server.serve([listener])
