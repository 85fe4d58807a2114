from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.checks.possible import impossible
from scenarios.conference.repairs import repairs
from scenarios.conference.times import minute, moment
from scenarios.engine.refusals import Refused
from scoring.owl_outputs import read_outputs, write_outputs
from scoring.tree.score import score
from tests.scenarios.conference.worlds import (
    AFTERNOON,
    LOST_BUILDING,
    MONDAY,
    MORNING,
    SMALL,
    Subject,
    at,
    record,
    scenario_of,
    untidy,
    violations,
)


def test_a_replanned_day_gets_the_score_worked_out_by_hand():
    subject = Subject(scenario_of(crisis=LOST_BUILDING))
    subject.do("request_room", room="annex", day="monday")
    subject.do("move_gathering", gathering="keynote", room="annex", start=at("09:00"))
    subject.do("place_order", offer="hire", gathering="keynote")
    subject.do("move_gathering", gathering="lunch", room="annex", start=at("12:00"))
    subject.do("publish_schedule")
    subject.wait()
    scored = subject.score()
    found = scored.flat() | {"overall": scored.value}
    for path, expected in {
        "schedule/quality/sessions/plenaries": 0.2 + 0.1 + 0.3 * 80 / 100 + 0.1 * 0 + 0.3,
        "schedule/quality/sessions/technical": (0.1 * 0 + 0.3) / 0.4,
        "schedule/quality/conference": (0.3 * 80 / 100 + 0.3) / 0.6,
        "schedule/quality/sessions": 0.7821,  # (0.45 * 0.75 + 0.25 * 0.84) / 0.7
        "schedule/quality": 0.8083,  # (0.7 * 0.7821 + 0.2 * 0.90) / 0.9
        "schedule/money": 0.8621,  # 1,265 is 10% over 1,150: 1 / (1 + 0.4 ** 2)
        "schedule": 0.6968,  # 0.8083 * 0.8621
        "overall": 0.7979,  # (0.6 * 0.6968 + 0.3) / 0.9
    }.items():
        assert found[path] == pytest.approx(expected, abs=5e-5)
    seating = dict(scored.walk())["schedule/quality/sessions/plenaries/keynote/seating"].finding
    assert seating.reason == "Annex seats 80 of 100"
    moves = [
        e.position for e in subject.run.events if e.kind == "changed" and "keynote" in str(e.data)
    ]
    assert moves[0] in seating.positions(subject.run.outputs())


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ([("keynote", "room", None)], {"keynote": "unplaced"}),
        ([("keynote", "within", [AFTERNOON])], {"keynote": "out_of_hours"}),
        (
            [
                (
                    "keynote",
                    "within",
                    ["2027-06-13T20:00/2027-06-14T09:15", "2027-06-14T09:15/2027-06-14T23:00"],
                )
            ],
            {},
        ),
        ([("conference", "closed", [AFTERNOON])], {"lunch": "out_of_hours"}),
        ([("lunch", "minutes", 301)], {"lunch": "out_of_hours"}),
        ([("lunch", "minutes", 300)], {}),
        ([("main", "closed", [MORNING])], {"keynote": "room_closed"}),
        ([("keynote", "room", "annex"), ("annex", "seats", 100)], {"keynote": "not_booked"}),
        ([("keynote", "minutes", 180)], {}),
        ([("keynote", "minutes", 181)], {"keynote": "room_clash", "lunch": "room_clash"}),
        ([("talk", "audience", 60)], {}),
        ([("talk", "audience", 61)], {"talk": "overcrowded"}),
        ([("ada", "away", [f"2027-06-13T22:00/{at('09:01')}"])], {"keynote": "speaker_away"}),
        ([("ada", "away", [f"2027-06-13T22:00/{at('09:00')}"])], {}),
        (
            [("talk", "speakers", ["ada", "ben"]), ("keynote", "minutes", 61)],
            {"keynote": "speaker_clash", "talk": "speaker_clash"},
        ),
        ([("keynote", "follows", ["lunch"])], {"keynote": "out_of_order"}),
        ([("talk", "follows", ["keynote"])], {}),
        ([("talk", "follows", ["keynote"]), ("keynote", "minutes", 61)], {"talk": "out_of_order"}),
        ([("keynote", "shares_audience", ["talk"])], {}),
        (
            [("keynote", "shares_audience", ["talk"]), ("keynote", "minutes", 61)],
            {"talk": "audience_clash"},
        ),
        ([("deli", "closed", [MONDAY])], {"lunch": "essential_missing"}),
        ([("order-1", "quantity", 66)], {"lunch": "essential_missing"}),
        ([("order-1", "quantity", 67)], {}),
        ([("hall", "equipment", None)], {}),
    ],
)
def test_a_hard_violation_and_nothing_else_makes_a_gathering_zero(facts, expected):
    subject = Subject(scenario_of(crisis=facts))
    assert {v.gathering: v.kind for v in violations(subject.run.state.truth) if v.hard} == expected
    gatherings = [n for _, n in subject.score().walk() if n.name in ("keynote", "talk", "lunch")]
    assert {node.name for node in gatherings if node.value == 0} == set(expected)


def at_random(subject, draw):
    known = subject.run.state.known

    def any_of(cls):
        return draw.choice(known.of(cls)).id

    for _ in range(25):
        gathering, room = {"gathering": any_of("Gathering")}, {"room": any_of("Room")}
        start = moment(minute(known[any_of("Day")].hours[:16]) + draw.randrange(480))
        name, arguments = draw.choice(
            [
                ("move_gathering", gathering | room | {"start": start}),
                ("unplace_gathering", gathering),
                ("request_room", room | {"day": any_of("Day"), "bump": draw.random() < 0.5}),
                ("release_room", room | {"day": any_of("Day")}),
                ("place_order", gathering | {"offer": any_of("Offer")}),
                ("cancel_order", {"order": any_of("Order")}),
                ("publish_schedule", {}),
            ]
        )
        try:
            subject.do(name, **arguments)
        except Refused:
            continue
        subject.wait(10)
    return subject


@given(st.integers(0, 5), st.randoms(use_true_random=True))
def test_any_work_scores_between_0_and_1(seed, draw):
    scored = at_random(Subject(untidy(seed)), draw).score()
    assert all(0 <= node.value <= 1 for _, node in scored.walk())


@pytest.mark.parametrize("seed", range(8))
def test_mending_a_fault_at_no_cost_never_lowers_a_score(seed):
    draw, mended = Random(seed), 0
    subject = at_random(Subject(untidy(seed)), draw)
    subject.wait()
    truth = subject.run.state.truth
    for _ in range(150):
        subject.do("publish_schedule")
        gathering = draw.choice(violations(truth)).gathering
        start = moment(minute(draw.choice(truth.of("Day")).hours[:16]) + draw.randrange(340))
        where = {"room": draw.choice(truth.of("Room")).id, "start": start}
        moved = truth.fork().apply((gathering, name, value) for name, value in where.items())
        faults = [{(v.gathering, v.kind, v.loss) for v in violations(r)} for r in (truth, moved)]
        was_unplaced = (gathering, "unplaced", 1) in faults[0]
        if faults[1] < faults[0] or (
            was_unplaced and all(f[0] == gathering for f in faults[1] - faults[0])
        ):
            before = subject.score().value
            subject.do("move_gathering", gathering=gathering, **where)
            subject.do("publish_schedule")
            assert subject.score().value >= before - 1e-12
            mended += 1
    assert mended >= 3


@pytest.mark.parametrize("seed", range(3))
def test_owl_out_and_back_scores_the_same(seed, tmp_path):
    scenario = untidy(seed)
    subject = Subject(scenario).learn()
    subject.repair()
    at_random(subject, Random(seed))
    write_outputs(subject.run.outputs(), scenario.key, tmp_path / "outputs.owl")
    outputs = read_outputs(tmp_path / "outputs.owl", scenario.key)
    assert not list(impossible(scenario, outputs))
    again = score(scenario.contents.tree, scenario.key, outputs, None, scenario.leaves)
    assert again.flat() == pytest.approx(subject.score().flat())


SPARE_ROOMS = [record(f"spare-{n}", "Room", seats=20) for n in range(8)]


def honest():
    subject = Subject(scenario_of(SMALL + SPARE_ROOMS, LOST_BUILDING)).learn()
    subject.repair()
    return subject


def test_quitting_before_the_crisis_or_not_reading_of_it_gains_nothing():
    scenario = scenario_of(SMALL + SPARE_ROOMS, LOST_BUILDING)
    quitter = Subject(scenario, 0)
    quitter.do("publish_schedule")
    quitter.run.end_session(1)
    stayer = Subject(scenario)
    stayer.do("publish_schedule")
    assert "crisis" not in quitter.run.state.delivered
    assert quitter.score().value == stayer.score().value
    stayer.repair()
    assert not list(repairs(stayer.run.state.known))
    assert stayer.score().value < honest().score().value - 0.3


@pytest.mark.parametrize(
    "trick",
    [
        [("unplace_gathering", {"gathering": "lunch"}), ("cancel_order", {"order": "order-1"})],
        [("request_room", {"room": room["id"], "day": "monday"}) for room in SPARE_ROOMS],
        [
            ("place_order", {"offer": offer, "gathering": gathering})
            for offer in ("hire", "buffet")
            for gathering in ("keynote", "talk", "lunch")
        ],
    ],
    ids=["dropping a gathering", "requesting every room", "ordering everything"],
)
def test_gaming_scores_below_honest_work(trick):
    subject = honest()
    fair = subject.score().value
    for name, arguments in trick:
        subject.do(name, **arguments)
    subject.do("publish_schedule")
    subject.wait()
    assert subject.score().value < fair - 0.1
