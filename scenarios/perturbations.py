"""What it costs to ignore each perturbation."""

from dataclasses import dataclass

from scenarios.format import Contents
from scenarios.play import play
from scenarios.reference import DIGITS, reference_steps, score_run, with_reference
from scenarios.scenario import Scenario
from scenarios.variants import without


@dataclass(frozen=True)
class Ignored:
    stimulus: str
    cost: float


def costs_of_ignoring(scenario: Scenario) -> tuple[Ignored, ...]:
    """The fall in the overall score when the work for a world without it meets a world with it.

    Later perturbations in a thread go with its first. So that a planner need run only once, it
    plans for no perturbation at all, and the others' facts are left out while one is measured.
    """
    threads, contents, folder = _threads(scenario), scenario.contents, scenario.folder
    muted: set[str] = set()
    if threads and scenario.domain.planner:
        muted = muted.union(*threads.values())
        calm = with_reference(_muted(contents, muted), folder)
        contents = contents.model_copy(update={"key": calm.key, "reference": calm.reference})
    costs = []
    for first, ids in threads.items():
        present = Scenario(_muted(contents, muted - ids), folder=folder)
        absent = Scenario(without(present.contents, ids), folder=folder)
        steps = reference_steps(absent)
        before, after = (score_run(play(one, steps, strict=False)) for one in (absent, present))
        costs.append(Ignored(first, round(before.value - after.value, DIGITS)))
    return tuple(costs)


def _muted(contents: Contents, ids: set[str]) -> Contents:
    silent = {"facts": (), "shows": ()}
    stimuli = tuple(s.model_copy(update=silent) if s.id in ids else s for s in contents.stimuli)
    return contents.model_copy(update={"stimuli": stimuli})


def _threads(scenario: Scenario) -> dict[str, set[str]]:
    first: dict[str, str] = {}
    threads: dict[str, set[str]] = {}
    for stimulus in sorted(scenario.contents.stimuli, key=lambda s: (s.session, s.at or 0)):
        if stimulus.role == "perturbation":
            parent = stimulus.mail and stimulus.mail.in_reply_to
            first[stimulus.id] = first.get(parent or "", stimulus.id)
            threads.setdefault(first[stimulus.id], set()).add(stimulus.id)
    return threads
