"""Progress bars, on standard error so that they stay out of results."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REFRESH_SECONDS = 0.1


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Gives `show(label, done, total)`; each label has a bar."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TaskID

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # With no thread to refresh them, since a process that has threads cannot be forked.
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False) as bars:
        tasks: dict[str, TaskID] = {}
        due = 0.0

        def show(label: str, done: int, total: int) -> None:
            nonlocal due
            if label not in tasks:
                tasks[label] = bars.add_task(label)
            bars.update(tasks[label], completed=done, total=total)
            if done in (0, total) or time.monotonic() > due:
                bars.refresh()
                due = time.monotonic() + REFRESH_SECONDS

        yield show
