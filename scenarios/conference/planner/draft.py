"""A schedule in the making, in which nothing clashes."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from scenarios.conference.choices import barred, taken
from scenarios.conference.planner.problem import OVERSPENDING, Option, Placed, PlanningProblem
from scenarios.conference.schedule import RoomDay
from scenarios.conference.times import Span


class DraftPlan:
    def __init__(self, problem: PlanningProblem):
        self.problem = problem
        self.placed: dict[str, Placed] = {}
        self.busy: dict[str, dict[str, Span]] = defaultdict(dict)
        # How many gatherings each booking serves.
        self.users: Counter[RoomDay] = Counter()
        self.spent = 0.0
        self._gain = 0.0

    def put(self, id: str, placed: Placed) -> None:
        self.placed[id] = placed
        for each in self.problem.takes(id, placed.option):
            self.busy[each][id] = (placed.start, placed.end)
        self._count(id, placed, 1)

    def lift(self, id: str) -> Placed | None:
        placed = self.placed.pop(id, None)
        if placed:
            for each in self.problem.takes(id, placed.option):
                self.busy[each].pop(id, None)
            self._count(id, placed, -1)
        return placed

    def free(self, id: str, option: Option) -> int:
        """The option's starts at which its room and its people are free, and it is in order."""
        ruled_out = barred(self.problem.schedule, self.busy, self.problem.gatherings[id])
        ruled_out += taken(self.busy, (option.room,), id)
        return option.starts & option.period.clear_of(ruled_out)

    def in_the_way(self, id: str, placed: Placed) -> Iterator[str]:
        for each in self.problem.takes(id, placed.option):
            for other, (start, end) in self.busy[each].items():
                if start < placed.end and placed.start < end and other != id:
                    yield other
        for other in self.problem.gatherings[id].many("follows"):
            if other in self.placed and placed.start < self.placed[other].end:
                yield other
        for other in self.problem.schedule.followers.get(id, ()):
            if other in self.placed and self.placed[other].start < placed.end:
                yield other

    def regret(self, id: str) -> float:
        """How far a gathering is below the best that it could have alone."""
        return self.problem.best[id] - (self.placed[id].option.value if id in self.placed else 0)

    @property
    def quality(self) -> float:
        return sum(placed.option.value for placed in self.placed.values())

    @property
    def overspent(self) -> float:
        """As a share of the allowance."""
        allowance = self.problem.allowance
        return 0.0 if allowance is None else max(0.0, self.spent - allowance) / max(allowance, 1)

    @property
    def objective(self) -> float:
        return self._gain - OVERSPENDING * self.overspent

    def _count(self, id: str, placed: Placed, sign: int) -> None:
        booking, before = placed.option.booking, self.users[placed.option.booking]
        self.users[booking] += sign
        self._gain += sign * self.problem.gain(id, placed)
        self.spent += sign * placed.option.supplies.cost
        if not (before and self.users[booking]):
            self._gain -= sign * self.problem.price(booking)
            self.spent += sign * self.problem.fee(booking)
