"""What time and attendance bring about, with no step by staff. Each rule takes one turn."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from harness.study.certificate import differences
from harness.study.events import (
    Attended,
    Incident,
    PlanClosed,
    SessionChanged,
    SettingsUsed,
    Tested,
)
from harness.study.operation import StudyTurn
from harness.study.operations.sessions import PLANNABLE
from harness.study.session_events import leave
from harness.study.standing import patience, ready_at
from harness.study.state import TRAINING, StudyState, Subject
from ontology.files.errors import InputError

# A plan that the service was down for is dropped: the room may be empty by now.
LATEST_SECONDS = 300
# An open page is never silent for this long.
GONE_SECONDS = 45
RESTART = "restart"
# Whether a subject has been away for over this many seconds.
AwayOver = Callable[[Subject, float], bool]


def note_attendance(turn: StudyTurn) -> None:
    """Whoever has been connected since their session began has come, even if they do nothing.
    A person who is still at the consent form has not."""
    came: dict[int, list[str]] = defaultdict(list)
    for session in turn.state.open_sessions.values():
        for subject in map(turn.state.subjects.__getitem__, session.subjects):
            if session.number in subject.came or (away := turn.away(subject.id)) is None:
                continue
            asked = turn.study.config.consent and subject.kind == "person"
            if away <= turn.now - session.began and (subject.consented or not asked):
                came[session.number].append(subject.id)
    for number, subjects in came.items():
        turn.emit(Attended(subjects, number))


def end_on_time(turn: StudyTurn) -> None:
    for session in turn.state.open_sessions.values():
        if session.status == "running" and turn.time(session) >= session.length:
            turn.emit(SessionChanged(session.id, "ended", session.length))
        # The others' time is up, and this subject has yet to begin. One who is here may still.
        elif session.awaits_consent and turn.now > session.began + session.length:
            came = any(session.number in turn.state.subjects[id].came for id in session.subjects)
            away = map(turn.away, session.subjects)
            here = any(seconds is not None and seconds < GONE_SECONDS for seconds in away)
            if not (came or here or session.held):
                turn.emit(SessionChanged(session.id, "ended", session.time))


def note_settings(terms: dict[str, Any], turn: StudyTurn) -> None:
    """Certified or not, what subjects work under is on record, and so is each change to it."""
    last, subjects = turn.state.last(SettingsUsed), turn.state.working
    if (not last or last.terms != terms) and any(s.purpose == "study" for s in subjects()):
        turn.emit(SettingsUsed(terms, differences(last.terms, terms) if last else []))


def note_restart(turn: StudyTurn) -> None:
    """For those whose session the server left in the middle."""
    cut_off = [s.id for s in turn.state.working() if s.session and s.session.status == "running"]
    if cut_off:
        turn.emit(Incident(cut_off, note="The server was down. The clock stood still meanwhile."))


def untested(state: StudyState) -> list[Subject]:
    """Those whose training has ended and has no score yet."""
    return [
        subject
        for subject in state.subjects.values()
        if subject.passed is None and subject.status == "active" and subject.session
        if subject.session.number == TRAINING and not (subject.working or subject.rejoins)
    ]


def mark_skills(scores: dict[str, float], away_over: AwayOver, turn: StudyTurn) -> None:
    """Whoever falls below the pass mark is excluded. One who never came has not failed, and
    nor has a remote subject who had left by the end."""
    failed = []
    for subject in (each for each in untested(turn.state) if each.id in scores):
        passed = scores[subject.id] >= (turn.study.config.pass_mark or 0)
        turn.emit(Tested(subject.id, scores[subject.id], passed))
        if not passed and TRAINING not in subject.came:
            leave(turn, [subject], "dropout", "no_show")
        elif not passed and subject.self_paced and away_over(subject, GONE_SECONDS):
            leave(turn, [subject], "dropout", "abandoned")
        elif not passed:
            failed.append(subject)
    leave(turn, failed, "excluded", "failed_skills")


def due_plan(state: StudyState, now: float) -> int | None:
    due = [plan for plan in state.plans.values() if plan.at <= now]
    return min(due, key=lambda plan: plan.at).position if due else None


def follow_plan(position: int, turn: StudyTurn) -> None:
    if (plan := turn.state.plans.get(position)) is None:
        return
    outcome = "missed, as the service was not running"
    if turn.now - plan.at <= LATEST_SECONDS:
        try:
            PLANNABLE[plan.operation].model_validate(plan.arguments).decide(turn)
            outcome = "done"
        except InputError as error:
            outcome = f"refused: {error.cause}"
    turn.emit(PlanClosed(position, outcome))


def free_abandoned_places(away_over: AwayOver, served: float, turn: StudyTurn) -> None:
    """An open page keeps a place only during a session. `served` is how many seconds the service
    has been up without an outage."""
    study, gone = turn.study, []
    for subject in turn.state.subjects.values():
        if subject.self_paced and subject.status == "active" and not study.finished(subject):
            ready, ended = ready_at(study, subject), subject.session and subject.session.ended
            allowed = patience(study, subject) + (ready - ended if ready and ended else 0)
            stalled = min(_kept_waiting(subject, turn.now), served) > allowed
            if stalled or (turn.now - subject.heard_at > allowed and away_over(subject, allowed)):
                gone.append(subject)
    leave(turn, [subject for subject in gone if subject.session], "dropout", "abandoned")
    leave(turn, [subject for subject in gone if not subject.session], "dropout", "no_show")


def _kept_waiting(subject: Subject, now: float) -> float:
    """Seconds for which the next step has been theirs to take."""
    session = subject.session
    if session and subject.working and (session.held or not session.awaits_consent):
        return 0
    return now - max(subject.heard_at, (session and session.ended) or 0)
