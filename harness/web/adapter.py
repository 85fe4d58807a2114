"""The adapter for browsers: the workstation, the console and what they share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from harness.runtime.service import Service
from harness.runtime.serving import Serving
from harness.web.console import routes as console
from harness.web.files import serve_files
from harness.web.headers import SecurityHeaders
from harness.web.workstation import routes as workstation


@asynccontextmanager
async def opened(app: FastAPI, service: Service, serving: Serving) -> AsyncIterator[None]:
    app.add_middleware(SecurityHeaders)
    serve_files(app, "/static", Path(__file__).with_name("static"))
    workstation.add_routes(app, service)
    console.add_routes(app, service)
    serving.notes.append(
        f"Console: {service.url}/console/ (`radar staff add {service.folder} YOUR_NAME "
        "--role experimenter` prints your sign-in link)"
    )
    yield
