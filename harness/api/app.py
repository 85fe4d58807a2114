"""The FastAPI application, with its limits and its translation of errors."""

from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from harness.api.limits import BodyLimits
from harness.api.routes import add_routes
from harness.runtime.service import Service
from harness.store.logs import Unavailable
from harness.study.access import TooMany, Unauthorised
from ontology.files.errors import InputError
from scenarios.engine.refusals import Forbidden, NotFound, NotNow

RETRY = {"Retry-After": "1"}
STATUS = {
    Unauthorised: 401,
    Forbidden: 403,
    NotFound: 404,
    NotNow: 409,
    TooMany: 429,
    Unavailable: 503,
}


def create_app(service: Service) -> FastAPI:
    app = FastAPI(
        title="radar-harness",
        version=version("radar-harness"),
        # FastAPI's own documentation pages load scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # A link holds a token, so paths go to no collector.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.add_middleware(BodyLimits)
    for error in (InputError, Unavailable, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(error, _explain)
    add_routes(app, service)

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        service.require_store()
        return {"status": "ok"}

    return app


async def _explain(request: Request, error: Exception) -> JSONResponse:
    status = next((code for kind, code in STATUS.items() if isinstance(error, kind)), 422)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: RETRY, 503: RETRY}.get(status)
    detail = str(error)
    if isinstance(error, RequestValidationError):
        detail = "; ".join(f"{e['loc'][-1]}: {e['msg']}" for e in error.errors())
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)
