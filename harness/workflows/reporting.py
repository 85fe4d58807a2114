"""Keeping track of where a study's reports are written."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from harness.data.erasure import custody
from harness.runtime.study_lock import perform
from harness.store.archive import is_archive
from harness.study.folder import Study
from harness.study.operations.custody import RecordReport


@contextmanager
def recorded_report(sources: Iterable[Path], out: Path) -> Iterator[None]:
    """Each study notes the folder, and no erasure goes ahead while the report is being made."""
    folders = {source.resolve() for source in sources if source.is_dir() and not is_archive(source)}
    with ExitStack() as stack:
        for folder in sorted(folders):
            study = stack.enter_context(closing(Study(folder)))
            copy = {"use": "report", "folder": str(out.resolve())}
            if all(event.data != copy for event in study.roll.of_kind("copied")):
                perform(folder, RecordReport(out=copy["folder"]))
            stack.enter_context(custody(study))
        yield
