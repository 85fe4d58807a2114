"""An ontology as one HTML page: the tree of classes, then each class with its properties."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment
from rdflib import OWL, RDF, RDFS, SKOS, Graph, Literal, URIRef
from rdflib.term import Node

from ontology.owl.terms import local_name, members, named_classes, named_properties, parents

TEMPLATE = Path(__file__).with_name("reference.html")
MAX_DEPTH = 12

_JOINED = {OWL.unionOf: "or", OWL.intersectionOf: "and", OWL.oneOf: "or"}
_RESTRICTED = {
    OWL.someValuesFrom: "some",
    OWL.allValuesFrom: "only",
    OWL.hasValue: "is",
    **dict.fromkeys((OWL.minCardinality, OWL.minQualifiedCardinality), "at least"),
    **dict.fromkeys((OWL.maxCardinality, OWL.maxQualifiedCardinality), "at most"),
    **dict.fromkeys((OWL.cardinality, OWL.qualifiedCardinality), "exactly"),
}


@dataclass(frozen=True, slots=True)
class Word:
    """Part of a phrase. A class has the `anchor` of its section."""

    text: str
    anchor: str | None = None


def render(graph: Graph, title: str) -> str:
    """The page. `title` serves if the ontology has no label."""
    page = _Page(graph)
    ontology = next(graph.subjects(RDF.type, OWL.Ontology), None)
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(
        page=page,
        title=(ontology and page.text(ontology, RDFS.label)) or title,
        about=page.comment(ontology) if ontology else "",
        name=local_name,
    )


class _Page:
    def __init__(self, graph: Graph):
        self.graph = graph
        self.classes = sorted(named_classes(graph), key=lambda cls: local_name(cls).casefold())
        self.anchors: dict[Node, str] = {}
        taken: set[str] = set()
        for number, cls in enumerate(self.classes):
            name = local_name(cls)
            self.anchors[cls] = f"{name}-{number}" if name in taken else name
            taken.add(name)
        self.children: defaultdict[Node | None, list[URIRef]] = defaultdict(list)
        for cls in self.classes:
            known: list[URIRef | None] = [p for p in parents(graph, cls) if p in self.anchors]
            for parent in known or [None]:
                self.children[parent].append(cls)
        # By class. Those under None have no named class for a domain.
        self.properties: defaultdict[Node | None, list[URIRef]] = defaultdict(list)
        for term in sorted(named_properties(graph), key=local_name):
            domains = graph.objects(term, RDFS.domain)
            owners = [c for d in domains for c in members(graph, d, OWL.unionOf) or [d]]
            named: list[Node | None] = [c for c in owners if c in self.anchors]
            for owner in dict.fromkeys(named or [None]):
                self.properties[owner].append(term)

    def tree(self) -> list[tuple[int, URIRef]]:
        """Each class once, with its depth. Classes in a cycle have no root, so they come last."""
        depths: dict[URIRef, int] = {}
        waiting = [(0, cls) for cls in reversed(self.children[None] + self.classes)]
        while waiting:
            depth, cls = waiting.pop()
            if cls not in depths:
                depths[cls] = depth
                waiting += [(depth + 1, child) for child in reversed(self.children[cls])]
        return [(depth, cls) for cls, depth in depths.items()]

    def text(self, term: Node, relation: URIRef) -> str:
        texts = [one for one in self.graph.objects(term, relation) if isinstance(one, Literal)]
        return str(min(texts, key=lambda t: (t.language or "en")[:2] != "en", default=""))

    def comment(self, term: Node) -> str:
        return self.text(term, RDFS.comment) or self.text(term, SKOS.definition)

    def relations(self, cls: URIRef) -> dict[str, list[list[Word]]]:
        graph = self.graph
        apart = [*graph.objects(cls, OWL.disjointWith), *graph.subjects(OWL.disjointWith, cls)]
        for group in graph.subjects(RDF.type, OWL.AllDisjointClasses):
            if cls in (listed := members(graph, group, OWL.members)):
                apart += [other for other in listed if other != cls]
        related: dict[str, Sequence[Node]] = {
            "A kind of": list(graph.objects(cls, RDFS.subClassOf)),
            "The same as": list(graph.objects(cls, OWL.equivalentClass)),
            "Kinds": self.children[cls],
            "Never also": list(dict.fromkeys(apart)),
        }
        return {
            key: [self.phrase(node) for node in nodes] for key, nodes in related.items() if nodes
        }

    def takes(self, term: URIRef) -> list[list[Word]]:
        anything = (
            "any record" if (term, RDF.type, OWL.ObjectProperty) in self.graph else "any value"
        )
        ranges = self.graph.objects(term, RDFS.range)
        return [self.phrase(node) for node in ranges] or [[Word(anything)]]

    def single(self, term: URIRef) -> bool:
        return (term, RDF.type, OWL.FunctionalProperty) in self.graph

    def phrase(self, node: Node, depth: int = 0) -> list[Word]:
        """A class expression in words."""
        graph = self.graph
        if isinstance(node, Literal):
            return [Word(str(node) if node.value != str(node) else f"“{node}”")]
        if isinstance(node, URIRef):
            return [Word(local_name(node), self.anchors.get(node))]
        if depth >= MAX_DEPTH:
            return [Word("…")]

        def inner(*relations: URIRef) -> list[Word]:
            found = (part for relation in relations for part in graph.objects(node, relation))
            return [word for part in found for word in self.phrase(part, depth + 1)]

        for relation, joint in _JOINED.items():
            if parts := members(graph, node, relation):
                words = [w for part in parts for w in (Word(joint), *self.phrase(part, depth + 1))]
                return [Word("("), *words[1:], Word(")")] if depth else words[1:]
        for relation, word in _RESTRICTED.items():
            if (node, relation, None) in graph:
                return [*inner(OWL.onProperty), Word(word), *inner(relation, OWL.onClass)]
        for relation, word in ((OWL.complementOf, "not"), (OWL.inverseOf, "inverse of")):
            if (node, relation, None) in graph:
                return [Word(word), *inner(relation)]
        return [Word("restricted"), *inner(OWL.onDatatype, OWL.onProperty)]
