"""Random assignment, balanced on prior experience. Pure: the same seed gives the same result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

from harness.study.roster import Person
from harness.study.rules import StudyRules
from harness.study.sequences import sequences
from harness.study.state import StudyState
from scenarios.engine.refusals import NotNow, Refused


class Full(NotNow):
    """The planned sample has no place left."""


@dataclass(frozen=True, slots=True)
class Place:
    sequence: str
    cohort: str | None


class Places:
    """Who holds a place now. Whoever has left gives theirs up, so the next to come refills it."""

    def __init__(self, study: StudyRules, purpose: str = "study"):
        config = self.config = study.config
        self.purpose = purpose
        self.sequences = sequences(config)
        peers = [subject for subject in study.state.subjects.values() if subject.purpose == purpose]
        holders = [subject for subject in peers if study.holds_place(subject)]
        self.enrolled = len(peers)
        # In a crossover, the planned sample is shared among the sequences.
        shares = 1 if config.design == "between" else len(self.sequences)
        planned = config.subjects_per_condition if purpose == "study" else None
        self.limit = planned and ceil(planned / shares)
        self.totals = Counter(s.sequence for s in holders)
        self.strata = Counter((s.sequence, s.experience) for s in holders)
        self.seats = Counter(s.cohort for s in holders)
        self.cohorts = {s.cohort: s.sequence for s in peers if s.cohort}
        self._begun = {s.cohort for s in peers if s.runs}
        self._filling = dict.fromkeys(self.sequences, 1)

    def has_room(self, sequence: str, count: int = 1) -> bool:
        return self.limit is None or self.totals[sequence] + count <= self.limit

    def assign(self, people: Sequence[Person], seated: bool = True) -> list[Place]:
        """A place for each, in order. `seated` puts them in cohorts."""
        random = Random(f"{self.config.seed}/{self.purpose}/{self.enrolled}")
        groups: dict[str | int, list[int]] = {}
        for index, person in enumerate(people):
            groups.setdefault(person.cohort or index, []).append(index)
        order = list(groups.values())
        random.shuffle(order)

        def turn(group: list[int]) -> tuple[bool, bool, str]:
            # Fixed places first. Then stratum by stratum, which keeps the totals level too.
            first = people[group[0]]
            fixed = first.cohort in self.cohorts or any(people[i].condition for i in group)
            return not fixed, not first.cohort, "" if first.cohort else first.experience

        drawn: dict[int, str] = {}
        for group in sorted(order, key=turn):
            sequence = self._draw([people[index] for index in group], random)
            drawn |= dict.fromkeys(group, sequence)
        # Seats go in the shuffled order, so that no cohort gathers the experienced.
        places = {}
        for index in (index for group in order for index in group):
            cohort = people[index].cohort
            if seated and not cohort:
                cohort = self._seat(drawn[index])
            places[index] = Place(drawn[index], cohort)
        return [places[index] for index in range(len(people))]

    def _draw(self, group: list[Person], random: Random) -> str:
        cohort = group[0].cohort
        fixed = {each.condition for each in group} | {self.cohorts.get(cohort or "")}
        wanted = sorted(filter(None, fixed))
        if len(wanted) > 1:
            raise Refused(f"cohort {cohort} cannot be in both {wanted[0]} and {wanted[1]}")
        if cohort and self.seats[cohort] + len(group) > self.config.cohort_size:
            raise Full(
                f"cohort {cohort} would hold {self.seats[cohort] + len(group)}, "
                f"and cohort_size is {self.config.cohort_size}"
            )
        choices = [c for c in wanted or self.sequences if self.has_room(c, len(group))]
        if not choices:
            where = wanted[0] if wanted else "any condition"
            planned = self.config.subjects_per_condition
            raise Full(f"there are too few places in {where}; subjects_per_condition is {planned}")
        random.shuffle(choices)

        def crowding(sequence: str) -> tuple[int, ...]:
            alike = sum(self.strata[sequence, each.experience] for each in group)
            if cohort:
                # The cohort is the unit of analysis, so equal numbers of them matter most.
                held = sum(c == sequence for name, c in self.cohorts.items() if self.seats[name])
                return held, alike
            return alike, self.totals[sequence]

        sequence = min(choices, key=crowding)
        self.totals[sequence] += len(group)
        self.strata.update((sequence, each.experience) for each in group)
        if cohort:
            self.cohorts[cohort] = sequence
            self.seats[cohort] += len(group)
        return sequence

    def _seat(self, sequence: str) -> str:
        prefix = "" if self.purpose == "study" else f"{self.purpose}-"
        while True:
            cohort = f"{prefix}{sequence}-{self._filling[sequence]}"
            free = cohort not in self._begun and self.seats[cohort] < self.config.cohort_size
            if free and self.cohorts.setdefault(cohort, sequence) == sequence:
                self.seats[cohort] += 1
                return cohort
            self._filling[sequence] += 1


def places(state: StudyState) -> dict[str, int]:
    """Each subject's place, from 0, among those enrolled for one purpose in one sequence."""
    found, taken = dict[str, int](), Counter[tuple[str, str]]()
    for subject in list(state.subjects.values()):
        if subject.replaces in found:
            found[subject.id] = found[subject.replaces]
        else:
            found[subject.id] = taken[subject.purpose, subject.sequence]
            taken[subject.purpose, subject.sequence] += 1
    return found
