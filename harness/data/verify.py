"""Is every log whole, and does it replay to its snapshots?"""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Raw
from msgspec.json import decode
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from harness.data.erasure import SEALED, copy_lock
from harness.store.archive import changed_files, is_archive
from harness.store.logs import Unavailable, chain, empty_head, to_event
from harness.study.events import Copied, CopyFailed, Withdrawn
from harness.study.folder import Study, settings_file
from harness.study.state import STUDY_LOG, Session
from ontology.files.errors import InputError
from scenarios.engine.message import Message
from scenarios.engine.run import Run
from scenarios.engine.state import to_snapshot

SETTLING_SECONDS = 600


def faults_in(folder: Path) -> list[str]:
    settings_file(folder)
    if is_archive(folder) and (changed := changed_files(folder)):
        return changed
    try:
        with closing(Study(folder)) as study:
            return list(faults(study))
    except DatabaseError as error:
        return [f"the database is damaged: {error.orig}"]
    except (InputError, Unavailable) as error:
        return [str(error)]
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        return [f"a log does not replay ({error!r})"]


def faults_of_copies(study: Study) -> Iterator[str]:
    """Of the archives that are still where they were written. Their files must be as sealed."""
    with copy_lock(study):
        failed = {event.folder for event in study.state.all(CopyFailed)}
        for copy in (each for each in study.state.all(Copied) if each.use in SEALED):
            if copy.folder not in failed and (folder := Path(copy.folder)).is_dir():
                yield from (f"the copy in {folder}: {fault}" for fault in changed_files(folder))


def faults(study: Study) -> Iterator[str]:
    reached = study.heads.lengths()
    yield from (f"log {STUDY_LOG}: {fault}" for fault in _faults(study, STUDY_LOG, None, 0))
    yield from _faults_of_notes(study)
    if study.logs.engine.dialect.name == "sqlite":
        checked = study.logs.query(text("PRAGMA quick_check(1)"))
        yield from (f"the database is damaged: {said}" for (said,) in checked if said != "ok")
    subjects = study.state.subjects
    for each in [run for s in subjects.values() if s.status != "withdrawn" for run in s.runs]:
        run = Run(study.scenario_of(each))
        found = list(_faults(study, each.log, run, reached.get(each.log, 0)))
        over = len(each.sessions) - _may_be_open(study, each.sessions[-1], run)
        if not found and len(run.state.ended) < over:
            found.append(f"it holds {len(run.state.ended)} of {over} ended sessions")
        yield from (f"log {each.log}: {fault}" for fault in found)
    erased = {run.log for s in subjects.values() if s.status == "withdrawn" for run in s.runs}
    names = study.logs.names()
    study.refresh()
    known = {STUDY_LOG, *(run.log for subject in subjects.values() for run in subject.runs)}
    for log in names:
        if log not in known:
            yield f"log {log}: the study log knows nothing of it"
        elif log in erased:
            yield f"log {log}: its erasure was cut short; run `radar withdraw` again"


def _may_be_open(study: Study, session: Session, run: Run) -> bool:
    """Whether the session is under way, or a crash or a live server has yet to write its end."""
    if session.ended is None:
        return True
    fresh = study.state.events[-1].wall_time - session.ended < SETTLING_SECONDS
    return fresh and run.state.running


def _faults_of_notes(study: Study) -> Iterator[str]:
    erased = {hash for event in study.state.all(Withdrawn) for hash in event.notes}
    for event in study.state.events:
        if event.note_hash and event.note is None and event.note_hash not in erased:
            yield f"log {STUDY_LOG}: the note at position {event.position} is changed or missing"


def _faults(study: Study, log: str, run: Run | None, reached: int) -> Iterator[str]:
    # Read before the events, so that a running server's newer entries cannot look like a cut.
    heads = dict(study.logs.recorded_heads(log))
    snapshots = dict(study.logs.snapshots(log))
    length, link = empty_head(log)
    for row in study.logs.rows(log):
        _, position, body, hash, key, reply = row
        length, link = length + 1, chain(link, (body + (reply or "")).encode())
        if position != length:
            yield f"position {length} is missing"
            return
        if hash != link or heads.get(length, link) != link or (event := to_event(row)).key != key:
            yield f"position {length} has been changed"
            return
        if run:
            run.replay([event])
            if length in snapshots and not _same(snapshots[length], to_snapshot(run.state)):
                yield f"it does not replay to the snapshot at position {length}"
    if (recorded := max([reached, *heads, *snapshots])) > length:
        yield f"it ends at position {length}, but had reached {recorded}"


def _same(stored: bytes, replayed: bytes) -> bool:
    try:
        first, second = (decode(each, type=dict[str, Raw]) for each in (stored, replayed))
        return first.keys() == second.keys() and all(
            part == second[name] or _content(name, part) == _content(name, second[name])
            for name, part in first.items()
        )
    except DecodeError:
        return False


def _content(name: str, part: Raw) -> Any:
    # A message's defaults are written out or not, depending on where its strings came from.
    return decode(part, type=list[Message]) if name == "messages" else decode(part)
