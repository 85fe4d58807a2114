"""One subject's way through a scenario, in memory: a simulated person or a user's agent."""

import threading
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from harness.agents.assistant import PAUSES, assist, check_version, declared_version, finish, load
from harness.agents.client import Finished, ModelRefused, ProviderError
from harness.agents.model_settings import MODEL_AGENT, MODEL_ASSISTANT, ModelSettings
from harness.agents.recorded import RECORDED_AGENT, recording_in
from harness.simulation.accepting import accept_all
from harness.simulation.journal import Journal
from harness.simulation.parameters import Parameters
from harness.simulation.person import SimulatedPerson
from harness.simulation.virtual_client import Limits, OverLimit, VirtualClient
from harness.simulation.virtual_clock import VirtualClock
from harness.study.conditions import Assistant, Condition
from ontology.files.errors import InputError
from scenarios.engine.run import Run
from scenarios.format.recordings import recorded_work
from scenarios.format.scenario import Scenario

# Past its time limit, code gets this long to make the call that ends it.
OVERRUN_SECONDS = 2
# After the death of its process, which costs a replay of the run. After an exception, always.
MOST_RESTARTS = 3
DIED = "its process died"


@dataclass(frozen=True)
class Trial:
    """Everything that decides a run, apart from the scenario."""

    seed: str
    condition: Condition = field(default_factory=Condition)
    parameters: Parameters = field(default_factory=Parameters)
    # Subjects with the same cohort seed share a cohort's effect on their pace.
    cohort: str | None = None
    # In a later period, the seed of the same person's first, which gave them their pace.
    first_seed: str | None = None
    # The study's folder, which holds what was learned and perhaps the user's modules.
    home: Path | None = None
    # `module:function` of an agent that works in place of the simulated person.
    agent: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    # A folder for notes of the client's calls. A run whose process died goes on from them.
    journal: Path | None = None
    # The model that words people's replies.
    correspondents: ModelSettings | None = None
    # The subject's place among those who are treated alike, from 0. Scripted errors go round by it.
    place: int = 0
    # In place of the simulated person, a subject who reads nothing and accepts every proposal.
    accept_all: bool = False

    @property
    def function(self) -> str | None:
        """`module:function` of the agent or the assistant."""
        assistant = self.condition.assistant
        agent = self.agent if recording_in(self.agent) is None else RECORDED_AGENT
        return agent or (assistant.code if assistant else None)

    @property
    def by_person(self) -> bool:
        """Whether the simulated person does the work."""
        return not (self.agent or self.accept_all)

    def options_in(self, scenario: Scenario) -> Mapping[str, Any]:
        """The agent's. A recorded one is handed its work."""
        name = recording_in(self.agent)
        return self.options if name is None else {"work": recorded_work(name, scenario)}


@dataclass(frozen=True)
class Fault:
    """What stopped the agent or the assistant, and at what working time."""

    kind: Literal["crash", "step limit", "time limit", "provider", "budget"]
    time: float
    detail: str = ""

    def __str__(self) -> str:
        last_line = self.detail.strip().rpartition("\n")[2]
        return f"{self.kind} after {self.time:.0f} s" + (f": {last_line}" if last_line else "")


class Simulated(Run):
    def __init__(self, scenario: Scenario):
        super().__init__(scenario)
        self.faults: list[Fault] = []
        # What the agent or the assistant had in `client.memory` at the end.
        self.memory: dict[str, Any] = {}
        # Earlier tries that a provider's failure cut short.
        self.retries = 0
        # The user's code is running still, and only the end of this process will stop it.
        self.hung = False

    @property
    def void(self) -> bool:
        """Whether it says nothing of the agent."""
        return self.stopped_by("provider") or self.stopped_by("budget")

    def stopped_by(self, kind: str) -> bool:
        return any(fault.kind == kind for fault in self.faults)


def simulate(scenario: Scenario, trial: Trial) -> Simulated:
    run = Simulated(scenario)
    lengths, assistant = trial.condition.lengths(scenario.about.sessions), trial.condition.assistant
    clock = VirtualClock(run, trial.seed, lengths, trial.correspondents)
    if trial.agent:
        if assistant:
            raise InputError("on the virtual clock an agent works without an assistant")
        agent, actor = load(str(trial.function), trial.home), trial.condition.actor("subject")
        client = VirtualClient(
            clock, actor, trial.seed, trial.options_in(scenario), None, trial.limits
        )
        _drive(run, trial, clock, client, lambda: agent(client))
    else:
        _seat_people(clock, trial)
        if assistant and assistant.kind == "software":
            _assist(run, clock, trial, assistant)
    clock.spend(sum(lengths) + 1)
    return run


def _seat_people(clock: VirtualClock, trial: Trial) -> None:
    condition = trial.condition
    if trial.accept_all:
        clock.join(accept_all(clock, condition.actor("subject")))
        return
    paired = condition.assistant is not None and condition.assistant.kind == "person"
    for role in ("subject", "assistant") if paired else ("subject",):
        actor, seed = condition.actor(role), f"{trial.seed}/{role}"
        cohort = trial.cohort or trial.first_seed or trial.seed
        who = trial.first_seed and f"{trial.first_seed}/{role}"
        person = SimulatedPerson(clock, actor, trial.parameters, seed, cohort, paired, who)
        clock.join(person.work())


def _assist(run: Simulated, clock: VirtualClock, trial: Trial, given: Assistant) -> None:
    if given.command or given.url:
        raise InputError("only an assistant that is a `function` runs on the virtual clock")
    if not given.code:
        return
    assistant = load(given.code, trial.home)
    check_version(given.version, declared_version(assistant))
    learned = (trial.home or Path()) / given.learned if given.learned else None
    actor, seed = trial.condition.actor("assistant"), f"{trial.seed}/software"
    options = given.options_in(run.scenario, trial.place)
    client = VirtualClient(clock, actor, seed, options, learned, trial.limits)
    work = partial(assist, client, assistant, client.remembering)
    _drive(run, trial, clock, client, work)
    while not clock.finished:
        clock.note_outage("it has stopped")
        clock.spend(clock.left)


def _drive(
    run: Simulated,
    trial: Trial,
    clock: VirtualClock,
    client: VirtualClient,
    work: Callable[[], Any],
) -> None:
    """Run the user's code. However it ends, the run goes on from where it stood."""
    ended = threading.Event()
    faults: list[Fault] = []
    refusals: list[ModelRefused] = []

    def over_limit(kind: Any) -> Fault:
        if kind == "time limit" and trial.function in (MODEL_AGENT, MODEL_ASSISTANT):
            # All that takes long in our own loop is the wait for the provider.
            return Fault("provider", clock.working_time, "it did not answer within the time limit")
        return Fault(kind, clock.working_time)

    def crashed(detail: str) -> None:
        faults.append(Fault("crash", clock.working_time, detail))
        if client.journal:
            client.journal.note("crash", detail)

    if trial.journal:
        client.journal = Journal(trial.journal)
        for kind, arguments in client.journal.earlier():
            if kind == "crash":
                faults.append(Fault("crash", clock.working_time, *arguments))
            else:
                client.repeat(kind, arguments)
        if client.journal.died:
            crashed(DIED)

    def attempt() -> None:
        try:
            while not (trial.agent and faults):
                if sum(fault.detail == DIED for fault in faults) > MOST_RESTARTS:
                    return
                if faults:
                    client.sit_out(PAUSES[min(len(faults), len(PAUSES)) - 1])
                try:
                    finish(work())
                    return
                except ProviderError as error:
                    faults.append(Fault("provider", clock.working_time, str(error)))
                    return
                except ModelRefused as error:
                    refusals.append(error)
                    return
                except (Exception, SystemExit):
                    crashed(traceback.format_exc())
        except Finished:
            pass
        except OverLimit as limit:
            faults.append(over_limit(limit.args[0]))
        except BaseException:
            faults.append(Fault("crash", clock.working_time, traceback.format_exc()))
        finally:
            ended.set()

    # In a thread, so that code which hangs can be left behind. The client refuses it by then.
    thread = threading.Thread(target=attempt, daemon=True)
    thread.start()
    if ended.wait(client.limits.seconds + OVERRUN_SECONDS):
        run.faults += faults
    else:
        run.faults += [*faults, over_limit("time limit")]
        run.hung = True
    # An assistant may crash a thousand times. Its log has them all, as outages.
    del run.faults[len(PAUSES) : -1]
    run.memory = client.memory
    client.close()
    if refusals:
        raise refusals[0]
