"""The FastAPI application, with its limits and its translation of errors."""

from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

from harness.api.index import RouteIndex
from harness.api.limits import limited
from harness.api.routes import PREFIX, add_routes
from harness.runtime.live import Live
from harness.store.logs import Unavailable
from harness.study.access import TooMany, Unauthorised
from ontology.files.errors import InputError
from scenarios.engine.action import Forbidden, NotFound, NotNow

RETRY = {"Retry-After": "1"}
STATUS = {
    Unauthorised: 401,
    Forbidden: 403,
    NotFound: 404,
    NotNow: 409,
    TooMany: 429,
    Unavailable: 503,
}
EXPLAINED = (InputError, Unavailable, RequestValidationError)


class App(FastAPI):
    """Serves the API's own routes directly: they need none of the layers that the pages use."""

    def __init__(self) -> None:
        # FastAPI's own documentation pages load scripts from a CDN.
        super().__init__(
            title="radar-harness", version=version("radar-harness"), docs_url=None, redoc_url=None
        )
        self.index = RouteIndex(PREFIX)
        self.router.routes.insert(0, self.index)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        receive = limited(scope, receive)
        match, found = self.index.matches(scope)
        if match is not Match.FULL:
            await super().__call__(scope, receive, send)
            return
        scope.update(found)
        request = Request(scope, receive)
        try:
            response = await found["endpoint"](request)
        except EXPLAINED as error:
            response = await _explain(request, error)
        except HTTPException as error:
            response = await http_exception_handler(request, error)
        except ClientDisconnect:
            return
        await response(scope, receive, send)


def create_app(live: Live) -> FastAPI:
    app = App()
    for error in EXPLAINED:
        app.add_exception_handler(error, _explain)
    add_routes(app, app.index, live)

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    return app


async def _explain(request: Request, error: Exception) -> JSONResponse:
    status = next((code for kind, code in STATUS.items() if isinstance(error, kind)), 422)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: RETRY, 503: RETRY}.get(status)
    detail = str(error)
    if isinstance(error, RequestValidationError):
        detail = "; ".join(f"{e['loc'][-1]}: {e['msg']}" for e in error.errors())
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)
