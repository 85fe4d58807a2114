"""The share of a subject's working time in which their assistant worked."""

import re
from collections import defaultdict

from harness.study.folder import Study
from harness.study.state import Subject
from scenarios.engine.events import Event
from scoring.outputs import Outputs

# Release 0.1 logged no outages, only incidents. It started an assistant again after these pauses,
# and after one fault more left it off for the session.
OLD_PAUSES = (0.5, 1, 2)


def assistant_uptime(study: Study, subject: Subject, outputs: Outputs) -> float | None:
    """None without an assistant."""
    assistant = study.config.conditions[subject.condition].assistant
    if assistant is None or not outputs.worked:
        return None
    events = study.roll.events
    old = [e for e in study.roll.faults.get(subject.id, ()) if "timed" not in e.data]
    out = outputs.time_out
    if old and old[0].cause == "simulate":
        out += _lost_in_simulation(old, outputs.worked)
    elif old:
        out += _lost_live(events, subject, old, assistant.patience)
    return round(max(0.0, 1 - out / outputs.worked), 4)


def _lost_in_simulation(faults: list[Event], worked: float) -> float:
    last = faults[-1].data
    stopped = re.search(r"after (\d+) s", last.get("note") or "")
    for_good = len(faults) > len(OLD_PAUSES) or last["fault"] != "crash"
    return worked - int(stopped[1]) if stopped and for_good else 0


def _lost_live(
    events: list[Event], subject: Subject, faults: list[Event], patience: float
) -> float:
    """An incident has only a wall time, so its time in the session is worked out from the log."""
    timed: dict[int, list[tuple[float, str]]] = defaultdict(list)
    positions = {fault.position for fault in faults}
    number, id, clock, since, running = 0, 0, 0.0, 0.0, False
    for event in events[: faults[-1].position]:
        data, theirs = event.data, subject.id in event.data.get("subjects", ())
        if event.kind == "session_started" and theirs:
            number, id, clock, since, running = (
                data["number"],
                event.position,
                0,
                event.wall_time,
                True,
            )
        elif event.kind == "session_split" and theirs:
            id = event.position
        elif event.kind == "session_changed" and data["session"] == id:
            clock, since, running = data["time"], event.wall_time, data["status"] == "running"
        elif event.position in positions:
            timed[number].append((clock + running * (event.wall_time - since), data["fault"]))
    lost = 0.0
    for session in subject.sessions:
        end, back = session.time if session.status == "ended" else session.length, 0.0
        for count, (time, fault) in enumerate(timed[session.number] if session.number else ()):
            began = back if fault == "start" else max(back, time - patience * (fault == "hang"))
            back = min(end, time + OLD_PAUSES[count]) if count < len(OLD_PAUSES) else end
            lost += max(0.0, back - began)
    return lost
