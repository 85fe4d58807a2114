"""The share of a subject's working time in which their assistant worked."""

import re
from collections import defaultdict

from harness.study.events import Incident, SessionChanged, SessionSplit, SessionStarted, StudyEvent
from harness.study.folder import Study
from harness.study.state import StudyRun
from scoring.outputs import Outputs

# Release 0.1 logged no outages, only incidents. It started an assistant again after these pauses,
# and after one fault more left it off for the session.
OLD_PAUSES = (0.5, 1, 2)


def assistant_uptime(study: Study, run: StudyRun, outputs: Outputs) -> float | None:
    """None without an assistant."""
    assistant, subject = study.condition_of(run).assistant, study.state.subjects[run.subject]
    if assistant is None or not outputs.worked:
        return None
    old = [incident for incident in subject.incidents if incident.fault and not incident.timed]
    out = outputs.time_out
    if old and subject.simulated:
        out += _lost_in_simulation(old, outputs.worked)
    elif old:
        out += _lost_live(study.state.events, run, old, assistant.patience)
    return round(max(0.0, 1 - out / outputs.worked), 4)


def _lost_in_simulation(faults: list[Incident], worked: float) -> float:
    stopped = re.search(r"after (\d+) s", faults[-1].note or "")
    for_good = len(faults) > len(OLD_PAUSES) or faults[-1].fault != "crash"
    return worked - int(stopped[1]) if stopped and for_good else 0


def _lost_live(
    events: list[StudyEvent], run: StudyRun, faults: list[Incident], patience: float
) -> float:
    """An incident has only a wall time, so its time in the session is worked out from the log."""
    timed: dict[int, list[tuple[float, str | None]]] = defaultdict(list)
    number, id, clock, since, running = 0, 0, 0.0, 0.0, False
    for event in events[: faults[-1].position]:
        match event:
            case SessionStarted() if run.subject in event.subjects:
                number, id = event.number, event.position
                clock, since, running = 0, event.wall_time, True
            case SessionSplit() if run.subject in event.subjects:
                id = event.position
            case SessionChanged() if event.session == id:
                clock, since, running = event.time, event.wall_time, event.status == "running"
            case Incident() if event in faults:
                timed[number].append((clock + running * (event.wall_time - since), event.fault))
    lost = 0.0
    for session in run.sessions:
        end, back = session.time if session.status == "ended" else session.length, 0.0
        for count, (time, fault) in enumerate(timed[session.number]):
            began = back if fault == "start" else max(back, time - patience * (fault == "hang"))
            back = min(end, time + OLD_PAUSES[count]) if count < len(OLD_PAUSES) else end
            lost += max(0.0, back - began)
    return lost
