"""A study's data in open formats, pseudonymous unless asked otherwise."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

import msgspec

from harness.data.dictionary import EVENTS, PEOPLE, PROPOSALS, STUDY_LOG, SUBJECTS, dictionary
from harness.data.erasure import copy_lock
from harness.data.people import scrubber_of
from harness.results.ratings import raters_of
from harness.results.scores import StudyScores, score_study
from harness.runtime.worker import shared_out
from harness.study.events import (
    Anchored,
    BonusesPaid,
    Copied,
    CopyFailed,
    MarksRemoved,
    NoteRewritten,
    Rated,
    StaffChanged,
)
from harness.study.folder import Study
from harness.study.operations.staff import line_of
from harness.study.questionnaire_answers import answers
from harness.study.state import TRAINING, StudyRun, Subject
from ontology.files.drafts import replacing
from ontology.files.tables import write_table
from scenarios.engine.apply import apply
from scenarios.engine.run import Run
from scoring.owl_outputs import write_outputs

# From the pseudonyms of those who wrote something, to the function that scrubs it.
ScrubFor = Callable[[Sequence[str]], Callable[[Any], Any]]
# Folders on the server, staff members' names, and texts from an earlier study's subjects.
NOT_EXPORTED = BonusesPaid, Copied, CopyFailed, StaffChanged, Anchored, NoteRewritten
# Holds each run's events until they are joined.
PARTS = "parts"
_Row = msgspec.defstruct("Row", list(EVENTS), gc=False)
_after_session = attrgetter(*list(EVENTS)[list(EVENTS).index("session") + 1 : -1])
_encoder = msgspec.json.Encoder()


def export(study: Study, out: Path, identified: bool = False) -> None:
    """Pilot and test subjects, and assistants' own training, are left out."""
    with copy_lock(study):
        outdated = [*out.glob("outputs/*.owl"), out / "people.csv"]
        with replacing(out, outdated) as draft:
            _export(study, draft, identified)


def _export(study: Study, out: Path, identified: bool) -> None:
    state, people = study.state, dict(study.state.people)
    scrub_for = _scrub_for(study, identified)
    subjects = [
        subject
        for subject in list(state.subjects.values())
        if subject.purpose == "study" and subject.status != "withdrawn"
    ]
    runs = [run for subject in subjects for run in subject.runs]
    (out / "outputs").mkdir()
    (out / PARTS).mkdir()
    with shared_out(study, partial(_write_runs, out, identified), runs):
        scores = score_study(study)
        scores.write(out / "scores.csv")
        write_table(out / "proposals.csv", list(PROPOSALS), _proposals(scores, scrub_for))
    _join(out / "events", [run for run in runs if run.period != TRAINING])
    _join(out / "training", [run for run in runs if run.period == TRAINING])
    (out / PARTS).rmdir()
    rows = (_subject_row(study, subject) for subject in subjects)
    write_table(out / "subjects.csv", list(SUBJECTS), rows)
    ids = {subject.id for subject in subjects}
    write_table(
        out / "study_log.csv",
        list(STUDY_LOG),
        _study_log(study, ids, [*people], scrub_for, identified),
    )
    answered = [
        scrub_for([str(row["subject"])])(row) for row in answers(state) if row["subject"] in ids
    ]
    asked = dict.fromkeys(["subject", *(name for row in answered for name in row)])
    write_table(out / "questionnaires.csv", list(asked), answered)
    if identified:
        rows = ({"subject": s.id} | people[s.id] for s in subjects if s.id in people)
        write_table(out / "people.csv", list(PEOPLE), rows)
    entries = dictionary(study, scores.columns(), identified)
    write_table(out / "dictionary.csv", ("file", "column", "value", "meaning"), entries)


def _scrub_for(study: Study, identified: bool) -> ScrubFor:
    return (lambda _: lambda value: value) if identified else scrubber_of(study).for_writers


def _proposals(scores: StudyScores, scrub_for: ScrubFor) -> Iterator[dict[str, Any]]:
    for each in (each for each in scores.runs if each.subject.status != "withdrawn"):
        subject, run = each.subject, each.run
        who = {"subject": subject.id, "condition": run.condition, "cohort": subject.cohort}
        scrub = scrub_for([subject.id, subject.assistant or ""])
        for row in map(msgspec.structs.asdict, scores.proposals(run)):
            steps = _json(scrub(msgspec.json.decode(row["steps"])))
            words = {"text": scrub(row["text"]), "reason": scrub(row["reason"]), "steps": steps}
            yield who | {"period": run.period} | row | words


def _subject_row(study: Study, subject: Subject) -> dict[str, Any]:
    status, why = study.scored_status(subject), study.status(subject)[1]
    named = {"subject": subject.id, "condition": subject.sequence, "status": status, "why": why}
    return vars(subject) | named | {"skills": subject.skills}


def _write_runs(out: Path, identified: bool, study: Study, runs: Sequence[StudyRun]) -> None:
    scrub_for = _scrub_for(study, identified)
    for run in runs:
        _write_events(out / PARTS / run.log, _events(study, run, scrub_for, out))


def _join(stem: Path, runs: Sequence[StudyRun]) -> None:
    _write_events(stem, ())
    for suffix in (".csv", ".jsonl"):
        with stem.with_suffix(suffix).open("ab") as whole:
            for part in (stem.parent / PARTS / f"{run.log}{suffix}" for run in runs):
                content = part.read_bytes()
                whole.write(content.partition(b"\n")[2] if suffix == ".csv" else content)
                part.unlink()


def _events(study: Study, of: StudyRun, scrub_for: ScrubFor, out: Path) -> Iterator[Any]:
    """One at a time: holding a whole log's events costs a quarter more in garbage collection."""
    subject, run = study.state.subjects[of.subject], Run(study.scenario_of(of))
    scrub = scrub_for([subject.id, subject.assistant or ""])
    who, numbers = (subject.id, of.condition, subject.cohort), [s.number for s in of.sessions]
    for event in study.events(of):
        if event.kind not in ("delivered", "session_started"):
            event.data = scrub(event.data)
        # From the scrubbed events, so that the outputs hold no more than they do.
        apply(run.scenario, run.state, event)
        session = numbers[event.session - 1]
        yield _Row(*who, event.position, session, *_after_session(event), of.period)
    if run.state.position and of.period != TRAINING:
        outputs = run.outputs(subject.withheld(of.period))
        write_outputs(outputs, run.scenario.key, out / "outputs" / f"{of.log}.owl")


def _write_events(stem: Path, rows: Iterable[Any]) -> None:
    with Path(f"{stem}.jsonl").open("wb", buffering=2**20) as lines:

        def both(row: Any) -> tuple[Any, ...]:
            row.data = msgspec.Raw(data := _encoder.encode(row.data))
            lines.write(_encoder.encode(row) + b"\n")
            row.data = data.decode()
            return msgspec.structs.astuple(row)

        write_table(f"{stem}.csv", list(EVENTS), map(both, rows))


def _study_log(
    study: Study, exported: set[str], everyone: list[str], scrub_for: ScrubFor, identified: bool
) -> Iterator[dict[str, Any]]:
    """One row for each subject of each entry, so that erasing one leaves the others."""
    raters = enumerate(raters_of(study.state), 1)
    shown = {name: name if identified else f"R{number}" for number, name in raters}
    for event in list(study.state.events):
        if isinstance(event, NOT_EXPORTED):
            continue
        line, about = line_of(study.state, event), study.state.concerned(event)
        data = {k: v for k, v in line.data.items() if k not in ("subject", "subjects")}
        if isinstance(event, Rated):
            data["marks"] = [[*mark[:2], shown[mark[2]], mark[3]] for mark in data["marks"]]
        elif isinstance(event, MarksRemoved):
            data["rater"] = shown[data["rater"]]
        elif "terms" in data:
            # A consent form says whom to call.
            data["terms"] = scrub_for([])(data["terms"])
        # Staff write of anyone by their first name; a subject's own answers are theirs alone.
        own = event.actor.startswith("subject:")
        note = scrub_for(about if own else everyone)(line.note) if line.note else ""
        shared = {
            "position": event.position,
            "wall_time": event.wall_time,
            "role": event.actor.partition(":")[0],
            "kind": event.event_kind,
            "data": _json(data),
            "note": note if isinstance(note, str) else _json(note),
        }
        for id in [id for id in about if id in exported] if about else [None]:
            yield shared | {"subject": id}


def _json(value: Any) -> str:
    return _encoder.encode(value).decode()
