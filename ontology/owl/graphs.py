"""Records as RDF, and RDF values as plain ones."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal
from urllib.parse import quote, unquote

from rdflib import RDF, XSD, Graph, Literal, Namespace, URIRef
from rdflib.term import Node

from ontology.owl.rdf_files import new_graph
from ontology.records import Record, Scalar
from ontology.vocabulary import DATATYPES, NAMESPACE, Property, Vocabulary

RECORDS = Namespace("https://radar-harness.example/records#")

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# What each datatype needs after our text, which stops at the minute.
_SECONDS = {"dateTime": ":00", "time": ":00", "date": ""}


def records_graph(records: Iterable[Record], vocabulary: Vocabulary) -> Graph:
    """A graph to query. Each record also has every class above its own, so none needs inferring."""
    graph = new_graph()
    for record in records:
        subject = record_iri(record.id)
        for cls in sorted(vocabulary.ancestors.get(record.type, (record.type,))):
            graph.add((subject, RDF.type, term_iri(cls, vocabulary)))
        for name, value in statements(record):
            node = _to_node(value, vocabulary.properties.get(name))
            graph.add((subject, term_iri(name, vocabulary), node))
    return graph


def statements(record: Record) -> list[tuple[str, Scalar]]:
    """A record's properties and their values."""
    names = (name for name in vars(record) if name not in ("id", "type"))
    return [(name, value) for name in names for value in record.many(name)]


def record_iri(id: str) -> URIRef:
    return URIRef(RECORDS + quote(id, safe=""))


def term_iri(name: str, vocabulary: Vocabulary) -> URIRef:
    return URIRef(vocabulary.iris.get(name) or NAMESPACE + name)


def _to_node(value: Scalar, known: Property | None) -> Node:
    if known and known.reference:
        return record_iri(str(value))
    text, datatype = to_literal(value, known)
    return Literal(text, datatype=XSD[datatype] if datatype else None)


def to_literal(value: Scalar, known: Property | None) -> tuple[str, str]:
    """A value's text, and the datatype that the ontology gives it: none for plain text."""
    kind = known.ranges[0] if known and len(known.ranges) == 1 else ""
    if isinstance(value, str):
        if kind in _SECONDS and DATATYPES[kind][1](value):
            return value + _SECONDS[kind], kind
        if _NOT_IN_XML.search(value):  # people paste such characters into mail
            return value.encode("utf-8", "surrogatepass").hex(), "hexBinary"
        return value, ""
    if kind in ("double", "float"):
        return repr(value), kind
    if isinstance(value, float):
        return f"{Decimal(repr(value)):f}", "decimal"
    return str(value).lower(), "boolean" if isinstance(value, bool) else "integer"


def to_value(node: Node) -> Scalar:
    """A record's id, a plain value, or else the node's full name."""
    if not isinstance(node, Literal):
        name = str(node)
        return unquote(name.removeprefix(RECORDS)) if name.startswith(RECORDS) else name
    value = node.value
    if node.ill_typed:
        return str(node)
    if isinstance(value, bool | int | float):
        return value
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, datetime | time):
        return value.isoformat(timespec="auto" if value.second or value.microsecond else "minutes")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bytes):
        try:
            return value.decode("utf-8", "surrogatepass")
        except UnicodeDecodeError:
            pass
    return str(node)
