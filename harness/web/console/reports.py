"""Reports of the study as it stands, for the console's cookie and for the API's tokens."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from harness.runtime.service import Service
from harness.study.access import Caller
from harness.study.folder import Study
from harness.web.workstation.pages import Download, spreadsheet
from harness.workflows.operations.results import GetAudit, GetScores

Report = Literal["quicklook.html", "report.html"]
# A report is one file with its styles inside. It quotes subjects, so it may run no script.
PAGE = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Csv(Response):
    media_type = "text/csv"


def report_routes(service: Service, caller_of: Callable[[Request], Awaitable[Caller]]) -> APIRouter:
    routes = APIRouter(prefix="/reports", tags=["reports"])
    Who = Annotated[Caller, Depends(caller_of)]
    secured = {"security": [{"token": list[str]()}]}
    get = partial(routes.get, openapi_extra=secured, response_class=HTMLResponse)

    @get("/scores.csv", operation_id="get_score_sheet", response_class=Csv)
    async def scores(caller: Who) -> Response:
        """The score table, as `radar score` writes it."""
        table = await service.operate(caller, GetScores())
        rows = ([row.get(name) for name in table.columns] for row in table.rows)
        return await to_thread.run_sync(spreadsheet, Download(table.columns, rows))

    @get("/audits/{subject}", operation_id="get_audit_page")
    async def audit_of(caller: Who, subject: str) -> HTMLResponse:
        """A subject's score as a page, down to each leaf's evidence."""
        return HTMLResponse(await service.operate(caller, AuditPage(subject=subject)), headers=PAGE)

    @get("/{name}", operation_id="get_report")
    async def report(caller: Who, name: Report) -> HTMLResponse:
        """The Quick Look or the full report: estimates but no verdict while the study runs."""
        return HTMLResponse(await service.operate(caller, ReportPage(name=name)), headers=PAGE)

    return routes


class AuditPage(GetAudit):
    def read(self, study: Study, caller: Caller) -> Any:
        from harness.reports.audit import audit_page

        found, run = super().read(study, caller), study.run_of(self.subject)
        about = f"{study.config.name}, {run.condition}, {found.status}"
        simulated = study.by_simulated_person(run)
        rater = study.config.rater
        return audit_page(found.root, run.log, about, rater, simulated, found.log, found.names)


class ReportPage(GetScores):
    name: Report

    def read(self, study: Study, caller: Caller) -> Any:
        from harness.reports.studies import evaluation_of
        from harness.reports.writing import quick_look, report_files

        if self.name == "quicklook.html":
            return quick_look([evaluation_of(study.folder, full=False)])
        return report_files([evaluation_of(study.folder)])[self.name]
