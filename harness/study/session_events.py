"""The events for beginning, changing and leaving sessions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal

from harness.study.events import (
    SessionChanged,
    SessionSplit,
    SessionStarted,
    SessionStatus,
    StatusChanged,
)
from harness.study.operation import StudyTurn
from harness.study.questionnaire_answers import awaited
from harness.study.rules import StudyRules
from harness.study.state import TRAINING, StudyRun, StudyState, Subject

# Gaps are unequal when they differ by more than both of these.
GAP_SECONDS = 900
GAP_SHARE = 0.2


def started(
    study: StudyRules, subjects: Sequence[Subject], run: StudyRun, number: int, length: float
) -> SessionStarted:
    """Those who begin a session together share a sequence, so one's run stands for all."""
    scenario = {run.scenario: study.scenario_of(run).hash}
    ids = [subject.id for subject in subjects]
    return SessionStarted(ids, number, length, scenario, run.period, run.stage, run.condition)


def start(turn: StudyTurn, subjects: Sequence[Subject], await_consent: bool = False) -> None:
    """Begin the next session of subjects who are all at the same point. Whoever has yet to
    consent or to answer gets a clock of their own, which waits until they do."""
    study, (first, *_) = turn.study, subjects
    run, number = study.next_run(first), study.next_session(first)
    if first.rejoins and first.session:
        turn.emit(SessionChanged(first.session.id, "running", first.session.time))
    elif run and number is not None:
        length = study.lengths(run)[len(run.sessions)]
        unasked = study.expects_consent if await_consent else study.must_consent
        waiting = {
            s.id: s
            for s in subjects
            # A script is shown no questions, so it must not wait for them.
            if unasked(s) or ((await_consent or s.shown_consent) and awaited(study, s))
        }
        if ready := [subject for subject in subjects if subject.id not in waiting]:
            turn.emit(started(study, ready, run, number, length))
        for subject in waiting.values():
            session = turn.emit(started(study, [subject], run, number, length)).position
            turn.emit(SessionChanged(session, "paused", 0, awaits_consent=True))


def change(
    turn: StudyTurn,
    subjects: Iterable[Subject],
    status: SessionStatus | None = None,
    more: float = 0,
    awaits_consent: bool = False,
    drops: bool = False,
) -> None:
    """Change the sessions under way for these subjects alone: those who share a clock with
    others get one of their own."""
    chosen: dict[int, list[str]] = defaultdict(list)
    for subject in subjects:
        if subject.session and subject.working:
            chosen[subject.session.id].append(subject.id)
    for id, members in chosen.items():
        session = turn.state.sessions[id]
        time = turn.time(session)
        if len(members) < len(session.subjects):
            id = turn.emit(SessionSplit(members, id, time)).position
        length = session.length + more
        turn.emit(SessionChanged(id, status or session.status, time, length, awaits_consent, drops))


def leave(
    turn: StudyTurn,
    subjects: Sequence[Subject],
    status: Literal["dropout", "excluded"],
    why: str,
    note: str = "",
) -> None:
    """They give up their places, and any session of theirs ends."""
    change(turn, subjects, "ended")
    for subject in subjects:
        turn.emit(StatusChanged(subject.id, status, why, note=note))


def gap_warnings(state: StudyState) -> list[str]:
    """A longer rest in one condition could pass for an effect of its tools."""
    gaps: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for subject in state.subjects.values():
        if subject.purpose == "study" and subject.status == "active":
            for before, after in pairwise(subject.sessions):
                gaps[before.number][subject.sequence].append(after.began - (before.ended or 0))
    warnings = []
    for number, by_sequence in sorted(gaps.items()):
        means = sorted((fmean(found), sequence) for sequence, found in by_sequence.items())
        (least, first), (most, second) = means[0], means[-1]
        if most - least > max(GAP_SECONDS, GAP_SHARE * most):
            session = "training" if number == TRAINING else f"session {number}"
            warnings.append(
                f"The gap after {session} is {least / 3600:.1f} hours in {first} "
                f"and {most / 3600:.1f} in {second}."
            )
    return warnings
