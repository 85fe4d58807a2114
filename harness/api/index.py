"""Finding a route by the first part of its path, where FastAPI would try each in turn."""

from typing import Any

from starlette.routing import BaseRoute, Match, NoMatchFound, Route
from starlette.types import Receive, Scope, Send


class RouteIndex(BaseRoute):
    def __init__(self, prefix: str):
        self._start = len(prefix) + 1
        self._routes: dict[str, list[Route]] = {}

    def add(self, route: Route) -> None:
        self._routes.setdefault(self._first_part(route.path), []).append(route)

    def _first_part(self, path: str) -> str:
        return path[self._start :].partition("/")[0]

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        found: tuple[Match, Scope] = Match.NONE, {}
        for route in self._routes.get(self._first_part(scope["path"]), ()):
            match, more = route.matches(scope)
            if match.value > found[0].value:
                found = match, {**more, "indexed_route": route}
            if match is Match.FULL:
                break
        return found

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await scope["indexed_route"].handle(scope, receive, send)

    def url_path_for(self, name: str, /, **parameters: Any) -> Any:
        raise NoMatchFound(name, parameters)
