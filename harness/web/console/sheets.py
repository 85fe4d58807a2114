"""Files that go into and out of the console. None is ever written on the server for this."""

import io
import zipfile
from asyncio import to_thread
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from harness.results.anchors import marked_rows, read_anchors
from harness.results.blinding import scrubbed_texts
from harness.results.ratings import human_ratings
from harness.results.scores import score_study
from harness.runtime.service import Service
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from harness.study.operations.enrolment import Enroll
from harness.study.roster import Person, read_roster
from harness.web.workstation.pages import Download, spreadsheet
from harness.workflows.operations.custody import Export
from harness.workflows.operations.rating import Rate, TextsToRate
from harness.workflows.operations.rating_queue import SetAnchors
from scenarios.engine.refusals import Refused
from scoring.ratings.sheet import COLUMNS, read_sheet, sheet_rows


class SheetRows(BaseModel):
    columns: list[str]
    rows: list[list[str | int | float | None]]


# It only names the file in messages, and tells its format.
Name = Annotated[Path, Query(alias="name")]


def sheet_routes(service: Service, caller_of: Callable[[Request], Awaitable[Caller]]) -> APIRouter:
    routes = APIRouter(prefix="/sheets")
    Who = Annotated[Caller, Depends(caller_of)]

    @routes.post("/roster")
    async def roster(caller: Who, name: Name, request: Request) -> list[Person]:
        """Who would be enrolled, to be looked over first."""
        Enroll.permit(caller)
        return await to_thread(read_roster, name, await request.body())

    @routes.post("/table")
    async def table(caller: Who, shown: SheetRows) -> Response:
        """A table on the page, through the writer that keeps a formula text."""
        return await to_thread(spreadsheet, Download(shown.columns, shown.rows))

    @routes.get("/rating")
    async def rating_sheet(caller: Who) -> Response:
        return await to_thread(spreadsheet, await service.operate(caller, BlankSheet()))

    @routes.post("/rating")
    async def rated_sheet(caller: Who, name: Name, request: Request) -> int:
        Rate.permit(caller)
        marks = await service.operate(caller, ReadSheet(name=name, content=await request.body()))
        await service.operate(caller, Rate.model_validate({"marks": [m._asdict() for m in marks]}))
        return len(marks)

    @routes.get("/anchors")
    async def anchor_sheet(caller: Who) -> Response:
        return await to_thread(spreadsheet, await service.operate(caller, MarkedSheet()))

    @routes.post("/anchors")
    async def anchors(caller: Who, name: Name, request: Request) -> Any:
        SetAnchors.permit(caller)
        found = await to_thread(read_anchors, name, await request.body())
        return await service.operate(caller, SetAnchors(anchors=found))

    @routes.post("/export")
    async def export(caller: Who, identified: bool = False) -> Response:
        copies = await service.operate(caller, Export(identified=identified))
        zipped = await to_thread(_zipped, Path(copies.folders["export"]))
        return Response(zipped, media_type="application/zip")

    return routes


class BlankSheet(TextsToRate):
    def read(self, study: Study, caller: Caller) -> Any:
        # Other staff hand the sheet on, and it must not come back under their name.
        rater, bodies = caller.holder if caller.role == "rater" else "", dict(scrubbed_texts(study))
        return Download(COLUMNS, list(sheet_rows(bodies, rater, bodies)))


class ReadSheet(TextsToRate):
    name: Path
    content: bytes

    def read(self, study: Study, caller: Caller) -> Any:
        rater = caller.holder if caller.role == "rater" else None
        return read_sheet(self.name, score_study(study).texts(), rater, self.content)


@operation("experimenter", "evaluator")
class MarkedSheet(Operation):
    def read(self, study: Study, caller: Caller) -> Download:
        if not (rows := marked_rows(scrubbed_texts(study), human_ratings(study))):
            raise Refused("no text has been rated in full yet")
        return Download(COLUMNS, rows)


def _zipped(folder: Path) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder.parent))
    return packed.getvalue()
