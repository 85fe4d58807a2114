"""What an ontology holds, and what in it looks like a slip."""

from collections import Counter
from dataclasses import dataclass

from rdflib import OWL, RDF, Graph, Literal

from ontology.owl.rdf_files import merged
from ontology.owl.terms import declared, local_name, named_classes, named_properties, undeclared
from ontology.vocabulary import NAMESPACE, did_you_mean


@dataclass(frozen=True, slots=True)
class OntologySummary:
    """Counts are of named terms, without owl:Thing, and with no import followed.

    Classes are OWL's, or in a file that has none, those of RDFS.
    """

    classes: int
    object_properties: int
    data_properties: int
    individuals: int
    statements: int
    warnings: tuple[str, ...]


def summarise(graph: Graph, context: Graph | None = None) -> OntologySummary:
    """`context` declares further terms that the graph may use."""
    whole = merged([graph, context]) if context else graph
    classes = named_classes(whole)
    names = [local_name(cls) for cls in classes]
    shared = Counter(map(local_name, {*classes, *named_properties(whole)}))
    warnings = [
        *(
            f"<{iri}> is imported but was not read; to include it, name a copy of it too."
            for iri in graph.objects(None, OWL.imports)
            if not str(iri).startswith(NAMESPACE.removesuffix("#"))
        ),
        *(
            f"<{term}> is used as a class but not declared"
            + (did_you_mean(local_name(term), names) or ".")
            for term in undeclared(whole)
        ),
        *(
            f"{count} terms have the name {name!r}; in a scenario each needs its own."
            for name, count in sorted(shared.items())
            if count > 1
        ),
        *(
            f"{str(value)!r} is not a valid {local_name(value.datatype or '')}."
            for value in graph.objects(unique=True)
            if isinstance(value, Literal) and value.ill_typed
        ),
    ]
    kinds = {OWL.NamedIndividual, *classes}
    return OntologySummary(
        classes=len(declared(graph, OWL.Class) or named_classes(graph)),
        object_properties=len(declared(graph, OWL.ObjectProperty)),
        data_properties=len(declared(graph, OWL.DatatypeProperty)),
        individuals=len({one for one, cls in graph.subject_objects(RDF.type) if cls in kinds}),
        statements=len(graph),
        warnings=tuple(warnings),
    )
