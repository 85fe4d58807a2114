"""Is every log whole, and does it replay to its snapshots?"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Raw
from msgspec.json import decode
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from harness.store.archive import changed_files, is_archive
from harness.store.logs import Unavailable, chain, empty_head, to_event
from harness.store.notes import NOTE, NOTE_HASH
from harness.study.folder import Study, log_name, settings_file
from harness.study.state import STUDY_LOG, TRAINING, Session, Subject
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
        study = Study(folder)
        try:
            return list(faults(study))
        finally:
            study.close()
    except DatabaseError as error:
        return [f"the database is damaged: {error.orig}"]
    except (InputError, Unavailable) as error:
        return [str(error)]
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        return [f"a log does not replay ({error!r})"]


def faults(study: Study) -> Iterator[str]:
    yield from (f"log {STUDY_LOG}: {fault}" for fault in _faults(study, STUDY_LOG, None))
    yield from _faults_of_notes(study)
    if study.logs.engine.dialect.name == "sqlite":
        checked = study.logs.query(text("PRAGMA quick_check(1)"))
        yield from (f"the database is damaged: {said}" for (said,) in checked if said != "ok")
    expected = {STUDY_LOG}
    for subject in study.roll.subjects.values():
        if subject.status == "withdrawn":
            continue
        for number in sorted({min(session.number, 1) for session in subject.sessions}):
            log = log_name(subject.id, number)
            expected.add(log)
            run = Run(study.scenario_of(subject, number))
            found = list(_faults(study, log, run))
            ours = [s for s in subject.sessions if (s.number == TRAINING) == (number == TRAINING)]
            over = len(ours) - _may_be_open(study, subject, ours[-1], run)
            if not found and len(run.state.ended) < over:
                found.append(f"it holds {len(run.state.ended)} of {over} ended sessions")
            yield from (f"log {log}: {fault}" for fault in found)
    study.refresh()
    subjects = study.roll.subjects.values()
    owners = {log_name(s.id, session.number): s for s in subjects for session in s.sessions}
    for log in sorted(set(study.logs.names()) - expected):
        if log not in owners:
            yield f"log {log}: the study log knows nothing of it"
        elif owners[log].status == "withdrawn":
            yield f"log {log}: its erasure was cut short; run `radar withdraw` again"


def _may_be_open(study: Study, subject: Subject, session: Session, run: Run) -> bool:
    """Whether the session is under way, or a crash or a live server has yet to write its end."""
    if session.ended is None:
        return True
    fresh = study.roll.events[-1].wall_time - session.ended < SETTLING_SECONDS
    return fresh and session is subject.session and run.state.running


def _faults_of_notes(study: Study) -> Iterator[str]:
    erased = {hash for event in study.roll.of_kind("withdrawn") for hash in event.data["notes"]}
    for event in study.roll.events:
        hash = event.data.get(NOTE_HASH)
        if hash and event.data[NOTE] is None and hash not in erased:
            yield f"log {STUDY_LOG}: the note at position {event.position} is changed or missing"


def _faults(study: Study, log: str, run: Run | None) -> Iterator[str]:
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
    if (recorded := max([*heads, *snapshots], default=0)) > length:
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
