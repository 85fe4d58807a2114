"""Which of the correspondents' topics fits a question. It needs no model and draws nothing.

Each topic gets points for what it explains of the question, and loses them for what it leaves
unexplained. A word counts for more the fewer topics have it. The points are log odds.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from scenarios.engine.likeness import Likeness, letter_runs
from scenarios.engine.questions import (
    CIRCUMSTANCES,
    WANTS,
    Asked,
    Meaning,
    focus_of,
    meanings,
    phrasing,
    senses_of,
)
from scenarios.format.data import ScenarioData
from scenarios.format.models import Correspondent, Topic
from scoring.prose import GENERAL, WEEKDAYS, standard

Name = tuple[Meaning, ...]
# Fitted to model-labelled questions by tests/benchmarks/bench_topics.py.
POINTS = {
    "named": 6.0,
    "own and named": -3.2,
    "own and nothing named": 1.5,
    "own": 5.4,
    "own secret": 2.1,
    "wrong figure": 1.1,
    "hearsay": 5.8,
    "put to the reader": -2.1,
    "vaguely named": -2.1,
    "words": 1.4,
    "usual words": 2.2,
    "closest letters": 2.1,
    "usual letters": 4.8,
    "closest senses": 3.5,
    "usual senses": 3.4,
    "rest of the mail": 2.1,
    "usual mail": 6.3,
    "named in passing": -0.9,
    "size": -1.9,
    "unexplained": -0.4,
    "particular": -4.5,
    "other matter": -1.9,
    "nothing but a name": -1.4,
    "wrong kind": -0.8,
    "never so asked": -1.6,
    "wrong noun": -2.1,
    "wrong count": -3.3,
}
# The points of "I do not know".
NEEDED = 6.7
# A fact is given only if its topic is this likely and has none of these signs against it.
SURE, BARS = 0.7, ("wrong figure", "wrong noun", "wrong count")
# A topic with more words than this meets some of any question by chance.
USUAL_SIZE = 12
_BROAD = WANTS | {"works", "amount", "detail", "deadline", "length", "audience", "?time"}
_FIGURES = frozenset(("money", "count", "seats", "phone"))
_ASPECTS = _BROAD | {"error", "equipment", "rule", "other", "priority"}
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
    def ways(self) -> list[Meaning]:
        return [senses_of(way) for way in self.topic.asked]

    @cached_property
    def offered(self) -> Meaning:
        """What it may be asked for, as in "which day" or "what message"."""
        asked = (word for way in self.topic.asked for word in focus_of(standard(way)))
        return self.naming.union(senses_of(self.topic.says), self.cues & _ASPECTS, *asked)

    @cached_property
    def held(self) -> Meaning:
        return self.cues | self.naming | senses_of(self.topic.says) | _called(self.person)


class TopicMatch(NamedTuple):
    known: IndexedTopic
    # It is so far ahead of the other topics, and of none, that its fact may be given.
    sure: bool


def _called(person: Correspondent) -> Meaning:
    return senses_of(person.sender.partition("<")[0])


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
                senses_of(" . ".join(topic.asked)),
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
        self._by_letters = Likeness(self._alike, letter_runs)
        self._by_senses = Likeness(self._alike, phrasing)
        # A simulation sends the same mail many times.
        self.best = lru_cache(maxsize=4096)(self._best)

    def _best(
        self, asked: Asked, reader: Correspondent, among: Iterable[IndexedTopic], thread: str | None
    ) -> TopicMatch | None:
        """`thread` is the stimulus that the mail replies to. The first wins a tie."""
        signs = dict(self.candidates(asked, reader, among, thread))
        odds = {
            known: math.exp(sum(POINTS[sign] * value for sign, value in its.items()) - NEEDED)
            for known, its in signs.items()
        }
        best = max(odds, key=odds.__getitem__, default=None)
        if best is None or odds[best] < 1:
            return None
        likely = odds[best] / (sum(odds.values()) + 1) >= SURE
        return TopicMatch(best, likely and not any(signs[best][sign] for sign in BARS))

    def candidates(
        self, asked: Asked, reader: Correspondent, among: Iterable[IndexedTopic], thread: str | None
    ) -> Iterator[tuple[IndexedTopic, dict[str, float]]]:
        """Each topic that could be meant, with the signs for and against it."""
        called = _called(reader)
        words = tuple(self._corrected(word) for word in asked.words if not word & called)
        senses = frozenset[str]().union(*words)
        asked = asked._replace(words=words, context=(asked.context - called) | senses)
        for known, shares, meant in self._named(asked, senses, reader, among, thread):
            own, threaded = known.person is reader, bool(thread) and thread == known.topic.since
            named = max(shares.values(), default=0.5 * threaded)
            signs = {
                "named": named,
                "own and named": own * named,
                "own and nothing named": own and not senses & self._naming - _COMMON,
                "own": own,
                "own secret": own * known.topic.secret * named,
                "hearsay": not own and asked.hearsay,
                "put to the reader": not own and asked.personal,
                "vaguely named": not meant and all(w & GENERAL for name in shares for w in name),
            }
            yield (
                known,
                signs | self._wording(asked, senses, known) | self._gaps(asked, senses, known),
            )

    def _named(
        self,
        asked: Asked,
        senses: Meaning,
        reader: Correspondent,
        among: Iterable[IndexedTopic],
        thread: str | None,
    ) -> Iterator[tuple[IndexedTopic, dict[Name, float], bool]]:
        """The topics about the right thing, with how much of each name the mail holds, and
        whether it points to their owner. Of those that are asked alike, the best named."""
        things = [n for n in self._things if any(map(senses.intersection, n))]
        naming = [w for name in things if _share(name, senses) >= 0.5 for w in name if w & senses]
        # A mail to somebody names them, so "would Tuesday suit?" is about their own times.
        with_reader = asked.context | _called(reader)
        found = defaultdict(list)
        for known in among:
            own, threaded = known.person is reader, bool(thread) and thread == known.topic.since
            around = with_reader if own else asked.context
            shares = {name: share for name in known.names if (share := _share(name, around))}
            meant = own or threaded or bool(_called(known.person) & asked.context)
            alike, named = self._alike[known.topic.asked] > 1, shares or threaded
            astray = not named and any(word.isdisjoint(known.held) for word in naming)
            # What is known of one room or person must not be answered for another.
            if (astray and (alike or known.recorded)) or (alike and not (named or meant)):
                continue
            # A name in the question counts for more than one elsewhere in the mail.
            fullest = [
                max((len(name) * _share(name, words) ** 2 for name in shares), default=0)
                for words in (senses, asked.context)
            ]
            rank = (own and asked.personal and bool(shares), *fullest, threaded, own)
            found[known.topic.asked or known].append((rank, known, shares, meant))
        return (max(rivals, key=itemgetter(0))[1:] for rivals in found.values())

    def _wording(self, asked: Asked, senses: Meaning, known: IndexedTopic) -> dict[str, float]:
        """What speaks for the topic in the words of the mail."""
        cues, ways = known.cues | known.naming | _called(known.person), known.topic.asked
        found = {word: self._weight(word & known.held) for word in asked.words if word & known.held}
        around = sorted(asked.context - senses)
        return {
            "words": sum(
                weight * (1 if word <= cues else 0.7 if word & cues else 0.5)
                for word, weight in found.items()
                if not word & known.naming
            ),
            "usual words": sum(
                weight * (sum(bool(word & way) for way in known.ways) / max(1, len(ways))) ** 0.5
                for word, weight in found.items()
            ),
            "closest letters": self._by_letters.closest(asked.text, ways),
            "usual letters": self._by_letters.overall(asked.text, ways),
            "closest senses": self._by_senses.closest(asked.text, ways),
            "usual senses": self._by_senses.overall(asked.text, ways),
            "rest of the mail": sum(self._weight({s}) for s in around if s in cues - known.naming)
            ** 0.5,
            "usual mail": self._by_senses.typical(around, ways),
            "named in passing": bool(known.naming & asked.context and not known.naming & senses),
            "size": math.log(max(1, len(known.cues) / USUAL_SIZE)),
        }

    def _gaps(self, asked: Asked, senses: Meaning, known: IndexedTopic) -> dict[str, float]:
        """What the question asks that the topic does not cover."""
        covered = known.held | CIRCUMSTANCES
        missed = [w for w in asked.words if not (w & covered or min(w).isdecimal())]
        wanted = senses & (WANTS | {"how long"})
        alike = [way for way in known.ways if wanted <= way]
        counted = asked.focus[:1] if "count" in senses else ()
        return {
            "unexplained": sum(map(self._weight, missed)) ** 0.5,
            "particular": any(min(word)[0] == "!" and not word & self._naming for word in missed),
            # A word of both the subject line and the question is what the mail is about.
            "other matter": any(word & asked.title for word in missed),
            # Naming a thing is not enough: the rest of the question must be about this side of it.
            "nothing but a name": bool(missed)
            and all(w & (known.naming | WANTS) for w in asked.words if w & known.held),
            "wrong kind": sum(bool(word & WANTS) for word in missed),
            "wrong figure": bool(senses & _FIGURES - (known.cues or known.held)),
            "never so asked": bool(wanted and not alike),
            "wrong noun": any(word.isdisjoint(known.offered) for word in asked.focus),
            "wrong count": any(all(map(word.isdisjoint, alike)) for word in counted),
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


@lru_cache(maxsize=16)
def topics_of(scenario: ScenarioData) -> TopicIndex:
    return TopicIndex(scenario)
