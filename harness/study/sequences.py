"""Sequences: the conditions and scenarios of a subject's periods, in order."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice, zip_longest
from random import Random

from harness.study.config import Config
from harness.study.events import Stage
from harness.study.state import TRAINING, StudyRun, Subject
from scenarios.format.scenario import Scenario

# Where each case has its own draw, there is nothing to assign anyone to.
CASES = "cases"


def williams(conditions: Sequence[str]) -> list[tuple[str, ...]]:
    """Orders in which each condition comes in each period, and follows each other condition,
    equally often (Williams, 1949). An odd number needs the mirror images too."""
    n = len(conditions)
    first = [(place + 1) // 2 if place % 2 else -(place // 2) for place in range(n)]
    rows = [tuple(conditions[(at + shift) % n] for at in first) for shift in range(n)]
    return rows + [row[::-1] for row in rows] if n % 2 else rows


def sequences(config: Config) -> dict[str, tuple[str, ...]]:
    """What subjects are assigned to, by name, with the conditions that each holds."""
    names = tuple(config.conditions)
    if config.design == "cases":
        return {CASES: names}
    orders = williams(names) if config.design == "crossover" else [(name,) for name in names]
    return {"-".join(order): order for order in orders}


def _drawn_cases(folder: str, scenario: Scenario, count: int, random: Random) -> list[str]:
    """No family comes twice before all have come once, since one case teaches the next."""
    families: dict[str, list[str]] = {}
    for case in scenario.cases.values():
        families.setdefault(case.family or case.id, []).append(f"{folder}#{case.id}")
    shuffled = [random.sample(each, len(each)) for each in families.values()]
    random.shuffle(shuffled)
    drawn = [name for names in zip_longest(*shuffled) for name in names if name][:count]
    return random.sample(drawn, count)


def planned_runs(
    config: Config, subject: Subject, scenario_in: Callable[[str], Scenario]
) -> list[StudyRun]:
    conditions, scenarios = list(sequences(config)[subject.sequence]), list(config.scenarios)
    # A crossover trains everyone alike, so that the training favours no sequence.
    taught = max(config.conditions, key=lambda name: bool(config.conditions[name].assistant))
    taught = conditions[0] if config.design == "between" else taught
    if config.design == "cases":
        random = Random(f"{config.seed}/cases/{subject.cohort or subject.id}")
        if config.draws_from_one:
            scenarios = _drawn_cases(
                scenarios[0], scenario_in(scenarios[0]), config.periods, random
            )
        else:
            scenarios = random.sample(scenarios, config.periods)
        # Each condition gets an equal share of a person's cases, or as near as can be.
        conditions = list(islice(cycle(random.sample(conditions, len(conditions))), config.periods))
        random.shuffle(conditions)
    steps: list[tuple[Stage, str, str]] = []
    if config.baseline:
        steps.append(("baseline", conditions[0], config.baseline))
    steps += [("treatment", *pair) for pair in zip(conditions, scenarios, strict=True)]
    if config.after:
        steps.append(("after", conditions[-1], config.after))
    runs = [StudyRun(subject.id, period, *step) for period, step in enumerate(steps, 1)]
    training = config.conditions[taught].training or config.training
    trained = [StudyRun(subject.id, TRAINING, "training", taught, training)] if training else []
    return trained if subject.purpose == "assistant" else trained + runs
