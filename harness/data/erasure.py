"""Erasing a subject who withdraws, from the study and from every copy that it recorded."""

import json
import re
import shutil
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock
from sqlalchemy.exc import DatabaseError

from harness.data.people import (
    MENTIONS,
    details_of,
    enrolment,
    eraser_of,
    keep_mentions,
    study_story,
)
from harness.data.report_files import delete_report, reports_in
from harness.data.scrubbing import Scrubber, strings_in
from harness.data.traces import TELLING, ErasureReport, Traces, sweep
from harness.results.ratings import ratings_of
from harness.results.scores import score_outputs, score_study
from harness.runtime.study_lock import SERVER_FILE
from harness.store.archive import DATABASE, changed_files, files_in, is_archive, seal, unseal
from harness.store.erasing import erase
from harness.store.heads import HEADS
from harness.store.notes import read_notes
from harness.study.access import change_tokens
from harness.study.events import Anchored, Copied, CopyFailed, Enrolled, NoteRewritten, Withdrawn
from harness.study.folder import Study
from harness.study.operation import StudyTurn
from harness.study.proposal_files import JUDGED, ProposalFiles
from harness.study.state import STUDY_LOG, TRAINING
from ontology.files.errors import InputError
from scoring.ratings.sheet import texts_in

TOMBSTONES = "tombstones.json"
ASSISTANTS = "assistants"
# The uses of the copies that `radar archive` writes.
SEALED = ("archive", "analysis")
ARCHIVES_AT_ONCE = 2
# The running service's own files, which hold keys but nothing of any subject.
SERVICE_FILES = ("study.lock", "custody.lock", SERVER_FILE, f".{SERVER_FILE}", "mail")
DATABASE_FILES = tuple(DATABASE + ending for ending in ("", "-wal", "-shm", "-journal"))


@contextmanager
def copy_lock(study: Study) -> Iterator[None]:
    """Held while copying or erasing, so that no copy is made behind an erasure's back."""
    with nullcontext() if is_archive(study.folder) else FileLock(study.folder / "custody.lock"):
        # During the wait, someone may have withdrawn, or another copy been made.
        study.refresh()
        yield


def fingerprint(study: Study, id: str) -> str:
    """Tells this subject from one with the same pseudonym in any other study."""
    position = enrolment(study, id).position
    return study.logs.rows(STUDY_LOG, position - 1, position)[0].hash


class Tombstone(NamedTuple):
    subject: str
    fingerprint: str
    eraser: Scrubber

    def set(self, turn: StudyTurn) -> None:
        """The notes about the subject alone go. One that only mentions them is written again,
        without their name, since it may be the only record of what befell someone else."""
        id = self.subject
        notes = turn.emit(Withdrawn(id, self.fingerprint, [])).notes
        for event in (each for each in turn.state.events if each.note):
            about = turn.state.concerned(event)
            # Those two kinds hold other people's names and words, which may happen to match.
            foreign = isinstance(event, Enrolled | Anchored)
            if about == [id]:
                notes.append(event.note_hash or "")
            elif not foreign and (kept := self.eraser.scrub(event.note, [id])) != event.note:
                notes.append(event.note_hash or "")
                if not isinstance(event, NoteRewritten):
                    turn.emit(NoteRewritten(about, event.position, note=kept))
        turn.revoke(id, "subject", "assistant")


def tombstone(study: Study, id: str) -> Tombstone:
    return Tombstone(id, fingerprint(study, id), eraser_of(study, id))


def erase_everywhere(study: Study, id: str) -> ErasureReport:
    """Once the tombstone is in the study log. Running it again finishes what was left."""
    swept = ErasureReport()
    with copy_lock(study):
        write_tombstones(study)
        traces, wanted = _traces(study, id), {fingerprint(study, id): id}
        copies = {event.folder: event.use for event in study.state.all(Copied)}
        failed = {event.folder for event in study.state.all(CopyFailed)}

        def erase_copy(name: str, use: str) -> ErasureReport:
            folder, done = Path(name), ErasureReport()
            try:
                if use == "report":
                    done.deleted += delete_report(folder)
                elif use == "export" and folder.is_dir():
                    for report in reports_in(folder):
                        done.deleted += delete_report(report)
                    sweep(files_in(folder), traces, done)
                elif (folder / DATABASE).is_file():
                    apply_tombstones(folder, wanted, done)
                elif name not in failed:
                    done.out_of_reach.append(f"{folder}: this {use} copy is not there now")
            except (OSError, InputError, DatabaseError) as error:
                done.out_of_reach.append(f"{folder}: this {use} copy was not erased ({error})")
            return done

        # An archive's time goes to SQLite, hashing and the disk, so several can go at once.
        archives = {name: use for name, use in copies.items() if use in SEALED}
        with ThreadPoolExecutor(ARCHIVES_AT_ONCE) as pool:
            under_way = pool.map(erase_copy, archives, archives.values())
            others = [erase_copy(name, use) for name, use in copies.items() if name not in archives]
            swept.add(*under_way, *others)
        _erase_in(study, id, traces, swept)
    for assisted in [s.id for s in list(study.state.subjects.values()) if s.assistant == id]:
        swept.out_of_reach.append(f"what they did as {assisted}'s assistant, in {assisted}'s log")
    if study.config.database:
        swept.out_of_reach.append("the database server's own write-ahead log and backups")
    return swept


def apply_tombstones(folder: Path, tombstones: dict[str, str], swept: ErasureReport) -> list[str]:
    """Erase from a copy whichever of these subjects, by fingerprint, it still holds."""
    with closing(Study(folder, amending=True)) as study:
        known = {f: id for f, id in tombstones.items() if id in study.state.subjects}
        held = [id for f, id in known.items() if fingerprint(study, id) == f and _holds(study, id)]
    if not held:
        return []
    label = None
    if is_archive(folder):
        # A new seal must not hide what was already wrong.
        damaged = changed_files(folder)
        label = unseal(folder) | {"damaged": damaged}
    try:
        with closing(Study(folder, amending=True)) as study:
            for id in held:
                if study.state.subjects[id].status != "withdrawn":
                    tombstone(study, id).set(turn := StudyTurn(study))
                    write = study.write(None, "withdraw", turn.events)
                    change_tokens(write, turn.revoked, {})
                    study.logs.commit([write])
                    study.refresh()
                _erase_in(study, id, _traces(study, id), swept)
            write_tombstones(study)
    finally:
        if label:
            seal(folder, label)
    return held


def _holds(study: Study, id: str) -> bool:
    if study.state.subjects[id].status != "withdrawn":
        return True
    logs = set(_logs(study, id))
    return bool(logs & set(study.logs.names()) or read_notes(study.logs, _buried(study, id)))


def _buried(study: Study, id: str) -> list[str]:
    return [hash for e in study.state.all(Withdrawn) if e.subject == id for hash in e.notes]


def _logs(study: Study, id: str) -> list[str]:
    return [run.log for run in study.state.subjects[id].runs]


def _traces(study: Study, id: str) -> Traces:
    events = [event for log in _logs(study, id) for event in study.logs.events(log)]
    written = strings_in([event.data for event in events if event.kind == "acted"])
    lines = (line.strip() for text in written for line in text.splitlines())
    words = {unicodedata.normalize("NFC", line) for line in lines if len(line) >= TELLING}
    texts: frozenset[str] = frozenset()
    # A study that no longer scores can still be erased, by their words alone.
    with suppress(InputError):
        # An address or a quoted line from the scenario is in everyone's work.
        story = "\n".join(study_story(study))
        words = {line for line in words if line.lstrip("> ") not in story}
        for run in (run for run in study.state.subjects[id].runs if run.period != TRAINING):
            if (outputs := study.outputs(run)).sessions:
                scored = score_outputs(study.scenario_of(run), outputs, ratings_of(study))
                texts |= frozenset(texts_in([scored]))
    others = cache(lambda: frozenset(score_study(study).texts()))
    shared = set(strings_in([who for s, who in list(study.state.people.items()) if s != id]))
    # A short number, such as a row's id, could be any cell of any table.
    details = [v for v in details_of(study, id).values() if not re.fullmatch(r"\d{1,5}|.", v)]
    identity = [value for value in details if value not in shared]
    return Traces(id, identity, eraser_of(study, id), frozenset(words), texts, others)


def _erase_in(study: Study, id: str, traces: Traces, swept: ErasureReport) -> None:
    """The database goes last, since it is what says how to find them in the files."""
    folder = study.folder
    states = {folder / ASSISTANTS / name for name in (id, *_logs(study, id))}
    for state in filter(Path.exists, states):
        shutil.rmtree(state)
        swept.deleted.append(str(state))
    kept = (*SERVICE_FILES, *DATABASE_FILES, "study.yaml", TOMBSTONES, MENTIONS, HEADS, ASSISTANTS)
    spared = [folder / name for name in (*kept, JUDGED, *study.config.materials)]
    spared += folder.glob("*.py")
    # A batch has no subjects, though its assistant writes the same words as theirs did.
    spared += (path.parent for path in folder.glob("*/**/batch.json"))
    for report in reports_in(folder):
        swept.deleted += delete_report(report)
    for other in sorted(keep_mentions(study, id)):
        kept_back = "it stays hidden in exports and from raters"
        swept.out_of_reach.append(f"their name, where {other} typed it in {folder}; {kept_back}")
    files = [path for path in files_in(folder) if not any(map(path.is_relative_to, spared))]
    sweep(files, traces, swept)
    ProposalFiles(study).forget(id)
    erase(study.logs, _logs(study, id), _buried(study, id), (folder / SERVER_FILE).exists())
    # Scoring may have written them again, for as long as the logs were there.
    ProposalFiles(study).forget(id)
    swept.changed.append(str(folder / DATABASE) if not study.config.database else "the database")


def tombstones_of(study: Study) -> dict[str, str]:
    return {event.fingerprint: event.subject for event in study.state.all(Withdrawn)}


def write_tombstones(study: Study) -> None:
    """In a file of their own, for restoring a copy that was out of reach."""
    text = json.dumps(tombstones_of(study), indent=2)
    (study.folder / TOMBSTONES).write_text(text, encoding="utf-8")


def read_tombstones(path: Path) -> dict[str, str]:
    path = path / TOMBSTONES if path.is_dir() else path
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    except msgspec.DecodeError as error:
        raise InputError(f"this is not a study's {TOMBSTONES}: {error}", path) from None
