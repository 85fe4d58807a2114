"""The classes and properties that an OWL graph declares."""

import re
from collections.abc import Mapping
from pathlib import Path

from rdflib import OWL, RDF, RDFS, Graph, Literal, URIRef
from rdflib.term import Node

from ontology.files.errors import InputError
from ontology.owl.rdf_files import read_graph
from ontology.vocabulary import Property, Vocabulary, did_you_mean

ANYTHING = (OWL.Thing, RDFS.Resource, RDFS.Literal)


def local_name(iri: Node | str) -> str:
    return re.split("[#/:]", str(iri).rstrip("#/"))[-1]


def declared(graph: Graph, *kinds: URIRef) -> list[URIRef]:
    """The named terms of these kinds, without OWL's own."""
    found = {term for kind in kinds for term in graph.subjects(RDF.type, kind)}
    return sorted(t for t in found if isinstance(t, URIRef) and not t.startswith(str(OWL)))


def named_classes(graph: Graph) -> list[URIRef]:
    return declared(graph, OWL.Class, RDFS.Class)


def named_properties(graph: Graph) -> list[URIRef]:
    return declared(graph, OWL.ObjectProperty, OWL.DatatypeProperty)


def parents(graph: Graph, cls: Node) -> list[URIRef]:
    """The named classes that a class is stated to lie within."""
    equal = [*graph.objects(cls, OWL.equivalentClass), *graph.subjects(OWL.equivalentClass, cls)]
    stated = [*graph.objects(cls, RDFS.subClassOf), *equal]
    parts = [part for node in stated for part in members(graph, node, OWL.intersectionOf)]
    return sorted({p for p in stated + parts if isinstance(p, URIRef) and p not in ANYTHING})


def members(graph: Graph, node: Node, relation: URIRef) -> list[Node]:
    """The list that a union, an intersection or an enumeration holds."""
    return [item for head in graph.objects(node, relation) for item in graph.items(head)]


def undeclared(graph: Graph) -> list[URIRef]:
    """Terms used as classes that are declared nowhere: usually slips of the keyboard."""
    used = {*graph.objects(None, RDFS.subClassOf), *graph.objects(None, RDFS.domain)}
    for name in declared(graph, OWL.ObjectProperty):
        used.update(graph.objects(name, RDFS.range))
    used.update([part for node in used for part in members(graph, node, OWL.unionOf)])
    missing = used - {*named_classes(graph), *ANYTHING}
    return sorted(term for term in missing if isinstance(term, URIRef))


def read_vocabulary(files: tuple[Path, ...]) -> Vocabulary:
    graphs = {file: read_graph(file) for file in files}
    graph = Graph()
    iris: dict[str, str] = {}
    for file, module in graphs.items():
        graph += module
        for term in named_classes(module) + named_properties(module):
            name = local_name(term)
            if name in ("id", "type"):
                raise InputError("every record has this already; choose another name", file, name)
            if iris.setdefault(name, str(term)) != str(term):
                cause = f"<{iris[name]}> has this name already; use that term or another name"
                raise InputError(cause, file, name)
    for term in undeclared(graph):
        file = next(file for file, module in graphs.items() if (None, None, term) in module)
        name = local_name(term)
        hint = f"; did you mean <{iris[name]}>?" if name in iris else did_you_mean(name, iris)
        raise InputError(f"<{term}> is used as a class but never declared{hint}", file, name)
    ancestors = {local_name(cls): _ancestors(graph, cls) for cls in named_classes(graph)}
    properties = [_property(graph, term, ancestors) for term in named_properties(graph)]
    return Vocabulary(files, ancestors, {p.name: p for p in properties}, iris)


def _ancestors(graph: Graph, cls: URIRef) -> frozenset[str]:
    found = [cls]
    for below in found:
        found += [above for above in parents(graph, below) if above not in found]
    return frozenset(map(local_name, found))


def _property(graph: Graph, term: URIRef, ancestors: Mapping[str, frozenset[str]]) -> Property:
    lineage = list(graph.transitive_objects(term, RDFS.subPropertyOf))
    domains = [node for above in lineage for node in graph.objects(above, RDFS.domain)]
    ranges = [node for above in lineage for node in graph.objects(above, RDFS.range)]
    reference = (term, RDF.type, OWL.ObjectProperty) in graph
    # A named datatype may be defined as an enumeration.
    defined = [same for node in ranges for same in graph.objects(node, OWL.equivalentClass)]
    listed = [item for node in ranges + defined for item in members(graph, node, OWL.oneOf)]
    return Property(
        name=local_name(term),
        domains=_classes(graph, domains, ancestors),
        ranges=(
            _classes(graph, ranges, ancestors)
            if reference
            else tuple(_alternatives(graph, ranges[0]) if ranges else ())
        ),
        reference=reference,
        functional=any((above, RDF.type, OWL.FunctionalProperty) in graph for above in lineage),
        choices=tuple(item.toPython() for item in listed if isinstance(item, Literal)),
        comment=" ".join(str(graph.value(term, RDFS.comment) or "").split()),
    )


def _alternatives(graph: Graph, node: Node) -> list[str]:
    """The names in a union. Empty for anything, and for what only a reasoner could judge."""
    parts = members(graph, node, OWL.unionOf) or [graph.value(node, OWL.onDatatype) or node]
    if all(isinstance(part, URIRef) and part not in ANYTHING for part in parts):
        return [local_name(part) for part in parts]
    return []


def _classes(
    graph: Graph, stated: list[Node], ancestors: Mapping[str, frozenset[str]]
) -> tuple[str, ...]:
    """The highest classes that meet every statement: in OWL, two domains must both hold."""
    unions = [names for node in stated if (names := _alternatives(graph, node))]
    if len(unions) < 2:
        return tuple(unions[0]) if unions else ()
    fit = {cls for cls, above in ancestors.items() if not any(map(above.isdisjoint, unions))}
    highest = [cls for cls in fit if all(cls in ancestors[other] for other in ancestors[cls] & fit)]
    return tuple(sorted(highest)) or (" and ".join(" or ".join(names) for names in unions),)
