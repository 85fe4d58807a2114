"""How far each run has come. It is read from the disk, so it costs a subject's action nothing."""

import threading
from dataclasses import dataclass

from harness.store.logs import Logs
from harness.study.state import StudyRun
from scenarios.engine.events import Event


@dataclass(slots=True)
class RunProgress:
    position: int = 0
    actions: int = 0
    delivered: int = 0
    opened: int = 0
    # How many sessions have ended.
    ended: int = 0
    # In the latest session.
    last_action: float = 0
    lag: float = 0
    outage: str | None = None

    def add(self, event: Event) -> None:
        self.position = event.position
        match event.kind:
            case "session_started":
                self.last_action, self.lag, self.ended = event.time, 0, event.session - 1
            case "session_ended":
                self.ended, self.outage = self.ended + 1, None
            case "outage":
                self.outage = event.data["reason"]
            case "delivered":
                self.delivered += 1
                self.lag = max(self.lag, event.time - event.data["due"])
            case "opened":
                self.opened += 1
            # A page reports what it shows, such as new mail, with nobody at the desk.
            case "acted" | "refused" if event.actor == "subject" and event.cause != "track":
                self.actions, self.last_action = self.actions + 1, event.time


class ProgressReader:
    """Each look reads only what a log has gained since the last."""

    def __init__(self, logs: Logs):
        self._logs, self._lock = logs, threading.Lock()
        self._known: dict[str, RunProgress] = {}

    def of(self, run: StudyRun) -> RunProgress:
        with self._lock:
            progress = self._known.setdefault(run.log, RunProgress())
            last = run.sessions[-1]
            if progress.ended < len(run.sessions) or last.status != "ended" or last.reopened:
                for event in self._logs.events(run.log, progress.position):
                    progress.add(event)
            return progress
