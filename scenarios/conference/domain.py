"""The conference as the engine sees it. The solver and the generator load only when used."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from ontology.records import Record
from scenarios.conference import actions, leaves
from scenarios.conference.assessing import assess, meaning
from scenarios.conference.notable import NOTABLE
from scenarios.conference.page.answers import PlannerPage
from scenarios.conference.repairs import repairs, wrap_up
from scenarios.conference.violation_cache import ViolationCache
from scenarios.domain import Domain
from scenarios.engine.action import declared_in
from scoring.leaf import leaves_in

HERE = Path(__file__).parent
TREE = HERE / "tree.yaml"


def _later(module: str, name: str) -> Any:
    def call(*arguments: Any, **options: Any) -> Any:
        function = getattr(import_module(f"scenarios.conference.{module}"), name)
        return function(*arguments, **options)

    return call


def _listed(record: Record) -> Record:
    """The stored status is the answer that was given, which cancelling leaves as it was."""
    if not record.get("cancelled"):
        return record
    return Record(vars(record) | {"status": "released" if record.get("room") else "cancelled"})


DOMAIN = Domain(
    name="conference",
    ontology=HERE / "conference.ttl",
    change_rules=HERE / "change_rules.yaml",
    actions=declared_in(actions),
    leaves=leaves_in(leaves),
    training=HERE.parent / "library" / "training",
    page=PlannerPage,
    listed=_listed,
    notable=NOTABLE,
    repairer=lambda: partial(repairs, cache=ViolationCache(hopeful=True)),
    wrap_up=wrap_up,
    assess=assess,
    meaning=meaning,
    readings=_later("readings.changes", "readings"),
    cues=HERE / "cues.yaml",
    objection=_later("objections", "objection"),
    planner=_later("planner.steps", "plan"),
    generator=_later("generator.drawing", "generate"),
    importer=_later("generator.importing", "import_programme"),
)
