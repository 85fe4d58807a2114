"""Archives, exports and erasure. Each copy is recorded first, so that an erasure finds it."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from harness.data.erasure import erase_everywhere, tombstone
from harness.data.traces import Swept
from harness.results.worker import aside
from harness.store.archive import remove
from harness.store.logs import Write
from harness.study.access import OWNER, Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from harness.study.session_events import changing
from ontology.files.errors import InputError, from_system
from scenarios.engine.refusals import Forbidden, NotNow, Refused
from scenarios.format.folder import require_empty

if TYPE_CHECKING:
    from harness.runtime.live import Live


class Copies(Struct, frozen=True):
    # Folders on the server, by use: archive, analysis, export or report.
    folders: dict[str, str]


class Copying(Operation):
    out: str | None = None
    """Where to write. Only the command line may choose."""

    def folder(self, study: Study, caller: Caller, given: str | None, use: str) -> Path:
        """The folder that the copies for this use go in."""
        if given and caller != OWNER:
            raise Forbidden("only the command line may choose a folder on the server")
        home = study.folder.resolve()
        usual = study.config.archives or (f"../{home.name}-archives",) * 2
        return (home / (given or usual[use != "archive"])).resolve()

    def fresh(self, study: Study, parent: Path, use: str) -> Path:
        """The study log's length tells apart two that are made in one second."""
        return parent / f"{use}-{time.strftime('%Y%m%d-%H%M%S')}-{study.head.length + 1}"

    async def declare(self, live: "Live", caller: Caller, folders: dict[str, Path]) -> Copies:
        entries = [("copied", {"use": use, "folder": str(path)}) for use, path in folders.items()]
        await live.record(caller, self.spec.name, entries)
        return Copies({use: str(path) for use, path in folders.items()})

    async def make(
        self, live: "Live", copies: Copies, work: Callable[..., None], *arguments: object
    ) -> Copies:
        try:
            await aside(live, work, *arguments)
        except (OSError, InputError) as error:
            # A killed process cannot clear up, and an erasure can only edit a whole archive.
            for use, path in copies.folders.items():
                if isinstance(error, NotNow) and use != "export" and Path(path).exists():
                    await asyncio.to_thread(remove, Path(path))
            failed = [("copy_failed", {"folder": path}) for path in copies.folders.values()]
            await live.in_turn(partial(live.record, None, self.spec.name, failed))
            cause = from_system(error) if isinstance(error, OSError) else error
            raise Refused(str(cause)) from error
        return copies


@operation("experimenter")
class Archive(Copying):
    """Write two verified, read-only copies: one for the archive and one for analysis."""

    analysis: str | None = None
    """Where to write the second, if not beside the first."""

    async def run(self, live: "Live", caller: Caller) -> Copies:
        study, folders = live.study, {}
        for use, given in (("archive", self.out), ("analysis", self.analysis or self.out)):
            folders[use] = self.fresh(study, self.folder(study, caller, given, use), use)
            if folders[use].is_relative_to(study.folder.resolve()):
                raise Refused("a copy must lie outside the study's folder")
        return await self.declare(live, caller, folders)

    async def finish(self, live: "Live", result: Copies) -> Copies:
        from harness.data.copies import archive

        folders = {use: Path(path) for use, path in result.folders.items()}
        return await self.make(live, result, archive, folders)


@operation("experimenter", "evaluator")
class Export(Copying):
    """Write events, scores, OWL outputs and a data dictionary, with names scrubbed."""

    identified: bool = False
    """Scrub nothing, and add people.csv. For experimenters only."""

    async def run(self, live: "Live", caller: Caller) -> Copies:
        if self.identified and caller.role != "experimenter":
            raise Forbidden("only an experimenter may export who the subjects are")
        study = live.study
        folder = self.folder(study, caller, self.out, "export")
        folder = folder if self.out else self.fresh(study, folder, "export")
        # An erasure edits whatever is in the folder, so it must hold nothing but the export.
        same = {"use": "export", "folder": str(folder)}
        if all(event.data != same for event in study.roll.of_kind("copied")):
            require_empty(folder)
        return await self.declare(live, caller, {"export": folder})

    async def finish(self, live: "Live", result: Copies) -> Copies:
        from harness.data.export import export

        out = Path(result.folders["export"])
        return await self.make(live, result, export, out, self.identified)


@operation("experimenter")
class RecordReport(Copying):
    """Note where `radar report` writes, so that a withdrawal deletes the report."""

    async def run(self, live: "Live", caller: Caller) -> Copies:
        study = live.study
        folder = (
            self.folder(study, caller, self.out, "report") if self.out else study.folder / "report"
        )
        return await self.declare(live, caller, {"report": folder.resolve()})


@operation("experimenter")
class Withdraw(Operation):
    """Erase a subject from the study and its recorded copies, for good. A tombstone remains."""

    # Nothing that is wrong with the settings may stand in the way of an erasure.
    amends: ClassVar[bool] = True
    subject: str

    async def run(self, live: "Live", caller: Caller) -> None:
        subject, write = live.study.roll.subject(self.subject), Write()
        if subject.status != "withdrawn":
            stones = await asyncio.to_thread(tombstone, live.study, subject.id, write)
            entries = [*changing(live, [subject], "ended"), *stones]
            await live.record(caller, self.spec.name, entries, write)

    async def finish(self, live: "Live", result: None) -> Swept:
        await live.release(self.subject)
        return await aside(live, erase_everywhere, self.subject)
