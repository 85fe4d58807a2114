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

from harness.data.traces import TELLING, Swept, Traces, strings_in, sweep, whole_words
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
from scenarios.engine.events import HARNESS, Event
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


def enrolment(study: Study, id: str) -> Event:
    return next(event for event in study.roll.of_kind("enrolled") if event.data["id"] == id)


def fingerprint(study: Study, id: str) -> str:
    """Tells this subject from one with the same pseudonym in any other study."""
    position = enrolment(study, id).position
    return study.logs.rows(STUDY_LOG, position - 1, position)[0].hash


def tombstone(study: Study, id: str, write: Write) -> Entry:
    """Names the notes that go with the subject: those about them alone, or that mention them."""
    roll = study.roll
    others = {part for s, who in roll.people.items() if s != id for part in _parts(who)}
    names = whole_words([id, *_identity(study, id)])
    parts = whole_words(_parts(roll.people.get(id, {})) - others, flags=re.NOFLAG)

    def theirs(event: Event) -> bool:
        # Those two kinds hold other people's names and words, which may happen to match.
        foreign = event.kind in ("enrolled", "anchored")
        text = "" if foreign else "\n".join(strings_in(event.data[NOTE]))
        return roll.concerned(event) == [id] or bool(names.search(text) or parts.search(text))

    notes = [e.data[NOTE_HASH] for e in roll.events if e.data.get(NOTE) and theirs(e)]
    c = tables.tokens.c
    held = tables.tokens.delete().where(c.holder == id, c.role.in_(("subject", "assistant")))
    write.statements.append(held)
    return "withdrawn", {"subject": id, "fingerprint": fingerprint(study, id), "notes": notes}


def _parts(person: dict[str, str]) -> set[str]:
    return set(re.findall(r"\w{3,}", person.get("name", "")))


def _identity(study: Study, id: str) -> list[str]:
    """From the store, which still has it between the tombstone and the erasure."""
    hash = enrolment(study, id).data.get(NOTE_HASH, "")
    details = read_notes(study.logs, [hash]).get(hash, {})
    shared = {v for s, who in list(study.roll.people.items()) if s != id for v in who.values()}
    # A short number, such as a row's id, could be any cell of any table.
    return [v for v in details.values() if v not in shared and not re.fullmatch(r"\d{1,5}|.", v)]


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
                if use == "export" and folder.is_dir():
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
                    write = study.write(HARNESS, "withdraw", [tombstone(study, id, buried)])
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
        story = "\n".join(strings_in(scenario.contents.model_dump(mode="json")))
        words = {line for line in words if line.lstrip("> ") not in story}
        if outputs.sessions:
            tree, ratings = scenario.contents.tree, ratings_of(study)
            texts = frozenset(
                texts_in([score(tree, scenario.key, outputs, ratings, scenario.leaves)])
            )
    others = cache(lambda: frozenset(score_study(study).texts()))
    # Notes that mention them without being filed under their pseudonym.
    loose = {
        e.data.get(NOTE_HASH) for e in list(study.roll.events) if study.roll.concerned(e) != [id]
    }
    notes = read_notes(study.logs, [hash for hash in _buried(study, id) if hash in loose])
    identity = [*_identity(study, id), *(note for note in notes.values() if isinstance(note, str))]
    return Traces(id, identity, frozenset(words), texts, others)


def _erase_in(study: Study, id: str, traces: Traces, swept: Swept) -> None:
    """The database goes last, since it is what says how to find them in the files."""
    folder = study.folder
    if (state := folder / ASSISTANTS / id).exists():
        shutil.rmtree(state)
        swept.deleted.append(str(state))
    kept = (*SERVICE_FILES, *DATABASE_FILES, "study.yaml", TOMBSTONES, ASSISTANTS)
    spared = [folder / name for name in (*kept, *study.config.materials)]
    spared += folder.glob("*.py")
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
