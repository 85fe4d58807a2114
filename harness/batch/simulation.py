"""One simulated subject's way through a scenario, in memory."""

import heapq
from dataclasses import dataclass, field

from harness.agents.beliefs import Beliefs
from harness.agents.parameters import Parameters
from harness.agents.simulated import SimulatedPerson, Work
from harness.agents.virtual import VirtualClock
from harness.study.conditions import Condition
from scenarios.engine.run import Run
from scenarios.scenario import Scenario


@dataclass(frozen=True)
class Trial:
    """Everything that decides a run, apart from the scenario."""

    seed: str
    condition: Condition = field(default_factory=Condition)
    parameters: Parameters = field(default_factory=Parameters)
    # Subjects with the same cohort seed share a cohort's effect on their pace.
    cohort: str | None = None


def simulate(scenario: Scenario, trial: Trial) -> Run:
    clock = VirtualClock(Run(scenario), trial.seed)
    workers = _workers(clock, trial)
    ready = [(0.0, index) for index in range(len(workers))]
    while True:
        when, index = heapq.heappop(ready)
        clock.advance(max(0, when - clock.working_time))
        if clock.finished:
            return clock.run
        heapq.heappush(ready, (when + next(workers[index]), index))


def _workers(clock: VirtualClock, trial: Trial) -> list[Work]:
    condition, beliefs = trial.condition, Beliefs(clock.run.state.known)

    def person(role: str) -> SimulatedPerson:
        actor, seed = condition.actor(role), f"{trial.seed}/{role}"
        cohort = trial.cohort or trial.seed
        return SimulatedPerson(clock, actor, beliefs, trial.parameters, seed, cohort)

    subject = person("subject")
    if condition.assistant and condition.assistant.kind == "person":
        return [subject.work(), person("assistant").work()]
    return [subject.work()]
