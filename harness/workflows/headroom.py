"""How much of a scenario the simulated conditions leave undone."""

from itertools import islice
from pathlib import Path
from statistics import fmean, stdev

from harness.simulation.runner import overall_score, run_trials
from harness.simulation.simulation import Trial
from harness.study.conditions import PRESETS
from harness.study.folder import read_config
from scenarios.checks.fairness import Headroom
from scenarios.format.scenario import Scenario


def simulated_headroom(
    scenario: Scenario, reference: float, subjects: int, study: Path | None = None
) -> dict[str, Headroom]:
    """In a study's conditions, or else in the presets that have nothing to learn first."""
    untaught = {n: c for n, c in PRESETS.items() if not (c.assistant and c.assistant.learned)}
    conditions = read_config(study).conditions if study else untaught
    trials = [
        Trial(f"headroom/{number}", condition, home=study)
        for condition in conditions.values()
        for number in range(subjects)
    ]
    results = iter(list(run_trials(scenario, trials, overall_score)))
    scores = {name: list(islice(results, subjects)) for name in conditions}
    return {
        name: Headroom(fmean(values), stdev(values) / subjects**0.5, reference - fmean(values))
        for name, values in scores.items()
    }
