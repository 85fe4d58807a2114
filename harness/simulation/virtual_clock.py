"""The virtual clock: time moves only when someone spends it."""

import heapq
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import wait
from typing import Any

from harness.agents.model_settings import ModelSettings
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor
from scenarios.engine.rewording import drafts, reword
from scenarios.engine.run import Run

# Yields the seconds that pass before its next action.
Work = Generator[float, None, Any]


class VirtualClock:
    """Takes a run through its sessions. Time that overruns one is spent in the next."""

    def __init__(
        self,
        run: Run,
        seed: str,
        lengths: Sequence[float] = (),
        correspondents: ModelSettings | None = None,
    ):
        self._correspondents = correspondents
        self.run = run
        self.time = 0.0
        self.finished = False
        self._seed = seed
        self._lengths = lengths or run.scenario.about.sessions
        # Those who work in the background, by the working time of their next step.
        self._workers: list[tuple[float, int, Iterator[float]]] = []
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

    def join(self, work: Iterator[float]) -> None:
        """Add a worker, who yields the seconds that pass before each of their steps."""
        heapq.heappush(self._workers, (self.working_time, len(self._workers), work))

    def step(self, until: float) -> bool:
        """Go on to the next worker's step, or to the working time `until` if that is sooner.
        False once there, or at the end."""
        workers = self._workers
        when = min(workers[0][0], until) if workers else until
        self.advance(max(0, when - self.working_time))
        if self.finished or not workers or workers[0][0] > until:
            return False
        _, index, work = workers[0]
        heapq.heapreplace(workers, (when + next(work), index, work))
        return True

    def spend(self, seconds: float) -> None:
        """Let time pass, while the workers go on."""
        until = self.working_time + seconds
        while self.step(until):
            pass

    def act(self, actor: Actor, action: Action) -> Any:
        mails = len(self.run.mailbox)
        result = self.run.act(actor, action, self.time)
        if (settings := self._correspondents) and len(self.run.mailbox) > mails:
            from harness.agents.llm.correspondent import MOST_SECONDS, request, wording_of

            asked = [(draft, request(settings, draft)) for draft in drafts(self.run, mails)]
            wait([answer for _, answer in asked], MOST_SECONDS)
            for draft, answer in asked:
                reword(self.run, draft, wording_of(settings, answer))
        return result

    def note_outage(self, reason: str | None) -> None:
        self.run.note_outage(reason, self.time)
