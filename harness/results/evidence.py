"""A subject's score with its evidence, and the lines of their log that it names."""

from dataclasses import dataclass

import msgspec

from harness.results.ratings import ratings_of
from harness.results.scores import score_subject
from harness.study.folder import Study
from ontology.files.errors import InputError
from scenarios.engine.events import Event
from scoring.tree.explain import Explained, explain
from scoring.tree.nodes import Node

LONGEST_LINE = 240


@dataclass(frozen=True, slots=True)
class Evidence:
    root: Explained
    # What happened at each position that a leaf names.
    log: dict[int, str]
    status: str


def evidence(study: Study, id: str, tree: Node | None = None) -> Evidence:
    subject, scenario = study.roll.subject(id), study.scenario
    found = score_subject(study, subject, tree or scenario.contents.tree, ratings_of(study))
    if found.scored is None or found.outputs is None:
        why = "dropped out" if found.status == "dropout" else "has not begun the scenario"
        raise InputError(f"{id} {why}, and so has no score", study.folder)
    root = explain(found.scored, found.outputs, scenario.leaves)
    named = {position for node in root.walk() for position in node.positions}
    log = {event.position: _line(event) for event in study.events(id) if event.position in named}
    return Evidence(root, log, found.status)


def _line(event: Event) -> str:
    minutes, seconds = divmod(int(event.time), 60)
    data = msgspec.json.encode(event.data).decode()
    data = data[:LONGEST_LINE] + "…" * (len(data) > LONGEST_LINE)
    when = f"session {event.session} at {minutes}:{seconds:02}"
    return f"{when}, {event.actor}, {event.cause}: {event.kind} {data}"
