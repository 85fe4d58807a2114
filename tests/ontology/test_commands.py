import json
import shutil
from pathlib import Path

import pytest
from rdflib import OWL, Graph

needs_java = pytest.mark.skipif(not shutil.which("java"), reason="HermiT needs Java")


@needs_java
def test_the_shipped_modules_are_consistent_together(radar):
    domains = [file.stem for file in (Path(__file__).parents[2] / "scenarios").glob("*/*.ttl")]
    found = json.loads(radar("ontology", "check", "core", *domains, "--reason", "--json").stdout)
    assert (found["consistent"], found["unsatisfiable"], found["warnings"]) == (True, [], [])


@needs_java
def test_a_module_that_contradicts_the_core_is_not(radar, tmp_path):
    text = "@prefix : <https://radar-harness.example/ontology#> . :ada a :Person, :Location ."
    (tmp_path / "a.ttl").write_text(text, encoding="utf-8")
    done = radar("ontology", "check", tmp_path / "a.ttl", "--reason", code=1)
    assert "inconsistent" in done.stdout


def test_the_merged_file_stands_alone_and_can_be_queried(radar, tmp_path):
    radar("ontology", "merge", "core", "--out", tmp_path / "all.owl")
    assert (None, OWL.imports, None) not in Graph().parse(tmp_path / "all.owl", format="xml")
    query = "SELECT ?above { :Constraint rdfs:subClassOf ?above }"
    rows = json.loads(radar("ontology", "query", tmp_path / "all.owl", query, "--json").stdout)
    assert rows == [{"above": "https://radar-harness.example/ontology#Requirement"}]


def test_the_reference_page_links_classes(radar, tmp_path):
    radar("ontology", "render", "core", "--out", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert '<b>A kind of:</b> <a href="#Requirement">' in page


def test_a_missing_file_is_named(radar):
    assert "absent.owl" in radar("ontology", "check", "absent.owl", code=2).stderr
