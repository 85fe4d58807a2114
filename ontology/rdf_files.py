"""Ontology files, read without touching the network."""

from pathlib import Path

from rdflib import Graph


def read_graph(path: Path) -> Graph:
    return Graph().parse(data=path.read_bytes(), format="turtle")
