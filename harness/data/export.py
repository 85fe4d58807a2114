"""A study's data in open formats, pseudonymous unless asked otherwise."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

import msgspec

from harness.data.dictionary import EVENTS, PEOPLE, PROPOSALS, STUDY_LOG, SUBJECTS, dictionary
from harness.data.erasure import copy_lock
from harness.data.people import scrubber_of
from harness.results.ratings import raters_of
from harness.results.scores import StudyScores, score_study
from harness.study.events import (
    Anchored,
    BonusesPaid,
    Copied,
    CopyFailed,
    MarksRemoved,
    NoteRewritten,
    Rated,
    StaffChanged,
    StudyEvent,
)
from harness.study.folder import Study
from harness.study.operations.staff import line_of
from harness.study.questionnaire_answers import answers
from harness.study.state import TRAINING, StudyRun, Subject
from ontology.files.drafts import replacing
from ontology.files.tables import write_table
from scenarios.engine.run import Run
from scoring.owl_outputs import write_outputs

Scrub = Callable[[Any, Sequence[str]], Any]
# Folders on the server, staff members' names, and texts from an earlier study's subjects.
NOT_EXPORTED = BonusesPaid, Copied, CopyFailed, StaffChanged, Anchored, NoteRewritten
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
    scrub: Scrub = lambda value, owners: value  # noqa: E731
    if not identified:
        scrub = scrubber_of(study).scrub
    subjects = [
        subject
        for subject in list(state.subjects.values())
        if subject.purpose == "study" and subject.status != "withdrawn"
    ]
    (out / "outputs").mkdir()
    runs = [run for subject in subjects for run in subject.runs]
    for name, training in (("events", False), ("training", True)):
        chosen = (run for run in runs if (run.period == TRAINING) == training)
        _write_events(out / name, (_events(study, run, scrub, out) for run in chosen))
    scores = score_study(study)
    scores.write(out / "scores.csv")
    write_table(out / "proposals.csv", list(PROPOSALS), _proposals(scores, scrub))
    rows = (_subject_row(study, subject) for subject in subjects)
    write_table(out / "subjects.csv", list(SUBJECTS), rows)
    ids = {subject.id for subject in subjects}
    write_table(
        out / "study_log.csv", list(STUDY_LOG), _study_log(study, ids, [*people], scrub, identified)
    )
    answered = [
        scrub(row, [str(row["subject"])]) for row in answers(state) if row["subject"] in ids
    ]
    asked = dict.fromkeys(["subject", *(name for row in answered for name in row)])
    write_table(out / "questionnaires.csv", list(asked), answered)
    if identified:
        rows = ({"subject": s.id} | people[s.id] for s in subjects if s.id in people)
        write_table(out / "people.csv", list(PEOPLE), rows)
    entries = dictionary(study, scores.columns(), identified)
    write_table(out / "dictionary.csv", ("file", "column", "value", "meaning"), entries)


def _proposals(scores: StudyScores, scrub: Scrub) -> Iterator[dict[str, Any]]:
    for each in (each for each in scores.runs if each.subject.status != "withdrawn"):
        subject, run = each.subject, each.run
        who = {"subject": subject.id, "condition": run.condition, "cohort": subject.cohort}
        rows = [msgspec.structs.asdict(proposal) for proposal in scores.proposals(run)]
        said = [[row["text"], row["reason"], msgspec.json.decode(row["steps"])] for row in rows]
        clean = scrub(said, [subject.id, subject.assistant or ""])
        for row, (text, reason, steps) in zip(rows, clean, strict=True):
            words = {"text": text, "reason": reason, "steps": _json(steps)}
            yield who | {"period": run.period} | row | words


def _subject_row(study: Study, subject: Subject) -> dict[str, Any]:
    status, why = study.status(subject)
    named = {"subject": subject.id, "condition": subject.sequence, "status": status, "why": why}
    return vars(subject) | named | {"skills": subject.skills}


def _events(study: Study, of: StudyRun, scrub: Scrub, out: Path) -> list[Any]:
    events, subject = list(study.events(of)), study.state.subjects[of.subject]
    owners = [subject.id, subject.assistant or ""]
    said = [event for event in events if event.kind not in ("delivered", "session_started")]
    for event, data in zip(said, scrub([event.data for event in said], owners), strict=True):
        event.data = data
    if events and of.period != TRAINING:
        # From the scrubbed events, so that the outputs hold no more than they do.
        run = Run(study.scenario_of(of))
        run.replay(events)
        outputs = run.outputs(subject.withheld(of.period))
        write_outputs(outputs, run.scenario.key, out / "outputs" / f"{of.log}.owl")
    who, numbers = (subject.id, of.condition, subject.cohort), [s.number for s in of.sessions]
    return [
        _Row(*who, e.position, numbers[e.session - 1], *_after_session(e), of.period)
        for e in events
    ]


def _write_events(stem: Path, logs: Iterator[list[Any]]) -> None:
    with stem.with_suffix(".jsonl").open("wb") as lines:

        def both() -> Iterator[tuple[Any, ...]]:
            for rows in logs:
                lines.write(_encoder.encode_lines(rows))
                for row in rows:
                    row.data = _json(row.data)
                yield from map(msgspec.structs.astuple, rows)

        write_table(stem.with_suffix(".csv"), list(EVENTS), both())


def _study_log(
    study: Study, exported: set[str], everyone: list[str], scrub: Scrub, identified: bool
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
            data["terms"] = scrub(data["terms"], [])
        # Staff write of anyone by their first name; a subject's own answers are theirs alone.
        own = event.actor.startswith("subject:")
        note = scrub(line.note, about if own else everyone) if line.note else ""
        shared = _shared(event, data, note)
        for id in [id for id in about if id in exported] if about else [None]:
            yield shared | {"subject": id}


def _shared(event: StudyEvent, data: dict[str, Any], note: Any) -> dict[str, Any]:
    return {
        "position": event.position,
        "wall_time": event.wall_time,
        "role": event.actor.partition(":")[0],
        "kind": event.event_kind,
        "data": _json(data),
        "note": note if isinstance(note, str) else _json(note),
    }


def _json(value: Any) -> str:
    return _encoder.encode(value).decode()
