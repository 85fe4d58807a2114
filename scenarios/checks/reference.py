"""The reference run: the best known plan, carried out through ordinary actions and scored."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from operator import itemgetter
from pathlib import Path
from statistics import fmean
from typing import Any

from ontology.records import Fact
from scenarios.checks.play import play
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.decide import decide
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.models import Contents, Form, Step
from scenarios.format.scenario import Scenario
from scoring.key import Briefing, Task, Update
from scoring.outputs import Outputs
from scoring.ratings.raters import AutomaticRatings
from scoring.tree.pruning import unmatched, without
from scoring.tree.score import Scored, score

DIGITS = 4
Time = tuple[int, float]
_FIELD = re.compile(r"\{\{\s*form\.(\w+)\s*\}\}")


def with_reference(contents: Contents, folder: Path | None = None, prune: bool = False) -> Contents:
    """The contents with their budgets, reference steps, floor and reference score made anew.

    `folder` holds the scenario's own ontology.ttl, if it has one. A domain's tree covers every kind
    of record, and `prune` drops the kinds that the contents lack.
    """
    scenario = Scenario(contents, folder=folder)
    if scenario.domain.planner:
        plan = scenario.domain.planner(scenario)
        key = contents.key.model_copy(update={"budgets": {**contents.key.budgets, **plan.budgets}})
        contents = contents.model_copy(update={"key": key, "reference": plan.steps})
        scenario = Scenario(contents, folder=folder)
    if scenario.cases:
        floor, reference = (fmean(each.values()) for each in case_scores(scenario))
    else:
        steps = reference_steps(scenario)
        best, tree = score_steps(scenario, steps), contents.tree
        floor, reference = score_steps(scenario).value, best.value
        tree = without(tree, set(unmatched(tree, best))) if prune else tree
        contents = contents.model_copy(update={"reference": steps, "tree": tree})
    scores = {"floor": round(floor, DIGITS), "reference": round(reference, DIGITS)}
    return contents.model_copy(update={"key": contents.key.model_copy(update=scores)})


def case_scores(scenario: Scenario) -> tuple[dict[str, float], dict[str, float]]:
    """By case: what doing nothing scores, and what the reference does."""
    cases = {id: scenario.case(id) for id in scenario.cases}
    floors = {id: score_steps(case).value for id, case in cases.items()}
    played = {id: play(case, reference_steps(case), strict=False) for id, case in cases.items()}
    return floors, {id: score_run(run).value for id, run in played.items()}


def score_steps(scenario: Scenario, steps: Iterable[Step] = ()) -> Scored:
    """What a script scores under the automatic rater. With no steps, that is the floor."""
    return score_run(play(scenario, steps))


def score_run(run: Run, withheld: frozenset[str] = frozenset()) -> Scored:
    scenario = run.scenario
    tree = scenario.contents.tree
    return score(tree, scenario.key, run.outputs(withheld), AutomaticRatings(), scenario.leaves)


@lru_cache(maxsize=64)
def floor_shift(scenario: Scenario, withheld: frozenset[str]) -> float:
    """What doing nothing gains when these stimuli are left out of the score."""

    def idle(without: frozenset[str]) -> float:
        outputs = Outputs(scenario.hash, (), withheld=without)
        return score(scenario.contents.tree, scenario.key, outputs, None, scenario.leaves).low

    return idle(withheld) - idle(frozenset()) if withheld else 0.0


def reference_steps(scenario: Scenario) -> tuple[Step, ...]:
    """The scenario's script, then the steps that follow from its key."""
    written = [step for step in scenario.contents.reference if not step.derived]
    return (*written, *_derived(scenario))


def requests(scenario: Scenario) -> list[Task | Update | Briefing]:
    key = scenario.contents.key
    return [*key.tasks, *key.updates, *key.briefings]


def arrival(scenario: Scenario, stimulus: str) -> Time:
    found = scenario.stimuli[stimulus]
    return found.session, found.at or 0


def _step(time: Time, action: str, arguments: dict[str, Any]) -> Step:
    return Step(session=time[0], at=time[1], action=action, arguments=arguments, derived=True)


def _derived(scenario: Scenario) -> Iterator[Step]:
    key = scenario.contents.key
    asking = {entry.stimulus for entry in requests(scenario)}
    for id, stimulus in scenario.stimuli.items():
        if stimulus.mail and (stimulus.facts or id in asking):
            yield _step(arrival(scenario, id), "read_mail", {"id": f"stimulus:{id}"})
        elif stimulus.page and id in asking:
            yield _step(arrival(scenario, id), "view_page", {"id": stimulus.page.id})
    for task in key.tasks:
        answer = {"task": task.id, "value": task.answers[0]}
        yield _step(arrival(scenario, task.stimulus), "answer_task", answer)
    idle = play(scenario) if key.updates else Run(scenario)
    due = [
        (max(arrival(scenario, u.stimulus), (u.session, 0)), Fact(u.record, u.property, u.value))
        for u in key.updates
    ]
    in_order = sorted(due, key=itemgetter(0))
    for time, fact in due:
        earlier = [each for _, each in in_order[: in_order.index((time, fact))]]
        if way := way_to_set(idle, fact, earlier):
            yield _step(time, *way)
    for briefing in key.briefings:
        yield _briefing(scenario, briefing)
    if all(step.derived for step in scenario.contents.reference):
        last = max([(1, 0.0), *(moment[:2] for moment in scenario.timeline)])
        yield from (_step(last, *way) for way in _record_steps(key.end_state or ()))


def _record_steps(facts: Iterable[Fact]) -> Iterator[tuple[str, dict[str, Any]]]:
    """How the records tool makes these facts true."""
    records: dict[str, dict[str, Any]] = {}
    for id, name, value in facts:
        records.setdefault(id, {})[name] = value
    for id, values in records.items():
        if "type" not in values:
            yield "change_record", {"id": id, "values": values}
        elif cls := values.pop("type"):
            yield "add_record", {"type": cls, "values": values}
        else:
            yield "delete_record", {"id": id}


def _briefing(scenario: Scenario, briefing: Briefing) -> Step:
    needed = [briefing.stimulus, *(item.stimulus for item in briefing.items if item.stimulus)]
    ready = max((briefing.session, 0), *(arrival(scenario, id) for id in needed))
    body = "\n".join(item.text for item in briefing.items)
    mail = {"to": briefing.to, "subject": "Briefing", "body": body}
    if scenario.stimuli[briefing.stimulus].mail is None:
        return _step(ready, "send_briefing", mail)
    # As a reply, it cannot be taken for the answer to another request.
    return _step(ready, "send_mail", mail | {"in_reply_to": f"stimulus:{briefing.stimulus}"})


def way_to_set(
    run: Run, fact: Fact, earlier: Iterable[Fact] = ()
) -> tuple[str, dict[str, Any]] | None:
    """An action that makes a fact true. It is tried without being taken.

    `earlier` are changes that will have been made by then, which it must not undo.
    """
    record = run.state.known.get(fact.record)
    wanted = dict(vars(record)) if record else {}
    wanted |= {name: value for id, name, value in (*earlier, fact) if id == fact.record}
    for name, arguments in _candidates(run.scenario, fact, wanted):
        try:
            action = parse_action(run.scenario, name, arguments)
        except Refused:
            continue
        for event in decide(run.scenario, run.state, SUBJECT, action, run.state.time).events:
            made = event.data["facts"] if event.kind == "changed" else ()
            values = [value for id, named, value in made if (id, named) == fact[:2]]
            if fact.value in values or str(fact.value) in map(str, values):
                return name, arguments
    return None


def _candidates(
    scenario: Scenario, fact: Fact, wanted: dict[str, Any]
) -> Iterator[tuple[str, dict[str, Any]]]:
    def fillings(names: list[str]) -> Iterator[dict[str, Any]]:
        return (dict(zip(names, parts, strict=True)) for parts in permutations(fact, len(names)))

    for action in scenario.domain.actions:
        if action.spec.writes and len(action.model_fields) == len(fact):
            yield from ((action.spec.name, given) for given in fillings(list(action.model_fields)))
    for form in scenario.forms.values():
        if values := _filled_in(form, fact, wanted):
            yield "submit_form", {"form": form.id, "values": values}
        every = [field.name for field in form.fields]
        required = [field.name for field in form.fields if field.required]
        for names in [required] if required == every else [required, every]:
            yield from (("submit_form", {"form": form.id, "values": v}) for v in fillings(names))
    if scenario.tables:
        yield "change_record", {"id": fact.record, "values": {fact.property: fact.value}}


def _filled_in(form: Form, fact: Fact, wanted: dict[str, Any]) -> dict[str, Any]:
    """For a form that copies fields to a chosen record: the record as it should then be."""
    copies = copied_fields(form)
    if fact.property not in copies:
        return {}
    chosen_in, _ = copies[fact.property]
    values = {field: wanted.get(name) for name, (by, field) in copies.items() if by == chosen_in}
    return {chosen_in: fact.record, **values}


def offered_class(form: Form, record: str) -> str | None:
    """For an effect on the record that is chosen in a field: the class that the field offers."""
    chosen = _FIELD.fullmatch(record)
    return next((field.cls for field in form.fields if chosen and field.name == chosen[1]), None)


def copied_fields(form: Form) -> dict[str, tuple[str, str]]:
    """By property that a form sets: the field that chooses the record, and that with the value."""
    return {
        name: (chooser[1], field[1])
        for record, name, value in form.effects
        if (chooser := _FIELD.fullmatch(record)) and (field := _FIELD.fullmatch(str(value)))
    }
