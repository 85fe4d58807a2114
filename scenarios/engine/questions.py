"""Which of the correspondents' topics a mail asks about. It needs no model and draws nothing."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from scenarios.format.data import ScenarioData
from scenarios.format.models import Correspondent, Topic
from scoring.prose import GENERAL, WEEKDAYS, Term, sentences, standard, terms

MAX_MAIL, MAX_QUESTIONS = 5000, 8
# The share of a question that a topic must account for, with and without being named in the mail.
NAMED, UNNAMED = 0.3, 0.5
_WORDS = Path(__file__).with_name("question_words.yaml")
_OPENS = r"(?:^|[,:-] |\b(?:and|also|so|but) )"
_WH = r"(?:what|when|where|which|who|whom|whose|why|how)"
_VERB = r"(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have|may|shall)"
_ASKS = re.compile(
    rf"\?|{_OPENS}(?:{_WH} (?:\w+ ){{0,2}}{_VERB}"
    rf"|{_VERB} (?:i|you|we|it|he|she|they|the|there|your|our|any\w*|this|that))\b"
    r"|\b(?:(?:tell|send|give|remind|update|show) (?:me|us)|wonder\w*|(?:grateful|appreciate) \w+"
    r"|let (?:me|us) (?:know|have)(?! if (?:you (?:need|want|have any)|any))"
    r"|(?:need|like|want|love|have|good|help\w*|useful) to (?:know|hear|check|confirm|find out|ask)"
    r"|(?:please|pls|kindly) (?:\w+ )?(?:confirm|advise|send|tell|say|explain|describe|clarify)"
    r"|any (?:news|idea|update|word|chance)|(?:i|we) (?:\w+ )?need (?:the|your|a|an|some|more)"
    rf"|(?:ask\w*|know|sure|checking|out) (?:{_WH}|if|whether))\b"
)
_SECOND_QUESTION = re.compile(
    rf",? (?:and|also),? (?={_WH}\b|(?:is|are|can|do|does|will) (?:the|you|we|it|i)\b)"
)
# What is asked for, which counts for less than what it is asked about.
_KINDS = {"when": "when", "until": "when", "where": "where", "who": "who", "whom": "who"}
_TIMES = {*WEEKDAYS, "morning", "afternoon", "noon", "all day", "throughout", "when"}


class Known(NamedTuple):
    person: Correspondent
    topic: Topic


@dataclass(frozen=True)
class Asked:
    """One question of a mail, with the rest of the mail as its context."""

    words: tuple[frozenset[str], ...]
    context: frozenset[str]

    @property
    def features(self) -> frozenset[str]:
        return frozenset().union(*self.words)


def _features(term: Term) -> frozenset[str]:
    """What a word has in common with its synonyms and opposites. Empty if it says nothing."""
    if term.sense in _KINDS or term.sense in _TIMES or term.kind in ("date", "time"):
        return frozenset([f"?{_KINDS.get(term.sense, 'when')}"])
    if term.kind == "joining" or term.sense in ("not", "doubt", "from", "asking"):
        return frozenset()
    sense = "works" if term.sense in ("used", "resumes") else term.sense.lstrip("+-")
    return frozenset([" ".join(term.stems), sense])


def _words(text: str) -> list[frozenset[str]]:
    return list(dict.fromkeys(filter(None, map(_features, terms(text, _WORDS)))))


def _name(text: str) -> tuple[frozenset[str], ...]:
    """Its distinctive words. One like "fire" or "flood" does not stand for all that is broken."""
    words = [word - {"works", "amount"} for word in _words(standard(text))]
    words = [word for word in words if word and not min(word).startswith("?")]
    return tuple(word for word in words if not word & GENERAL) or tuple(words)


def _names(name: Sequence[frozenset[str]], features: Collection[str]) -> bool:
    """Half its words are there, and any number in it, as in "Cedar 210"."""
    found = [not word.isdisjoint(features) for word in name]
    numbers = [hit for word, hit in zip(name, found, strict=True) if min(word).isdecimal()]
    return any(found) and all(numbers) and 2 * sum(found) >= len(name) - 1


class Topics:
    """Everything that a scenario's people know, indexed once."""

    def __init__(self, scenario: ScenarioData):
        changes = (fact for change in scenario.key.changes.values() for fact in change.facts)
        records = scenario.truth.fork().apply(fact for fact in changes if fact.value is not None)
        things = {
            record.id: _name(label)
            for record in records.values()
            if isinstance(label := record.get("name") or record.get("title"), str)
            if record.type != "Entry"
        }
        self.known = [Known(p, topic) for p in scenario.contents.people for topic in p.knows]
        self.names = [
            [things.get(each) or _name(each) for each in topic.about]
            + [_name(each) for each in topic.about if each in things and re.search(r"\d", each)]
            for _, topic in self.known
        ]
        self.cues = [frozenset().union(*_words(standard(" ".join(t.asked)))) for _, t in self.known]
        self.told = [frozenset().union(*_words(standard(t.says))) for _, t in self.known]
        self.things = {name for name in things.values() if name}
        listed = (word for names in self.names for name in names for word in name)
        self.vocabulary = sorted(frozenset().union(*self.cues, *listed))

    def questions(self, subject: str, body: str) -> list[Asked]:
        said = list(sentences(body[:MAX_MAIL]))
        title = re.sub(r"^(?:(?:re|fwd?): *)+", "", standard(subject))
        asking = [part for one in said if _ASKS.search(one) for part in _SECOND_QUESTION.split(one)]
        if not asking and _ASKS.search(title) and not standard(subject).startswith("re:"):
            asking = [title]
        context = frozenset().union(*self._read(" . ".join([title, *said])))
        return [Asked(self._read(one), context) for one in asking[:MAX_QUESTIONS]]

    def _read(self, text: str) -> tuple[frozenset[str], ...]:
        """With a slip of one letter in a longer word put right."""
        words = []
        for word in _words(text):
            near = len(word) == 1 and len(min(word)) > 5 and min(word).isalpha()
            found = near and process.extractOne(
                min(word), self.vocabulary, scorer=OSA.distance, score_cutoff=1
            )
            words.append(frozenset([found[0]]) if found else word)
        return tuple(words)

    def best(
        self, asked: Asked, reader: Correspondent, current: Iterable[int], thread: str | None
    ) -> Known | None:
        """The topic that fits best among the `current` ones. The reader's own win a tie."""
        own = frozenset().union(*_name(reader.sender.partition("<")[0]))
        words = tuple(word for word in asked.words if not word & own)
        asked = Asked(words, asked.context - own)
        features = asked.features
        others = [name for name in self.things if _names(name, features)]
        fits = [
            (fit, self.known[at].person is reader, self.known[at].topic.secret, -at)
            for at in current
            if (fit := self._fit(at, asked, reader, others, thread))
        ]
        return self.known[-max(fits)[-1]] if fits else None

    def _fit(
        self,
        at: int,
        asked: Asked,
        reader: Correspondent,
        others: list[tuple[frozenset[str], ...]],
        thread: str | None,
    ) -> float:
        person, topic = self.known[at]
        names, cues, told = self.names[at], self.cues[at], self.told[at]
        named = [name for name in names if _names(name, asked.features)]
        around = any(_names(name, asked.context) for name in names) or (
            thread and thread == topic.since
        )
        if not (named or around or person is reader):
            return 0
        # A question about some other room or person is not this topic, however alike.
        if not named and any(not all(word & (cues | told) for word in name) for name in others):
            return 0
        naming = frozenset().union(*(word for name in named for word in name))
        rest = [word for word in asked.words if not word & naming]
        weights = [0.5 if min(word).startswith("?") else 1 for word in rest]
        hits = [
            1 if word <= cues else 0.8 if word & cues else 0.5 if word & told else 0
            for word in rest
        ]
        matched = sum(weight * hit for weight, hit in zip(weights, hits, strict=True))
        if not rest:
            return (2 if named else 1 if around else 0) + 0.01 * len(cues & asked.context) * bool(
                named or around
            )
        if matched / sum(weights) < (NAMED if named or around else UNNAMED):
            return 0
        return (
            matched
            + (1.5 + 0.1 * len(named) if named else 1 if around else 0)
            + 0.01 * len(cues & asked.context)
        )


@lru_cache(maxsize=16)
def topics_of(scenario: ScenarioData) -> Topics:
    return Topics(scenario)
