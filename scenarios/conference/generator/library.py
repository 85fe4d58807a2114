"""The shipped crises. `python -m scenarios.conference.generator.library` writes them again."""

from scenarios.checks.reference import with_reference
from scenarios.conference.generator.campus import campus
from scenarios.conference.generator.drawing import generate
from scenarios.format.folder import LIBRARY, write_scenario
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario

SEEDS = {"lost-building": 1, "lost-day": 2, "surge": 3, "failed-vendor": 4}


def shipped_crisis(name: str) -> Contents:
    """As it ships, but for what the planner adds."""
    contents = generate(Scenario(campus()), SEEDS[name], name, wordings="test")
    about = contents.scenario.model_copy(update={"name": name})
    return contents.model_copy(update={"scenario": about})


if __name__ == "__main__":
    for crisis in SEEDS:
        made = with_reference(shipped_crisis(crisis))
        write_scenario(made, LIBRARY / crisis)
        print(f"{crisis}: floor {made.key.floor}, reference {made.key.reference}")
