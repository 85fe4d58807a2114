"""OWL/XML as RDF, by the W3C's mapping. Rules and annotations on axioms are passed over.

rdflib has no such parser, and owlready2's fails on valid files, such as one with no ontology IRI.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from rdflib import OWL, RDF, RDFS, XSD, BNode, Graph, Literal, URIRef
from rdflib.term import Node

from ontology.files.errors import InputError

XML = "{http://www.w3.org/XML/1998/namespace}"

ENTITIES = {
    "Class": OWL.Class,
    "Datatype": RDFS.Datatype,
    "ObjectProperty": OWL.ObjectProperty,
    "DataProperty": OWL.DatatypeProperty,
    "AnnotationProperty": OWL.AnnotationProperty,
    "NamedIndividual": OWL.NamedIndividual,
}
# The tables below name elements without their "Object", "Data" or "Annotation".
RELATIONS = {
    "SubClassOf": RDFS.subClassOf,
    "SubPropertyOf": RDFS.subPropertyOf,
    "EquivalentClasses": OWL.equivalentClass,
    "EquivalentProperties": OWL.equivalentProperty,
    "DatatypeDefinition": OWL.equivalentClass,
    "InverseProperties": OWL.inverseOf,
    "PropertyDomain": RDFS.domain,
    "PropertyRange": RDFS.range,
    "SameIndividual": OWL.sameAs,
}
APART = {
    "DisjointClasses": (OWL.disjointWith, OWL.AllDisjointClasses, OWL.members),
    "DisjointProperties": (OWL.propertyDisjointWith, OWL.AllDisjointProperties, OWL.members),
    "DifferentIndividuals": (OWL.differentFrom, OWL.AllDifferent, OWL.distinctMembers),
}
LISTS = {"UnionOf": OWL.unionOf, "IntersectionOf": OWL.intersectionOf, "OneOf": OWL.oneOf}
RESTRICTIONS = {
    "SomeValuesFrom": OWL.someValuesFrom,
    "AllValuesFrom": OWL.allValuesFrom,
    "HasValue": OWL.hasValue,
}
CARDINALITIES = {
    "MinCardinality": (OWL.minCardinality, OWL.minQualifiedCardinality),
    "MaxCardinality": (OWL.maxCardinality, OWL.maxQualifiedCardinality),
    "ExactCardinality": (OWL.cardinality, OWL.qualifiedCardinality),
}
TRAITS = {
    f"{trait}Property"
    for trait in (
        *("Functional", "InverseFunctional", "Transitive"),
        *("Reflexive", "Irreflexive", "Symmetric", "Asymmetric"),
    )
}


def add_owl_xml(root: Element, graph: Graph, base: str, path: Path) -> None:
    mapper = _Mapper(root, graph, base)
    for number, element in enumerate(root, 1):
        try:
            mapper.axiom(element)
        except (KeyError, IndexError, ValueError) as error:
            why = f"{error} is unknown or missing" if type(error) is KeyError else "wrong parts"
            place = f"element {number}, <{_tag(element)}>"
            raise InputError(f"this is not OWL/XML: {why}", path, place) from None


class _Mapper:
    def __init__(self, root: Element, graph: Graph, base: str):
        self.graph = graph
        self.base = root.get(f"{XML}base") or root.get("ontologyIRI") or base
        self.prefixes = {name: str(iri) for name, iri in graph.namespaces()}
        self.anonymous: defaultdict[str, BNode] = defaultdict(BNode)
        self.ontology = URIRef(root.get("ontologyIRI", base))
        graph.add((self.ontology, RDF.type, OWL.Ontology))

    def axiom(self, element: Element) -> None:
        kind, add = _kind(element), self.graph.add
        if kind == "Prefix":
            self.prefixes[element.attrib["name"]] = element.attrib["IRI"]
            self.graph.bind(element.attrib["name"], element.attrib["IRI"], replace=True)
            return
        if kind == "DLSafeRule":
            return
        parts = self.parts(element)
        if kind == "Import":
            add((self.ontology, OWL.imports, self.iri(element.text)))
        elif _tag(element) == "Annotation":
            add((self.ontology, parts[0], parts[1]))
        elif kind == "Declaration":
            add((parts[0], RDF.type, ENTITIES[_tag(element[-1])]))
        elif kind == "SubPropertyOf" and _kind(element[-2]) == "PropertyChain":
            add((parts[1], OWL.propertyChainAxiom, parts[0]))
        elif kind in RELATIONS:
            for first, second in pairwise(parts):
                add((first, RELATIONS[kind], second))
        elif kind in APART:
            pair, group, members = APART[kind]
            if len(parts) == 2:
                add((parts[0], pair, parts[1]))
            else:
                self.blank({RDF.type: group, members: self.chain(parts)})
        elif kind in TRAITS:
            add((parts[0], RDF.type, OWL[kind]))
        elif kind in ("DisjointUnion", "HasKey"):
            relation = OWL.hasKey if kind == "HasKey" else OWL.disjointUnionOf
            add((parts[0], relation, self.chain(parts[1:])))
        elif kind == "ClassAssertion":
            add((parts[1], RDF.type, parts[0]))
        elif kind in ("PropertyAssertion", "Assertion"):
            used, source, target = parts
            inverse = self.graph.value(used, OWL.inverseOf) if isinstance(used, BNode) else None
            add((target, inverse, source) if inverse else (source, used, target))
        elif kind == "NegativePropertyAssertion":
            to = OWL.targetValue if isinstance(parts[2], Literal) else OWL.targetIndividual
            said = zip((OWL.assertionProperty, OWL.sourceIndividual, to), parts, strict=True)
            self.blank({RDF.type: OWL.NegativePropertyAssertion, **dict(said)})
        else:
            raise KeyError(_tag(element))

    def parts(self, element: Element) -> list[Node]:
        return [self.node(child) for child in element if _tag(child) != "Annotation"]

    def node(self, element: Element) -> Node:
        tag = _tag(element)
        if tag in ENTITIES:
            short = element.get("abbreviatedIRI")
            return self.expand(short) if short else self.iri(element.attrib["IRI"])
        if tag in ("IRI", "AbbreviatedIRI"):
            return self.iri(element.text) if tag == "IRI" else self.expand(element.text or "")
        if tag == "AnonymousIndividual":
            return self.anonymous[element.attrib["nodeID"]]
        if tag == "Literal":
            language, datatype = element.get(f"{XML}lang") or None, element.get("datatypeIRI")
            plain = language or datatype == str(RDF.PlainLiteral)
            return Literal(element.text or "", language, None if plain else datatype)
        return self.expression(element, self.parts(element))

    def expression(self, element: Element, parts: list[Node]) -> Node:
        kind, data = _kind(element), _tag(element).startswith("Data")
        cls = RDFS.Datatype if data else OWL.Class
        if kind in LISTS:
            return self.blank({RDF.type: cls, LISTS[kind]: self.chain(parts)})
        if kind == "ComplementOf":
            relation = OWL.datatypeComplementOf if data else OWL.complementOf
            return self.blank({RDF.type: cls, relation: parts[0]})
        if kind == "InverseOf":
            return self.blank({OWL.inverseOf: parts[0]})
        if kind == "PropertyChain":
            return self.chain(parts)
        if kind == "FacetRestriction":
            return self.blank({URIRef(element.attrib["facet"]): parts[0]})
        if kind == "DatatypeRestriction":
            facets = self.chain(parts[1:])
            return self.blank(
                {RDF.type: cls, OWL.onDatatype: parts[0], OWL.withRestrictions: facets}
            )
        restriction = {RDF.type: OWL.Restriction, OWL.onProperty: parts[0]}
        if kind == "HasSelf":
            return self.blank({**restriction, OWL.hasSelf: Literal(True)})
        if kind in CARDINALITIES:
            count = Literal(element.attrib["cardinality"], datatype=XSD.nonNegativeInteger)
            restriction[CARDINALITIES[kind][len(parts) - 1]] = count
            if len(parts) > 1:
                restriction[OWL.onDataRange if data else OWL.onClass] = parts[1]
            return self.blank(restriction)
        return self.blank({**restriction, RESTRICTIONS[kind]: parts[1]})

    def iri(self, text: str | None) -> URIRef:
        text = (text or "").strip()
        if ":" in text.partition("#")[0]:
            return URIRef(text)
        # Protégé shortens an IRI by cutting the base off its front.
        return URIRef(
            self.base.rstrip("#") + text if text[:1] in "#/" else urljoin(self.base, text)
        )

    def expand(self, short: str) -> URIRef:
        prefix, _, name = short.strip().rpartition(":")
        return URIRef(self.prefixes[prefix] + name)

    def blank(self, said: dict[URIRef, Node]) -> BNode:
        node = BNode()
        for relation, value in said.items():
            self.graph.add((node, relation, value))
        return node

    def chain(self, items: Sequence[Node]) -> Node:
        rest: Node = RDF.nil
        for item in reversed(items):
            rest = self.blank({RDF.first: item, RDF.rest: rest})
        return rest


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _kind(element: Element) -> str:
    tag = _tag(element)
    if tag.startswith("Datatype"):
        return tag
    return tag.replace("Object", "").replace("Data", "").replace("Annotation", "")
