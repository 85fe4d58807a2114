"""The report's section on how the study was run. It holds no free text, which may name people."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean

from harness.reports.evaluation import Section
from harness.reports.exhibits import Paragraph
from harness.study.events import Certified, Incident, SessionChanged, SessionStarted
from harness.study.folder import Study
from harness.study.session_events import gap_warnings
from harness.study.state import TRAINING, Session, StudyState, Subject


def conduct(study: Study) -> Section:
    lines = []
    for event in study.state.all(Certified):
        what = f"Amended ({', '.join(event.changed)})" if event.changed else "Certified"
        when = "after subjects had begun" if event.after_start else "before any subject began"
        lines.append(f"{what} on {event.day}, {when}: {event.hash[:16]}.")
    lines = lines or ["The study was not certified."]
    # What an early end left out is noted as a repair, and has lines of its own below.
    counts = Counter(e.type for e in study.state.all(Incident) if e.cause != "end_session")
    lines.append(f"Incidents recorded: {counts['incident']}. Repairs: {counts['repair']}.")
    lines += [*_early_ends(study.state), *_extensions(study.state), *gap_warnings(study.state)]
    return Section("How the study was run", list(map(Paragraph, lines)))


def _early_ends(state: StudyState) -> Iterator[str]:
    """Less time to work in one condition could pass for an effect of its tools."""
    by_staff = {each.session for each in state.all(SessionChanged) if each.cause == "end_session"}

    def lost(subject: Subject, session: Session) -> float:
        cut = session.id in by_staff and session.number in subject.came
        return session.length - session.time if cut else 0

    return _by_sequence(state, lost, "staff ended sessions early", "lost")


def _extensions(state: StudyState) -> Iterator[str]:
    if all(each.cause != "extend_session" for each in state.all(SessionChanged)):
        return
    usual = {(id, e.number): e.length for e in state.all(SessionStarted) for id in e.subjects}

    def gained(subject: Subject, session: Session) -> float:
        return max(0, session.time - usual[subject.id, session.number])

    yield from _by_sequence(state, gained, "sessions were extended", "gained")


def _by_sequence(
    state: StudyState, seconds: Callable[[Subject, Session], float], what: str, verb: str
) -> Iterator[str]:
    """A line for each sequence in which someone's scored sessions add up to a minute or more."""
    found: dict[str, list[float]] = defaultdict(list)
    for subject in state.subjects.values():
        minutes = sum(seconds(subject, s) for s in subject.sessions if s.number != TRAINING) / 60
        if minutes >= 1 and subject.purpose == "study" and subject.status == "active":
            found[subject.sequence].append(minutes)
    for sequence, each in sorted(found.items()):
        yield (
            f"In {sequence}, {what} for {len(each)} of the subjects. "
            f"On average they {verb} {fmean(each):.0f} minutes, and at most {max(each):.0f}."
        )
