import json
import shutil
import socket
import sys

import pytest
from rdflib import Graph
from rdflib.compare import isomorphic

from ontology.files.errors import InputError
from ontology.owl.checks import summarise
from ontology.owl.rdf_files import read_graph
from ontology.owl.reasoner import Consistency, reason
from ontology.owl.reference import render

needs_java = pytest.mark.skipif(not shutil.which("java"), reason="HermiT needs Java")

PREFIXES = """@prefix : <https://example.org/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
RDF_XML = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
xmlns:owl="http://www.w3.org/2002/07/owl#">{}</rdf:RDF>"""
OWL_XML = """<Ontology xmlns="http://www.w3.org/2002/07/owl#" ontologyIRI="https://example.org/o">
<Prefix name="o" IRI="https://example.org/o#"/>{}</Ontology>"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "a.owl").write_text(text, encoding="utf-8")
        return read_graph(tmp_path / "a.owl")

    return read


def test_real_ontologies_give_their_counts(shared_data):
    folder = shared_data / "ontologies"
    for name, facts in json.loads((folder / "facts.json").read_text(encoding="utf-8")).items():
        graph = read_graph(folder / name)
        summary = summarise(graph)
        assert summary.classes == facts["named_classes"], name
        assert summary.object_properties == facts["object_properties"], name
        assert render(graph, name).count("<section id=") == facts["named_classes"], name


def test_owl_xml_says_the_same_as_turtle(read):
    axioms = """
    <Declaration><Class IRI="#Talk"/></Declaration>
    <SubClassOf><Class abbreviatedIRI="o:Talk"/><ObjectMinCardinality cardinality="1">
      <ObjectProperty IRI="#by"/><ObjectUnionOf><Class IRI="#A"/><Class IRI="#B"/></ObjectUnionOf>
    </ObjectMinCardinality></SubClassOf>
    <FunctionalDataProperty><DataProperty IRI="#seats"/></FunctionalDataProperty>
    <DisjointClasses><Class IRI="#A"/><Class IRI="#B"/></DisjointClasses>
    <ClassAssertion><Class IRI="#Talk"/><NamedIndividual IRI="#t"/></ClassAssertion>
    <DataPropertyAssertion><DataProperty IRI="#seats"/><NamedIndividual IRI="#t"/>
      <Literal datatypeIRI="http://www.w3.org/2001/XMLSchema#integer">3</Literal>
    </DataPropertyAssertion>
    <AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Talk</IRI>
      <Literal xml:lang="de">Vortrag</Literal></AnnotationAssertion>"""
    turtle = """<https://example.org/o> a owl:Ontology .
    :Talk a owl:Class ; rdfs:label "Vortrag"@de ; rdfs:subClassOf [ a owl:Restriction ;
      owl:onProperty :by ; owl:minQualifiedCardinality "1"^^xsd:nonNegativeInteger ;
      owl:onClass [ a owl:Class ; owl:unionOf (:A :B) ] ] .
    :seats a owl:FunctionalProperty . :A owl:disjointWith :B . :t a :Talk ; :seats 3 ."""
    assert isomorphic(read(OWL_XML.format(axioms)), Graph().parse(data=PREFIXES + turtle))


LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
LONG = f'<!DOCTYPE x [<!ENTITY e "{"a" * 900}">]>'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"<!DOCTYPE x [{LAUGHS}]>" + RDF_XML.format("&e40;"), "expands to over"),
        (LONG + RDF_XML.format("&e;" * 5000), "times longer"),
        ('<!DOCTYPE x [<!ENTITY e SYSTEM "b.txt">]>' + RDF_XML.format("&e;"), "never opened"),
        (RDF_XML.format("<owl:a>" * 300), "nested more than"),
        (RDF_XML.format("\n<owl:Class>"), "line 3"),
        (RDF_XML.format('<owl:Class rdf:ID="a" rdf:about="b"/>'), "line 2: this is not RDF/XML"),
        (OWL_XML.format("<SubClassOf><Klass/></SubClassOf>"), "element 2, <SubClassOf>"),
        ("<html><p>Not found</p></html>", "starts with <html>"),
        (PREFIXES + ":A a owl:Class .\n:B a no:Class .", "line 5: this is not Turtle"),
        (PREFIXES + ':A rdfs:label "open', "this is not Turtle"),
        (PREFIXES + ":A :b " + "[ :b " * 2000, "nested too deeply"),
        ("", "no statements"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_faulty_file_is_refused_with_its_cause(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_an_ontologys_text_stays_text_on_its_page(read):
    page = render(read(PREFIXES + ':A a owl:Class ; rdfs:comment "<script>" .'), "o")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page


@needs_java
def test_imports_and_python_modules_are_never_loaded(read, tmp_path, monkeypatch):
    (tmp_path / "planted.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    module = "http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl#python_module"
    with socket.create_server(("127.0.0.1", 0)) as server:
        graph = read(
            f"""{PREFIXES} <https://example.org/o> a owl:Ontology ; <{module}> "planted" ;
            owl:imports <http://127.0.0.1:{server.getsockname()[1]}/other> .
            :A a owl:Class . :B a owl:Class ; rdfs:subClassOf :A ; owl:disjointWith :A ."""
        )
        assert reason(graph) == Consistency(consistent=True, unsatisfiable=("B",))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "planted" not in sys.modules
    assert "was not read" in summarise(graph).warnings[0]
