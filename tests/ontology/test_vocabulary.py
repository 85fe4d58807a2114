import pickle

import pytest

from ontology.files.errors import InputError
from ontology.loading import load_vocabulary
from ontology.records import Fact, Record

PREFIXES = """
@prefix : <https://radar-harness.example/ontology#> .
@prefix my: <https://example.org/my#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
MODULE = """
my:Tent a owl:Class ; rdfs:subClassOf :Location .
my:Yurt a owl:Class ; rdfs:subClassOf my:Tent .
my:pegs a owl:DatatypeProperty, owl:FunctionalProperty ;
    rdfs:domain my:Tent, :Location ; rdfs:range xsd:nonNegativeInteger .
my:pitched a owl:DatatypeProperty ; rdfs:range xsd:dateTime .
my:free a owl:DatatypeProperty ; rdfs:range :Window .
my:colour a owl:DatatypeProperty ; rdfs:range [ owl:oneOf ("red" "green") ] .
my:keepers a owl:ObjectProperty ; rdfs:range [ owl:unionOf (:Person :Group) ] .
"""
RECORDS = {
    id: Record({"id": id, "type": cls})
    for id, cls in [("ada", "Person"), ("yurt", "Yurt"), ("field", "Location")]
}


def load(folder, text):
    (folder / "my.ttl").write_text(PREFIXES + text, encoding="utf-8")
    return load_vocabulary(folder / "my.ttl")


@pytest.fixture(scope="module")
def vocabulary(tmp_path_factory):
    return load(tmp_path_factory.mktemp("module"), MODULE)


def test_a_module_extends_the_core(vocabulary):
    assert vocabulary.ancestors["Yurt"] == {"Yurt", "Tent", "Location"}
    assert pickle.loads(pickle.dumps(vocabulary)) == vocabulary
    yurt = {"id": "y", "type": "Yurt", "name": "Big", "pegs": 0, "keepers": ["ada"]}
    yurt |= {"free": ["2027-06-14T22:00/2027-06-15T02:00"], "pitched": "2027-06-14T09:00"}
    assert list(vocabulary.problems(Record(yurt), RECORDS)) == []
    assert [name for name, _ in vocabulary.problems(Record(yurt | {"x": 1}), RECORDS)] == ["x"]


@pytest.mark.parametrize(
    ("fact", "message"),
    [
        (("new", "type", "yurt"), "did you mean 'Yurt'?"),
        (("yurt", "peg", 3), "did you mean 'pegs'?"),
        (("yrt", "pegs", 3), "no record 'yrt'"),
        (("field", "pegs", 3), "belongs to Tent, not to Location"),
        (("yurt", "pegs", True), "a whole number"),
        (("yurt", "pegs", -1), "from 0 up"),
        (("yurt", "pegs", (1, 2)), "one value"),
        (("yurt", "time", float("nan")), "a number"),
        (("yurt", "pitched", "2027-02-30T09:00"), "date and time"),
        (("yurt", "free", "2027-06-14T22:00/2027-06-14T02:00"), "ends after it starts"),
        (("yurt", "colour", "blue"), "one of red, green"),
        (("yurt", "keepers", ("ada", "adam")), "no record 'adam'"),
        (("yurt", "keepers", "field"), "class Person or Group"),
    ],
)
def test_a_fact_that_departs_from_the_ontology(vocabulary, fact, message):
    assert message in vocabulary.fact_problem(Fact(*fact), RECORDS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("my:Person a owl:Class .", "has this name already"),
        ("my:Tent a owl:Class ; rdfs:subClassOf :Locaton .", "did you mean 'Location'"),
    ],
)
def test_a_faulty_module_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message) as error:
        load(tmp_path, text)
    assert error.value.file.name == "my.ttl"
