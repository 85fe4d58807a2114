"""The best joint choice for a few gatherings, as a Boolean time-indexed model on CP-SAT."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ortools.sat.python import cp_model

from scenarios.conference.planner.draft import DraftPlan
from scenarios.conference.planner.problem import OVERSPENDING, Placed
from scenarios.conference.schedule import RoomDay

# In the solver's deterministic seconds, which count work and not time.
WORK_LIMIT = 0.05

Use = tuple[int, int, cp_model.IntVar]


def choose(
    draft: DraftPlan,
    candidates: Mapping[str, Sequence[Placed]],
    present: Mapping[str, Placed | None],
) -> dict[str, Placed]:
    """At most one candidate for each gathering. None may clash with what the draft holds."""
    problem, model = draft.problem, cp_model.CpModel()
    chosen: list[tuple[cp_model.IntVar, str, Placed]] = []
    uses: dict[str, list[Use]] = defaultdict(list)
    booked: dict[RoomDay, cp_model.IntVar] = {}
    for id, places in candidates.items():
        by_booking = defaultdict(list)
        for placed in places:
            variable = model.new_bool_var("")
            model.add_hint(variable, placed == present[id])
            chosen.append((variable, id, placed))
            by_booking[placed.option.booking].append(variable)
            for each in problem.takes(id, placed.option):
                uses[each].append((placed.start, placed.end, variable))
        model.add_at_most_one([variable for each in by_booking.values() for variable in each])
        for booking, variables in by_booking.items():
            if not draft.users[booking]:
                if booking not in booked:
                    booked[booking] = model.new_bool_var("")
                model.add_at_most_one([*variables, ~booked[booking]])
    for intervals in uses.values():
        for together in _overlapping(intervals):
            model.add_at_most_one(together)
    for variable, id, placed in chosen:
        for earlier in problem.gatherings[id].many("follows"):
            own = (use for use in chosen if use[1] == earlier)
            model.add_at_most_one([variable, *(v for v, _, it in own if placed.start < it.end)])

    terms = [variable for variable, _, _ in chosen] + list(booked.values())
    gains = [problem.gain(id, placed) for _, id, placed in chosen]
    gains += [-problem.price(booking) for booking in booked]
    costs = [placed.option.supplies.cost for _, _, placed in chosen]
    costs += map(problem.fee, booked)
    if problem.allowance is not None and draft.spent + sum(costs) > problem.allowance:
        cents = [round(100 * cost) for cost in costs]
        left = round(100 * (problem.allowance - draft.spent))
        over = model.new_int_var(0, sum(cents) + max(0, -left), "")
        model.add(cp_model.LinearExpr.weighted_sum(terms, cents) - over <= left)
        terms.append(over)
        gains.append(-OVERSPENDING / (100 * max(problem.allowance, 1)))
    model.maximize(cp_model.LinearExpr.weighted_sum(terms, [g / problem.average for g in gains]))

    solver = _solver()
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return {}
    return {id: placed for variable, id, placed in chosen if solver.boolean_value(variable)}


def _overlapping(uses: list[Use]) -> Iterator[list[cp_model.IntVar]]:
    """The largest sets of intervals that share a minute."""
    running: list[Use] = []
    for use in sorted(uses, key=lambda use: use[0]):
        still = [other for other in running if other[1] > use[0]]
        if len(running) > max(len(still), 1):
            yield [variable for _, _, variable in running]
        running = [*still, use]
    if len(running) > 1:
        yield [variable for _, _, variable in running]


def _solver() -> cp_model.CpSolver:
    """One worker, so that it repeats. The model's relaxation is tight, and presolve only delays."""
    solver = cp_model.CpSolver()
    settings = solver.parameters
    settings.num_workers = 1
    settings.max_deterministic_time = WORK_LIMIT
    settings.absolute_gap_limit = 0.0005
    settings.cp_model_presolve = False
    settings.cp_model_probing_level = 0
    settings.symmetry_level = 0
    settings.linearization_level = 2
    settings.add_lp_constraints_lazily = False
    return solver
