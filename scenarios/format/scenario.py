"""A loaded scenario: its data, with its domain's actions and leaves."""

from collections.abc import Mapping
from pathlib import Path

from ontology.loading import load_vocabulary
from scenarios.domain import actions_of, find_domain
from scenarios.engine.action import Action
from scenarios.format.data import ScenarioData
from scenarios.format.models import Contents


class Scenario(ScenarioData):
    def __init__(self, contents: Contents, hash: str = "", folder: Path | None = None):
        self.folder = folder
        self.domain = find_domain(contents.scenario.domain)
        self.leaves = self.domain.leaves
        modules = [self.domain.ontology, folder and folder / "ontology.ttl"]
        vocabulary = load_vocabulary(*(path for path in modules if path and path.exists()))
        super().__init__(contents, hash, vocabulary)

    @property
    def actions(self) -> Mapping[str, type[Action]]:
        return actions_of(self.about.domain)
