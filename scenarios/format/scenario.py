"""A loaded scenario: its data, with its domain's actions and leaves."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ontology.files.errors import InputError
from ontology.loading import Vocabulary, load_vocabulary
from ontology.vocabulary import did_you_mean
from scenarios.domain import actions_of, find_domain
from scenarios.engine.action import Action
from scenarios.format.data import ScenarioData
from scenarios.format.models import Contents
from scenarios.format.tables import with_tables

CASE_COLUMNS = ("case", "family")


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
        if vocabulary is None:
            ontology = load_vocabulary(*(p for p in modules if p and p.exists()))
            vocabulary = with_tables(ontology, contents.tables)
        super().__init__(contents, hash, vocabulary)
        # For a case, the scenario that it is one of.
        self.whole = self
        self._cases: dict[str, Scenario] = {}

    def case(self, id: str | None) -> "Scenario":
        """One of its cases as a scenario, which shares this one's backstory. None is itself."""
        if id is None:
            return self
        if id not in self.cases:
            raise InputError(f"there is no case {id!r}{did_you_mean(id, self.cases)}", self.folder)
        if id not in self._cases:
            case, one, answers = self.cases[id], object.__new__(Scenario), self.contents.key
            vars(one).update(vars(self), base_mail=self.base_mail)
            text = f"{self.about.instructions}\n\n## The request\n\n{case.request}".strip()
            one.about = self.about.model_copy(update={"instructions": text})
            own = {"end_state": case.end_state, "floor": None, "reference": None}
            one.key = replace(self.key, answers=answers.model_copy(update=own))
            parts = {"scenario": one.about, "key": one.key.answers, "cases": ()}
            steps = self.contents.reference + case.reference
            one.contents = self.contents.model_copy(update=parts | {"reference": steps})
            one.known, one.truth, one.request, one.cases = self.known, self.truth, case, {}
            self._cases[id] = one
        return self._cases[id]

    @property
    def case_id(self) -> str | None:
        return self.request.id if self.request else None

    @property
    def case_labels(self) -> tuple[str, ...]:
        """For a score table. A case without a family is a family of its own."""
        return (self.request.id, self.request.family or self.request.id) if self.request else ()

    def __reduce__(self) -> tuple[Any, tuple[object, ...]]:
        """For another process, perhaps on a machine that lacks the folder."""
        if self.request:
            return Scenario.case, (self.whole, self.request.id)
        return Scenario, (self.contents, self.hash, self.folder, self.vocabulary)

    @property
    def actions(self) -> Mapping[str, type[Action]]:
        return actions_of(self.about.domain)
