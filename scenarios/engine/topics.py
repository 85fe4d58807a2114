"""Which of the correspondents' topics fits a question. It needs no model and draws nothing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from scenarios.engine.questions import WANTS, Asked, Meaning, meanings
from scenarios.format.data import ScenarioData
from scenarios.format.models import Correspondent, Topic
from scoring.prose import GENERAL, WEEKDAYS, standard

Name = tuple[Meaning, ...]
# The share of a question's words that a topic must account for, if it is named and if it is not.
NAMED, UNNAMED = 0.2, 0.33
# How much better somebody else's topic must fit than the reader's own.
OWN = 1.5
_BROAD = WANTS | {"works", "amount", "detail", "deadline", "length", "audience", "?time"}
_COMMON = GENERAL | WANTS | {*WEEKDAYS, "morning", "afternoon", "problem", "troubl", "work"}


@dataclass(frozen=True, eq=False)
class IndexedTopic:
    person: Correspondent
    topic: Topic
    names: tuple[Name, ...]
    # The senses of the ways to ask it, and of the answer.
    cues: Meaning
    told: Meaning

    @cached_property
    def naming(self) -> Meaning:
        return frozenset[str]().union(*(word for name in self.names for word in name))

    def may_fit(self, asked: Asked) -> bool:
        """The mail names it, or asks in nothing but its own words: "what is our budget?"."""
        named = not self.naming.isdisjoint(asked.context)
        return named or all(word & self.cues for word in asked.words)


@lru_cache(maxsize=4096)
def _all(text: str) -> Meaning:
    return frozenset[str]().union(*meanings(standard(text)))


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
            common = all(word & _COMMON for word in label) and written
            return [() if common else label, _name(about) if written else ()]

        self.things = {name for name in things.values() if name}
        self.known = [
            IndexedTopic(
                person,
                topic,
                tuple(name for about in topic.about for name in names(about) if name),
                _all(" . ".join(topic.asked)),
                _all(topic.says),
            )
            for person in scenario.contents.people
            for topic in person.knows
        ]
        self._vocabulary = sorted({sense for k in self.known for sense in k.cues | k.naming})

    def best(
        self, asked: Asked, reader: Correspondent, among: Iterable[IndexedTopic], thread: str | None
    ) -> IndexedTopic | None:
        """`thread` is the stimulus that the mail replies to. The first wins a tie."""
        own = _all(reader.sender.partition("<")[0])
        words = tuple(self._corrected(word) for word in asked.words if not word & own)
        senses = frozenset[str]().union(*words)
        asked = asked._replace(words=words, context=(asked.context - own) | senses)
        others = [
            n for n in self.things if any(map(senses.intersection, n)) and _share(n, senses) >= 0.5
        ]
        fits = [
            (fit + OWN * (known.person is reader), known)
            for known in among
            if known.person is reader or thread or known.may_fit(asked)
            if (fit := _fit(known, asked, senses, others, known.person is reader, thread))
        ]
        return max(fits, key=lambda pair: pair[0])[1] if fits else None

    def _corrected(self, word: Meaning) -> Meaning:
        """With a slip of one letter in a longer word put right."""
        stem = min(word)
        if len(word) > 1 or len(stem) < 5 or not stem.isalpha():
            return word
        near = process.extract(stem, self._vocabulary, scorer=OSA.distance, score_cutoff=1)
        # In a short word another letter makes another word.
        slips = (n for n, _, _ in near if len(stem) > 5 or sorted(n) == sorted(stem) or len(n) > 5)
        return frozenset([next(slips, stem)])


def _fit(
    known: IndexedTopic,
    asked: Asked,
    senses: Meaning,
    others: list[Name],
    own: bool,
    thread: str | None,
) -> float:
    """0 if the topic is no answer. Otherwise, the more the better."""
    around = max((_share(name, asked.context) for name in known.names), default=0)
    around = around or 0.3 * (bool(thread) and thread == known.topic.since)
    if not (around or own or all(word & known.cues for word in asked.words)):
        return 0
    named = max((_share(name, senses) for name in known.names), default=0)
    naming = frozenset[str]().union(*(w for n in known.names if _share(n, senses) for w in n))
    cues, held = known.cues, known.cues | known.told
    # A question about some other room or person is not this topic, however alike.
    if not around and any(not all(word & held for word in name) for name in others):
        return 0
    wants = [word for word in asked.words if word & WANTS and not word & naming]
    rest = [word for word in asked.words if not word & (naming | WANTS | {"?time"})]
    hits = [1 if w <= cues else 0.8 if w & cues else 0.6 if w & known.told else 0 for w in rest]
    met = [word for word in wants if word & held or ("when" in word and "?time" in held)]
    amiss = len(wants) - len(met) + bool(asked.focus and not asked.focus & (held | naming | WANTS))
    # "Would Tuesday suit?" and "is it off?" say enough only about the reader's own affairs.
    personal = own and any(_share(name, _all(known.person.sender)) for name in known.names)
    dated = "?time" in senses - naming and bool({"when", "?time"} & cues)
    plain = met and all(word & (cues | GENERAL) for word in rest)
    vague = {"when", "where", "who", "?time"} | (
        set() if personal or (own and plain) else {"works"}
    )
    cued = any(word & cues - vague for word in (*rest, *met)) or (personal and dated)
    evidence = sum(hits) + 0.7 * len(met) + dated * (1 if personal else 0.3)
    evidence += 0.2 * len((asked.context - senses) & cues) + 0.4 * bool(naming & cues)
    share = evidence / (len(rest) + 0.7 * len(wants)) if rest or wants else 1
    if known.topic.secret and named:
        return 2 + evidence
    if (amiss and hits.count(1) < 2) or share < (NAMED if around else UNNAMED):
        return 0
    if not (named or cued or (own and not rest) or (around and (any(hits) or (own and met)))):
        return 0
    return 0.01 + evidence + (0.5 + named if named else 0) + around - amiss


@lru_cache(maxsize=16)
def topics_of(scenario: ScenarioData) -> TopicIndex:
    return TopicIndex(scenario)
