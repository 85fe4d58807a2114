"""What was changed once subjects had begun. Any result must be read with this in mind."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from harness.study.certificate import differences
from harness.study.events import SettingsUsed
from harness.study.folder import Study
from scenarios.checks.reference import floor_shift

NOTICEABLE = 0.001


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
    return [*lines, *_uneven_floors(study)]


def _uneven_floors(study: Study) -> Iterator[str]:
    """Mail that is left out of some scores and not of others puts them on different scales."""
    subjects = [s for s in list(study.state.subjects.values()) if s.purpose == "study"]
    gains: dict[str, list[float]] = defaultdict(list)
    for subject in filter(study.holds_place, subjects):
        for run in (run for run in subject.runs if run.stage == "treatment"):
            gain = floor_shift(study.scenario_of(run), subject.withheld(run.period))
            gains[run.condition].append(gain)
    means = {condition: fmean(each) for condition, each in sorted(gains.items())}
    if means and max(means.values()) - min(means.values()) >= NOTICEABLE:
        listed = ", ".join(f"{mean:.3f} in {condition}" for condition, mean in means.items())
        yield (
            "The conditions were not scored on the same mail, as some was dropped or withheld. "
            f"That alone raises the score for doing nothing by {listed}."
        )
