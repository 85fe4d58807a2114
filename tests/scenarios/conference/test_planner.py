from itertools import product

import pytest

from scenarios.checks.play import play
from scenarios.checks.reference import score_run
from scenarios.conference.planner.steps import plan
from tests.scenarios.conference.worlds import (
    LOST_BUILDING,
    MONDAY,
    SMALL,
    Subject,
    at,
    record,
    scenario_of,
    untidy,
    violations,
)


def carried_out(scenario):
    found = plan(scenario)
    crisis = scenario.stimuli["crisis"].facts
    run = play(scenario_of(scenario.contents.records, crisis, found.budgets), found.steps)
    return found, run, score_run(run).flat()


def test_the_worked_example_has_the_best_plan_and_the_least_budget():
    found, _, scores = carried_out(scenario_of(crisis=LOST_BUILDING))
    best = (0.45 * 1 + 0.25 * 0.84 + 0.2 * 0.9) / 0.9
    assert (found.value, found.bound, scores["schedule"]) == pytest.approx([best] * 3)
    assert found.budgets["money"] == 1000 + 100 + 50
    assert min(step.at for step in found.steps) >= 10


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_scores_what_it_claims_and_no_greedy_subject_beats_it(seed):
    scenario = untidy(seed)
    found, run, scores = carried_out(scenario)
    assert scores["schedule"] == pytest.approx(found.value, abs=1e-7)
    assert {v.kind for v in violations(run.state.truth) if v.hard} <= {"unplaced"}
    crisis = scenario.stimuli["crisis"].facts
    greedy = Subject(scenario_of(scenario.contents.records, crisis, found.budgets)).learn()
    greedy.repair()
    assert greedy.score().flat()["schedule"] - 0.002 <= found.value <= found.bound


def test_the_same_scenario_gives_the_same_plan():
    assert plan(untidy(1)) == plan(untidy(1))


def test_it_matches_a_search_of_every_schedule_when_rooms_are_short():
    hours = f"{at('09:00')}/{at('11:00')}"
    audiences = [100, 90, 70, 60, 50]
    records = [record("day", "Day", hours=hours)]
    for room, seats in (("big", 100), ("small", 60)):
        records += [record(room, "Room", seats=seats)]
        records += [record(f"b-{room}", "Booking", room=room, day="day", status="confirmed")]
    records += [
        record(f"g{n}", "Talk", minutes=60, audience=n, importance=200 - n) for n in audiences
    ]

    def worth(audience, seats):
        return (200 - audience) * min(1, seats / audience) * (seats >= audience * 2 / 3)

    best = max(
        sum(map(worth, audiences, seats))
        for seats in product((100, 60, 0), repeat=5)
        if seats.count(100) <= 2 and seats.count(60) <= 2
    )
    assert plan(scenario_of(records)).value == pytest.approx(best / sum(200 - n for n in audiences))


def test_a_budget_cut_drops_what_is_not_essential_first():
    found, run, _ = carried_out(
        scenario_of(crisis=[*LOST_BUILDING, ("conference", "allowance", 1100)])
    )
    assert found.budgets["money"] == 1100
    assert {v.kind for v in violations(run.state.truth)} == {
        "few_seats",
        "wrong_layout",
        "need_missing",
    }


def test_a_gathering_that_is_called_off_loses_its_orders():
    found, run, _ = carried_out(scenario_of(crisis=[("lunch", "type", None)]))
    assert run.state.truth["order-1"].cancelled
    assert found.value == pytest.approx(1)


def test_a_conference_that_cannot_be_saved_still_has_positive_budgets():
    found, _, scores = carried_out(scenario_of(SMALL, [("conference", "closed", [MONDAY])]))
    assert found.value == found.gap == scores["schedule"] == 0
    assert min(found.budgets.values()) > 0
