"""Scoring a system outside the harness, from its OWL file and with no study."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ontology.files.errors import InputError
from scenarios.checks.possible import impossible
from scenarios.format.scenario import Scenario
from scoring.outputs import Outputs
from scoring.owl_outputs import read_outputs
from scoring.ratings.raters import AutomaticRatings, Ratings
from scoring.ratings.sheet import read_sheet, texts_in
from scoring.tree.explain import Explained, explain
from scoring.tree.nodes import Node
from scoring.tree.score import Scored, score


@dataclass(frozen=True, slots=True)
class FileScore:
    scenario: Scenario
    outputs: Outputs
    scored: Scored
    rater: str

    def explained(self) -> Explained:
        return explain(self.scored, self.outputs, self.scenario.leaves)


def score_file(
    path: Path, scenario: Scenario, tree: Node, automatic: bool = False, sheets: Iterable[Path] = ()
) -> FileScore:
    """With neither sheets nor the automatic rater, texts stay pending."""
    if automatic and sheets:
        raise InputError("automatic and human ratings are never pooled; choose one")
    outputs = read_outputs(path, scenario.key)
    for record, cause in impossible(scenario, outputs):
        raise InputError(cause, path, record)
    ratings = AutomaticRatings() if automatic else Ratings()
    scored = score(tree, scenario.key, outputs, ratings, scenario.leaves)
    if sheets:
        texts = texts_in([scored])
        ratings = Ratings(m for sheet in sheets for m in read_sheet(sheet, texts, others=True))
        scored = score(tree, scenario.key, outputs, ratings, scenario.leaves)
    return FileScore(scenario, outputs, scored, ratings.label)
