"""Writing several files so that a failure leaves the earlier ones as they were."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

DRAFT = ".radar-draft"


@contextmanager
def replacing(out: Path, outdated: Iterable[Path] = ()) -> Iterator[Path]:
    """Gives an empty folder to write in. Once that has gone well, its files take their places in
    `out`, and the `outdated` ones go. Other files in `out` are left alone."""
    draft = out / DRAFT
    # A process that was killed leaves one behind.
    shutil.rmtree(draft, ignore_errors=True)
    new, old = draft / "new", draft / "old"
    new.mkdir(parents=True)
    old.mkdir()
    try:
        yield new
        written = {out / p.relative_to(new): p for p in new.rglob("*") if p.is_file()}
        leaving = [path for path in {*outdated, *written} if path.is_file()]
        moves = [(path, old / str(number)) for number, path in enumerate(leaving)]
        _move_all([*moves, *((source, target) for target, source in written.items())])
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise
