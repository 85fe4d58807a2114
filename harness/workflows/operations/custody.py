"""Archives, exports and erasure. Each copy is recorded first, so that an erasure finds it."""

from datetime import datetime
from pathlib import Path
from typing import ClassVar

from msgspec import Struct
from pydantic import Field

from harness.data.erasure import Tombstone, erase_everywhere, tombstone
from harness.data.traces import ErasureReport
from harness.store.archive import remove
from harness.study.access import OWNER, Caller
from harness.study.events import Copied, CopyFailed, StudyEvent
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.session_events import change
from scenarios.engine.refusals import Forbidden, Refused
from scenarios.format.folder import require_empty


class Copies(Struct, frozen=True):
    # Folders on the server, by use: archive, analysis, export or report.
    folders: dict[str, str]


class Copying(Operation):
    """Its `read` gives the folders to write, by use."""

    quick: ClassVar[tuple[str, ...]] = ("read",)
    out: str | None = None
    """Where to write. Only the command line may choose."""

    def folder(self, study: Study, caller: Caller, given: str | None, use: str) -> Path:
        """The folder that the copies for this use go in."""
        if given and caller != OWNER:
            raise Forbidden("only the command line may choose a folder on the server")
        home = study.folder.resolve()
        usual = study.config.archives or (f"../{home.name}-archives",) * 2
        return (home / (given or usual[use != "archive"])).resolve()

    def decide(self, turn: StudyTurn) -> None:
        # The study log's length tells apart two that are made in one second.
        when = f"{datetime.fromtimestamp(turn.now):%Y%m%d-%H%M%S}-{len(turn.state.events) + 1}"
        for use, (folder, exact) in turn.found.items():
            turn.emit(Copied(use, str(folder if exact else folder / f"{use}-{when}")))

    def reply(self, turn: StudyTurn) -> Copies:
        return Copies({event.use: event.folder for event in turn.emitted(Copied)})

    def give_up(self, reply: Copies) -> list[StudyEvent]:
        return [CopyFailed(folder) for folder in reply.folders.values()]


@operation("experimenter")
class Archive(Copying):
    """Write two verified, read-only copies: one for the archive and one for analysis."""

    analysis: str | None = None
    """Where to write the second, if not beside the first."""

    def read(self, study: Study, caller: Caller) -> dict[str, tuple[Path, bool]]:
        given = {"archive": self.out, "analysis": self.analysis or self.out}
        folders = {use: self.folder(study, caller, given[use], use) for use in given}
        if any(folder.is_relative_to(study.folder.resolve()) for folder in folders.values()):
            raise Refused("a copy must lie outside the study's folder")
        return {use: (folder, False) for use, folder in folders.items()}

    def finish(self, study: Study, reply: Copies) -> Copies:
        from harness.data.copies import archive

        folders = {use: Path(folder) for use, folder in reply.folders.items()}
        # A retry finds them made.
        if not all(folder.exists() for folder in folders.values()):
            archive(study, folders)
        return reply

    def give_up(self, reply: Copies) -> list[StudyEvent]:
        # A killed process cannot clear up, and an erasure can only edit a whole archive.
        for folder in filter(Path.exists, map(Path, reply.folders.values())):
            remove(folder)
        return super().give_up(reply)


@operation("experimenter", "evaluator")
class Export(Copying):
    """Write events, scores, OWL outputs and a data dictionary, with names scrubbed."""

    identified: bool = False
    """Scrub nothing, and add people.csv. For experimenters only."""

    def read(self, study: Study, caller: Caller) -> dict[str, tuple[Path, bool]]:
        if self.identified and caller.role != "experimenter":
            raise Forbidden("only an experimenter may export who the subjects are")
        folder = self.folder(study, caller, self.out, "export")
        earlier = {event.folder for event in study.state.all(Copied) if event.use == "export"}
        # An erasure edits whatever is in the folder, so it must hold nothing but the export.
        if self.out and str(folder) not in earlier:
            require_empty(folder)
        return {"export": (folder, bool(self.out))}

    def finish(self, study: Study, reply: Copies) -> Copies:
        from harness.data.export import export

        export(study, Path(reply.folders["export"]), self.identified)
        return reply


@operation("experimenter")
class RecordReport(Copying):
    """Note where `radar report` writes, so that a withdrawal deletes the report."""

    out: str = Field(min_length=1)

    def read(self, study: Study, caller: Caller) -> dict[str, tuple[Path, bool]]:
        return {"report": (self.folder(study, caller, self.out, "report"), True)}


@operation("experimenter")
class Withdraw(Operation):
    """Erase a subject from the study and its recorded copies, for good. A tombstone remains."""

    # Nothing that is wrong with the settings may stand in the way of an erasure.
    amends: ClassVar[bool] = True
    quick: ClassVar[tuple[str, ...]] = ("read",)
    subject: str

    def read(self, study: Study, caller: Caller) -> Tombstone:
        return tombstone(study, study.state.subject(self.subject).id)

    def decide(self, turn: StudyTurn) -> None:
        if (subject := turn.state.subjects[self.subject]).status != "withdrawn":
            change(turn, [subject], "ended")
            turn.found.set(turn)

    def reply(self, turn: StudyTurn) -> None:
        return None

    def finish(self, study: Study, reply: None) -> ErasureReport:
        return erase_everywhere(study, self.subject)
