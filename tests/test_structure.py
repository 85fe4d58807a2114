"""Rules for the source as a whole."""

import ast
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ("harness", "scenarios", "scoring", "ontology")


@pytest.fixture(scope="module")
def modules():
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    return {
        name.removesuffix(".__init__"): ast.parse(path.read_bytes())
        for name, path in zip(names, paths, strict=True)
    }


def imported(tree, modules):
    """Also inside functions and under TYPE_CHECKING."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "relative imports are not followed"
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else node.module for name in inner)


@pytest.mark.parametrize("package", PACKAGES)
def test_no_files_import_each_other_in_a_circle(modules, package):
    own = {name: tree for name, tree in modules.items() if name.split(".")[0] == package}
    try:
        TopologicalSorter({name: set(imported(own[name], own)) for name in own}).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))


def test_no_two_public_classes_share_a_name(modules):
    places = defaultdict(list)
    for name, tree in modules.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                places[node.name].append(name)
    assert {name: found for name, found in places.items() if len(found) > 1} == {}


def test_only_the_conferences_own_folder_names_it():
    own = (ROOT / "scenarios/conference", ROOT / "scenarios/library")
    files = [path for package in PACKAGES for path in (ROOT / package).rglob("*.*")]
    assert not [
        path
        for path in files
        if path.suffix in (".py", ".js", ".css", ".html")
        and not any(map(path.is_relative_to, own))
        and re.search(rb"conference|\bgatherings?\b|_schedule\b", path.read_bytes(), re.I)
    ]
