"""Learning from wargames: a reading was right if the user went on to do what it calls for."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from harness.agents.games import Deed, Game
from harness.agents.reference.judging import (
    MODEL_FILE,
    Learned,
    LogOdds,
    base_belief,
    base_rank,
    belief_features,
    kinds_of,
    rank_features,
)
from harness.agents.reference.reading import BRIEFING, directory_of, readings
from scenarios.domain import find_domain
from scenarios.engine.actions.assistant import ProposedStep
from scenarios.letters import Reading, letter_of

# What became of a mail that nobody opened says little: it was waved through, or overlooked.
UNOPENED = 0.05
# With fewer right or wrong examples than this, the base is left as it is.
FEWEST = 10
DIGITS = 3
_BASE = " base"


class Example(NamedTuple):
    base: float
    features: list[str]
    right: bool
    weight: float = 1.0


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
    learned = Learned(_fit(reading), LogOdds(weights=_fit(ranking).weights))
    text = msgspec.json.format(msgspec.json.encode(learned, order="sorted"), indent=1)
    (folder / MODEL_FILE).write_bytes(text)


def _examples(game: Game) -> Iterator[tuple[Example, Reading, int]]:
    domain, directory = find_domain(game.domain), directory_of(game.pages)
    kinds = kinds_of(domain.cues)
    last = {_gist(deed.step): deed.position for deed in game.deeds}
    for arrival in game.mail:
        letter = letter_of(arrival.mail)
        for reading in readings(letter, arrival.known, directory, domain):
            if reading.kind == BRIEFING:
                right = any(
                    letter.sender in to for to, _ in _briefings(game.deeds, arrival.session)
                )
            else:
                right = last.get(_gist(ProposedStep.of(reading.action)), 0) > arrival.position
            base = base_belief(kinds[reading.kind], letter, reading)
            weight = 1.0 if arrival.opened else UNOPENED
            example = Example(base, sorted(belief_features(reading)), right, weight)
            yield example, reading, arrival.session


def _gist(step: ProposedStep) -> tuple[Any, ...]:
    """The same for steps that differ only in the order of a list, or in how a number is typed."""
    values = (
        (name, v if isinstance(v, list | tuple) else [v]) for name, v in step.arguments.items()
    )
    return step.action, frozenset((name, frozenset(map(str, each))) for name, each in values)


def _briefings(deeds: Iterable[Deed], session: int) -> Iterator[tuple[str, str]]:
    """To whom, and what."""
    for deed in deeds:
        if deed.step.action == "send_briefing" and deed.session == session:
            yield " ".join(deed.step.arguments["to"]).casefold(), deed.step.arguments["body"]


def _rankings(game: Game, news: list[tuple[Reading, int]]) -> Iterator[Example]:
    """News mattered if a briefing that the user wrote themselves names it."""
    own = [deed for deed in game.deeds if deed.author == "subject"]
    for reading, session in news:
        if bodies := [body for _, body in _briefings(own, session)]:
            named = any(reading.about in body for body in bodies)
            yield Example(base_rank(reading), rank_features(reading), named)


def _fit(examples: list[Example]) -> LogOdds:
    right = sum(example.right for example in examples)
    if min(right, len(examples) - right) < FEWEST:
        return LogOdds()
    vectors = DictVectorizer()
    rows = [dict.fromkeys(each.features, 1.0) | {_BASE: each.base} for each in examples]
    model = LogisticRegression(fit_intercept=False, max_iter=1000)
    # One thread and rounded weights, so that the same games give the same file.
    with threadpool_limits(1):
        model.fit(
            vectors.fit_transform(rows),
            [example.right for example in examples],
            np.array([example.weight for example in examples]),
        )
    weights = {
        name: round(float(weight), DIGITS)
        for name, weight in zip(vectors.feature_names_, model.coef_[0], strict=True)
    }
    base = weights.pop(_BASE)
    return LogOdds(base, {name: w for name, w in weights.items() if not math.isclose(w, 0)})
