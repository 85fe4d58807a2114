"""The study's rules, with no server, database or clock."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from harness.study.access import Caller
from harness.study.config import Config
from harness.study.events import Attended
from harness.study.operation import StudyTurn
from harness.study.questionnaire_answers import owed
from harness.study.rules import StudyRules
from harness.study.sequences import williams
from harness.workflows.staff import operations
from scenarios.engine.refusals import NotNow, Refused
from tests import tiny

SCENARIO = tiny.scenario()
TWO = {"A": {}, "B": {"assistant": {}}}
CROSSOVER = {"design": "crossover", "scenarios": ["x", "y"], "assignment": "individual"}


def config(**settings):
    usual = {"name": "s", "year": "1", "seed": 1, "training": None, "conditions": TWO}
    return Config(**usual | settings)


class Pure:
    def __init__(self, **settings):
        self.study = StudyRules(config(**settings), lambda folder: SCENARIO)
        self.subjects, self.now = self.study.state.subjects, 0

    def do(self, name, /, by=None, **arguments):
        operation, self.now = operations()[name](**arguments), self.now + 1
        turn = StudyTurn(self.study, by and Caller("subject", by), self.now, time=lambda _: 100)
        operation.decide(turn)
        for event in turn.events:
            event.wall_time = self.now
            self.study.state.apply(event)
        return operation.reply(turn)

    def sit(self, but=()):
        self.do("start_session")
        for subject in self.study.state.working():
            if subject.id not in but:
                self.study.state.apply(Attended([subject.id], subject.session.number))
        self.do("end_session")


@pytest.mark.parametrize("count", range(2, 8))
def test_a_williams_square_balances_periods_and_what_follows_what(count):
    rows = williams("ABCDEFG"[:count])
    assert len(rows) == count * (1 + count % 2)
    places = Counter(pair for row in rows for pair in enumerate(row))
    follows = Counter(pair for row in rows for pair in pairwise(row))
    assert (len(places), len(set(places.values()))) == (count**2, 1)
    assert (len(follows), len(set(follows.values()))) == (count * (count - 1), 1)


def test_a_crossover_gives_each_scenario_to_each_condition_equally_often():
    lab = Pure(**CROSSOVER, training="t")
    lab.do("enroll", count=6)
    runs = [lab.study.runs(subject) for subject in lab.subjects.values()]
    met = Counter((run.scenario, run.condition) for own in runs for run in own[1:])
    assert met == {(scenario, name): 3 for scenario in "xy" for name in "AB"}
    assert {lab.study.actor(own[0], "subject") for own in runs} == {
        lab.study.config.conditions["B"].actor("subject")
    }


@given(st.lists(st.integers(0, 9), max_size=30), st.integers(0, 1000))
def test_sequences_come_level_again_after_any_dropouts(steps, seed):
    three = {name: {} for name in "ABC"}
    design = CROSSOVER | {"scenarios": list("xyz"), "conditions": three, "seed": seed}
    lab = Pure(**design, subjects_per_condition=48)
    for step in steps:
        active = [s for s in lab.subjects.values() if s.status == "active"]
        if step < 3 and active:
            lab.do(
                "mark_subject", subject=active[step % len(active)].id, status="no_show", reason="x"
            )
        else:
            lab.do("enroll", count=1)
    lab.do("enroll", count=sum(row.free for row in lab.do("get_balance")))
    assert [row.subjects for row in lab.do("get_balance")] == [8] * 6


def test_each_person_has_their_own_cases_with_the_assistant_on_half():
    lab = Pure(
        design="cases", scenarios=[f"c{n}" for n in range(60)], cases=50, assignment="individual"
    )
    lab.do("enroll", count=2)
    first, second = (lab.study.runs(subject) for subject in lab.subjects.values())
    assert len({run.scenario for run in first}) == 50
    assert Counter(run.condition for run in first) == {"A": 25, "B": 25}
    assert [run.condition for run in first] != [run.condition for run in second]


def test_nobody_meets_the_assistant_before_their_baseline_or_in_the_later_test():
    timed = {"B": {"assistant": {}, "time": "5m", "instructions": "Ask it."}}
    lab = Pure(baseline="x", after="y", training="t", conditions=timed)
    lab.do("enroll", count=1)
    runs = lab.study.runs(lab.subjects["S001"])
    assert [(run.log, run.stage) for run in runs] == [
        ("S001.training", "training"),
        ("S001", "baseline"),
        ("S001.2", "treatment"),
        ("S001.3", "after"),
    ]
    for run in runs:
        treated = run.stage == "treatment"
        assert ("assistant" in lab.study.actor(run, "subject").tools) == treated
        assert ("Ask it." in lab.study.instructions(run)) == treated
        assert lab.study.lengths(run)[0] == (300 if treated else 600)


def test_a_period_does_not_begin_before_the_break_is_over():
    lab = Pure(**CROSSOVER, period_break="5m")
    lab.do("enroll", count=2)
    lab.sit()
    lab.sit()
    with pytest.raises(NotNow, match="another 299 seconds"):
        lab.do("start_session")
    lab.now += 300
    assert [(each.period, each.session) for each in lab.do("start_session")] == [(2, 3)] * 2


def test_whoever_misses_a_session_gives_up_their_place_with_no_step_by_staff():
    lab = Pure(subjects_per_condition=2)
    lab.do("enroll", people=[{"name": n, "email": f"{n}@x.org"} for n in "abcd"])
    lab.sit(but=["S001"])
    lab.sit(but=["S001", "S002"])
    assert [each.why for each in lab.do("list_subjects")] == ["no_show", "absent", None, None]
    assert sum(row.free for row in lab.do("get_balance")) == 2
    lab.do("enroll", people=[{"email": "a@x.org"}])
    with pytest.raises(Refused, match="enrolled already"):
        lab.do("enroll", people=[{"email": "b@x.org"}])


def test_questionnaires_follow_the_periods_that_they_are_about():
    lab = Pure(**CROSSOVER, questionnaires=["nasa_tlx", "perceived_help"])
    lab.do("enroll", count=1, condition="A-B")
    for _ in range(4):
        lab.sit()
    due = owed(lab.study, lab.subjects["S001"])
    assert [(each.questionnaire.id, each.session) for each in due] == [
        ("nasa_tlx", 2),
        ("nasa_tlx", 4),
        ("perceived_help", 4),
    ]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"design": "crossover"}, "needs as many `scenarios`, not 1"),
        ({"scenarios": ["x", "y"]}, "need `design: crossover`"),
        (CROSSOVER | {"baseline": "x"}, "nobody may meet a scenario twice"),
        ({"design": "cases", "scenarios": ["x", "y"], "cases": 3}, "at most the `scenarios`"),
        ({"conditions": {"A": {"factors": {"a": 1}}, "B": {}}}, "B must name the same factors"),
        ({"questionnaires": ["tlx"]}, "that ship are"),
    ],
)
def test_a_design_that_cannot_run_names_the_cause(settings, cause):
    with pytest.raises(ValidationError, match=cause):
        config(**settings)
