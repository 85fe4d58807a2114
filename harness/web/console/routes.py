"""The console's page, and the staff operations by cookie. The REST API takes no cookie."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Body, Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from harness.results.timeline import moment
from harness.runtime.service import Service
from harness.study.access import Caller
from harness.study.folder import Study
from harness.web.console.reports import report_routes
from harness.web.console.sheets import sheet_routes
from harness.web.console.signing_in import HOME, Gate
from harness.web.files import serve_files
from harness.web.headers import HEADERS
from harness.web.workstation.markup import from_html, from_markdown
from harness.web.workstation.pages import as_json
from harness.workflows.operations.timeline import ViewMoment
from harness.workflows.staff import operations
from scenarios.engine.names import named
from scenarios.engine.refusals import NotFound, checked

HERE = Path(__file__).parent
POLICY = "Content-Security-Policy"


class DrawMoment(ViewMoment):
    def read(self, study: Study, caller: Caller) -> Any:
        """The moment as the workstation shows it: with markup, and with names in place of ids."""
        view = self.view(study)
        found = moment(view, self.mail, self.page)
        shown = msgspec.to_builtins(found)
        if found.message and found.message.html:
            shown["message"]["html"] = from_html(found.message.html)
        if found.page:
            shown["page"]["html"] = from_markdown(found.page.body)
            for table, drawn in zip(found.page.tables, shown["page"]["tables"], strict=True):
                drawn["rows"] = [
                    [named(view, *cell) for cell in zip(table.columns, row, strict=True)]
                    for row in table.rows
                ]
        return shown


def add_routes(app: FastAPI, service: Service) -> None:
    page = (HERE / "page.html").read_bytes()
    by_name = operations()
    gate = Gate(service)
    serve_files(app, f"{HOME}static", HERE / "static")
    routes = APIRouter(prefix=HOME.rstrip("/"), include_in_schema=False)
    Who = Annotated[Caller, Depends(gate.by_cookie)]

    # Opening a link changes nothing: the page's script signs in, then takes it off the address.
    @app.get("/c/{token}", include_in_schema=False)
    @routes.get("/")
    async def console() -> Response:
        return HTMLResponse(page, headers={POLICY: f"{HEADERS[POLICY]}; frame-src 'self'"})

    @routes.post("/sign-in")
    async def sign_in(request: Request, token: Annotated[str, Body(embed=True)]) -> Response:
        return await gate.sign_in(request, token)

    @routes.post("/sign-out")
    async def sign_out(request: Request) -> Response:
        return gate.sign_out(request)

    @routes.get("/me")
    async def me(caller: Who) -> dict[str, Any]:
        may = [name for name, each in by_name.items() if caller.role in each.spec.roles]
        study = service.config.name
        return {"name": caller.holder, "role": caller.role, "study": study, "may": may}

    @routes.post("/operations/{name}")
    async def operate(caller: Who, name: str, request: Request) -> Response:
        if name not in by_name:
            raise NotFound(f"there is no operation {name!r}")
        by_name[name].permit(caller)
        given = checked(by_name[name].model_validate_json, await request.body())
        return as_json(await service.operate(caller, given, request.headers.get("idempotency-key")))

    @routes.post("/moment")
    async def screen(caller: Who, asked: DrawMoment) -> Response:
        return as_json(await service.operate(caller, asked))

    routes.include_router(sheet_routes(service, gate.by_cookie))
    routes.include_router(report_routes(service, gate.by_cookie))
    app.include_router(routes)
    app.include_router(report_routes(service, gate.by_header), prefix="/api/v1")
