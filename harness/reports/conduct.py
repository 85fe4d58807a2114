"""The report's section on how the study was run. It holds no free text, which may name people."""

from collections import Counter

from harness.reports.evaluation import Section
from harness.reports.exhibits import Paragraph
from harness.study.events import Certified, Incident
from harness.study.folder import Study
from harness.study.session_events import gap_warnings


def conduct(study: Study) -> Section:
    lines = []
    for event in study.state.all(Certified):
        what = f"Amended ({', '.join(event.changed)})" if event.changed else "Certified"
        when = "after subjects had begun" if event.after_start else "before any subject began"
        lines.append(f"{what} on {event.day}, {when}: {event.hash[:16]}.")
    lines = lines or ["The study was not certified."]
    counts = Counter(event.type for event in study.state.all(Incident))
    lines.append(f"Incidents recorded: {counts['incident']}. Repairs: {counts['repair']}.")
    lines += gap_warnings(study.state)
    return Section("How the study was run", list(map(Paragraph, lines)))
