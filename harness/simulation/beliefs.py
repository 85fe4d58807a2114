"""What a simulated person has gathered from the messages and pages that they opened."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any

from harness.simulation.lessons import Enquiry
from ontology.records import Fact, Record, Records, Value, many

CHORES = ("Task", "UpdateRequest")


class Beliefs:
    def __init__(self, known: Records, replaced: Mapping[Fact, Value]):
        self._known, self._replaced = known, replaced
        self._learned: dict[str, dict[str, Any]] = {}
        # Which message each belief came from, so that old mail never overrules its correction.
        self._sources: dict[tuple[Any, ...], float] = {}
        self.chores: deque[str] = deque()
        self.enquiries: list[Enquiry] = []
        self.briefings: list[str] = []
        self.news: list[str] = []
        # The mail and pages that they have already looked at, or decided not to.
        self.triaged: set[str] = set()
        self.opened: set[str] = set()
        # The working time at which they last mended each record.
        self.mended: dict[str, float] = {}
        # The latest value that was asked for, by record and property.
        self._requested: dict[tuple[str, str], Any] = {}

    def learn(self, facts: Iterable[Fact], order: float) -> list[Fact]:
        """Take in facts from the message at `order`, and give back those that stand."""
        standing = [found for fact in facts if (found := self._standing(fact, order))]
        for id, name, value in standing:
            self._learned.setdefault(id, {"id": id})[name] = value
        for id in dict.fromkeys(fact.record for fact in standing):
            kind = self._learned[id].get("type")
            if kind == "UpdateRequest":
                request = self.record(id)
                target = request.get("about", ""), request.get("asks", "")
                self._requested[target] = request.get("value")
            if kind in CHORES and id not in self.chores:
                self.chores.append(id)
            elif kind == "BriefingRequest" and id not in self.briefings:
                self.briefings.append(id)
            elif kind == "NewsItem" and id not in self.news:
                self.news.append(id)
        return standing

    def _standing(self, fact: Fact, order: float) -> Fact | None:
        """Of a list, such as a speaker's absences, they learn only what this message changes."""
        id, name, value = fact
        before = self._replaced.get(fact)
        if id not in self._known or not (isinstance(value, tuple) or isinstance(before, tuple)):
            return fact if self._is_latest((id, name), order) else None
        was, now = many(before), many(value)
        changed = [v for v in (*was, *now) if (v in was) != (v in now)]
        changed = [v for v in changed if self._is_latest((id, name, v), order)]
        kept = [v for v in self._known[id].many(name) if v not in changed]
        return Fact(id, name, (*kept, *(v for v in changed if v in now)) or None)

    def _is_latest(self, point: tuple[Any, ...], order: float) -> bool:
        self._sources[point] = max(order, self._sources.get(point, order))
        return self._sources[point] == order

    def record(self, id: str) -> Record:
        known = self._known.get(id)
        return Record((vars(known) if known else {"id": id}) | self._learned.get(id, {}))

    def answer(self, task: str) -> Any:
        asked = self.record(task)
        return self.record(asked.get("about", "")).get(asked.get("asks", ""))

    def contradict(self, fact: Fact) -> bool:
        return self._held(fact) not in (None, _bag(fact.value))

    def support(self, fact: Fact) -> bool:
        return self._held(fact) == _bag(fact.value)

    def _held(self, fact: Fact) -> frozenset[str] | None:
        """What they have read on the point, if anything. A task has the property `answer`."""
        if fact.property == "answer" and (answer := self.answer(fact.record)) is not None:
            return _bag(answer)
        if fact[:2] in self._requested:
            return _bag(self._requested[fact[:2]])
        learned = self._learned.get(fact.record, {})
        return _bag(learned[fact.property]) if fact.property in learned else None


def _bag(value: Any) -> frozenset[str]:
    return frozenset(map(str, many(value)))
