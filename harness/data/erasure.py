"""Erasing a subject who withdraws, from the study and from every copy that it recorded."""

import json
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path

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
from harness.data.scrubbing import strings_in
from harness.data.traces import TELLING, Swept, Traces, sweep
from harness.results.ratings import ratings_of
from harness.results.scores import score_study
from harness.store import tables
from harness.store.archive import DATABASE, changed_files, files_in, is_archive, seal, unseal
from harness.store.erasing import erase
from harness.store.logs import Write
from harness.store.notes import NOTE, NOTE_HASH, read_notes
from harness.study.folder import Entry, Study, log_name
from harness.study.state import STUDY_LOG, TRAINING
from ontology.files.errors import InputError
from scenarios.engine.events import HARNESS
from scoring.ratings.sheet import texts_in
from scoring.tree.score import score

TOMBSTONES = "tombstones.json"
ASSISTANTS = "assistants"
# The running service's own files, which hold keys but nothing of any subject.
SERVICE_FILES = ("study.lock", "custody.lock", "server.json", ".server.json", "mail")
DATABASE_FILES = tuple(DATABASE + ending for ending in ("", "-wal", "-shm", "-journal"))


@contextmanager
def custody(study: Study) -> Iterator[None]:
    """Held while copying or erasing, so that no copy is made behind an erasure's back."""
    with nullcontext() if is_archive(study.folder) else FileLock(study.folder / "custody.lock"):
        # During the wait, someone may have withdrawn, or another copy been made.
        study.refresh()
        yield


def fingerprint(study: Study, id: str) -> str:
    """Tells this subject from one with the same pseudonym in any other study."""
    position = enrolment(study, id).position
    return study.logs.rows(STUDY_LOG, position - 1, position)[0].hash


def tombstone(study: Study, id: str, write: Write) -> list[Entry]:
    """The notes about the subject alone go. One that only mentions them is written again,
    without their name, since it may be the only record of what befell someone else."""
    roll, eraser = study.roll, eraser_of(study, id)
    notes, rewritten = [], list[Entry]()
    for event in list(roll.events):
        if not (note := event.data.get(NOTE)):
            continue
        about = roll.concerned(event)
        # Those two kinds hold other people's names and words, which may happen to match.
        foreign = event.kind in ("enrolled", "anchored")
        if about == [id]:
            notes.append(event.data[NOTE_HASH])
        elif not foreign and (kept := eraser.scrub(note, [id])) != note:
            notes.append(event.data[NOTE_HASH])
            if event.kind != "note_rewritten":
                data = {"position": event.position, "subjects": about, NOTE: kept}
                rewritten.append(("note_rewritten", data))
    c = tables.tokens.c
    held = tables.tokens.delete().where(c.holder == id, c.role.in_(("subject", "assistant")))
    write.statements.append(held)
    stone = {"subject": id, "fingerprint": fingerprint(study, id), "notes": notes}
    return [("withdrawn", stone), *rewritten]


def erase_everywhere(study: Study, id: str) -> Swept:
    """Once the tombstone is in the study log. Running it again finishes what was left."""
    swept = Swept()
    with custody(study):
        write_tombstones(study)
        traces, wanted = _traces(study, id), {fingerprint(study, id): id}
        copies = {e.data["folder"]: e.data["use"] for e in study.roll.of_kind("copied")}
        failed = {e.data["folder"] for e in study.roll.of_kind("copy_failed")}
        for name, use in copies.items():
            folder = Path(name)
            try:
                if use == "report":
                    swept.deleted += delete_report(folder)
                elif use == "export" and folder.is_dir():
                    sweep(files_in(folder), traces, swept)
                elif (folder / DATABASE).is_file():
                    honour(folder, wanted, swept)
                elif name not in failed:
                    swept.out_of_reach.append(f"{folder}: this {use} copy is not there now")
            except (OSError, InputError, DatabaseError) as error:
                swept.out_of_reach.append(f"{folder}: this {use} copy was not erased ({error})")
        _erase_in(study, id, traces, swept)
    for assisted in [s.id for s in list(study.roll.subjects.values()) if s.assistant == id]:
        swept.out_of_reach.append(f"what they did as {assisted}'s assistant, in {assisted}'s log")
    if study.config.database:
        swept.out_of_reach.append("the database server's own write-ahead log and backups")
    return swept


def honour(folder: Path, tombstones: dict[str, str], swept: Swept) -> list[str]:
    """Erase from a copy whichever of these subjects, by fingerprint, it still holds."""
    with closing(Study(folder, amending=True)) as study:
        known = {f: id for f, id in tombstones.items() if id in study.roll.subjects}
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
                if study.roll.subjects[id].status != "withdrawn":
                    buried = Write()
                    write = study.write(HARNESS, "withdraw", tombstone(study, id, buried))
                    write.add(buried)
                    study.logs.commit([write])
                    study.refresh()
                _erase_in(study, id, _traces(study, id), swept)
            write_tombstones(study)
    finally:
        if label:
            seal(folder, label)
    return held


def _holds(study: Study, id: str) -> bool:
    if study.roll.subjects[id].status != "withdrawn":
        return True
    logs = {log_name(id), log_name(id, TRAINING)}
    return bool(logs & set(study.logs.names()) or read_notes(study.logs, _buried(study, id)))


def _buried(study: Study, id: str) -> list[str]:
    stones = [e.data for e in study.roll.of_kind("withdrawn") if e.data["subject"] == id]
    return [hash for stone in stones for hash in stone["notes"]]


def _traces(study: Study, id: str) -> Traces:
    events = [*study.events(id, TRAINING), *study.events(id)]
    written = strings_in([event.data for event in events if event.kind == "acted"])
    lines = (line.strip() for text in written for line in text.splitlines())
    words = {unicodedata.normalize("NFC", line) for line in lines if len(line) >= TELLING}
    texts: frozenset[str] = frozenset()
    # A study that no longer scores can still be erased, by their words alone.
    with suppress(InputError):
        scenario, outputs = study.scenario, study.outputs(id)
        # An address or a quoted line from the scenario is in everyone's work.
        story = "\n".join(study_story(study))
        words = {line for line in words if line.lstrip("> ") not in story}
        if outputs.sessions:
            tree, ratings = scenario.contents.tree, ratings_of(study)
            texts = frozenset(
                texts_in([score(tree, scenario.key, outputs, ratings, scenario.leaves)])
            )
    others = cache(lambda: frozenset(score_study(study).texts()))
    shared = set(strings_in([who for s, who in list(study.roll.people.items()) if s != id]))
    # A short number, such as a row's id, could be any cell of any table.
    details = [v for v in details_of(study, id).values() if not re.fullmatch(r"\d{1,5}|.", v)]
    identity = [value for value in details if value not in shared]
    return Traces(id, identity, eraser_of(study, id), frozenset(words), texts, others)


def _erase_in(study: Study, id: str, traces: Traces, swept: Swept) -> None:
    """The database goes last, since it is what says how to find them in the files."""
    folder = study.folder
    if (state := folder / ASSISTANTS / id).exists():
        shutil.rmtree(state)
        swept.deleted.append(str(state))
    kept = (*SERVICE_FILES, *DATABASE_FILES, "study.yaml", TOMBSTONES, MENTIONS, ASSISTANTS)
    spared = [folder / name for name in (*kept, *study.config.materials)]
    spared += folder.glob("*.py")
    for report in reports_in(folder):
        swept.deleted += delete_report(report)
    for other in sorted(keep_mentions(study, id)):
        kept_back = "it stays hidden in exports and from raters"
        swept.out_of_reach.append(f"their name, where {other} typed it in {folder}; {kept_back}")
    files = [path for path in files_in(folder) if not any(map(path.is_relative_to, spared))]
    sweep(files, traces, swept)
    erase(study.logs, [log_name(id), log_name(id, TRAINING)], _buried(study, id))
    swept.changed.append(str(folder / DATABASE) if not study.config.database else "the database")


def tombstones_of(study: Study) -> dict[str, str]:
    return {e.data["fingerprint"]: e.data["subject"] for e in study.roll.of_kind("withdrawn")}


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
