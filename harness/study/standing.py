"""Where a subject stands in the study: what their page shows outside a session's work."""

import time
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

from msgspec import Struct

from harness.study.folder import Study
from harness.study.state import TRAINING, Subject

if TYPE_CHECKING:
    from harness.runtime.live import Live

Step = Literal["consent", "waiting", "ready", "working", "finished", "screened_out", "left"]


class Skills(Struct, frozen=True):
    score: float
    pass_mark: float | None
    passed: bool


class Announcement(Struct, frozen=True):
    id: int
    text: str
    wall_time: float


class Standing(Struct, frozen=True):
    step: Step
    self_paced: bool
    # 0 is training; null after the last.
    next_session: int | None
    # For one who is self-paced and resting: when they may begin, in seconds since 1970.
    ready_at: float | None
    # The text to agree to, until they have.
    consent: str | None
    skills: Skills | None
    announcements: list[Announcement]
    # Back to the recruiting site, once they have finished or are screened out.
    link: str | None
    version: int


def standing(live: "Live", subject: Subject) -> Standing:
    study, config = live.study, live.study.config
    step = step_of(study, subject)
    links = {"finished": config.remote.finished, "screened_out": config.remote.screened_out}
    link = links.get(step) if subject.self_paced else None
    outside_id = study.roll.people.get(subject.id, {}).get("outside_id", "")
    skills = None
    if subject.skills is not None:
        skills = Skills(subject.skills, config.pass_mark, bool(subject.passed))
    return Standing(
        step=step,
        self_paced=subject.self_paced,
        next_session=study.next_session(subject),
        ready_at=ready_at(study, subject) if step == "waiting" else None,
        consent=None if subject.consented else config.consent,
        skills=skills,
        announcements=[
            Announcement(event.position, event.data["note"], event.wall_time)
            for event in subject.announcements
            if event.data["note"]
        ],
        link=link and link.replace("{id}", quote(outside_id, safe="")),
        version=subject.version,
    )


def step_of(study: Study, subject: Subject) -> Step:
    # An exclusion after the last session is a matter of analysis; they have earned their pay.
    if subject.status != "active" and not (subject.why == "staff" and sat_all(study, subject)):
        return "screened_out" if subject.status == "excluded" else "left"
    if subject.working:
        return "working"
    if study.finished(subject):
        return "finished"
    if study.config.requires_consent and not subject.consented:
        return "consent"
    untested = subject.session and subject.session.number == TRAINING and subject.skills is None
    if subject.self_paced and not untested and time.time() >= (ready_at(study, subject) or 0):
        return "ready"
    return "waiting"


def sat_all(study: Study, subject: Subject) -> bool:
    """Whether their last session had ended before they left."""
    left = [e for e in study.roll.of_kind("status_changed") if e.data["subject"] == subject.id]
    ended = subject.session.ended if subject.session else None
    return study.finished(subject) and ended is not None and ended < left[-1].wall_time


def ready_at(study: Study, subject: Subject) -> float | None:
    last = subject.session
    if subject.self_paced and last and last.ended and last.number != TRAINING:
        return last.ended + study.config.remote.gap
    return None
