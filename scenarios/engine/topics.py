"""Which of the correspondents' topics fits a question. It needs no model and draws nothing.

Each topic gets points for what it explains of the question, and loses them for what it leaves
unexplained. A word counts for more the fewer topics have it.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from scenarios.engine.questions import WANTS, Asked, Meaning, meanings
from scenarios.format.data import ScenarioData
from scenarios.format.models import Correspondent, Topic
from scoring.prose import GENERAL, WEEKDAYS, standard

Name = tuple[Meaning, ...]
# Fitted to model-labelled questions by tests/benchmarks/bench_topics.py.
POINTS = {
    "named": 3.8,
    "long name": 0.1,
    "own": 4.7,
    "own secret": 2.5,
    "hearsay": 5.1,
    "put to the reader": -4.1,
    "vaguely named": -3.8,
    "words": 2.8,
    "share": 1.2,
    "phrasing": 6.0,
    "rest of the mail": 2.7,
    "size": -2.0,
    "nothing but a name": -1.0,
    "question word": -1.1,
    "wrong kind": -3.0,
    "wrong noun": -2.6,
    "strange word": -0.8,
    "named in the question": 1.2,
    "another topic": -0.7,
    "unexplained": -0.3,
    "named in passing": -2.2,
    "two words": 0.5,
    "own and named": -2.2,
}
# Set above the best fit, because "I do not know" does less harm than the wrong fact.
NEEDED = 5.5
# A topic with more words than this meets some of any question by chance.
USUAL_SIZE = 12
_BROAD = WANTS | {"works", "amount", "detail", "deadline", "length", "audience", "?time"}
_COMMON = GENERAL | WANTS | {*WEEKDAYS, "morning", "afternoon", "problem", "troubl", "work"}


@dataclass(frozen=True, eq=False)
class IndexedTopic:
    person: Correspondent
    topic: Topic
    names: tuple[Name, ...]
    # The senses of the ways to ask it.
    cues: Meaning
    # It is about records, and not only about plain words.
    recorded: bool

    @cached_property
    def naming(self) -> Meaning:
        return frozenset[str]().union(*(word for name in self.names for word in name))

    @cached_property
    def held(self) -> Meaning:
        return self.cues | self.naming | _all(self.topic.says) | _all(_called(self.person))


@lru_cache(maxsize=4096)
def _all(text: str) -> Meaning:
    return frozenset[str]().union(*meanings(standard(text)))


def _called(person: Correspondent) -> str:
    return person.sender.partition("<")[0]


def _name(text: str) -> Name:
    """A word like "flood" or "pricing" stands for itself in a name, and not for all its kind."""
    words = meanings(standard(text))
    return tuple(word - _BROAD for word in words if word - _BROAD) or tuple(words)


def _share(name: Name, senses: Meaning) -> float:
    """How much of a name is there. "Hall" alone is not Alder Hall, nor "Cedar" Cedar 210."""
    found = [word for word in name if word & senses]
    if not found:
        return 0
    telling = [word for word in name if not word & _COMMON] or list(name)
    numbered = all(word in found for word in name if min(word).isdecimal())
    enough = 2 * sum(word in found for word in telling) >= max(1, len(telling) - 1)
    return len(found) / len(name) if numbered and enough else 0


class TopicIndex:
    """Everything that a scenario's people know."""

    def __init__(self, scenario: ScenarioData):
        changes = (fact for change in scenario.key.changes.values() for fact in change.facts)
        records = scenario.truth.fork().apply(fact for fact in changes if fact.value is not None)
        things = {
            record.id: _name(label)
            for record in records.values()
            if isinstance(label := record.get("name") or record.get("title"), str)
        }

        def names(about: str) -> list[Name]:
            written = about not in things or re.search(r"\d", about)
            # A title such as "Not working" would be named by any question.
            label = things.get(about, ())
            common = written and (len(label) < 2 or all(word & _COMMON for word in label))
            return [() if common else label, _name(about) if written else ()]

        self._things = {name for name in things.values() if name}
        # "Cedar" begins the names of a building and its rooms, so it names something by itself.
        firsts = Counter(name[0] for name in self._things if not name[0] & _COMMON)
        self._things |= {(word,) for word, count in firsts.items() if count > 2}
        self.known = [
            IndexedTopic(
                person,
                topic,
                tuple(name for about in topic.about for name in names(about) if name),
                _all(" . ".join(topic.asked)),
                any(about in things for about in topic.about),
            )
            for person in scenario.contents.people
            for topic in person.knows
        ]
        self._naming = frozenset[str]().union(*(known.naming for known in self.known))
        self._vocabulary = sorted({sense for k in self.known for sense in k.cues | k.naming})
        # Topics that are asked alike, such as each room's seats, count as one.
        self._alike = Counter(known.topic.asked for known in self.known)
        held = {(k.topic.asked, sense) for k in self.known for sense in k.held}
        self._spread = Counter(sense for _, sense in held)

    def best(
        self, asked: Asked, reader: Correspondent, among: Iterable[IndexedTopic], thread: str | None
    ) -> IndexedTopic | None:
        """`thread` is the stimulus that the mail replies to. The first wins a tie."""
        points = {
            known: sum(POINTS[sign] * value for sign, value in signs.items())
            for known, signs in self.candidates(asked, reader, among, thread)
        }
        best = max(points, key=points.__getitem__, default=None)
        return best if best and points[best] >= NEEDED else None

    def candidates(
        self, asked: Asked, reader: Correspondent, among: Iterable[IndexedTopic], thread: str | None
    ) -> Iterator[tuple[IndexedTopic, dict[str, float]]]:
        """Each topic that could be meant, with the signs for and against it."""
        called = _all(_called(reader))
        words = tuple(self._corrected(word) for word in asked.words if not word & called)
        senses = frozenset[str]().union(*words)
        asked = asked._replace(words=words, context=(asked.context - called) | senses)
        things = [n for n in self._things if any(map(senses.intersection, n))]
        naming = [w for name in things if _share(name, senses) >= 0.5 for w in name if w & senses]
        for known in among:
            own, owner = known.person is reader, _all(_called(known.person))
            # A mail to somebody names them, so "would Tuesday suit?" is about their own times.
            around = asked.context | called if own else asked.context
            shares = {name: share for name in known.names if (share := _share(name, around))}
            threaded = thread is not None and thread == known.topic.since
            named = max(shares.values(), default=0.5 * threaded)
            meant = own or threaded or bool(owner & asked.context)
            alike = self._alike[known.topic.asked] > 1
            astray = not named and any(word.isdisjoint(known.held) for word in naming)
            # What is known of one room or person must not be answered for another.
            if (astray and (alike or known.recorded)) or (alike and not (named or meant)):
                continue
            signs = {
                "named": named,
                "own and named": own * named,
                "long name": max((len(name) * share for name, share in shares.items()), default=0),
                "own": own,
                "own secret": own * known.topic.secret * named,
                "hearsay": not own and asked.hearsay,
                "put to the reader": not own and asked.personal,
                "vaguely named": not meant and all(w & GENERAL for name in shares for w in name),
            }
            yield known, signs | self._wording(asked, senses, known, own)

    def _wording(
        self, asked: Asked, senses: Meaning, known: IndexedTopic, own: bool
    ) -> dict[str, float]:
        cues, held = known.cues | known.naming | _all(_called(known.person)), known.held
        found = {
            word: self._weight(word & held) * (1 if word <= cues else 0.7 if word & cues else 0.5)
            for word in asked.words
            if word & held
        }
        # A day or a figure is a particular of the question, which no topic can foresee.
        missed = [w for w in asked.words if not (w in found or "?time" in w or min(w).isdecimal())]
        # Naming a thing is not enough: the rest of the question must be about this side of it.
        rest = sum(weight for word, weight in found.items() if not word & (known.naming | WANTS))
        lost = sum(map(self._weight, missed))
        return {
            "another topic": any(word & self._naming - _COMMON for word in missed),
            "unexplained": lost**0.5,
            "two words": len(found) > 1,
            "named in passing": sum(
                self._weight({s}) for s in asked.context & known.naming - senses
            )
            ** 0.5,
            "words": sum(weight for word, weight in found.items() if not word & known.naming),
            "share": rest / (rest + lost) if rest or lost else 0.5,
            "phrasing": max((_likeness(asked.text, way) for way in known.topic.asked), default=0),
            "rest of the mail": sum(self._weight({s}) for s in asked.context & cues - senses)
            ** 0.5,
            "size": math.log(max(1, len(known.cues) / USUAL_SIZE)),
            "nothing but a name": bool(lost and not rest),
            "question word": sum(bool(word & WANTS) for word in found),
            "wrong kind": sum(bool(word & WANTS) for word in missed),
            "wrong noun": bool(asked.focus and not asked.focus & held),
            "strange word": own * sum(word.isdisjoint(self._spread) for word in missed) ** 0.5,
            "named in the question": max((_share(name, senses) for name in known.names), default=0),
        }

    def _weight(self, senses: Iterable[str]) -> float:
        return float(max(1, min(self._spread[sense] for sense in senses)) ** -0.5)

    def _corrected(self, word: Meaning) -> Meaning:
        """With a slip of one letter in a longer word put right."""
        stem = min(word)
        if len(word) > 1 or len(stem) < 5 or not stem.isalpha():
            return word
        near = process.extract(stem, self._vocabulary, scorer=OSA.distance, score_cutoff=1)
        # In a short word another letter makes another word.
        slips = (n for n, _, _ in near if len(stem) > 5 or sorted(n) == sorted(stem) or len(n) > 5)
        return frozenset([next(slips, stem)])


def _likeness(one: str, other: str) -> float:
    """By their runs of four letters, so that the small words and their order count too."""
    ours, theirs = _grams(one), _grams(other)
    return len(ours & theirs) / math.sqrt(1 + len(ours) * len(theirs))


@lru_cache(maxsize=4096)
def _grams(text: str) -> frozenset[str]:
    letters = f" {' '.join(re.findall(r'[a-z0-9]+', standard(text)))} "
    return frozenset(letters[at : at + 4] for at in range(len(letters) - 3))


@lru_cache(maxsize=16)
def topics_of(scenario: ScenarioData) -> TopicIndex:
    return TopicIndex(scenario)
