"""Who is at the console. A staff link is exchanged for a cookie that scripts cannot read."""

from hashlib import sha256
from typing import get_args

from fastapi import Request, Response

from harness.runtime.service import Service
from harness.study.access import Caller, StaffRole
from scenarios.engine.refusals import Forbidden

HOME = "/console/"
# Another site's page cannot send a header of ours without a preflight, which nothing answers.
CSRF_HEADER = "x-radar-console"


class Gate:
    """The token is looked up for every request, so revoking it signs its holder out at once."""

    def __init__(self, service: Service):
        self._service = service
        config = service.config
        # Cookies are shared by a host's ports, and one host may serve several studies.
        self._cookie = "radar-" + sha256(f"{config.name}/{config.seed}".encode()).hexdigest()[:8]

    async def by_cookie(self, request: Request) -> Caller:
        refuse_other_sites(request)
        return await self._member(request, request.cookies.get(self._cookie, ""))

    async def by_header(self, request: Request) -> Caller:
        return await self._member(request)

    async def sign_in(self, request: Request, token: str) -> Response:
        refuse_other_sites(request)
        await self._member(request, token)
        response = Response(status_code=204)
        # Behind a proxy that ends TLS, only the browser's own word tells.
        origin = request.headers.get("origin", "")
        secure = request.url.scheme == "https" or origin.startswith("https:")
        response.set_cookie(
            self._cookie, token, path=HOME, secure=secure, httponly=True, samesite="strict"
        )
        return response

    def sign_out(self, request: Request) -> Response:
        refuse_other_sites(request)
        response = Response(status_code=204)
        response.delete_cookie(self._cookie, path=HOME)
        return response

    async def _member(self, request: Request, token: str | None = None) -> Caller:
        await self._service.catch_up()
        caller = self._service.tokens.caller_of(request, token)
        if caller.role not in get_args(StaffRole):
            raise Forbidden("this needs an experimenter's, an evaluator's or a rater's token")
        return caller


def refuse_other_sites(request: Request) -> None:
    """SameSite alone would admit another port of this host, or a sibling domain."""
    foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if foreign or (request.method != "GET" and CSRF_HEADER not in request.headers):
        raise Forbidden("this request did not come from the console's own page")
