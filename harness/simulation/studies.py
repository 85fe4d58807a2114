"""Running a study's subjects on the virtual clock, into the same logs as a live study's."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from msgspec import json

from harness.simulation.parameters import Parameters
from harness.simulation.runner import Job, in_order, run_jobs
from harness.simulation.simulation import Fault, Simulated, Trial
from harness.store.logs import Write, empty_head
from harness.study import events
from harness.study.assignment import places
from harness.study.folder import Study
from harness.study.operation import StudyTurn
from harness.study.proposal_files import ProposalFiles
from harness.study.session_events import started
from harness.study.state import StudyRun, Subject
from ontology.files.errors import InputError
from scenarios.advice.proposals import judged_proposals
from scenarios.engine.events import Event
from scenarios.engine.state import to_snapshot
from scoring.behaviour.reliance import JudgedProposal


class Played(NamedTuple):
    # As JSON, which passes between processes twice as fast as a pickle.
    events: bytes
    snapshot: bytes
    faults: list[Fault]
    void: bool
    proposals: list[JudgedProposal]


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
    waiting = _waiting(study, condition, bool(pattern.agent), force)
    placed = {id: replace(pattern, place=place) for id, place in places(study.state).items()}
    jobs = [
        Job(study.scenario_of(run), _trial(study, subject, run, placed[subject.id]), _played)
        for subject in waiting
        for run in study.scored_runs(subject)
    ]
    progress(0, len(waiting))
    spoiled, judged = list[Fault](), ProposalFiles(study)
    # In order, so that the study log does not depend on which run finished first.
    results = iter(in_order(run_jobs(jobs, workers, scheduler)))
    for done, subject in enumerate(waiting, 1):
        played = [(run, next(results)) for run in study.scored_runs(subject)]
        if void := [each.faults[-1] for _, each in played if each.void]:
            spoiled.append(void[0])
        else:
            study.logs.commit([_write(study, subject, played, pattern)])
            study.refresh()
            for run, each in played:
                judged.keep(run, each.proposals)
        progress(done, len(waiting))
    if spoiled:
        cause = f"a provider kept failing for {len(spoiled)} subjects ({spoiled[0].detail})"
        raise InputError(f"{cause}; run this again to do those alone", study.folder)
    return len(waiting)


def _trial(study: Study, subject: Subject, run: StudyRun, pattern: Trial) -> Trial:
    return replace(
        pattern,
        seed=study.seed(run),
        first_seed=study.seed(study.run_of(subject.id)) if run.period > 1 else None,
        condition=study.condition_of(run),
        cohort=subject.cohort and f"{study.config.seed}/{subject.cohort}",
        home=study.folder.resolve(),
        correspondents=study.config.correspondents,
    )


def _waiting(study: Study, condition: str | None, by_agent: bool, force: bool) -> list[Subject]:
    state = study.state
    subjects = [s for s in state.subjects.values() if s.purpose != "assistant"]
    chosen = [s for s in subjects if condition in (None, s.sequence)]
    if not chosen:
        where = f" in {condition}" if condition else ""
        raise InputError(f"nobody is enrolled{where}; `radar enroll` adds subjects", study.folder)
    waiting = [s for s in chosen if s.status == "active" and not s.sessions]
    # Agents may have a condition beside people's. Simulated people never may.
    if any(s.sessions and s.kind == "person" for s in (chosen if by_agent else subjects)):
        raise InputError("people have worked in this study; simulate in a new one", study.folder)
    people = [s for s in waiting if s.kind == "person"]
    real = [s for s in people if state.people.get(s.id) or s.consented or s.self_paced]
    if (real or (people and state.last(events.Certified))) and not force:
        sign = f"{real[0].id} is a real person" if real else "the study is certified"
        raise InputError(
            f"{sign}, and a simulated run would take people's places for good; "
            "simulate in a new study, or give --force",
            study.folder,
        )
    return waiting


def _played(run: Simulated) -> Played:
    proposals = judged_proposals(run.scenario, run.events)
    return Played(json.encode(run.events), to_snapshot(run.state), run.faults, run.void, proposals)


def _write(
    study: Study, subject: Subject, runs: list[tuple[StudyRun, Played]], pattern: Trial
) -> Write:
    turn, numbers, ids = StudyTurn(study), count(1), [subject.id]
    if pattern.agent:
        turn.emit(events.SimulatedEvent(ids, "agent", agent=pattern.agent))
    else:
        turn.emit(events.SimulatedEvent(ids, "simulated", pattern.parameters.model_dump()))
    whose, logs = "agent" if pattern.agent else "assistant", {}
    for run, played in runs:
        logs[run.log] = json.decode(played.events, type=list[Event])
        # Where subjects may say that they are done, a simulated one does so at their last action.
        done = {e.session: e.time for e in logs[run.log] if e.actor == "subject"}
        for place, length in enumerate(study.lengths(run), 1):
            session = turn.emit(started(study, [subject], run, next(numbers), length)).position
            time = done.get(place, length) if study.config.may_finish else length
            turn.emit(events.SessionChanged(session, "ended", time))
        for fault in played.faults:
            note = f"The {whose} stopped: {fault}"
            turn.emit(events.Incident(ids, fault=fault.kind, timed=True, note=note))
    write = study.write(None, "simulate", turn.events)
    for run, played in runs:
        head = write.append(run.log, empty_head(run.log), logs[run.log])
        write.snapshot(run.log, head, played.snapshot)
    return write
