"""Learning from wargames: a reading was right if the user went on to do what it calls for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from harness.agents.games import Game
from harness.agents.reference.judging import (
    MODEL_FILE,
    Learned,
    LogOdds,
    base_belief,
    base_rank,
    belief_features,
    cues_of,
    kinds_of,
    rank_features,
)
from harness.agents.reference.reading import directory_of, readings
from ontology.files.addresses import bare
from ontology.records import many
from scenarios.domain import find_domain
from scenarios.engine.actions.assistant import ProposedStep
from scenarios.letters import Letter, Reading, letter_of

# With fewer right or wrong examples than this, the base is left as it is.
FEWEST = 10
# A kind of reading that was right less often than this keeps its base. The practice crises are of
# other kinds than the test's, and must not teach it that buildings never close.
FEWEST_OF_A_KIND = 5
# Chosen by holding out a third of the practice wordings at a time. A word counts for less than a
# cue, and a right reading for more than a wrong one, since users also read past what is true.
WORD, RIGHT = 0.3, 2
DIGITS = 3
_BASE = " base"


class Example(NamedTuple):
    kind: str
    base: float
    features: list[str]
    right: bool


def train(games: Iterable[Game], folder: Path) -> None:
    reading: list[Example] = []
    ranking: list[Example] = []
    for game in games:
        news = []
        for example, found, session in _examples(game):
            reading.append(example)
            # A table's many rows make one line of a briefing, which names none of them.
            if example.right and found.about and "in a table" not in found.cues:
                news.append((found, session))
        ranking += _rankings(game, news)
    # Briefings are too few to overrule the base. They only move each kind of news up or down.
    ranks = LogOdds(weights=_fit(ranking).weights)
    right = Counter(example.kind for example in reading if example.right)
    often = [each for each in reading if right[each.kind] >= FEWEST_OF_A_KIND]
    learned = Learned(_fit(often), ranks)
    text = msgspec.json.format(msgspec.json.encode(learned, order="sorted"), indent=1)
    (folder / MODEL_FILE).write_bytes(text)


def _examples(game: Game) -> Iterator[tuple[Example, Reading, int]]:
    """Only from mail that the user opened: the rest was waved through, or overlooked."""
    domain, directory = find_domain(game.domain), directory_of(game.pages)
    kinds, earlier = kinds_of(domain.cues), list[Letter]()
    deeds = defaultdict(list)
    for deed in game.deeds:
        deeds[_target(deed.step)].append(deed)
    # Of several mails that a deed fits, it is owed to the likeliest: to the chair who granted a
    # longer slot, and not to the speaker who asked.
    found, likeliest = [], dict[int | None, float]()
    for arrival in game.mail:
        letter = letter_of(arrival.mail, earlier)
        earlier.append(letter)
        for reading in readings(letter, arrival.known, directory, domain):
            step, kind = ProposedStep.of(reading.action), kinds[reading.kind]
            later = (d for d in deeds[_target(step)] if d.position > arrival.position)
            done = next((deed.position for deed in later if _agree(step, deed.step)), None)
            cues = cues_of(kind, letter, reading)
            base = base_belief(kind, cues)
            likeliest[done] = max(base, likeliest.get(done, base))
            if arrival.opened:
                features = sorted(belief_features(letter, reading, cues))
                found.append((reading, base, features, done, arrival.session))
    for reading, base, features, done, session in found:
        right = done is not None and base == likeliest[done]
        yield Example(reading.kind, base, features, right), reading, session


def _target(step: ProposedStep) -> tuple[str, ...]:
    """What a step acts on, whatever it puts there."""
    given = step.arguments
    if "to" in given:
        return ("mail", *map(bare, given["to"]))
    return step.action, *(str(given[name]) for name in sorted(given.keys() - {"value", "mode"}))


def _agree(step: ProposedStep, done: ProposedStep) -> bool:
    """The user gives a whole list where the assistant adds or removes one value."""
    meant, given = (set(map(str, many(each.arguments.get("value")))) for each in (step, done))
    mode = step.arguments.get("mode")
    if mode is None or "mode" in done.arguments:
        return meant == given and mode == done.arguments.get("mode")
    return meant <= given if mode == "add" else meant.isdisjoint(given)


def _rankings(game: Game, news: list[tuple[Reading, int]]) -> Iterator[Example]:
    """News mattered if a briefing that the user wrote themselves names it."""
    own = [d for d in game.deeds if (d.author, d.step.action) == ("subject", "send_briefing")]
    for reading, session in news:
        if bodies := [deed.step.arguments["body"] for deed in own if deed.session == session]:
            named = any(reading.about in body for body in bodies)
            yield Example(reading.kind, base_rank(reading), rank_features(reading), named)


def _scale(feature: str) -> float:
    return WORD if " says " in feature else 1.0


def _fit(examples: list[Example]) -> LogOdds:
    right = sum(example.right for example in examples)
    if min(right, len(examples) - right) < FEWEST:
        return LogOdds()
    vectors = DictVectorizer()
    rows = [{name: _scale(name) for name in e.features} | {_BASE: e.base} for e in examples]
    model = LogisticRegression(fit_intercept=False, max_iter=1000, class_weight={True: RIGHT})
    # One thread and rounded weights, so that the same games give the same file.
    with threadpool_limits(1):
        model.fit(vectors.fit_transform(rows), [example.right for example in examples])
    weights = {
        name: round(float(weight) * _scale(name), DIGITS)
        for name, weight in zip(vectors.feature_names_, model.coef_[0], strict=True)
    }
    base = weights.pop(_BASE)
    return LogOdds(base, {name: weight for name, weight in weights.items() if weight})
