"""Scripted rules. Only an action or a deadline sets one off, so they cannot loop."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import Any

from ontology.records import Fact, Record
from scenarios.engine.refusals import Refused
from scenarios.engine.turn import Turn
from scenarios.format.models import Content, Rule
from scenarios.format.templates import evaluate, fill, fill_fact

MAX_ID = 200


def template_names(turn: Turn, **given: Any) -> dict[str, Any]:
    state = turn.state
    return {
        "records": turn.truth,
        "opened": state.opened.keys(),
        "session": state.session,
        "time": turn.time,
        **given,
    }


def trigger(turn: Turn, kind: str, target: str, **given: Any) -> None:
    for rule in turn.scenario.rules.get((kind, target), ()):
        fire(turn, rule, **given)


def fire(turn: Turn, rule: Rule, **given: Any) -> None:
    if rule.times and turn.state.counts.get(f"{rule.id}:", 0) >= rule.times:
        return
    names = template_names(turn, **given)
    try:
        if rule.when and not evaluate(rule.when, names):
            return
        draft = fill(rule.send.model_dump(exclude={"facts", "shows"}, exclude_defaults=True), names)
        facts = sound_facts(turn, rule.send.shows + rule.send.facts, names)
        shown = len(rule.send.shows)
        content = Content(**_one_line_headers(draft), shows=facts[:shown], facts=facts[shown:])
    except Exception as error:
        # The author's mistake must cost the subject neither their action nor later stimuli.
        turn.emit("refused", {"arguments": {"rule": rule.id}, "reason": str(error)})
        return
    turn.schedule(content, rule.after, rule.id)


def _one_line_headers(draft: dict[str, Any]) -> dict[str, Any]:
    def line(text: str) -> str:
        return " ".join(text.split())[:998]

    mail = draft.get("mail", {})
    for name in mail.keys() & {"sender", "subject", "to", "cc"}:
        value = mail[name]
        mail[name] = line(value) if isinstance(value, str) else list(map(line, value))
    return draft


def sound_facts(turn: Turn, drafts: Iterable[Fact], names: Mapping[str, Any]) -> tuple[Fact, ...]:
    """Fill in facts, and refuse them all if one would break the ontology."""
    facts = tuple(fill_fact(draft, names) for draft in drafts)
    made = {
        id: Record({"id": id, "type": cls}) for id, name, cls in facts if name == "type" and cls
    }
    records = ChainMap[str, Record](made, turn.truth)  # type: ignore[arg-type]
    for fact in facts:
        problem = turn.scenario.vocabulary.fact_problem(fact, records)
        if not problem and fact.property == "type":
            problem = _type_problem(turn, fact, facts)
        if problem:
            # The hint could name a record that the subject has not learned of.
            raise Refused(problem.partition("; did you mean")[0][:500])
    return facts


def _type_problem(turn: Turn, fact: Fact, facts: tuple[Fact, ...]) -> str | None:
    id, _, cls = fact
    if cls is not None:
        if not 0 < len(id) <= MAX_ID:
            return f"an id has 1 to {MAX_ID} characters"
        taken = id in turn.truth and turn.truth[id].type != cls
        return f"the id {id!r} is taken" if taken else None
    references = {name for name, p in turn.scenario.vocabulary.properties.items() if p.reference}
    for record in turn.truth.fork().apply(facts).values():
        if any(id in record.many(name) for name in references.intersection(vars(record))):
            return f"{id} cannot be removed while a {record.type} refers to it"
    return None


def note_opened(turn: Turn, stimulus: str | None) -> None:
    """An assistant's read is not the subject's opening."""
    if stimulus and turn.actor.role == "subject" and stimulus not in turn.state.opened:
        turn.emit("opened", {"stimulus": stimulus})
        trigger(turn, "opened", stimulus)
