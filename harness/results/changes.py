"""What was changed once subjects had begun. Any result must be read with this in mind."""

from harness.study.certificate import differences
from harness.study.events import SettingsUsed
from harness.study.folder import Study


def changes_under_way(study: Study) -> list[str]:
    """Subjects before and after such a change did not have the same treatment."""
    used = study.state.all(SettingsUsed)
    lines = [
        f"Changed on {event.day}, after subjects had begun: {', '.join(event.changed)}."
        for event in used
        if event.changed
    ]
    # Such as a contrast that was chosen once the scores were in.
    if used and (since := differences(used[-1].terms, study.terms)):
        lines.append(f"Changed since subjects last worked: {', '.join(since)}.")
    return lines
