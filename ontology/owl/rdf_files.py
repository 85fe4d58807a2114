"""Ontology files in RDF/XML, OWL/XML and Turtle. Nothing that a file names is ever fetched."""

import io
import logging
import re
from collections.abc import Iterable
from pathlib import Path
from xml.sax import SAXParseException

from rdflib import OWL, RDF, Graph
from rdflib.exceptions import ParserError
from rdflib.plugins.parsers.notation3 import BadSyntax

from ontology.files.errors import InputError
from ontology.files.text import read_bytes
from ontology.files.xml import parse_xml
from ontology.owl.owl_xml import add_owl_xml
from ontology.vocabulary import NAMESPACE

MAX_BYTES = 100_000_000
# Stands in for the file's own address, so that no path of this machine gets into a graph.
BASE = "https://radar-harness.example/file"

# A tag with a name, as against Turtle's <http://...>.
_XML = re.compile(rb"<(\?xml|!|[\w:.-]+\s+[\w:.-]+\s*=|\w+>\s*<\w+[ >])")


def new_graph() -> Graph:
    """This store is the quickest and keeps its order, so the same input gives the same file."""
    graph = Graph(store="SimpleMemory", bind_namespaces="core")
    graph.bind("", NAMESPACE)
    return graph


def read_graph(path: Path) -> Graph:
    """Read a file by what it holds: a .owl file may be in any of the three formats."""
    data = read_bytes(path, MAX_BYTES, "an ontology").removeprefix(b"\xef\xbb\xbf")
    # rdflib logs a traceback for each malformed literal; our callers judge those.
    logging.getLogger("rdflib.term").setLevel(logging.ERROR)
    graph = new_graph()
    if _XML.match(data.lstrip()):
        _read_xml(data.lstrip(), path, graph)
    else:
        _read_turtle(data if b"\n" in data else data.replace(b"\r", b"\n"), path, graph)
    if next(iter(graph), None) is None:
        raise InputError("the file holds no statements", path)
    return graph


def merged(graphs: Iterable[Graph]) -> Graph:
    """Several modules as one ontology, which takes the first one's name and imports."""
    whole = new_graph()
    for graph in graphs:
        named = (None, RDF.type, OWL.Ontology) in whole
        headers = set(graph.subjects(RDF.type, OWL.Ontology)) if named else ()
        for statement in graph:
            if statement[0] not in headers:
                whole.add(statement)
        for prefix, namespace in graph.namespaces():
            whole.bind(prefix, namespace, override=False)
    return whole


def write_graph(graph: Graph, path: Path) -> None:
    """Write RDF/XML, which every OWL tool reads."""
    path.write_bytes(graph.serialize(format="xml", encoding="utf-8"))


def _read_xml(data: bytes, path: Path, graph: Graph) -> None:
    root = parse_xml(data, path)
    if root.tag == f"{{{OWL}}}Ontology" and f"{{{RDF}}}about" not in root.attrib:
        add_owl_xml(root, graph, BASE, path)
        return
    if root.tag != f"{{{RDF}}}RDF" and f"{{{RDF}}}about" not in root.attrib:
        name = root.tag.rpartition("}")[2]
        raise InputError(f"this XML starts with <{name}>, so it is not RDF/XML or OWL/XML", path)
    try:
        graph.parse(io.BytesIO(data), format="xml", publicID=BASE)
    except (ParserError, SAXParseException, ValueError) as error:
        found = re.search(r":(\d+):\d+: (.*)", str(error))
        cause, place = (found[2], f"line {found[1]}") if found else (str(error), None)
        raise InputError(f"this is not RDF/XML: {cause}", path, place) from None


def _read_turtle(data: bytes, path: Path, graph: Graph) -> None:
    if re.match(rb"\s*(Prefix|Ontology)[(:]", data):
        raise InputError("save the ontology as RDF/XML, OWL/XML or Turtle", path)
    try:
        graph.parse(data=data.decode("utf-8"), format="turtle", publicID=BASE)
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text; save it as UTF-8", path) from None
    except BadSyntax as error:
        # Its own count of lines goes wrong where the parser has gone back.
        _, _, text, position, why = error.args
        line = text[:position].count("\n") + 1
        raise InputError(f"this is not Turtle: {why}", path, f"line {line}") from None
    except RecursionError:
        raise InputError("brackets are nested too deeply", path) from None
    except (AssertionError, AttributeError, IndexError, ValueError):
        cause = "this is not Turtle; is a quote, a bracket or the last full stop missing?"
        raise InputError(cause, path) from None
