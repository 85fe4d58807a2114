"""A subject's score with its evidence, and the lines of their log that it names."""

from dataclasses import dataclass

import msgspec

from harness.results.ratings import ratings_of
from harness.results.scores import score_of
from harness.study.folder import Study
from harness.study.state import StudyRun
from ontology.files.errors import InputError
from scenarios.engine.events import Event
from scoring.tree.explain import Explained, explain
from scoring.tree.nodes import Node

LONGEST_LINE = 240
WHY_NONE = {"dropout": "dropped out", "no_show": "never came"}


@dataclass(frozen=True, slots=True)
class Evidence:
    root: Explained
    # What happened at each position that a leaf names.
    log: dict[int, str]
    status: str


def evidence(study: Study, run: StudyRun, tree: Node | None = None) -> Evidence:
    found, scenario = score_of(study, run, tree, ratings_of(study)), study.scenario_of(run)
    if found.scored is None or found.outputs is None:
        why = WHY_NONE.get(found.status, "has not begun the scenario")
        raise InputError(f"{run.log} {why}, and so has no score", study.folder)
    root = explain(found.scored, found.outputs, scenario.leaves)
    named = {position for node in root.walk() for position in node.positions}
    log = {event.position: _line(event) for event in study.events(run) if event.position in named}
    return Evidence(root, log, found.status)


def _line(event: Event) -> str:
    minutes, seconds = divmod(int(event.time), 60)
    data = msgspec.json.encode(event.data).decode()
    data = data[:LONGEST_LINE] + "…" * (len(data) > LONGEST_LINE)
    when = f"session {event.session} at {minutes}:{seconds:02}"
    return f"{when}, {event.actor}, {event.cause}: {event.kind} {data}"
