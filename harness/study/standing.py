"""Where a subject stands in the study: what their page shows outside a session's work."""

from typing import Literal
from urllib.parse import quote

from msgspec import Struct

from harness.study.operation import StudyTurn
from harness.study.rules import StudyRules
from harness.study.state import TRAINING, Subject

NextStep = Literal["consent", "waiting", "ready", "working", "finished", "screened_out", "left"]
Phase = Literal["waiting", "running", "paused", "finished"]


class Skills(Struct, frozen=True):
    score: float
    pass_mark: float | None
    passed: bool


class Announcement(Struct, frozen=True):
    id: int
    text: str
    wall_time: float


class Standing(Struct, frozen=True):
    step: NextStep
    self_paced: bool
    # Whether they may say that they are done, which ends their session.
    may_finish: bool
    # Whether the study pays for a session, but only if they do something in it.
    pays_for_work: bool
    # 0 is training; null after the last.
    next_session: int | None
    # For one who is self-paced and resting: when they may begin, in seconds since 1970.
    ready_at: float | None
    # For one who is self-paced: the seconds that their next step may wait, and whether it did.
    patience: float | None
    timed_out: bool
    # The text to agree to, until they have.
    consent: str | None
    skills: Skills | None
    announcements: list[Announcement]
    # Back to the recruiting site, once they have finished or are screened out.
    link: str | None
    version: int


def standing(turn: StudyTurn, subject: Subject) -> Standing:
    study, config = turn.study, turn.study.config
    step = step_of(study, subject, turn.now)
    links = {"finished": config.remote.finished, "screened_out": config.remote.screened_out}
    link = links.get(step) if subject.self_paced else None
    outside_id = turn.state.people.get(subject.id, {}).get("outside_id", "")
    skills = None
    # Someone whom staff excluded must not take the test for the reason.
    if subject.skills is not None and subject.why in (None, "failed_skills"):
        skills = Skills(subject.skills, config.pass_mark, bool(subject.passed))
    return Standing(
        step=step,
        self_paced=subject.self_paced,
        may_finish=may_finish(study, subject),
        pays_for_work=config.payments.per_session > 0
        and not study.scenario_of(study.current_run(subject)).request,
        next_session=study.next_session(subject),
        ready_at=ready_at(study, subject) if step == "waiting" and subject.self_paced else None,
        patience=patience(study, subject) if subject.self_paced else None,
        timed_out=subject.self_paced and subject.why in ("abandoned", "no_show"),
        consent=None if subject.consented else config.consent,
        skills=skills,
        announcements=[
            Announcement(each.position, each.note, each.wall_time)
            for each in subject.announcements
            if each.note and each.wall_time >= (subject.session.began if subject.session else 0)
        ],
        link=link and link.replace("{id}", quote(outside_id, safe="")),
        version=subject.version,
    )


def phase_of(study: StudyRules, subject: Subject, ticking: bool) -> Phase:
    if subject.working:
        return "running" if ticking else "paused"
    return "finished" if study.finished(subject) else "waiting"


def step_of(study: StudyRules, subject: Subject, now: float) -> NextStep:
    session = subject.session
    # An exclusion after the last session is a matter of analysis; they have earned their pay.
    ended = (session and session.ended) or 0
    sat_all = study.finished(subject) and ended < (subject.left_at or 0)
    if subject.status != "active" and not (subject.why == "staff" and sat_all):
        return "screened_out" if subject.status == "excluded" else "left"
    if study.finished(subject):
        return "finished"
    if study.must_consent(subject):
        return "consent"
    if subject.working:
        return "working"
    trained = session and session.number == TRAINING and not subject.rejoins
    untested = trained and subject.passed is None
    if subject.self_paced and not untested and now >= (ready_at(study, subject) or 0):
        return "ready"
    return "waiting"


def may_finish(study: StudyRules, subject: Subject) -> bool:
    allowed = study.config.may_finish
    return subject.self_paced if allowed is None else allowed


def ready_at(study: StudyRules, subject: Subject) -> float | None:
    """When the rest after their last session is over. There is none after the training."""
    last, config = subject.session, study.config
    if last is None or last.ended is None or last.number == TRAINING or subject.rejoins:
        return None
    if study.is_over(subject.runs[-1]):
        return last.ended + config.period_break
    return last.ended + config.remote.gap * subject.self_paced


def patience(study: StudyRules, subject: Subject) -> float:
    """How long a remote subject's place is kept once the next step is theirs."""
    last, remote = subject.session, study.config.remote
    between = last is not None and last.ended is not None and last.number != TRAINING
    return remote.return_within if between else remote.abandon_after
