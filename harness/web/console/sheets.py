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
from harness.results.payments import bulk_bonuses
from harness.results.ratings import human_ratings
from harness.results.worker import aside
from harness.runtime.live import Live
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operations.blind_rating import SetAnchors
from harness.study.operations.custody import Export
from harness.study.operations.enrolment import Enroll
from harness.study.operations.payments import GetPayments
from harness.study.operations.rating import Rate, TextsToRate
from harness.study.roster import Person, read_roster
from harness.web.workstation.pages import Download, spreadsheet
from scenarios.engine.refusals import Refused
from scoring.ratings.raters import Text
from scoring.ratings.sheet import COLUMNS, read_sheet, sheet_rows


class SheetRows(BaseModel):
    columns: list[str]
    rows: list[list[str | float | None]]


# It only names the file in messages, and tells its format.
Name = Annotated[Path, Query(alias="name")]


def sheet_routes(live: Live, caller_of: Callable[[Request], Awaitable[Caller]]) -> APIRouter:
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

    @routes.get("/bonuses")
    async def bonuses(caller: Who) -> Response:
        owed = await live.operate(caller, GetPayments())
        return Response(bulk_bonuses(owed), media_type="text/csv")

    @routes.get("/rating")
    async def rating_sheet(caller: Who) -> Response:
        TextsToRate.permit(caller)
        # Other staff hand the sheet on, and it must not come back under their name.
        rater = caller.holder if caller.role == "rater" else ""
        return await to_thread(_blank_sheet, await aside(live, scrubbed_texts), rater)

    @routes.post("/rating")
    async def rated_sheet(caller: Who, name: Name, request: Request) -> int:
        Rate.permit(caller)
        content, texts = await request.body(), await TextsToRate().texts(live, caller)
        rater = caller.holder if caller.role == "rater" else None
        marks = await to_thread(read_sheet, name, texts, rater, content)
        await live.operate(caller, Rate.model_validate({"marks": [m._asdict() for m in marks]}))
        return len(marks)

    @routes.get("/anchors")
    async def anchor_sheet(caller: Who) -> Response:
        SetAnchors.permit(caller)
        return await to_thread(_marked_sheet, await aside(live, scrubbed_texts), live.study)

    @routes.post("/anchors")
    async def anchors(caller: Who, name: Name, request: Request) -> Any:
        SetAnchors.permit(caller)
        found = await to_thread(read_anchors, name, await request.body())
        return await live.operate(caller, SetAnchors(anchors=found))

    @routes.post("/export")
    async def export(caller: Who, identified: bool = False) -> Response:
        copies = await live.operate(caller, Export(identified=identified))
        zipped = await to_thread(_zipped, Path(copies.folders["export"]))
        return Response(zipped, media_type="application/zip")

    return routes


def _blank_sheet(texts: list[tuple[Text, str]], rater: str) -> Response:
    bodies = dict(texts)
    return spreadsheet(Download(COLUMNS, sheet_rows(bodies, rater, bodies)))


def _marked_sheet(texts: list[tuple[Text, str]], study: Study) -> Response:
    rows = marked_rows(texts, human_ratings(study))
    if not rows:
        raise Refused("no text has been rated in full yet")
    return spreadsheet(Download(COLUMNS, rows))


def _zipped(folder: Path) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder.parent))
    return packed.getvalue()
