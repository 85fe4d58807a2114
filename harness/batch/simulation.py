"""One subject's way through a scenario, in memory: a simulated person or a user's agent."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from harness.agents.assistant import assist, check_version, declared_version, load
from harness.agents.beliefs import Beliefs
from harness.agents.client import Finished
from harness.agents.parameters import Parameters
from harness.agents.simulated import SimulatedPerson
from harness.agents.virtual import VirtualClock
from harness.agents.virtual_client import Limits, OverLimit, VirtualClient
from harness.study.conditions import Assistant, Condition
from ontology.errors import InputError
from scenarios.engine.run import Run
from scenarios.scenario import Scenario

# An assistant that crashes is started again this often, as it is live.
RESTARTS = 3


@dataclass(frozen=True)
class Trial:
    """Everything that decides a run, apart from the scenario."""

    seed: str
    condition: Condition = field(default_factory=Condition)
    parameters: Parameters = field(default_factory=Parameters)
    # Subjects with the same cohort seed share a cohort's effect on their pace.
    cohort: str | None = None
    # The study's folder, which holds what was learned and perhaps the user's modules.
    home: Path | None = None
    # `module:function` of an agent that works in place of the simulated person.
    agent: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)


@dataclass(frozen=True)
class Fault:
    """What stopped the agent or the assistant, and at what working time."""

    kind: Literal["crash", "step limit", "time limit"]
    time: float
    detail: str = ""


class Simulated(Run):
    def __init__(self, scenario: Scenario):
        super().__init__(scenario)
        self.faults: list[Fault] = []
        # What the agent or the assistant had in `client.memory` at the end.
        self.memory: dict[str, Any] = {}


def simulate(scenario: Scenario, trial: Trial) -> Simulated:
    run = Simulated(scenario)
    clock, assistant = VirtualClock(run, trial.seed), trial.condition.assistant
    if trial.agent:
        if assistant:
            raise InputError("on the virtual clock an agent works without an assistant")
        agent, actor = load(trial.agent, trial.home), trial.condition.actor("subject")
        client = VirtualClient(clock, actor, trial.seed, trial.options, None, trial.limits)
        _drive(run, clock, client, lambda: agent(client), attempts=1)
    else:
        _seat_people(clock, trial)
        if assistant and assistant.kind == "software":
            _assist(run, clock, trial, assistant)
    clock.spend(sum(scenario.about.sessions) + 1)
    return run


def _seat_people(clock: VirtualClock, trial: Trial) -> None:
    condition, beliefs = trial.condition, Beliefs(clock.run.state.known)
    paired = condition.assistant and condition.assistant.kind == "person"
    for role in ("subject", "assistant") if paired else ("subject",):
        actor, seed = condition.actor(role), f"{trial.seed}/{role}"
        cohort = trial.cohort or trial.seed
        clock.join(SimulatedPerson(clock, actor, beliefs, trial.parameters, seed, cohort).work())


def _assist(run: Simulated, clock: VirtualClock, trial: Trial, given: Assistant) -> None:
    if given.command or given.url:
        raise InputError("only an assistant that is a `function` runs on the virtual clock")
    if not given.function:
        return
    assistant = load(given.function, trial.home)
    check_version(given.version, declared_version(assistant))
    learned = (trial.home or Path()) / given.learned if given.learned else None
    actor, seed = trial.condition.actor("assistant"), f"{trial.seed}/software"
    client = VirtualClient(clock, actor, seed, given.options, learned, trial.limits)
    _drive(run, clock, client, lambda: assist(client, assistant), attempts=1 + RESTARTS)


def _drive(
    run: Simulated,
    clock: VirtualClock,
    client: VirtualClient,
    work: Callable[[], Any],
    attempts: int,
) -> None:
    """Run the user's code. However it ends, the run goes on from where it stood."""
    try:
        for _ in range(attempts):
            try:
                work()
                return
            except (Exception, SystemExit):
                run.faults.append(Fault("crash", clock.working_time, traceback.format_exc()))
    except Finished:
        pass
    except OverLimit as limit:
        run.faults.append(Fault(limit.args[0], clock.working_time))
    finally:
        run.memory = client.memory
        client.close()
