"""Archiving a study, also while it runs, and restoring it."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from harness.data.erasure import (
    DATABASE_FILES,
    SERVICE_FILES,
    TOMBSTONES,
    apply_tombstones,
    copy_lock,
    read_tombstones,
    tombstones_of,
)
from harness.data.traces import ErasureReport
from harness.data.verify import faults_in
from harness.store.archive import (
    DATABASE,
    LABEL,
    SUMS,
    changed_files,
    copy_database,
    read_label,
    remove,
    seal,
    unseal,
)
from harness.study.folder import Study, read_config, write_config
from ontology.files.errors import InputError
from scenarios.format.folder import require_empty


def archive(study: Study, copies: Mapping[str, Path]) -> None:
    """Write the same moment of the study to each folder, by its use. Both verify, or none stays."""
    first, second = copies.values()

    def left_out(folder: str, names: list[str]) -> Sequence[str]:
        return SERVICE_FILES + DATABASE_FILES if Path(folder) == study.folder else ()

    with copy_lock(study), _or_nothing(first), _or_nothing(second):
        shutil.copytree(study.folder, first, ignore=left_out, dirs_exist_ok=True)
        copy_database(study.logs.engine, first / DATABASE)
        config = read_config(first)
        if config.database:
            write_config(first, config.model_copy(update={"database": None}))
        with closing(Study(first)) as copy:
            buried = tombstones_of(copy)
        # Someone may have withdrawn a moment ago, and be waiting for their erasure.
        apply_tombstones(first, buried, ErasureReport())
        shutil.copytree(first, second, dirs_exist_ok=True)
        label = {"study": str(study.folder.resolve()), "wall_time": time.time()}
        for use, folder in copies.items():
            seal(folder, label | {"use": use, "copies": [str(first), str(second)]})
        _require_whole(first, faults_in(first))
        # The same bytes need no second replay.
        _require_whole(second, (changed_files if _alike(first, second) else faults_in)(second))


def _alike(first: Path, second: Path) -> bool:
    ours, theirs = (set((each / SUMS).read_bytes().splitlines()) for each in (first, second))
    return all(line.split(maxsplit=1)[1] == LABEL.encode() for line in ours ^ theirs)


def restore(source: Path, folder: Path, tombstones: Sequence[Path] = ()) -> list[str]:
    """Make a study of a copy, without those who have withdrawn since. Gives their pseudonyms."""
    label = read_label(source)
    _require_whole(source, changed_files(source))
    require_empty(folder)
    if folder.resolve().is_relative_to(source.resolve()):
        raise InputError("choose a folder outside the copy", folder)
    near = [Path(label["study"]), *map(Path, label["copies"]), *source.resolve().parent.iterdir()]
    buried: dict[str, str] = {}
    for path in [*(path for path in near if os.path.isfile(path / TOMBSTONES)), *tombstones]:  # noqa: PTH113
        buried |= read_tombstones(path)
    with _or_nothing(folder):
        shutil.copytree(source, folder, dirs_exist_ok=True)
        unseal(folder)
        erased = apply_tombstones(folder, buried, ErasureReport())
        _require_whole(source, faults_in(folder))
    return erased


def _require_whole(folder: Path, faults: list[str]) -> None:
    if faults:
        raise InputError(f"the copy does not verify: {'; '.join(faults[:5])}", folder)


@contextmanager
def _or_nothing(folder: Path) -> Iterator[None]:
    require_empty(folder)
    try:
        yield
    except BaseException:
        if folder.exists():
            remove(folder)
        raise
