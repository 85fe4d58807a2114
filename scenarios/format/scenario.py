"""A loaded scenario: its data, with its domain's actions and leaves."""

from collections.abc import Mapping
from pathlib import Path

from ontology.loading import Vocabulary, load_vocabulary
from scenarios.domain import actions_of, find_domain
from scenarios.engine.action import Action
from scenarios.format.data import ScenarioData
from scenarios.format.models import Contents


class Scenario(ScenarioData):
    def __init__(
        self,
        contents: Contents,
        hash: str = "",
        folder: Path | None = None,
        vocabulary: Vocabulary | None = None,
    ):
        self.folder = folder
        self.domain = find_domain(contents.scenario.domain)
        self.leaves = self.domain.leaves
        modules = [self.domain.ontology, folder and folder / "ontology.ttl"]
        vocabulary = vocabulary or load_vocabulary(*(p for p in modules if p and p.exists()))
        super().__init__(contents, hash, vocabulary)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """For another process, perhaps on a machine that lacks the folder."""
        return Scenario, (self.contents, self.hash, self.folder, self.vocabulary)

    @property
    def actions(self) -> Mapping[str, type[Action]]:
        return actions_of(self.about.domain)
