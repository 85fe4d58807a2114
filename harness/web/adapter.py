"""The door for browsers: the workstation, the console and what they share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from harness.runtime.live import Live
from harness.runtime.serving import Serving
from harness.web.console import routes as console
from harness.web.files import serve_files
from harness.web.headers import SecurityHeaders
from harness.web.workstation import routes as workstation


@asynccontextmanager
async def opened(app: FastAPI, live: Live, serving: Serving) -> AsyncIterator[None]:
    app.add_middleware(SecurityHeaders)
    serve_files(app, "/static", Path(__file__).with_name("static"))
    workstation.add_routes(app, live)
    console.add_routes(app, live)
    serving.notes.append(
        f"Console: {live.url}/console/ (`radar staff add {live.study.folder} YOUR_NAME "
        "--role experimenter` prints your sign-in link)"
    )
    yield
