"""Whether an ontology contradicts itself, by HermiT. Nothing else in the product needs Java."""

import io
import shutil
from dataclasses import dataclass

from rdflib import OWL, Graph

from ontology.files.errors import InputError
from ontology.owl.rdf_files import BASE, new_graph
from ontology.owl.terms import local_name


@dataclass(frozen=True, slots=True)
class Consistency:
    consistent: bool
    # Classes that can have no member.
    unsatisfiable: tuple[str, ...] = ()


def reason(graph: Graph) -> Consistency:
    if not shutil.which("java"):
        raise InputError("the reasoner needs Java, and there is no `java` on the PATH")
    import owlready2

    # owlready2 would fetch imports, and import the Python modules that its own annotations name.
    safe = new_graph()
    for statement in graph:
        if statement[1] != OWL.imports and "owlready_ontology" not in str(statement[1]):
            safe.add(statement)
    world = owlready2.World()
    try:
        content = io.BytesIO(safe.serialize(format="xml", encoding="utf-8"))
        world.get_ontology(BASE).load(fileobj=content, format="rdfxml")
        owlready2.sync_reasoner_hermit(world, debug=0, ignore_unsupported_datatypes=True)
        empty = {local_name(cls.iri) for cls in world.inconsistent_classes()} - {"Nothing"}
    except owlready2.OwlReadyInconsistentOntologyError:
        return Consistency(consistent=False)
    except owlready2.OwlReadyError as error:
        raise InputError(f"the reasoner failed: {' '.join(str(error).split())[:300]}") from None
    finally:
        world.close()
    return Consistency(True, tuple(sorted(empty)))
