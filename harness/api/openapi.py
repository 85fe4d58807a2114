"""The OpenAPI document for the routes that derive from actions and operations."""

import inspect
import re
from typing import Any, NamedTuple

import msgspec
from fastapi import FastAPI
from pydantic import BaseModel

ERRORS = {
    "401": "The token is missing, wrong or revoked.",
    "403": "The role or the condition does not allow it.",
    "404": "No such record, message or page.",
    "409": "Not now: no session is running, for instance.",
    "413": "The request is too large.",
    "422": "An argument is wrong; `detail` says which and why.",
    "429": "Too many requests; try again after Retry-After.",
    "503": "The write was not confirmed. Retry with the same Idempotency-Key.",
}
ERROR = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}
KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A retry with the same key acts once and gets the first reply.",
    "schema": {"type": "string", "maxLength": 200},
}
REFERENCE = "#/components/schemas/"


class Route(NamedTuple):
    method: str
    path: str
    name: str
    model: type[BaseModel]
    result: Any


class Description:
    """Adds routes to the document that FastAPI makes, when it is first asked for."""

    def __init__(self, app: FastAPI):
        self._routes: list[Route] = []
        self._app = app
        self._fastapi_document = app.openapi
        app.openapi = self._document  # type: ignore[method-assign]

    def add(self, method: str, path: str, name: str, model: type[BaseModel], result: Any) -> None:
        self._routes.append(Route(method, path, name, model, result))

    def _document(self) -> dict[str, Any]:
        if self._app.openapi_schema:
            return self._app.openapi_schema
        document = self._fastapi_document()
        components = document.setdefault("components", {})
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        results, shared = msgspec.json.schema_components(
            [route.result for route in self._routes], ref_template=REFERENCE + "{name}Result"
        )
        schemas = components.setdefault("schemas", {})
        schemas |= {f"{name}Result": schema for name, schema in shared.items()}
        for route, result in zip(self._routes, results, strict=True):
            arguments = route.model.model_json_schema(ref_template=REFERENCE + "{model}")
            schemas |= arguments.pop("$defs", {})
            methods = document["paths"].setdefault(route.path, {})
            methods[route.method.lower()] = _operation(route, arguments, result)
        return document


def _operation(route: Route, arguments: dict[str, Any], result: Any) -> dict[str, Any]:
    in_path = re.findall(r"{(\w+)}", route.path)
    in_query = route.method in ("GET", "DELETE")
    staff = "/staff/" in route.path
    required = arguments.get("required", [])
    parameters: list[dict[str, Any]] = [
        {
            "name": name,
            "in": "path" if name in in_path else "query",
            "required": name in required,
            "schema": arguments["properties"].pop(name),
        }
        for name in list(arguments.get("properties", ()))
        if in_query or name in in_path
    ]
    arguments["required"] = [name for name in required if name not in in_path]
    errors = {code: {"description": why, **_holding(ERROR)} for code, why in ERRORS.items()}
    return {
        "operationId": route.name,
        "description": inspect.getdoc(route.model),
        "tags": ["staff" if staff else "actions"],
        "security": [{"token": []}],
        "parameters": parameters + ([] if staff or route.method == "GET" else [KEY]),
        **({} if in_query else {"requestBody": _holding(arguments)}),
        "responses": {"200": {"description": "Done.", **_holding(result)}, **errors},
    }


def _holding(schema: Any) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
