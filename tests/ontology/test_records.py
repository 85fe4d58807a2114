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
