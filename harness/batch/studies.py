"""Running a study's subjects on the virtual clock, into the same logs as a live study's."""

from collections.abc import Callable
from typing import NamedTuple

from harness.agents.parameters import Parameters
from harness.batch.runner import run_trials
from harness.batch.simulation import Trial
from harness.store.logs import Write, empty_head
from harness.study.folder import Entry, Study
from harness.study.operations.sessions import starting
from harness.study.roll import Subject
from ontology.errors import InputError
from scenarios.engine.events import HARNESS, Event
from scenarios.engine.run import Run
from scenarios.engine.state import to_snapshot


class Played(NamedTuple):
    events: list[Event]
    snapshot: bytes


def simulate_study(
    study: Study,
    parameters: Parameters | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
) -> int:
    """Run everyone who has not been run, one commit each, so that an interruption loses nothing.

    The caller holds the study.
    """
    subjects = list(study.roll.subjects.values())
    if not subjects:
        raise InputError("nobody is enrolled; `radar enroll` adds subjects", study.folder)
    if any(s.sessions and s.kind == "person" for s in subjects):
        raise InputError("people have worked in this study; simulate in a new one", study.folder)
    waiting = [s for s in subjects if s.status == "active" and not s.sessions]
    seed, given = study.config.seed, parameters or Parameters()
    trials = [
        Trial(
            f"{seed}/{s.id}",
            study.config.conditions[s.condition],
            given,
            s.cohort and f"{seed}/{s.cohort}",
        )
        for s in waiting
    ]
    progress(0, len(waiting))
    results = run_trials(study.scenario, trials, _played, workers)
    for done, (subject, played) in enumerate(zip(waiting, results, strict=True), 1):
        study.logs.commit([_write(study, subject, played, given)])
        study.refresh()
        progress(done, len(waiting))
    return len(waiting)


def _played(run: Run) -> Played:
    return Played(run.events, to_snapshot(run.state))


def _write(study: Study, subject: Subject, played: Played, parameters: Parameters) -> Write:
    marked = {"subjects": [subject.id], "kind": "simulated", "parameters": parameters.model_dump()}
    entries: list[Entry] = [("simulated", marked)]
    for number, length in enumerate(study.scenario.about.sessions, 1):
        entries.append(starting(study, [subject], number))
        ended = {"session": study.head.length + len(entries), "status": "ended", "time": length}
        entries.append(("session_changed", ended))
    write = study.write(HARNESS, "simulate", entries)
    head = write.append(subject.id, empty_head(subject.id), played.events)
    write.snapshot(subject.id, head, played.snapshot)
    return write
