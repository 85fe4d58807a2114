"""A subject's score with its evidence, and the lines of their log that it names."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from textwrap import shorten

from harness.results.ratings import ratings_of
from harness.results.scores import score_of
from harness.study.folder import Study
from harness.study.state import StudyRun
from ontology.files.errors import InputError
from scenarios.checks.reference import requests
from scenarios.engine.actor import SUBJECT
from scenarios.engine.events import Event
from scenarios.engine.names import name_of, named
from scenarios.engine.run import Run
from scenarios.engine.state import has_arrived
from scoring.tree.explain import Explained, explain
from scoring.tree.nodes import Node

LONGEST_LINE = 240
# A word that is no part of an address.
ID = re.compile(r"(?<![\w@.-])\w+(?:-\w+)*(?![\w@-]|\.\w)")
# The line says these already.
UNTOLD = ("type", "session", "time")
WHY_NONE = {"dropout": "dropped out", "no_show": "never began"}


@dataclass(frozen=True, slots=True)
class Evidence:
    root: Explained
    # What happened at each position that a leaf names.
    log: dict[int, str]
    status: str
    # What people call the records and requests that it gives by id.
    names: dict[str, str]


def evidence(study: Study, run: StudyRun, tree: Node | None = None) -> Evidence:
    found, scenario = score_of(study, run, tree, ratings_of(study)), study.scenario_of(run)
    if found.scored is None or found.outputs is None:
        why = WHY_NONE.get(found.status, "has not begun the scenario")
        raise InputError(f"{run.log} {why}, and so has no score", study.folder)
    root = explain(found.scored, found.outputs, scenario.leaves)
    named = {position for node in root.walk() for position in node.positions}
    replayed, log = Run(scenario), {}
    for event in study.events(run):
        replayed.replay([event])
        if event.position in named:
            minutes, seconds = divmod(int(event.time), 60)
            # At a word's end, since half a name could no longer be found and hidden.
            what = shorten(_happening(event, replayed), LONGEST_LINE, placeholder="…")
            log[event.position] = f"session {event.session} at {minutes}:{seconds:02}, {what}"
    return Evidence(root, log, found.status, _names(root, replayed))


def _names(root: Explained, run: Run) -> dict[str, str]:
    """A request goes by the subject line of its mail."""
    texts = (text for n in root.walk() for text in (n.item, n.reason, *n.shown_values().values()))
    said = {word for text in texts for word in ID.findall(text)}
    view = run.view(SUBJECT)
    names = {id: name_of(view, id) for id in said}
    asking = {each.id: run.scenario.stimuli[each.stimulus] for each in requests(run.scenario)}
    lines = Counter(each.mail.subject for each in asking.values() if each.mail)
    for id, stimulus in asking.items():
        if mail := stimulus.mail:
            names[id] = mail.subject + f" ({id})" * (lines[mail.subject] > 1)
            if not has_arrived(run.scenario, run.state, stimulus.id):
                names[id] += " (which never arrived)"
    return {id: names[id] for id in sorted(said) if names[id].casefold() != id.casefold()}


def _happening(event: Event, run: Run) -> str:
    """In words, from the state that the event led to."""
    data, who = event.data, f"the {event.actor}"
    if event.kind in ("delivered", "opened"):
        brought = _brought_by(data["stimulus"], run)
        return f"{brought} arrived" if event.kind == "delivered" else f"{who} opened {brought}"
    if event.kind == "mail_sent":
        sent = run.state.messages[-1]
        return f"{who} sent “{sent.subject}” to {', '.join(sent.to)}: {sent.body}"
    view = run.view(SUBJECT)
    details = [f"{name} {_value(value)}" for name, value in data.items() if name != "facts"]
    for record, facts in groupby(data.get("facts", ()), key=itemgetter(0)):
        told = (f"{n} {_value(named(view, n, value))}" for _, n, value in facts if n not in UNTOLD)
        details.append(f"{name_of(view, record)}: {', '.join(told)}")
    return f"{who}, {event.cause.replace('_', ' ')}: {'; '.join(details)}"


def _brought_by(stimulus: str, run: Run) -> str:
    if mail := run.mailbox.brought_by(stimulus):
        return f"the mail “{mail.subject}” from {mail.sender}"
    found = run.scenario.stimuli.get(stimulus)
    return f"the page “{found.page.title}”" if found and found.page else stimulus


def _value(value: object) -> str:
    if isinstance(value, list | tuple):
        return " and ".join(map(_value, value)) or "none"
    return "none" if value is None else str(value)
