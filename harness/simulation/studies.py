"""Running a study's subjects on the virtual clock, into the same logs as a live study's."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from harness.simulation.parameters import Parameters
from harness.simulation.runner import Job, in_order, run_jobs
from harness.simulation.simulation import Fault, Simulated, Trial
from harness.store.logs import Write, empty_head
from harness.study.folder import Entry, Study
from harness.study.session_events import assistant_fault, starting
from harness.study.state import Subject
from ontology.files.errors import InputError
from scenarios.engine.events import HARNESS, Event
from scenarios.engine.state import to_snapshot


class Played(NamedTuple):
    events: list[Event]
    snapshot: bytes
    faults: list[Fault]
    void: bool


def simulate_study(
    study: Study,
    parameters: Parameters | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
    *,
    scheduler: str | None = None,
    pattern: Trial | None = None,
    condition: str | None = None,
    force: bool = False,
) -> int:
    """Run everyone who has not been run, one commit each, so that an interruption loses nothing.

    `pattern` gives the agent, its options and the limits. The caller holds the study.
    """
    pattern = replace(pattern or Trial(""), parameters=parameters or Parameters())
    waiting, seed = _waiting(study, condition, bool(pattern.agent), force), study.config.seed
    trials = [
        replace(
            pattern,
            seed=f"{seed}/{s.id}",
            condition=study.config.conditions[s.condition],
            cohort=s.cohort and f"{seed}/{s.cohort}",
            home=study.folder.resolve(),
        )
        for s in waiting
    ]
    progress(0, len(waiting))
    jobs = [Job(study.scenario, trial, _played) for trial in trials]
    spoiled: list[Fault] = []
    # In order, so that the study log does not depend on which run finished first.
    results = in_order(run_jobs(jobs, workers, scheduler))
    for done, (subject, played) in enumerate(zip(waiting, results, strict=True), 1):
        if played.void:
            spoiled.append(played.faults[-1])
        else:
            study.logs.commit([_write(study, subject, played, pattern)])
            study.refresh()
        progress(done, len(waiting))
    if spoiled:
        cause = f"a provider kept failing for {len(spoiled)} subjects ({spoiled[0].detail})"
        raise InputError(f"{cause}; run this again to do those alone", study.folder)
    return len(waiting)


def _waiting(study: Study, condition: str | None, by_agent: bool, force: bool) -> list[Subject]:
    roll = study.roll
    subjects = [s for s in roll.subjects.values() if s.purpose != "assistant"]
    chosen = [s for s in subjects if condition in (None, s.condition)]
    if not chosen:
        where = f" in {condition}" if condition else ""
        raise InputError(f"nobody is enrolled{where}; `radar enroll` adds subjects", study.folder)
    waiting = [s for s in chosen if s.status == "active" and not s.sessions]
    # Agents may have a condition beside people's. Simulated people never may.
    if any(s.sessions and s.kind == "person" for s in (chosen if by_agent else subjects)):
        raise InputError("people have worked in this study; simulate in a new one", study.folder)
    people = [s for s in waiting if s.kind == "person"]
    real = [s for s in people if roll.people.get(s.id) or s.consented or s.self_paced]
    if (real or (people and roll.certificate)) and not force:
        sign = f"{real[0].id} is a real person" if real else "the study is certified"
        raise InputError(
            f"{sign}, and a simulated run would take people's places for good; "
            "simulate in a new study, or give --force",
            study.folder,
        )
    return waiting


def _played(run: Simulated) -> Played:
    return Played(run.events, to_snapshot(run.state), run.faults, run.void)


def _write(study: Study, subject: Subject, played: Played, pattern: Trial) -> Write:
    who = {"kind": "simulated", "parameters": pattern.parameters.model_dump()}
    if pattern.agent:
        who = {"kind": "agent", "agent": pattern.agent}
    entries: list[Entry] = [("simulated", {"subjects": [subject.id]} | who)]
    for number, length in enumerate(study.scenario.about.sessions, 1):
        entries.append(starting(study, [subject], number))
        ended = {"session": study.head.length + len(entries), "status": "ended", "time": length}
        entries.append(("session_changed", ended))
    whose = "agent" if pattern.agent else "assistant"
    entries += [
        assistant_fault(subject.id, f.kind, f"The {whose} stopped: {f}") for f in played.faults
    ]
    write = study.write(HARNESS, "simulate", entries)
    head = write.append(subject.id, empty_head(subject.id), played.events)
    write.snapshot(subject.id, head, played.snapshot)
    return write
