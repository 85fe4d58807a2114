"""The page at a subject's link, and the views that it draws from.

Whatever changes anything goes through the REST actions. A view is logged only where it stands
for something that the subject did: opening a message or a page, or searching.
"""

from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from harness.runtime.service import Service
from harness.web.files import serve_files
from harness.web.workstation import desk, lobby, mail, pages, records
from harness.web.workstation.pages import as_json
from harness.web.workstation.replies import reply_routes
from harness.web.workstation.screen import Screen
from scenarios.domain import DomainPage, Download, find_domain, installed_domains
from scenarios.engine.refusals import NotFound
from scenarios.engine.views import View

HERE = Path(__file__).parent
# One that was dropped is made again.
MOST_DOMAIN_PAGES = 500


def add_routes(app: FastAPI, service: Service) -> None:
    page = (HERE / "page.html").read_bytes()
    joining = (HERE / "join.html").read_text(encoding="utf-8")
    serve_files(app, "/workstation/static", HERE / "static")
    for domain in installed_domains():
        if domain.page:
            serve_files(app, f"/workstation/domains/{domain.name}", domain.page.static)
    views = APIRouter(prefix="/workstation/views", include_in_schema=False)

    async def screen_of(request: Request) -> Screen:
        caller = service.tokens.caller_of(request)
        # Refuses staff, whose tokens have no workspace.
        return Screen(service, caller, await service.status(caller))

    At = Annotated[Screen, Depends(screen_of)]

    # The same for every token: the script explains a link that does not work.
    @app.get("/s/{token:path}", include_in_schema=False)
    async def workstation(token: str) -> Response:
        return HTMLResponse(page)

    @app.get("/join/{token:path}", include_in_schema=False)
    async def join(token: str) -> Response:
        return HTMLResponse(joining.format(parameter=escape(service.config.remote.id_parameter)))

    @views.get("/lobby")
    async def lobby_view(screen: At) -> Response:
        return as_json(await service.operate(screen.caller, lobby.GetLobby()))

    @views.get("/desk")
    async def desk_view(screen: At) -> Response:
        whose = {"owner": screen.owner, "session": screen.status.session}
        return as_json(await screen.look(desk.desk) | whose)

    @views.get("/mail")
    async def mail_list(screen: At, query: Annotated[mail.MailQuery, Depends()]) -> Response:
        return as_json(await mail.listing(screen, query))

    @views.get("/mail/{id}")
    async def message(screen: At, id: str) -> Response:
        return as_json(await mail.opened(screen, id))

    @views.get("/threads/{id}")
    async def thread(screen: At, id: str) -> Response:
        return as_json(await screen.look(lambda view: mail.thread(view, id), "mail"))

    @views.get("/addresses")
    async def addresses(screen: At) -> Response:
        return as_json(await screen.look(mail.addresses, "mail", "briefing"))

    @views.get("/pages/{id}")
    async def web_page(screen: At, id: str, log: bool = True) -> Response:
        return as_json(await pages.page(screen, id, log))

    @views.get("/pages/{id}/tables/{number}")
    async def page_table(screen: At, id: str, number: int) -> Response:
        return pages.spreadsheet(await pages.table(screen, id, number))

    @views.get("/tables/{cls}")
    async def record_table(screen: At, cls: str, search: str = "{}", log: bool = True) -> Response:
        return as_json(await records.search(screen, cls, search, log))

    @views.get("/records/{id:path}")
    async def record_page(screen: At, id: str, log: bool = True) -> Response:
        return as_json(await records.record(screen, id, log))

    @views.get("/choices/{cls}")
    async def choices(screen: At, cls: str) -> Response:
        return as_json(await screen.look(lambda view: pages.choices(view, cls), "web", "planner"))

    @lru_cache(maxsize=MOST_DOMAIN_PAGES)
    def domain_page(domain: str | None, subject: str, session: int | None) -> DomainPage:
        if page := find_domain(domain).page:
            return page()
        raise NotFound("this scenario has no planner")

    @views.get("/planner/{path:path}")
    async def planner(screen: At, path: str, request: Request) -> Response:
        def answer(view: View) -> Response:
            page = domain_page(view.domain, screen.status.subject, screen.status.session)
            found = page.answer(view, path, dict(request.query_params))
            return pages.spreadsheet(found) if isinstance(found, Download) else as_json(found)

        return await screen.look(answer, "planner")

    app.include_router(views)
    # Routes are tried in order, and these are called several times a second for each reply.
    app.router.routes[:0] = reply_routes(service)
