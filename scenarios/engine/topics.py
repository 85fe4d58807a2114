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
        named = not (self.naming | _all(_called(self.person))).isdisjoint(asked.context)
        return named or all(word & self.cues for word in asked.words)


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
        self._people = _all(" , ".join(map(_called, scenario.contents.people))) - _BROAD - GENERAL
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
        own = _all(_called(reader))
        words = tuple(self._corrected(word) for word in asked.words if not word & own)
        senses = frozenset[str]().union(*words)
        asked = asked._replace(words=words, context=(asked.context - own) | senses)
        others = [
            n for n in self._things if any(map(senses.intersection, n)) and _share(n, senses) >= 0.5
        ]
        matches = [
            _Match(known, asked, senses, known.person is reader, thread, self._people, others)
            for known in among
            if known.person is reader or thread or known.may_fit(asked)
        ]
        fitting = [match for match in matches if match.fits]
        # Nobody passes a question on when something of their own fits it well.
        if any(match.own and (match.named or match.share >= 0.6) for match in fitting):
            fitting = [match for match in fitting if match.own or match.owner_named]
        return max(fitting, key=lambda match: match.strength).known if fitting else None

    def _corrected(self, word: Meaning) -> Meaning:
        """With a slip of one letter in a longer word put right."""
        stem = min(word)
        if len(word) > 1 or len(stem) < 5 or not stem.isalpha():
            return word
        near = process.extract(stem, self._vocabulary, scorer=OSA.distance, score_cutoff=1)
        # In a short word another letter makes another word.
        slips = (n for n, _, _ in near if len(stem) > 5 or sorted(n) == sorted(stem) or len(n) > 5)
        return frozenset([next(slips, stem)])


class _Match:
    """One question beside one topic."""

    def __init__(
        self,
        known: IndexedTopic,
        asked: Asked,
        senses: Meaning,
        own: bool,
        thread: str | None,
        people: Meaning,
        others: list[Name],
    ):
        self.known, self.own = known, own
        cues, held, owner = known.cues, known.cues | known.told, _all(_called(known.person))
        # How fully the question names it, and how fully the whole mail does.
        self.named = max((_share(name, senses) for name in known.names), default=0)
        self.around = max((_share(name, asked.context) for name in known.names), default=0)
        # Of two names that are both there in full, the longer is meant.
        self.longest = max((len(n) * _share(n, asked.context) for n in known.names), default=0)
        self.owner_named = not own and bool(owner & senses)
        self.around = self.around or 0.3 * (thread is not None and thread == known.topic.since)
        self.specific = any(
            _share(n, asked.context) and not all(w & GENERAL for w in n) for n in known.names
        )
        # About the reader's own affairs, "would Tuesday suit?" and "is it off?" say enough.
        self.personal = own and any(_share(name, owner) for name in known.names)
        naming = frozenset[str]().union(*(w for n in known.names if _share(n, senses) for w in n))
        wants = [word for word in asked.words if word & WANTS and not word & naming]
        rest = [word for word in asked.words if not word & (naming | WANTS | people | {"?time"})]
        met = [word for word in wants if word & held or ("when" in word and "?time" in held)]
        self.hits = [1 if w <= cues else 0.8 if w & cues else 0.6 if w & held else 0 for w in rest]
        self.met = len(met)
        # It is asked for something that it does not hold, such as a price or a brand.
        self.amiss = (
            len(wants) - len(met) + bool(asked.focus and not asked.focus & (held | naming | WANTS))
        )
        # "Where do I begin?" and "why is it down?" need no place or cause in their answer.
        self.loosely = all(word & {"where", "who", "cause"} for word in wants if word not in met)
        self.loosely &= not asked.focus
        # A question about some other room or person is not this topic, however alike.
        self.astray = not self.around and any(
            not all(word & held or (word & people and not self.personal) for word in name)
            for name in others
        )
        dated = "?time" in senses - naming and bool({"when", "?time"} & cues)
        plain = own and met and all(word & (cues | GENERAL) for word in rest)
        vague = {"when", "where", "who", "?time", *(() if self.personal or plain else ("works",))}
        self.cued = any(w & cues - vague for w in (*rest, *met)) or (self.personal and dated)
        self.evidence = (
            sum(self.hits)
            + sum(1 if len(word & cues) > 1 else 0.7 for word in met)
            + dated * (1 if self.personal else 0.3)
            + 0.2 * len((asked.context - senses) & cues)
            + 0.4 * bool(naming & cues)
        )
        self.share = self.evidence / (len(rest) + 0.7 * len(wants)) if rest or wants else 1

    @property
    def fits(self) -> bool:
        if self.known.topic.secret and self.named:
            return True
        if self.astray or (self.amiss and self.hits.count(1) < (1 if self.loosely else 2)):
            return False
        if not (self.own or self.specific or self.owner_named):
            # Many topics are about a laptop, so somebody else's must fit in other words too.
            return self.cued and self.share >= 0.6
        if not (self.around or self.owner_named):
            return self.share >= UNNAMED and (self.cued or not self.hits)
        pointed = any(self.hits) or self.cued or (len(self.hits) < 2 and (self.own or self.named))
        return self.share >= NAMED and bool(pointed or self.named == 1)

    @property
    def strength(self) -> float:
        naming = (0.5 + self.named if self.named else 0) + self.around + 0.01 * self.longest
        return self.evidence + naming - self.amiss + OWN * (self.own + 2 * self.owner_named)


@lru_cache(maxsize=16)
def topics_of(scenario: ScenarioData) -> TopicIndex:
    return TopicIndex(scenario)
