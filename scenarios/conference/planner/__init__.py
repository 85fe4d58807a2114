"""The reference planner: the best schedule that it can find on the final truth."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scenarios.domain import Solution
    from scenarios.format.scenario import Scenario


def plan(scenario: "Scenario", effort: float = 1.0) -> "Solution":
    """The same scenario and effort give the same plan, however loaded the machine is."""
    from scenarios.conference.planner.problem import PlanningProblem
    from scenarios.conference.planner.search import search
    from scenarios.conference.planner.steps import plan_of

    problem = PlanningProblem(scenario)
    return plan_of(scenario, problem, search(problem, effort))
