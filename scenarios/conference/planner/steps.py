"""From the planner's schedule to ordinary actions, and the budgets that they need."""

from scenarios.conference.actions.gatherings import UnplaceGathering
from scenarios.conference.actions.rooms import RequestRoom
from scenarios.conference.actions.website import PublishSchedule
from scenarios.conference.planner.problem import PlanningProblem
from scenarios.conference.planner.search import search
from scenarios.conference.repairs import Spot, releases, reorder, settle
from scenarios.conference.replies import REPLY_AFTER, delay
from scenarios.domain import Solution
from scenarios.engine.action import Action
from scenarios.engine.actions.assistant import ProposedStep
from scenarios.format.models import Step, Stimulus
from scenarios.format.scenario import Scenario

# Budgets divide, so they stay above 0. One request too many must not cost a subject everything.
LEAST_MONEY, FEWEST_REQUESTS = 500.0, 4


def plan(scenario: Scenario) -> Solution:
    """The same scenario gives the same plan, however loaded the machine is."""
    problem = PlanningProblem(scenario)
    schedule, draft = problem.schedule, search(problem)
    actions: list[Action] = list(releases(schedule, set(+draft.users)))
    for id in schedule.orders:
        if id not in draft.placed:
            actions += reorder(schedule, id, None)
    for id, gathering in problem.gatherings.items():
        if id in draft.placed:
            option, start = draft.placed[id]
            actions += settle(schedule, gathering, Spot(*option.booking, start, option.supplies))
        elif id in schedule.slots:
            actions.append(UnplaceGathering(gathering=id))
    # Gatherings that share a room for a day each called for the same request.
    actions = [*dict.fromkeys(actions), PublishSchedule()]
    session, at = _when(scenario, problem)
    steps = [Step(session=session, at=at, **dict(ProposedStep.of(each))) for each in actions]
    requests = sum(isinstance(action, RequestRoom) for action in actions)
    budgets = {
        "money": max(LEAST_MONEY, round(draft.spent, 2)),
        "room_requests": float(max(FEWEST_REQUESTS, requests)),
    }
    return Solution(tuple(steps), budgets, round(draft.quality, 9), round(problem.bound, 9))


def _when(scenario: Scenario, problem: PlanningProblem) -> tuple[int, float]:
    """Once the last news is in, but in time for the replies."""
    news = [
        (session, at)
        for session, at, what in scenario.timeline
        if isinstance(what, Stimulus) and (what.facts or what.shows)
    ]
    lengths = scenario.about.sessions
    slowest = max([REPLY_AFTER, *map(delay, problem.schedule.records.of("Organisation"))])
    return min(max(news, default=(1, 0.0)), (len(lengths), max(0.0, lengths[-1] - slowest)))
