"""Declaring a route to FastAPI from the model that defines an action or an operation."""

import inspect
import re
from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Body, Header, Path, Query, Request, Response, Security
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, create_model
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

Endpoint = Callable[[Request], Coroutine[Any, Any, Response]]
ERRORS = {
    401: "The token is missing, wrong or revoked.",
    403: "The role or the condition does not allow it.",
    404: "No such record, message or page.",
    409: "Not now: no session is running, for instance.",
    413: "The request is too large.",
    422: "An argument is wrong; `detail` says which and why.",
    429: "Too many requests; try again after Retry-After.",
    503: "The write was not confirmed. Retry with the same Idempotency-Key.",
}
KEY = Header(
    description="A retry with the same key acts once and gets the first reply.", max_length=200
)
NO_MATCH: tuple[Match, Scope] = Match.NONE, {}
BEARER = Security(HTTPBearer(scheme_name="token"))


class ErrorReply(msgspec.Struct):
    detail: str


class SelfReadingRoute(APIRoute):
    """Its endpoint reads the request itself, so that the token is checked before the body is
    read and the path's values go into the same model. The signature gives the schema."""

    def __init__(self, *given: Any, **named: Any):
        super().__init__(*given, **named)
        # FastAPI's own would read the arguments, and prepare for dependencies.
        self.app = self._respond

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self.endpoint(Request(scope, receive))
        await response(scope, receive, send)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # FastAPI passes quickly over the routes of its own class only, and there are a hundred.
        return super().matches(scope) if self._start in scope["path"] else NO_MATCH

    @cached_property
    def _start(self) -> str:
        return self.path.partition("{")[0]


def declare(
    router: APIRouter, route: str, name: str, model: type[BaseModel], result: Any, serve: Endpoint
) -> None:
    """`route` is a method and a path, such as `GET /mail/{id}`."""
    method, path = route.split()
    serve.__signature__ = _signature(method, path, model)  # type: ignore[attr-defined]
    problem = _content(ErrorReply)
    errors: dict[int | str, Any] = {
        code: {"description": why} | problem for code, why in ERRORS.items()
    }
    router.add_api_route(
        path,
        serve,
        methods=[method],
        name=name,
        operation_id=name,
        description=inspect.getdoc(model),
        tags=["staff" if "/staff/" in path else "actions"],
        dependencies=[BEARER],
        responses={200: _content(result), **errors},
        route_class_override=SelfReadingRoute,
    )


def _signature(method: str, path: str, model: type[BaseModel]) -> inspect.Signature:
    in_path = re.findall(r"{(\w+)}", path)
    types: dict[str, Any] = {name: Annotated[str, Path()] for name in in_path}
    rest: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in model.model_fields.items()
        if name not in in_path
    }
    if in_path:
        model = create_model(model.__name__, __config__=model.model_config, **rest)
    if method not in ("GET", "DELETE"):
        types["arguments"] = Annotated[model, Body()]
    elif rest:
        types["arguments"] = Annotated[model, Query()]
    named = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter(name, named, annotation=each) for name, each in types.items()]
    if method != "GET":
        key = Annotated[str, KEY]
        parameters.append(inspect.Parameter("idempotency_key", named, default="", annotation=key))
    return inspect.Signature(parameters)


def _content(result: Any) -> dict[str, Any]:
    """Results are msgspec types, which FastAPI cannot describe."""
    schema = msgspec.json.schema(result)
    named = schema.pop("$defs", {})

    def inlined(part: Any) -> Any:
        if isinstance(part, list):
            return [*map(inlined, part)]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inlined(named[part["$ref"].rpartition("/")[2]])
        return {key: inlined(value) for key, value in part.items()}

    return {"content": {"application/json": {"schema": inlined(schema)}}}
