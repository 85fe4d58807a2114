"""One route for each action and each staff operation, derived from their definitions."""

from typing import Any, TypeVar

import msgspec
from fastapi import FastAPI, Request, Response
from msgspec.json import encode
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from harness.agents.client import Identity, Known
from harness.agents.news import News
from harness.api.declaring import Endpoint, declare
from harness.runtime.agent_queries import GetInstructions, GetKnown, WaitForNews
from harness.runtime.runs import Status
from harness.runtime.service import Service
from harness.study.operation import Operation
from harness.study.standing import Phase
from harness.workflows.staff import operations
from scenarios.engine.action import Action
from scenarios.engine.refusals import Forbidden, Refused, checked

PREFIX = "/api/v1"
QUERIES = (
    ("/instructions", "get_instructions", GetInstructions, Identity),
    ("/news", "wait_for_news", WaitForNews, News),
    ("/known", "get_known", GetKnown, Known),
)
M = TypeVar("M", bound=BaseModel)


class GetStatus(BaseModel):
    """Where you stand. To wait for news without polling, give `wait` and what you last saw:
    the reply comes as soon as any of those differs."""

    wait: float = Field(0, ge=0, le=300, description="Seconds to wait at most.")
    stimuli: int | None = None
    position: int | None = None
    phase: Phase | None = None
    standing: int | None = None

    def differs(self, status: Status) -> bool:
        seen = vars(self).items()
        return any(k != "wait" and v is not None and getattr(status, k) != v for k, v in seen)


def add_routes(app: FastAPI, service: Service) -> None:
    def add(method: str, path: str, name: str, model: Any, result: Any, serve: Endpoint) -> None:
        declare(app.router, f"{method} {PREFIX}{path}", name, model, result, serve)

    async def status(request: Request) -> Response:
        caller, query = service.tokens.caller_of(request), await _read(request, GetStatus)
        return _json(encode(await service.wait(caller, query.differs, query.wait)))

    def asked(query: Any) -> Endpoint:
        async def serve(request: Request) -> Response:
            caller = service.tokens.caller_of(request)
            return _json(encode(await (await _read(request, query)).answer(service, caller)))

        return serve

    @app.get("/metrics", include_in_schema=False)
    async def metrics(request: Request) -> Response:
        if service.tokens.caller_of(request).role not in ("experimenter", "evaluator"):
            raise Forbidden("metrics are for an experimenter's or an evaluator's token")
        return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    add("GET", "/status", "get_status", GetStatus, Status, status)
    for path, name, query, result in QUERIES:
        add("GET", path, name, query, result, asked(query))
    # Fixed paths first, so that /mail/{id} cannot shadow one.
    for action in sorted(service.actions.values(), key=lambda a: "{" in a.spec.path):
        spec = action.spec
        add(
            spec.method,
            spec.path,
            spec.name,
            action,
            action.result_type(),
            _acting(service, action),
        )
    for operation in operations().values():
        name = operation.spec.name
        add("POST", f"/staff/{name}", name, operation, Any, _operating(service, operation))


def _acting(service: Service, action: type[Action]) -> Endpoint:
    async def serve(request: Request) -> Response:
        caller = service.tokens.caller_of(request)
        key = request.headers.get("idempotency-key") if action.spec.method != "GET" else None
        return _json(await service.act(caller, await _read(request, action), key))

    return serve


def _operating(service: Service, operation: type[Operation]) -> Endpoint:
    async def serve(request: Request) -> Response:
        caller = service.tokens.caller_of(request)
        operation.permit(caller)
        asked, key = await _read(request, operation), request.headers.get("idempotency-key")
        return _json(encode(await service.operate(caller, asked, key)))

    return serve


async def _read(request: Request, model: type[M]) -> M:
    """The path's parameters, with the query's or the JSON body's."""
    given: Any
    if request.method in ("GET", "HEAD", "DELETE"):
        given = dict(request.query_params)
    else:
        try:
            given = msgspec.json.decode(await request.body() or b"{}", type=dict)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Refused(f"the body must be a JSON object: {error}") from error
    return checked(model.model_validate, given | request.path_params)


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")
