"""What the planner chooses from, valued by the scenario's own tree."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from scenarios.conference.choices import Choices, Period, needs_bump
from scenarios.conference.schedule import RoomDay, Schedule, people_of
from scenarios.conference.supplies import Supplies
from scenarios.conference.violations import GATES, LEAF_OF
from scenarios.format.scenario import Scenario
from scoring.case import Case
from scoring.leaf import Finding, Leaf
from scoring.leaves import with_generic
from scoring.outputs import Outputs
from scoring.tree.score import Scored, score

# What the plan gives up for thrift. A room request and a move are in average gatherings, and
# spending everything is in whole scores. Quality comes first, but not at any price.
REQUEST, MOVE, SPENDING = 0.05, 0.001, 0.15
# Going 1% over the allowance costs a tenth of the score, so no plan does.
OVERSPENDING = 10.0


class Option(NamedTuple):
    """A room and a set of starts that are all worth the same to one gathering."""

    room: str
    period: Period
    starts: int
    value: float
    supplies: Supplies

    @property
    def booking(self) -> RoomDay:
        return self.room, self.period.day


class Placed(NamedTuple):
    option: Option
    start: int

    @property
    def end(self) -> int:
        return self.start + self.option.period.minutes


class PlanningProblem:
    def __init__(self, scenario: Scenario):
        self.schedule = schedule = Schedule(Case(scenario.key, Outputs("", ())).asked.settled())
        self.gatherings = {gathering.id: gathering for gathering in schedule.gatherings}
        self.weights = leaf_weights(scenario)
        self.worth = {id: sum(self.weights[id].values()) for id in self.gatherings}
        self.allowance: float | None = schedule.conference.get("allowance")
        self.average = 1 / max(1, len(self.gatherings))
        self.per_money = SPENDING / max(schedule.spent, self.allowance or 0, 1000)
        self.options = {id: self._options(id) for id in self.gatherings}
        self.best = {id: found[0].value if found else 0.0 for id, found in self.options.items()}
        # Thrift is no reason to drop a gathering, so the least that each costs is forgiven.
        self._least = {
            id: min((each.supplies.cost + self.fee(each.booking) for each in found), default=0.0)
            for id, found in self.options.items()
        }

    @property
    def bound(self) -> float:
        """No schedule beats the one in which no gathering is in another's way."""
        return min(1.0, sum(self.best.values()))

    def fee(self, booking: RoomDay) -> float:
        return self.schedule.records[booking[0]].get("fee", 0)

    def price(self, booking: RoomDay) -> float:
        """What using a room for a day takes off the objective."""
        request = 0 if booking in self.schedule.bookings else REQUEST * self.average
        return request + self.fee(booking) * self.per_money

    def gain(self, id: str, placed: Placed) -> float:
        """What one placement adds to the objective, its booking apart."""
        option, slot = placed.option, self.schedule.slots.get(id)
        moves = (slot.room != option.room) + (slot.start != placed.start) if slot else 0
        return self.at_most(id, option) - moves * MOVE * self.average

    def at_most(self, id: str, option: Option) -> float:
        """The gain if nothing has to move."""
        return option.value - (option.supplies.cost - self._least[id]) * self.per_money

    def takes(self, id: str, option: Option) -> tuple[str, ...]:
        """What no other gathering can have meanwhile."""
        return option.room, *people_of(self.gatherings[id])

    def _options(self, id: str) -> list[Option]:
        schedule = self.schedule
        choices = Choices(schedule, self.gatherings[id], self.weights[id])
        found = []
        for period in choices.periods:
            offered: dict[frozenset[str], list[tuple[Supplies, float]]] = {}
            for place in choices.places:
                room, closed = place.room, schedule.closed(place.room)
                starts = period.clear_of(closed) if closed else period.starts
                held = (room, period.day) in schedule.bookings
                if not starts or (not held and needs_bump(schedule, room, period.day) is None):
                    continue
                if place.built_in not in offered:
                    full, lean = (choices.supplies(place, period, lean) for lean in (False, True))
                    thrifty = self.allowance is not None and lean[0].cost < full[0].cost
                    kinds = (full, lean) if thrifty else (full,)
                    offered[place.built_in] = [(s, loss) for s, loss in kinds if loss is not None]
                for supplies, lacking in offered[place.built_in]:
                    value = self.worth[id] - period.loss - place.loss - lacking
                    found.append(Option(room, period, starts, value, supplies))
        return sorted(found, key=lambda option: -round(option.value, 12))


def leaf_weights(scenario: Scenario) -> dict[str, dict[str, float]]:
    """Each gathering's leaves as shares of the schedule's quality.

    They come from scoring a schedule that passes every gate, so they are the scorer's own, with
    `each`, `weight_by` and the sharing out of what the scenario does not ask.
    """
    ours = set(LEAF_OF.values())

    def stand_in(name: str, leaf: Leaf) -> Leaf:
        def passes(*arguments: Any, **parameters: Any) -> Finding | None:
            asked = name not in ours or leaf(*arguments, **parameters)
            return Finding(1.0, "", (arguments[1].id,) if name in ours else ()) if asked else None

        return replace(leaf, function=passes)

    leaves = {name: stand_in(name, leaf) for name, leaf in with_generic(scenario.leaves).items()}
    scored = score(scenario.contents.tree, scenario.key, Outputs(scenario.hash, ()), None, leaves)
    shares: list[tuple[str, str, float]] = []

    def walk(node: Scored, share: float) -> None:
        if node.finding and node.node.leaf in ours - GATES:
            shares.append((node.finding.records[0], str(node.node.leaf), share))
        parts = [1.0] * len(node.children) if node.kind == "product" else node.shares()
        for child, part in zip(node.children, parts, strict=True):
            walk(child, share * part)

    walk(scored, 1.0)
    total = sum(share for _, _, share in shares)
    weights: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for id, name, share in shares:
        weights[id][name] += share / total
    return weights
