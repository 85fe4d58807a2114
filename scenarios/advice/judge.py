"""Whether proposed steps are right, by the truth and the key as they stand at that moment."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ontology.records import Fact, Record, Records, Value
from scenarios.checks.reference import requests, score_run
from scenarios.domain import PAPERWORK, Assessment, parse_action
from scenarios.engine.actions.desk import FILING, NO_ACTION
from scenarios.engine.actions.tables import ConfirmDone
from scenarios.engine.actor import Actor
from scenarios.engine.apply import apply
from scenarios.engine.decide import decide
from scenarios.engine.outputs import outputs_of
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.engine.state import State, fork, has_arrived
from scenarios.engine.views import Mailbox
from scenarios.format.scenario import Scenario
from scoring.case import Case
from scoring.leaves.end_state import IGNORED, differences, end_state
from scoring.leaves.tasks import task_correct
from scoring.leaves.texts import briefing
from scoring.ratings.raters import FOCUS, AutomaticRatings
from scoring.ratings.reading import read_briefing
from scoring.spellings import same_values

Steps = Sequence[Mapping[str, Any]]
Target = tuple[str, str]
WRITING = frozenset(("answer_task", "send_mail", "send_briefing"))
# A change in the score below this is rounding.
LEAST_CHANGE = 1e-9


class Rehearsal(NamedTuple):
    state: State
    # What the steps would make true, and what they would only note down.
    changed: list[Fact]
    noted: list[Fact]


def rehearse(scenario: Scenario, state: State, steps: Steps) -> Rehearsal:
    done = Rehearsal(fork(state), [], [])
    for step in steps:
        action = parse_action(scenario, step["action"], step.get("arguments", {}))
        decision = decide(scenario, done.state, Actor("assistant"), action, state.time, True)
        if decision.refusal:
            raise decision.refusal
        for event in decision.events:
            apply(scenario, done.state, event)
            if event.kind == "changed":
                done.changed.extend(Fact(*fact) for fact in event.data["facts"])
            elif event.kind == "entered" and step["action"] == "note_fact":
                done.noted.extend(Fact(*fact) for fact in event.data["facts"])
    return done


def judge(scenario: Scenario, state: State, steps: Steps) -> tuple[Assessment, list[Fact]]:
    """The mark, and the facts that the steps would make true. One wrong part makes all wrong."""
    work = [step for step in steps if step["action"] not in FILING]
    try:
        done = rehearse(scenario, state, work) if work else Rehearsal(state, [], [])
    except Refused as refusal:
        return Assessment("unjudged", f"it could not be carried out: {refusal}"), []
    wanted = requested(scenario, state, done.changed)
    found = [*_labels(scenario, state, steps), *_notes(scenario, state, done)]
    found += [against(wanted[f[:2]], f) for f in done.changed if f[:2] in wanted]
    if any(step["action"] in WRITING for step in work):
        found += _writings(scenario, state, done.state)
    after = done.state.truth
    others = (after.get(f.record) for f in done.changed if f[:2] not in wanted)
    if scenario.key.answers.end_state is not None and work:
        whole = any(step["action"] == ConfirmDone.spec.name for step in work)
        found.append(_towards_end_state(scenario, state, done.state, whole))
    elif any(record is None or record.type not in PAPERWORK for record in others):
        found.append(_effect(scenario, state, done.state))
    for mark in ("wrong", "right", "unjudged"):
        if reasons := list(dict.fromkeys(each.reason for each in found if each.mark == mark)):
            more = f"; and {len(reasons) - 3} more" if len(reasons) > 3 else ""
            return Assessment(mark, "; ".join(reasons[:3]) + more), done.changed
    return Assessment("unjudged", "neither the key nor the truth bears on it"), done.changed


def requested(scenario: Scenario, state: State, facts: Iterable[Fact]) -> dict[Target, Value]:
    """For what these facts set, the latest value that has been asked for by now, if any."""

    def arrival(stimulus: str) -> int:
        return state.delivered[stimulus].position if stimulus in state.delivered else 0

    targets, asked = {fact[:2] for fact in facts}, state.truth.derived("UpdateRequest", _asked)
    found = {target: asked[target] for target in targets if target in asked}
    updates = [u for u in scenario.key.answers.updates if (u.record, u.property) in targets]
    for update in sorted(updates, key=lambda update: arrival(update.stimulus)):
        if has_arrived(scenario, state, update.stimulus):
            found[update.record, update.property] = update.value
    return found


def _asked(requests: list[Record]) -> dict[Target, Value]:
    return {(each.get("about"), each.get("asks")): each.get("value") for each in requests}


def against(wanted: Value, fact: Fact) -> Assessment:
    if same_values(wanted, fact.value):
        return Assessment("right", f"{fact.property} of {fact.record} is to be {wanted!r}")
    reason = f"{fact.property} of {fact.record} is to be {wanted!r}, not {fact.value!r}"
    return Assessment("wrong", reason)


def _labels(scenario: Scenario, state: State, steps: Steps) -> Iterator[Assessment]:
    """Only one label makes a claim: that a mail needs nothing done."""
    notable = scenario.domain.notable
    for step in (step for step in steps if step["action"] == "label_mail"):
        given = step["arguments"]
        message = Mailbox(scenario, state).find(str(given.get("id")))
        if not message or str(given.get("label")).casefold() != NO_ACTION.casefold():
            continue
        id = message.stimulus or ""
        facts = scenario.stimuli[id].facts if id in scenario.stimuli else ()
        asks = any(entry.stimulus == id for entry in requests(scenario))
        tells = any(
            value == "UpdateRequest"
            or (name in notable and record in state.known and _is_news(state, record, name))
            for record, name, value in facts + scenario.asked_only.get(id, ())
        )
        if asks or tells:
            yield Assessment("wrong", f"{message.id} does call for action")
        else:
            yield Assessment("right", "the mail calls for no action")


def _is_news(state: State, id: str, name: str) -> bool:
    return id in state.truth and not same_values(
        state.known[id].get(name), state.truth[id].get(name)
    )


def _notes(scenario: Scenario, state: State, done: Rehearsal) -> Iterator[Assessment]:
    """A note answers for what it adds to a list and takes from it, not for what it keeps."""
    for id, name in dict.fromkeys(fact[:2] for fact in done.noted):
        if id not in state.truth:
            continue
        views = state.truth, state.known, done.state.known
        true, was, now = (scenario.domain.meaning(records, id, name) for records in views)
        whole, before, after = (frozenset().union(*each) for each in (true, was, now))
        added, removed = after - before, before - after
        partial = any(part & added and not part <= after for part in true)
        if added <= whole and not removed & whole and not partial and (after <= whole or added):
            yield Assessment("right", f"{name} of {id} is as it says")
        elif removed and not added and not removed & whole:
            yield Assessment("right", f"{name} of {id} no longer holds what it takes away")
        else:
            shown, noted = state.truth[id].get(name), done.state.known[id].get(name)
            yield Assessment("wrong", f"{name} of {id} is {shown!r}, not {noted!r}")


def _writings(scenario: Scenario, before: State, after: State) -> Iterator[Assessment]:
    """Answers and briefings, read as the score reads them, apart from any that came before."""
    outputs = outputs_of(scenario, after, _to_come(scenario, before))
    new = {id: record for id, record in outputs.sessions[-1].items() if id not in before.positions}
    case = Case(scenario.key, replace(outputs, sessions=(new,)), AutomaticRatings())
    for task in scenario.key.answers.tasks:
        found = task_correct(case, task)
        if found and not new.keys().isdisjoint(found.records):
            yield Assessment("right" if found.value == 1 else "wrong", found.reason)
    for request in scenario.key.answers.briefings:
        found = briefing(case, request) if has_arrived(scenario, before, request.stimulus) else None
        if found and found.text:
            points = tuple(each for each in found.text.criteria if each != FOCUS)
            read = read_briefing(found.text.body, points)
            told = sum(mark > 0 for mark in read.marks)
            if any(read.false):
                yield Assessment("wrong", f"it contradicts: {points[read.false.index(True)].text}")
            else:
                mark: Any = "right" if 2 * told >= len(points) else "unjudged"
                yield Assessment(mark, f"it gives {told} of {len(points)} points, none falsely")


def _towards_end_state(scenario: Scenario, before: State, after: State, whole: bool) -> Assessment:
    """It answers for its own side effects and, if it claims to be `whole`, for what is left."""
    tree = scenario.contents.tree
    nodes = (node for _, node in tree.walk() if node.leaf == end_state.name)
    ignore = {*next(nodes, tree).parameters.get("ignore", IGNORED), *PAPERWORK}
    timed = (c.facts for id, c in scenario.key.changes.items() if id in before.delivered)
    idle = scenario.truth.fork().apply(fact for facts in timed for fact in facts)
    wanted = idle.fork().apply(scenario.key.answers.end_state or ())
    was, now = (differences(idle, wanted, each.truth, ignore) for each in (before, after))
    for harm in (each for each in now.side_effects if each not in was.side_effects):
        return Assessment("wrong", f"nobody asked that it {harm}")
    for left in (each for each in now.missing if whole or each not in was.missing):
        return Assessment("wrong", f"it leaves this undone: {left}")
    if whole or was != now:
        return Assessment("right", "it brings the records closer to the end state, or to it")
    return Assessment("unjudged", "it leaves the records as they are")


def _effect(scenario: Scenario, before: State, after: State) -> Assessment:
    if scenario.domain.assess:
        return scenario.domain.assess(_answered(before), _answered(after))
    was, now = (score_run(Run(scenario, s), _to_come(scenario, s)).value for s in (before, after))
    if abs(now - was) < LEAST_CHANGE:
        return Assessment("unjudged", "it leaves the score as it is")
    reason = f"it takes the score from {was:.3f} to {now:.3f}"
    return Assessment("right" if now > was else "wrong", reason)


def _answered(state: State) -> Records:
    """The truth once the replies that are on their way have come."""
    replies = (pending.content for pending in state.pending)
    facts: Iterable[Fact] = (f for r in replies for f in (*r.get("shows", ()), *r.get("facts", ())))
    return state.truth.fork().apply(facts)


def _to_come(scenario: Scenario, state: State) -> frozenset[str]:
    return frozenset(scenario.key.changes.keys() - state.delivered.keys())
