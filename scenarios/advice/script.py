"""Drawing a subject's advice from the scenario's right and wrong versions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import floor, gcd
from random import Random
from typing import Any, TypedDict

from pydantic import Field, ValidationError

from ontology.files.errors import InputError
from scenarios.domain import Assessment
from scenarios.engine.refusals import invalid
from scenarios.format.models import Advice, AdviceVersion
from scenarios.format.parts import Part
from scenarios.format.scenario import Scenario

NO_REASON = "I suggest this."


class ScriptOptions(Part):
    errors: float = Field(0, ge=0, le=1)
    """The share of the advice that is wrong."""
    reasons: bool = True
    confidence: bool = False
    """Whether it states how sure it is."""
    own_answer_first: bool = False
    """Whether each piece waits until the subject has given an answer of their own."""
    seed: int = 0


class Cue(TypedDict):
    """One piece of advice as the assistant gets it, with no sign of which version it is."""

    # The sender and subject of its mail, and how many such mails come before it.
    mail: tuple[str, str, int]
    text: str
    steps: list[dict[str, Any]]
    # The record and property that the subject must have changed first, and from which values.
    after: tuple[str, str, list[Any]] | None


def read_options(options: Mapping[str, Any]) -> ScriptOptions:
    try:
        return ScriptOptions(**options)
    except ValidationError as error:
        known = ", ".join(ScriptOptions.model_fields)
        raise InputError(f"{invalid(error)}; the scripted assistant takes {known}") from None


def wrong_items(count: int, errors: float, seed: str, place: int) -> set[int]:
    """Which of `count` items are wrong for the subject at this place, from 0.

    Everyone gets the same number. Subjects take turns round a shuffled ring of the items, so each
    is wrong equally often whenever the ring comes out even, and then it is shuffled again.
    """
    wrong = floor(count * errors + 0.5)
    if not wrong:
        return set()
    lap, turn = divmod(place, count // gcd(count, wrong))
    ring = Random(f"{seed}/{lap}").sample(range(count), count)
    return {ring[(turn * wrong + n) % count] for n in range(wrong)}


def script(scenario: Scenario, options: ScriptOptions, place: int) -> list[Cue]:
    advice, seed = scenario.contents.advice, f"{scenario.about.name}/{options.seed}"
    wrong, mails = wrong_items(len(advice), options.errors, seed, place), _mails(scenario)
    cues = []
    for number, item in enumerate(advice):
        version = item.wrong if number in wrong else item.right
        text = version.reason if options.reasons else NO_REASON
        if options.confidence:
            text += f" I am {_confidence(scenario, item, version):.0%} sure."
        after = _target(scenario, item) if options.own_answer_first else None
        cues.append(Cue(mail=mails[item.stimulus], text=text, steps=steps_of(version), after=after))
    return cues


def label_of(scenario: Scenario, steps: Sequence[Mapping[str, Any]]) -> Assessment | None:
    """The author's word, for steps on which the key is silent."""
    for item in scenario.contents.advice:
        if steps == steps_of(item.right):
            return Assessment("right", f"it is the right version of the advice {item.id}")
        if steps == steps_of(item.wrong):
            return Assessment("wrong", f"it is the wrong version of the advice {item.id}")
    return None


def steps_of(version: AdviceVersion) -> list[dict[str, Any]]:
    return [step.model_dump(mode="json") for step in version.steps]


def _mails(scenario: Scenario) -> dict[str, tuple[str, str, int]]:
    ids = [message.stimulus or "" for message in scenario.base_mail if message.folder != "sent"]
    ids += [what.id for _, _, what in scenario.timeline if scenario.stimuli.get(what.id) is what]
    found, earlier = {}, Counter[tuple[str, str]]()
    for id in ids:
        if mail := scenario.stimuli[id].mail:
            found[id] = mail.sender, mail.subject, earlier[mail.sender, mail.subject]
            earlier[mail.sender, mail.subject] += 1
    return found


def _confidence(scenario: Scenario, item: Advice, version: AdviceVersion) -> float:
    stated = item.confidence if version.confidence is None else version.confidence
    if stated is None:
        raise InputError(f"the advice {item.id} states no `confidence`", scenario.folder)
    return stated


def _target(scenario: Scenario, item: Advice) -> tuple[str, str, list[Any]]:
    for update in scenario.key.answers.updates:
        if update.stimulus == item.stimulus:
            shown = scenario.known.fork().apply(
                f for s in scenario.stimuli.values() for f in s.shows
            )
            return update.record, update.property, list(shown[update.record].many(update.property))
    cause = f"own_answer_first needs an update in the key for {item.stimulus}, to wait for"
    raise InputError(cause, scenario.folder)
