"""Large neighbourhood search: a greedy schedule, then a few gatherings at a time on the solver.

One model of a large conference has millions of variables. These have about a thousand each, and
their number grows in step with the gatherings.
"""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random

from scenarios.conference.planner.draft import DraftPlan
from scenarios.conference.planner.model import choose
from scenarios.conference.planner.problem import Option, Placed, PlanningProblem
from scenarios.conference.schedule import RoomDay

ROUNDS_PER_GATHERING = 0.4
FEWEST_ROUNDS = 60
# Once no quality is left to gain, the search ends after this many rounds that save nothing.
PATIENCE = 6
# The gatherings in one model, and the options and starts that each is offered.
FREED, OPTIONS, STARTS = 20, 12, 4
TINY = 1e-9


def search(problem: PlanningProblem) -> DraftPlan:
    draft, random = _greedy(problem), Random(0)
    rounds = max(FEWEST_ROUNDS, ROUNDS_PER_GATHERING * len(problem.gatherings))
    fruitless = 0
    for number in range(math.ceil(rounds)):
        before = draft.objective
        # Two rounds in three seek quality, while there is any to gain, and the third thrift.
        wanting = _wanting(draft, random) if number % 3 < 2 and not draft.overspent else []
        if freed := wanting or _costly(draft, random):
            _improve(draft, freed, random)
        fruitless = 0 if draft.objective > before + TINY else fruitless + 1
        at_its_best = draft.quality > problem.bound - TINY and not draft.overspent
        if at_its_best and fruitless >= PATIENCE:
            break
    while draft.overspent > TINY:
        draft.lift(min(draft.placed, key=lambda id: _value_for_money(draft, id)))
    return draft


def _value_for_money(draft: DraftPlan, id: str) -> float:
    option = draft.placed[id].option
    cost = option.supplies.cost + draft.problem.fee(option.booking) / draft.users[option.booking]
    return option.value / cost if cost else math.inf


def _greedy(problem: PlanningProblem) -> DraftPlan:
    """What is already at its best stays. The rest take the best that is left, in order of worth."""
    draft, slots = DraftPlan(problem), problem.schedule.slots
    ranked = sorted(problem.gatherings, key=lambda id: -problem.worth[id])
    for id in filter(slots.__contains__, ranked):
        room, start, _ = slots[id]
        for option in problem.options[id]:
            if option.room == room and option.period.has(draft.free(id, option), start):
                draft.put(id, Placed(option, start))
                break
    for id in ranked:
        if draft.regret(id) > TINY:
            _place(draft, id)
    return draft


def _place(draft: DraftPlan, id: str) -> None:
    problem, slot = draft.problem, draft.problem.schedule.slots.get(id)
    draft.lift(id)
    best, most = None, 0.0
    for option in problem.options[id]:
        price = 0 if draft.users[option.booking] else problem.price(option.booking)
        if problem.at_most(id, option) - price > most and (starts := draft.free(id, option)):
            placed = Placed(option, option.period.pick(starts, slot.start if slot else None))
            if (gain := problem.gain(id, placed) - price) > most:
                best, most = placed, gain
    if best:
        draft.put(id, best)


def _wanting(draft: DraftPlan, random: Random) -> list[str]:
    """Gatherings that are below their best, with those that hold what they want."""
    regrets = {id: regret for id in draft.problem.gatherings if (regret := draft.regret(id)) > TINY}
    if not regrets:
        return []
    freed: dict[str, None] = {}
    for id in random.choices(list(regrets), list(regrets.values()), k=FREED // 2):
        freed[id] = None
        floor = draft.problem.best[id] - regrets[id] + TINY
        better = [option for option in draft.problem.options[id] if option.value > floor]
        for option in random.choices(better, k=3) if better else ():
            start = random.choice(_starts(option, option.starts))
            freed |= dict.fromkeys(draft.in_the_way(id, Placed(option, start)))
        if len(freed) >= FREED:
            break
    return list(freed)[: 2 * FREED]


def _costly(draft: DraftPlan, random: Random) -> list[str]:
    """All the gatherings of a few bookings, by preference those that cost much and serve few."""
    problem = draft.problem
    served: dict[RoomDay, list[str]] = {}
    for id, placed in draft.placed.items():
        served.setdefault(placed.option.booking, []).append(id)

    def waste(booking: RoomDay) -> float:
        ordered = sum(draft.placed[id].option.supplies.cost for id in served[booking])
        return (problem.price(booking) + ordered * problem.per_money) / len(served[booking])

    wastes = list(map(waste, served))
    if not any(wastes):
        return []
    freed: dict[str, None] = {}
    for booking in random.choices(list(served), wastes, k=FREED):
        freed |= dict.fromkeys(served[booking])
        if len(freed) >= FREED:
            break
    return list(freed)[: 2 * FREED]


def _improve(draft: DraftPlan, freed: list[str], random: Random) -> None:
    before = draft.objective
    present = {id: draft.lift(id) for id in freed}
    vacated = {placed.option.booking for placed in present.values() if placed}
    candidates = {id: list(_candidates(draft, id, present[id], vacated, random)) for id in freed}
    for id, placed in choose(draft, candidates, present).items():
        draft.put(id, placed)
    if draft.objective < before - TINY:
        for id in freed:
            draft.lift(id)
        for id, was in present.items():
            if was:
                draft.put(id, was)


def _candidates(
    draft: DraftPlan, id: str, present: Placed | None, vacated: set[RoomDay], random: Random
) -> Iterator[Placed]:
    problem, slot = draft.problem, draft.problem.schedule.slots.get(id)
    if present:
        yield present

    def appeal(option: Option) -> float:
        booking = option.booking
        price = 0 if draft.users[booking] or booking in vacated else problem.price(booking)
        # The noise lets lesser options in, so that one gathering can make way for another.
        return option.value * (1 + 0.15 * random.random()) - price

    ranked = sorted(problem.options[id], key=appeal, reverse=True)
    if present:
        beside = [o for o in ranked if (o.room, o.period) == present.option[:2]]
        ranked = beside + [option for option in ranked if option not in beside]
    open_to_it = ((option, free) for option in ranked if (free := draft.free(id, option)))
    wanted = [each.start for each in (slot, present) if each]
    for option, free in islice(open_to_it, OPTIONS):
        starts = _starts(option, free)
        # The ends of the free stretches leave no slivers.
        ends = [start for start in starts if not option.period.has(free, start + 5)]
        picks = [start for start in wanted if option.period.has(free, start)] + starts[:1]
        picks += random.sample(ends, min(1, len(ends))) + random.choices(starts, k=STARTS)
        for start in list(dict.fromkeys(picks))[:STARTS]:
            if (placed := Placed(option, start)) != present:
                yield placed


def _starts(option: Option, free: int) -> list[int]:
    """Each half hour, and both ends of each free stretch."""
    period = option.period
    bits = period.on_the(30, free) | free & ~(free << 1 & free >> 1)
    found = []
    while bits:
        found.append(period.first(bits))
        bits &= bits - 1
    return found
