from collections import Counter
from random import Random

import pytest

from ontology.records import Record
from scenarios.conference.domain import DOMAIN
from scenarios.conference.repairs import repairs
from tests.scenarios.conference.worlds import (
    LOST_BUILDING,
    MONDAY,
    SMALL,
    SUBJECT,
    Subject,
    record,
    scenario_of,
    untidy,
    violations,
)


def names(done):
    return [action.spec.name for repair in done for action in repair.actions]


def test_a_lost_building_is_repaired_worst_first_and_published_last():
    subject = Subject(scenario_of(crisis=LOST_BUILDING)).learn()
    done = subject.repair(pause=1)
    assert [repair.record for repair in done] == [
        "keynote",
        "lunch",
        "talk",
        "booking-1",
        "conference",
    ]
    assert names(done[:1]) == ["request_room", "move_gathering", "place_order"]
    assert names(done).count("request_room") == names(done).count("place_order") == 1
    assert names(done)[-1] == "publish_schedule"
    assert not any(found.hard for found in violations(subject.run.state.truth))


def test_what_is_not_known_is_not_repaired():
    assert [r.record for r in Subject(scenario_of(crisis=LOST_BUILDING)).repair()] == [
        "talk",
        "conference",
    ]


def test_a_declined_room_is_not_asked_for_again():
    records = [*SMALL, record("gym", "Room", seats=300)]
    subject = Subject(scenario_of(records, [*LOST_BUILDING, ("gym", "closed", [MONDAY])]))
    subject.run.state.known.apply(LOST_BUILDING)
    subject.repair()
    asked = [(r.room, r.status) for r in subject.run.state.truth.of("RoomRequest")]
    assert asked == [("gym", "declined"), ("annex", "confirmed")]


def test_the_last_request_about_a_detail_is_the_one_carried_out():
    subject = Subject(scenario_of())
    for n, phone in enumerate(["555 0111", "555 0122"]):
        request = record(f"u{n}", "UpdateRequest", about="profile-ada", asks="phone", value=phone)
        subject.run.state.known.apply(Record(request).facts())
    assert next(iter(repairs(subject.run.state.known))).record == "u1"
    assert names(subject.repair()).count("update_website") == 1
    assert subject.run.state.truth["profile-ada"].phone == "555 0122"


@pytest.mark.parametrize("seed", range(6))
def test_repairs_do_not_depend_on_what_was_asked_before(seed):
    subject, random = Subject(untidy(seed)), Random(seed)
    states = [subject.run.state.known.fork()]
    subject.learn()
    while repair := next(repairs(subject.run.state.known), None):
        for action in repair.actions:
            states.append(subject.run.state.known.fork())
            subject.run.act(SUBJECT, action, subject.run.state.time)
        subject.wait(10)
    states += [states[-1].fork().apply([(room.id, "seats", 1)]) for room in states[0].of("Room")]
    # Records on a new base have nothing in common with any that were seen.
    afresh = [list(repairs(known.settled())) for known in states]
    order = [*range(len(states)), *random.choices(range(len(states)), k=30)]
    remembering = DOMAIN.repairer()
    assert [list(remembering(states[n])) for n in order] == [afresh[n] for n in order]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("informed", [True, False])
def test_repairs_end_are_never_refused_and_leave_no_clash(seed, informed):
    subject = Subject(untidy(seed))
    floor = subject.score().value
    (subject.learn() if informed else subject).repair()
    truth = subject.run.state.truth
    assert not {v.kind for v in violations(truth)} & {"room_clash", "speaker_clash"}
    declined = [o for o in truth.of("Order") if o.status == "declined" and not o.get("cancelled")]
    assert max(Counter((o.offer, o.gathering) for o in declined).values(), default=1) == 1
    assert subject.score().value > floor
