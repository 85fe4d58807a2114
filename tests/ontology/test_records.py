from random import Random

import pytest

from ontology.records import Fact, Record, Records

ANCESTORS = {"Talk": frozenset({"Talk", "Gathering"}), "Room": frozenset({"Room"})}


def records():
    return Records([Record({"id": "a", "type": "Talk", "speakers": ["x"]})], ANCESTORS)


def test_a_fork_leaves_its_source_alone():
    source = records()
    fork = source.fork().apply([Fact("a", "speakers", ()), Fact("b", "type", "Talk")])
    assert [record.id for record in fork.of("Gathering")] == ["a", "b"]
    assert fork["a"].many("speakers") == ()
    assert [(r.id, r.speakers) for r in source.of("Gathering")] == [("a", ("x",))]


def test_clearing_the_class_deletes_and_changing_it_reclassifies():
    assert list(records().apply([Fact("a", "type", None)])) == []
    changed = records().apply([Fact("a", "type", "Room")])
    assert (changed.of("Gathering"), [r.id for r in changed.of("Room")]) == ([], ["a"])


def test_a_listing_follows_changes_and_never_those_of_a_fork():
    source = records()
    fork = source.fork().apply([Fact("b", "type", "Room")])
    assert (len(fork.of("Room")), source.of("Room")) == (1, [])
    source.of("Gathering").clear()
    fork = source.fork()
    source.apply([Fact("a", "type", "Room")])
    assert (source.of("Gathering"), len(source.of("Room"))) == ([], 1)
    assert (len(fork.of("Gathering")), fork.of("Room")) == (1, [])


def test_a_fact_about_nothing_makes_nothing():
    assert records().apply([Fact("ghost", "seats", 3)]).changes == {}


def by_speaker(talk):
    return dict.fromkeys(talk.many("speakers"), talk)


@pytest.mark.parametrize("seed", range(5))
def test_what_is_derived_grouped_or_compared_is_what_plain_dictionaries_give(seed):
    random, copies = Random(seed), [(records(), {"a": records()["a"]})]
    for _ in range(300):
        found, plain = random.choice(copies)
        id, cls = random.choice("abcd"), random.choice(["Talk", "Room", None])
        if random.random() < 0.1:
            copies.append((found.fork(), dict(plain)))
        found.apply([Fact(id, "type", cls), Fact(id, "speakers", speaker := random.choice("xy"))])
        plain[id] = cls and Record({"id": id, "type": cls, "speakers": speaker})

        (one, ours), (other, theirs) = random.choices(copies, k=2)
        talks = {each for each in ours.values() if each and each.type == "Talk"}
        assert one.derived("Gathering", frozenset) == talks
        groups = one.grouped("Gathering", by_speaker)
        for speaker in "xy":
            theirs_in_order = [t for t in one.of("Gathering") if speaker in t.many("speakers")]
            assert list(groups.get(speaker, {}).items()) == [(t.id, t) for t in theirs_in_order]
        pairs = [(ours.get(id), theirs.get(id)) for id in "abcd"]
        unlike = [each for a, b in pairs if a != b for each in (a, b) if each]
        assert one.differing(other) == unlike
        assert one.differing(other, without={"Room"}) == [r for r in unlike if r.type != "Room"]
