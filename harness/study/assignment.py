"""Random assignment, balanced on prior experience. Pure: the same seed gives the same result."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from harness.study.config import Config
from harness.study.state import Subject
from scenarios.engine.refusals import NotNow, Refused


class Full(NotNow):
    """The planned sample has no place left."""


@dataclass(frozen=True, slots=True)
class Applicant:
    experience: str = ""
    # Given, the condition is not drawn.
    condition: str | None = None
    # Those who share a cohort sit together, so they are drawn together.
    cohort: str | None = None


@dataclass(frozen=True, slots=True)
class Place:
    condition: str
    cohort: str | None


class Places:
    """Who holds a place now. Whoever has left gives theirs up, so the next to come refills it."""

    def __init__(self, config: Config, subjects: Iterable[Subject], purpose: str = "study"):
        self.config, self.purpose = config, purpose
        peers = [subject for subject in subjects if subject.purpose == purpose]
        holders = [subject for subject in peers if subject.status == "active"]
        self.enrolled = len(peers)
        self.limit = config.subjects_per_condition if purpose == "study" else None
        self.totals = Counter(s.condition for s in holders)
        self.strata = Counter((s.condition, s.experience) for s in holders)
        self.seats = Counter(s.cohort for s in holders)
        self.cohorts = {s.cohort: s.condition for s in peers if s.cohort}
        self._begun = {s.cohort for s in peers if s.sessions}
        self._filling = dict.fromkeys(config.conditions, 1)

    def has_room(self, condition: str, count: int = 1) -> bool:
        return self.limit is None or self.totals[condition] + count <= self.limit

    def assign(self, applicants: Sequence[Applicant], seated: bool = True) -> list[Place]:
        """A place for each, in order. `seated` puts them in cohorts."""
        random = Random(f"{self.config.seed}/{self.purpose}/{self.enrolled}")
        groups: dict[str | int, list[int]] = {}
        for index, applicant in enumerate(applicants):
            groups.setdefault(applicant.cohort or index, []).append(index)
        order = list(groups.values())
        random.shuffle(order)

        def turn(group: list[int]) -> tuple[bool, bool, str]:
            # Fixed places first. Then stratum by stratum, which keeps the totals level too.
            first = applicants[group[0]]
            fixed = first.cohort in self.cohorts or any(applicants[i].condition for i in group)
            return not fixed, not first.cohort, "" if first.cohort else first.experience

        conditions: dict[int, str] = {}
        for group in sorted(order, key=turn):
            condition = self._draw([applicants[index] for index in group], random)
            conditions |= dict.fromkeys(group, condition)
        # Seats go in the shuffled order, so that no cohort gathers the experienced.
        places = {}
        for index in (index for group in order for index in group):
            cohort = applicants[index].cohort
            if seated and not cohort:
                cohort = self._seat(conditions[index])
            places[index] = Place(conditions[index], cohort)
        return [places[index] for index in range(len(applicants))]

    def _draw(self, group: list[Applicant], random: Random) -> str:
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
        choices = [c for c in wanted or self.config.conditions if self.has_room(c, len(group))]
        if not choices:
            where = wanted[0] if wanted else "any condition"
            raise Full(
                f"there are too few places in {where}; subjects_per_condition is {self.limit}"
            )
        random.shuffle(choices)

        def crowding(condition: str) -> tuple[int, ...]:
            alike = sum(self.strata[condition, each.experience] for each in group)
            if cohort:
                # The cohort is the unit of analysis, so equal numbers of them matter most.
                held = sum(c == condition for name, c in self.cohorts.items() if self.seats[name])
                return held, alike
            return alike, self.totals[condition]

        condition = min(choices, key=crowding)
        self.totals[condition] += len(group)
        self.strata.update((condition, each.experience) for each in group)
        if cohort:
            self.cohorts[cohort] = condition
            self.seats[cohort] += len(group)
        return condition

    def _seat(self, condition: str) -> str:
        prefix = "" if self.purpose == "study" else f"{self.purpose}-"
        while True:
            cohort = f"{prefix}{condition}-{self._filling[condition]}"
            free = cohort not in self._begun and self.seats[cohort] < self.config.cohort_size
            if free and self.cohorts.setdefault(cohort, condition) == condition:
                self.seats[cohort] += 1
                return cohort
            self._filling[condition] += 1
