"""SPARQL that can only read the graph that it is given, within a limit of work."""

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from threading import Lock
from typing import Any

import regex
from rdflib import OWL, RDF, RDFS, XSD, Graph, Literal
from rdflib.plugins.sparql import CUSTOM_EVALS, algebra, evaluate, operators, parser
from rdflib.plugins.sparql.parserutils import CompValue, Expr

from ontology.errors import InputError
from ontology.graphs import RECORDS, record_iri, to_value
from ontology.records import Scalar
from ontology.vocabulary import NAMESPACE

MAX_LENGTH = 20_000
# Statements matched and rows joined. Counted, not timed, so that every machine agrees.
MAX_STEPS = 500_000
# For all of a query's regular expressions, whose work cannot be counted.
MAX_REGEX_SECONDS = 5
PREFIXES = {"": NAMESPACE, "r": RECORDS, "owl": OWL, "rdf": RDF, "rdfs": RDFS, "xsd": XSD}

_REFUSED = {
    "ServiceGraphPattern": "SERVICE is not allowed: a query never leaves this machine",
    "DatasetClause": "FROM is not allowed: a query reads only the graph that it is given",
    "GraphGraphPattern": "GRAPH is not allowed: there is only one graph",
    **dict.fromkeys(("ConstructQuery", "DescribeQuery"), "a query must be a SELECT or an ASK"),
    **{
        f"Builtin_{name}": f"{name}() is not allowed: a query must give the same answer each time"
        for name in ("RAND", "NOW", "UUID", "STRUUID")
    },
}
# rdflib keeps state in its grammar and in a parsed query.
_one_at_a_time = Lock()


@dataclass(frozen=True, slots=True)
class Result:
    """Records appear as their ids. An ASK has the one column `ask`."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Scalar | None, ...], ...]


class Query:
    """A SELECT or an ASK, parsed once. Those of `PREFIXES` need no declaring."""

    def __init__(self, text: str, prefixes: Mapping[str, str] | None = None):
        if len(text) > MAX_LENGTH:
            raise InputError(f"a query may be at most {MAX_LENGTH:,} characters long")
        self.text = text
        self._regex_seconds = 0.0
        self._prefixes = {**PREFIXES, **(prefixes or {})}
        # Declared in the text, since rdflib's own table keeps one prefix for each namespace.
        declared = "".join(f"PREFIX {name}: <{iri}> " for name, iri in self._prefixes.items())
        try:
            with _one_at_a_time:
                tree = parser.parseQuery(f"{declared}\n{text}")
                algebra.traverse(tree[1], visitPre=_refuse)
                algebra.traverse(tree[1], visitPost=self._time_regex)
                self._query = algebra.translateQuery(tree)
        except InputError:
            raise
        except RecursionError:
            raise InputError("the query is nested too deeply") from None
        except Exception as error:  # rdflib raises a plain Exception for an unknown prefix
            raise _not_sparql(error) from None
        algebra.traverse(self._query.algebra, visitPost=_count_joins)
        if not tree[1].projection and "PV" in self._query.algebra:  # SELECT * has no order
            order = re.findall(r"[?$](\w+)", text)
            self._query.algebra["PV"].sort(key=lambda name: order.index(str(name)))
        CUSTOM_EVALS["radar-harness"] = _evaluate_counted

    def __reduce__(self) -> tuple[Any, ...]:
        return Query, (self.text, {name: str(iri) for name, iri in self._prefixes.items()})

    def run(self, graph: Graph, bindings: Mapping[str, str] | None = None) -> Result:
        """`bindings` sets variables to records, by id."""
        bound = {name: record_iri(id) for name, id in (bindings or {}).items()}
        try:
            with _one_at_a_time:
                self._regex_seconds = 0.0
                found = evaluate.evalQuery(_CountedGraph(graph), self._query, bound)
                if found["type_"] == "ASK":
                    return Result(("ask",), ((bool(found["askAnswer"]),),))
                columns = found["vars_"]
                rows = [[row.get(name) for name in columns] for row in found["bindings"] if row]
        except InputError:
            raise
        except Exception as error:  # such as a bad regular expression, or a sum of texts
            raise InputError(f"the query failed: {error}") from None
        values = (tuple(None if node is None else to_value(node) for node in row) for row in rows)
        return Result(tuple(map(str, columns)), tuple(values))

    def _time_regex(self, node: Any) -> Expr | None:
        if isinstance(node, Expr) and node.name in ("Builtin_REGEX", "Builtin_REPLACE"):
            return Expr(node.name, self._match, **node)
        return None

    def _match(self, call: Expr, context: Any) -> Literal:
        """REGEX and REPLACE, on an engine that can be stopped."""
        flags = "".join(flag for flag in "ismx" if flag in (call.flags or ""))
        pattern = regex.compile(f"(?{flags})" * bool(flags) + str(operators.string(call.pattern)))
        began, left = time.process_time(), max(0.0, MAX_REGEX_SECONDS - self._regex_seconds)
        try:
            if call.name == "Builtin_REGEX":
                found = pattern.search(str(operators.string(call.text)), timeout=left)
                return Literal(found is not None)
            text, new = operators.string(call.arg), str(operators.string(call.replacement))
            new = re.sub(r"\\\$|\$(\d+)", lambda m: rf"\g<{m[1]}>" if m[1] else "$", new)
            return Literal(pattern.sub(new, str(text), timeout=left), text.language, text.datatype)
        except TimeoutError:
            cause = f"the query's regular expressions take over {MAX_REGEX_SECONDS} seconds"
            raise InputError(cause) from None
        finally:
            self._regex_seconds += time.process_time() - began


class _CountedGraph(Graph):
    def __init__(self, graph: Graph):
        super().__init__(graph.store, graph.identifier, graph.namespace_manager)
        self.steps = 0

    def counted(self, found: Iterator[Any]) -> Iterator[Any]:
        for item in found:
            self.steps += 1
            if self.steps > MAX_STEPS:
                hint = "do its patterns share their variables?"
                raise InputError(f"the query takes over {MAX_STEPS:,} steps; {hint}")
            yield item

    def triples(self, triple: Any) -> Any:
        return self.counted(super().triples(triple))


def _count_joins(node: Any) -> CompValue | None:
    """A join multiplies rows without reading the graph, so its rows count too."""
    if isinstance(node, CompValue) and node.name in ("Join", "LeftJoin"):
        return CompValue("Counted", p=node, _vars=node._vars)
    return None


def _evaluate_counted(context: Any, part: CompValue) -> Iterator[Any]:
    if part.name != "Counted":
        raise NotImplementedError
    return context.graph.counted(evaluate.evalPart(context, part.p))


def _refuse(node: Any) -> None:
    if isinstance(node, CompValue) and node.name in _REFUSED:
        raise InputError(_REFUSED[node.name])


def _not_sparql(error: Exception) -> InputError:
    place = re.search(r"\(line:(\d+), col:(\d+)\)", str(error))
    if not place:
        return InputError(f"the query cannot be read: {error}")
    found = re.search(r"found (.*?) +\(at", str(error))
    cause = f"this is not a SPARQL SELECT or ASK: stopped at {found[1] if found else 'this point'}"
    return InputError(cause, place=f"line {int(place[1]) - 1}, column {place[2]} of the query")
