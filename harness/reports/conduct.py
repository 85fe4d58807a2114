"""The report's section on how the study was run. It holds no free text, which may name people."""

from collections import Counter
from datetime import UTC, datetime

from harness.reports.evaluation import Section
from harness.reports.exhibits import Paragraph
from harness.study.folder import Study
from harness.study.session_events import gap_warnings


def conduct(study: Study) -> Section:
    lines = []
    for event in study.roll.of_kind("certified"):
        data, day = event.data, datetime.fromtimestamp(event.wall_time, UTC).date()
        what = f"Amended ({', '.join(data['changed'])})" if data["changed"] else "Certified"
        when = "after subjects had begun" if data["after_start"] else "before any subject began"
        lines.append(f"{what} on {day}, {when}: {data['hash'][:16]}.")
    lines = lines or ["The study was not certified."]
    counts = Counter(event.data["type"] for event in study.roll.of_kind("incident"))
    lines.append(f"Incidents recorded: {counts['incident']}. Repairs: {counts['repair']}.")
    return Section("How the study was run", list(map(Paragraph, lines + gap_warnings(study))))
