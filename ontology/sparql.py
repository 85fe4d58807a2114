"""SPARQL that can only read the graph that it is given, within a limit of work."""

import math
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

from ontology.files.errors import InputError
from ontology.owl.graphs import RECORDS, record_iri, to_value
from ontology.records import Scalar
from ontology.vocabulary import NAMESPACE

MAX_LENGTH = 20_000
# Statements matched and rows joined. Counted, not timed, so that every machine agrees.
MAX_STEPS = 500_000
# For all of a query's regular expressions, whose work cannot be counted.
MAX_REGEX_SECONDS = 5
# For other such work, as in MINUS. Well above what MAX_STEPS take, so that those decide first.
MAX_SECONDS = 60
# Characters made by CONCAT, GROUP_CONCAT and REPLACE, which can multiply a text.
MAX_TEXT = 100_000_000
# The engine writes out each counted repeat.
MAX_PATTERN = 1_000_000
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
class QueryResult:
    """Records appear as their ids. An ASK has the one column `ask`."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Scalar | None, ...], ...]


class Query:
    """A SELECT or an ASK, parsed once. Those of `PREFIXES` need no declaring."""

    def __init__(self, text: str, prefixes: Mapping[str, str] | None = None):
        if len(text) > MAX_LENGTH:
            raise InputError(f"a query may be at most {MAX_LENGTH:,} characters long")
        self.text = text
        self._regex_seconds, self._made = 0.0, 0
        self._prefixes = {**PREFIXES, **(prefixes or {})}
        # Declared in the text, since rdflib's own table keeps one prefix for each namespace.
        declared = "".join(f"PREFIX {name}: <{iri}> " for name, iri in self._prefixes.items())
        try:
            with _one_at_a_time:
                tree = parser.parseQuery(f"{declared}\n{text}")
                algebra.traverse(tree[1], visitPre=_refuse)
                algebra.traverse(tree[1], visitPost=self._meter)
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

    def run(self, graph: Graph, bindings: Mapping[str, str] | None = None) -> QueryResult:
        """`bindings` sets variables to records, by id."""
        bound = {name: record_iri(id) for name, id in (bindings or {}).items()}
        try:
            with _one_at_a_time:
                self._regex_seconds, self._made = 0.0, 0
                found = evaluate.evalQuery(_CountedGraph(graph), self._query, bound)
                if found["type_"] == "ASK":
                    return QueryResult(("ask",), ((bool(found["askAnswer"]),),))
                columns = found["vars_"]
                rows = [[row.get(name) for name in columns] for row in found["bindings"] if row]
        except InputError:
            raise
        except MemoryError:
            raise InputError("the query takes too much memory") from None
        except Exception as error:  # such as a bad regular expression, or a sum of texts
            raise InputError(f"the query failed: {error}") from None
        values = (tuple(None if node is None else to_value(node) for node in row) for row in rows)
        return QueryResult(tuple(map(str, columns)), tuple(values))

    def _meter(self, node: Any) -> Expr | None:
        if isinstance(node, Expr) and node.name in ("Builtin_REGEX", "Builtin_REPLACE"):
            return Expr(node.name, self._match, **node)
        if isinstance(node, Expr) and node.name == "Builtin_CONCAT":
            return Expr(node.name, self._concat, **node)
        if isinstance(node, CompValue) and node.name == "Aggregate_GroupConcat":
            node["vars"] = Expr("Piece", self._piece, arg=node.vars, separator=node.separator)
        return None

    def _make(self, characters: int) -> None:
        self._made += characters
        if self._made > MAX_TEXT:
            raise InputError(f"the query makes over {MAX_TEXT:,} characters of text")

    def _concat(self, call: Expr, context: Any) -> Literal:
        pieces = [operators.string(piece) for piece in call.arg]
        self._make(sum(map(len, pieces)))
        return operators.Builtin_CONCAT(Expr(call.name, arg=pieces), context)

    def _piece(self, call: Expr, context: Any) -> Any:
        piece = call.arg
        self._make(len(str(piece)) + len(call.separator or ""))
        return piece

    def _match(self, call: Expr, context: Any) -> Literal:
        """REGEX and REPLACE, on an engine that can be stopped."""
        flags = "".join(flag for flag in "ismx" if flag in (call.flags or ""))
        pattern = _compiled(f"(?{flags})" * bool(flags) + str(operators.string(call.pattern)))
        began, left = time.process_time(), max(0.0, MAX_REGEX_SECONDS - self._regex_seconds)
        try:
            if call.name == "Builtin_REGEX":
                found = pattern.search(str(operators.string(call.text)), timeout=left)
                return Literal(found is not None)
            text, new = operators.string(call.arg), str(operators.string(call.replacement))
            new = re.sub(r"\\\$|\$(\d+)", lambda m: rf"\g<{m[1]}>" if m[1] else "$", new)

            def replacement(match: regex.Match[str]) -> str:
                self._make(len(new) + new.count("\\g") * len(match[0]))
                return match.expand(new)

            replaced = pattern.sub(replacement, str(text), timeout=left)
            return Literal(replaced, text.language, text.datatype)
        except TimeoutError:
            cause = f"the query's regular expressions take over {MAX_REGEX_SECONDS} seconds"
            raise InputError(cause) from None
        finally:
            self._regex_seconds += time.process_time() - began


def _compiled(pattern: str) -> regex.Pattern[str]:
    repeats = (max(1, int(count)) for count in re.findall(r"\{(\d+)", pattern))
    if len(pattern) * math.prod(repeats) > MAX_PATTERN:
        cause = "a regular expression's length times its counts in {} may be"
        raise InputError(f"{cause} {MAX_PATTERN:,} at most")
    return regex.compile(pattern)


class _CountedGraph(Graph):
    def __init__(self, graph: Graph):
        super().__init__(graph.store, graph.identifier, graph.namespace_manager)
        self.steps, self._until = 0, time.thread_time() + MAX_SECONDS

    def counted(self, found: Iterator[Any], step: int = 1) -> Iterator[Any]:
        for item in found:
            if time.thread_time() > self._until:
                raise InputError(f"the query takes over {MAX_SECONDS} seconds")
            self.steps += step
            if self.steps > MAX_STEPS:
                hint = "do its patterns share their variables?"
                raise InputError(f"the query takes over {MAX_STEPS:,} steps; {hint}")
            yield item

    def triples(self, triple: Any) -> Any:
        return self.counted(super().triples(triple))


def _count_joins(node: Any) -> CompValue | None:
    """A join multiplies rows without reading the graph, so its rows count too."""
    if not isinstance(node, CompValue):
        return None
    # Each row that goes into one of these may take long, so the clock is read for it.
    if side := {"Join": "p1", "Minus": "p1", "Filter": "p", "Extend": "p"}.get(node.name):
        node[side] = _counted(node[side], 0)
    return _counted(node, 1) if node.name in ("Join", "LeftJoin") else None


def _counted(part: CompValue, step: int) -> CompValue:
    # Every node of the algebra lists its variables under that key.
    return CompValue("Counted", p=part, step=step, _vars=dict(part).get("_vars"))


def _evaluate_counted(context: Any, part: CompValue) -> Iterator[Any]:
    if part.name != "Counted":
        raise NotImplementedError
    return context.graph.counted(evaluate.evalPart(context, part.p), part.step)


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
