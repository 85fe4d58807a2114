import pickle

import pytest

from ontology import sparql
from ontology.files.errors import InputError
from ontology.loading import load_vocabulary
from ontology.owl.graphs import records_graph
from ontology.records import Record
from ontology.sparql import Query


@pytest.fixture(scope="module")
def graph():
    records = [
        {"id": "ada l", "type": "Person", "name": "Ada"},
        {"id": "m1", "type": "SentMail", "to": ["a", "b"], "time": 1.5, "about": "ada l"},
        {"id": "m2", "type": "Briefing", "to": ["a"], "time": 3},
    ]
    return records_graph(map(Record, records), load_vocabulary())


def test_a_class_includes_its_subclasses(graph):
    query = Query("SELECT (COUNT(?m) AS ?n) (SUM(?t) AS ?s) { ?m a :Communication ; :time ?t }")
    assert query.run(graph).rows == ((2, 4.5),)
    assert pickle.loads(pickle.dumps(query)).run(graph).columns == ("n", "s")


def test_records_go_in_and_come_out_as_ids(graph):
    query = Query("SELECT * { ?this :time ?t OPTIONAL { ?this :about ?who } }")
    assert query.run(graph, {"this": "m1"}).rows == (("m1", 1.5, "ada l"),)
    assert query.run(graph, {"this": "m2"}).rows == (("m2", 3, None),)


def test_ask(graph):
    query = Query(
        "ASK { ?this :to ?to FILTER NOT EXISTS { { ?this a :Briefing } { ?this :to [] } } }"
    )
    assert [query.run(graph, {"this": id}).rows[0][0] for id in ("m1", "m2")] == [True, False]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ASK { FILTER EXISTS { SERVICE <urn:x> { ?a ?b ?c } } }", "SERVICE"),
        ("SELECT * FROM <urn:x> { ?a ?b ?c }", "FROM"),
        ("DELETE WHERE { ?a ?b ?c }", "SELECT or ASK"),
        ("DESCRIBE r:m1", "SELECT or an ASK"),
        ("SELECT (RAND() AS ?r) {}", "same answer"),
        ("SELECT ?a\nWHERE ?a", "line 2"),
        ("ASK { ?a no:b ?c }", "prefix"),
        ("ASK " + "{" * 2000, "nested"),
    ],
)
def test_refused_queries(text, message):
    with pytest.raises(InputError, match=message):
        Query(text)


@pytest.mark.parametrize(
    "pattern",
    ["?a ?b ?c . ?d ?e ?f . ?g ?h ?i", " ".join(f"VALUES ?{v} {{ 1 2 3 4 }}" for v in "abcdef")],
)
def test_a_query_that_multiplies_rows_is_stopped(graph, monkeypatch, pattern):
    monkeypatch.setattr(sparql, "MAX_STEPS", 500)
    with pytest.raises(InputError, match="over 500 steps"):
        Query(f"SELECT (COUNT(*) AS ?n) {{ {pattern} }}").run(graph)


def test_regular_expressions_work_and_one_that_never_ends_is_stopped(graph, monkeypatch):
    query = (
        'SELECT (REGEX("Hall", "^h", "i") AS ?a) (REPLACE("Ab-ab", "a(b)", "$1!", "i") AS ?b) {}'
    )
    assert Query(query).run(graph).rows == ((True, "b!-b!"),)
    monkeypatch.setattr(sparql, "MAX_REGEX_SECONDS", 0.05)
    with pytest.raises(InputError, match="regular expressions take over"):
        Query(f'ASK {{ FILTER REGEX("{"a" * 80}!", "^(a|aa)+$") }}').run(graph)
