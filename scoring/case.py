"""What a leaf sees: one subject's work laid into the scenario's world."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from ontology.records import Records
from scoring.key import Briefing, Key, Update
from scoring.outputs import Outputs
from scoring.ratings.raters import Ratings

T = TypeVar("T")


class Case:
    """One subject's outputs, with the key and the ratings. Leaves read it and change nothing."""

    def __init__(self, key: Key, outputs: Outputs, ratings: Ratings | None = None):
        arrivals = outputs.deliveries.items()
        carried = tuple((id, each.carried_to) for id, each in arrivals if each.carried_to)
        self.key = _put_off(key, carried) if carried else key
        self.outputs = outputs
        self.ratings = ratings or Ratings()
        self._sessions: dict[int, Records] = {}
        self._memo: dict[object, Any] = {}

    @cached_property
    def truth(self) -> Records:
        """The truth at the end of the last session, the subject's own records included."""
        return self.at(self.key.sessions)

    @cached_property
    def asked(self) -> Records:
        """The final truth had the subject done nothing. It sets the denominator."""
        return _untouched(self.key, self.key.sessions, self.outputs.withheld)

    @cached_property
    def idle(self) -> "Case":
        """The same case, had the subject changed no record."""
        return Case(self.key, replace(self.outputs, sessions=()))

    def at(self, session: int) -> Records:
        """The truth at the end of a session, counted from 1.

        A session that was not played repeats the last that was, and the scenario's changes
        happen all the same, so quitting early gains nothing.
        """
        if session not in self._sessions:
            key, played, withheld = self.key, self.outputs.sessions[:session], self.outputs.withheld
            self._sessions[session] = (
                _changed(key.backstory.fork(played[-1]), key, session, withheld)
                if played
                else _untouched(key, session, withheld)
            )
        return self._sessions[session]

    def had_arrived(self, stimulus: str, time: float) -> bool:
        """By this working time. What is there from the start has no delivery until it is opened."""
        delivery = self.outputs.deliveries.get(stimulus)
        return delivery.delivered <= time if delivery else stimulus not in self.key.changes

    def once(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work(case, *arguments)`, worked out once however many leaves ask for it."""
        key = (work, *arguments) if arguments else work
        if key not in self._memo:
            self._memo[key] = work(self, *arguments)
        return self._memo[key]


@lru_cache(maxsize=32)
def _put_off(key: Key, carried: tuple[tuple[str, int], ...]) -> Key:
    """Nothing is due before the session in which its stimulus came. A cohort shares the result."""
    came = dict(carried)

    def due(stimulus: str | None, session: int) -> int:
        return max(session, came.get(stimulus or "", 0))

    def moved(entry: Update | Briefing) -> Update | Briefing:
        session = due(entry.stimulus, entry.session)
        if isinstance(entry, Update):
            return entry.model_copy(update={"session": session})
        known = tuple(item for item in entry.items if due(item.stimulus, session) == session)
        kept = {"session": session, "items": known, "words": entry.word_limit}
        return entry.model_copy(update=kept)

    # Of two that are now due together, the one that was meant to come later still stands.
    updates = map(moved, sorted(key.answers.updates, key=lambda update: update.session))
    briefings = map(moved, key.answers.briefings)
    asked = {"updates": tuple(updates), "briefings": tuple(briefings)}
    changes = {id: replace(each, session=due(id, each.session)) for id, each in key.changes.items()}
    return replace(key, answers=key.answers.model_copy(update=asked), changes=changes)


@lru_cache(maxsize=32)
def _untouched(key: Key, session: int, withheld: frozenset[str]) -> Records:
    """The same for nearly all of a study's subjects."""
    return _changed(key.backstory.fork(), key, session, withheld)


def _changed(records: Records, key: Key, session: int, withheld: frozenset[str]) -> Records:
    for stimulus, change in key.changes.items():
        if change.session <= session and stimulus not in withheld:
            # Those that reached the subject are in their records already.
            for id, name, value in change.facts:
                if (record := records.get(id)) is None or record.get(name) != value:
                    records.apply(change.facts)
                    break
    return records
