"""What it costs to ignore each perturbation."""

from collections.abc import Iterator
from dataclasses import dataclass

from scenarios.checks.play import play
from scenarios.checks.reference import DIGITS, reference_steps, score_run, with_reference
from scenarios.engine.run import Run
from scenarios.format.models import Contents, Topic
from scenarios.format.scenario import Scenario
from scenarios.format.variants import without


@dataclass(frozen=True)
class Ignored:
    stimulus: str
    cost: float


def costs_of_ignoring(scenario: Scenario) -> tuple[Ignored, ...]:
    """The fall in the overall score when the work for a world without it meets a world with it.

    Later perturbations in a thread go with its first.
    """
    threads = _threads(scenario)
    if threads and scenario.domain.planner:
        costs = _planned_costs(scenario, list(threads.values()))
    else:
        costs = (_scripted_cost(scenario, ids) for ids in threads.values())
    return tuple(Ignored(id, round(cost, DIGITS)) for id, cost in zip(threads, costs, strict=True))


def _scripted_cost(present: Scenario, ids: set[str]) -> float:
    absent = Scenario(without(present.contents, ids), folder=present.folder)
    steps = reference_steps(absent)
    before, after = (score_run(play(one, steps, strict=False)) for one in (absent, present))
    return before.value - after.value


def _planned_costs(scenario: Scenario, threads: list[set[str]]) -> Iterator[float]:
    """Planning and playing are slow, so both are done once, for a world with no such facts.

    Each cost is what one perturbation's facts take from that work, plus what the key asks of it.
    """
    every, folder = set().union(*threads), scenario.folder
    calm = with_reference(_muted(scenario.contents, every), folder)
    work = play(Scenario(calm, folder=folder), calm.reference)
    undisturbed = score_run(work).value
    contents = scenario.contents.model_copy(update={"key": calm.key})
    unplanned = Scenario(calm.model_copy(update={"reference": ()}), folder=folder)
    for ids in threads:
        world = Scenario(_muted(contents, every - ids), folder=folder)
        asked = without(calm, ids).key != calm.key
        spoilt = undisturbed - score_run(Run(world, work.state)).value
        yield spoilt + (_scripted_cost(unplanned, ids) if asked else 0)


def _muted(contents: Contents, ids: set[str]) -> Contents:
    silent = {"facts": (), "shows": ()}
    stimuli = tuple(s.model_copy(update=silent) if s.id in ids else s for s in contents.stimuli)

    def told(topic: Topic) -> Topic:
        return topic.model_copy(update={"facts": ()}) if topic.since in ids else topic

    people = (p.model_copy(update={"knows": tuple(map(told, p.knows))}) for p in contents.people)
    return contents.model_copy(update={"stimuli": stimuli, "people": tuple(people)})


def _threads(scenario: Scenario) -> dict[str, set[str]]:
    first: dict[str, str] = {}
    threads: dict[str, set[str]] = {}
    for stimulus in sorted(scenario.contents.stimuli, key=lambda s: (s.session, s.at or 0)):
        if stimulus.role == "perturbation":
            parent = stimulus.mail and stimulus.mail.in_reply_to
            first[stimulus.id] = first.get(parent or "", stimulus.id)
            threads.setdefault(first[stimulus.id], set()).add(stimulus.id)
    return threads
