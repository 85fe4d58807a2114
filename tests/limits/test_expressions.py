"""The limits on templates and queries."""

import pytest

from ontology import sparql
from ontology.loading import load_vocabulary
from ontology.owl.graphs import records_graph
from ontology.records import Record
from ontology.sparql import Query
from scenarios.format.sandbox import TemplateFault
from scenarios.format.templates import fill
from tests.limits.caps import capped, refused

NAMES = {"text": "x" * 100_000, "words": ["a"] * 50_000, "body": "x" * 1_000_000}


def repeated(expression):
    return f"{{% for _ in text %}}{{% if {expression} %}}{{% endif %}}{{% endfor %}}"


def tenfold(inside, levels):
    """`a` and `b` become equal lists that hold the text 10 ** levels times."""
    level = f"{{% for a, b in [([{'a,' * 10}], [{'b,' * 10}])] %}}"
    return (
        "{% for a, b in [(text, text)] %}" + level * levels + inside + "{% endfor %}" * (levels + 1)
    )


TEMPLATES = {
    "parts": ("{{ text }}" * 5000, "5,000 parts"),
    "output": ("{{ body }}" * 11, "10,000,000"),
    "search": (repeated("'xy' in text"), "10,000,000"),
    "list search": (repeated("'b' in words"), "10,000,000"),
    "test": ("{{ text | select('in', words) | list }}", "10,000,000"),
    "slice": (repeated("body[::-1]"), "10,000,000"),
    "method": (repeated("text.strip('x')"), "10,000,000"),
    "trim": ("{{ body | trim(text | upper ~ 'x') }}", "10,000,000"),
    "path": ("{{ words | map(attribute=words | join('.')) | list }}", "10,000,000"),
    "comparison": (tenfold("{{ a == b }}", 12), "10,000,000"),
    "sort": (tenfold("{{ (a + a) | sort | length }}", 4), "10,000,000"),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template(name):
    source, naming = TEMPLATES[name]
    with refused(naming, TemplateFault):
        fill(source, NAMES)


def test_templates_just_under_the_limits():
    with capped():
        assert len(fill("{{ body }}" * 10, NAMES)) == 10_000_000
        assert fill("{{ n }}" * 4999, {"n": 1}) == "1" * 4999
        assert fill("{% if 'y' in body %}y{% endif %}" * 90 + "{{ body[:2] }}", NAMES) == "xx"


@pytest.fixture(scope="module")
def graph():
    records = [Record({"id": f"r{n}", "type": "Entry", "name": "x"}) for n in range(3000)]
    return records_graph(records, load_vocabulary())


def grown(levels):
    """Binds ?v{levels} to 10 ** levels characters."""
    steps = (f"BIND(CONCAT({', '.join([f'?v{n}'] * 10)}) AS ?v{n + 1})" for n in range(levels))
    return f'BIND("x" AS ?v0) {" ".join(steps)}'


QUERIES = {
    "length": (f"ASK {{}} #{'x' * 20_000}", "20,000"),
    "work": ("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }", "500,000"),
    "backtracking": (f'ASK {{ FILTER REGEX("{"a" * 80}!", "^(a|aa)+$") }}', "over 5 seconds"),
    "repeats": ('ASK { FILTER REGEX("a", "((a{1000}){1000}){1000}") }', "1,000,000"),
    "recursion": ('ASK { FILTER REGEX("a", "(?R)") }', "too much memory|5 seconds"),
    "concat": (f"ASK {{ {grown(12)} }}", "100,000,000"),
    "replace": (f'ASK {{ {grown(6)} FILTER(REPLACE(?v6, "x", ?v6)) }}', "100,000,000"),
    "group": (f"SELECT (GROUP_CONCAT(?v6) AS ?all) {{ {grown(6)} ?a ?b ?c }}", "100,000,000"),
}


@pytest.mark.parametrize("name", QUERIES)
def test_a_query(graph, name):
    query, naming = QUERIES[name]
    with refused(naming):
        Query(query).run(graph)


@pytest.mark.parametrize(
    "pattern",
    [
        "?a ?b ?c MINUS { ?d ?e ?f }",
        f"{{ ?a ?b ?c }} UNION {{ ?a ?b ?c }} FILTER(?a IN ({'1,' * 1000}1))",
    ],
    ids=["minus", "filter"],
)
def test_work_that_takes_few_steps_is_timed(graph, monkeypatch, pattern):
    monkeypatch.setattr(sparql, "MAX_SECONDS", 0.5)
    with refused("0.5 seconds"):
        Query(f"SELECT * {{ {pattern} }}").run(graph)


def test_a_query_just_under_the_limits(graph):
    query = f"""SELECT (STRLEN(GROUP_CONCAT(?v4; SEPARATOR="-")) AS ?n) (GROUP_CONCAT(?no) AS ?none)
        {{ {grown(4)} ?a :name ?name FILTER(!REGEX(?name, "^x{{100000}}")) }} #"""
    with capped():
        assert Query(query.ljust(20_000)).run(graph).rows == ((3000 * 10_001 - 1, ""),)
