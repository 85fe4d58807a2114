"""The report's section on how the study was run. It holds no free text, which may name people."""

from collections import Counter
from datetime import UTC, date, datetime

from harness.reports.evaluation import Section
from harness.reports.exhibits import Paragraph
from harness.study.events import Certified, Incident, SettingsUsed, StudyEvent
from harness.study.folder import Study
from harness.study.session_events import gap_warnings


def conduct(study: Study) -> Section:
    lines = []
    for event in study.state.all(Certified):
        what = f"Amended ({', '.join(event.changed)})" if event.changed else "Certified"
        when = "after subjects had begun" if event.after_start else "before any subject began"
        lines.append(f"{what} on {_day(event)}, {when}: {event.hash[:16]}.")
    lines = lines or ["The study was not certified."]
    counts = Counter(event.type for event in study.state.all(Incident))
    lines.append(f"Incidents recorded: {counts['incident']}. Repairs: {counts['repair']}.")
    lines += changes_under_way(study) + gap_warnings(study.state)
    return Section("How the study was run", list(map(Paragraph, lines)))


def changes_under_way(study: Study) -> list[str]:
    """Subjects before and after such a change did not have the same treatment."""
    return [
        f"Changed on {_day(event)}, after subjects had begun: {', '.join(event.changed)}."
        for event in study.state.all(SettingsUsed)
        if event.changed
    ]


def _day(event: StudyEvent) -> date:
    return datetime.fromtimestamp(event.wall_time, UTC).date()
