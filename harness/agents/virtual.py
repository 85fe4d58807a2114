"""The virtual clock: time moves only when someone spends it."""

from typing import Any

from scenarios.engine.action import Action, Actor
from scenarios.engine.run import Run


class VirtualClock:
    """Takes a run through its sessions. Time that overruns one is spent in the next."""

    def __init__(self, run: Run, seed: str):
        self.run = run
        self.time = 0.0
        self.finished = False
        self._seed = seed
        self._lengths = run.scenario.about.sessions
        run.start_session(seed)

    @property
    def length(self) -> float:
        return self._lengths[self.run.state.session - 1]

    @property
    def left(self) -> float:
        return self.length - self.time

    @property
    def working_time(self) -> float:
        return self.run.state.elapsed + self.time

    def advance(self, seconds: float) -> None:
        """Let time pass, delivering each stimulus at the moment it is due."""
        run = self.run
        while not self.finished and seconds >= self.left:
            seconds -= self.left
            run.wait_until(self.length)
            run.end_session(self.length)
            self.time = 0.0
            self.finished = run.state.session == len(self._lengths)
            if not self.finished:
                run.start_session(self._seed)
        if not self.finished:
            self.time += seconds
            run.wait_until(self.time)

    def act(self, actor: Actor, action: Action) -> Any:
        return self.run.act(actor, action, self.time)
