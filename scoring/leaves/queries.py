"""The SPARQL leaf. rdflib is slow to import, so only a tree that has a query pays for it."""

from functools import lru_cache
from typing import Any

from ontology.files.errors import InputError
from ontology.records import Record
from scoring.leaf import Case, Finding, leaf


@leaf
def sparql(case: Case, item: Record | None, *, query: str, session: int | None = None) -> Finding:
    """1 if the ASK holds, or the number that the SELECT gives first. No rows give 0."""
    session = session or case.key.sessions
    graph = case.once(_graph, session)
    result = parse_query(query).run(graph, bindings={"this": item.id} if item else {})
    if not result.rows or result.rows[0][0] is None:
        return Finding(0.0, "the query finds nothing", (item.id,) if item else ())
    if len(result.rows) > 1 or not isinstance(result.rows[0][0], int | float):
        raise InputError(
            "a leaf's SELECT must give one row that starts with a number, "
            f"but this gives {len(result.rows)} starting with {result.rows[0][0]!r}",
            place=" ".join(query.split())[:80],
        )
    row = result.rows[0]
    records = [cell for cell in row if isinstance(cell, str) and cell in case.at(session)]
    return Finding(
        float(row[0]),
        f"the query gives {row[0]}",
        [item.id, *records] if item else records,
        dict(zip(result.columns, row, strict=True)),
    )


@lru_cache(maxsize=256)
def parse_query(text: str) -> Any:
    from ontology.sparql import Query

    return Query(text)


def _graph(case: Case, session: int) -> Any:
    from ontology.owl.graphs import records_graph

    return records_graph(case.at(session).values(), case.key.vocabulary)
