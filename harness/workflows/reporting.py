"""Keeping track of where a study's reports are written."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from harness.data.erasure import copy_lock
from harness.store.archive import is_archive
from harness.study.events import Copied
from harness.study.folder import Study
from harness.workflows.operations.custody import RecordReport
from harness.workflows.staff import perform


@contextmanager
def recorded_report(sources: Iterable[Path], out: Path) -> Iterator[None]:
    """Each study notes the folder, and no erasure goes ahead while the report is being made."""
    folders = {source.resolve() for source in sources if source.is_dir() and not is_archive(source)}
    with ExitStack() as stack:
        for folder in sorted(folders):
            study = stack.enter_context(closing(Study(folder)))
            known = {event.folder for event in study.state.all(Copied) if event.use == "report"}
            if str(out.resolve()) not in known:
                perform(folder, RecordReport(out=str(out.resolve())))
            stack.enter_context(copy_lock(study))
        yield
