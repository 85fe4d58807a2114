"""radar ontology: check, query, render and merge OWL files."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import AUTHOR, Json, print_json, write_text
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from rdflib import Graph

app = Commands(AUTHOR, "ontology", "Check, query, render and merge OWL files.")

Sources = Annotated[
    list[str],
    Argument(metavar="FILE...", help="RDF/XML, OWL/XML or Turtle, or `core` or a domain's name."),
]
Out = Annotated[Path, Option(help="The file to write.")]


@app.command()
def check(
    sources: Sources,
    reason: Annotated[
        bool, Option("--reason", help="Look for contradictions too. Needs Java.")
    ] = False,
    json: Json = False,
) -> None:
    """Count an ontology's terms and point out slips. Exits 1 if it contradicts itself."""
    from ontology.owl import reasoner
    from ontology.owl.checks import summarise
    from ontology.owl.rdf_files import merged

    graphs = _read(sources)
    graph, context = merged(graphs), _context(graphs)
    summary = summarise(graph, context)
    verdict = reasoner.reason(merged([graph, context])) if reason else None
    if json:
        print_json(asdict(summary) | (asdict(verdict) if verdict else {}))
    else:
        print(
            f"{summary.classes} classes, {summary.object_properties} object properties,"
            f" {summary.data_properties} data properties, {summary.individuals} individuals"
        )
        for warning in summary.warnings:
            print(f"Warning: {warning}")
        if verdict and verdict.unsatisfiable:
            print(f"These classes can have no member: {', '.join(verdict.unsatisfiable)}.")
        elif verdict:
            print(f"HermiT finds it {'consistent' if verdict.consistent else 'inconsistent'}.")
    if verdict and (verdict.unsatisfiable or not verdict.consistent):
        raise typer.Exit(1)


@app.command()
def query(
    sources: Sources,
    sparql: Annotated[
        str, Argument(metavar="QUERY", help="A SELECT or an ASK, or a .rq file with one.")
    ],
    json: Json = False,
) -> None:
    """Run SPARQL and print the rows as CSV. The files' own prefixes need no declaring."""
    from ontology.files.tables import write_rows
    from ontology.owl.rdf_files import merged
    from ontology.sparql import Query

    graphs = _read(sources)
    prefixes = {name: str(iri) for graph in reversed(graphs) for name, iri in graph.namespaces()}
    file = None if "{" in sparql else Path(sparql)
    try:
        text = file.read_text(encoding="utf-8-sig") if file else sparql
        result = Query(text, prefixes).run(merged(graphs))
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text; save it as UTF-8", file) from None
    except InputError as error:
        raise InputError(error.cause, file, error.place) from None
    if json:
        print_json([dict(zip(result.columns, row, strict=True)) for row in result.rows])
    else:
        write_rows(sys.stdout, result.columns, result.rows)


@app.command()
def render(sources: Sources, out: Out = Path("ontology.html")) -> None:
    """Write a reference page: every class, with its properties."""
    from ontology.owl import reference
    from ontology.owl.rdf_files import merged

    write_text(out, reference.render(merged(_read(sources)), Path(sources[0]).stem))
    print(f"Wrote {out}")


@app.command()
def merge(sources: Sources, out: Out) -> None:
    """Write the files as one RDF/XML ontology with no imports, for Protégé and other tools."""
    from rdflib import OWL

    from ontology.owl.rdf_files import merged, write_graph

    if out.resolve() in _files(sources):
        raise InputError("this is one of the files to merge; choose another --out", out)
    graph = merged(_read(sources)).remove((None, OWL.imports, None))
    out.parent.mkdir(parents=True, exist_ok=True)
    write_graph(graph, out)
    print(f"Wrote {out}")


def _shipped() -> dict[str, Path]:
    """The core, and each installed domain's module."""
    from ontology.vocabulary import CORE
    from scenarios.domain import installed_domains

    return {"core": CORE} | {d.name: d.ontology for d in installed_domains() if d.ontology}


def _files(sources: list[str]) -> dict[Path, Path]:
    """Each file once, by its real path. A domain's module brings the core."""
    shipped = _shipped()
    files: list[Path] = []
    for source in sources:
        by_name = source in shipped and not Path(source).is_file()
        files += [shipped[source], shipped["core"]] if by_name else [Path(source)]
    return {file.resolve(): file for file in files}


def _read(sources: list[str]) -> "list[Graph]":
    from ontology.owl.rdf_files import read_graph

    return [read_graph(file) for file in _files(sources).values()]


def _context(graphs: "list[Graph]") -> "Graph":
    """The shipped modules, if these graphs use their terms and do not include the core."""
    from rdflib import URIRef

    from ontology.owl.rdf_files import merged
    from ontology.vocabulary import NAMESPACE

    used = {node for graph in graphs for statement in graph for node in statement[1:]}
    ours = any(str(node).startswith(NAMESPACE) for node in used) and not any(
        (URIRef(NAMESPACE.removesuffix("#")), None, None) in graph for graph in graphs
    )
    return merged(_read(list(_shipped())) if ours else [])
