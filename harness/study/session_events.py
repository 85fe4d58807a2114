"""The study log's entries for beginning, changing and leaving sessions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import TYPE_CHECKING

from harness.study.folder import Entry, Study
from harness.study.state import TRAINING, Subject

if TYPE_CHECKING:
    from harness.runtime.live import Live

# Gaps are unequal when they differ by more than both of these.
GAP_SECONDS = 900
GAP_SHARE = 0.2


def starting(study: Study, subjects: list[Subject], number: int) -> Entry:
    """The entry for a session that these subjects begin together."""
    folder = study.scenario_folder(subjects[0], number)
    scenario = study.scenario_in(folder)
    data = {
        "number": number,
        "subjects": [subject.id for subject in subjects],
        "length": scenario.about.sessions[max(number, 1) - 1],
        "scenario": {folder: scenario.hash},
    }
    return "session_started", data


def changing(
    live: "Live", subjects: Iterable[Subject], status: str | None = None, more: float = 0
) -> list[Entry]:
    """Change the sessions under way for these subjects alone: those who share a clock with
    others get one of their own. A new session's id is its position, so record these first."""
    chosen: dict[int, list[str]] = defaultdict(list)
    for subject in subjects:
        if subject.session and subject.working:
            chosen[subject.session.id].append(subject.id)
    entries: list[Entry] = []
    for id, members in chosen.items():
        session = live.study.roll.sessions[id]
        time = live.timekeeper.now(session)
        if len(members) < len(session.subjects):
            entries.append(("session_split", {"from": id, "subjects": members, "time": time}))
            id = live.study.head.length + len(entries)
        data = {"session": id, "status": status or session.status, "time": time}
        entries.append(("session_changed", data | {"length": session.length + more}))
    return entries


def leaving(
    live: "Live", subjects: Sequence[Subject], status: str, why: str, note: str = ""
) -> list[Entry]:
    """They give up their places, and any session of theirs ends."""
    data = {"status": status, "why": why, "note": note}
    marks = [("status_changed", {"subject": subject.id} | data) for subject in subjects]
    return changing(live, subjects, "ended") + marks


def assistant_fault(subject: str, fault: str, text: str) -> Entry:
    """An incident. How long the assistant was out is in the subject's log."""
    data = {"subjects": [subject], "type": "incident", "withheld": [], "fault": fault}
    return "incident", data | {"timed": True, "note": text}


def gap_warnings(study: Study) -> list[str]:
    """A longer rest in one condition could pass for an effect of its tools."""
    gaps: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for subject in study.roll.subjects.values():
        if subject.purpose == "study" and subject.status == "active":
            for before, after in pairwise(subject.sessions):
                gaps[before.number][subject.condition].append(after.began - (before.ended or 0))
    warnings = []
    for number, by_condition in sorted(gaps.items()):
        means = sorted((fmean(found), condition) for condition, found in by_condition.items())
        (least, first), (most, second) = means[0], means[-1]
        if most - least > max(GAP_SECONDS, GAP_SHARE * most):
            warnings.append(
                f"The gap after {session_name(number)} is {least / 3600:.1f} hours in {first} "
                f"and {most / 3600:.1f} in {second}."
            )
    return warnings


def session_name(number: int) -> str:
    return "training" if number == TRAINING else f"session {number}"
