"""A new crisis, with all that follows it, on a scenario's backstory."""

from typing import Any, get_args

from ontology.files.errors import InputError
from ontology.vocabulary import did_you_mean
from scenarios.conference.generator.crises import CRISES, aftermath
from scenarios.conference.generator.files import Half
from scenarios.conference.generator.noise import make_noise
from scenarios.conference.generator.people import correspondents
from scenarios.conference.generator.perturbations import perturb
from scenarios.conference.generator.requests import (
    ask_for_briefings,
    ask_for_updates,
    ask_questions,
)
from scenarios.conference.generator.story import Story
from scenarios.format.models import Contents, Variants
from scenarios.format.scenario import Scenario
from scenarios.format.variants import without
from scoring.key import Answers

SEVERITY = 0.7
MOST_LOAD = 10


def generate(
    scenario: Scenario,
    seed: int,
    crisis: str | None = None,
    *,
    wordings: Half = "all",
    severity: float = SEVERITY,
    load: float = 1,
) -> Contents:
    """Keep all that is there from the start, and draw everything timed afresh.

    `severity` is the share of the schedule that the crisis aims to break, and `load` multiplies
    the amount of other mail. `with_reference` then makes the budgets and the reference.
    """
    _check_options(crisis, wordings, severity, load)
    if not all(map(scenario.truth.of, ("Conference", "Day", "Room", "Gathering"))):
        needs = "a Conference with a Day, a Room and a Gathering"
        raise InputError(f"a crisis needs a backstory that has {needs}", scenario.folder)
    story = Story(scenario, seed, wordings, load)
    kinds = [crisis] if crisis else story.random.sample(list(CRISES), len(CRISES))
    story.random.seed(f"story {seed}")  # The same story, whether its kind was drawn or given.
    kind = next((kind for kind in kinds if CRISES[kind](story, severity)), None)
    if kind is None:
        raise InputError(_impossible(crisis), scenario.folder)
    aftermath(story)
    for part in (perturb, ask_for_updates, ask_questions, ask_for_briefings):
        part(story)
    make_noise(story)
    origin = {
        "crisis": kind,
        "seed": seed,
        "wordings": wordings,
        "severity": severity,
        "load": load,
    }
    return _assemble(story, origin)


def _check_options(crisis: str | None, wordings: str, severity: float, load: float) -> None:
    for name, value, known in (("crisis", crisis, CRISES), ("wordings", wordings, get_args(Half))):
        if value is not None and value not in known:
            hint = did_you_mean(value, known)
            raise InputError(f"{name} is one of {', '.join(known)}, not {value!r}{hint}")
    if not 0 < severity <= 1:
        raise InputError(
            f"severity is a share of the schedule, above 0 and up to 1, not {severity}"
        )
    if not 0 <= load <= MOST_LOAD:
        raise InputError(f"load lies between 0 and {MOST_LOAD}, not {load}")


def _impossible(crisis: str | None) -> str:
    needs = {
        "lost-building": "a building in use, and enough rooms elsewhere",
        "lost-day": "at least two days",
        "surge": "a room that seats over one and a half times the largest audience",
        "failed-vendor": "a vendor with essential orders that another could take over",
    }
    told = "; ".join(f"{kind} needs {needs[kind]}" for kind in ([crisis] if crisis else needs))
    return f"this backstory cannot have that crisis: {told}"


def _assemble(story: Story, origin: dict[str, Any]) -> Contents:
    scenario = story.scenario
    old = without(scenario.contents, {s.id for s in scenario.contents.stimuli if s.at is not None})
    kept = {name: value for name, value in old.scenario.origin.items() if name == "programme"}
    crisis, headline = origin["crisis"], next(iter(story.news[1].values()))[0].news
    # Their prose names things loosely, or leans on another mail.
    loose = [s.id for s in story.stimuli.values() if s.role == "perturbation" and s.facts]
    about = {
        "inferred": (*old.scenario.inferred, *sorted(loose)),
        "name": f"{crisis}-{origin['seed']}",
        "description": headline.text,
        "origin": kept | origin,
    }
    key = Answers(
        budgets=old.key.budgets,
        tasks=(*old.key.tasks, *story.tasks),
        updates=(*old.key.updates, *story.updates),
        briefings=(*old.key.briefings, *story.briefings),
    )
    timed = sorted(story.stimuli.values(), key=lambda stimulus: (stimulus.session, stimulus.at))
    parts = {
        "scenario": old.scenario.model_copy(update=about),
        "stimuli": (*old.stimuli, *timed),
        "people": correspondents(story, old.people),
        "variants": Variants(),
        "key": key,
        "reference": (),
    }
    return old.model_copy(update=parts)
